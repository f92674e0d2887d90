//! What a finished bomb adds to the player's totals and achievements.

use strum::IntoStaticStr;

use super::BombPurpose;
use crate::games::Context;
use crate::games::defuse::content::{BombTwist, BombTwists, Mission};
use crate::games::defuse::rules::Bomb;

/// The ids in `achievements.ron`, of totals and then of achievements.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
enum AchievementId {
    Defused,
    Guesses,
    Twists,
    Dailies,
    NoteTaker,
    ColdLogic,
    Seven,
    ToTheWire,
    BareHands,
    Polygraph,
    FullHouse,
    NoSafetyNet,
    CaseClosed,
}

const LATE_MISSION: u32 = 9;

/// Practice earns nothing, and the assist only counts towards totals.
pub fn award(mode: BombPurpose, bomb: &Bomb, ctx: &mut Context) {
    if matches!(mode, BombPurpose::Practice { .. }) {
        return;
    }
    ctx.tally(AchievementId::Guesses, bomb.total_guesses().into());
    if !bomb.is_defused() {
        return;
    }
    let (profile, mission) = (&bomb.profile, mode.mission().unwrap_or(0));
    let twists: usize = bomb.stages_begun().map(|stage| stage.profile.twists.len()).sum();
    ctx.tally(AchievementId::Defused, 1);
    ctx.tally(AchievementId::Twists, twists as u64);
    ctx.tally(AchievementId::Dailies, (mode == BombPurpose::Daily).into());
    let is_large = profile.digits >= 6 && profile.symbols == 10;
    let is_close =
        bomb.attempts_left() == 0 || bomb.clock().is_some_and(|clock| clock.shown() <= 10);
    let earned = [
        (
            AchievementId::NoteTaker,
            bomb.entry().has_pins() && bomb.has_notes() && bomb.has_ruled_out(),
        ),
        (AchievementId::ColdLogic, is_large && every_guess_could_have_won(bomb)),
        (AchievementId::Seven, is_large && profile.twists.is_empty() && bomb.attempts_used() <= 7),
        (AchievementId::ToTheWire, mission > 1 && is_close),
        (AchievementId::BareHands, mission >= LATE_MISSION && bomb.tool_in_hand().is_some()),
        (AchievementId::Polygraph, bomb.stages_begun().any(|stage| stage.has(BombTwist::Liar))),
        (AchievementId::FullHouse, profile.digits >= 4 && profile.twists.len() == BombTwists::MOST),
        (
            AchievementId::NoSafetyNet,
            mode == BombPurpose::Quick && profile.is_preset() && !profile.warnings,
        ),
        (AchievementId::CaseClosed, mission == Mission::story_length()),
    ];
    for (award, _) in earned.into_iter().filter(|&(_, is_earned)| is_earned && !bomb.assisted) {
        ctx.achieve(award);
    }
}

fn every_guess_could_have_won(bomb: &Bomb) -> bool {
    (0..bomb.attempts_used() as usize).all(|index| bomb.could_have_won(index))
}
