//! Writes control sequences in their shortest form, by knowing where the cursor and pen are.

use ratatui::style::Modifier;

use super::cell::{ColorKind, PackedColor};
use super::grid::Shift;

/// The Windows console turns a line feed into a new line.
const LINE_FEED_KEEPS_COLUMN: bool = !cfg!(windows);

/// Each modifier with the SGR numbers that turn it on and off. Bold and dim go off together.
const MODIFIERS: [(Modifier, u8, u8); 6] = [
    (Modifier::BOLD, 1, 22),
    (Modifier::DIM, 2, 22),
    (Modifier::ITALIC, 3, 23),
    (Modifier::UNDERLINED, 4, 24),
    (Modifier::REVERSED, 7, 27),
    (Modifier::CROSSED_OUT, 9, 29),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub fg: PackedColor,
    pub bg: PackedColor,
    pub modifier: Modifier,
}

impl Default for Pen {
    fn default() -> Self {
        Self { fg: PackedColor::DEFAULT, bg: PackedColor::DEFAULT, modifier: Modifier::empty() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct EscapeWriter {
    pub bytes: Vec<u8>,
    pub pen: Pen,
    /// The cursor, where terminals agree on it. After the last column they don't.
    pub column: Option<usize>,
    pub row: Option<usize>,
    /// Many terminals fill what a shift uncovers with the pen's background, which may show for an
    /// instant. This is a colour that won't be noticed.
    pub filler: Option<PackedColor>,
}

impl EscapeWriter {
    pub fn put(&mut self, text: &str) {
        self.bytes.extend_from_slice(text.as_bytes());
    }

    /// Resets the pen and blanks the screen.
    pub fn clear(&mut self) {
        self.put("\x1b[m\x1b[2J");
        (self.pen, self.column, self.row) = (Pen::default(), None, None);
    }

    /// `ESC [ count command`, where a count of one goes without saying.
    pub fn command(&mut self, count: usize, command: u8) {
        self.put("\x1b[");
        if count != 1 {
            self.number(count);
        }
        self.bytes.push(command);
    }

    fn number(&mut self, number: usize) {
        let digit = |value: usize| b'0' + (value % 10) as u8;
        match number {
            0..10 => self.bytes.push(digit(number)),
            10..100 => self.bytes.extend_from_slice(&[digit(number / 10), digit(number)]),
            100..1000 => {
                self.bytes.extend_from_slice(&[number / 100, number / 10, number].map(digit));
            }
            _ => self.put(&number.to_string()),
        }
    }

    pub fn move_to(&mut self, x: usize, y: usize) {
        let across = CursorMove::across(self.column, x);
        let down = self.row.map(|row| CursorMove::down(row, y));
        let absolute_length = command_length(y + 1) + if x == 0 { 0 } else { 1 + digits(x + 1) };
        match down {
            Some(down) if across.length() + down.length() < absolute_length => {
                self.make(across);
                self.make(down);
            }
            _ if x == 0 => self.command(y + 1, b'H'),
            _ => {
                self.command(y + 1, b';');
                self.number(x + 1);
                self.bytes.push(b'H');
            }
        }
        (self.column, self.row) = (Some(x), Some(y));
    }

    fn make(&mut self, motion: CursorMove) {
        match motion {
            CursorMove::Repeated(count, byte) => (0..count).for_each(|_| self.bytes.push(byte)),
            CursorMove::Command(count, command) => self.command(count, command),
        }
    }

    /// Changes the pen with one SGR, which holds only what differs.
    pub fn set_pen(&mut self, pen: Pen) {
        let old = std::mem::replace(&mut self.pen, pen);
        if old == pen {
            return;
        } else if pen == Pen::default() {
            return self.put("\x1b[m");
        }
        self.put("\x1b[");
        if old.modifier != pen.modifier {
            self.change_modifier(old.modifier, pen.modifier);
        }
        if old.fg != pen.fg {
            self.color(pen.fg, 0);
        }
        if old.bg != pen.bg {
            self.color(pen.bg, 10);
        }
        if self.bytes.pop() == Some(b';') {
            self.bytes.push(b'm');
        } else {
            // Only modifiers that we don't send had changed.
            self.bytes.pop();
        }
    }

    fn change_modifier(&mut self, mut current: Modifier, wanted: Modifier) {
        for (modifier, _, off) in MODIFIERS {
            if (current - wanted).contains(modifier) {
                self.parameter(off);
                current -= if off == 22 { Modifier::BOLD | Modifier::DIM } else { modifier };
            }
        }
        for (modifier, on, _) in MODIFIERS {
            if (wanted - current).contains(modifier) {
                self.parameter(on);
            }
        }
    }

    /// `offset` is 0 for the foreground and 10 for the background.
    fn color(&mut self, color: PackedColor, offset: u8) {
        match color.kind() {
            ColorKind::Named(number) => self.parameter(number + offset),
            ColorKind::Indexed(index) => {
                self.put(if offset == 0 { "38;5;" } else { "48;5;" });
                self.parameter(index);
            }
            ColorKind::Rgb(channels) => {
                self.put(if offset == 0 { "38;2;" } else { "48;2;" });
                channels.into_iter().for_each(|channel| self.parameter(channel));
            }
        }
    }

    fn parameter(&mut self, number: u8) {
        self.number(number.into());
        self.bytes.push(b';');
    }

    fn take_filler(&mut self) {
        if let Some(bg) = self.filler.take() {
            self.set_pen(Pen { bg, ..self.pen });
        }
    }

    /// Shifts part of row `y`. Deleting comes first, so that nothing is pushed off the edge.
    pub fn slide(&mut self, y: usize, shift: &Shift, width: usize) {
        self.take_filler();
        let (start, end) = (shift.span.start, shift.span.end - shift.distance());
        let (delete_at, insert_at) = if shift.by > 0 { (start, end) } else { (end, start) };
        for (x, command) in [(delete_at, b'P'), (insert_at, b'@')] {
            // At the edge of the screen there is nothing further right to put back.
            if x != end || shift.span.end < width {
                self.move_to(x, y);
                self.command(shift.distance(), command);
            }
        }
    }

    /// Shifts a band of rows, by deleting or inserting lines in a scroll region.
    pub fn scroll(&mut self, shift: &Shift) {
        self.take_filler();
        self.command(shift.span.start + 1, b';');
        self.number(shift.span.end);
        self.bytes.push(b'r');
        self.command(shift.span.start + 1, b'H');
        self.command(shift.distance(), if shift.by > 0 { b'M' } else { b'L' });
        self.put("\x1b[r");
        (self.column, self.row) = (None, None);
    }
}

/// A move of the cursor along one axis.
#[derive(Clone, Copy)]
enum CursorMove {
    Repeated(usize, u8),
    Command(usize, u8),
}

impl CursorMove {
    const NONE: Self = Self::Repeated(0, 0);

    fn across(from: Option<usize>, to: usize) -> Self {
        match from {
            Some(from) if from == to => Self::NONE,
            _ if to == 0 => Self::Repeated(1, b'\r'),
            Some(from) if from < to => Self::Command(to - from, b'C'),
            Some(from) if from - to <= 3 => Self::Repeated(from - to, 0x08),
            Some(from) if from - to <= to => Self::Command(from - to, b'D'),
            _ => Self::Command(to + 1, b'G'),
        }
    }

    fn down(from: usize, to: usize) -> Self {
        match to.checked_sub(from) {
            Some(0) => Self::NONE,
            Some(rows @ ..=3) if LINE_FEED_KEEPS_COLUMN => Self::Repeated(rows, b'\n'),
            Some(rows) => Self::Command(rows, b'B'),
            None => Self::Command(from - to, b'A'),
        }
    }

    fn length(self) -> usize {
        match self {
            Self::Repeated(count, _) => count,
            Self::Command(count, _) => command_length(count),
        }
    }
}

pub fn command_length(count: usize) -> usize {
    3 + if count == 1 { 0 } else { digits(count) }
}

fn digits(number: usize) -> usize {
    1 + usize::from(number >= 10) + usize::from(number >= 100)
}
