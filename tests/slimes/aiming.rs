//! The slingshot, by mouse, keys and pad.

use glam::{Vec2, vec2};
use glyphcade::testing::{KeyMode, Setup};

use crate::player::*;

fn pouch(player: &mut Player, column: i32, row: i32) -> Vec2 {
    player.run(format!("mouse move {column} {row}\nwait 1")).last("projectile", "pos") - MOUTH
}

#[test]
fn holding_the_button_loads_a_shot_that_follows_the_pointer() {
    let mut player = Player::in_arena("", "");
    assert_eq!((player.last("sling", "pos"), player.last("sling", "cell")), (MOUTH, MOUTH_CELL));
    assert!(player.run("mouse move 12 16\nwait 1").all("projectile").is_empty());
    player.run("mouse down 15 14");
    assert_eq!(pouch(&mut player, 12, 16), vec2(-3.0, -4.0));
    assert_eq!(pouch(&mut player, 10, 15), vec2(-5.0, -2.0));
    assert_eq!(player.get("ammo_used"), 0);
}

#[test]
fn the_shot_stays_within_the_radius_and_the_bottom_left_quarter() {
    let mut player = Player::in_arena("", "");
    player.run("mouse down 15 14");
    assert!(pouch(&mut player, 3, 22).abs_diff_eq(vec2(-0.6, -0.8) * REACH, 0.01));
    assert_eq!(pouch(&mut player, 0, 2), vec2(-REACH, 0.0));
    assert_eq!(pouch(&mut player, 70, 23), vec2(0.0, -REACH));
    assert_eq!(pouch(&mut player, 70, 2), Vec2::ZERO);
}

#[test]
fn release_fires_the_same_shot_through_the_mouth_on_a_ballistic_path() {
    let mut player = Player::in_arena("", "");
    let loaded = player.run("mouse down 3 22\nwait 15").all("projectile");
    player.run("mouse up 3 22\nwait 30\nassert screen \"flying\"\nassert ammo_used 1");
    assert_eq!(player.all("projectile")[0]["id"], loaded[0]["id"]);
    let expected = MOUTH + vec2(0.6, 0.8) * POWER * 0.5 - Vec2::Y * GRAVITY / 8.0;
    assert!(player.last("projectile", "pos").abs_diff_eq(expected, 0.2));
}

#[test]
fn power_follows_the_pull_up_to_the_radius_and_beyond_it_only_the_angle_changes() {
    let launch = |column: i32, row: i32| {
        let mut player = Player::in_arena("", "");
        player.run(format!("mouse down 15 14\nmouse up {column} {row}\nwait 1"));
        player.last("projectile", "vel") + Vec2::Y * GRAVITY / 60.0
    };
    assert!((launch(12, 14).x - POWER / 3.0).abs() < 0.1);
    assert!((launch(9, 14).x - POWER * 2.0 / 3.0).abs() < 0.1);
    let (far, next) = (launch(0, 22), launch(1, 22));
    assert!((far.length() - POWER).abs() < 0.1 && (next.length() - POWER).abs() < 0.1);
    assert!((1.0..2.5).contains(&far.angle_to(next).to_degrees()));
}

#[test]
fn a_slack_sling_a_right_click_or_a_pause_puts_the_shot_back() {
    let mut player = Player::in_arena("", "");
    for cancel in [
        "mouse move 60 3\nmouse up 60 3",
        "click 5 18 right\nmouse up 5 18",
        "press esc\nwait 2\npress esc\nwait 2\nmouse up 5 18",
    ] {
        player.run(format!("mouse down 5 18\nwait 2\n{cancel}\nwait 2\nassert ammo_used 0"));
        assert!(player.all("projectile").is_empty(), "{cancel}");
    }
}

#[test]
fn a_release_outside_the_window_is_one_shot() {
    Player::in_arena("", "")
        .run("mouse down 15 14\nmouse move 0 0\nmouse up -5 -9\nwait 2s\nassert ammo_used 1");
}

#[test]
fn the_guide_shows_while_aiming_and_the_last_path_stays_for_the_next_turn() {
    let mut player =
        Player::start(Setup::game("slimes").level_text(&arena("", "")).effects(false)).ready();
    let ahead = |player: &mut Player| player.0.frame().part(22, 8, 14, 6).to_string();
    let (bare, dots) = (ahead(&mut player), player.braille_cells());
    assert_ne!(ahead(player.run("mouse down 0 18\nwait 15")), bare);
    player.run("mouse up 0 18\nuntil aiming\nwait 5s");
    assert!(player.braille_cells() > dots + 20);
}

#[test]
fn arrows_and_enter_aim_and_fire_with_any_keyboard() {
    for keys in [KeyMode::Release, KeyMode::Press] {
        let mut player = Player::start(Setup::game("slimes").level(1).keys(keys)).ready();
        let mut pull =
            |steps: &str| MOUTH - player.run(format!("{steps}\nwait 20")).last("projectile", "pos");
        let first = pull("press up");
        let higher = pull("down up\nwait 1.2s\nup up");
        assert!(first.angle_to(higher).to_degrees() > 8.0, "{keys:?}");
        assert!(pull("press down").to_angle() < higher.to_angle());
        assert!(pull("press right").length() < higher.length());
        let aim = pull("down left\nwait 1.5s\nup left");
        assert!((aim.length() - REACH).abs() < 0.01);
        let velocity = player.run("press enter\nwait 1").last("projectile", "vel");
        assert!(velocity.abs_diff_eq(aim / REACH * POWER, 1.1));
    }
}

#[test]
fn a_pad_aims_and_fires() {
    Player::in_level(1)
        .run("pad up\nwait 1\nexpect Angle 23\npad south\nwait 1\nassert ammo_used 1");
}

#[test]
fn the_mouse_aims_alike_at_any_size() {
    for (columns, rows) in [(80, 22), (100, 30), (160, 48), (250, 60)] {
        let mut player = Player::in_arena("", "");
        let Vec2 { x, y } =
            player.run(format!("resize {columns}x{rows}\nwait 1")).last("sling", "cell");
        player.run(format!("mouse down {x} {y}\nmouse move {} {}\nwait 1", x - 12.0, y + 8.0));
        let pull = MOUTH - player.last("projectile", "pos");
        assert!(pull.normalize().abs_diff_eq(vec2(0.6, 0.8), 0.01), "{columns}x{rows}");
    }
}

#[test]
fn one_series_of_keys_has_one_result_in_any_window_and_graphics() {
    let turn = "until aiming\npress up\npress up\npress left\npress enter\nwait 40\npress space\n";
    let keys = turn.repeat(2) + "wait 2s";
    let state = crate::shared::one_state_everywhere(|| Setup::game("slimes").level(8), &keys);
    assert!(state["score"].as_u64().unwrap() < 100_000);
}
