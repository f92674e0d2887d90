//! How good a fighter is, and how he gets better.

use std::collections::BTreeMap;

use glam::FloatExt;

use crate::games::semoga::rules::World;
use crate::sim::{Random, Stream};
use crate::time::Ticks;

/// What is still strange of a move after each sight of it, and of a boss after each try.
const STRANGE_AFTER_A_SIGHT: f32 = 0.85;
const STRANGE_AFTER_A_TRY: f32 = 0.5;
/// One lapse lasts for a boss's move, and no longer than this.
const LAPSE_TICKS: u32 = 150;

/// Each pair is for what he has never met, and for what he knows by heart.
#[derive(Clone, Copy)]
pub struct Aptitude {
    pub reaction: Ticks,
    /// How many ticks early or late he may be.
    timing: (f32, f32),
    /// The chance that he doesn't see a move coming at all.
    misreads: (f32, f32),
    /// The chance that he just swings, whatever the boss is asking of him.
    rashness: (f32, f32),
    /// A share of his HP.
    pub drinks_below: f32,
}

impl Aptitude {
    pub const NEWCOMER: Self = Self {
        reaction: Ticks::seconds(0.4),
        timing: (16.0, 7.0),
        misreads: (0.55, 0.1),
        rashness: (0.6, 0.12),
        drinks_below: 0.4,
    };
    pub const EXPERT: Self = Self {
        reaction: Ticks::seconds(0.2),
        timing: (3.0, 3.0),
        drinks_below: 0.0,
        ..Self::TEST_PLAYER
    };
    /// For a challenge, which has a clock. With no slips at all he can settle into a slow round of
    /// the same moves, and keep to it.
    pub const CHALLENGER: Self =
        Self { drinks_below: Self::TEST_PLAYER.drinks_below, ..Self::EXPERT };
    pub const TEST_PLAYER: Self = Self {
        reaction: Ticks::ZERO,
        timing: (0.0, 0.0),
        misreads: (0.0, 0.0),
        rashness: (0.0, 0.0),
        drinks_below: 0.45,
    };
}

/// What he gets wrong about one move.
#[derive(Clone, Copy, Default)]
pub struct Lapse {
    /// In ticks; negative is late.
    pub early: i32,
    pub is_blind: bool,
    pub is_rash: bool,
}

pub struct Learner {
    pub aptitude: Aptitude,
    pub tries: u32,
    /// By a move's phase, and its place there.
    strangeness: BTreeMap<(bool, usize), f32>,
    /// With the number of the boss's move, and when it began.
    lapse: Option<(Lapse, usize, Ticks)>,
    random: Random,
}

impl Learner {
    pub fn new(aptitude: Aptitude, seed: u64) -> Self {
        let random = Random::new(seed, Stream::Rules);
        Self { aptitude, tries: 0, strangeness: BTreeMap::new(), lapse: None, random }
    }

    pub fn lapse(&mut self, world: &World) -> Lapse {
        let boss = world.boss().map(|(boss, _)| boss);
        let made = boss.map_or(0, |boss| boss.moves_made);
        let same_move = self.lapse.filter(|it| it.1 == made && it.2 <= world.clock);
        if let Some((lapse, ..)) = same_move.filter(|it| (world.clock - it.2).0 < LAPSE_TICKS) {
            return lapse;
        }
        let which = boss.map_or((false, 0), |boss| {
            (boss.is_enraged, made % boss.id.phases[usize::from(boss.is_enraged)].len().max(1))
        });
        let strange = self.strangeness.entry(which).or_insert(1.0);
        let Aptitude { timing, misreads, rashness, .. } = self.aptitude;
        let between = |(fresh, known): (f32, f32), strange: f32| known.lerp(fresh, strange);
        let untried = (0..self.tries).map(|_| STRANGE_AFTER_A_TRY).product();
        let lapse = Lapse {
            early: (self.random.spread(1.0) * between(timing, *strange)).round() as i32,
            is_blind: self.random.chance(between(misreads, *strange)),
            is_rash: self.random.chance(between(rashness, untried)),
        };
        *strange *= if same_move.is_none() { STRANGE_AFTER_A_SIGHT } else { 1.0 };
        self.lapse.insert((lapse, made, world.clock)).0
    }
}
