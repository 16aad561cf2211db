//! What is worked out from a deck: its legality, its charts, and what the viewer lacks.

use super::open_deck::OpenDeck;
use crate::{
    cards::{
        rules::view::Price,
        text::{euros, local_name, symbol_name},
        ui::{ManaSymbol, card_href},
    },
    collection::ui::LoanOffers,
    decks::{
        rules::{self, MissingCard},
        text::{self, problems},
    },
    entries::text::{cards, cost},
    ui::icon::Icon,
};
use leptos::prelude::*;

#[component]
pub fn Insights(open: OpenDeck) -> impl IntoView {
    let is_empty = open.part(|deck| deck.entries.is_empty());
    let has_needs = open.deck.read_untracked().needs.is_some();
    view! {
        <div class="deck-insights" hidden=is_empty>
            <Legality open />
            <Charts open />
            {has_needs.then(|| view! { <Needs open /> })}
        </div>
    }
}

/// On a narrow screen the panels come after every card, so these links give their results above the cards.
#[component]
pub fn InsightLinks(open: OpenDeck) -> impl IntoView {
    let legality = open.part(|deck| match (deck.summary.format.as_str(), deck.problems.len()) {
        ("", _) => None,
        (_, 0) if !deck.unchecked.is_empty() => Some(("info", problems::partly_checked().to_owned())),
        (format, 0) => Some(("check", problems::legal(&text::format_of(format)))),
        (_, count) => Some(("alert", problems::count(count))),
    });
    let copies = open.part(|deck| deck.needs.as_ref().map(owned_summary));
    let is_empty = open.part(|deck| deck.entries.is_empty());
    let link = |href: &'static str, (icon, words): (&'static str, String)| {
        view! {
            <a class="button" href=href>
                <Icon name=icon />
                {words}
            </a>
        }
    };
    view! {
        <div class="deck-conclusions" hidden=is_empty>
            {move || legality.get().map(|verdict| link("#legality", verdict))}
            {move || copies.get().map(|words| link("#copies", ("box", words)))}
        </div>
    }
}

fn owned_summary(needs: &rules::Needs) -> String {
    if needs.missing == 0 {
        text::has_all().to_owned()
    } else {
        text::has_some(needs.needed - needs.missing, needs.needed)
    }
}

#[component]
fn Legality(open: OpenDeck) -> impl IntoView {
    let verdict = open.part(|deck| {
        let marked =
            |icon: &'static str, lines: &[String]| lines.iter().map(|line| (icon, line.clone())).collect::<Vec<_>>();
        (deck.summary.format.clone(), [marked("alert", &deck.problems), marked("info", &deck.unchecked)].concat())
    });
    let content = move || match verdict.get() {
        (format, _) if format.is_empty() => view! { <p class="muted">{problems::pick_format()}</p> }.into_any(),
        (format, found) if found.is_empty() => view! {
            <p class="deck-legal">
                <Icon name="check" />
                {problems::legal(&text::format_of(&format))}
            </p>
        }
        .into_any(),
        (_, found) => {
            let lines = found.into_iter().map(|(icon, problem)| {
                view! {
                    <li>
                        <Icon name=icon />
                        {problem}
                    </li>
                }
            });
            view! { <ul class="deck-problems">{lines.collect_view()}</ul> }.into_any()
        }
    };
    view! {
        <section id="legality" class="panel stack">
            <h2>{problems::legality()}</h2>
            {content}
        </section>
    }
}

#[component]
fn Charts(open: OpenDeck) -> impl IntoView {
    let charts = open.part(|deck| deck.charts.clone());
    let curve = move || {
        let curve = charts.read().curve;
        let tallest = curve.into_iter().max().unwrap_or(0).max(1);
        let column = |(value, count): (usize, u32)| {
            let value = if value == 7 { "7+".to_owned() } else { value.to_string() };
            let height = 100.0 * f64::from(count) / f64::from(tallest);
            let label = text::at_mana_value(&value, &cards(count.into()));
            let top = format!("{:.1}%", 100.0 - height);
            let height = format!("{height:.1}%");
            view! {
                <div role="img" aria-label=label>
                    <b>{count}</b>
                    <svg>
                        <rect y=top width="100%" height=height rx="3" />
                    </svg>
                    <span>{value}</span>
                </div>
            }
        };
        curve.into_iter().enumerate().map(column).collect_view()
    };
    let colors = move || {
        let counts = charts.read().colors;
        let most = counts.into_iter().max().unwrap_or(0);
        let bar = |(letter, count): (&'static str, u32)| {
            view! {
                <li data-color=letter>
                    <ManaSymbol symbol=letter />
                    <progress max=most value=count aria-label=symbol_name(letter)></progress>
                    <b>{count}</b>
                </li>
            }
        };
        ["W", "U", "B", "R", "G", "C"].into_iter().zip(counts).filter(|&(_, count)| count > 0).map(bar).collect_view()
    };
    view! {
        <section class="panel stack">
            <h2>{text::curve()}</h2>
            <div class="deck-curve">{curve}</div>
            <h2>{text::colors()}</h2>
            <ul class="deck-colors">{colors}</ul>
        </section>
    }
}

#[component]
fn Needs(open: OpenDeck) -> impl IntoView {
    let needs = open.part(|deck| deck.needs.clone().unwrap_or_default());
    let summary = move || needs.with(owned_summary);
    let shortfall = move || {
        let needs = needs.read();
        let unpriced = (needs.cost.unpriced > 0).then(|| text::unpriced(needs.cost.unpriced));
        format!("{} {}", text::lacks(&cards(needs.missing.into()), &cost(needs.cost)), unpriced.unwrap_or_default())
    };
    let row = move |MissingCard { card, missing, supply, .. }: MissingCard| {
        let name = format!("{missing} × {}", local_name(&card.name, &card.french_name));
        let price = euros(card.price.map(|price| Price { cents: price.cents.saturating_mul(missing), ..price }));
        view! {
            <li>
                <a href=card_href(card.oracle_id, Some(card.printing_id))>{name}<span class="price">{price}</span></a>
                <LoanOffers supply wanted=missing writes=open.writes />
            </li>
        }
    };
    let has_offer = needs.read_untracked().lacks.iter().any(|lack| !lack.supply.offers.is_empty());
    view! {
        <section id="copies" class="panel stack">
            <h2>{text::your_copies()}</h2>
            <p>{summary}</p>
            <progress
                max=move || needs.read().needed
                value=move || needs.with(|needs| needs.needed - needs.missing)
                aria-hidden="true"
            ></progress>
            <details open=has_offer hidden=move || needs.read().missing == 0>
                <summary>{shortfall}</summary>
                <ul class="deck-lacks">{move || needs.get().lacks.into_iter().map(row).collect_view()}</ul>
            </details>
        </section>
    }
}
