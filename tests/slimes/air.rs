//! Winds, portals and balloons.

use glam::vec2;

use crate::common::check;
use crate::player::*;

#[test]
fn a_wind_pushes_a_shot_only_inside_its_box_and_the_guide_bends_with_it() {
    let wind = "winds: [(at: (25, 0), size: (55, 44), push: (-60, 0))]";
    let [mut windy, mut calm] = [wind, ""].map(|fields| Player::in_arena("", fields));
    let guide = |player: &mut Player| {
        player.run("mouse down 0 18\nwait 1").0.frame().part(30, 8, 14, 6).to_string()
    };
    assert_ne!(guide(&mut windy), guide(&mut calm));
    windy.run("expect ◀◀◀").shoot(vec2(40.0, 40.0));
    assert!((windy.run("wait 10").last("projectile", "vel").x - 40.0).abs() < 0.1);
    assert!((windy.run("wait 33").last("projectile", "vel").x - 10.0).abs() < 2.0);
}

#[test]
fn a_ribbon_covers_a_winds_arrows() {
    let wind = "winds: [(at: (50, 12), size: (28, 32), push: (-60, 0))]";
    Player::opening(&arena("", wind)).run("wait 30\nreject ◀◀◀\nuntil aiming\nexpect ◀◀◀");
}

#[test]
fn a_portal_keeps_a_shots_speed_and_its_course_unless_it_has_a_heading() {
    for (heading, direction) in [("", vec2(0.98, -0.19)), (", heading: 90", vec2(0.0, 1.0))] {
        let portal = format!("portals: [(from: (32, 15), to: (60, 30){heading})]");
        let mut player = Player::in_arena("", &portal);
        player.shoot(FLAT).ticks_until(|player| player.heard("portal"));
        assert!(player.last("projectile", "pos").distance(vec2(60.0, 30.0)) < 2.0);
        let velocity = player.last("projectile", "vel");
        assert!(velocity.abs_diff_eq(direction * 69.0, 3.0), "{velocity}");
    }
}

#[test]
fn a_portal_takes_blocks_too_and_a_fall_through_it_has_a_top_speed() {
    let fall = "portals: [(from: (60, 12), to: (60, 40))],
        blocks: [(of: Iron, at: (58, 30), size: (4, 4))]";
    let mut player = Player::in_arena("", fall);
    let speed = player.run("wait 10s").last("block", "vel").length();
    assert!((110.0..135.0).contains(&speed), "{speed}");
}

const BALLOONIST: &str = "balloons: [(at: (36.5, 24))],
    ropes: [(from: (40, 24.5), to: (40, 21.5)), (from: (40, 4), to: (40, 18.5))]";

#[test]
fn a_popped_balloon_drops_its_load_and_hardly_slows_the_shot() {
    let mut player = Player::in_arena("(at: (37.5, 18))", BALLOONIST);
    player.run("wait 3s\nassert kills 0").shoot(vec2(52.0, 40.0));
    player.ticks_until(|player| player.heard("balloon"));
    assert!(player.last("projectile", "vel").x > 48.0);
    player.run("wait 2s\nassert kills 1\nassert count(balloon) == 0\nassert blocks_broken 0");
}

#[test]
fn a_loose_balloon_lifts_its_load_and_bursts_at_the_top() {
    let mut player = Player::in_arena("(at: (37.5, 18))", BALLOONIST);
    assert!(player.shoot(FLAT).run("wait 60").heard("snap"));
    assert!(player.last("slime", "pos").y > 25.0);
    player.run("until count(balloon) == 0\nassert kills 0\nwait 2s\nassert kills 1");
}

#[test]
fn impossible_winds_portals_and_perches_are_reported() {
    let cases = [
        ("winds: [(at: (0, 0), size: (80, 44), push: (NaN, 0))]", "NaN is impossible"),
        ("winds: [(at: (50, 0), size: (80, 44), push: (9, 0))]", "50 is impossible"),
        ("portals: [(from: (30, 20), to: (50, 2))]", "inside the ground"),
        ("portals: [(from: (30, 20), to: (32, 20))]", "inside a portal's mouth"),
        ("portals: [(from: (30, 20), to: (50, 20), heading: inf)]", "inf is impossible"),
        ("queen: [(at: (50, 20)), (at: (75, 20))]", "75 is impossible"),
        ("queen: [(at: (50, 20)), (at: (50, 20), speed: -1)]", "-1 is impossible"),
    ];
    for (fields, expected) in cases {
        let (passed, printed) = check(&arena("", fields), &[]);
        assert!(!passed && printed.contains(expected), "{fields}: {printed}");
    }
}
