//! Turns a terminal's bytes into input events and replies, for the Unix tty and for SSH.

mod character;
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
use std::time::Instant;

use ratatui::layout::Size;

use crate::input::{InputEvent, Key, KeyEvent, KeyPhase};
pub use character::Modifiers;
pub use held::HeldKeys;
#[cfg(any(windows, test))]
pub use held::KeyTransition;
use lexer::{InputToken, Lexer, Params, SEQUENCE_PATIENCE};
pub use reply::TerminalReply;

/// In bytes. The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub enum Decoded {
    Input(InputEvent),
    Reply(TerminalReply),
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
    tokens: VecDeque<InputToken>,
    fed_at: Instant,
    decoded: VecDeque<Decoded>,
    held: HeldKeys<u32>,
    /// Which of the protocols with releases have been heard.
    heard_kitty: bool,
    heard_win32: bool,
    paste: Option<Paste>,
    /// The token before, where it bears on the next.
    previous: Option<InputToken>,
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
            heard_kitty: false,
            heard_win32: false,
            paste: None,
            previous: None,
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
        self.lexer.feed(bytes, &mut tokens);
        self.tokens.extend(tokens);
    }

    /// When [`expire`](Self::expire) will next have something to do.
    pub fn deadline(&self) -> Option<Instant> {
        if let Some(paste) = &self.paste {
            // One that stalls for longer has lost its end.
            return Some(paste.grew_at + SEQUENCE_PATIENCE);
        }
        let patience = self.lexer.patience().into_iter().chain(self.inner_lexer.patience()).min();
        patience.map(|patience| self.fed_at + patience)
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
        for lexer in [&mut self.lexer, &mut self.inner_lexer] {
            if lexer.patience().is_some_and(|patience| self.fed_at + patience <= now) {
                lexer.give_up(&mut tokens);
            }
        }
        self.tokens.extend(tokens);
    }

    pub fn pop(&mut self) -> Option<Decoded> {
        while self.decoded.is_empty() {
            let token = self.tokens.pop_front()?;
            self.read(token);
        }
        self.decoded.pop_front()
    }

    fn read(&mut self, token: InputToken) {
        if let InputToken::Csi { body, last: b'_' } = &token
            && let Some(text) = win32::wrapped(Params(body))
        {
            let mut tokens = Vec::new();
            self.inner_lexer.feed(text.as_bytes(), &mut tokens);
            return tokens.into_iter().rev().for_each(|token| self.tokens.push_front(token));
        }
        let previous = self.previous.take();
        let alt = previous == Some(InputToken::EscOrAlt);
        if alt && !token.is_legacy_key() {
            self.press(Modifiers::default().press('\x1b'));
        }
        match token {
            InputToken::Char('\n') if previous == Some(InputToken::Char('\r')) => {}
            InputToken::Char(c) => {
                self.previous = Some(token);
                self.extend_paste(c);
                self.press(Modifiers { alt, ..Modifiers::default() }.press(c));
            }
            InputToken::EscOrAlt => self.previous = Some(token),
            InputToken::Ss3 { body, last } => {
                let held = kitty::modifiers(body.rsplit(';').next().and_then(|it| it.parse().ok()));
                self.press(legacy::ss3(last, Modifiers { alt: alt || held.alt, ..held }));
            }
            InputToken::ConsoleKey(letter) => {
                self.press(Some(KeyEvent::new(Key::F(letter - b'A' + 1), KeyPhase::Press)));
            }
            InputToken::OldMouse(report) => {
                self.input(mouse::old(report).into_iter().map(InputEvent::Mouse))
            }
            InputToken::Dcs(body) => {
                self.decoded.extend(TerminalReply::from_dcs(&body).map(Decoded::Reply))
            }
            InputToken::Csi { body, last } => match TerminalReply::from_csi(&body, last) {
                Some(reply) => self.decoded.push_back(Decoded::Reply(reply)),
                None => self.read_csi(&body, last),
            },
            InputToken::Ignored => {}
        }
    }

    fn read_csi(&mut self, body: &str, last: u8) {
        let params = Params(body);
        let phase = kitty::phase(params);
        self.heard_kitty |= phase == KeyPhase::Release;
        let event = match (body, last) {
            ("200", b'~') if self.paste.is_none() => {
                return self.paste = Some(Paste { text: String::new(), grew_at: self.fed_at });
            }
            ("201", b'~') => return self.end_paste(),
            ("", b'I' | b'O') => {
                self.held.clear();
                return self.input([InputEvent::Focus(last == b'I')]);
            }
            (_, b'M' | b'm') => {
                let report = body.strip_prefix('<').map(Params);
                let event = report.and_then(|it| mouse::sgr(it, last == b'm', self.mouse_scale));
                return self.input(event.map(InputEvent::Mouse));
            }
            (_, b'_') => return self.read_win32(params),
            (_, b'~') if body.starts_with("27;") => return self.press(kitty::other_key(params)),
            // Text that comes from no key, as from an input method, has no release.
            (_, b'u') if params.get(0) == Some(0) => {
                return kitty::text(params).for_each(|c| self.press(Modifiers::default().press(c)));
            }
            (_, b'u') => kitty::stroke(params).and_then(|it| self.held.read(it, self.fed_at)),
            _ => legacy::csi(params, last).map(|key| KeyEvent::new(key, phase)),
        };
        // A press in kitty's forms is the same as xterm's, so its company tells which it is.
        let press_only = !b"u~ABCDFHPQRS".contains(&last) || self.heard_win32 && !self.heard_kitty;
        self.key(event.map(|event| KeyEvent { press_only, ..event }));
    }

    fn read_win32(&mut self, params: Params) {
        self.heard_win32 = true;
        self.press(win32::composed(params));
        let event = win32::stroke(params).and_then(|it| self.held.read_console(it, self.fed_at));
        let text = event.filter(|it| it.phase != KeyPhase::Release).and_then(|it| it.text);
        text.into_iter().for_each(|c| self.extend_paste(c));
        self.key(event);
    }

    /// A key in a form that has no release.
    fn press(&mut self, event: Option<KeyEvent>) {
        self.key(event.map(|event| KeyEvent { press_only: true, ..event }));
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
