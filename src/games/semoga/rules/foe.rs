//! What monsters and bosses have in common: health, a pose, and a move under way.

use glam::Vec2;

use super::{Duel, Fate, LIVELY, World, boss, combat, monster, moves};
use crate::games::semoga::content::{Approach, BossKind, CONTENT, MonsterKind, Pose, Step};
use crate::gfx::Paint;
use crate::sim::platform::Side;
use crate::time::Ticks;

/// A foe's kind, with its id.
#[derive(Clone, Copy, Debug)]
pub enum Breed {
    Monster(&'static str, &'static MonsterKind),
    Boss(&'static str, &'static BossKind),
}

impl Breed {
    pub fn id(self) -> &'static str {
        match self {
            Self::Monster(id, _) | Self::Boss(id, _) => id,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Monster(_, kind) => &kind.name,
            Self::Boss(_, kind) => &kind.name,
        }
    }

    pub fn paint(self) -> Paint {
        match self {
            Self::Monster(_, kind) => kind.paint,
            Self::Boss(_, kind) => kind.paint,
        }
    }

    pub fn flies(self) -> bool {
        match self {
            Self::Monster(_, kind) => kind.approach != Approach::Walk,
            Self::Boss(_, kind) => kind.flies,
        }
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Boss(..))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Foe {
    pub breed: Breed,
    pub hp: u32,
    pub max_hp: u32,
    pub facing: Side,
    pub pose: Pose,
    /// What is left of the flash of a hit.
    pub flash: Ticks,
    /// What is left of its move; the first step is under way.
    pub steps: &'static [Step],
    /// How long that step has run.
    pub age: Ticks,
    /// Where that step is headed.
    pub target: Vec2,
    /// How far it has sunk into the floor or faded, from 0 to 1.
    pub hidden: f32,
    /// A boss in its second phase.
    pub enraged: bool,
    pub(super) damage: f32,
    pub(super) home: Vec2,
    pub(super) stagger: Ticks,
    pub(super) moves_made: usize,
    pub(super) dormant: bool,
    /// Whether its body hurts in this tick.
    pub(super) harmful: bool,
}

impl Foe {
    pub(super) fn new(breed: Breed, home: Vec2, tier: u32) -> Self {
        let (hp, damage) = match breed {
            Breed::Monster(_, kind) => (kind.hp, kind.damage),
            Breed::Boss(_, kind) => (kind.hp, kind.damage),
        };
        let tier = CONTENT.tuning.tier(tier);
        let hp = (hp as f32 * tier.toughness).round() as u32;
        Self {
            breed,
            hp,
            max_hp: hp,
            facing: Side::Left,
            pose: Pose::Idle,
            flash: Ticks::ZERO,
            steps: &[],
            age: Ticks::ZERO,
            target: home,
            hidden: 0.0,
            enraged: false,
            damage: damage as f32 * tier.menace,
            home,
            stagger: Ticks::ZERO,
            moves_made: 0,
            dormant: breed.is_boss(),
            harmful: false,
        }
    }

    /// Whether a blow can land on it.
    pub fn is_exposed(&self) -> bool {
        !self.dormant && self.hidden < 0.7
    }

    pub fn is_dazed(&self) -> bool {
        matches!(self.steps.first(), Some(Step::Dazed(_)))
    }

    pub(super) fn begin(&mut self, steps: &'static [Step]) {
        (self.steps, self.age) = (steps, Ticks::ZERO);
    }

    pub(super) fn interrupt(&mut self, stagger: Ticks) {
        self.begin(&[]);
        self.stagger = stagger;
    }
}

pub(super) fn step(world: &mut World) {
    let hero = world.hero().0.feet;
    let foes = match world.region.arena {
        Some(arena) if world.duel == Duel::Fighting || world.region.voyage.is_some() => {
            // What boards a ship must get there, and nothing outside meddles in a duel.
            let at_sea = world.duel != Duel::Fighting;
            world.select(|body| at_sea || arena.holds(body.feet))
        }
        _ => world.select(|body| (body.feet - hero).abs().cmple(LIVELY).all()),
    };
    world.update(foes, |world, entity, body, foe: &mut Foe| {
        foe.flash.count_down();
        foe.harmful = false;
        let drive = match foe.breed {
            _ if !foe.steps.is_empty() => moves::perform(world, entity, body, foe),
            Breed::Monster(_, kind) => monster::think(world, body, foe, kind),
            Breed::Boss(_, kind) => boss::think(world, foe, kind),
        };
        moves::drive(world, body, foe, drive);
        if foe.harmful && combat::touches_hero(world, &body.bounds()) {
            combat::hurt_hero(world, foe.damage, body.feet);
        }
        boss::jostle(world, body, foe);
        monster::drown(world, entity, body, foe);
        Fate::Stays
    });
}
