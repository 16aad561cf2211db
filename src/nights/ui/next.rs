//! What heads the home page and the dashboard.

use super::summary::lines;
use crate::{
    nights::{
        api::{load_next_night, page_of},
        rules::{CardErrand, NextNight, Phase},
        text,
    },
    ui::{icon::Icon, page::member},
};
use leptos::prelude::*;

const CARDS_SHOWN: usize = 6;

/// Nothing while no night is planned.
#[component]
pub fn NextNightBanner() -> impl IntoView {
    let next = Resource::new(|| (), |()| load_next_night());
    move || Suspend::new(async move { next.await.ok().flatten().map(banner) })
}

fn banner(NextNight { summary, answer, is_checked_in, table_number, to_bring, to_give_back }: NextNight) -> AnyView {
    let heading = if summary.phase == Phase::UnderWay { text::tonight() } else { text::next_night() };
    let own = match (table_number, answer) {
        (Some(number), _) => text::table(number),
        _ if is_checked_in => text::checked_in().to_owned(),
        _ if summary.phase == Phase::UnderWay => text::check_in_title().to_owned(),
        (_, Some(answer)) => text::own_answer(&answer),
        (_, None) => text::are_you_coming().to_owned(),
    };
    let own = member().map(|_| {
        view! {
            <a class="button primary" href=page_of(summary.night_id)>
                {own}
            </a>
        }
    });
    let to_bring = to_bring.into_iter().map(|errand| row(text::to_bring, errand));
    let errands: Vec<_> =
        to_bring.chain(to_give_back.into_iter().map(|errand| row(text::to_give_back, errand))).collect();
    view! {
        <section class="panel next-night" aria-label=heading>
            <div>
                <p class="kicker">{heading}</p>
                {lines(&summary)}
            </div>
            <div class="actions">
                {own} <a class="button" href="/nights">
                    {text::all_nights()}
                </a>
            </div>
            {(!errands.is_empty()).then(|| view! { <ul class="rows">{errands}</ul> })}
        </section>
    }
    .into_any()
}

fn row(heading: fn(&str) -> String, CardErrand { name, mut cards }: CardErrand) -> AnyView {
    let more = cards.split_off(CARDS_SHOWN.min(cards.len())).len();
    cards.extend((more > 0).then(|| text::and_more(more)));
    view! {
        <li>
            <Icon name="refresh" />
            <div>
                <a href="/loans">{heading(&name)}</a>
                <small>{cards.join(", ")}</small>
            </div>
        </li>
    }
    .into_any()
}
