//! Terminals that lack something, or show it in their own way.

use vt100::Color;

use crate::rig::{Manner, Session, Setup, expect_frame, paused};

const GAMES: [&str; 5] =
    ["slimes --level 1", "david --level 1", "defuse", "royale --level 1", "semoga"];

/// Waits for a full screen of ASCII, and checks that nothing else is sent while it moves.
fn expect_only_ascii(mut session: Session) {
    session.until("a picture in ASCII", |session| {
        let text = session.terminal.text();
        text.is_ascii() && text.contains("Esc")
    });
    session.run_for(300);
    let start = session.terminal.log.len();
    session.send("d");
    session.run_for(700);
    assert!(session.terminal.log[start..].is_ascii() && session.terminal.text().is_ascii());
}

#[test]
fn ascii_graphics_are_only_ascii_in_a_terminal_with_synchronised_output() {
    for game in GAMES {
        let setup = Setup { manner: Manner::Modern, ..Setup::default() };
        expect_only_ascii(setup.start(&format!("play {game} --graphics ascii")));
    }
}

#[test]
fn where_blocks_are_wide_or_bytes_are_characters_the_fallback_to_ascii_is_whole() {
    for (manner, locale) in [
        (Manner::WideBlocks, "ja_JP.UTF-8"),
        (Manner::Latin1, "en_US.ISO-8859-1"),
        (Manner::Latin1, "en_US.UTF-8"),
        (Manner::Latin1, ""),
    ] {
        let setup = Setup { manner, variables: &[("LANG", locale)], ..Setup::default() };
        expect_only_ascii(setup.start("play royale --level 1"));
    }
}

#[test]
fn a_utf8_terminal_keeps_its_pixels_whatever_the_locale() {
    let mut session =
        Setup { variables: &[("LANG", "en_US.ISO-8859-1")], ..Setup::default() }.start("");
    session.expect("Slime Siege");
    session.expect("▀");
}

#[test]
fn a_pty_with_no_size_is_taken_as_80x24() {
    for size in [(0, 0), (120, 0), (0, 40)] {
        let mut session = Setup { size, ..Setup::default() }.start("--record run.play");
        session.terminal.resize((80, 24));
        session.expect("Slime Siege");
        assert!(session.recording().contains("\nsize 80x24\n"));
    }
}

#[test]
fn ctrl_l_draws_the_screen_again_in_every_protocol() {
    let mut session = paused(Setup::default(), "--record run.play");
    let win32 = "\x1b[76;38;12;1;8;1_\x1b[76;38;12;0;8;1_";
    for ctrl_l in ["\x0c", "\x1b[108;5u", "\x1b[1076::108;5u", "\x1b[27;5;108~", win32] {
        session
            .terminal
            .feed(b"\x1b[3;9r\x1b[?6h\x1b[4h\x1b[7m\x1b[2J\x1b[5;5HBroadcast message\n\n\n\n\n\n");
        session.send(ctrl_l);
        session.expect("Paused");
        session.expect_gone("Broadcast");
    }
    session.run_for(500);
    let shown = session.terminal.screen().clone();
    expect_frame(&shown, &session.recording());
}

#[test]
fn with_no_alternate_screen_leaving_clears_the_screen() {
    let mut session = Setup { manner: Manner::NoAlternateScreen, ..Setup::default() }.start("");
    session.expect("Slime Siege");
    session.quit();
    let screen = session.terminal.screen();
    assert_eq!((screen.contents().trim(), screen.cursor_position()), ("", (0, 0)));
    assert_eq!(screen.cell(12, 40).unwrap().bgcolor(), Color::Default);
}

/// The console has eight colours. Bold brightens the foreground, and so does SGR 90 to 97, for good.
#[test]
fn text_is_legible_on_the_linux_console() {
    const BRIGHTNESS: [u8; 8] = [0, 51, 102, 102, 17, 68, 119, 170];
    let setup = Setup { variables: &[("TERM", "linux")], ..Setup::default() };
    for (arguments, keys) in
        [("", ""), ("", "o"), ("play royale --level 1", ""), ("play defuse", "")]
    {
        let mut session = setup.start(arguments);
        session.expect(if arguments.is_empty() { "Slime Siege" } else { "Esc" });
        session.send(keys);
        session.run_for(300);
        let screen = session.terminal.screen();
        let cells =
            (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
        for cell in cells.filter(|cell| cell.contents().starts_with(char::is_alphanumeric)) {
            let (Color::Idx(fg @ ..8), Color::Idx(bg @ ..8)) = (cell.fgcolor(), cell.bgcolor())
            else {
                panic!("{cell:?} is not in the console's colours");
            };
            let text = BRIGHTNESS[usize::from(fg)] + 85 * u8::from(cell.bold());
            assert!(text.abs_diff(BRIGHTNESS[usize::from(bg)]) >= 80, "{cell:?}");
        }
    }
}

#[test]
fn a_terminal_known_to_draw_octants_gets_them_and_says_so_in_its_recording() {
    let is_octant = |c| ('\u{1cd00}'..='\u{1cde5}').contains(&c);
    for (name, octants) in [("kitty(0.40.1)", true), ("kitty(0.39.0)", false)] {
        let setup = Setup { manner: Manner::Named(name), ..Setup::default() };
        let mut session = paused(setup, "--record run.play");
        assert_eq!(session.terminal.text().contains(is_octant), octants);
        assert_eq!(session.recording().contains("terminal truecolor narrow octants"), octants);
    }
}
