//! The launcher and the screens that all games share.

use glyphcade::testing::{Arcade, ColorMode, Graphics, Setup};
use insta::assert_snapshot;

use crate::support::{GAMES, click};

fn aiming(setup: Setup) -> Arcade {
    setup.effects(false).play("game slimes \n level 1 \n until aiming").unwrap()
}

#[test]
fn golden_frames() {
    assert_snapshot!("launcher", Setup::new().effects(false).start().unwrap().frame());
    let mut arcade = aiming(Setup::new());
    for (name, steps) in
        [("paused", "press esc"), ("help", "press ?"), ("too_small", "resize 20x5")]
    {
        arcade.run(format!("{steps} \n wait 1 \n assert screen {name}")).unwrap();
        assert_snapshot!(name, arcade.frame());
    }
    arcade.run("resize 80x22 \n press esc \n wait 1").unwrap();
    for (name, label) in [("settings", "Settings"), ("controls", "Rebind keys")] {
        click(&mut arcade, label);
        assert_snapshot!(name, arcade.frame());
    }
}

#[test]
fn golden_frames_in_the_poorer_modes() {
    assert_snapshot!(
        "braille_256",
        aiming(Setup::new().graphics(Graphics::Braille).color(ColorMode::Indexed)).frame()
    );
    assert_snapshot!(
        "ascii_16",
        aiming(Setup::new().graphics(Graphics::Ascii).color(ColorMode::Basic)).frame()
    );
    assert_snapshot!("mono", aiming(Setup::new().color(ColorMode::Mono)).frame());
}

#[test]
fn a_small_change_is_a_small_diff() {
    let frames = ["", "press left"]
        .map(|step| Setup::new().play(&format!("press o \n {step} \n wait 1")).unwrap().frame());
    let [before, after] = frames.map(|frame| frame.to_string());
    assert_eq!(
        before.lines().zip(after.lines()).filter(|(before, after)| before != after).count(),
        2
    );
}

#[test]
fn the_launcher_starts_each_game_by_key_or_click_and_gets_it_back() {
    let titles =
        ["Sling, smash", "Sling David", "Code Defuser", "Last One Standing", "Semoga Menang"];
    for (index, (game, title)) in GAMES.into_iter().zip(titles).enumerate() {
        let steps = format!("{} press enter \n wait 1", "press down \n".repeat(index));
        assert_eq!(Setup::new().play(&steps).unwrap().state()["game"], game);
        let mut arcade = Setup::new().start().unwrap();
        click(&mut arcade, title);
        arcade.run(format!("assert game {game} \n pad start \n wait 1")).unwrap();
        click(&mut arcade, "Launcher");
        arcade.run(format!("assert game null \n assert selected {game}")).unwrap();
    }
}

#[test]
fn every_preview_moves_and_attract_mode_follows() {
    let mut arcade = Setup::new().start().unwrap();
    for game in GAMES {
        let before = arcade.frame().part(35, 8, 40, 12);
        arcade.run("wait 4s").unwrap();
        assert_ne!(arcade.frame().part(35, 8, 40, 12), before, "{game}");
        arcade.run("press down").unwrap();
    }
    arcade
        .run("wait 21s \n expect Any key \n expect Slime Siege \n wait 15s \n expect Sling David")
        .unwrap();
    arcade.run("press enter \n wait 1 \n assert screen launcher \n expect Enter Play").unwrap();
}

#[test]
fn esc_never_quits_and_ctrl_c_always_does() {
    for game in GAMES {
        let mut arcade = Setup::game(game).level(1).start().unwrap();
        arcade.run("press esc \n wait 20 \n".repeat(7)).unwrap();
        assert!(!arcade.has_quit(), "{game}");
        arcade.run("press ctrl-c \n wait 1").unwrap();
        assert!(arcade.has_quit(), "{game}");
    }
}

#[test]
fn pause_lost_focus_and_a_small_window_each_hold_the_game_still() {
    let holds = [
        ("press esc", "paused", "press enter"),
        ("focus off", "paused", "press esc"),
        ("resize 79x24", "too_small", "resize 80x24"),
    ];
    for (hold, screen, resume) in holds {
        let mut arcade = aiming(Setup::new());
        arcade.run("press enter \n wait 10").unwrap();
        let shot = |arcade: &mut Arcade| {
            arcade.state()["entities"].as_array().unwrap().last().unwrap()["pos"].clone()
        };
        let in_flight = shot(&mut arcade);
        arcade.run(format!("{hold} \n wait 1s \n assert screen {screen}")).unwrap();
        assert_eq!(shot(&mut arcade), in_flight);
        arcade.run(format!("{resume} \n wait 2 \n assert screen flying")).unwrap();
        assert_ne!(shot(&mut arcade), in_flight);
    }
}

#[test]
fn the_pause_menu_restarts_leaves_and_quits() {
    let mut arcade = aiming(Setup::new());
    for (label, check) in [("Restart", "assert ammo_used 0"), ("Game menu", "assert screen title")]
    {
        arcade.run("until aiming \n press enter \n wait 5 \n press esc \n wait 1").unwrap();
        click(&mut arcade, label);
        arcade.run(check).unwrap();
    }
    arcade.run("pad start \n wait 1 \n reject Restart").unwrap();
    click(&mut arcade, "Quit");
    assert!(arcade.has_quit());
}

#[test]
fn a_rebound_key_acts_shows_in_help_and_is_kept() {
    let data = tempfile::tempdir().unwrap();
    let mut arcade = Setup::new().data_dir(data.path()).play("press o \n wait 1").unwrap();
    click(&mut arcade, "Rebind keys");
    click(&mut arcade, "Fire");
    arcade.run("press x \n wait 1").unwrap();

    let mut arcade = aiming(Setup::new().data_dir(data.path()));
    arcade.run("press enter \n wait 2 \n assert ammo_used 0 \n press x \n wait 2 \n assert ammo_used 1").unwrap();
    arcade.run("press ? \n wait 1 \n expect X  Fire").unwrap();
}

#[test]
fn settings_take_the_mouse_act_at_once_and_outlast_a_flag() {
    let data = tempfile::tempdir().unwrap();
    let mut arcade = Setup::new()
        .data_dir(data.path())
        .color(ColorMode::Mono)
        .play("press o \n wait 1")
        .unwrap();
    let (column, row) = arcade.frame().find("■").unwrap();
    arcade
        .run(format!("mouse down {column} {row} \n mouse move 200 0 \n mouse up 200 0 \n wait 1"))
        .unwrap();
    click(&mut arcade, "Graphics");
    click(&mut arcade, "ascii");
    assert!(arcade.frame().text().is_ascii());

    let mut arcade = Setup::new().data_dir(data.path()).play("press o \n wait 1").unwrap();
    arcade.run("expect ##########  10 \n expect ascii \n reject mono").unwrap();
}

#[test]
fn the_selection_shows_without_colour() {
    let mut arcade = Setup::new().color(ColorMode::Mono).start().unwrap();
    let marker = arcade.frame().find("▶").unwrap();
    arcade.run("press down \n wait 1").unwrap();
    assert!(arcade.frame().find("▶").unwrap().1 > marker.1);
    assert!(arcade.frame().to_string().contains("reversed"));
}

#[test]
fn ascii_means_ascii_in_every_game() {
    for game in GAMES {
        for setup in [Setup::game(game), Setup::game(game).level(1)] {
            let mut arcade = setup.graphics(Graphics::Ascii).start().unwrap();
            for step in ["wait 1s", "wait 5s", "press enter", "press enter", "press ?"] {
                arcade.run(format!("{step} \n wait 30")).unwrap();
                assert!(arcade.frame().text().is_ascii(), "{game}:\n{}", arcade.frame().text());
            }
        }
    }
}

#[test]
fn the_local_scores_show_every_boards_best_and_a_click_opens_one() {
    for (columns, rows) in [(80, 22), (120, 36), (200, 60)] {
        let mut arcade = Setup::new().size(columns, rows).saves("tests/saves/v1").start().unwrap();
        arcade.run("press s \n wait 1 \n expect 83,800 \n expect 82,400").unwrap();
        click(&mut arcade, "The Revenge");
        arcade.run("expect Slime Siege · The Revenge").unwrap();
        // A small window has room for one game's at a time.
        let turn_to = |arcade: &mut Arcade, text| {
            for _ in 0..20 {
                if columns == 80 && !arcade.frame().contains(text) {
                    arcade.run("press right \n wait 1").unwrap();
                }
            }
            arcade.run(format!("expect {text}")).unwrap();
        };
        turn_to(&mut arcade, "20,120");
        turn_to(&mut arcade, "Quick game");
        click(&mut arcade, "Quick game");
        arcade.run("expect Code Defuser · Quick game").unwrap();
        turn_to(&mut arcade, "Journeys");
    }
}

#[test]
fn a_larger_window_has_the_help_beside_the_pause_menu() {
    for (columns, rows, has_room) in [(80, 24, false), (120, 36, true), (160, 48, true)] {
        for game in GAMES {
            let mut arcade = Setup::game(game).level(1).size(columns, rows).start().unwrap();
            arcade.run("pad start \n wait 1 \n press down \n wait 1 \n expect Game menu").unwrap();
            for words in ["Save and quit", "Key mode"] {
                assert_eq!(arcade.frame().contains(words), has_room, "{game} at {columns}");
            }
        }
    }
}

#[test]
fn a_click_on_the_line_of_keys_does_what_its_key_does() {
    let mut clicked = 0;
    for route in crate::routes::all() {
        let reach = |then: &str| {
            let mut arcade = route.setup.clone().start().unwrap();
            route.follow(&mut arcade);
            let back = arcade.frame().part(0, 23, 80, 1).find("Esc Back");
            let step = back.map(|(column, _)| then.replace("COLUMN", &(column + 5).to_string()))?;
            arcade.run(format!("{step}\nwait 1")).unwrap();
            Some(arcade.state()["screen"].clone())
        };
        if !route.to.starts_with("slimes")
            && !route.to.starts_with("david")
            && let Some(by_click) = reach("click COLUMN 23")
        {
            assert_eq!(Some(by_click), reach("press esc"), "{}", route.to);
            clicked += 1;
        }
    }
    assert!(clicked >= 10, "{clicked}");
}
