//! The mover and the casts.

use super::*;
use crate::time::Ticks;

const STILL: Motion = Motion { heading: None, gait: Gait::Run, jump: Jump::Keep, drop: false };

#[test]
fn a_full_jump_clears_three_tiles_and_a_cut_one_clears_one() {
    for (jump, heights) in [(Jump::Keep, 3.3..3.5), (Jump::Cut, 1.2..1.8)] {
        let mut course = Course::new(&["@", "#"]);
        course.step(STILL.jumping());
        assert!(heights.contains(&(course.hold(Motion { jump, ..STILL }, 60) - 1.0)));
        assert_eq!((course.walker.on_ground, course.walker.feet.y), (true, 1.0));
    }
}

#[test]
fn a_jump_works_just_after_the_edge_but_not_later() {
    for (late, jumps) in [(4, true), (9, false)] {
        let mut course = Course::new(&["@    ", "#    "]);
        while course.walker.on_ground {
            course.step(Motion::run(Side::Right));
        }
        course.hold(STILL, late);
        assert_eq!(course.step(STILL.jumping()).jumped, jumps);
    }
}

#[test]
fn a_jump_asked_for_just_before_landing_is_kept() {
    for (height, jumps) in [(1.8, true), (4.0, false)] {
        let mut course = Course::new(&["@", " ", " ", " ", " ", "#"]);
        while course.walker.feet.y > height {
            course.step(STILL);
        }
        course.step(STILL.jumping());
        assert_eq!((0..30).any(|_| course.step(STILL).jumped), jumps);
    }
}

#[test]
fn a_clipped_corner_is_slid_around() {
    for (x, passes) in [(1.2, true), (0.9, false)] {
        let mut course = Course::new(&["#  ", "   ", " @ ", "###"]);
        course.walker.feet.x = x;
        course.step(STILL.jumping());
        assert_eq!(course.hold(STILL, 40) > 4.0, passes);
    }
}

#[test]
fn one_way_platforms_are_jumped_through_stood_on_and_dropped_through() {
    let mut course = Course::new(&["=", " ", "@", "#"]);
    course.step(STILL.jumping());
    course.hold(STILL, 60);
    assert_eq!(course.walker.feet.y, 4.0);
    course.step(Motion { drop: true, ..STILL });
    course.hold(STILL, 40);
    course.hold(Motion { drop: true, ..STILL }, 10);
    assert_eq!(course.walker.feet.y, 1.0);
}

#[test]
fn no_speed_passes_a_wall() {
    let mut course = Course::new(&["    # ", "@   # ", "######"]);
    course.walker.launch(Vec2::X * 1e9, Ticks(30));
    course.hold(STILL, 10);
    assert_eq!(course.walker.feet, Vec2::new(3.55, 1.0));
}

#[test]
fn special_ground_slides_carries_and_throws() {
    let mut ice = Course::new(&["@         ", "iiiiiiiiii"]);
    ice.walker.velocity.x = 7.5;
    ice.hold(STILL, 60);
    assert!(ice.walker.feet.x > 2.5);
    let mut belt = Course::new(&["@    ", ">>>>>"]);
    belt.hold(STILL, 60);
    assert!((belt.walker.feet.x - 3.5).abs() < 0.1);
    assert!(Course::new(&["@", "b"]).hold(Motion { jump: Jump::Cut, ..STILL }, 60) > 7.9);
}

#[test]
fn a_swimmer_sinks_slowly_and_rises_by_strokes() {
    let mut course = Course::new(&["@", "~", "~", "~", "~", "~", "~", "~", "~", "#"]);
    course.hold(STILL, 90);
    assert!(course.walker.in_water && course.walker.velocity.y == -3.0);
    let depth = course.walker.feet.y;
    assert!(course.step(STILL.jumping()).jumped && course.hold(STILL, 30) > depth + 1.0);
}

#[test]
fn rays_stop_at_walls_but_not_at_platforms() {
    let course = Course::new(&["@ = #  "]);
    let terrain = Terrain::of(&course.map);
    let hit = terrain.cast_ray(Vec2::splat(0.5), Vec2::new(900.0, 0.5)).unwrap();
    assert_eq!(hit.obstacle, Obstacle::Tile(IVec2::new(4, 0)));
    assert!(hit.point.distance(Vec2::new(4.0, 0.5)) < 1e-4);
    assert!(terrain.is_in_sight(Vec2::splat(0.5), Vec2::new(6.5, 2.5)));
}

#[test]
fn a_bad_map_says_what_is_wrong() {
    let read = |rows: &[&str]| TileMap::from_rows(rows, IVec2::splat(3), legend).unwrap_err();
    assert_eq!(read(&[""]), MapError::Empty);
    assert_eq!(read(&["#", "#?"]), MapError::Unknown { row: 1, column: 1, symbol: '?' });
    assert_eq!(read(&["####"]).to_string(), "the map is 4 by 1 tiles; the limit is 3 by 3");
}

#[test]
fn a_drop_slides_off_the_edge_of_solid_ground() {
    let mut course = Course::new(&["@ ", "=#", "  ", "  ", "##"]);
    course.walker.feet.x = 0.8;
    course.step(Motion { drop: true, ..STILL });
    course.hold(STILL, 40);
    assert_eq!(course.walker.feet.y, 1.0);
}
