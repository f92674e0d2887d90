//! Finds a David with no room to throw, and enemies that no throw can harm.

use glam::Vec2;

use super::level::Post;
use super::{Enemy, Level, Piece, Swing, TUNING};
use crate::data::{Problem, Source};
use crate::sim::siege::{Arsenal, BodySpec, Ground, Nature, Shape};

/// How many spins are tried, each at every other degree.
const SPINS: u32 = 12;

pub fn problems(level: &Level, source: &Source) -> Vec<Problem> {
    let is_standing = is_ground(level, level.david - Vec2::Y * 0.5);
    if !is_standing || is_ground(level, level.david + Vec2::Y) || is_ground(level, level.sling()) {
        let message = "David must stand on the ground, in the open; set `david` to a spot on it";
        return vec![source.problem("david", message)];
    }
    let nature = |piece| match piece {
        Piece::Enemy(enemy, _) => {
            Nature { is_enemy: true, is_blast_proof: enemy == Enemy::Goliath, blast: None }
        }
        Piece::Smashup(smashup) => {
            Nature { blast: smashup.tuning().burst.map(|burst| burst.radius), ..Nature::default() }
        }
        Piece::Block | Piece::Rock(_) => Nature::default(),
    };
    let message = "no throw can reach this enemy; open a way through what shields him, or move him";
    level.plan_with(beat).unreachable(source, &arsenal(level), nature, message)
}

fn arsenal(level: &Level) -> Arsenal {
    let rocks = || level.rocks.iter().map(|rock| rock.tuning());
    let pace = rocks().map(|rock| rock.pace).fold(0.0, f32::max);
    let slowest =
        TUNING.whirl.least_spin * rocks().map(|rock| rock.pace).fold(pace, f32::min) / pace;
    let volley = |step: u32| {
        let spin = slowest + (TUNING.whirl.most_spin - slowest) * step as f32 / (SPINS - 1) as f32;
        let swings = (-90..90).map(|half| Swing { aim: (half as f32 * 2.0).to_radians(), spin });
        swings.map(|swing| (level.sling() + swing.offset(), swing.velocity() * pace)).collect()
    };
    Arsenal {
        volleys: (0..SPINS).rev().map(volley).collect(),
        radius: rocks().map(|rock| rock.radius).fold(f32::INFINITY, f32::min),
        stray: 0.0,
        blast: rocks().filter_map(|rock| rock.burst).map(|burst| burst.radius).reduce(f32::max),
    }
}

/// One body for everywhere that a sentry may be: along his beat, and below it if he walks off an edge.
fn beat(post: &Post) -> (Piece, BodySpec) {
    let (piece, body) = post.body();
    if post.patrol == 0.0 {
        return (piece, body);
    }
    let corner = Vec2::new(post.at.x + post.patrol.min(0.0), 0.0);
    let size = body.shape.size + Vec2::new(post.patrol.abs(), post.at.y);
    (piece, BodySpec { shape: Shape::rectangle(size), centre: corner + size / 2.0, ..body })
}

fn is_ground(level: &Level, point: Vec2) -> bool {
    level.ground.iter().any(|piece| match *piece {
        Ground::Land(_) => piece.height_at(point.x, Level::SIZE.x).is_some_and(|top| point.y < top),
        Ground::Rock { at, size, shape } => {
            Shape { form: shape, size }.contains(point - at - size / 2.0)
        }
    })
}
