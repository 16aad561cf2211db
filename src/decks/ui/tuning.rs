//! The tab that a deck is tuned by.

use super::{hand::Hand, odds::Odds, open_deck::OpenDeck, verdict_label};
use crate::{
    base::text::lang,
    cards::{
        text::{local_name, tokens},
        ui::{ManaSymbol, TokenLinks},
    },
    decks::{
        rules::{DeckEntry, MANA_LETTERS, Tuning, Verdict},
        text::{self, problems, workshop},
    },
    entries::text::cards,
    ui::icon::Icon,
};
use leptos::prelude::*;

#[component]
pub fn TuningPanels(open: OpenDeck) -> impl IntoView {
    let tuning = open.part(|deck| deck.tuning.clone());
    let is_commander = open.part(|deck| deck.summary.format == "commander");
    let made_tokens = move || match tuning.get().tokens {
        tokens if tokens.is_empty() => view! { <p class="muted">{workshop::no_tokens()}</p> }.into_any(),
        tokens => view! { <TokenLinks tokens /> }.into_any(),
    };
    view! {
        <div class="deck-tuning">
            <Panel title=problems::legality()>{move || legality(open)}</Panel>
            <Panel title=workshop::mana()>{move || tuning.with(curve)}</Panel>
            <Panel title=workshop::colors()>{move || tuning.with(colors)}</Panel>
            <Panel title=workshop::odds()>
                <Odds open />
            </Panel>
            <Show when=move || is_commander.get()>
                <Panel title=workshop::game_changers()>{move || game_changers(open)}</Panel>
            </Show>
        </div>
        <Panel title=workshop::sample_hand()>
            <Hand open />
        </Panel>
        <Panel title=tokens()>{made_tokens}</Panel>
    }
}

#[component]
fn Panel(title: &'static str, children: Children) -> impl IntoView {
    view! {
        <section class="panel stack deck-panel" aria-label=title>
            <h2>{title}</h2>
            {children()}
        </section>
    }
}

fn legality(open: OpenDeck) -> AnyView {
    let deck = open.deck.read();
    let line = |icon: &'static str, words: &String| {
        view! {
            <li>
                <Icon name=icon />
                {words.clone()}
            </li>
        }
    };
    match deck.verdict {
        Verdict::NoFormat => view! { <p class="muted">{problems::pick_format()}</p> }.into_any(),
        Verdict::Legal => verdict_label(deck.verdict, &deck.summary.format).into_any(),
        Verdict::PartlyChecked | Verdict::Problems(_) => {
            let problems = deck.problems.iter().map(|words| ("alert", words));
            let lines = problems.chain(deck.unchecked.iter().map(|words| ("info", words)));
            view! { <ul class="deck-problems">{lines.map(|(icon, words)| line(icon, words)).collect_view()}</ul> }
                .into_any()
        }
    }
}

fn curve(tuning: &Tuning) -> AnyView {
    let tallest = tuning.curve.into_iter().max().unwrap_or(0).max(1);
    let column = |(value, count): (u32, u32)| {
        let value = text::curve_step(value);
        let height = u64::from(count) * 100 / u64::from(tallest);
        view! {
            <div role="img" aria-label=workshop::at_mana_value(&value, &cards(count.into()))>
                <b>{count}</b>
                <svg>
                    <rect y=format!("{}%", 100 - height) width="100%" height=format!("{height}%") rx="3" />
                </svg>
                <span>{value.clone()}</span>
            </div>
        }
    };
    view! {
        <dl class="figures">
            <div>
                <dt>{workshop::lands()}</dt>
                <dd>{lang().number(tuning.lands.into())}</dd>
            </div>
            <div>
                <dt>{workshop::average()}</dt>
                <dd>{lang().hundredths((tuning.average_mana_value * 100.0).round() as u64)}</dd>
            </div>
        </dl>
        <div class="deck-curve">{(0..).zip(tuning.curve).map(column).collect_view()}</div>
    }
    .into_any()
}

/// Shares are among the colours that the deck's costs ask for, so that the two columns compare.
fn colors(tuning: &Tuning) -> AnyView {
    let asked: Vec<usize> = (0..MANA_LETTERS.len()).filter(|&place| tuning.symbols[place] > 0).collect();
    let cell = |counts: [u32; 6], place: usize| {
        let total: f64 = asked.iter().map(|&each| f64::from(counts[each])).sum();
        let share = f64::from(counts[place]) / total.max(1.0);
        view! {
            <td>
                <b>{lang().percent(share)}</b>
                <span class="muted">{format!(" · {}", counts[place])}</span>
                <progress max="100" value=(share * 100.0) as u32 aria-hidden="true"></progress>
            </td>
        }
    };
    let row = |&place: &usize| {
        view! {
            <tr data-color=MANA_LETTERS[place]>
                <th scope="row">
                    <ManaSymbol symbol=MANA_LETTERS[place] />
                </th>
                {cell(tuning.symbols, place)}
                {cell(tuning.sources, place)}
            </tr>
        }
    };
    view! {
        <table class="deck-colors">
            <thead>
                <tr>
                    <th scope="col">
                        <span class="visually-hidden">{workshop::color()}</span>
                    </th>
                    <th scope="col">{workshop::symbols()}</th>
                    <th scope="col">{workshop::sources()}</th>
                </tr>
            </thead>
            <tbody>{asked.iter().map(row).collect_view()}</tbody>
        </table>
        <small class="muted">{workshop::colors_hint()}</small>
    }
    .into_any()
}

fn game_changers(open: OpenDeck) -> AnyView {
    let deck = open.deck.read();
    let Tuning { game_changers, lowest_bracket, .. } = &deck.tuning;
    let conclusion = match game_changers.len() {
        _ if !deck.tuning.knows_game_changers => workshop::game_changers_unknown().to_owned(),
        0 => workshop::no_game_changer().to_owned(),
        count => workshop::bracket(count, *lowest_bracket),
    };
    let button = |name: &String| {
        let DeckEntry { id, card, .. } = deck.entries.iter().find(|entry| entry.card.name == *name)?;
        let id = *id;
        Some(view! {
            <button class="tag" type="button" aria-haspopup="dialog" on:click=move |_| open.chosen.set(Some(id))>
                {local_name(&card.name, &card.french_name).to_owned()}
            </button>
        })
    };
    view! {
        <p>{conclusion}</p>
        <div class="actions">{game_changers.iter().filter_map(button).collect_view()}</div>
        <small class="muted">{workshop::bracket_hint()}</small>
    }
    .into_any()
}
