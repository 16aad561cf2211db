use crate::mines::{
    rules::{Achievement, Tally},
    text,
    ui::{
        frame::Frame,
        pixel::{Emoji, Toolbar, waiting},
        storage::ProgressStorage,
    },
};
use leptos::prelude::*;

#[component]
pub fn AchievementsPage() -> impl IntoView {
    view! {
        <Frame title=text::achievements()>
            <Toolbar heading=text::achievements() />
            {|| ProgressStorage::get().with(|progress| achievement_list(&progress.tally)).unwrap_or_else(waiting)}
        </Frame>
    }
}

fn achievement_list(tally: &Tally) -> AnyView {
    let earned = Achievement::ALL.into_iter().filter(|each| each.is_earned(tally)).count();
    view! {
        <div class="pixel-page">
            <p class="mines-kicker">{text::earned_count(earned, Achievement::ALL.len())}</p>
            <ul class="mines-achievements">
                {Achievement::ALL.into_iter().map(|each| achievement_card(each, tally)).collect_view()}
            </ul>
            <p class="pixel-prose quiet">{text::no_custom_feats()}</p>
        </div>
    }
    .into_any()
}

fn achievement_card(achievement: Achievement, tally: &Tally) -> AnyView {
    let (name, how) = text::achievement(achievement);
    let (done, goal) = achievement.progress(tally);
    let symbol = match achievement {
        Achievement::FirstWin => "🏆",
        Achievement::SpeedDemon => "⚡",
        Achievement::Perfectionist => "💎",
        Achievement::StreakOfThree => "🔥",
        Achievement::StreakOfFive => "🚀",
        Achievement::Veteran => "🎖\u{fe0f}",
        Achievement::Master => "👑",
        Achievement::HardMode => "💀",
    };
    let is_earned = achievement.is_earned(tally);
    view! {
        <li class="pixel-card" class:earned=is_earned>
            <Emoji symbol />
            <h2>{name}</h2>
            <small>{how}</small>
            <progress aria-hidden="true" max=goal value=done></progress>
            <b>{if is_earned { text::earned().to_owned() } else { format!("{done} / {goal}") }}</b>
        </li>
    }
    .into_any()
}
