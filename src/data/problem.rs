//! What is wrong with a file, and where.

use std::fmt;

use serde::{Deserialize, Serialize};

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Severity {
    /// The file fails its check.
    #[default]
    Fault,
    /// It is merely unusual: it passes, and plays.
    Warning,
}

/// Prints as `FILE:LINE:COLUMN: message`, free of control codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub file: String,
    pub place: Option<Place>,
    pub severity: Severity,
    pub message: String,
}

impl Problem {
    pub fn at(file: &str, place: Place, message: impl fmt::Display) -> Self {
        Self { place: Some(place), ..Self::in_file(file, message) }
    }

    /// A fault of the file as a whole.
    pub fn in_file(file: &str, message: impl fmt::Display) -> Self {
        let message = plain(&message.to_string());
        Self { file: plain(file), place: None, severity: Severity::Fault, message }
    }

    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub fn is_fault(&self) -> bool {
        self.severity == Severity::Fault
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        if let Some(Place { line, column }) = self.place {
            write!(f, ":{line}:{column}")?;
        }
        let label = if self.is_fault() { "" } else { "warning: " };
        write!(f, ": {label}{}", self.message)
    }
}

impl std::error::Error for Problem {}
