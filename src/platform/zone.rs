use crate::base::{Day, Timestamp};
use jiff::{ZonedDateTime, tz::TimeZone};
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
    pub fn day(&self, time: Timestamp) -> Day {
        let date = self.local(time).date();
        Day(date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32)
    }

    pub fn end_of_day(&self, time: Timestamp) -> Timestamp {
        let midnight = self.local(time).tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        midnight.map_or(time, |midnight| Timestamp(midnight.timestamp().as_millisecond()))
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
}
