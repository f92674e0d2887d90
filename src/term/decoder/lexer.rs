//! Cuts a terminal's byte stream into characters and escape sequences.

use std::time::Duration;

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;

/// No sequence that means anything to us comes near this length. A longer one loses its middle.
const LONGEST: usize = 128;

/// Every control string that a terminal sends has one of these near its start.
const REPLY_MARKS: &[u8] = b"=;|$+";

/// How long Esc, or Alt with a key, may still become a sequence.
const KEY_PATIENCE: Duration = Duration::from_millis(50);
/// The same for `ESC [` and `ESC O`, which are seldom typed.
const START_PATIENCE: Duration = Duration::from_millis(200);
/// How long the rest of a sequence may take.
pub const SEQUENCE_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InputToken {
    /// Control characters and a lone Esc included.
    Char(char),
    /// An `ESC` straight before another: the Esc key, or Alt with the key that follows.
    EscOrAlt,
    /// `ESC [ body last`
    Csi { body: String, last: u8 },
    /// `ESC O body last`
    Ss3 { body: String, last: u8 },
    /// `ESC [ [ last`: the Linux console's F1 to F5.
    ConsoleKey(u8),
    /// `ESC [ M` and three bytes, from terminals that lack SGR mouse reports.
    OldMouse([u8; 3]),
    /// `ESC P body ESC \`
    Dcs(String),
    /// Alt with a character, any other control string, or a sequence that broke off.
    Ignored,
}

impl InputToken {
    /// Whether it is a key in a form that shows Alt by an `ESC` before it.
    pub fn is_legacy_key(&self) -> bool {
        match self {
            Self::Char(_) | Self::Ss3 { .. } | Self::ConsoleKey(_) => true,
            Self::Csi { body, last: b'A'..=b'D' | b'a'..=b'd' | b'F' | b'H' | b'Z' } => {
                body.is_empty()
            }
            Self::Csi { body, last: b'~' | b'$' | b'^' | b'@' } => body.len() <= 2,
            _ => false,
        }
    }
}

/// A byte that can't continue a sequence ends it and starts afresh, so garbage is short-lived.
#[derive(Clone, Debug, Default)]
pub struct Lexer {
    pending: Vec<u8>,
    /// A start that was taken for a key, and whose rest may only be late.
    late: Vec<u8>,
    /// `late` ends in a `[` that came by itself, and so may have been typed.
    holds_bracket: bool,
}

enum LexStep {
    Wait,
    Done(InputToken),
    /// The last byte doesn't belong to those before it.
    Broken,
}

impl Lexer {
    /// `bytes` arrived together.
    pub fn feed(&mut self, bytes: &[u8], tokens: &mut Vec<InputToken>) {
        if self.late == [ESC] && bytes == b"[" {
            self.holds_bracket = true;
            return self.late.push(b'[');
        } else if !self.late.is_empty() && !bytes.is_empty() {
            if self.goes_on_with(bytes) {
                (self.pending, self.holds_bracket) = (std::mem::take(&mut self.late), false);
            }
            self.forget_late(tokens);
        }
        bytes.iter().for_each(|&byte| self.push(byte, tokens));
    }

    fn push(&mut self, byte: u8, tokens: &mut Vec<InputToken>) {
        self.pending.push(byte);
        match step(&self.pending) {
            LexStep::Wait if self.pending.len() < LONGEST => {}
            LexStep::Wait => _ = self.pending.remove(LONGEST - 2),
            LexStep::Done(token) => {
                tokens.push(token);
                self.pending.clear();
            }
            LexStep::Broken => {
                tokens.push(if self.pending == [ESC, ESC] {
                    InputToken::EscOrAlt
                } else {
                    InputToken::Ignored
                });
                let opens_another = matches!(self.pending[..], [_, .., ESC, _]);
                self.pending.clear();
                self.pending.extend(opens_another.then_some(ESC));
                self.push(byte, tokens);
            }
        }
    }

    /// How long after the last byte [`give_up`](Self::give_up) is due.
    pub fn patience(&self) -> Option<Duration> {
        match self.pending[..] {
            [] if self.late.is_empty() => None,
            [ESC, b'[' | b'O'] => Some(START_PATIENCE),
            [ESC] | [ESC, ..0x80] => Some(KEY_PATIENCE),
            _ => Some(SEQUENCE_PATIENCE),
        }
    }

    /// Stops waiting for the rest of a sequence. Its start may have been a key after all.
    pub fn give_up(&mut self, tokens: &mut Vec<InputToken>) {
        self.forget_late(tokens);
        match self.pending[..] {
            [] => {}
            [ESC] => tokens.push(InputToken::Char(ESC.into())),
            _ => tokens.push(InputToken::Ignored),
        }
        if let [ESC] | [ESC, ..0x80] = self.pending[..] {
            self.late.append(&mut self.pending);
        }
        self.pending.clear();
    }

    /// Whether `bytes`, which came well after `late`, go on from it in a way that nobody types.
    fn goes_on_with(&self, bytes: &[u8]) -> bool {
        // Else it was Alt with `[` or `O`, after which a small letter is the likely key.
        let is_sure_start = self.late.len() == 2 && !self.holds_bracket;
        match ([&self.late, bytes].concat().as_slice(), bytes) {
            ([ESC, b'[', b'<' | b'M', ..], _) => true,
            ([ESC, b'[' | b'O', ..], [ESC, ..]) => false,
            ([ESC, b'[' | b'O', ..], [only]) => is_sure_start && matches!(only, b'0'..=b'Z'),
            ([ESC, b'[', ..] | [ESC, b'O', _], _) => true,
            ([ESC, opener, rest @ ..], _) if opens_string(*opener) => {
                let end = rest.iter().position(|&byte| byte == ESC || byte == BELL);
                match end.map(|end| &rest[end..]) {
                    Some(end) => matches!(end, [BELL, ..] | [ESC, b'\\', ..]),
                    None => bytes.len() > 1 && rest.iter().any(|byte| REPLY_MARKS.contains(byte)),
                }
            }
            _ => false,
        }
    }

    fn forget_late(&mut self, tokens: &mut Vec<InputToken>) {
        self.late.clear();
        tokens.extend(std::mem::take(&mut self.holds_bracket).then_some(InputToken::Char('[')));
    }
}

/// DCS, SOS, OSC, PM and APC.
fn opens_string(byte: u8) -> bool {
    b"PX]^_".contains(&byte)
}

fn step(bytes: &[u8]) -> LexStep {
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    match *bytes {
        [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'[' | b'M' | b'<'] => LexStep::Wait,

        [ESC, b'P', ref body @ .., ESC, b'\\'] => LexStep::Done(InputToken::Dcs(text(body))),
        [ESC, opener, ref rest @ ..] if opens_string(opener) => match rest {
            [.., ESC, b'\\'] | [.., BELL] => LexStep::Done(InputToken::Ignored),
            // Ctrl-C must get through, and the other two cancel a string.
            [.., ESC, _] | [.., 0x03 | 0x18 | 0x1a] => LexStep::Broken,
            _ => LexStep::Wait,
        },

        // A place too far out for one byte is sent as 0.
        [ESC, b'[', b'M', .., 1..b' '] => LexStep::Broken,
        [ESC, b'[', b'M', button, x, y] => LexStep::Done(InputToken::OldMouse([button, x, y])),
        [ESC, b'[', b'M', ..] => LexStep::Wait,
        [ESC, b'[', b'<', .., last] if !b"0123456789;-Mm".contains(&last) => LexStep::Broken,
        [ESC, b'[', b'[', last @ b'A'..=b'E'] => LexStep::Done(InputToken::ConsoleKey(last)),
        [ESC, b'[', b'[', _] => LexStep::Broken,
        // rxvt ends a shifted key with `$`, which is else the middle of a reply.
        [ESC, b'[', ref body @ .., last @ (b'@'..=b'~' | b'$')]
            if last != b'$' || body.iter().all(u8::is_ascii_digit) =>
        {
            LexStep::Done(InputToken::Csi { body: text(body), last })
        }
        [ESC, b'[', .., b' '..=b'?'] | [ESC, b'O', .., b'0'..=b'9' | b';'] => LexStep::Wait,
        [ESC, b'O', ref body @ .., last @ b'@'..=b'~'] => {
            LexStep::Done(InputToken::Ss3 { body: text(body), last })
        }
        [ESC, ESC] | [ESC, b'[' | b'O', ..] => LexStep::Broken,

        [ESC, ref rest @ ..] => character(rest, |_| InputToken::Ignored),
        _ => character(bytes, InputToken::Char),
    }
}

fn character(bytes: &[u8], token: impl Fn(char) -> InputToken) -> LexStep {
    match str::from_utf8(bytes) {
        Ok(text) => LexStep::Done(text.chars().next().map_or(InputToken::Ignored, token)),
        Err(error) if error.error_len().is_none() => LexStep::Wait,
        Err(_) if bytes.len() == 1 => LexStep::Done(InputToken::Ignored),
        Err(_) => LexStep::Broken,
    }
}

/// The numbers of a control sequence: fields split by `;`, and parts of a field by `:`.
#[derive(Clone, Copy, Debug)]
pub struct Params<'a>(pub &'a str);

impl Params<'_> {
    pub fn get<T: std::str::FromStr>(self, field: usize) -> Option<T> {
        self.part(field, 0)
    }

    pub fn part<T: std::str::FromStr>(self, field: usize, part: usize) -> Option<T> {
        self.0.split(';').nth(field)?.split(':').nth(part)?.parse().ok()
    }
}
