//! How a game is asked to start, and why it may refuse.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::daily::Daily;
use super::made::{MadeLevel, PublishedId};
use crate::data::Problem;
use crate::script::{LevelChoice, Replay, Start};

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub seed: u64,
    /// Go straight into this, past title and menus. A locked level or a file earns no progress.
    pub level: Option<LevelChoice>,
    /// Play this and nothing else: every way out of it is [`ArcadeScreen::Daily`](super::ArcadeScreen).
    pub daily: Option<Daily>,
    /// Go straight into this run's level, and show it alongside. It has been checked against
    /// these rules. If it was a daily, `daily` is set too.
    pub ghost: Option<Replay>,
    /// The level is from a list of made ones, or from the workshop: every way out of it is
    /// [`ArcadeScreen::MadeLevels`](super::ArcadeScreen), and its best score is kept.
    pub is_listed: bool,
    /// The listed level is this one of the server's, and a win goes on its board.
    pub published: Option<PublishedId>,
    options: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LaunchError {
    /// A wrong game, level number or option.
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    File(#[from] Problem),
}

/// A game has room to show only the first of a file's problems.
impl From<Vec<Problem>> for LaunchError {
    fn from(problems: Vec<Problem>) -> Self {
        let unexplained = || Self::Usage("the level can't be played".to_owned());
        problems.into_iter().next().map_or_else(unexplained, Self::File)
    }
}

impl Launch {
    pub fn daily(daily: Daily) -> Self {
        Self { daily: Some(daily), ..Self::default() }
    }

    pub fn listed(level: &MadeLevel) -> Self {
        Self { level: Some(LevelChoice::File(level.source())), is_listed: true, ..Self::default() }
    }

    pub fn published(level: &MadeLevel, id: PublishedId) -> Self {
        Self { published: Some(id), ..Self::listed(level) }
    }

    pub fn race(ghost: Replay, daily: Option<Daily>) -> Self {
        Self { ghost: Some(ghost), daily, ..Self::default() }
    }

    pub fn of(start: &Start) -> Self {
        Self {
            seed: start.seed,
            level: start.level.clone(),
            daily: start.daily_date().map(|date| Daily::new(date, start.today)),
            ghost: None,
            is_listed: false,
            published: None,
            options: start.options.clone(),
        }
    }

    pub fn has_options(&self) -> bool {
        !self.options.is_empty()
    }

    pub fn option_keys(&self) -> impl Iterator<Item = &str> {
        self.options.keys().map(String::as_str)
    }

    /// The option `key` as `read` makes it from lower case. `expected` words the error.
    pub fn option<T>(
        &self,
        key: &str,
        expected: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, LaunchError> {
        let refusal = |value| {
            LaunchError::Usage(format!("the option `{key}` must be {expected}, not `{value}`"))
        };
        self.options
            .get(key)
            .map(|value| read(&value.to_lowercase()).ok_or_else(|| refusal(value)))
            .transpose()
    }

    pub fn choice<T: Copy>(
        &self,
        key: &str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, LaunchError> {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        let find = |value: &str| {
            choices.iter().find(|(name, _)| *name == value).map(|&(_, choice)| choice)
        };
        self.option(key, &format!("one of {}", names.join(", ")), find)
    }

    pub fn number(
        &self,
        key: &str,
        range: RangeInclusive<u32>,
    ) -> Result<Option<u32>, LaunchError> {
        let expected = format!("a number from {} to {}", range.start(), range.end());
        self.option(key, &expected, |value| {
            value.parse().ok().filter(|number| range.contains(number))
        })
    }
}
