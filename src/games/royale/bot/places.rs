//! The places that a bot may want to be in.

use glam::{IVec2, Vec2};

use super::situation::Situation;
use crate::games::royale::content::{Gift, Weapon};
use crate::games::royale::rules::{Fighter, Pickup};
use crate::sim::Random;
use crate::sim::platform::{Motion, Side, tile_floor};

/// How far it goes out of its way for gear when it has something better to do.
const SHORT_DETOUR: f32 = 7.0;
/// It roams no farther than this at a time.
const STROLL: f32 = 14.0;
/// Cover is at least this far from whoever it hides from.
const COVER_DISTANCE: f32 = 6.0;

/// Whether it would take `pickup` for a gun.
fn is_first_gun(now: Situation, pickup: &Pickup) -> bool {
    !now.has_gun()
        && pickup.gear.gives(Gift::Upgrade)
        && now.me.can_take(Gift::Upgrade, now.snapshot.options)
}

/// With only a knife it runs for a gun, so long as one is to be had.
pub fn needs_gun(now: Situation) -> bool {
    let is_had = |pickup: &Pickup| is_first_gun(now, pickup) && now.is_sheltered(pickup.tile);
    now.snapshot.pickups.iter().any(is_had)
}

/// Where the gear lies that is worth going for.
pub fn wanted_gear(now: Situation) -> Vec<IVec2> {
    let is_unarmed = |other: &Fighter| other.seat.is_some() && other.weapon() == Weapon::Knife;
    let leaves_guns = now.mind.is_kind && now.snapshot.fighters.iter().any(is_unarmed);
    let detour = match now.mind.character.detour {
        usual if now.snapshot.is_showdown() => (usual / 2.0).max(SHORT_DETOUR),
        _ if needs_gun(now) => SHORT_DETOUR / 2.0,
        usual => usual,
    };
    let is_wanted = |pickup: &&Pickup| match pickup.pos().distance(now.me.pos()) {
        _ if !now.is_sheltered(pickup.tile) => false,
        _ if is_first_gun(now, pickup) => true,
        distance if pickup.is_drop() => distance < detour * 2.0,
        distance => distance < detour && !(leaves_guns && pickup.gear.gives(Gift::Upgrade)),
    };
    let is_of_use = |pickup: &&Pickup| now.me.can_use(pickup.gear, now.snapshot.options);
    now.snapshot.pickups.iter().filter(is_of_use).filter(is_wanted).map(|it| it.tile).collect()
}

/// Of a few places at a fair distance, the highest or the farthest from the nearest enemy.
pub fn stroll_goal(now: Situation, random: &mut Random) -> Option<IVec2> {
    let is_fair = |place: &IVec2| {
        (STROLL / 3.0..STROLL).contains(&place.as_vec2().distance(now.me.pos()))
            && now.is_sheltered(*place)
    };
    let places: Vec<_> = now.arena.grounds().all().filter(is_fair).collect();
    let perches = now.mind.character.perches;
    let merit = |place: &IVec2| match perches {
        true => Some(place.y),
        false => now.enemies().map(|enemy| enemy.pos().distance(place.as_vec2()) as i32).min(),
    };
    (0..if perches { 5 } else { 2 }).filter_map(|_| random.pick(&places).copied()).max_by_key(merit)
}

pub fn is_cover(now: Situation, place: IVec2, threat: Vec2) -> bool {
    let middle = tile_floor(place) + Vec2::Y * 0.9;
    let distance = middle.distance(threat);
    distance > COVER_DISTANCE
        && distance > middle.distance(now.me.pos())
        && now.is_sheltered(place)
        && (distance > STROLL || !now.is_in_sight(middle, threat))
}

/// Steers a parachute onto the nearest gun that nobody else is nearer to.
pub fn landing_motion(now: Situation) -> Motion {
    let feet = now.me.body.feet;
    let away = |fighter: &Fighter, gun: &Pickup| (gun.pos().x - fighter.pos().x).abs();
    let is_claimed = |gun: &Pickup| {
        let is_nearer = |other: &Fighter| away(other, gun) + 1.0 < away(now.me, gun);
        now.snapshot.fighters.iter().any(|it| it.weapon() == Weapon::Knife && is_nearer(it))
    };
    let guns = now.snapshot.pickups.iter().filter(|it| is_first_gun(now, it));
    let cost = |gun: &Pickup| away(now.me, gun) + if is_claimed(gun) { 12.0 } else { 0.0 };
    let goal =
        guns.filter(|it| it.pos().y < feet.y + 1.0).min_by(|a, b| cost(a).total_cmp(&cost(b)));
    let Some(goal) = goal else { return Motion::default() };
    let miss = goal.pos().x - feet.x;
    // A dive lasts a while, so it must end well above the gun.
    let is_in_the_way = |place: IVec2| place.y > goal.tile.y && feet.y - (goal.tile.y as f32) > 5.6;
    let drop = now.arena.grounds().below(feet).next().is_some_and(is_in_the_way);
    Motion { heading: (miss.abs() > 0.3).then(|| Side::of(miss)), drop, ..Motion::default() }
}
