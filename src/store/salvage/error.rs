//! Why an attempt to read a tree ended.

use std::fmt::Display;

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    /// The value in hand won't do, and whatever holds it has yet to decide what to do without it.
    Unreadable,
    Missing(&'static str),
    /// The tree has been marked, so another attempt will get further.
    Retry,
    OutOfSteps,
}

impl serde::de::Error for Error {
    fn custom<T: Display>(_: T) -> Self {
        Self::Unreadable
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Missing(field)
    }
}

impl From<ron::Error> for Error {
    fn from(_: ron::Error) -> Self {
        Self::Unreadable
    }
}
