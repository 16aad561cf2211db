//! What happened lately. A line is only about what its reader may open, and gives its day but not its hour.

use crate::{
    app::{
        api::{Line, Topic},
        text,
    },
    base::{ApiResult, DAY_SECONDS, Day, Timestamp, text::lang},
    battle::{self, rules::Outcome},
    decks,
    friends::ui::member_href,
    members,
    mines::{self, rules::Size},
    nights,
    platform::{request::Call, zone::Zone},
};
use std::cmp::Reverse;

const DAYS: u32 = 30;
/// So that one busy feature does not hide the others.
const MOST_OF_A_KIND: usize = 3;

type Events = Vec<(Day, Line)>;

pub async fn load(call: &Call, zone: &Zone) -> ApiResult<Vec<Line>> {
    let since = call.arrived.minus_seconds(DAYS * DAY_SECONDS);
    let kinds = [
        nights(call, zone, since).await?,
        battles(call, zone, since).await?,
        decks(call, zone, since).await?,
        boards(call, zone).await?,
        newcomers(call, zone, since).await?,
    ];
    let mut events: Events = kinds.into_iter().flat_map(|kind| kind.into_iter().take(MOST_OF_A_KIND)).collect();
    events.sort_by_key(|(day, _)| Reverse(*day));
    let today = zone.day(call.arrived);
    let dated = |(day, line): (Day, Line)| {
        let when = match day {
            _ if day == today => text::today().to_owned(),
            _ if day.next() == today => text::yesterday().to_owned(),
            _ => day.in_words(lang()),
        };
        Line { details: if line.details.is_empty() { when } else { format!("{when} · {}", line.details) }, ..line }
    };
    Ok(events.into_iter().map(dated).collect())
}

async fn nights(call: &Call, zone: &Zone, since: Timestamp) -> ApiResult<Events> {
    let played = nights::service::viewing::winners_since(call, since).await?.into_iter().map(|(night, winners)| {
        let title = text::won_the_night(&battle::text::few_names(&winners), winners.len(), &night.plan.title);
        (zone.day(night.plan.starts_at), Line::new(Topic::Night, title, "", nights::api::page_of(night.id)))
    });
    Ok(played.collect())
}

async fn battles(call: &Call, zone: &Zone, since: Timestamp) -> ApiResult<Events> {
    let own = battle::service::record::latest(call).await?.into_iter();
    let counted = own.filter(|past| past.closed_at > since && past.outcome != Outcome::NotCounted).map(|past| {
        let title = text::battled(&battle::text::few_names(&past.rivals));
        let line = Line::new(
            Topic::Battle,
            title,
            battle::text::outcome_name(past.outcome),
            battle::api::page_of(past.battle_id),
        );
        (zone.day(past.closed_at), line)
    });
    Ok(counted.collect())
}

async fn decks(call: &Call, zone: &Zone, since: Timestamp) -> ApiResult<Events> {
    let changed = decks::service::viewing::of_others_since(call, since).await?.into_iter().map(|(time, deck)| {
        (
            zone.day(time),
            Line::new(Topic::Deck, text::worked_on(&deck.owner, &deck.name), "", decks::api::page_of(deck.id)),
        )
    });
    Ok(changed.collect())
}

async fn boards(call: &Call, zone: &Zone) -> ApiResult<Events> {
    let today = mines::service::daily::today(call, zone).await?;
    let led = today.boards.iter().rev().filter_map(|board| {
        let first = board.places.first()?;
        let title = text::leads_the_board(&first.name, mines::text::size(Size::Level(board.level)));
        Some((today.day, Line::new(Topic::Board, title, text::best_time(first.millis), mines::paths::DAILY)))
    });
    Ok(led.collect())
}

async fn newcomers(call: &Call, zone: &Zone, since: Timestamp) -> ApiResult<Events> {
    let joined = members::service::joined_since(call, since)
        .await?
        .into_iter()
        .map(|(id, name, time)| (zone.day(time), Line::new(Topic::Member, text::joined(&name), "", member_href(id))));
    Ok(joined.collect())
}
