//! Turns a terminal's bytes into input events and replies, for the Unix tty and for SSH.

mod held;
mod kitty;
mod legacy;
mod lexer;
mod mouse;
mod reply;
#[cfg(test)]
#[path = "../../../tests/unit/term/decoder.rs"]
mod tests;
mod win32;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ratatui::layout::Size;

use crate::input::{InputEvent, Key, KeyEvent, Phase};
use held::HeldKeys;
#[cfg(any(windows, test))]
pub use legacy::typed;
use lexer::{Lexer, Params, Token};
pub use reply::Reply;

/// How long a lone Esc byte may still become a sequence.
const ESC_PATIENCE: Duration = Duration::from_millis(50);
/// How long the rest of a sequence may take.
const SEQUENCE_PATIENCE: Duration = Duration::from_millis(200);
/// A paste that stalls this long has lost its end.
const PASTE_PATIENCE: Duration = Duration::from_millis(500);
/// In bytes. The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub enum Decoded {
    Input(InputEvent),
    Reply(Reply),
}

#[derive(Clone, Debug)]
struct Paste {
    text: String,
    grew_at: Instant,
}

/// Call [`feed`](Self::feed) or [`expire`](Self::expire), then [`pop`](Self::pop) all.
#[derive(Clone, Debug)]
pub struct Decoder {
    lexer: Lexer,
    /// For the characters that mode 9001 wraps.
    inner_lexer: Lexer,
    tokens: VecDeque<Token>,
    fed_at: Instant,
    decoded: VecDeque<Decoded>,
    held: HeldKeys,
    paste: Option<Paste>,
    after_return: bool,
    mouse_scale: Option<Size>,
}

impl Decoder {
    pub fn new(now: Instant) -> Self {
        Self {
            lexer: Lexer::default(),
            inner_lexer: Lexer::default(),
            tokens: VecDeque::new(),
            fed_at: now,
            decoded: VecDeque::new(),
            held: HeldKeys::default(),
            paste: None,
            after_return: false,
            mouse_scale: None,
        }
    }

    /// From the next event on, the mouse is in pixels, with cells of this size.
    pub fn set_mouse_scale(&mut self, cell_size: Option<Size>) {
        self.mouse_scale = cell_size;
    }

    pub fn feed(&mut self, bytes: &[u8], now: Instant) {
        self.fed_at = now;
        let mut tokens = Vec::new();
        bytes.iter().for_each(|&byte| self.lexer.push(byte, &mut tokens));
        self.tokens.extend(tokens);
    }

    /// When [`expire`](Self::expire) will next have something to do.
    pub fn deadline(&self) -> Option<Instant> {
        if let Some(paste) = &self.paste {
            return Some(paste.grew_at + PASTE_PATIENCE);
        }
        match (self.lexer.pending(), self.inner_lexer.pending()) {
            ([], []) => None,
            (b"\x1b", []) | ([], b"\x1b") => Some(self.fed_at + ESC_PATIENCE),
            _ => Some(self.fed_at + SEQUENCE_PATIENCE),
        }
    }

    /// Stops waiting for what is overdue. Feed all that has arrived first.
    pub fn expire(&mut self, now: Instant) {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return;
        }
        if self.paste.is_some() {
            return self.end_paste();
        }
        let mut tokens = Vec::new();
        self.lexer.give_up(&mut tokens);
        self.inner_lexer.give_up(&mut tokens);
        self.tokens.extend(tokens);
    }

    pub fn pop(&mut self) -> Option<Decoded> {
        while self.decoded.is_empty() {
            let token = self.tokens.pop_front()?;
            self.read(token);
        }
        self.decoded.pop_front()
    }

    fn read(&mut self, token: Token) {
        let after_return = std::mem::replace(&mut self.after_return, token == Token::Char('\r'));
        let press_only = |event| KeyEvent { press_only: true, ..event };
        let press = |key| press_only(KeyEvent::new(key, Phase::Press));
        match token {
            Token::Char('\n') if after_return => {}
            Token::Char(c) if self.paste.is_some() => self.extend_paste(c),
            Token::Char(c) => self.key(legacy::typed(c).map(press_only)),
            Token::Ss3(letter) => self.key(legacy::lettered(letter).map(press)),
            Token::ConsoleKey(letter) => self.key(Some(press(Key::F(letter - b'A' + 1)))),
            Token::OldMouse(report) => {
                self.input(mouse::old(report).into_iter().map(InputEvent::Mouse))
            }
            Token::Dcs(body) => self.decoded.extend(Reply::from_dcs(&body).map(Decoded::Reply)),
            Token::Csi { body, last } => match Reply::from_csi(&body, last) {
                Some(reply) => self.decoded.push_back(Decoded::Reply(reply)),
                None => self.read_csi(&body, last),
            },
        }
    }

    fn read_csi(&mut self, body: &str, last: u8) {
        let params = Params(body);
        let phased = |key| KeyEvent::new(key, kitty::phase(params));
        match (body, last) {
            ("200", b'~') if self.paste.is_none() => {
                self.paste = Some(Paste { text: String::new(), grew_at: self.fed_at });
            }
            ("201", b'~') => self.end_paste(),
            ("", b'I' | b'O') => {
                self.held.clear();
                self.input([InputEvent::Focus(last == b'I')]);
            }
            (_, b'M' | b'm') => {
                let report = body.strip_prefix('<').map(Params);
                let event = report.and_then(|it| mouse::sgr(it, last == b'm', self.mouse_scale));
                self.input(event.map(InputEvent::Mouse));
            }
            (_, b'u') => {
                let event =
                    kitty::stroke(params).and_then(|stroke| self.held.read(stroke, self.fed_at));
                self.key(event);
            }
            (_, b'_') => self.read_win32(params),
            (_, b'~') => self.key(params.get(0).and_then(legacy::numbered).map(phased)),
            _ => self.key(legacy::lettered(last).map(phased)),
        }
    }

    fn read_win32(&mut self, params: Params) {
        match win32::record(params) {
            Some(win32::Record::Key(stroke)) => {
                let event = self.held.read_console(stroke, self.fed_at);
                match event.filter(|event| event.phase != Phase::Release).and_then(|it| it.text) {
                    Some(c) if self.paste.is_some() => self.extend_paste(c),
                    _ => self.key(event),
                }
            }
            Some(win32::Record::Wrapped(c)) => {
                let mut tokens = Vec::new();
                for &byte in c.encode_utf8(&mut [0; 4]).as_bytes() {
                    self.inner_lexer.push(byte, &mut tokens);
                }
                tokens.into_iter().rev().for_each(|token| self.tokens.push_front(token));
            }
            None => {}
        }
    }

    fn key(&mut self, event: Option<KeyEvent>) {
        self.input(event.map(InputEvent::Key));
    }

    /// Whatever looks like input inside a paste was pasted, and is dropped.
    fn input(&mut self, events: impl IntoIterator<Item = InputEvent>) {
        if self.paste.is_none() {
            self.decoded.extend(events.into_iter().map(Decoded::Input));
        }
    }

    fn extend_paste(&mut self, c: char) {
        let Some(paste) = &mut self.paste else { return };
        paste.grew_at = self.fed_at;
        let c = if matches!(c, '\r' | '\n' | '\t') { ' ' } else { c };
        if !c.is_control() && paste.text.len() + c.len_utf8() <= LONGEST_PASTE {
            paste.text.push(c);
        }
    }

    fn end_paste(&mut self) {
        let text = self.paste.take().map(|paste| paste.text);
        self.input(text.map(InputEvent::Paste));
    }
}
