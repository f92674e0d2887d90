//! Turns, messages, winning, losing and restarting.

use glam::vec2;
use glyphcade::testing::Setup;

use crate::player::*;

/// A shot that lands on this bounces for ever.
const TRAMPOLINE: &str = "barriers: [(at: (8, 4), size: (16, 2))]";
const STRAIGHT_UP: glam::Vec2 = vec2(0.0, 30.0);
const MEDDLE: &str = "mouse down 15 14\nmouse up 3 18\npress up\npress enter\npress l\nwait 2";

#[test]
fn the_next_shot_waits_until_the_last_has_hit_the_ground() {
    let mut player = Player::in_arena("", "");
    player.shoot(FLAT).run("wait 10").shoot(FLAT).run("press enter\nwait 1\nassert ammo_used 1");
    assert!(player.ticks_on("flying") > 15);
    assert!(player.last("projectile", "pos").y < 6.5);
    player.shoot(FLAT).run("assert ammo_used 2");
}

#[test]
fn a_shot_that_is_gone_ends_the_turn() {
    let mut player = Player::in_arena("", "power: 150");
    assert!(player.shoot(vec2(60.0, 20.0)).ticks_on("flying") < 60);
    assert!(player.all("projectile").is_empty());
}

#[test]
fn a_shot_that_never_lands_ends_the_turn_after_five_seconds() {
    assert_eq!(Player::in_arena("", TRAMPOLINE).shoot(STRAIGHT_UP).ticks_on("flying"), 300);
}

fn spend_four(player: &mut Player) {
    for _ in 0..4 {
        player.shoot(DUD * 3.0).run("until aiming");
    }
}

#[test]
fn a_level_is_lost_once_the_ammo_is_spent_and_all_but_the_barriers_has_settled() {
    let mut player =
        Player::in_arena("", "barriers: [(at: (70, 20), size: (2, 8), path: [(0, 10)])]");
    spend_four(&mut player);
    assert!((60..300).contains(&player.shoot(DUD).ticks_on("flying")));
    assert!(player.all("projectile").is_empty());
    player.run("assert screen \"lost\"\nassert ammo []\nexpect Level lost");
}

#[test]
fn a_world_that_never_settles_is_lost_after_ten_seconds() {
    let mut player = Player::in_arena("", TRAMPOLINE);
    spend_four(&mut player);
    assert_eq!(player.shoot(STRAIGHT_UP).ticks_on("flying"), 600);
    player.run("assert screen \"lost\"");
}

#[test]
fn the_last_shot_can_still_win() {
    let level =
        "SlimesLevel(title: \"T\", ground: [Land([(0, 4), (80, 4)])], slimes: [(at: (54, 4))])";
    let mut player = Player::opening(level).ready();
    for _ in 0..4 {
        player.shoot(DUD).run("until aiming");
    }
    player.shoot(FLAT).run("until won\nassert score 51000");
}

#[test]
fn a_level_opens_with_an_animated_two_second_message_and_no_aiming() {
    let mut player = Player::start(Setup::game("slimes").level(2));
    let early = player.run("wait 2").0.frame().part(0, 1, 80, 5).to_string();
    player.run(format!(
        "{MEDDLE}\nwait 26\nexpect 2  Special Delivery\nexpect Bombs burst on contact"
    ));
    assert_ne!(player.0.frame().part(0, 1, 80, 5).to_string(), early);
    assert_eq!(player.ticks_on("intro"), 90);
    assert!(
        player.run("wait 1\nassert ammo_used 0").all("projectile").is_empty()
            && player.all("boulder").is_empty()
    );
}

/// A level's script, up to the tick of its first win.
fn just_won(level: u32) -> String {
    script(level).split_inclusive("until won").next().unwrap().to_owned()
}

#[test]
fn a_win_shows_its_score_for_three_seconds_and_then_the_next_level() {
    let mut player = Player(Setup::new().play(&just_won(1)).unwrap());
    let [used, kills, blocks] =
        ["ammo_used", "kills", "blocks_broken"].map(|field| player.get(field).as_u64().unwrap());
    let score = 100_000 - 10_000 * used + 1000 * kills + 100 * blocks;
    assert!(kills == 3 && blocks > 0 && player.all("slime").is_empty());
    player.run(format!("{MEDDLE}\nwait 28\nassert score {score}\nassert ammo_used {used}"));
    player.run(format!("expect Score {},{:03}", score / 1000, score % 1000));
    assert_eq!(player.ticks_on("won"), 150);
    player.run("assert screen \"intro\"\nassert level 2");
}

#[test]
fn the_congratulation_is_random() {
    let cheers = (0..6).map(|seed| {
        let mut player = Player::start(Setup::game("slimes").level(1).seed(seed));
        let text = player.run(winning_steps(1)).0.frame().text();
        text.lines().find_map(|line| Some(line.split_once("Score")?.0.trim().to_owned())).unwrap()
    });
    assert!(cheers.collect::<std::collections::BTreeSet<_>>().len() > 2);
}

#[test]
fn a_loss_shows_for_three_seconds_and_then_the_level_restarts() {
    let mut player = Player::in_level(1);
    for _ in 0..4 {
        player.shoot(DUD).run("until aiming");
    }
    player.shoot(DUD).run("until lost").run(MEDDLE);
    assert!(player.all("boulder").is_empty());
    assert_eq!(player.ticks_on("lost"), 178);
    player.run("assert screen \"intro\"\nassert level 1\nassert ammo_used 0");
}

#[test]
fn r_restarts_the_level() {
    let mut player = Player::in_level(1);
    let standing = player.get("entities");
    player.shoot(FLAT).run("wait 2s");
    assert_ne!(player.get("blocks_broken"), 0);
    player.run("press r\nuntil aiming\nassert ammo_used 0\nassert blocks_broken 0\nassert kills 0");
    assert_eq!(player.get("entities"), standing);
}
