//! What the host's check and solver have said of the level.

use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::toolset::Toolset;
use crate::data::{Place, Problem, Severity, plain};
use crate::games::Context;
use crate::gfx::Paint;
use crate::script::{ReportedFault, WorkshopJob};
use crate::sim::platform::Aabb;

/// A report may come from a script, so its length is not to be trusted.
const MOST_FAULTS: usize = 100;

#[derive(Default)]
pub struct Review {
    /// Of the last text that was checked. They stay until the next is, so nothing flickers.
    pub faults: Vec<PlacedFault>,
    /// Counts the level's edits; a job has the number of the text that it is about.
    edits: u32,
    asked: Option<u32>,
    checked: Option<u32>,
    pub is_solving: bool,
}

pub struct PlacedFault {
    pub words: String,
    pub bounds: Option<Aabb>,
    pub reported: ReportedFault,
}

impl Review {
    pub fn note_edit(&mut self) {
        self.edits = self.edits.wrapping_add(1);
    }

    pub fn is_current(&self) -> bool {
        self.checked == Some(self.edits)
    }

    pub fn has_checked(&self) -> bool {
        self.checked.is_some()
    }

    pub fn is_busy(&self) -> bool {
        !self.is_current() || self.is_solving
    }

    pub fn tick(&mut self, text: &str, ctx: &mut Context) {
        if self.asked.replace(self.edits) != Some(self.edits) {
            ctx.ask_host(WorkshopJob::Check { id: self.edits, text: text.to_owned() });
        }
    }

    pub fn solve(&mut self, text: &str, ctx: &mut Context) {
        self.is_solving = true;
        ctx.ask_host(WorkshopJob::Solve { id: self.edits, text: text.to_owned() });
    }

    pub fn stop_solving(&mut self, ctx: &mut Context) {
        if std::mem::take(&mut self.is_solving) {
            ctx.ask_host(WorkshopJob::CancelSolving);
        }
    }

    pub fn awaits_solver(&self, id: u32) -> bool {
        self.is_solving && id == self.edits
    }

    pub fn take_faults(
        &mut self,
        id: u32,
        faults: Vec<ReportedFault>,
        level: &Revision,
        tools: &dyn Toolset,
    ) {
        let place = |reported: ReportedFault| {
            let offset = reported.place.and_then(|place| offset_of(level.text.as_str(), place));
            let (bounds, words) =
                tools.locate(level, offset.unwrap_or(usize::MAX), &reported.message);
            PlacedFault { words: sentence(&plain(&words)), bounds, reported }
        };
        if id == self.edits {
            self.faults = faults.into_iter().take(MOST_FAULTS).map(place).collect();
            self.checked = Some(id);
        }
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.faults.iter().filter(|fault| fault.reported.severity == severity).count()
    }

    /// As `check` has them for a file of this name, if they are of the level as it is now.
    pub fn problems(&self, file: &str) -> Option<Vec<Problem>> {
        let problem = |PlacedFault { reported, .. }: &PlacedFault| {
            let place = reported.place.map(|(line, column)| Place { line, column });
            Problem {
                place,
                severity: reported.severity,
                ..Problem::in_file(file, &reported.message)
            }
        };
        self.is_current().then(|| self.faults.iter().map(problem).collect())
    }
}

impl PlacedFault {
    /// Its sign, and its colour.
    pub fn mark(&self) -> (&'static str, Paint) {
        match self.reported.severity {
            Severity::Fault => ("✗", Paint::Red),
            Severity::Warning => ("!", Paint::Orange),
        }
    }
}

fn offset_of(text: &str, (line, column): (usize, usize)) -> Option<usize> {
    let start: usize = text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
    Some(start + text[start..].char_indices().nth(column.checked_sub(1)?)?.0)
}

/// With a capital.
pub fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
