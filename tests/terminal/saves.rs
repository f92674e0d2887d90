//! A save that can't be written is owned up to, on every way out.

use rustix::process::Signal;

use crate::rig::{Session, Setup};

/// In a match that is saved on the way out, with a file where the data folder should be.
fn unsaved_match(blocker: &tempfile::NamedTempFile) -> Session {
    let folder = blocker.path().join("saves");
    let variables = [("GLYPHCADE_DATA_DIR", folder.to_str().unwrap())];
    let mut session = Setup { variables: &variables, size: (200, 30), ..Setup::default() }
        .start("play royale --level 1 --mute");
    session.until("the warning", |session| {
        session.send("k");
        session.run_for(100);
        session.terminal.text().contains("Can't save")
    });
    assert!(!session.terminal.text().contains("Match saved"));
    session
}

#[test]
fn every_way_out_says_what_was_not_saved_and_fails() {
    let blocker = tempfile::NamedTempFile::new().unwrap();
    for signal in [None, Some(Signal::TERM), Some(Signal::HUP), Some(Signal::INT)] {
        let mut session = unsaved_match(&blocker);
        match signal {
            Some(signal) => session.signal(signal),
            None => session.send("\x03"),
        }
        assert_eq!(session.exit_status().exit_code(), 1);
        assert!(session.is_restored());
        session.expect("royale-match.ron (the data folder can't be made)");
    }
    let mut session = unsaved_match(&blocker);
    session.hang_up();
    assert_eq!(session.exits_unread().exit_code(), 1);
}
