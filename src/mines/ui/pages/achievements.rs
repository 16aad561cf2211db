use crate::mines::{
    rules::{Achievement, Tally},
    text,
    ui::{
        frame::Frame,
        keeping::Locker,
        pixel::{Emoji, Toolbar, waiting},
    },
};
use leptos::prelude::*;

#[component]
pub fn AchievementsPage() -> impl IntoView {
    view! {
        <Frame title=text::achievements()>
            <Toolbar heading=text::achievements() />
            {|| Locker::get().with(|progress| cabinet(&progress.tally)).unwrap_or_else(waiting)}
        </Frame>
    }
}

fn cabinet(tally: &Tally) -> AnyView {
    let earned = Achievement::ALL.into_iter().filter(|each| each.is_earned(tally)).count();
    view! {
        <div class="pixel-page">
            <p class="mines-kicker">{text::earned_count(earned, Achievement::ALL.len())}</p>
            <ul class="mines-achievements">{Achievement::ALL.into_iter().map(|each| trophy(each, tally)).collect_view()}</ul>
        </div>
    }
    .into_any()
}

fn trophy(achievement: Achievement, tally: &Tally) -> AnyView {
    let ((name, how), (done, goal)) = (text::achievement(achievement), achievement.progress(tally));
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
