//! What is made of variables and replies.

use std::time::Instant;

use super::*;
use crate::term::{Decoded, Decoder};

const CELLS: Size = Size::new(80, 24);
const PIXELS_KNOWN: TerminalReply = TerminalReply::Mode { mode: PIXEL_MOUSE, known: true };

/// The probe after these replies, and what it wrote in answer to them.
fn after(replies: impl IntoIterator<Item = TerminalReply>) -> (Probe, Vec<u8>) {
    let mut probe = Probe::new(Environment::default());
    probe.ask(&mut Vec::new());
    let mut out = Vec::new();
    replies.into_iter().for_each(|reply| probe.hear(reply, &mut out));
    (probe, out)
}

#[test]
fn a_silent_terminal_gets_256_colours_and_the_plainest_dialect() {
    let (probe, _) = after([]);
    assert_eq!(probe.traits(), Traits { depth: ColorDepth::Indexed, ..Traits::default() });
    assert_eq!(probe.dialect(), Dialect::default());
}

#[test]
fn truecolor_needs_the_very_colour_back() {
    let depth = |pen: &str| after([TerminalReply::Pen(pen.into())]).0.traits().depth;
    assert_eq!(depth("0;48:2::1:2:3m"), ColorDepth::Truecolor);
    assert_eq!(depth("48;2;1;2;3m"), ColorDepth::Truecolor);
    assert_eq!(depth("0;48;5;16m"), ColorDepth::Indexed);
}

#[test]
fn the_cursor_shows_how_wide_blocks_are_and_whether_they_repeat() {
    let found = |columns: [u16; 2]| {
        let (probe, _) = after(columns.map(|column| TerminalReply::Cursor { column }));
        (probe.traits().narrow_blocks, probe.dialect().repeat)
    };
    assert_eq!(found([2, 2]), (true, false));
    assert_eq!(found([2, 4]), (true, true));
    assert_eq!(found([3, 7]), (false, false));
}

#[test]
fn the_pixel_mouse_needs_the_mode_the_cell_size_and_a_confirmation() {
    let cell = Size::new(9, 18);
    assert_eq!(after([PIXELS_KNOWN]).1, b"");
    assert_eq!(after([TerminalReply::CellSize(cell)]).1, b"");
    let (mut probe, mut out) = after([PIXELS_KNOWN, TerminalReply::CellSize(cell)]);
    assert_eq!((&out[..], probe.findings().mouse_scale()), (START_PIXEL_MOUSE.as_ref(), None));
    probe.hear(PIXELS_KNOWN, &mut out);
    assert_eq!(probe.findings().mouse_scale(), Some(cell));
}

#[test]
fn a_padded_window_does_not_give_a_cell_size() {
    let cell_size = |width, height| Window::new(CELLS, Size::new(width, height)).cell_size();
    assert_eq!(cell_size(720, 432), Some(Size::new(9, 18)));
    assert_eq!(cell_size(724, 436), None);
    assert_eq!(cell_size(0, 0), None);
}

/// The probe with these variables in a window of 80x24, once it has heard these bytes.
fn hearing(variables: &str, bytes: &str) -> Probe {
    let variables = variables.split(' ').filter_map(|pair| pair.split_once('='));
    let (mut probe, mut out, now) = (Probe::new(variables.collect()), Vec::new(), Instant::now());
    probe.resized(Window::new(CELLS, Size::ZERO), &mut out);
    probe.ask(&mut out);
    let mut decoder = Decoder::new(now);
    decoder.feed(bytes.as_bytes(), now);
    while let Some(Decoded::Reply(reply)) = decoder.pop() {
        probe.hear(reply, &mut out);
    }
    probe
}

fn named(name: &str) -> String {
    format!("\x1bP>|{name}\x1b\\")
}

#[test]
fn depth_follows_no_color_then_screen_then_colorterm_then_term() {
    use ColorDepth::*;
    let (screen, tmux) = ("\x1b[>83;40900;0c", "\x1b[>84;0;0c");
    for (variables, replies, depth) in [
        ("NO_COLOR=1 COLORTERM=truecolor STY=1", "", Mono),
        ("NO_COLOR= COLORTERM=24bit TERM=linux", "", Truecolor),
        ("TERM=xterm-kitty", "", Truecolor),
        ("TERM=linux", "", Basic),
        ("TERM=vt100", "", Mono),
        ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", "", Indexed),
        ("TERM=xterm-256color", "\x1b[>65;7006;1c", Truecolor),
        ("STY=1 TERM=screen COLORTERM=truecolor", "", Indexed),
        ("STY=1 TERM=xterm-256color WT_SESSION=1 TERM_PROGRAM=vscode", "", Indexed),
        ("TERM=screen.xterm-kitty", "", Indexed),
        ("STY=1 TMUX=1 TERM=screen COLORTERM=truecolor", screen, Indexed),
        ("TERM=xterm-256color COLORTERM=truecolor", screen, Indexed),
        ("TMUX=1 TERM=screen-256color COLORTERM=truecolor", "", Truecolor),
        ("STY=1 TMUX=1 TERM=screen COLORTERM=truecolor", tmux, Truecolor),
        ("TERM=screen COLORTERM=truecolor", tmux, Truecolor),
    ] {
        assert_eq!(hearing(variables, replies).traits().depth, depth, "{variables} {replies:?}");
    }
}

#[test]
fn octants_need_the_terminals_own_word_and_no_multiplexer() {
    let octants = |variables, replies: &str| hearing(variables, replies).traits().octants;
    let new = ["kitty(0.40.0)", "kitty(1.0.0)", "ghostty 1.2.0-main+5cb2fa6f", "foot(1.20.0)"];
    for name in new.into_iter().chain(["foot(1.21.0-3-gabc)", "VTE(7800)", "VTE(10001)"]) {
        assert!(octants("", &named(name)), "{name}");
        for variables in ["TMUX=1", "STY=1", "TERM=screen", "TERM=tmux-256color"] {
            assert!(!octants(variables, &named(name)), "{name} {variables}");
        }
    }
    let old = ["kitty(0.39.1)", "kitty(0.5.0)", "ghostty 1.1.0", "foot(1.9.2)", "VTE(7604)"];
    for name in old.into_iter().chain(["kitty", "kitty()", "XTerm(9999)", "tmux 3.5", "football 9"])
    {
        assert!(!octants("", &named(name)), "{name}");
    }
    assert!(octants("", "\x1b[>61;7802;1c") && !octants("", "\x1b[>65;7006;1c"));
    assert!(!octants("", &(named("Other 1") + "\x1b[>61;7802;1c")));
    assert!(!octants("TERM=xterm-kitty VTE_VERSION=7802 TERM_PROGRAM=ghostty", ""));
}

#[test]
fn the_cursor_tells_whether_it_is_utf8_and_the_locale_only_where_that_is_silent() {
    let (utf8, latin) = ("\x1b[1;2R\x1b[1;4R", "\x1b[1;2R\x1b[1;10R");
    for (variables, replies, pixels) in [
        ("LANG=en_US.UTF-8", latin, false),
        ("", latin, false),
        ("LANG=en_US.ISO-8859-1", utf8, true),
        ("LANG=en_US.ISO-8859-1", "", false),
        ("LANG=en_US.UTF-8 LC_CTYPE=ru_RU.KOI8-R", "", false),
        ("LANG=ja_JP.eucJP LC_ALL=C.utf8", "", true),
        ("LANG=C", "", true),
    ] {
        assert_eq!(hearing(variables, replies).traits().narrow_blocks, pixels, "{variables}");
    }
}

#[test]
fn pixels_that_would_make_the_aim_drift_are_not_used() {
    let offer = "\x1b[6;18;9t\x1b[?1016;2$y";
    for (variables, before, pixel_mouse) in [
        ("", "\x1b[4;432;720t".into(), PixelMouse::Requested),
        // Cells of 8.6 pixels, and cells counted in other units.
        ("", "\x1b[4;432;688t".into(), PixelMouse::Refused),
        ("", "\x1b[4;216;360t".into(), PixelMouse::Refused),
        ("TERM_PROGRAM=vscode", String::new(), PixelMouse::Refused),
        ("TERM_PROGRAM=iTerm.app", String::new(), PixelMouse::Refused),
        ("LC_TERMINAL=iTerm2", String::new(), PixelMouse::Refused),
        ("", named("iTerm2 3.5.10"), PixelMouse::Refused),
        ("", named("xterm.js(6.0.0)"), PixelMouse::Refused),
        ("", "\x1b[>0;276;0c".into(), PixelMouse::Refused),
    ] {
        let probe = hearing(variables, &(before.clone() + offer));
        assert_eq!(probe.findings().pixel_mouse, pixel_mouse, "{variables} {before:?}");
    }
}
