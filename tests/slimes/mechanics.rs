//! Barriers, ropes, the wide camera and explosive slimes.

use glam::{Vec2, vec2};
use glyphcade::testing::Setup;

use crate::player::*;

#[test]
fn a_barrier_bounces_a_shot_back_and_is_unharmed() {
    let mut player = Player::in_arena("", "barriers: [(at: (35, 5), size: (2, 20))]");
    let velocity = player.shoot(FLAT).run("wait 25").last("projectile", "vel");
    assert!(velocity.x < -0.9 * POWER, "{velocity}");
    assert_eq!(player.last("barrier", "pos"), vec2(36.0, 15.0));
}

#[test]
fn barriers_keep_to_their_paths_through_shots_and_reset_with_the_level() {
    let (mut shooter, mut idler) = (Player::in_level(5), Player::in_level(5));
    let start = idler.all("barrier");
    shooter.shoot(DUD).run("wait 99").shoot(DUD).run("wait 9\nassert ammo_used 2");
    assert_ne!(idler.run("wait 110").all("barrier"), start);
    assert_eq!(shooter.all("barrier"), idler.all("barrier"));
    assert_eq!(shooter.run("press r\nuntil aiming").all("barrier"), start);
}

#[test]
fn a_hanging_platform_swings_on_its_ropes() {
    let swing = "blocks: [(of: Iron, at: (36, 12), size: (6, 4))],
        ropes: [(from: (37, 36), to: (37, 15)), (from: (41, 36), to: (41, 15))]";
    let mut player = Player::in_arena("", swing);
    let rest = player.last("block", "pos");
    let swung = player.shoot(FLAT).run("wait 50").last("block", "pos");
    assert!(swung.x > rest.x + 3.0 && swung.y > rest.y, "{swung}");
}

#[test]
fn cutting_its_rope_swings_the_wrecking_ball_into_the_tower() {
    let mut player = Player::in_level(7);
    let pivot = vec2(46.5, 40.0);
    let ball = |player: &mut Player| vector(&player.all("block")[0]["pos"]);
    let reach = ball(&mut player).distance(pivot);
    assert!(player.shoot(vec2(17.0, 62.0)).run("wait 1s").heard("snap"));
    player.ticks_until(|player| ball(player).x > 43.0);
    assert!((ball(&mut player).distance(pivot) - reach).abs() < 0.5);
    assert_ne!(player.run("wait 1s").get("blocks_broken"), 0);
}

fn is_shown(entity: &serde_json::Value) -> bool {
    let cell = vector(&entity["cell"]);
    cell.cmpge(Vec2::Y).all() && cell.cmple(vec2(79.0, 22.0)).all()
}

fn all_shown(player: &mut Player, kind: &str) -> bool {
    player.all(kind).iter().all(is_shown)
}

#[test]
fn a_wide_level_shows_all_of_itself_for_a_second_and_then_the_sling() {
    let mut player = Player::start(Setup::game("slimes").level(8));
    let overview = player.run("wait 1").last("sling", "cell");
    assert_eq!(player.run("wait 59").last("sling", "cell"), overview);
    assert!(["sling", "slime", "block"].iter().all(|kind| all_shown(&mut player, kind)));
    assert_ne!(player.run("wait 5").last("sling", "cell"), overview);
    assert_eq!(player.run("until aiming").last("sling", "cell"), MOUTH_CELL);
    assert!(!all_shown(&mut player, "slime"));
}

#[test]
fn after_a_shot_the_camera_frames_it_and_the_slimes_and_then_glides_back() {
    let mut player = Player::in_level(8);
    player.shoot(vec2(28.0, 60.0)).run("wait 30");
    while player.get("screen") == "flying" {
        assert!(all_shown(&mut player, "projectile") && all_shown(&mut player, "slime"));
        player.run("wait 1");
    }
    assert!(!all_shown(&mut player, "sling"));
    let mut moves = 0;
    let mut before = player.last("sling", "cell");
    player.ticks_until(|player| {
        let now = player.last("sling", "cell");
        assert!(now.distance(before) < 6.0, "a cut, not a glide");
        moves += u32::from(std::mem::replace(&mut before, now) != now);
        now == MOUTH_CELL
    });
    assert!(moves > 10);
}

#[test]
fn explosive_slimes_chain_and_reach_only_their_radius() {
    let slimes = "(at: (20, 20), explosive: true), (at: (33, 4), explosive: true),
        (at: (46, 4)), (at: (72, 4))";
    let mut player =
        Player::opening(&arena(slimes, "blocks: [(of: Ice, at: (10, 4), size: (2, 6))]"));
    player.ticks_until(|player| player.get("kills") == 1);
    player.run("wait 16\nassert kills 2\nassert blocks_broken 1\nwait 17\nassert kills 3");
    player.run("wait 3s\nassert kills 3");
}
