//! Collects what a check finds, each problem at the place of its value.

use std::fmt::Display;
use std::ops::RangeInclusive;

use glam::Vec2;

use super::{Problem, Severity, Source, is_plain, plain, plain_within};

/// A `path` is as for [`Source::problem`].
pub struct Findings<'a> {
    source: &'a Source,
    pub problems: Vec<Problem>,
}

impl<'a> Findings<'a> {
    /// Of each severity. Placing a problem reads the whole file, and nobody reads more than this.
    const MOST: usize = 20;

    pub fn new(source: &'a Source) -> Self {
        Self { source, problems: Vec::new() }
    }

    pub fn line_of(&self, path: &str) -> usize {
        self.source.problem(path, "").place.map_or(1, |place| place.line)
    }

    fn note(&mut self, severity: Severity, path: &str, message: impl Display) {
        if self.problems.iter().filter(|it| it.severity == severity).count() < Self::MOST {
            self.problems.push(Problem { severity, ..self.source.problem(path, message) });
        }
    }

    /// Adds a fault.
    pub fn add(&mut self, path: &str, message: impl Display) {
        self.note(Severity::Fault, path, message);
    }

    pub fn warn(&mut self, path: &str, message: impl Display) {
        self.note(Severity::Warning, path, message);
    }

    /// Adds a fault unless all `is_fine`.
    pub fn require(&mut self, is_fine: bool, path: &str, message: impl Display) {
        if !is_fine {
            self.add(path, message);
        }
    }

    pub fn warn_if(&mut self, is_odd: bool, path: &str, message: impl Display) {
        if is_odd {
            self.warn(path, message);
        }
    }

    pub fn count(&mut self, path: &str, what: &str, count: usize, limit: usize) {
        let advice = format_args!("{count} {what} are more than the limit of {limit}; remove some");
        self.require(count <= limit, path, advice);
    }

    /// Whether `value` is in `range`, which NaN never is.
    pub fn number(&mut self, path: &str, value: f32, range: RangeInclusive<f32>) -> bool {
        let (is_fine, (least, most)) = (range.contains(&value), range.into_inner());
        if !is_fine {
            let value = shown(value);
            self.add(
                path,
                format!("{value} is impossible here; use a number from {least} to {most}"),
            );
        }
        is_fine
    }

    pub fn point(&mut self, path: &str, point: Vec2, least: Vec2, most: Vec2) -> bool {
        self.number(&format!("{path}.0"), point.x, least.x..=most.x)
            && self.number(&format!("{path}.1"), point.y, least.y..=most.y)
    }

    /// A warning for a number outside `range`, with what it would do; a fault if it isn't finite.
    pub fn usual(&mut self, path: &str, value: f32, range: RangeInclusive<f32>, effect: &str) {
        if !value.is_finite() {
            self.number(path, value, range);
        } else if !range.contains(&value) {
            let (value, (least, most)) = (shown(value), range.into_inner());
            self.warn(path, format!("{value} {effect}; use a number from {least} to {most}"));
        }
    }

    /// Warns of a line of text that the game would not show as it is written.
    pub fn words(&mut self, path: &str, text: &str, columns: usize) {
        let kept = plain_within(text, columns);
        if kept != plain_within(text, usize::MAX) {
            self.warn(path, format!("only {columns} columns are shown, \"{kept}\"; shorten this"));
        } else if !text.chars().all(is_plain) {
            let advice = "is shown on one line, without its control characters; remove them";
            self.warn(path, format!("\"{}\" {advice}", plain(text)));
        }
    }

    /// As [`words`](Self::words), for text that would be missed.
    pub fn needed_words(&mut self, path: &str, text: &str, columns: usize) {
        self.warn_if(text.trim().is_empty(), path, "this is empty; write a few words");
        self.words(path, text, columns);
    }
}

/// Without forty digits.
fn shown(value: f32) -> String {
    if value.abs() < 1e9 { value.to_string() } else { format!("{value:e}") }
}
