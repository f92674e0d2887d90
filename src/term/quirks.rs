//! Mends a finished frame for a terminal that would show it wrongly.

use std::borrow::Cow;

use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthChar;

use super::frame::{FrameBuffer, FrameCell};

/// The Linux console's eight colours, each with its bright twin and its brightness from 0 to 255.
const CONSOLE_COLORS: [(Color, Color, u8); 8] = [
    (Color::Black, Color::DarkGray, 0),
    (Color::Red, Color::LightRed, 51),
    (Color::Green, Color::LightGreen, 102),
    (Color::Yellow, Color::LightYellow, 102),
    (Color::Blue, Color::LightBlue, 17),
    (Color::Magenta, Color::LightMagenta, 68),
    (Color::Cyan, Color::LightCyan, 119),
    (Color::Gray, Color::White, 170),
];
/// How much brighter a twin is.
const BRIGHTENING: u8 = 85;
/// The least difference in brightness at which text can be read.
const LEGIBLE: u8 = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Quirks {
    /// It takes each byte for a character.
    pub not_utf8: bool,
    /// Characters of ambiguous width, such as `▀` and `é`, take two columns.
    pub wide_ambiguous: bool,
    /// Bold is its only way to a bright colour, and no background is bright.
    pub linux_console: bool,
}

impl Quirks {
    pub fn mend(self, frame: &FrameBuffer) -> Cow<'_, FrameBuffer> {
        let mut frame = Cow::Borrowed(frame);
        if self.linux_console {
            for_linux_console(frame.to_mut());
        }
        if self.not_utf8 || self.wide_ambiguous {
            let fits = |c: char| c.is_ascii() || !self.not_utf8 && !is_ambiguous(c);
            let unfit = frame.to_mut().cells.iter_mut().filter(|it| !it.symbol().is_some_and(fits));
            unfit.for_each(|cell| *cell = cell.showing('?'));
        }
        frame
    }
}

/// `width_cjk` leaves out letters, but terminals widen most of those before U+0500 too.
fn is_ambiguous(c: char) -> bool {
    c.width_cjk() != c.width() || c < '\u{500}'
}

/// The console takes SGR 90 to 97 as bold that stays on, so they are sent as just that.
fn for_linux_console(frame: &mut FrameBuffer) {
    let colors: Option<Vec<_>> = frame.palette.iter().map(|&it| console_color(it)).collect();
    // With other colours than the 16, bold would only change them.
    let Some(colors) = colors else {
        let is_colored = frame.palette.iter().any(|&color| color != Color::Reset);
        let cells = frame.cells.iter_mut().filter(|_| is_colored);
        return cells.for_each(|cell| *cell = cell.modified(cell.modifier() - Modifier::BOLD));
    };
    frame.palette = CONSOLE_COLORS.map(|(dark, ..)| dark).into();
    for cell in &mut frame.cells {
        let color = |index: u8| colors.get(usize::from(index)).copied().unwrap_or_default();
        *cell = console_cell(*cell, color(cell.fg()), color(cell.bg()));
    }
}

#[derive(Clone, Copy, Default)]
struct ConsoleColor {
    index: u8,
    bright: bool,
}

fn console_color(color: Color) -> Option<ConsoleColor> {
    let mut colors = (0..).zip(CONSOLE_COLORS);
    let (index, (_, bright, _)) = colors.find(|&(_, (a, b, _))| color == a || color == b)?;
    Some(ConsoleColor { index, bright: color == bright })
}

fn console_cell(mut cell: FrameCell, mut fg: ConsoleColor, mut bg: ConsoleColor) -> FrameCell {
    let brightness = |color: ConsoleColor| CONSOLE_COLORS[usize::from(color.index)].2;
    let contrast = brightness(bg).abs_diff(brightness(fg) + BRIGHTENING * u8::from(fg.bright));
    match cell.symbol() {
        Some('▀') if bg.bright && !fg.bright => (cell, fg, bg) = (cell.showing('▄'), bg, fg),
        Some(' ' | '▀'..='▟' | '⠀'..='⣿') => {}
        _ if contrast >= LEGIBLE => {}
        _ if brightness(bg) < 128 => fg = ConsoleColor { index: 7, bright: true },
        _ => fg = ConsoleColor::default(),
    }
    let bold = if fg.bright { Modifier::BOLD } else { Modifier::empty() };
    cell.colored(fg.index, bg.index).modified((cell.modifier() - Modifier::BOLD) | bold)
}
