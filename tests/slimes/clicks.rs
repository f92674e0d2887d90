//! Which presses of the mouse spend a shot, and what a click on the line of keys does.

use glam::vec2;

use crate::player::*;

#[test]
fn a_quick_click_never_fires_even_with_a_wobble() {
    let mut player = Player::in_arena("", "");
    for click in ["click 3 20", "mouse down 3 20\nwait 8\nmouse move 4 21\nmouse up 4 21"] {
        player.run(format!("{click}\nwait 30\nassert ammo_used 0\nassert count(projectile) == 0"));
    }
}

#[test]
fn holding_the_button_or_a_quick_drag_fires() {
    for press in ["mouse down 3 20\nwait 15", "mouse down 6 20"] {
        Player::in_arena("", "").run(format!("{press}\nmouse up 3 20\nwait 1\nassert ammo_used 1"));
    }
}

#[test]
fn the_footers_restart_restarts_however_long_it_is_held() {
    let mut player = Player::in_level(1);
    player.shoot(DUD).run("until aiming");
    let (column, row) = player.0.frame().find("Restart").unwrap();
    player.run(format!("mouse down {column} {row}\nwait 1\nassert screen \"intro\""));
    player.run(format!("wait 3s\nmouse up {column} {row}\nwait 1\nassert ammo_used 0"));
}

#[test]
fn no_press_on_the_footer_fires_but_a_drag_may_end_there() {
    let mut player = Player::in_level(1);
    player
        .run("click \"Fire\"\nmouse down 4 23\nwait 1s\nmouse up 4 23\nwait 1\nassert ammo_used 0");
    player.run("mouse down 15 14\nmouse up 4 23\nwait 1\nassert ammo_used 1");
    player.run("click \"Pause\"\nwait 1\nexpect Paused");
}

#[test]
fn a_click_that_comes_too_late_to_split_spends_nothing() {
    let late = || {
        let mut player = Player::in_arena("", "special: (Multi, Multi)");
        player.shoot(vec2(30.0, 0.0)).run("until aiming\nwait 5\nmouse down 3 20");
        player
    };
    late().run("wait 20\nmouse up 3 20\nwait 1\nassert ammo_used 1");
    late().run("wait 40\nmouse up 3 20\nwait 1\nassert ammo_used 2");
}

#[test]
fn a_second_click_on_a_shot_that_has_split_spends_nothing_when_the_turn_ends_under_it() {
    let mut player = Player::in_arena("", "special: (Multi, Multi)");
    player.shoot(FLAT).run("click 3 20\nwait 35\nmouse down 3 20\nuntil aiming\nwait 3");
    player.run("mouse up 3 20\nwait 1\nassert ammo_used 1");
}
