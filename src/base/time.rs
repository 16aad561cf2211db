use super::Lang;
use serde::{Deserialize, Serialize};

pub const DAY_SECONDS: u32 = 24 * 3600;

/// Milliseconds since 1970, UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Timestamp(pub i64);

impl Timestamp {
    pub fn plus_seconds(self, seconds: u32) -> Self {
        Self(self.0 + i64::from(seconds) * 1000)
    }

    pub fn minus_seconds(self, seconds: u32) -> Self {
        Self(self.0 - i64::from(seconds) * 1000)
    }

    /// Whole seconds, and never less than none: clocks can step back.
    pub fn seconds_since(self, earlier: Self) -> u32 {
        u32::try_from((self.0 - earlier.0).max(0) / 1000).unwrap_or(u32::MAX)
    }

    /// Never less than none either.
    pub fn millis_since(self, earlier: Self) -> u32 {
        u32::try_from((self.0 - earlier.0).max(0)).unwrap_or(u32::MAX)
    }
}

impl From<Timestamp> for i64 {
    fn from(time: Timestamp) -> i64 {
        time.0
    }
}

/// A chrono's face: `07:05`, or `1:07:05` past the hour.
pub fn minutes_and_seconds(total: u32) -> String {
    let hours = total / 3600;
    let minutes = total / 60 % 60;
    let seconds = total % 60;
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes:02}:{seconds:02}") }
}

/// A calendar day, as the number `yyyymmdd`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u32);

impl Day {
    /// Reads `2015-08-18`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-').map(|part| part.parse::<u32>().ok());
        let year = parts.next()??;
        let month = parts.next()??;
        let day = parts.next()??;
        let is_valid = year <= 9999 && (1..=12).contains(&month) && (1..=31).contains(&day);
        (is_valid && parts.next().is_none()).then(|| Self(year * 10_000 + month * 100 + day))
    }

    /// In UTC.
    pub fn of(time: Timestamp) -> Self {
        let mut year = 1970_u32;
        let mut month = 1;
        let mut days = time.0.max(0) / 86_400_000;
        loop {
            let length = i64::from(days_in_month(year, month));
            if days < length {
                return Self(year * 10_000 + month * 100 + days as u32 + 1);
            }
            (year, month, days) = (year + month / 12, month % 12 + 1, days - length);
        }
    }

    pub fn year(self) -> u32 {
        self.0 / 10_000
    }

    pub fn next(self) -> Self {
        Some(Self(self.0 + 1)).filter(|next| next.exists()).unwrap_or_else(|| self.first_of_next_month())
    }

    pub fn a_year_later(self) -> Self {
        let same_date = Self(self.0 + 10_000);
        if same_date.exists() { same_date } else { same_date.next() }
    }

    pub fn first_of_month(self) -> Self {
        Self(self.0 / 100 * 100 + 1)
    }

    pub fn first_of_next_month(self) -> Self {
        let month = self.0 / 100 % 100;
        Self((self.year() + month / 12) * 10_000 + (month % 12 + 1) * 100 + 1)
    }

    /// Unlike 31 February.
    pub fn exists(self) -> bool {
        let month = self.0 / 100 % 100;
        (1..=12).contains(&month) && (1..=days_in_month(self.year(), month)).contains(&(self.0 % 100))
    }

    /// As [`Self::parse`] reads it.
    pub fn iso(self) -> String {
        format!("{:04}-{:02}-{:02}", self.year(), self.0 / 100 % 100, self.0 % 100)
    }

    /// `1 August 2015` or `1er août 2015`.
    pub fn in_words(self, lang: Lang) -> String {
        let day = self.0 % 100;
        format!("{day}{} {}", if day == 1 { lang.pick("", "er") } else { "" }, self.month_in_words(lang))
    }

    /// `August 2015` or `août 2015`.
    pub fn month_in_words(self, lang: Lang) -> String {
        let months = lang.pick(
            "January February March April May June July August September October November December",
            "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        );
        let month = months.split(' ').nth((self.0 / 100 % 100).saturating_sub(1) as usize).unwrap_or_default();
        format!("{month} {}", self.year())
    }
}

/// What the calendar and the clock on the club's wall read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WallTime {
    pub day: Day,
    /// From 0 for Monday.
    pub weekday: u8,
    pub hour: u8,
    pub minute: u8,
}

impl WallTime {
    /// As a `datetime-local` field holds it.
    pub fn iso(self) -> String {
        format!("{}T{:02}:{:02}", self.day.iso(), self.hour, self.minute)
    }

    /// `Thursday 7 January 2027, 19:30` or `Jeudi 7 janvier 2027, 19 h 30`.
    pub fn in_words(self, lang: Lang) -> String {
        let weekdays = lang.pick(
            "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
            "Lundi Mardi Mercredi Jeudi Vendredi Samedi Dimanche",
        );
        let weekday = weekdays.split(' ').nth(self.weekday.into()).unwrap_or_default();
        let between = lang.pick(":", "\u{a0}h\u{a0}");
        format!("{weekday} {}, {}{between}{:02}", self.day.in_words(lang), self.hour, self.minute)
    }
}

fn days_in_month(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month as usize - 1]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chrono_shows_hours_only_when_it_has_some() {
        assert_eq!(minutes_and_seconds(425), "07:05");
        assert_eq!(minutes_and_seconds(4025), "1:07:05");
    }

    #[test]
    fn days_are_read_and_written() {
        let day = Day::parse("2015-08-01").unwrap();
        assert_eq!(day.month_in_words(Lang::En), "August 2015");
        assert_eq!([day.in_words(Lang::Fr), day.iso()], ["1er août 2015", "2015-08-01"]);
        assert_eq!([20240229, 20230229, 20231301, 20230100].map(|day| Day(day).exists()), [true, false, false, false]);
        assert_eq!([0, 1_709_251_199_000].map(|ms| Day::of(Timestamp(ms))), [Day(19700101), Day(20240229)]);
        let next = [20240228, 20240229, 20230228, 20261231].map(|day| Day(day).next().0);
        assert_eq!(next, [20240229, 20240301, 20230301, 20270101]);
        for bad in ["2015-13-01", "2015-08", "2015-08-01-02", "999999-01-01", "soon"] {
            assert_eq!(Day::parse(bad), None, "{bad}");
        }
    }
}
