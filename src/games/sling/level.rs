//! What every level has, how it is checked, and how one is opened by number or from a file.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::data::{LevelFile, Problem, Source, plain_within};
use crate::games::{BuiltInLevels, LaunchError};
use crate::script;
use crate::sim::siege::{Findings, Kind, Plan};

pub trait SlingLevel: DeserializeOwned + 'static {
    /// What a body is to the game.
    type Piece: Kind;

    /// The columns that the title and the hint may take.
    const COLUMNS: [usize; 2];

    fn built_in() -> &'static BuiltInLevels<Self>;

    /// The title and the hint.
    fn words(&mut self) -> [&mut String; 2];

    fn plan(&self) -> Plan<'_, Self::Piece>;

    /// What is wrong with the fields that the plan leaves out.
    fn check_fields(&self, findings: &mut Findings);

    /// Enemies that no shot can harm.
    fn out_of_reach(&self, source: &Source) -> Vec<Problem>;
}

impl<L: SlingLevel> LevelFile for L {
    fn faults(&self, source: &Source) -> Vec<Problem> {
        let mut findings = self.plan().problems(source);
        self.check_fields(&mut findings);
        findings.problems
    }

    fn flaws(&self, source: &Source) -> Vec<Problem> {
        [self.plan().collapses(source), self.out_of_reach(source)].concat()
    }

    fn tidied(mut self) -> Self {
        for (text, columns) in self.words().into_iter().zip(L::COLUMNS) {
            *text = plain_within(text, columns);
        }
        self
    }
}

/// A level to play. One from a player's file has no number, and earns no progress.
#[derive(Clone)]
pub struct Entry<L> {
    pub number: Option<u32>,
    pub level: Arc<L>,
}

impl<L: SlingLevel> Entry<L> {
    pub fn built_in(number: u32) -> Option<Self> {
        Some(Self { number: Some(number), level: L::built_in().level(number)?.clone() })
    }

    pub fn open(level: &script::Level) -> Result<Self, LaunchError> {
        match level {
            script::Level::Number(number) => Self::built_in(*number)
                .ok_or_else(|| LaunchError::Usage(format!("there is no level {number}"))),
            script::Level::File(source) => {
                Ok(Self { number: None, level: Arc::new(L::load(source)?) })
            }
        }
    }
}
