//! Coins, hearts and items that lie about, and are taken by touch.

use glam::{IVec2, Vec2};

use super::{Event, Fate, LIVELY, World, boss};
use crate::games::semoga::rules::progress::Refusal;
use crate::sim::platform::{Motion, Physique, Terrain, Walker, overlap, tile_floor};
use crate::time::{DT, Ticks};

const SIZE: Vec2 = Vec2::splat(0.8);
/// Spoils are seen to fly out before they can be taken.
const SETTLE: Ticks = Ticks(22);
const MATERIAL_HOVER: Ticks = Ticks::seconds(2.6);
const MAGNET_REACH: f32 = 3.5;
const MAGNET_SPEED: f32 = 13.0;
/// The share of the hero's HP that a heart gives back.
const HEART_SHARE: u32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Loot {
    Coin(u32),
    Heart,
    Item(String),
    Material(String),
}

#[derive(Clone, Debug)]
pub struct Pickup {
    pub loot: Loot,
    origin: Origin,
    age: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Origin {
    /// Written in the map at this tile, and found once in a game.
    Placed(IVec2),
    /// Left by a foe, and drawn to the hero.
    Spoils,
    /// Put down by the hero, who has not yet stepped away from it.
    Underfoot,
    PutDown,
}

pub fn place(world: &mut World, loot: Loot, tile: IVec2) {
    if !world.progress.journal.has_found(&world.region.id, tile) {
        let pickup = Pickup { loot, origin: Origin::Placed(tile), age: SETTLE };
        world.spawn(tile_floor(tile), SIZE, pickup);
    }
}

pub fn scatter(world: &mut World, loot: Loot, from: Vec2) {
    let entity = world.spawn(from, SIZE, Pickup { loot, origin: Origin::Spoils, age: Ticks::ZERO });
    let toss = Vec2::new(world.random.spread(4.0), world.random.between(8.0..13.0));
    if let Ok(body) = world.ecs.query_one_mut::<&mut Walker>(entity) {
        body.launch(toss, Ticks::ZERO);
    }
}

impl World {
    /// Leaves one of the hero's things at his feet.
    pub fn put_down(&mut self, item: &str) -> Result<(), Refusal> {
        self.progress.hero.part_with(item)?;
        let loot = Loot::Item(item.to_owned());
        self.spawn(
            self.hero().0.feet,
            SIZE,
            Pickup { loot, origin: Origin::Underfoot, age: SETTLE },
        );
        Ok(())
    }
}

pub fn step(world: &mut World) {
    let hero = world.hero().0;
    let reach = hero.bounds().add_half_extents(Vec2::splat(0.2));
    world.update(world.near(LIVELY * 1.5), |world, _, body, pickup: &mut Pickup| {
        pickup.age.count_up();
        let line = hero.centre() - body.centre();
        let is_material = matches!(pickup.loot, Loot::Material(_));
        let is_ready = pickup.age >= if is_material { MATERIAL_HOVER } else { SETTLE };
        match pickup.origin {
            Origin::Placed(_) => {}
            Origin::Spoils if is_ready && (is_material || line.length() < MAGNET_REACH) => {
                body.feet += line.clamp_length_max(MAGNET_SPEED * DT);
            }
            _ if is_material => body.feet.y += DT / 2.0,
            _ => {
                let physique = Physique { air_acceleration: 0.0, ..Physique::default() };
                body.step(Motion::default(), &physique, Terrain::of(world.land.map()));
            }
        }
        let is_touched = overlap(&reach, &body.bounds());
        if pickup.origin == Origin::Underfoot && !is_touched {
            pickup.origin = Origin::PutDown;
        }
        if is_touched && is_ready && pickup.origin != Origin::Underfoot {
            take(world, pickup, body.centre());
            return Fate::Gone;
        }
        if body.feet.y < -2.0 { Fate::Gone } else { Fate::Stays }
    });
}

fn take(world: &mut World, pickup: &Pickup, at: Vec2) {
    if let Origin::Placed(tile) = pickup.origin {
        world.progress.journal.mark_found(&world.region.id, tile);
    }
    let hero = &mut world.progress.hero;
    let event = match &pickup.loot {
        Loot::Coin(worth) => {
            hero.earn_gold(*worth);
            Event::CoinTaken(at)
        }
        Loot::Heart => Event::Healed(hero.heal(hero.max_hp() / HEART_SHARE)),
        Loot::Item(item) => Event::Noticed(world.progress.receive(item, 1)),
        Loot::Material(_) => return boss::claim(world),
    };
    world.tell(event);
}
