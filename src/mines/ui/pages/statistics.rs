use super::level_statistics::LevelStatistics;
use crate::{
    base::text::lang,
    mines::{
        rules::{Level, Size, Tally, Variant},
        text,
        ui::{
            frame::Frame,
            pixel::{Toolbar, figures, waiting},
            storage::ProgressStorage,
        },
    },
};
use leptos::prelude::*;

#[component]
pub fn StatisticsPage() -> impl IntoView {
    view! {
        <Frame title=text::statistics()>
            <Toolbar heading=text::statistics() />
            <Figures />
        </Frame>
    }
}

#[component]
fn Figures() -> impl IntoView {
    let storage = ProgressStorage::get();
    let tally = Memo::new(move |_| storage.with(|progress| progress.tally.clone()));
    move || tally.read().as_ref().map_or_else(waiting, statistics)
}

fn statistics(tally: &Tally) -> AnyView {
    let count = |name: &str, value: u32| (name.to_owned(), lang().number(value.into()));
    let best = |variant| text::or_dash(tally.best(variant).map(text::exact_time));
    let mut main_figures = vec![
        count(text::games_played(), tally.games),
        count(text::wins(), tally.wins),
        count(text::losses(), tally.losses()),
        (text::win_rate().to_owned(), text::or_dash(tally.win_rate().map(text::percent))),
    ];
    let levels = Level::MAIN.map(Size::Level);
    main_figures.extend(levels.map(|size| (text::best_of(text::size(size)), best(Variant { size, no_guess: false }))));
    main_figures.extend([
        count(text::tiles_revealed(), tally.revealed),
        count(text::flags_placed(), tally.flags),
        count(text::perfect_games(), tally.perfect_games),
        count(text::best_streak(), tally.best_streak),
    ]);
    let others = [Variant { size: Level::Expert.into(), no_guess: false }]
        .into_iter()
        .chain(Level::ALL.map(|level| Variant { size: level.into(), no_guess: true }))
        .map(|variant| (text::variant(variant), best(variant)));
    view! {
        <div class="pixel-page">
            {figures("pixel-card mines-statistics", main_figures)} <h2>{text::other_bests()}</h2>
            {figures("pixel-card mines-statistics", others.collect())} <LevelStatistics tally=tally.clone() />
        </div>
    }
    .into_any()
}
