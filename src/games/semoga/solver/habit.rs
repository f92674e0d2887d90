//! What the player does when nothing threatens: follow the way, and hit what is in it.

use glam::{IVec2, Vec2};

use super::way::Way;
use crate::games::semoga::content::TileKind;
use crate::games::semoga::rules::components::{Cooldown, Cover, Swing, WeaponAction};
use crate::games::semoga::rules::{Command, World};
use crate::sim::platform::{Motion, Side, Terrain, Walker};
use crate::time::Ticks;

/// From the hero's middle to the edge of what a sword can hit.
const REACH: f32 = 2.4;
/// A monster is fought, rather than passed, if it is this near.
const QUARREL: Vec2 = Vec2::new(5.0, 1.5);

const SIGHT: Vec2 = Vec2::new(26.0, 12.0);

#[derive(Clone, Copy)]
pub enum Objective {
    Reach(IVec2),
    /// Go to an arena or stay on a deck, and fight all that is there.
    Clear(IVec2),
}

impl Objective {
    pub fn tile(self) -> IVec2 {
        match self {
            Self::Reach(tile) | Self::Clear(tile) => tile,
        }
    }
}

#[derive(Clone)]
pub struct Habit {
    pub way: Way,
    /// It has been held up, and passes by whatever it need not fight.
    pub hurries: bool,
    /// The world's clock stands still during a hit-stop, and one press is enough for that.
    last_tapped: Option<Ticks>,
}

impl Habit {
    pub fn new(aim: Objective, world: &World) -> Self {
        Self { way: Way::to(world, aim.tile()), hurries: false, last_tapped: None }
    }

    /// With `dodge`, that motion takes the place of its own.
    pub fn command(&mut self, world: &World, dodge: Option<Motion>) -> Command {
        let (body, facing, hero) = (world.hero_body(), world.hero::<Side>(), &world.progress.hero);
        let mut foes = Vec::new();
        world.each::<(&Walker, &Cover)>(|(foe, cover)| {
            let is_seen = (foe.feet - body.feet).abs().cmple(SIGHT).all();
            foes.extend((is_seen && cover.is_exposed()).then_some(*foe));
        });
        let is_leaping = self.way.is_leaping();
        let quarry = quarry(world, &body, &foes)
            .filter(|_| !is_leaping && (!self.hurries || world.is_cornered()));
        let intent = match dodge.or_else(|| Some(close_in(&body, facing, quarry?))) {
            Some(motion) => {
                self.way.forget();
                motion.into()
            }
            None => self.way.intent(world),
        };
        let motion = intent.motion;
        let facing = motion.heading.unwrap_or(facing);
        let has_target = foes.iter().any(|at| is_in_reach(&body, facing, at));
        let ahead = body.tile() + IVec2::X * facing.sign() as i32;
        let is_cracked = |up| world.land.kind(ahead + IVec2::Y * up) == TileKind::Cracked;
        let is_free = self.last_tapped != Some(world.clock)
            && world.hero::<Swing>().action == WeaponAction::Ready;
        let command = Command {
            motion,
            attack: is_free && (has_target || (-1..=2).any(is_cracked)),
            skill: is_free && has_target && world.hero::<Cooldown>().left.is_zero(),
            drink: is_free && hero.hp * 3 < hero.max_hp() && hero.potions() > 0,
            ..Command::from(intent)
        };
        if command.attack || command.skill || command.drink {
            self.last_tapped = Some(world.clock);
        }
        command
    }
}

fn quarry<'a>(world: &World, body: &Walker, foes: &'a [Walker]) -> Option<&'a Walker> {
    let terrain = Terrain::of(world.land.map());
    let is_worth_it = |at: &Walker| match world.fighting_ground() {
        Some(ground) => ground.holds(at.feet),
        None => {
            let is_bridged = |part: u8| {
                terrain.bears(body.feet.with_x(body.feet.lerp(at.feet, f32::from(part) / 6.0).x))
            };
            (at.feet - body.feet).abs().cmplt(QUARREL).all()
                && terrain.is_in_sight(body.centre(), at.centre())
                && (1..5).all(is_bridged)
        }
    };
    let targets = foes.iter().filter(|at| is_worth_it(at));
    let distance = |at: &Walker| at.feet.distance(body.feet);
    targets.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn is_in_reach(body: &Walker, facing: Side, target: &Walker) -> bool {
    let line = target.centre() - body.centre();
    let gap = line.abs() - target.size / 2.0;
    gap.x < REACH && gap.y < 1.6 && (Side::of(line.x) == facing || gap.x < 0.0)
}

fn close_in(body: &Walker, facing: Side, target: &Walker) -> Motion {
    let line = target.feet - body.feet;
    let (side, gap) = (Side::of(line.x), line.x.abs() - target.size.x / 2.0);
    let must_move = gap > REACH - 0.5 || (side != facing && gap > 0.0);
    let motion = if must_move { Motion::run(side) } else { Motion::default() };
    match body.on_ground {
        true if (2.4..6.0).contains(&line.y) && gap < REACH + 1.0 => motion.jumping(),
        true if line.y + target.size.y < 0.0 && gap < REACH => {
            Motion { drop: true, ..Motion::default() }
        }
        _ => motion,
    }
}
