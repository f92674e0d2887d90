//! The run that a challenge is raced against.

use super::Painter;
use crate::games::semoga::content::{Maneuver, Mover};
use crate::games::semoga::rules::{Outcome, World};
use crate::gfx::{Layer, Paint, Stamp};
use crate::sim::platform::Side;

#[derive(Clone, Copy)]
pub struct Ghost {
    pub mover: Mover,
    pub stage: u32,
    pub outcome: Outcome,
    /// The share of its own boss's health.
    pub boss_left: Option<f32>,
}

impl Ghost {
    /// How it is doing, in a few words.
    pub fn standing(self, world: &World) -> String {
        let stage = world.attempt.map_or(0, |it| it.stage);
        match (self.outcome, self.boss_left) {
            (Outcome::Won, _) => "Ghost has won".to_owned(),
            (Outcome::Fell | Outcome::OutOfTime, _) => "Ghost has fallen".to_owned(),
            _ if self.stage > stage => "Ghost is ahead".to_owned(),
            _ if self.stage < stage => "Ghost is behind".to_owned(),
            (_, Some(left)) => format!("Ghost's foe: {:.0}%", left * 100.0),
            (_, None) => "Racing a ghost".to_owned(),
        }
    }

    pub(super) fn draw(self, painter: &mut Painter, world: &World) {
        let Mover { body, facing, agility } = self.mover;
        if world.attempt.is_none_or(|it| it.stage != self.stage) || self.outcome != Outcome::Open {
            return;
        }
        let name = match agility.maneuver {
            Maneuver::Roll(_) | Maneuver::Dash(_) => "hero.dash",
            _ if !body.on_ground => "hero.jump",
            _ if body.velocity.x.abs() > 0.5 => "hero.run",
            _ => "hero.idle",
        };
        painter.canvas.set_layer(Layer::Terrain);
        painter.play(
            name,
            6,
            body.feet,
            Stamp::FEET.flipped(facing == Side::Left).solid(Paint::Violet),
        );
    }
}
