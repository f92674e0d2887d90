//! The five shots, and the tricks of the special ones.

use glam::vec2;
use glyphcade::testing::Setup;
use serde_json::json;

use crate::player::*;

#[test]
fn each_level_has_five_shots_with_any_special_ones_first() {
    for (level, special) in [(1, "normal"), (2, "bomb"), (3, "multi"), (4, "homing")] {
        assert_eq!(
            Player::in_level(level).get("ammo"),
            json!([special, special, "normal", "normal", "normal"])
        );
    }
}

#[test]
fn the_hud_shows_what_is_left_in_order() {
    let mut player = Player::in_arena("", "special: (Bomb, Multi)");
    player.run("expect ◆ Bomb  ★ Multi  ● ● ●");
    player.shoot(DUD).run("until aiming\nreject Bomb\nexpect ★ Multi  ● ● ●");
    assert_eq!(player.get("ammo"), json!(["multi", "normal", "normal", "normal"]));
    player.shoot(DUD).run("until aiming\nexpect ● Normal  ● ●\nreject ● ● ●");
}

#[test]
fn a_bomb_explodes_on_contact_and_affects_only_bodies_in_its_radius() {
    // It lands near x = 57.
    let blocks = "special: (Bomb, Bomb),
        blocks: [(of: Iron, at: (47, 4), size: (2, 2)), (of: Iron, at: (30, 4), size: (2, 2))]";
    let mut player = Player::in_arena("(at: (64, 4)), (at: (74, 4))", blocks);
    assert!(player.shoot(FLAT).run("until aiming\n").heard("explosion"));
    assert!(player.all("projectile").is_empty());
    let [near, far] = [0, 1].map(|index| vector(&player.all("block")[index]["vel"]).length());
    assert!(near > 5.0 && far < 0.1, "{near} {far}");
    let calm = player.braille_cells();
    assert!(player.run("wait 10").braille_cells() > calm + 15, "no sparks");
    player.run("wait 2s\nassert kills 1");
}

#[test]
fn space_splits_a_multi_shot_once_into_three_that_veer_apart() {
    let mut player = Player::in_arena("", "special: (Multi, Multi)");
    player.shoot(vec2(40.0, 40.0)).run("wait 10\npress space\nwait 1");
    let shots = player.all("projectile");
    let [middle, one, other] = [0, 1, 2].map(|index| vector(&shots[index]["vel"]));
    assert!(middle.angle_to(one) > 0.2 && middle.angle_to(other) < -0.2);
    assert!((one.length() - middle.length()).abs() < 1.0);
    assert!(shots.iter().all(|shot| shot["ammo"] == "multi"));
    assert_eq!(
        player.run("wait 5\npress space\nwait 1\nassert ammo_used 1").all("projectile").len(),
        3
    );
}

#[test]
fn a_click_splits_too_but_nothing_splits_a_normal_shot() {
    let mut player = Player::in_arena("", "special: (Multi, Normal)");
    assert_eq!(player.shoot(FLAT).run("click 3 20\nwait 1").all("projectile").len(), 3);
    player.run("wait 5s\nassert ammo_used 1");
    assert_eq!(player.shoot(FLAT).run("press space\nwait 2").all("projectile").len(), 1);
}

#[test]
fn each_part_of_a_multi_shot_kills() {
    let slimes = "(at: (42, 4)), (at: (55, 4)), (at: (73, 4))";
    let mut player = Player::in_arena(slimes, "special: (Multi, Multi)");
    player.shoot(FLAT).run("press space\nwait 1.2s\nassert kills 3");
}

#[test]
fn a_homing_shot_is_ballistic_for_a_second_then_turns_gradually_and_speeds_up() {
    let level = "SlimesLevel(title: \"T\", special: (Homing, Homing),
        ground: [Land([(0, 4), (80, 4)])], slimes: [(at: (70, 4))])";
    let mut player = Player::opening(level).ready();
    let launch = vec2(15.0, 60.0);
    let mut velocity = player.shoot(launch).run("wait 59").last("projectile", "vel");
    assert!(velocity.abs_diff_eq(launch - vec2(0.0, GRAVITY), 0.1));
    assert!(player.run("wait 1").heard("lock_on"));
    for _ in 0..20 {
        let next = player.run("wait 1").last("projectile", "vel");
        assert!(next.length() > velocity.length() && velocity.angle_to(next).abs() < 0.15);
        velocity = next;
    }
    let to_slime = player.last("slime", "pos") - player.last("projectile", "pos");
    assert!(velocity.angle_to(to_slime).abs() < 0.05);
    player.run("until won\nassert ammo_used 1");
}

#[test]
fn a_homing_shot_looks_different_once_it_hunts() {
    let frame = |ammo: &str, ticks: u32| {
        let level = arena("", &format!("special: ({ammo}, {ammo})"));
        let mut player = Player::opening(&level).ready();
        player
            .shoot(vec2(30.0, 40.0))
            .run(format!("wait {ticks}"))
            .0
            .frame()
            .part(0, 1, 9, 6)
            .to_string()
    };
    // The target is marked.
    assert_eq!(
        frame("Homing", 30).replace(char::is_alphabetic, ""),
        frame("Normal", 30).replace(char::is_alphabetic, "")
    );
    assert_ne!(frame("Homing", 62), frame("Normal", 62));
}

#[test]
fn l_drops_a_free_boulder_at_a_random_place_over_the_structures_and_it_acts_as_a_shot() {
    let places = (0..6).map(|seed| {
        let level = "SlimesLevel(title: \"T\", ground: [Land([(0, 4), (80, 4)])],
            blocks: [(of: Stone, at: (50, 8), size: (5, 4))], slimes: [(at: (50, 4))])";
        let mut player = Player::start(Setup::game("slimes").level_text(level).seed(seed)).ready();
        let place = player.run("press l\nwait 1").last("boulder", "pos");
        assert!((50.0..55.0).contains(&place.x) && place.y > 44.0);
        player.run("until won\nassert ammo_used 0\nassert blocks_broken 1");
        place.x.to_bits()
    });
    assert!(places.collect::<std::collections::BTreeSet<_>>().len() > 3);
}

#[test]
fn a_shot_leaves_a_trail_and_a_blast_glows_and_shakes_unless_effects_are_off() {
    let level = arena("", "special: (Bomb, Bomb)");
    let [lively, steady] = [true, false].map(|effects| {
        let setup = Setup::game("slimes").level_text(&level).effects(effects);
        let mut player = Player::start(setup).ready();
        let trail = player.shoot(FLAT).run("wait 25").0.frame().part(28, 14, 14, 5).to_string();
        let frame = player.run("until aiming\nwait 1").0.frame();
        let (glow, post) = (frame.part(48, 14, 18, 2), frame.part(12, 19, 8, 1));
        [trail, glow.to_string(), post.to_string()]
    });
    assert!(lively.iter().zip(&steady).all(|(lively, steady)| lively != steady));
}
