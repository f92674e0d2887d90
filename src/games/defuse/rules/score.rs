//! What a defused bomb is worth.

use super::Bomb;

/// Allowances beyond these earn less, not more, so that a generous profile is no way up the wall.
const USUAL_ATTEMPTS: f32 = 20.0;
const USUAL_SECONDS: f32 = 300.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// For the number of possible codes.
    pub code: u32,
    /// For attempts left: up to half as much again.
    pub attempts: u32,
    /// For time left: likewise.
    pub time: u32,
    /// Taken off for the assist: half of the rest.
    pub assist: u32,
}

impl Score {
    /// Nothing, unless the bomb is defused.
    pub fn of(bomb: &Bomb) -> Self {
        if !bomb.is_defused() {
            return Self::default();
        }
        let profile = &bomb.profile;
        // Cubed, so that one hard code outweighs dozens of trivial ones.
        let worth = profile.bits() * profile.bits() * profile.bits() / 4.0;
        let bonus = |share_left: f32, allowed: u32, usual: f32| {
            let tightness = (usual / allowed as f32).min(1.0);
            (worth / 2.0 * share_left * tightness * tightness).round() as u32
        };
        let attempts_share = bomb.attempts_left() as f32 / profile.attempts as f32;
        let time_share = bomb.clock().map_or(0.0, |clock| clock.share_left());
        let earned = Self {
            code: worth.round() as u32,
            attempts: bonus(attempts_share, profile.attempts, USUAL_ATTEMPTS),
            time: bonus(time_share, profile.seconds, USUAL_SECONDS),
            assist: 0,
        };
        Self { assist: if bomb.assisted { earned.total() / 2 } else { 0 }, ..earned }
    }

    pub fn total(self) -> u32 {
        self.code + self.attempts + self.time - self.assist
    }
}
