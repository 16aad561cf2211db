//! The demo's decks, collections and loans.

use super::ago;
use crate::{
    base::{ApiResult, DAY_SECONDS, Lang, text::lang},
    collection::{
        self,
        rules::{LoanStatus, Sharing},
        service::{loans, requests},
    },
    decks::{self, rules::Audience},
    entries::http::Upload,
    friends::rules::Circle,
    platform::{failure::bug, request::Call},
    state::AppState,
};

/// A Commander list has a hundred cards, and any of its first three can lead it.
const GOBLINS: &str = include_str!("goblins.txt");
const ELVES: &str = include_str!("elves.txt");
const MODERN: &str = include_str!("modern.txt");

/// Each has a deck that they share and mostly own, and a binder of the other deck's cards to lend.
pub async fn furnish_regulars(regulars: &[Call], state: &AppState) -> ApiResult<()> {
    for (place, regular) in regulars.iter().enumerate() {
        let [own, other] = if place % 2 == 0 { [GOBLINS, ELVES] } else { [ELVES, GOBLINS] };
        let then = ago(regular, (regulars.len() - place) as u32 * DAY_SECONDS - DAY_SECONDS / 2);
        let (leader, list) = led_by(own, place / 2 % 3);
        add_deck(&then, state, leader, "commander", &list, Audience::Club).await?;
        let rows = rows(own, "Commander", |line| line % 13 != 4 + place / 2)
            + &rows(other, "Bulk", |line| (line + place / 2) % 3 == 0);
        add_cards(&then, state, &rows, Circle::Club).await?;
    }
    for (place, pair) in (0..).zip(regulars.chunks(2)) {
        lend(&pair[0], &pair[1], state, "Sol Ring", 2 * place).await?;
    }
    Ok(())
}

/// The visitor owns three cards of every four, and their bot can lend the fourth.
pub async fn furnish_visitor(visitor: &Call, bot: &Call, state: &AppState) -> ApiResult<()> {
    let decks = [
        (lang().pick("Red rush", "Ruée rouge"), "modern", MODERN, MODERN.to_owned()),
        (lang().pick("Ezuri’s elves", "Les elfes d’Ezuri"), "commander", ELVES, led_by(ELVES, 0).1),
        (lang().pick("Krenko’s goblins", "Les gobelins de Krenko"), "commander", GOBLINS, led_by(GOBLINS, 0).1),
    ];
    let (mut owned, mut lacking) = (String::new(), String::new());
    for (name, format, cards, list) in decks {
        add_deck(visitor, state, name, format, &list, Audience::Friends).await?;
        owned += &rows(cards, name, |line| line % 4 != 3);
        lacking += &rows(cards, "Bulk", |line| line % 4 == 3);
    }
    add_cards(visitor, state, &owned, Circle::Friends).await?;
    add_cards(bot, state, &lacking, Circle::Friends).await
}

/// The visitor is asked for a card, and has one to give back soon.
pub async fn start_loans(visitor: &Call, lender: &Call, borrower: &Call, state: &AppState) -> ApiResult<()> {
    ask(borrower, visitor, state, "Elvish Mystic").await?;
    lend(lender, visitor, state, "Goblin Matron", 3).await
}

async fn ask(borrower: &Call, lender: &Call, state: &AppState, name: &str) -> ApiResult<()> {
    let catalogue = state.card_service.catalogue();
    let card =
        catalogue.quick(name, Lang::En)?.into_iter().next().ok_or_else(|| bug(format!("the demo lacks {name}")))?;
    requests::ask(borrower, &catalogue, lender.signed_in()?.id, card.oracle_id, 1).await
}

async fn lend(lender: &Call, borrower: &Call, state: &AppState, name: &str, days_left: u32) -> ApiResult<()> {
    let lender = &ago(lender, 5 * DAY_SECONDS);
    ask(&ago(borrower, 6 * DAY_SECONDS), lender, state, name).await?;
    let asked = loans::to_answer(lender).await?.into_iter().filter(|loan| Some(loan.other_id) == borrower.member_id());
    let asked = Vec::from_iter(asked.map(|loan| loan.loan_id));
    loans::set_status(lender, &asked, LoanStatus::Lent).await?;
    let due_on = state.site().time_zone.day(lender.arrived.plus_seconds((5 + days_left) * DAY_SECONDS));
    loans::set_due(lender, &asked, Some(due_on)).await
}

/// Gives the commander's name, and the list with that card in the command zone.
fn led_by(cards: &str, place: usize) -> (&str, String) {
    let mut lines: Vec<&str> = cards.lines().collect();
    let leader = lines.remove(place);
    (leader.trim_start_matches("1 "), format!("Commander\n{leader}\n\nDeck\n{}", lines.join("\n")))
}

/// Some of a list's lines, as rows of a collection's file.
fn rows(cards: &str, binder: &str, is_kept: impl Fn(usize) -> bool) -> String {
    let kept =
        cards.lines().enumerate().filter(|(line, _)| is_kept(*line)).filter_map(|(_, card)| card.split_once(' '));
    kept.map(|(quantity, name)| format!("{quantity},\"{name}\",{binder}\n")).collect()
}

async fn add_deck(
    call: &Call,
    state: &AppState,
    name: &str,
    format: &str,
    list: &str,
    audience: Audience,
) -> ApiResult<()> {
    let catalogue = state.card_service.catalogue();
    let options = decks::service::import::Options::named(name, format);
    let report = decks::service::import::import(call, catalogue.clone(), Upload::of_text(list)?, options).await?;
    decks::service::share(call, &catalogue, report.id.ok_or_else(|| bug("a demo deck was not saved"))?, audience).await
}

async fn add_cards(call: &Call, state: &AppState, rows: &str, lending: Circle) -> ApiResult<()> {
    let file = Upload::of_text(&format!("Quantity,Name,Binder\n{rows}"))?;
    collection::service::import::import(call, &state.card_service, &state.collection_cache, file, Default::default())
        .await?;
    collection::service::share(call, |sharing| Sharing { lending, ..sharing }).await
}
