//! Carries out the workshop's jobs: at once for a script, and on threads for a live player.

mod background;
mod level_writer;

pub use background::BackgroundJobs;

use std::path::Path;

use crate::arcade::workshop::{check_level, solve_level};
use crate::script::{JobReport, WorkshopJob};

/// `file` is the only one that a job can write. With none, a level is said to be written, and isn't.
pub fn carry_out(job: WorkshopJob, file: Option<&Path>) -> Option<JobReport> {
    Some(match (job, file) {
        (WorkshopJob::Check { id, text }, _) => {
            JobReport::Checked { id, faults: check_level(&text) }
        }
        (WorkshopJob::Solve { id, text }, _) => {
            JobReport::Solved { id, outcome: solve_level(&text) }
        }
        (WorkshopJob::CancelSolving, _) => return None,
        (WorkshopJob::Write { text, .. }, None) => JobReport::Written(text),
        (WorkshopJob::Write { text, expected }, Some(path)) => {
            level_writer::write(path, text, expected.as_deref())
                .unwrap_or_else(|error| JobReport::WriteFailed(error.to_string()))
        }
    })
}
