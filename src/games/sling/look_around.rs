//! Looking across a level that is wider than the window.

use glam::IVec2;

use super::keys::KeyOutcome;
use crate::games::Context;
use crate::gfx::Camera;
use crate::input::{Control, InputEvent, MouseAction, MouseEvent};
use crate::ui::Nav;

/// How far one key or one notch of the wheel looks, in world units.
const STEP: f32 = 12.0;
/// The share of the way that the view glides in a tick, and the least distance.
const GLIDE: f32 = 0.12;
const CREEP: f32 = 0.3;

/// How far to the right of the game's own view the player is looking, and wants to.
#[derive(Default)]
pub struct LookAround {
    offset: f32,
    goal: f32,
}

impl LookAround {
    pub fn is_on(&self) -> bool {
        self.goal > 0.0
    }

    pub fn tick(&mut self) {
        let gap = self.goal - self.offset;
        self.offset += (gap.abs() * GLIDE + CREEP).min(gap.abs()).copysign(gap);
    }

    pub fn pan(&self, camera: Camera) -> Camera {
        camera.shifted(IVec2::NEG_X * (self.offset * camera.scale()).round() as i32)
    }

    /// `beyond` is how much of the level the game's own view leaves out. While the sling is out
    /// of sight nothing is shot: any other key or click only brings it back.
    pub fn input(
        &mut self,
        event: &InputEvent,
        key: Control,
        beyond: f32,
        ctx: &mut Context,
    ) -> KeyOutcome {
        let is_wheel =
            matches!(event, InputEvent::Mouse(MouseEvent { action: MouseAction::Wheel(_), .. }));
        let is_press = event.pressed_key().is_some() || event.click().is_some();
        let goal = match Nav::of(event) {
            _ if ctx.input.presses(event, key) && !self.is_on() => beyond,
            Some(Nav::Down) if is_wheel => self.goal + STEP,
            Some(Nav::Up) if is_wheel => self.goal - STEP,
            _ if !self.is_on() => return KeyOutcome::Ignored,
            Some(Nav::Right) => self.goal + STEP,
            Some(Nav::Left) => self.goal - STEP,
            _ if is_press => 0.0,
            _ => return KeyOutcome::Ignored,
        };
        let goal = goal.min(beyond).max(0.0);
        if std::mem::replace(&mut self.goal, goal) != goal {
            ctx.sounds.play("move");
        }
        KeyOutcome::Taken
    }
}
