//! Finds a David with no room to throw, and enemies that the ground seals off from him.

use glam::{IVec2, Vec2};
use pathfinding::prelude::bfs_reach;

use super::{Level, Rock, Smashup};
use crate::data::{Problem, Source};
use crate::sim::siege::{Ground, Shape};

/// A lob can clear terrain that rises this far above the level.
const HEADROOM: i32 = 24;

pub fn problems(level: &Level, source: &Source) -> Vec<Problem> {
    let is_standing = is_ground(level, level.david - Vec2::Y * 0.5);
    if !is_standing || is_ground(level, level.david + Vec2::Y) || is_ground(level, level.sling()) {
        let message = "David must stand on the ground, in the open; set `david` to a spot on it";
        return vec![source.problem("david", message)];
    }
    let open = open_air(level);
    let has_oil = level.smashups.iter().any(|smashup| smashup.kind == Smashup::Oil);
    let has_fire = has_oil || level.rocks.contains(&Rock::Ember);
    let fire = Smashup::Oil.tuning().burst.filter(|_| has_fire);
    let reach = fire.map_or(1.0, |burst| burst.radius);
    let sealed = level.enemies.iter().enumerate().filter(|(_, post)| {
        let far_corner = post.at + post.kind.tuning().size;
        !open.iter().any(|spot| spot.distance(spot.max(post.at).min(far_corner)) <= reach)
    });
    let message = "no throw can reach this enemy; open a way through the ground, or move him";
    sealed.take(5).map(|(index, _)| source.problem(&format!("enemies.{index}"), message)).collect()
}

/// The middle of every unit square that is joined to the sling by air.
fn open_air(level: &Level) -> Vec<Vec2> {
    let middle = |square: IVec2| square.as_vec2() + 0.5;
    let corner = Level::SIZE.as_ivec2() + IVec2::Y * HEADROOM;
    let is_open = |square: &IVec2| {
        square.min_element() >= 0
            && square.cmplt(corner).all()
            && !is_ground(level, middle(*square))
    };
    let sides = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
    let neighbours = |&square: &IVec2| sides.map(|side| square + side).into_iter().filter(is_open);
    bfs_reach(level.sling().as_ivec2(), neighbours).map(middle).collect()
}

fn is_ground(level: &Level, point: Vec2) -> bool {
    level.ground.iter().any(|piece| match *piece {
        Ground::Land(_) => piece.height_at(point.x, Level::SIZE.x).is_some_and(|top| point.y < top),
        Ground::Rock { at, size, shape } => {
            Shape { form: shape, size }.contains(point - at - size / 2.0)
        }
    })
}
