//! A day of the calendar, in UTC.

use std::fmt;
use std::str::FromStr;

use ::time::macros::{date, format_description};
use ::time::{Duration, UtcDateTime};
use serde::{Deserialize, Serialize};

/// Written `2026-12-29`. Arithmetic stops at the ends of the years 2000 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date(::time::Date);

impl Date {
    const FIRST: Self = Self(date!(2000 - 01 - 03));

    /// Only a host may ask.
    pub fn now() -> Self {
        Self(UtcDateTime::now().date()).max(Self::FIRST)
    }

    pub fn plus(self, days: i64) -> Self {
        Self(self.0.saturating_add(Duration::days(days))).max(Self::FIRST)
    }

    /// Days since a Monday long ago: one more each day, so it deals out a deck without repeats.
    pub fn number(self) -> u32 {
        (self.0 - Self::FIRST.0).whole_days() as u32
    }

    /// Monday is 0 and Sunday 6.
    pub fn weekday(self) -> u32 {
        self.number() % 7
    }

    pub fn monday(self) -> Self {
        self.plus(-i64::from(self.weekday()))
    }

    /// From 1.
    pub fn day_of_month(self) -> u8 {
        self.0.day()
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - i64::from(self.day_of_month()))
    }

    /// `December 2026`.
    pub fn month_in_words(self) -> String {
        format!("{} {}", self.0.month(), self.0.year())
    }

    /// `Tuesday 29 December 2026`.
    pub fn in_words(self) -> String {
        format!("{} {} {}", self.0.weekday(), self.0.day(), self.month_in_words())
    }
}

/// The day of a script that names none, so that its frames never depend on the clock.
impl Default for Date {
    fn default() -> Self {
        Self(date!(2026 - 01 - 05))
    }
}

impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let format = format_description!("[year]-[month padding:none]-[day padding:none]");
        let date = ::time::Date::parse(text, format).map(Self).ok();
        date.filter(|&date| date >= Self::FIRST).ok_or_else(|| {
            format!("expected a date as YYYY-MM-DD, such as 2026-12-29, from {} on", Self::FIRST)
        })
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Date {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}
