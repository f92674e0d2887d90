//! What every level has, how it is checked, and how one is opened by number or from a file.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::rules::Par;
use crate::data::{Findings, LevelFile, Problem, Source, plain_within};
use crate::games::{BuiltInLevels, LaunchError};
use crate::script;
use crate::sim::siege::{Block, Kind, Material, Plan};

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

    /// What the game would ignore among those, in a level that has no faults.
    fn review(&self, findings: &mut Findings);

    /// Enemies that no shot can harm.
    fn out_of_reach(&self, source: &Source) -> Vec<Problem>;
}

impl<L: SlingLevel> LevelFile for L {
    fn faults(&self, source: &Source) -> Vec<Problem> {
        let plan = self.plan();
        let mut findings = plan.problems(source);
        if plan.has_sound_size() {
            self.check_fields(&mut findings);
        }
        findings.problems
    }

    fn tidied(mut self) -> Self {
        for (text, columns) in self.words().into_iter().zip(L::COLUMNS) {
            *text = plain_within(text, columns);
        }
        self
    }
}

/// A file's faults, or else all that would spoil its level. `stars` gives a level's pars, and a
/// score that no try can pass.
pub fn check<L: SlingLevel>(source: &Source, stars: fn(&L) -> (Par, u32)) -> Vec<Problem> {
    let mut level = match L::as_written(source) {
        Ok(level) => level,
        Err(faults) => return faults,
    };
    let mut findings = Findings::new(source);
    let [title, hint] = level.words();
    findings.needed_words("title", title, L::COLUMNS[0]);
    findings.words("hint", hint, L::COLUMNS[1]);
    let (par, ceiling) = stars(&level);
    if let Some(index) = par.0.iter().position(|&score| score > ceiling) {
        let advice = format!("no try can score more than {ceiling} here; lower this par");
        findings.warn(&format!("par.{index}"), advice);
    }
    let plan = level.plan();
    plan.review(&mut findings);
    level.review(&mut findings);
    [findings.problems, plan.collapses(source), level.out_of_reach(source)].concat()
}

/// How many of `blocks` can be broken: all, or those of one `material`.
pub fn breakable(blocks: &[Block], material: Option<Material>) -> usize {
    let is_counted = |of: Material| material.is_none_or(|it| it == of) && of != Material::Iron;
    blocks.iter().filter(|block| is_counted(block.of)).count()
}

/// A level to play. One from a player's file has no number, and earns no progress.
#[derive(Clone)]
pub struct ChosenLevel<L> {
    pub number: Option<u32>,
    pub level: Arc<L>,
}

impl<L: SlingLevel> ChosenLevel<L> {
    pub fn built_in(number: u32) -> Option<Self> {
        Some(Self { number: Some(number), level: L::built_in().level(number)?.clone() })
    }

    pub fn open(level: &script::LevelChoice) -> Result<Self, LaunchError> {
        match level {
            script::LevelChoice::Number(number) => Self::built_in(*number)
                .ok_or_else(|| LaunchError::Usage(format!("there is no level {number}"))),
            script::LevelChoice::File(source) => {
                Ok(Self { number: None, level: Arc::new(L::load(source)?) })
            }
        }
    }
}
