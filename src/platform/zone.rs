use crate::base::{Day, Timestamp, WallTime};
use jiff::{ToSpan, ZonedDateTime, civil::DateTime, tz::TimeZone};
use serde::Deserialize;

/// The club's time zone, which says when a day turns. The zones' rules are built in, so every node agrees.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Zone(TimeZone);

impl TryFrom<String> for Zone {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let unknown = |_| format!("\"{name}\" is not a time zone: write one such as \"Europe/Paris\" or \"UTC\"");
        TimeZone::get(&name).map(Self).map_err(unknown)
    }
}

impl Zone {
    /// Those of places, and UTC, in alphabetical order.
    pub fn all_names() -> Vec<String> {
        let names = jiff::tz::db().available().map(|name| name.as_str().to_owned());
        let mut names: Vec<String> =
            names.filter(|name| name.contains('/') && !name.starts_with("Etc/") || name == "UTC").collect();
        names.sort_unstable();
        names
    }

    pub fn day(&self, time: Timestamp) -> Day {
        let date = self.local(time).date();
        Day(date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32)
    }

    pub fn end_of_day(&self, time: Timestamp) -> Timestamp {
        let midnight = self.local(time).tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        midnight.map_or(time, |midnight| Timestamp(midnight.timestamp().as_millisecond()))
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn wall_time(&self, time: Timestamp) -> WallTime {
        let local = self.local(time);
        let weekday = local.weekday().since(jiff::civil::Weekday::Monday) as u8;
        WallTime { day: self.day(time), weekday, hour: local.hour() as u8, minute: local.minute() as u8 }
    }

    /// Reads an RFC 3339 time or, without an offset, one of this zone.
    pub fn parse_time(&self, text: &str) -> Option<Timestamp> {
        let in_zone = || Some(text.parse::<DateTime>().ok()?.to_zoned_datetime(self.0.clone()).ok()?.timestamp());
        text.parse::<jiff::Timestamp>().ok().or_else(in_zone).map(|time| Timestamp(time.as_millisecond()))
    }

    /// At the same hour, even if the clocks change in between.
    pub fn weeks_later(&self, time: Timestamp, weeks: i32) -> Timestamp {
        Timestamp(self.local(time).saturating_add(weeks.weeks()).timestamp().as_millisecond())
    }

    fn local(&self, time: Timestamp) -> ZonedDateTime {
        jiff::Timestamp::from_millisecond(time.0).unwrap_or_default().to_zoned_datetime(self.0.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_turns_at_local_midnight_whatever_its_length() {
        let paris = Zone::try_from("Europe/Paris".to_owned()).unwrap();
        // 29 March 2026, when clocks go forward, begins at 23:00 UTC the day before.
        let midnight = Timestamp(1_774_738_800_000);
        assert_eq!((paris.day(Timestamp(midnight.0 - 1)), paris.day(midnight)), (Day(20260328), Day(20260329)));
        assert_eq!(paris.end_of_day(midnight).seconds_since(midnight), 23 * 3600);
        assert!(Zone::try_from("Paris".to_owned()).unwrap_err().contains("Europe/Paris"));
    }

    #[test]
    fn a_weekly_time_keeps_its_hour_when_the_clocks_change() {
        let paris = Zone::try_from("Europe/Paris".to_owned()).unwrap();
        let thursday = paris.parse_time("2026-03-26T19:30").unwrap();
        assert_eq!(paris.parse_time("2026-03-26T18:30:00Z"), Some(thursday));
        assert_eq!(paris.parse_time("2026-03-26T13:30:00-05:00"), Some(thursday));
        let next = paris.wall_time(paris.weeks_later(thursday, 1));
        assert_eq!(next.in_words(crate::base::Lang::En), "Thursday 2 April 2026, 19:30");
        assert_eq!(["2026-02-30T19:30", "Thursday", ""].map(|text| paris.parse_time(text)), [None; 3]);
    }
}
