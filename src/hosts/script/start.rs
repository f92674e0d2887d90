//! From a script's header and the command line's choices to a running [`Session`].

use std::iter::Peekable;
use std::path::PathBuf;

use super::session::{Outlets, Session};
use crate::arcade::Cabinet;
use crate::data::{Date, Place, Problem};
use crate::games::{self, LaunchError};
use crate::script::{HeaderStep, LevelChoice, Start, Step, StepError, WhichDaily};
use crate::store::{Loaded, Store};

/// What is chosen from outside the script.
#[derive(Default)]
pub struct RunOptions {
    /// These win over its header.
    pub overrides: Vec<HeaderStep>,
    pub saves: SaveSource,
    pub outlets: Outlets,
}

#[derive(Clone, Debug, Default)]
pub enum SaveSource {
    #[default]
    Nothing,
    /// A folder that is read and never changed.
    CopyOf(PathBuf),
    /// A folder that the run saves to.
    DataDir(PathBuf),
}

#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    /// The game, level or options given from outside the script.
    #[error(transparent)]
    Launch(LaunchError),
    #[error(transparent)]
    Step(#[from] StepError),
}

impl From<Problem> for ScriptError {
    fn from(problem: Problem) -> Self {
        Self::Step(problem.into())
    }
}

/// Takes the header off `steps`, which come from `file`.
pub fn start(
    file: &str,
    steps: &mut Peekable<impl Iterator<Item = Result<(Place, Step), Problem>>>,
    RunOptions { overrides, saves, outlets }: RunOptions,
) -> Result<Session, ScriptError> {
    let mut header = Vec::new();
    while let Some(Ok((place, Step::Setup(setup)))) =
        steps.next_if(|step| matches!(step, Ok((_, Step::Setup(_)))))
    {
        header.push((place, setup));
    }
    if let Some(Err(problem)) = steps.peek() {
        return Err(problem.clone().into());
    }
    let setups = || header.iter().map(|(_, setup)| setup).chain(&overrides);
    // A recording brings its own saves, and must neither see nor touch the player's.
    let is_recording = setups().any(|setup| matches!(setup, HeaderStep::Recording));
    let (store, loaded) = match &saves {
        SaveSource::CopyOf(dir) if !is_recording => (None, Store::peek(dir, &games::formats())),
        SaveSource::DataDir(dir) if !is_recording => {
            let (store, loaded) = Store::open(dir, &games::formats());
            (Some(store), loaded)
        }
        _ => (None, Loaded::default()),
    };
    let mut start = Start { saves: loaded.saves, ..Start::scripted() }.with(setups().cloned());
    let is_dated = is_recording || setups().any(|setup| matches!(setup, HeaderStep::Today(_)));
    // Played on its own day, any daily would be ranked in someone's real saves.
    let needs_real_date = |daily| daily == WhichDaily::Todays || store.is_some();
    if !is_dated && start.daily.is_some_and(needs_real_date) {
        start.today.date = Date::now();
    }
    let cabinet = Cabinet::new(&start).map_err(|error| blame(file, &header, error))?;
    Ok(Session::new(&start, cabinet, store, loaded.notices, outlets)?)
}

/// Points at a line of the header, if the error names what that line says.
fn blame(file: &str, header: &[(Place, HeaderStep)], error: LaunchError) -> ScriptError {
    let LaunchError::Usage(message) = &error else { return ScriptError::Launch(error) };
    let culprit = header.iter().rfind(|(_, setup)| match setup {
        HeaderStep::Game(id) => message.contains(&format!("game `{id}`")),
        HeaderStep::Option { key, .. } => message.contains(&format!("option `{key}`")),
        HeaderStep::Level(LevelChoice::Number(n)) => message.contains(&format!("level {n};")),
        _ => false,
    });
    match culprit {
        Some(&(place, _)) => Problem::at(file, place, message).into(),
        None => ScriptError::Launch(error),
    }
}
