//! One series of keys, spelt in each protocol, is one series of key events.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::decode_pieces;
use crate::input::{InputEvent, Key, KeyPhase};
use crate::term::Decoded;

#[derive(Clone, Copy, Debug)]
enum Protocol {
    Legacy,
    ApplicationKeypad,
    ModifyOtherKeys,
    Kitty,
    Win32,
}

#[derive(Clone, Copy, Debug)]
enum Stroke {
    /// What the key gives alone and with Shift, its place on a US keyboard, and xterm's modifiers.
    Typing { plain: char, shifted: char, place: char, modifiers: u8 },
    /// Its place in [`KEYPAD`].
    Keypad(usize),
    /// Its place in [`MOTIONS`].
    Motion(usize),
}

const SHIFT: u8 = 1;
const ALT: u8 = 2;
const CTRL: u8 = 4;

/// In kitty's order.
const KEYPAD: &[u8] = b"0123456789./*-+\r";
const KEYPAD_ON_WINDOWS: [u8; 16] =
    [96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 110, 111, 106, 109, 107, 13];

/// Each with its number and last byte, and its code on Windows.
const MOTIONS: [(Key, u8, char, u8); 9] = [
    (Key::Up, 1, 'A', 38),
    (Key::Down, 1, 'B', 40),
    (Key::Right, 1, 'C', 39),
    (Key::Left, 1, 'D', 37),
    (Key::Home, 1, 'H', 36),
    (Key::F(1), 1, 'P', 112),
    (Key::Delete, 3, '~', 46),
    (Key::PageDown, 6, '~', 34),
    (Key::F(5), 15, '~', 116),
];

const BETWEEN: [&str; 13] = [
    "",
    "\x1b[<35;10;5M",
    "\x1b[<0;-1;300m",
    "\x1b[MC*%",
    "\x1b[24;80R",
    "\x1b[?62;4c",
    "\x1b[>65;7006;1c",
    "\x1b[?2026;2$y",
    "\x1bP>|kitty(0.40.1)\x1b\\",
    "\x1b_Gi=1;OK\x1b\\",
    "\x1b]11;rgb:00/00/00\x07",
    "\x1b^private\x1b\\",
    "\x1bXstring\x1b\\",
];

fn strokes() -> impl Strategy<Value = Stroke> {
    let letters = ('a'..='z').map(|c| (c, c.to_ascii_uppercase(), c)).collect::<Vec<_>>();
    let others = vec![('/', '?', '/'), ('1', '!', '1'), ('в', 'В', 'd'), ('і', 'І', 's')];
    let blanks = [' ', '\r', '\x7f'].map(|c| (c, c, c)).to_vec();
    let key = prop_oneof![select(letters), select(others), select(blanks)];
    let typing =
        (key, select(vec![0, SHIFT, ALT, CTRL])).prop_map(|((plain, shifted, place), held)| {
            // As one byte, Ctrl exists only with letters, and with these it is another key.
            let is_spelt = held != CTRL || place.is_ascii_lowercase() && !"hijm".contains(place);
            Stroke::Typing { plain, shifted, place, modifiers: if is_spelt { held } else { 0 } }
        });
    prop_oneof![
        4 => typing,
        1 => (0..KEYPAD.len()).prop_map(Stroke::Keypad),
        1 => (0..MOTIONS.len()).prop_map(Stroke::Motion),
    ]
}

impl Stroke {
    /// The key, and what it types.
    fn meaning(self) -> Option<(Key, Option<char>)> {
        let typing = |text, key| match text {
            '\r' => (Key::Enter, None),
            '\x7f' => (Key::Backspace, None),
            _ => (Key::typing(if text.is_ascii() { text } else { key }), Some(text)),
        };
        Some(match self {
            Self::Typing { modifiers: ALT, .. } => return None,
            Self::Typing { modifiers: CTRL, place, .. } => (Key::Ctrl(place), None),
            Self::Typing { modifiers: SHIFT, shifted, place, .. } => typing(shifted, place),
            Self::Typing { plain, place, .. } => typing(plain, place),
            Self::Keypad(index) => typing(KEYPAD[index].into(), ' '),
            Self::Motion(index) => (MOTIONS[index].0, None),
        })
    }

    fn spell(self, protocol: Protocol) -> String {
        use Protocol::*;
        let down_and_up = |code: u8, text: char, state: u8| {
            [1, 0].map(|down| format!("\x1b[{code};0;{};{down};{state};1_", text as u32)).concat()
        };
        let kitty = |codes: String, modifiers: u8, last: char| {
            [1, 3].map(|phase| format!("\x1b[{codes};{}:{phase}{last}", modifiers + 1)).concat()
        };
        match (self, protocol) {
            (Self::Typing { plain, shifted, place, modifiers }, _) => {
                let text = if modifiers == SHIFT { shifted } else { plain };
                let byte = if modifiers == CTRL { char::from(place as u8 & 31) } else { text };
                match protocol {
                    Kitty => {
                        let [plain, shifted, place] = [plain, shifted, place].map(u32::from);
                        kitty(format!("{plain}:{shifted}:{place}"), modifiers, 'u')
                    }
                    Win32 => {
                        let code = match place {
                            '/' => 191,
                            '\x7f' => 8,
                            _ => place.to_ascii_uppercase() as u8,
                        };
                        down_and_up(code, byte, [0, 16, 2, 0, 8][usize::from(modifiers)])
                    }
                    ModifyOtherKeys if modifiers != 0 => {
                        format!("\x1b[27;{};{}~", modifiers + 1, text as u32)
                    }
                    _ if modifiers == ALT => format!("\x1b{byte}"),
                    _ => byte.into(),
                }
            }
            (Self::Keypad(index), Kitty) => kitty((57399 + index).to_string(), 128, 'u'),
            (Self::Keypad(index), Win32) => {
                down_and_up(KEYPAD_ON_WINDOWS[index], KEYPAD[index].into(), 32)
            }
            (Self::Keypad(index), ApplicationKeypad) => {
                format!("\x1bO{}", char::from(KEYPAD[index] + 64))
            }
            (Self::Keypad(index), _) => char::from(KEYPAD[index]).into(),
            (Self::Motion(index), _) => match (MOTIONS[index], protocol) {
                ((_, number, last, _), Kitty) => kitty(number.to_string(), 0, last),
                ((.., code), Win32) => down_and_up(code, '\0', 0),
                ((_, 1, last, _), ApplicationKeypad) => format!("\x1bO{last}"),
                ((_, 1, last, _), _) => format!("\x1b[{last}"),
                ((_, number, last, _), _) => format!("\x1b[{number}{last}"),
            },
        }
    }
}

/// As the Windows console passes on what came from no key.
fn wrapped(text: &str) -> String {
    text.bytes().map(|byte| format!("\x1b[0;0;{byte};1;0;1_")).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_keys_in_any_protocol_cut_anywhere_among_reports_are_the_same_keys(
        series in prop::collection::vec((strokes(), select(&BETWEEN[..]), any::<bool>()), 0..25),
        cuts in prop::collection::vec(any::<Index>(), 0..40),
    ) {
        use Protocol::*;
        let expected: Vec<_> = series.iter().filter_map(|(stroke, ..)| stroke.meaning()).collect();
        for protocol in [Legacy, ApplicationKeypad, ModifyOtherKeys, Kitty, Win32] {
            let spell = |&(stroke, between, wraps): &(Stroke, &str, bool)| match protocol {
                Win32 if wraps => stroke.spell(protocol) + &wrapped(between),
                _ => stroke.spell(protocol) + between,
            };
            let bytes = series.iter().map(spell).collect::<String>().into_bytes();
            let mut cuts: Vec<_> = cuts.iter().map(|cut| cut.index(bytes.len() + 1)).collect();
            cuts.extend([0, bytes.len()]);
            cuts.sort_unstable();
            cuts.dedup();
            let decoded = decode_pieces(cuts.windows(2).map(|ends| &bytes[ends[0]..ends[1]])).1;
            let pressed = decoded.into_iter().filter_map(|decoded| match decoded {
                Decoded::Input(InputEvent::Key(key)) if key.phase != KeyPhase::Release => {
                    Some((key.key, key.text))
                }
                _ => None,
            });
            prop_assert_eq!(pressed.collect::<Vec<_>>(), &expected[..], "{:?}", protocol);
        }
    }
}
