//! What happened in a step, for the view to show and the screens to act on.

use glam::Vec2;

use super::progress::{FortuneChange, Refusal};
use crate::games::semoga::content::{
    AttackId, BossId, Maneuver, MonsterId, PersonId, SceneId, ShopId,
};
use crate::sim::platform::{Side, Walker};

#[derive(Clone, Debug)]
pub enum Event {
    Jumped,
    Landed,
    Bounced,
    Began(Maneuver),
    Pounded,
    /// A dodge passed through something that would have hurt.
    Evaded,
    /// One dodge too many in a row, which hardly covers him.
    Winded,
    /// A charm kept him from dying.
    Outlasted,
    Sipped,
    /// A blow came before he had finished, and the potion is still in the bag.
    DrinkStopped,
    /// So many potions are back in the bag.
    Refunded(usize),
    /// The name of a technique.
    Performed(&'static str),
    /// The hero fell in, and is back on firm ground.
    Rescued,
    Swapped,
    SkillUsed,
    SkillReady,
    Healed(u32),
    DidNotDrink(Refusal),
    Hurt(u32),
    Died,
    /// An attack's warning is over.
    Unleashed(AttackId),
    /// A shot met the ground or a wall.
    Spent(AttackId, Vec2),
    Hit {
        at: Vec2,
        damage: u32,
        towards: Side,
        impact: BlowStrength,
        on_boss: bool,
    },
    Slain {
        at: Vec2,
        monster: MonsterId,
        xp: u32,
    },
    /// By a shield.
    Blocked(Vec2),
    /// A shot was sent back.
    Returned(Vec2),
    Parried(Vec2),
    KnockedDown(Vec2),
    Mended(Vec2, u32),
    /// A foe starts to wind up.
    Warned,
    /// Something heavy met a wall or the floor.
    Thud(Vec2),
    Broke(Vec2),
    /// A lever, with what it says.
    Pulled(String),
    Shifted(Vec2),
    /// A lever has sprung back.
    RanOut,
    /// An ambush or a surge begins, with what it says.
    Beset(String),
    /// A monster of an ambush.
    Appeared(Vec2),
    /// An ambush is won, or a surge outrun.
    Prevailed(&'static str),
    BossWoke,
    BossEnraged(BossId),
    BossCountered(BossId),
    BossFell(BossId, Walker, Side),
    MaterialWon,
    CoinTaken(Vec2),
    ChestOpened(Vec2),
    CheckpointLit(Vec2),
    Noticed(FortuneChange),
    CrewCalled(String),
    /// A choice could not be carried out.
    Refused(Refusal),
    /// The region is new, or begun again.
    Entered,
    Travelled,
    TalkBegan(PersonId),
    /// A sign, or what is said of a locked door.
    Read {
        title: String,
        text: String,
    },
    CrystalTouched,
    ShopOpened(ShopId),
    SceneBegan(SceneId),
    Cured,
    ChallengeEnded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlowStrength {
    /// Off a foe that was braced.
    Glancing,
    Plain,
    /// With the weapon that it is weak to.
    Telling,
    /// On one that was dazed.
    Critical,
}
