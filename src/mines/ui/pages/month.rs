use super::daily::for_members;
use crate::{
    base::{Day, text::lang},
    mines::{
        api::load_month,
        paths,
        rules::{
            Level,
            month::{Month, MonthRow, PODIUM_POINTS, PastBoard, points_for_clearing},
        },
        text,
        ui::{
            frame::Frame,
            pixel::{Toolbar, shortcut_link},
        },
    },
    ui::page::use_query_of,
};
use leptos::prelude::*;

const ROWS_ON_A_SCREEN: usize = 10;

#[derive(Clone, PartialEq, serde::Deserialize)]
struct MonthQuery {
    day: Option<Day>,
}

#[component]
pub fn MonthPage() -> impl IntoView {
    let query = use_query_of::<MonthQuery>(paths::MONTH);
    view! {
        <Frame title=text::month_table()>
            <Toolbar heading=text::month_table() back_to=paths::DAILY />
            {for_members(move || load_month(query.get().and_then(|query| query.day)), month)}
        </Frame>
    }
}

fn month(Month { first_day, earlier, later, table, boards }: Month) -> AnyView {
    let turn = |to: Option<Day>, face: &'static str| match to {
        Some(to) => view! {
            <a class="pixel-button" href=format!("{}?day={}", paths::MONTH, to.0) aria-label=to.month_in_words(lang())>
                {face}
            </a>
        }
        .into_any(),
        None => view! { <span></span> }.into_any(),
    };
    let levels = Level::ALL.map(|level| format!("{}\u{a0}{}", text::size(level.into()), points_for_clearing(level)));
    let [first, second, third] = PODIUM_POINTS;
    let is_long = table.len() > ROWS_ON_A_SCREEN && !boards.is_empty();
    let days = boards.chunk_by(|one, other| one.day == other.day).map(past_day).collect_view();
    view! {
        <div class="pixel-page mines-month">
            <header>{turn(earlier, "«")} <h2>{first_day.month_in_words(lang())}</h2> {turn(later, "»")}</header>
            <p class="pixel-prose quiet">{text::points_rule(&levels.join(", "), first, second, third)}</p>
            {is_long.then(|| shortcut_link("#past-days", "🕹\u{fe0f}", text::past_days()))}
            {standings(table)}
            <h2 id="past-days">{text::past_days()}</h2>
            <p class="pixel-prose quiet">
                {if boards.is_empty() { text::no_past_days() } else { text::past_days_help() }}
            </p>
            {days}
        </div>
    }
    .into_any()
}

fn standings(table: Vec<MonthRow>) -> AnyView {
    if table.is_empty() {
        return view! { <p class="pixel-card pixel-prose">{text::nobody_this_month()}</p> }.into_any();
    }
    let row = |MonthRow { rank, name, points, cleared, is_own }: MonthRow| {
        view! {
            <tr class:own=is_own>
                <td>{rank}</td>
                <th scope="row">
                    <bdi>{name}</bdi>
                </th>
                <td>{cleared}</td>
                <td>{points}</td>
            </tr>
        }
    };
    let columns = [text::rank(), text::member(), text::boards_cleared(), text::points()];
    view! {
        <table class="pixel-card" aria-label=text::month_table()>
            <thead>
                <tr>{columns.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{table.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

fn past_day(boards: &[PastBoard]) -> AnyView {
    let date = boards.first().map(|board| board.day.in_words(lang())).unwrap_or_default();
    let link = |board: &PastBoard| {
        let name = text::size(board.level.into());
        view! {
            <a class="pixel-button" href=paths::practice(&board.practice())>
                {if board.is_cleared { format!("{name}\u{a0}✓") } else { name.to_owned() }}
            </a>
        }
    };
    view! {
        <section class="mines-moves" aria-label=date.clone()>
            <h3>{date.clone()}</h3>
            {boards.iter().map(link).collect_view()}
        </section>
    }
    .into_any()
}
