//! Cuts a terminal's byte stream into characters and escape sequences.

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;

/// No sequence that means anything to us comes near this length.
const LONGEST: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    /// Control characters and a lone Esc included.
    Char(char),
    /// `ESC [ body last`
    Csi { body: String, last: u8 },
    /// `ESC O last`
    Ss3(u8),
    /// `ESC [ [ last`: the Linux console's F1 to F5.
    ConsoleKey(u8),
    /// `ESC [ M` and three bytes, from terminals that lack SGR mouse reports.
    OldMouse([u8; 3]),
    /// `ESC P body ESC \`
    Dcs(String),
}

/// A byte that can't continue a sequence ends it and starts afresh, so garbage is short-lived.
#[derive(Clone, Debug, Default)]
pub struct Lexer {
    pending: Vec<u8>,
}

enum Step {
    Wait,
    Done(Option<Token>),
    /// The last byte doesn't belong to those before it.
    Broken,
}

impl Lexer {
    pub fn push(&mut self, byte: u8, tokens: &mut Vec<Token>) {
        self.pending.push(byte);
        match step(&self.pending) {
            Step::Wait if self.pending.len() < LONGEST => {}
            Step::Wait => self.pending.clear(),
            Step::Done(token) => {
                tokens.extend(token);
                self.pending.clear();
            }
            Step::Broken => {
                self.pending.pop();
                let opens_another = self.pending.len() > 2 && self.pending.last() == Some(&ESC);
                self.give_up(tokens);
                if opens_another {
                    self.pending.push(ESC);
                }
                self.push(byte, tokens);
            }
        }
    }

    /// Stops waiting for the rest of a sequence. Its start may have been the Esc key after all.
    pub fn give_up(&mut self, tokens: &mut Vec<Token>) {
        if let [ESC] | [ESC, b'O' | b'P' | b']'] = self.pending[..] {
            tokens.extend(self.pending.iter().map(|&byte| Token::Char(byte.into())));
        }
        self.pending.clear();
    }

    pub fn pending(&self) -> &[u8] {
        &self.pending
    }
}

fn step(bytes: &[u8]) -> Step {
    let done = |token| Step::Done(Some(token));
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    match *bytes {
        [ESC] | [ESC, b'[' | b'O' | b'P' | b']'] | [ESC, b'[', b'[' | b'M'] => Step::Wait,

        [ESC, b'P' | b']', b'0'..=b'9' | b'>', ref rest @ ..] => match rest {
            [.., ESC, b'\\'] | [.., BELL] => {
                let body = text(&bytes[2..]).trim_end_matches(['\x1b', '\\', '\x07']).to_owned();
                Step::Done((bytes[1] == b'P').then_some(Token::Dcs(body)))
            }
            [.., ESC, _] => Step::Broken,
            [] | [.., ESC | b' '..=b'~'] => Step::Wait,
            _ => Step::Broken,
        },

        [ESC, b'[', b'M', .., ..b' '] => Step::Broken,
        [ESC, b'[', b'M', button, x, y] => done(Token::OldMouse([button, x, y])),
        [ESC, b'[', b'M', ..] => Step::Wait,
        [ESC, b'[', b'[', last @ b'A'..=b'E'] => done(Token::ConsoleKey(last)),
        [ESC, b'[', b'[', _] => Step::Broken,
        [ESC, b'[', ref body @ .., last @ b'@'..=b'~'] => {
            done(Token::Csi { body: text(body), last })
        }
        [ESC, b'[', .., b' '..=b'?'] | [ESC, b'O', .., b'0'..=b'9' | b';'] => Step::Wait,
        [ESC, b'O', .., last @ b'@'..=b'~'] => done(Token::Ss3(last)),
        [ESC, ..] => Step::Broken,

        _ => match str::from_utf8(bytes) {
            Ok(text) => Step::Done(text.chars().next().map(Token::Char)),
            Err(error) if error.error_len().is_none() => Step::Wait,
            Err(_) if bytes.len() == 1 => Step::Done(None),
            Err(_) => Step::Broken,
        },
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
