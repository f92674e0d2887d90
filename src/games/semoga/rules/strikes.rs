//! Swings, shots and spells under way: how they fly and what they meet.

use glam::{IVec2, Vec2};
use hecs::Entity;

use super::blows::{self, Blow};
use super::casting::{self, GRAVITY};
use super::combat;
use super::components::{Caster, Cover, Health, Strike, Striker, Struck};
use super::world::in_order;
use super::{Event, World};
use crate::games::semoga::content::{TileKind, Trajectory};
use crate::sim::Id;
use crate::sim::platform::{Side, Walker, overlap, tile_at};
use crate::time::{DT, Ticks};

const BOUNCE_SPEED: f32 = 14.0;
/// Radians a second.
const HERO_HOMING: f32 = 5.0;
const FOE_HOMING: f32 = 0.8;
const ORBIT_TURN: f32 = 1.1;
const RETURN_SPEED: f32 = 20.0;
/// Times the blow that sent it back.
const RETURN_POWER: f32 = 3.0;

pub fn fly(world: &mut World) {
    // A strike's body is borrowed apart from those of its caster and its targets.
    for (body, strike, caster) in &mut world.ecs.query::<(&mut Walker, &mut Strike, &mut Caster)>()
    {
        if !strike.delay.is_zero() {
            strike.delay.count_down();
            continue;
        }
        strike.age.count_up();
        let (attack, half_height) = (strike.attack, Vec2::Y * body.size.y / 2.0);
        if attack.flight == Trajectory::Held
            && let Ok((holder, &facing)) =
                world.ecs.query_one::<(&Walker, &Side)>(caster.entity).get()
        {
            caster.facing = if caster.team == Striker::Foes { caster.facing } else { facing };
            body.feet =
                holder.feet + attack.offset * Vec2::new(caster.facing.sign(), 1.0) - half_height;
        }
        let Some(age) = strike.live_for() else { continue };
        world.events.extend((age == Ticks(1)).then_some(Event::Unleashed(strike.id)));
        let velocity = &mut strike.velocity;
        match attack.flight {
            Trajectory::Straight | Trajectory::Ghostly | Trajectory::Held => {}
            Trajectory::Falling | Trajectory::Bouncing => velocity.y -= GRAVITY * DT,
            Trajectory::Homing => {
                let rate = if caster.team == Striker::Foes { FOE_HOMING } else { HERO_HOMING } * DT;
                if let Some(target) = casting::targets(&world.ecs, caster.team, body.feet).first() {
                    let line = target.centre() - body.centre();
                    let turn = if velocity.perp_dot(line) < 0.0 { -rate } else { rate };
                    *velocity = Vec2::from_angle(turn).rotate(*velocity);
                }
            }
            Trajectory::Orbiting => {
                *velocity = Vec2::from_angle(ORBIT_TURN * DT).rotate(*velocity);
                body.feet =
                    caster.feet + attack.offset - half_height + *velocity * age.as_seconds();
            }
        }
        body.velocity = *velocity;
        body.feet += *velocity * DT;
    }
}

/// The strikes that can hurt now, oldest first. One that was held is lost with its holder.
pub fn live(world: &World) -> Vec<(Entity, Walker, Strike, Caster)> {
    let mut live = Vec::new();
    world.each::<(Entity, &Walker, &Strike, &Caster)>(|(entity, body, strike, caster)| {
        if strike.live_for().is_some() && !is_dropped(&world.ecs, strike, caster) {
            live.push((entity, *body, *strike, *caster));
        }
    });
    live
}

fn is_dropped(ecs: &hecs::World, strike: &Strike, caster: &Caster) -> bool {
    strike.attack.flight == Trajectory::Held && !ecs.contains(caster.entity)
}

/// Turns round the foes' shots that the hero's blows meet.
pub fn send_back(world: &mut World) {
    let live = live(world);
    for &(entity, body, strike, _) in live.iter().filter(|(.., it, _)| it.can_be_returned()) {
        let meets = |(_, blow, _, caster): &&(_, Walker, _, Caster)| {
            caster.team != Striker::Foes && overlap(&blow.bounds(), &body.bounds())
        };
        let Some(&(.., by)) = live.iter().find(meets) else { continue };
        let velocity = -strike.velocity.normalize_or_zero() * RETURN_SPEED;
        let strike =
            Strike { velocity, age: strike.attack.warning + Ticks(1), is_returned: true, ..strike };
        _ = world.ecs.insert(entity, (strike, Caster { damage: by.damage * RETURN_POWER, ..by }));
        world.events.push(Event::Returned(body.centre()));
    }
}

pub fn hit_foes(world: &mut World) {
    for (entity, body, Strike { attack, is_returned, .. }, caster) in live(world) {
        let class = match caster.team {
            Striker::Hero(class) => Some(class),
            Striker::Foes if attack.hurts_all => None,
            Striker::Foes => continue,
        };
        if let Some(tile) = world.land.touching(&body.bounds(), TileKind::Cracked) {
            world.events.extend(world.land.shatter(tile).into_iter().map(Event::Broke));
        }
        let Some((foe, feet)) = first_met(world, entity, &body, attack.unearths) else { continue };
        let (is_held, damage) = (attack.flight == Trajectory::Held, caster.damage * attack.power);
        let towards = Side::of(match body.velocity.x {
            _ if is_held => feet.x - world.hero_body().feet.x,
            0.0 => feet.x - body.feet.x,
            speed => speed,
        });
        let lands =
            blows::hurt_foe(world, foe, Blow { attack, damage, towards, class, is_returned });
        let goes_on = attack.pierces && !is_returned && (lands || is_held);
        world.remove((!goes_on).then_some(entity));
    }
}

/// The oldest foe that a strike touches and has not yet hit, which it now has.
fn first_met(
    world: &World,
    strike: Entity,
    body: &Walker,
    unearths: bool,
) -> Option<(Entity, Vec2)> {
    let mut struck = world.ecs.get::<&mut Struck>(strike).ok()?;
    let mut foes = world.ecs.query::<(&Id, Entity, &Walker, &Health, &Cover)>();
    let met = foes.iter().filter(|(_, entity, foe, health, cover)| {
        let is_reached = cover.is_exposed() || unearths && foe.on_ground && !cover.is_asleep;
        let is_open = health.hp > 0 && is_reached && !struck.0.contains(entity);
        is_open && overlap(&foe.bounds(), &body.bounds())
    });
    let (_, entity, foe, ..) = met.min_by_key(|&(&id, ..)| id)?;
    struck.0.push(entity);
    Some((entity, foe.feet))
}

pub fn hit_hero(world: &mut World) {
    let hurtbox = combat::hurtbox(world);
    for (entity, body, Strike { attack, .. }, caster) in live(world) {
        let hits = caster.team == Striker::Foes
            && overlap(&hurtbox, &body.bounds())
            && combat::hurt_hero(world, caster.damage * attack.power, body.feet);
        world.remove((hits && !attack.pierces).then_some(entity));
    }
}

/// Ends the strikes that have met the ground or a wall, or had their time.
pub fn expire(world: &mut World) {
    let (map, mut over, mut remains) = (world.land.map(), Vec::new(), Vec::new());
    for (entity, strike, caster) in &mut world.ecs.query::<(Entity, &Strike, &Caster)>() {
        over.extend(is_dropped(&world.ecs, strike, caster).then_some(entity));
    }
    let strikes = in_order::<(Entity, &Walker, &mut Strike, &Caster)>(&mut world.ecs);
    for (entity, body, strike, &caster) in strikes {
        let (Some(age), attack) = (strike.live_for(), strike.attack) else { continue };
        let (tile, is_falling) = (tile_at(body.centre()), strike.velocity.y < 0.0);
        if attack.flight == Trajectory::Bouncing && is_falling && map.is_solid(tile_at(body.feet)) {
            strike.velocity.y = BOUNCE_SPEED;
        }
        let is_stopped = match attack.flight {
            Trajectory::Ghostly | Trajectory::Held | Trajectory::Orbiting => false,
            // A lob may graze a low roof on its way up.
            Trajectory::Falling => is_falling && map.is_solid(tile),
            Trajectory::Straight | Trajectory::Bouncing | Trajectory::Homing => map.is_solid(tile),
        };
        if is_stopped {
            world.events.push(Event::Spent(strike.id, body.centre()));
            let left = attack.leaves.filter(|_| is_falling && !map.is_solid(tile + IVec2::Y));
            let feet = body.feet.with_y(tile.y as f32 + 1.0);
            remains.extend(left.map(|attack| (attack, Caster { feet, ..caster })));
        }
        over.extend((is_stopped || age >= attack.life).then_some(entity));
    }
    world.remove(over);
    remains.into_iter().for_each(|(attack, caster)| casting::cast(world, attack, caster));
}
