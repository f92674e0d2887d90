//! What reaches the screen, whatever the terminal and the link are like.

use std::time::Duration;

use crate::rig::{Manner, Session, Setup, aiming, paused, run_script};

/// Waits until the terminal shows the text that a script draws from the session's own recording.
fn expect_true_picture(mut session: Session) {
    session.run_for(300);
    let shown = plain_pixels(&session.terminal.text());
    let drawn = run_script(&(session.recording() + "screen\n"));
    assert_eq!(shown, plain_pixels(&drawn));
}

/// Which block the encoder draws a pair of pixels with is its own business.
fn plain_pixels(screen: &str) -> Vec<String> {
    let rows = screen.lines().map(|row| row.replace('▄', "▀").replace('█', " "));
    rows.map(|row| row.trim_end().to_owned()).collect()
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
