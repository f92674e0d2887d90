//! Every way out leaves the terminal as it was found.

use std::process::Command;
use std::time::Duration;

use rustix::process::Signal;

use crate::rig::{Session, Setup, aiming, binary};

fn launcher(setup: Setup) -> Session {
    let mut session = setup.start("");
    session.expect("Slime Siege");
    assert!(!session.is_restored());
    session
}

#[test]
fn quitting_and_signals_restore_the_terminal() {
    for signal in
        [None, Some(Signal::TERM), Some(Signal::HUP), Some(Signal::INT), Some(Signal::QUIT)]
    {
        let mut session = launcher(Setup::default());
        match signal {
            Some(signal) => session.signal(signal),
            None => session.send("q"),
        }
        session.expect_clean_exit();
    }
}

#[test]
fn suspending_restores_the_terminal_and_resuming_takes_it_again_paused() {
    let mut session = aiming(Setup::default(), "");
    let mut modes = session.terminal.modes_changed();
    modes.sort();
    for by_key in [true, false] {
        match by_key {
            true => session.send("\x1a"),
            false => session.signal(Signal::TSTP),
        }
        session.until("a stop", |session| session.is_restored() && session.is_stopped());
        session.signal(Signal::CONT);
        session.expect("Paused");
        let mut resumed = session.terminal.modes_changed();
        resumed.sort();
        assert_eq!(resumed, modes);
    }
    session.quit();
}

#[test]
fn on_a_slow_link_nothing_leaks_into_the_shell() {
    let shell = r#""$@"; echo Ready; read -r line; echo "<$line>""#;
    let round_trip = Duration::from_millis(300);
    let mut session = launcher(Setup { shell: Some(shell), round_trip, ..Setup::default() });
    session.run_for(500);
    session.send("\x1b[99;5u");
    session.run_for(100);
    session.send("\x1b[99;5:3u\x1b[<35;4;4M");
    session.expect("Ready");
    session.run_for(400);
    session.send("ls\r");
    session.expect("<ls>");
}

#[test]
fn a_closed_terminal_ends_the_game_and_saves_even_with_sighup_ignored() {
    // The shell leads the session, so it alone would get the signal; it stays to give the status.
    let shell = r#"trap '' HUP; "$@"; exit $?"#;
    let mut session = launcher(Setup { shell: Some(shell), ..Setup::default() });
    session.send("o");
    session.expect("Reduced motion");
    let before = session.terminal.text();
    session.send("\x1b[D");
    session.until("a change", |session| session.terminal.text() != before);
    session.hang_up();
    assert!(session.exit_status().success());
    assert!(session.home().join("settings.ron").exists());
}

#[test]
fn with_no_terminal_or_a_dumb_one_a_single_line_points_to_script() {
    let home = tempfile::tempdir().unwrap();
    let output = Command::new(binary()).arg("--data-dir").arg(home.path()).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b""[..]));
    assert!(message.lines().count() == 1 && message.contains("glyphcade script"), "{message}");

    let mut session = Setup { variables: &[("TERM", "dumb")], ..Setup::default() }.start("");
    assert_eq!(session.exit_status().exit_code(), 1);
    let message = String::from_utf8_lossy(&session.terminal.log);
    assert!(message.lines().count() == 1 && message.contains("glyphcade script"), "{message}");
    assert!(!message.contains('\x1b'));
}
