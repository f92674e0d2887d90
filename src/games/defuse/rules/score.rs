//! What a defused bomb is worth.

use super::Bomb;
use crate::games::defuse::content::Profile;

/// Allowances beyond these earn less, not more, so that a generous profile is no way up the wall.
const USUAL_ATTEMPTS: f32 = 20.0;
const USUAL_SECONDS: f32 = 300.0;
/// The share of the code's worth that is earned by bringing the tool back.
const UNUSED_TOOL: f32 = 0.15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// For the number of possible codes, and the twists.
    pub code: u32,
    /// For attempts left: up to half as much again.
    pub attempts: u32,
    /// For time left: likewise.
    pub time: u32,
    /// For leaving the tool unused.
    pub tool: u32,
    /// Taken off for the assist: half of the rest.
    pub assist: u32,
}

impl Score {
    /// Nothing, unless the bomb is defused.
    pub fn of(bomb: &Bomb) -> Self {
        if !bomb.is_defused() {
            return Self::default();
        }
        let time_share = bomb.clock().map_or(0.0, |clock| clock.share_left());
        let seconds_a_stage = bomb.profile.seconds as f32 / bomb.stage_count() as f32;
        let mut earned = Self::default();
        for stage in bomb.stages_begun() {
            let (worth, attempts) = (worth(&stage.profile), stage.profile.attempts as f32);
            let bonus = |share_left: f32, allowed: f32, usual: f32| {
                let tightness = (usual / allowed).min(1.0);
                (worth / 2.0 * share_left * tightness * tightness).round() as u32
            };
            // Attempts that a tool added earn nothing.
            let attempts_share = (1.0 - stage.attempts_used() as f32 / attempts).max(0.0);
            earned.code += worth.round() as u32;
            earned.attempts += bonus(attempts_share, attempts, USUAL_ATTEMPTS);
            earned.time += bonus(time_share, seconds_a_stage, USUAL_SECONDS);
        }
        if bomb.tool_in_hand().is_some() {
            earned.tool = (earned.code as f32 * UNUSED_TOOL).round() as u32;
        }
        Self { assist: if bomb.assisted { earned.total() / 2 } else { 0 }, ..earned }
    }

    pub fn total(self) -> u32 {
        self.code + self.attempts + self.time + self.tool - self.assist
    }
}

fn worth(profile: &Profile) -> f32 {
    // Cubed, so that one hard code outweighs dozens of trivial ones.
    let plain = profile.bits() * profile.bits() * profile.bits() / 4.0;
    profile.twists.iter().fold(plain, |worth, twist| worth * twist.info().worth as f32 / 100.0)
}
