//! The host with no terminal: it runs script steps as they come, and checks what they expect.

mod checks;
pub mod export;
mod lines;
mod session;

pub use checks::{Trail, check, screen_text};
pub use lines::Lines;
pub use session::{Observer, Session};

use std::io::Write;
use std::path::PathBuf;

use crate::data::{Place, Problem, plain};
use crate::games::{self, LaunchError};
use crate::script::{Event, Level, Setup, Start, Step};
use crate::store::{Loaded, Store};

/// The largest script that is read whole, as for a replay.
pub const MAX_SCRIPT_BYTES: u64 = 64 << 20;

/// Where a run's saves come from.
#[derive(Clone, Debug, Default)]
pub enum Keeping {
    #[default]
    Nothing,
    /// A folder that is read and never changed.
    CopyOf(PathBuf),
    /// A folder that the run saves to.
    DataDir(PathBuf),
}

/// Where a run goes, beside what it prints.
#[derive(Default)]
pub struct Outlets {
    pub recording: Option<PathBuf>,
    pub observers: Vec<Box<dyn Observer>>,
}

#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    /// The game, level or options given from outside the script.
    #[error(transparent)]
    Launch(LaunchError),
    /// A step that can't be read or done, with the screen if that helps to see why.
    #[error("{problem}{}", screen.as_ref().map(|screen| format!("\n{screen}")).unwrap_or_default())]
    Step { problem: Problem, screen: Option<String> },
}

impl From<Problem> for ScriptError {
    fn from(problem: Problem) -> Self {
        Self::Step { problem, screen: None }
    }
}

/// Gathers the header, then starts a [`Session`] at the first other step.
pub struct Runner {
    keeping: Keeping,
    header: Vec<(Problem, Setup)>,
    /// Choices from outside the script, which win over its header.
    overrides: Vec<Setup>,
    outlets: Outlets,
    session: Option<Session>,
}

impl Runner {
    pub fn new(overrides: Vec<Setup>, keeping: Keeping, outlets: Outlets) -> Self {
        Self { keeping, header: Vec::new(), overrides, outlets, session: None }
    }

    /// Runs steps until they end or the player quits. What they print goes to `out`.
    pub fn run(
        &mut self,
        file: &str,
        steps: impl IntoIterator<Item = Result<(Place, Step), Problem>>,
        out: &mut dyn Write,
    ) -> Result<(), ScriptError> {
        for step in steps {
            match step? {
                (place, Step::Setup(setup)) if self.session.is_none() => {
                    self.header.push((Problem::at(file, place, ""), setup));
                }
                (place, step) => {
                    let session = self.session()?;
                    session.step(file, place, &step, out)?;
                    if session.cabinet().has_quit() {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// Ends the header, if it hasn't ended.
    fn session(&mut self) -> Result<&mut Session, ScriptError> {
        let session = match self.session.take() {
            Some(session) => session,
            None => self.start()?,
        };
        Ok(self.session.insert(session))
    }

    pub fn into_session(mut self) -> Result<Session, ScriptError> {
        self.session.take().map_or_else(|| self.start(), Ok)
    }

    fn start(&mut self) -> Result<Session, ScriptError> {
        let setups = || self.header.iter().map(|(_, setup)| setup).chain(&self.overrides);
        // A recording brings its own saves, and must neither see nor touch the player's.
        let is_recording = setups().any(|setup| matches!(setup, Setup::Recording));
        let (store, loaded) = match &self.keeping {
            Keeping::CopyOf(dir) if !is_recording => (None, Store::peek(dir, &games::formats())),
            Keeping::DataDir(dir) if !is_recording => {
                let (store, loaded) = Store::open(dir, &games::formats());
                (Some(store), loaded)
            }
            _ => (None, Loaded::default()),
        };
        let start = Start { saves: loaded.saves, ..Start::scripted() }.with(setups().cloned());
        let mut session =
            Session::new(&start, store, std::mem::take(&mut self.outlets)).map_err(|error| {
                match error {
                    ScriptError::Launch(error) => self.blame(error),
                    other => other,
                }
            })?;
        session.send(loaded.notices.into_iter().map(Event::Notice));
        Ok(session)
    }

    /// Points at a line of the header, if the error names what that line says.
    fn blame(&self, error: LaunchError) -> ScriptError {
        let culprit = self.header.iter().rfind(|(_, setup)| match (setup, &error) {
            (_, LaunchError::File(_)) => false,
            (Setup::Game(id), LaunchError::Usage(message)) => {
                message.contains(&format!("game `{id}`"))
            }
            (Setup::Option { key, .. }, LaunchError::Usage(message)) => {
                message.contains(&format!("option `{key}`"))
            }
            (Setup::Level(Level::Number(n)), LaunchError::Usage(message)) => {
                message.contains(&format!("level {n};"))
            }
            _ => false,
        });
        match culprit {
            Some((at, _)) => Problem { message: plain(&error.to_string()), ..at.clone() }.into(),
            None => ScriptError::Launch(error),
        }
    }
}
