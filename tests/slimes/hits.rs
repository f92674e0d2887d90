//! What kills a slime, and what breaks a block.

use glam::vec2;
use glyphcade::testing::Setup;

use crate::player::*;

#[test]
fn a_direct_hit_kills_a_slime_with_a_sound() {
    let mut player = Player::in_arena("(at: (52, 4))", "");
    assert!(player.shoot(FLAT).heard("shot"));
    assert!(player.run("wait 1s\n").heard("kill"));
    assert_eq!((player.get("kills"), player.all("slime").len()), (1.into(), 1));
}

#[test]
fn a_direct_hit_breaks_a_block_of_any_breakable_material() {
    for material in ["Straw", "Ice", "Wood", "Clay", "Stone", "Bronze"] {
        let mut player = Player::in_arena(
            "",
            &format!("blocks: [(of: {material}, at: (38, 4), size: (8, 14))]"),
        );
        assert!(
            player.shoot(FLAT).run("wait 1s").heard(&format!("{}_hit", material.to_lowercase()))
        );
        assert_eq!(
            (player.get("blocks_broken"), player.all("block").len()),
            (1.into(), 0),
            "{material}"
        );
    }
}

#[test]
fn terrain_stops_a_shot() {
    let mut player = Player::in_arena("", "");
    player.shoot(FLAT).run("until aiming\nwait 10");
    assert!(player.last("projectile", "pos").y > 5.0);
}

#[test]
fn a_hard_landing_kills_and_a_small_fall_does_not() {
    for (height, kills) in [(3, 0), (6, 0), (9, 1), (25, 1)] {
        let mut player = Player::in_arena(&format!("(at: (60, {}))", 4 + height), "");
        assert_eq!(player.get("kills"), kills, "from {height}");
    }
}

#[test]
fn a_fast_block_kills_and_a_small_bump_does_not() {
    for (height, kills) in [(1, 0), (2, 0), (5, 1), (20, 1)] {
        let block = format!("blocks: [(of: Wood, at: (60, {}), size: (5, 3))]", 8 + height);
        assert_eq!(Player::in_arena("(at: (60, 4))", &block).get("kills"), kills, "from {height}");
    }
}

#[test]
fn the_broken_touch_nothing_but_terrain_and_fade_away() {
    let ledge = "Rock(at: (0, 34), size: (7, 2))";
    let with_beam = arena("(at: (41, 4))", "blocks: [(of: Stone, at: (38, 12), size: (10, 4))]")
        .replace(
            ledge,
            &format!("{ledge}, Rock(at: (38, 4), size: (1, 8)), Rock(at: (47, 4), size: (1, 8))"),
        );
    let mut player = Player::opening(&with_beam).ready();
    player.shoot(vec2(60.0, 0.0)).ticks_until(|player| player.get("blocks_broken") == 1);
    let rubble = |player: &mut Player| player.0.frame().part(39, 15, 8, 3).to_string();
    let falling = rubble(player.run("wait 12"));
    // Its pieces fall through the slime, from a height at which a block would kill.
    let cleared = rubble(player.run("wait 4s\nassert kills 0"));
    assert_ne!(falling, cleared);
    let mut empty =
        Player::opening(&with_beam.replace("(of: Stone, at: (38, 12), size: (10, 4))", "")).ready();
    assert_eq!(cleared, rubble(&mut empty));
}

fn shield(player: &mut Player) -> serde_json::Value {
    player.all("slime").get(1).map(|slime| slime["shield"].clone()).unwrap_or_default()
}

#[test]
fn three_hits_break_a_shield_which_looks_different_after_each_and_the_fourth_kills() {
    // The slime is wedged in a slot, so that each shot meets it once, in the same place.
    let level = "SlimesLevel(title: \"T\", slimes: [(at: (1, 4)), (at: (30, 13), shield: 3)],
        ground: [Land([(0, 4), (10, 4)]), Rock(at: (30, 11), size: (5, 2)),
            Rock(at: (35, 11), size: (2, 8))])";
    let mut player = Player::start(Setup::game("slimes").level_text(level).effects(false)).ready();
    let mut looks = std::collections::BTreeSet::new();
    for left in (0..=3).rev() {
        assert_eq!(shield(&mut player), left);
        looks.insert(player.0.frame().part(28, 13, 7, 1).to_string());
        player.run("assert kills 0").shoot(FLAT).run("until aiming\nwait 3s");
    }
    assert_eq!((player.get("kills"), looks.len()), (1.into(), 4));
}

#[test]
fn a_fall_debris_and_a_blast_each_count_against_a_shield() {
    assert_eq!(shield(&mut Player::in_arena("(at: (60, 20), shield: 3)", "")), 2);
    let stone = "blocks: [(of: Ice, at: (60, 30), size: (5, 3))]";
    assert_eq!(shield(&mut Player::in_arena("(at: (60, 4), shield: 3)", stone)), 2);
    assert_eq!(shield(&mut Player::in_arena("(at: (60, 14), shield: 3)", stone)), 1);
    let neighbours = "(at: (60, 4), shield: 3), (at: (44, 20), explosive: true)";
    assert_eq!(shield(&mut Player::in_arena(neighbours, "")), 3);
    assert!(shield(&mut Player::in_arena(&neighbours.replace("44", "46"), "")).as_u64() < Some(3));
}

#[test]
fn a_rebound_is_a_separate_hit() {
    let well = "SlimesLevel(title: \"T\", slimes: [(at: (1, 4)), (at: (36, 4), shield: 3)],
        ground: [Land([(0, 4), (35.9, 4), (41.1, 4), (41.1, 30), (80, 30)]),
            Rock(at: (34, 4), size: (2, 10))])";
    let mut player = Player::opening(well).ready();
    player.shoot(vec2(14.0, 50.0)).run("wait 4s\nassert ammo_used 1");
    assert!(shield(&mut player).as_u64() < Some(2));
}
