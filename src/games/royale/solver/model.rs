//! The model players: how each sees, aims and thinks, and the one idea that a lazy one has.

use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;
use strum::{Display, VariantArray};

use crate::data::LEVELS;
use crate::games::royale::bot::{Brain, Temperament};
use crate::games::royale::content::{Arena, CharacterKind, Proficiency, TUNING, Weapon};
use crate::games::royale::rules::{Command, Fighter, Snapshot};
use crate::games::royale::screens::MARKED_WITHIN;
use crate::sim::Id;
use crate::sim::platform::{Aabb, Motion, Side};
use crate::time::Ticks;

static HANDS: LazyLock<AllHands> = LazyLock::new(|| LEVELS.parse("royale/models.ron"));

/// What firing at a mark, and not at the fighter, adds to the aim's error.
const MARK_ERROR: f32 = 0.08;
/// The turtle raises its shield for a bullet this near, in tiles.
const NEAR_BULLET: f32 = 5.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct AllHands {
    newcomer: Hands,
    expert: Hands,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hands {
    skill: Proficiency,
    ways: CharacterKind,
    reads_marks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Model {
    /// Touches nothing.
    Idle,
    /// Takes a gun, runs to and fro, and never lets go of the trigger.
    Masher,
    /// Takes a gun and never moves again. It aims as the expert does.
    Camper,
    /// A camper with a shield, which it lowers only when no bullet is near. The storm moves it.
    Turtle,
    /// A newcomer who takes a gun, and then moves only for the storm.
    Drifter,
    /// Runs from everyone, and fires only when one other is left.
    Hider,
    Newcomer,
    Expert,
}

impl Model {
    pub fn is_lazy(self) -> bool {
        !matches!(self, Self::Newcomer | Self::Expert)
    }

    fn hands(self) -> &'static Hands {
        match self {
            Self::Camper | Self::Turtle | Self::Expert => &HANDS.expert,
            _ => &HANDS.newcomer,
        }
    }
}

pub struct ModelPlayer {
    model: Model,
    brain: Brain,
    target: Option<Id>,
    /// Whether it snaps its aim by the arrows, which reach no farther than bots do.
    pub uses_arrows: bool,
}

impl ModelPlayer {
    pub fn new(model: Model, seed: u64, uses_arrows: bool) -> Self {
        Self { model, brain: Brain::new(seed), target: None, uses_arrows }
    }

    pub fn target(&self) -> Option<Id> {
        self.target
    }

    /// What it wants to do, with `window` on the screen.
    pub fn wish(&mut self, me: &Fighter, now: &Snapshot, arena: &Arena, window: Aabb) -> Command {
        let Hands { skill, ways, reads_marks } = self.model.hands();
        let target = self.target.and_then(|id| now.alive(id));
        let is_unseen = target.is_some_and(|it| !window.contains_local_point(it.pos()));
        let blind = Proficiency { aim_error: skill.aim_error + MARK_ERROR, lead: 0.0, ..*skill };
        let sight = match reads_marks {
            true => Vec2::splat(MARKED_WITHIN),
            false => window.half_extents().min(Vec2::splat(MARKED_WITHIN)),
        };
        let coward;
        let character = if self.model == Model::Hider {
            coward = CharacterKind { skirmish: Ticks::ZERO, retreats_at: 1.1, ..ways.clone() };
            &coward
        } else {
            ways
        };
        let mind = Temperament {
            skill: if is_unseen { blind } else { *skill },
            character,
            sight,
            reach: if self.uses_arrows { TUNING.fair_reach } else { sight },
            is_kind: false,
            punishes: false,
        };
        let (command, target) = self.brain.think(me, now, arena, &mind);
        self.target = target;
        self.lazily(command, me, now)
    }

    fn lazily(&self, command: Command, me: &Fighter, now: &Snapshot) -> Command {
        let plain = Command { toggle_shield: false, heal: false, build: false, ..command };
        let still = Command { motion: Motion::default(), ..plain };
        let must_move = now.storm_phase().is_some_and(|it| !it.goal.contains(me.pos()));
        let drifting = if must_move || !me.body.on_ground { plain } else { still };
        match self.model {
            Model::Newcomer | Model::Expert => command,
            Model::Idle => Command::aiming(me.aim),
            Model::Hider => Command { fire: command.fire && now.fighters.len() <= 2, ..command },
            _ if me.weapon() == Weapon::Knife => plain,
            Model::Masher => {
                let run = Motion::run(Side::BOTH[now.time_left.frame(150) % 2]);
                let motion = if now.time_left.0.is_multiple_of(50) { run.jumping() } else { run };
                Command { motion, fire: true, ..plain }
            }
            Model::Camper => still,
            Model::Drifter => drifting,
            Model::Turtle => {
                let mut bullets = now.bullets.iter().filter(|bullet| bullet.owner != me.id);
                let is_near = bullets.any(|bullet| bullet.pos.distance(me.pos()) < NEAR_BULLET);
                Command { toggle_shield: is_near != me.shielding, ..drifting }
            }
        }
    }
}
