//! The calendar feed, and the standings as a spreadsheet.

use super::{
    rules::{Night, Standing, Status},
    text,
};
use crate::{base::Timestamp, platform::spreadsheet::CsvWriter};
use icalendar::{Calendar, Component, Event, EventLike, EventStatus};

/// A night has no end of its own, and a calendar needs one.
const EVENING_SECONDS: u32 = 4 * 3600;

#[rustfmt::skip]
const STANDINGS_HEADER: [&str; 11] =
    ["Rank", "Name", "Points", "Wins", "Losses", "Draws", "OMW", "GW", "OGW", "Deck", "Dropped"];

/// It holds no name. `link` gives a night's address, if the site knows its own.
pub fn calendar(club: &str, nights: &[Night], link: impl Fn(&Night) -> Option<String>) -> String {
    let mut calendar = Calendar::new();
    calendar.name(club);
    for night in nights {
        let plan = &night.plan;
        let mut event = Event::new();
        event
            .uid(&format!("night-{}-{}@taverne", night.id, night.created_at.0))
            .sequence(night.version as u32)
            .summary(&plan.title)
            .description(&text::kind_and_format(plan))
            .status(if night.status == Status::Cancelled { EventStatus::Cancelled } else { EventStatus::Confirmed })
            .add_property("DTSTART", in_utc(plan.starts_at))
            .add_property("DTEND", in_utc(plan.starts_at.plus_seconds(EVENING_SECONDS)));
        if !plan.place.is_empty() {
            event.location(&plan.place);
        }
        if let Some(link) = link(night) {
            event.url(&link);
        }
        calendar.push(event);
    }
    calendar.to_string()
}

fn in_utc(time: Timestamp) -> String {
    jiff::Timestamp::from_millisecond(time.0).unwrap_or_default().strftime("%Y%m%dT%H%M%SZ").to_string()
}

pub fn standings(standings: Vec<Standing>) -> csv::Result<Vec<u8>> {
    let mut sheet = CsvWriter::new(Vec::new(), &STANDINGS_HEADER)?;
    for Standing { player, rank, points, matches, omw, gw, ogw, deck, .. } in standings {
        let counts = [points, matches.won, matches.lost, matches.drawn].map(|count| count.to_string());
        let rates = [omw, gw, ogw].map(|rate| format!("{rate:.4}"));
        let rest = [deck.unwrap_or_default(), if player.is_dropped { "True" } else { "False" }.to_owned()];
        sheet.add([rank.to_string(), player.name].into_iter().chain(counts).chain(rates).chain(rest))?;
    }
    Ok(sheet.finish()?)
}
