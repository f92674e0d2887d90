//! `glyphcade doctor`.

use crate::rig::Setup;

#[test]
fn the_doctor_shows_findings_live_input_and_advice_and_prints_them_at_the_end() {
    let mut session = Setup { variables: &[], size: (80, 22), ..Setup::default() }.start("doctor");
    for text in ["TEST CARD", "80x22 cells", "presses only", "none (", "--color truecolor"] {
        session.expect(text);
    }
    session.send("\x1b[68;32;100;1;0;1_\x1b[68;32;100;0;0;1_\x1b[<0;5;6M");
    for text in ["press d", "release d", "presses and releases", "left button down", "4.00, 5.00"] {
        session.expect(text);
    }
    session.send("\x1b");
    session.expect_clean_exit();
    assert!(session.terminal.text().contains("Colour    256"));
}
