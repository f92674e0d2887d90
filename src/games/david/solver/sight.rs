//! A camp as it looks on the screen, a pixel to a unit, and what a throw seems likely to do to it.
//! It knows nothing of what will topple, roll or burst afterwards.

use glam::Vec2;

use crate::games::david::content::{Enemy, Fitting, Level, Piece, Rock, Smashup, TUNING};
use crate::games::david::rules::{Round, WhirlState};
use crate::games::sling::Rules;
use crate::sim::siege::{BodyState, Form, GRAVITY, Ground, Material, Shape};
use crate::time::Ticks;

const WIDTH: usize = 84;
const HEIGHT: usize = 52;
/// Everything is drawn larger by a stone's radius, so that the stone is a point.
const CLEARANCE: f32 = 1.4;
const STEP: f32 = 1.0 / 80.0;
const LONGEST_FLIGHT: u32 = 240;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SightSquare {
    Air,
    Ground,
    Rope,
    /// By its place in the list.
    Thing(u16),
}

#[derive(Clone)]
pub struct Sight {
    pixels: Vec<SightSquare>,
    things: Vec<BodyState<Piece>>,
    sling: Vec2,
    rock: Rock,
    /// The spot that the hint marks, once it has been read.
    pub mark: Option<Vec2>,
    /// Whether Goliath's head or his shins are the thing to hit.
    pub wants_shins: bool,
}

impl Sight {
    /// The ground alone.
    pub fn of_ground(level: &Level) -> Self {
        let (pixels, sling) = (vec![SightSquare::Air; WIDTH * HEIGHT], level.sling());
        let mut sight = Self {
            pixels,
            things: Vec::new(),
            sling,
            rock: Rock::Smooth,
            mark: None,
            wants_shins: false,
        };
        for column in 0..WIDTH {
            let tops =
                [-CLEARANCE, CLEARANCE].map(|side| level.land_at(column as f32 + 0.5 + side));
            let top = tops.into_iter().flatten().fold(0.0, f32::max) + CLEARANCE;
            let size = Vec2::new(0.5, top);
            sight.fill(
                Vec2::new(column as f32 + 0.5, top / 2.0),
                Shape::rectangle(size),
                0.0,
                SightSquare::Ground,
            );
        }
        for piece in &level.ground {
            if let Ground::Rock { at, size, shape } = *piece {
                let shape = Shape { form: shape, size: size + 2.0 * CLEARANCE };
                sight.fill(at + size / 2.0, shape, 0.0, SightSquare::Ground);
            }
        }
        sight
    }

    /// With the round's bodies on this ground. What moves is put where it will be after `lead`;
    /// with no lead, gates are taken to be open.
    pub fn with(&self, round: &Round, lead: Option<Ticks>) -> Self {
        let (mut sight, siege) = (self.clone(), round.siege());
        sight.rock = round.rocks().first().copied().unwrap_or(Rock::Smooth);
        for rope in siege.ropes().filter(|rope| !rope.chain) {
            let shape = Shape::rectangle(Vec2::new(rope.from.distance(rope.to), 2.0 * CLEARANCE));
            let along = rope.to - rope.from;
            sight.fill(
                rope.from.midpoint(rope.to),
                shape,
                libm::atan2f(along.y, along.x),
                SightSquare::Rope,
            );
        }
        let (mut fixtures, ahead) = (round.level().fixtures.iter(), lead.unwrap_or_default());
        for mut thing in siege.things().filter(|thing| !matches!(thing.kind, Piece::Rock(_))) {
            if let Piece::Fixture(fitting) = thing.kind {
                let Some(fixture) = fixtures.next() else { continue };
                if lead.is_none() && fitting == Fitting::Gate && !fixture.path.is_empty() {
                    continue;
                }
                thing.pos = fixture.centre() + fixture.track().offset_at(siege.time() + ahead);
            } else if thing.kind != Piece::Block {
                // Half the way, since whatever walks may turn.
                thing.pos += thing.vel * ahead.as_seconds() / 2.0;
            }
            let shape = Shape { size: thing.shape.size + 2.0 * CLEARANCE, ..thing.shape };
            sight.fill(
                thing.pos,
                shape,
                thing.angle,
                SightSquare::Thing(sight.things.len() as u16),
            );
            sight.things.push(thing);
        }
        sight
    }

    fn fill(&mut self, centre: Vec2, shape: Shape, angle: f32, with: SightSquare) {
        let back = Vec2::from_angle(-angle);
        let reach = (back.abs() * shape.size.x + back.perp().abs() * shape.size.y) / 2.0;
        let (min, max) = ((centre - reach).as_uvec2(), (centre + reach).as_uvec2());
        for y in min.y as usize..=(max.y as usize).min(HEIGHT - 1) {
            for x in min.x as usize..=(max.x as usize).min(WIDTH - 1) {
                let pixel = &mut self.pixels[y * WIDTH + x];
                let is_inside =
                    shape.contains(back.rotate(Vec2::new(x as f32, y as f32) + 0.5 - centre));
                if is_inside && matches!(pixel, SightSquare::Air | SightSquare::Rope) {
                    *pixel = with;
                }
            }
        }
    }

    fn pixel(&self, at: Vec2) -> SightSquare {
        self.pixels.get(at.y as usize * WIDTH + at.x as usize).copied().unwrap_or(SightSquare::Air)
    }

    /// About 1 for a throw that would strike an enemy down, and less for one that might.
    pub fn worth(&self, swing: WhirlState) -> f32 {
        let (mut at, mut velocity) =
            (self.sling + swing.offset(), swing.velocity() * self.rock.tuning().pace);
        let (mut on_the_way, mut passing) = (0.0_f32, None);
        for _ in 0..LONGEST_FLIGHT {
            velocity.y -= GRAVITY * STEP;
            let before = at;
            at += velocity * STEP;
            if at.min_element() < 0.0 || at.x >= WIDTH as f32 {
                break;
            }
            if self.mark.is_some_and(|mark| mark.distance_squared(at) < 9.0) {
                on_the_way = on_the_way.max(0.9);
            }
            let thing = match self.pixel(at) {
                SightSquare::Air => continue,
                SightSquare::Rope => {
                    on_the_way = on_the_way.max(0.7);
                    continue;
                }
                SightSquare::Ground => return on_the_way + self.worth_of_landing(at, 0.2),
                SightSquare::Thing(index) if passing == Some(index) => continue,
                SightSquare::Thing(index) => {
                    passing = Some(index);
                    &self.things[usize::from(index)]
                }
            };
            let is_flimsy = thing.material() == Some(Material::Straw)
                || thing.kind == Piece::Smashup(Smashup::Jar);
            if thing.kind == Piece::Fixture(Fitting::Gong) {
                let outside = (before - thing.pos).abs() - thing.shape.size / 2.0;
                let bounce = -TUNING.gong_bounce;
                velocity *= if outside.x > outside.y {
                    Vec2::new(bounce, 1.0)
                } else {
                    Vec2::new(1.0, bounce)
                };
                at = before;
            } else if is_flimsy && self.rock != Rock::Ember {
                velocity *= 0.9;
            } else {
                return on_the_way + self.worth_of_hit(thing, at, velocity);
            }
        }
        on_the_way
    }

    fn worth_of_hit(&self, thing: &BodyState<Piece>, at: Vec2, velocity: Vec2) -> f32 {
        let height = at.y - thing.pos.y + thing.shape.size.y / 2.0;
        match thing.kind {
            Piece::Enemy(Enemy::Goliath, _) if self.wants_shins => {
                0.9 * f32::from(height < TUNING.duel.shins)
            }
            Piece::Enemy(Enemy::Goliath, _) => {
                f32::from(height > thing.shape.size.y - TUNING.duel.head)
            }
            Piece::Enemy(_, true) if matches!(self.rock, Rock::Smooth | Rock::Flint) => {
                if velocity.x < 0.0 || height > thing.shape.size.y + 0.4 { 1.0 } else { 0.05 }
            }
            Piece::Enemy(..) | Piece::Smashup(Smashup::Target) => 1.0,
            Piece::Smashup(Smashup::Oil) => 0.9,
            Piece::Smashup(Smashup::Lamb) => -1.5,
            Piece::Block if thing.shape.form == Form::Ball => 0.7,
            Piece::Block if thing.health.is_finite() => self.worth_of_landing(at, 0.6),
            _ => self.worth_of_landing(at, 0.2),
        }
    }

    /// `most` beside an enemy, and less further off. An ember pot has its blast.
    fn worth_of_landing(&self, at: Vec2, most: f32) -> f32 {
        let enemies = self.things.iter().filter(|thing| thing.kind.enemy().is_some());
        let nearest = enemies.map(|enemy| enemy.pos.distance(at)).fold(f32::MAX, f32::min);
        let is_blasted = self.rock.tuning().burst.is_some_and(|burst| nearest < burst.radius + 2.0);
        if is_blasted { 1.0 } else { most / (1.0 + nearest / 12.0) }
    }
}
