//! The matches that are set in advance: the circuit's, in `circuit.ron`, and the dailies'.

use std::sync::LazyLock;

use serde::Deserialize;

use super::kinds::{Class, Difficulty};
use super::perk::Perks;
use super::persona::Persona;
use super::twist::{Twist, Twists};
use crate::data::LEVELS;

pub static CIRCUIT: LazyLock<Circuit> = LazyLock::new(|| LEVELS.parse("royale/circuit.ron"));
pub static DAILIES: LazyLock<Dailies> = LazyLock::new(|| LEVELS.parse("royale/daily.ron"));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Circuit {
    pub lives: u32,
    pub round_bonus: u32,
    pub life_bonus: u32,
    pub rounds: Vec<CircuitRound>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CircuitRound {
    pub rival: Persona,
    /// These two are the rival's.
    pub class: Class,
    #[serde(default)]
    pub perks: Perks,
    pub map: u32,
    pub twist: Twist,
    /// The rival included.
    pub bots: u8,
    pub taunt: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dailies {
    pub week: Vec<(Difficulty, u8)>,
    pub cards: Vec<(String, Twists)>,
}
