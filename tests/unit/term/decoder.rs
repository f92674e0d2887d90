//! The decoder against what real terminals send, and against anything at all.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::input::{Button, CellPos, MouseAction, MouseEvent};
use crate::term::name::Name;

#[path = "protocols.rs"]
mod protocols;

/// Feeds each piece after its gap in milliseconds, as a host would, and lets every deadline pass.
fn decode_timed<'a>(pieces: impl IntoIterator<Item = (u64, &'a [u8])>) -> (Decoder, Vec<Decoded>) {
    let mut now = Instant::now();
    let mut decoder = Decoder::new(now);
    let mut all = Vec::new();
    for (millis, piece) in pieces.into_iter().chain([(5000, &[][..])]) {
        now += Duration::from_millis(millis);
        while let Some(deadline) = decoder.deadline().filter(|&deadline| deadline <= now) {
            decoder.expire(deadline);
            all.extend(std::iter::from_fn(|| decoder.pop()));
        }
        decoder.feed(piece, now);
        all.extend(std::iter::from_fn(|| decoder.pop()));
    }
    (decoder, all)
}

fn decode_pieces<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> (Decoder, Vec<Decoded>) {
    decode_timed(pieces.into_iter().map(|piece| (20, piece)))
}

fn decode(text: &str) -> Vec<Decoded> {
    decode_pieces([text.as_bytes()]).1
}

/// The key events, as `+key` for a press, `=key` for a repeat and `-key` for a release.
fn keys(text: &str) -> String {
    names(decode(text))
}

/// The same, without mouse events and replies, for pieces that come `millis` apart.
fn keys_apart(millis: u64, pieces: &[&str]) -> String {
    let mut decoded = decode_timed(pieces.iter().map(|piece| (millis, piece.as_bytes()))).1;
    decoded.retain(|it| matches!(it, Decoded::Input(InputEvent::Key(_))));
    names(decoded)
}

fn names(decoded: Vec<Decoded>) -> String {
    let name = |decoded| match decoded {
        Decoded::Input(InputEvent::Key(KeyEvent { key, phase, .. })) => {
            format!("{}{key}", ["+", "=", "-"][phase as usize])
        }
        other => format!("{other:?}"),
    };
    decoded.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

fn typed(text: &str) -> String {
    let text_of = |decoded| match decoded {
        Decoded::Input(InputEvent::Key(event)) => event.text,
        _ => None,
    };
    decode(text).into_iter().filter_map(text_of).collect()
}

fn mouse(action: MouseAction, col: f32, row: f32) -> Decoded {
    Decoded::Input(InputEvent::Mouse(MouseEvent { action, at: CellPos::new(col, row) }))
}

#[test]
fn a_release_is_not_a_second_press() {
    assert_eq!(keys("\x1b[B\x1b[1;1:2B\x1b[1;1:3B"), "+down =down -down");
}

#[test]
fn caps_lock_and_layouts_leave_the_key_alone_and_change_the_text() {
    let strokes = "D\x1b[100;65u\x1b[1074::100u\x1b[1074:1042:100;2uв";
    assert_eq!(keys(strokes), "+d +d +d +d +d");
    assert_eq!(typed(strokes), "DDвВв");
    assert_eq!(keys("\x03\x1b[99;5u\x1b[1089::99;5u"), "+ctrl-c +ctrl-c +ctrl-c");
}

#[test]
fn a_key_comes_up_as_it_went_down() {
    assert_eq!(keys("\x1b[57441;2u\x1b[47:63;2u\x1b[57441;1:3u\x1b[47;1:3u"), "+? -?");
    assert_eq!(keys("\x1b[100u\x1b[100;3:3u"), "+d -d");
}

#[test]
fn every_spelling_of_a_key_works() {
    assert_eq!(keys("\x1bOP\x1b[11~\x1b[[A\x1b[P"), "+f1 +f1 +f1 +f1");
    assert_eq!(keys("\x1bOA\x1b[A\x1b[1;5A\x1b[57419u"), "+up +up +up +up");
    assert_eq!(keys("\r\n\x1bOM\x1b[13u\x1b[57414u"), "+enter +enter +enter +enter");
    assert_eq!(keys("\x1b[Z\x1b[9;2u\x7f\x1b[127u"), "+shift-tab +shift-tab +backspace +backspace");
    assert_eq!(keys("\x1b\x1b[27uq \x1b[32u"), "+esc +esc +q +space +space");
}

#[test]
fn mode_9001_gives_presses_repeats_and_releases() {
    let d = |down| format!("\x1b[68;32;100;{down};0;1_");
    assert_eq!(keys(&[d(1), d(1), d(0)].concat()), "+d =d -d");
    assert_eq!(
        keys("\x1b[17;29;0;1;8;1_\x1b[67;46;3;1;8;1_\x1b[37;75;0;1;256;1_"),
        "+ctrl-c +left"
    );
    assert_eq!(typed("\x1b[68;32;1042;1;16;1_\x1b[191;53;63;1;16;1_"), "В?");
}

#[test]
fn sequences_wrapped_by_mode_9001_are_unwrapped() {
    let wrapped: String = "\x1b[<0;3;4M".bytes().map(|c| format!("\x1b[0;0;{c};1;0;1_")).collect();
    assert_eq!(decode(&wrapped), [mouse(MouseAction::Down(Button::Left), 2.0, 3.0)]);
}

#[test]
fn a_drag_may_end_outside_the_window() {
    let released = mouse(MouseAction::Up(Button::Left), -6.0, -10.0);
    assert_eq!(
        decode("\x1b[<32;0;0M\x1b[<0;-5;-9m"),
        [mouse(MouseAction::Move, -1.0, -1.0), released]
    );
    assert_eq!(decode("\x1b[M\"#$"), [mouse(MouseAction::Down(Button::Right), 2.0, 3.0)]);
}

#[test]
fn pixels_become_fractions_of_a_cell() {
    let mut decoder = Decoder::new(Instant::now());
    decoder.set_mouse_scale(Some(Size::new(10, 2)));
    decoder.feed(b"\x1b[<35;108;1M", Instant::now());
    assert_eq!(decoder.pop(), Some(mouse(MouseAction::Move, 10.25, -0.25)));
}

#[test]
fn replies_are_never_keys_and_swallow_none() {
    let replies = "\x1b[?15u\x1b[?62;4c\x1b[?2026;2$y\x1b[?1016;0$y\x1b[6;18;9t\x1b[3;7R\x1b[0n\
                   \x1bP1$r0m\x1b\\\x1bP>|kitty(0.26)\x1b\\\x1b]11;rgb:00/00/00\x07x";
    let expected = [
        TerminalReply::KittyKeys,
        TerminalReply::Attributes,
        TerminalReply::Mode { mode: 2026, known: true },
        TerminalReply::Mode { mode: 1016, known: false },
        TerminalReply::CellSize(Size::new(9, 18)),
        TerminalReply::Cursor { column: 7 },
        TerminalReply::Ready,
        TerminalReply::Pen("0m".into()),
        TerminalReply::Name(Name::new("kitty(0.26)")),
    ];
    assert_eq!(decode(replies), [&expected.map(Decoded::Reply)[..], &decode("x")].concat());
}

#[test]
fn a_lone_esc_acts_soon() {
    let start = Instant::now();
    let mut decoder = Decoder::new(start);
    decoder.feed(b"\x1b", start);
    assert_eq!(decoder.pop(), None);
    decoder.expire(start + Duration::from_millis(60));
    assert_eq!(decoder.pop(), decode("\x1b").pop());
}

#[test]
fn a_paste_is_capped_text_and_never_keys() {
    let paste = |text: &str| Decoded::Input(InputEvent::Paste(text.into()));
    assert_eq!(decode("\x1b[200~a\r\nb\x03\x1b[A\x1b\x1b[201~"), [paste("a b")]);
    let flood = format!("\x1b[200~{}\x1b[201~", "q".repeat(100_000));
    assert_eq!(decode(&flood), [paste(&"q".repeat(LONGEST_PASTE))]);
    assert_eq!(decode("\x1b[200~no end"), [paste("no end")]);
}

#[test]
fn a_key_types_the_shifted_character_that_the_terminal_names() {
    assert_eq!(keys("\x1b[223:63:45;2u\x1b[223:63:45;66u"), "+? +?");
    let strokes = "\x1b[233:50:50;2u\x1b[105:304;2u\x1b[223::45;65u\x1b[97:65;66u\x1b[101;;233u";
    assert_eq!(typed(strokes), "2İßaé");
    assert_eq!(typed("\x1b[0;;229u"), "å");
}

#[test]
fn cyrillic_letters_that_russian_lacks_are_their_keys_and_type_themselves() {
    let letters = "іІўЎљЊјЏѕ";
    assert_eq!(
        (keys(letters), typed(letters)),
        ("+s +s +o +o +q +w +j +x +y".into(), letters.into())
    );
}

#[test]
fn no_part_of_a_late_report_is_a_key_and_later_keys_work() {
    let reports = ["\x1b[<35;10;5M", "\x1b[<0;-3;200m", "\x1b[MC*%", "\x1b[MC\0%", "\x1b[12;40R"];
    for report in reports.into_iter().chain(["\x1b_Gi=1;OK\x1b\\", "\x1b]11;rgb:0/0/0\x07"]) {
        for (cut, millis) in (1..report.len()).flat_map(|cut| [(cut, 120), (cut, 600)]) {
            let expected = if cut == 1 { "+esc +d +7" } else { "+d +7" };
            let (start, rest) = report.split_at(cut);
            assert_eq!(keys_apart(millis, &[start, rest, "d", "7"]), expected, "{start:?}");
        }
    }
    let bytes: Vec<_> = "\x1b[<35;10;5Md".split_inclusive(|_| true).collect();
    assert_eq!(keys_apart(500, &bytes), "+esc +d");
}

#[test]
fn a_late_key_is_itself_and_a_late_reply_may_come_in_pieces() {
    for (pieces, expected) in [
        (&["\x1b[", "D"][..], "+left"),
        (&["\x1bO", "A"], "+up"),
        (&["\x1b[", "I"], ""),
        (&["\x1b", "Oq"], "+esc +1"),
        (&["\x1b[", "1", ";5R"], ""),
        (&["\x1b_", "Gi=1;", "OK\x1b\\"], ""),
        (&["\x1b", "P>|kit", "ty\x1b\\"], "+esc"),
        (&["\x1b", "[", "0"], "+esc +[ +0"),
    ] {
        let pieces = [pieces, &["d"]].concat();
        assert_eq!(keys_apart(300, &pieces), format!("{expected} +d").trim(), "{pieces:?}");
    }
    assert_eq!(keys_apart(700, &["\x1b[200~ab", "dd\x1b[201~", "x"]), "+x");
}

#[test]
fn a_keypad_an_input_method_and_an_alt_code_type_what_the_terminal_says() {
    assert_eq!(typed("\x1b[57409;129;44u\x1b[57409u\x1b[0;;20320:22909u"), ",.你好");
    assert_eq!(typed("\x1b[18;56;0;1;2;1_\x1b[98;80;0;1;2;1_\x1b[18;56;233;0;0;1_"), "é");
}

#[test]
fn keys_work_after_esc_and_after_a_report_that_never_ends() {
    assert_eq!(keys_apart(120, &["\x1b", "[", "a"]), "+esc +[ +a");
    assert_eq!(keys_apart(120, &["\x1b", "["]), "+esc +[");
    assert_eq!(keys_apart(120, &["\x1b", "Pat", "\x1b", "O"]), "+esc +p +a +t +esc +o");
    assert_eq!(keys_apart(120, &["\x1b[<35;10", "d"]), "+d");
    assert_eq!(keys_apart(1100, &["\x1b[<35;10", "7", "\x1b_G", "d"]), "+7 +d");
    assert_eq!(keys_apart(0, &["\x1b\x1b[<35;10;5M\x1b\x1b[1;9R\x1b_G\x03"]), "+esc +esc +ctrl-c");
}

#[test]
fn alt_with_a_key_that_types_does_nothing_in_any_protocol() {
    for c in ('\0'..='\x7f').chain(['é', '漢']) {
        let code = u32::from(c);
        let forms = [format!("\x1b{c}"), format!("\x1b[{code};3u"), format!("\x1b[27;3;{code}~")];
        for form in forms {
            assert_eq!(keys_apart(250, &[&form, "d"]), "+d", "{form:?}");
        }
    }
    assert_eq!(keys("\x1b[88;45;120;1;2;1_\x1b\x1bOq\x1bO3q\x1b[57400;3u"), "");
}

#[test]
fn arrows_and_editing_keys_are_themselves_with_any_modifier() {
    let down = "\x1b[b\x1bOb\x1b\x1b[B\x1b\x1b[b\x1b[1;2B\x1b[1;3B\x1bO5B\x1b[40;80;0;1;2;1_";
    assert_eq!(keys(down), ["+down"; 8].join(" "));
    assert_eq!(
        keys("\x1b[a\x1b[c\x1bOd\x1b[3$\x1b[7^\x1b[8@x"),
        "+up +right +left +delete +home +end +x"
    );
}

#[test]
fn every_control_string_is_skipped_whole() {
    for opener in "PX]^_".chars() {
        for body in ["", "Gi=1;OK", "é\r\nq", &"quit ".repeat(5000)] {
            assert_eq!(keys(&format!("a\x1b{opener}{body}\x1b\\b")), "+a +b");
        }
    }
    assert_eq!(keys(&format!("\x1b[?{}cb", "1;".repeat(500))), "Reply(Attributes) +b");
}

#[test]
fn only_a_form_that_can_release_a_key_is_waited_for() {
    let press_only = |text: &str| match decode(text).pop() {
        Some(Decoded::Input(InputEvent::Key(event))) => event.press_only,
        other => panic!("{other:?}"),
    };
    let (down, up) = ("\x1b[68;32;100;1;0;1_", "\x1b[68;32;100;0;0;1_");
    for form in ["d", "\x1bOC", "\x1b[c", "\x1b[27;2;68~", "\x1b[C", "\x1b[100u", up] {
        assert!(press_only(&format!("{down}{form}")), "{form:?}");
    }
    assert!(![down, "\x1b[C", "\x1b[100u", "\x1b[100u\x1b[100;1:3u"].into_iter().any(press_only));
}

/// Noise that is rich in the starts, middles and ends of sequences.
fn noise() -> impl Strategy<Value = Vec<u8>> {
    let scraps = "\x1b|\x1b[|\x1bO|\x1bP1|\x1b]0|\x1b\\|\x1b[M|\x1b[[|\x1b[<|\x1b[200~|\x1b[201~|\
                  \x1b[0;0;27;1_|;|:|-|?|$y|0|1|99|57399|4294967296|u|_|~|M|R|t|é|漢";
    let scraps: Vec<Vec<u8>> = scraps.split('|').map(Vec::from).collect();
    let piece = prop_oneof![
        6 => prop::sample::select(scraps),
        1 => any::<[u8; 1]>().prop_map(Vec::from),
        1 => (0..300usize).prop_map(|length| vec![b'7'; length]),
    ];
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_split_anywhere_give_the_same_events(bytes in noise(), length in 1..9usize) {
        // A paste times out while nothing but sequences trickles in, so it is tested below.
        prop_assume!(!bytes.windows(4).any(|window| window == b"200~"));
        prop_assert_eq!(decode_pieces(bytes.chunks(length)).1, decode_pieces([&bytes[..]]).1);
    }

    #[test]
    fn a_paste_split_anywhere_is_one_paste(text in "\\PC{1,40}", length in 1..9usize) {
        let bytes = format!("\x1b[200~{text}\x1b[201~").into_bytes();
        let pasted = [Decoded::Input(InputEvent::Paste(text))];
        prop_assert_eq!(decode_pieces(bytes.chunks(length)).1, pasted);
    }

    #[test]
    fn no_bytes_block_later_input(bytes in noise(), length in 1..200usize) {
        let (mut decoder, _) = decode_pieces(bytes.chunks(length));
        prop_assert_eq!(decoder.deadline(), None);
        decoder.feed(b"x", Instant::now());
        prop_assert_eq!(decoder.pop(), decode("x").pop());
    }
}
