//! What reaches the screen, whatever the terminal and the link are like.

use std::time::Duration;

use glyphcade::testing;

use crate::rig::{Manner, Session, Setup, aiming, expect_frame, paused};

/// Ends a still session, and checks its last screen against a replay of its own recording.
fn expect_true_picture(mut session: Session) {
    session.run_for(500);
    let shown = session.terminal.screen().clone();
    expect_frame(&shown, &session.recording());
}

#[test]
fn any_size_is_survived_and_a_fit_one_is_drawn_in_full() {
    let mut session = paused(Setup::default(), "--record run.play");
    for size in [(0, 0), (1, 1)] {
        session.resize(size);
        session.run_for(100);
    }
    session.resize((20, 5));
    session.expect("Window too small");
    for size in [(500, 200), (80, 24)] {
        let redraws = session.terminal.count("\x1b[2J");
        session.resize(size);
        session.until("a redraw", |session| session.terminal.count("\x1b[2J") > redraws);
        session.expect("Paused");
    }
    expect_true_picture(session);
}

#[test]
fn a_terminal_that_prints_the_probes_or_ignores_them_gets_a_clean_picture() {
    for manner in [Manner::Garbling, Manner::Silent] {
        let setup = Setup { manner, variables: &[], ..Setup::default() };
        let mut session = setup.start("--record run.play");
        session.expect("Slime Siege");
        assert!(!session.terminal.text().contains("JUNK"));
        session.send("o");
        session.expect("Reduced motion");
        assert_eq!(session.terminal.count("\x1b[6n"), 2, "only the probe may ask");
        assert!(session.terminal.count("48;5;") > 0 && session.terminal.count("38;2;") == 0);
        expect_true_picture(session);
    }
}

#[test]
fn where_blocks_are_two_columns_wide_the_picture_falls_back_to_ascii() {
    let mut session = Setup { manner: Manner::WideBlocks, ..Setup::default() }.start("");
    session.until("a picture in ASCII", |session| {
        let text = session.terminal.text();
        text.contains("Slime Siege") && text.is_ascii()
    });
}

#[test]
fn with_no_color_there_is_none_and_the_selection_still_shows() {
    let mut session = paused(Setup { variables: &[("NO_COLOR", "1")], ..Setup::default() }, "");
    session.send("\x1b[B");
    session.expect("▶ Restart");
    let screen = session.terminal.screen();
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    let plain = vt100::Color::Default;
    assert!(cells.clone().all(|cell| (cell.fgcolor(), cell.bgcolor()) == (plain, plain)));
    let reversed: String =
        cells.filter(|cell| cell.inverse()).map(|cell| cell.contents()).collect();
    assert!(reversed.contains("Restart") && !reversed.contains("Resume"), "{reversed}");
}

#[test]
fn with_no_sound_device_nothing_is_printed_over_the_game() {
    let mut session = paused(Setup::default(), "--record run.play");
    session.send("\x1b[B");
    session.expect("▶ Restart");
    expect_true_picture(session);
}

#[test]
fn frames_are_synchronised_only_where_the_terminal_can() {
    for manner in [Manner::Modern, Manner::Plain] {
        let session = paused(Setup { manner, ..Setup::default() }, "--record run.play");
        assert_eq!(session.terminal.count("\x1b[?2026h") > 0, manner == Manner::Modern);
        expect_true_picture(session);
    }
}

#[test]
fn a_still_screen_sends_nothing() {
    let mut session = paused(Setup::default(), "");
    session.run_for(500);
    let sent = session.terminal.log.len();
    session.run_for(1500);
    assert_eq!(session.terminal.log.len(), sent);
}

#[test]
fn a_terminal_that_stops_answering_pauses_the_game() {
    let mut session = aiming(Setup::default(), "");
    session.terminal.set_manner(Manner::Silent);
    assert!(session.expect("Paused") > Duration::from_secs(1));
    session.send("\x1b[B");
    session.expect("▶ Restart");
}

#[test]
fn input_is_read_while_the_terminal_takes_no_output() {
    let setup = Setup { manner: Manner::Silent, size: (500, 200), ..Setup::default() };
    let mut session = setup.start("play slimes --level 1 --record run.play");
    session.expect("Knock Knock");
    // Redraws fill the pty, since nothing is read from here on.
    for columns in 470..500 {
        session.resize((columns, 200));
        std::thread::sleep(Duration::from_millis(20));
    }
    session.send("\x03");
    assert!(session.exits_unread().success());
}

#[test]
fn with_no_color_the_hero_and_the_ground_are_drawn_differently() {
    let mut arcade = testing::Setup::game("royale")
        .level(1)
        .color(testing::ColorMode::Mono)
        .play("until player.parachuting == false \n wait 2s")
        .unwrap();
    let state = arcade.state();
    let hero = state["entities"].as_array().unwrap().iter().find(|it| it["kind"] == "player");
    let [column, row] = [0, 1].map(|axis| hero.unwrap()["cell"][axis].as_f64().unwrap() as u16);
    let frame = arcade.frame();
    let (body, ground) =
        (frame.part(column - 1, row, 3, 2).text(), frame.part(column - 1, row + 3, 3, 2).text());
    let marks = |text: &str| text.chars().filter(|c| !c.is_whitespace()).collect::<Vec<_>>();
    let (body, ground) = (marks(&body), marks(&ground));
    assert!(
        !body.is_empty() && !ground.is_empty() && body.iter().all(|c| !ground.contains(c)),
        "{body:?} {ground:?}"
    );
}
