//! `glyphcade doctor`.

use crate::rig::{Manner, Setup};

#[test]
fn the_doctor_shows_findings_live_input_and_advice_and_prints_them_at_the_end() {
    let mut session = Setup { variables: &[], size: (80, 22), ..Setup::default() }.start("doctor");
    for text in ["TEST CARD", "80x22 cells", "presses only", "none (", "--color truecolor"] {
        session.expect(text);
    }
    session.send("\x1b[68;32;100;1;0;1_\x1b[68;32;100;0;0;1_");
    session.expect("releases are made up");
    session.send("\x1b[120u\x1b[120;1:3u\x1b[<0;5;6M");
    for text in ["press d", "release d", "presses and releases", "left button down", "4.00, 5.00"] {
        session.expect(text);
    }
    session.send("\x1b");
    session.expect_clean_exit();
    assert!(session.terminal.text().contains("Colour    256"));
}

#[test]
fn the_doctor_names_each_condition_with_its_cure() {
    let with = |manner| Setup { manner, ..Setup::default() };
    let inside = |variables| Setup { variables, ..Setup::default() };
    let far = Setup { round_trip: std::time::Duration::from_millis(200), ..Setup::default() };
    for (setup, flags, shown, printed) in [
        (with(Manner::Latin1), "", "(not UTF-8)", "set the terminal to UTF-8"),
        (with(Manner::WideBlocks), "", "too wide", "ambiguous-width characters to narrow"),
        (with(Manner::Silent), "", "no answers", "--fps 30"),
        (with(Manner::Named("foot(1.20.2)")), "", "octants are built in", "Graphics  octant"),
        (with(Manner::Named("iTerm2 3.5.0")), "", "round trip", "aim is by cells"),
        (with(Manner::Plain), "", "braille", "--graphics octant"),
        (with(Manner::Plain), "--keys release", "presses only", "--keys auto"),
        (inside(&[("STY", "1")]), "", "256", "altscreen on"),
        (inside(&[("TMUX", "1")]), "", "presses only", "escape-time"),
        (inside(&[("TERM", "linux")]), "", "TERM=linux", "The Linux console"),
        (Setup { size: (0, 0), ..Setup::default() }, "", "80x24 cells", "stty cols"),
        (far, "", "round trip", "ssh -C"),
    ] {
        let mut session = setup.start(&format!("doctor {flags}"));
        session.terminal.resize((80, 24));
        session.expect(shown);
        session.quit();
        assert!(session.terminal.count(printed) > 0, "{printed}:\n{}", session.terminal.text());
    }
}
