//! Carries out the steps that foes' moves are written in. A step only sets components; the
//! systems after this one move the body and deal the damage.

use glam::{IVec2, Vec2};
use hecs::{Entity, Satisfies, With};

use super::components::{
    Active, Bulk, Caster, ContactDamage, Cover, Drive, Health, Move, Pose, Power, Striker,
};
use super::land::Land;
use super::world::in_order;
use super::{Event, World, casting, spawn};
use crate::games::semoga::content::{AttackId, BossFloor, CONTENT, MonsterId, MoveStep, Spot};
use crate::sim::platform::{Footing, Physique, Side, Walker, tile_at};
use crate::time::{DT, Ticks};

const LONGEST_APPROACH: Ticks = Ticks::seconds(2.0);
const BLINK_TIME: Ticks = Ticks(44);
const SINK_TIME: Ticks = Ticks(22);
const RISE_TIME: Ticks = Ticks(8);
const MOST_SUMMONED: usize = 2;
/// Foes this near a summoner count against that.
const RETINUE_REACH: Vec2 = Vec2::new(20.0, 8.0);
/// A parry is not set off by blows that were on their way when it began, or that come a touch early
/// for its end.
const PARRY_GRACE: (Ticks, Ticks) = (Ticks(42), Ticks(12));
const RETREAT_HEIGHT: f32 = 4.0;
/// What takes the place of a move that the hero has foiled, and of one whose parry he has set off.
pub static KNOCKED_DOWN: [MoveStep; 2] =
    [MoveStep::Fly { to: Spot::Below, speed: 16.0 }, MoveStep::Dazed(Ticks(160))];
static ANSWERING: [MoveStep; 2] = [MoveStep::Tell(Ticks(30)), MoveStep::Hold(Ticks(30))];

/// The components that a step works on.
type Performer<'a> = (
    Entity,
    (&'a mut Walker, &'a mut Side, &'a mut Pose, &'a mut Cover, &'a mut ContactDamage),
    (&'a mut Move, &'a Power, &'a mut Health, Satisfies<&'a Bulk>),
);

/// The rest of the world, as a step sees it. Entities can be added only once the query is over.
struct Surroundings<'a> {
    hero: Vec2,
    arena: Option<BossFloor>,
    land: &'a mut Land,
    events: &'a mut Vec<Event>,
    casts: Vec<(AttackId, Caster)>,
    summons: Vec<(MonsterId, Vec2)>,
    /// The mender, where it is, its share and its reach.
    mendings: Vec<(Entity, Vec2, f32, f32)>,
    /// Multiplies the time of a rest or a daze.
    openings: f32,
}

pub fn perform(world: &mut World) {
    let (hero, arena) = (world.hero_body().feet, world.fighting_ground().or(world.region.arena));
    let openings = CONTENT.tuning.handicap(world.difficulty).openings;
    let (land, events) = (&mut world.land, &mut world.events);
    let mut around = Surroundings {
        hero,
        arena,
        land,
        events,
        casts: vec![],
        summons: vec![],
        mendings: vec![],
        openings,
    };
    for (mut mover, drive) in in_order::<With<(Performer, &mut Drive), &Active>>(&mut world.ecs) {
        // Steps that take no time lead straight to the next.
        while let Some(&step) = mover.2.0.steps.first() {
            let running = advance(step, &mut mover, &mut around);
            let (_, _, (under_way, ..)) = &mut mover;
            *drive = running.unwrap_or(Drive::Still);
            if running.is_some() {
                under_way.age.count_up();
                break;
            }
            under_way.begin(under_way.steps.get(1..).unwrap_or_default());
        }
    }
    let Surroundings { casts, summons, mendings, .. } = around;
    casts.into_iter().for_each(|(attack, caster)| casting::cast(world, attack, caster));
    for (monster, at) in summons {
        let foes = world.ecs.query_mut::<With<&Walker, &Health>>().into_iter();
        let is_near = |foe: &&Walker| match arena.filter(|it| it.holds(at)) {
            Some(arena) => arena.holds(foe.feet),
            None => (foe.feet - at).abs().cmplt(RETINUE_REACH).all(),
        };
        if foes.filter(is_near).count() <= MOST_SUMMONED {
            spawn::monster(world, monster, at);
        }
    }
    for (mender, at, share, reach) in mendings {
        for (foe, body, health) in in_order::<(Entity, &Walker, &mut Health)>(&mut world.ecs) {
            let healed = ((health.max as f32 * share) as u32).min(health.max - health.hp);
            if foe != mender && healed > 0 && health.hp > 0 && body.feet.distance(at) < reach {
                health.hp += healed;
                world.events.push(Event::Mended(body.centre(), healed));
            }
        }
    }
}

/// One tick of `step`; `None` once it is over.
fn advance(
    step: MoveStep,
    mover: &mut <Performer as hecs::Query>::Item<'_>,
    around: &mut Surroundings,
) -> Option<Drive> {
    let (entity, (body, facing, pose, cover, contact), (under_way, power, health, is_bulky)) =
        mover;
    let (facing, pose): (&mut Side, &mut Pose) = (facing, pose);
    let (hero, age) = (around.hero, under_way.age);
    let (towards_hero, is_new) = (Side::of(hero.x - body.feet.x), age.is_zero());
    let (feet, team, damage) = (body.feet, Striker::Foes, power.0);
    let caster = Caster { entity: *entity, feet, facing: *facing, team, damage };
    let (shown, is_running, drive) = match step {
        MoveStep::Tell(time) => {
            if is_new {
                // A second wind-up after a cast belongs to the attack that is already aimed.
                *facing = if *pose == Pose::Windup { *facing } else { towards_hero };
                around.events.push(Event::Warned);
            }
            (Pose::Windup, age < time, Drive::Still)
        }
        MoveStep::Hold(time) => (Pose::Attack, age < time, Drive::Still),
        MoveStep::Rest(time) => (Pose::Idle, age < around.opening(time), Drive::Still),
        MoveStep::Dazed(time) => (Pose::Hurt, age < around.opening(time), Drive::Still),
        MoveStep::Parry { time, answer } => {
            around.events.extend(is_new.then_some(Event::Warned));
            (*facing, under_way.blows) = (
                towards_hero,
                under_way.blows * u32::from(age > PARRY_GRACE.0 && age + PARRY_GRACE.1 < time),
            );
            if under_way.blows > 0 {
                around.events.push(Event::Parried(body.centre()));
                around.casts.push((answer, Caster { facing: *facing, ..caster }));
                under_way.begin(&ANSWERING);
            }
            (Pose::Windup, age < time || under_way.age.is_zero(), Drive::Still)
        }
        MoveStep::Gather { time, blows } => {
            around.events.extend(is_new.then_some(Event::Warned));
            if under_way.blows >= blows {
                around.events.push(Event::KnockedDown(body.centre()));
                under_way.begin(&KNOCKED_DOWN);
            }
            (Pose::Windup, age < time || under_way.age.is_zero(), Drive::Still)
        }
        MoveStep::Retreat => {
            if is_new {
                let across = around.locate(Spot::Far(0.0), body).x - body.feet.x;
                leap(body, across, RETREAT_HEIGHT, around.land);
            } else if body.on_ground || age > LONGEST_APPROACH {
                (body.velocity.x, *facing) = (0.0, towards_hero);
                return None;
            }
            (Pose::Move, true, Drive::Ballistic)
        }
        MoveStep::Mend { share, reach } => {
            around.mendings.push((*entity, body.feet, share, reach));
            return None;
        }
        MoveStep::Perish => {
            health.hp = 0;
            return None;
        }
        MoveStep::Stalk { speed, within } => {
            *facing = towards_hero;
            let is_far = (hero.x - body.feet.x).abs() > within;
            (Pose::Move, is_far && age < LONGEST_APPROACH, Drive::Walk(speed))
        }
        MoveStep::Charge { speed, time } => {
            let is_stopped = age > Ticks(2) && body.velocity.x == 0.0;
            if is_stopped && *is_bulky {
                around.events.push(Event::Thud(body.centre() + Vec2::X * facing.sign() * 2.0));
            }
            contact.0 = if is_stopped { 0.0 } else { power.0 };
            (Pose::Attack, !is_stopped && age < time, Drive::Walk(speed))
        }
        MoveStep::Leap { height, reach } => {
            if is_new {
                let across =
                    leap(body, (hero.x - body.feet.x).min(reach).max(-reach), height, around.land);
                (under_way.target, *facing) = (body.feet + Vec2::X * across, Side::of(across));
            } else if body.on_ground || age > LONGEST_APPROACH {
                body.velocity.x = 0.0;
                around.events.extend(is_bulky.then_some(Event::Thud(body.feet)));
                return None;
            }
            // Something so large would be unfair to meet on its way up.
            contact.0 = if *is_bulky && body.velocity.y >= 0.0 { 0.0 } else { power.0 };
            (Pose::Attack, true, Drive::Ballistic)
        }
        MoveStep::Swoop { speed, time } => {
            if is_new {
                (under_way.target, *facing) = (hero, towards_hero);
            }
            contact.0 = power.0;
            let (line, ahead) = (under_way.target - body.feet, Vec2::X * facing.sign());
            // Down to where the hero stood, and level from there.
            let heading = if line.y < -0.1 || line.dot(ahead) > 0.3 { line } else { ahead };
            (Pose::Attack, age < time, Drive::Fly(heading.normalize_or(ahead) * speed))
        }
        MoveStep::Fly { to, speed } => {
            // A move that is foiled turns into this one in the middle of a tick.
            if age <= Ticks(1) {
                under_way.target = around.locate(to, body);
            }
            (*facing, body.velocity) = (towards_hero, Vec2::ZERO);
            let line = under_way.target - body.feet;
            let is_running = line.length() > 0.01 && age < LONGEST_APPROACH;
            (Pose::Move, is_running, Drive::Fly((line / DT).clamp_length_max(speed)))
        }
        MoveStep::Blink(to) => {
            cover.hidden = 1.0 - (age.share_of(BLINK_TIME) * 2.0 - 1.0).abs();
            if age.0 == BLINK_TIME.0 / 2 {
                body.feet = around.locate(to, body);
                *facing = Side::of(hero.x - body.feet.x);
            }
            (Pose::Idle, age < BLINK_TIME, Drive::Still)
        }
        MoveStep::Burrow { speed, time } => {
            (*facing, cover.hidden) = (towards_hero, age.share_of(SINK_TIME));
            let follows = age > SINK_TIME && (hero.x - body.feet.x).abs() > 0.3;
            (Pose::Move, age < time, if follows { Drive::Walk(speed) } else { Drive::Still })
        }
        MoveStep::Erupt(warning) => {
            around.events.extend((age == warning).then_some(Event::Thud(body.feet)));
            cover.hidden = 1.0 - (age - warning).share_of(RISE_TIME);
            contact.0 = if age > warning { power.0 } else { 0.0 };
            (Pose::Attack, age < warning + RISE_TIME, Drive::Still)
        }
        MoveStep::Cast(attack) => {
            around.casts.push((attack, caster));
            return None;
        }
        MoveStep::Summon(monster) => {
            around.summons.push((monster, body.centre()));
            return None;
        }
        MoveStep::Gust { speed, time } => {
            (around.land.gale, around.land.gale_left) = (towards_hero.sign() * speed, time);
            return None;
        }
    };
    *pose = shown;
    is_running.then_some(drive)
}

/// Launches `body` to land `across` tiles off, or as far as there is footing, and says how far.
fn leap(body: &mut Walker, mut across: f32, height: f32, land: &Land) -> f32 {
    let has_footing = |across: f32| {
        let under = tile_at(body.feet + Vec2::new(across, -0.5));
        (0..3).any(|drop| land.map().tile(under - IVec2::Y * drop).footing != Footing::Open)
    };
    while across.abs() > 0.5 && !has_footing(across) {
        across -= across.signum() * 0.5;
    }
    let physique = Physique::default();
    let rise = physique.speed_to_rise(height);
    body.launch(Vec2::new(across * physique.gravity / (2.0 * rise), rise), Ticks::ZERO);
    across
}

impl Surroundings<'_> {
    fn opening(&self, time: Ticks) -> Ticks {
        Ticks((time.0 as f32 * self.openings) as u32)
    }

    fn locate(&self, spot: Spot, body: &Walker) -> Vec2 {
        let Some(arena) = self.arena.filter(|it| it.holds(body.feet)) else { return body.feet };
        let roomier = Side::of(arena.middle() - self.hero.x).sign();
        let (x, height) = match spot {
            Spot::Far(height) => (arena.middle() + roomier * arena.width(), height),
            Spot::Middle(height) => (arena.middle(), height),
            Spot::Near(height) => (self.hero.x + roomier * 6.0, height),
            Spot::Below => return body.feet.with_y(arena.floor),
        };
        Vec2::new(arena.confine(x, body.size.x / 2.0 + 0.5), arena.floor + height)
    }
}
