//! The real binary inside a real GNU screen, which runs in the emulated terminal.

use std::env;

use crate::rig::{Session, Setup};

/// A session of our own, in a folder of our own, from a terminal that claims truecolor.
fn start(locale: &str, arguments: &str) -> Session {
    let path = env::var("PATH").unwrap();
    let variables = [("COLORTERM", "truecolor"), ("LC_ALL", locale), ("PATH", &path)];
    let shell = r#"mkdir -m 700 sockets; export SCREENDIR="$PWD/sockets"
        echo 'autodetach off' >screenrc; exec screen -q -c screenrc "$@""#;
    Setup { variables: &variables, shell: Some(shell), ..Setup::default() }.start(arguments)
}

fn quit(session: &mut Session) {
    session.send("\x03");
    assert!(session.exit_status().success());
}

#[test]
#[ignore = "needs GNU screen"]
fn screen_gets_256_colours_whatever_the_outer_terminal_claims_and_takes_keys() {
    let mut session = start("C.UTF-8", "play royale --level 1 --seed 0 --record run.play");
    session.expect("Jump");
    // Not Esc, which screen 4.9 holds back until the next key.
    session.send("?");
    session.expect("Help: Last One Standing");
    session.run_for(500);
    let shown = session.terminal.screen().clone();
    quit(&mut session);

    let recording = std::fs::read_to_string(session.home().join("run.play")).unwrap();
    assert!(recording.contains("\nterminal 256 narrow\n"));
    let (before_quitting, _) = recording.split_once("key press ctrl-c").unwrap();
    crate::rig::expect_frame(&shown, before_quitting);
}

#[test]
#[ignore = "needs GNU screen"]
fn the_doctor_names_screen_and_notices_when_it_is_not_in_utf8() {
    let mut session = start("C", "doctor");
    for text in ["Terminal  screen", "ascii (not UTF-8)", "set the terminal to UTF-8"] {
        session.expect(text);
    }
    quit(&mut session);
}
