//! What is wrong with a file, and where.

use std::fmt;

use super::plain;

/// A line and column, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// The place just after `text`.
    pub fn after(text: &str) -> Self {
        let last_line = text.rsplit('\n').next().unwrap_or_default();
        Self { line: text.matches('\n').count() + 1, column: last_line.chars().count() + 1 }
    }
}

/// Prints as `FILE:LINE:COLUMN: message`, free of control codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    pub place: Option<Place>,
    pub message: String,
}

impl Problem {
    pub fn at(file: &str, place: Place, message: impl fmt::Display) -> Self {
        Self { place: Some(place), ..Self::in_file(file, message) }
    }

    /// A fault of the file as a whole.
    pub fn in_file(file: &str, message: impl fmt::Display) -> Self {
        Self { file: plain(file), place: None, message: plain(&message.to_string()) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(Place { line, column }) => {
                write!(f, "{}:{line}:{column}: {}", self.file, self.message)
            }
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}

impl std::error::Error for Problem {}
