//! Why a step failed.

use std::io;

pub struct Failure {
    pub message: String,
    pub shows_screen: bool,
    pub cause: FailureCause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureCause {
    Step,
    /// The run has parted from its recording.
    Divergence,
    /// Nobody reads what is printed any more.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), shows_screen: false, cause: FailureCause::Step }
    }

    /// One that the screen helps to explain.
    pub fn seen(message: String) -> Self {
        Self { shows_screen: true, ..Self::new(message) }
    }

    pub fn divergence(message: String) -> Self {
        Self { cause: FailureCause::Divergence, ..Self::seen(message) }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let cause = if error.kind() == io::ErrorKind::BrokenPipe {
            FailureCause::ClosedPipe
        } else {
            FailureCause::Step
        };
        Self { cause, ..Self::new(format!("can't write: {error}")) }
    }
}
