//! The last pass over a frame: it gets the terminal's colours, and its symbols become ASCII if need be.

use ratatui::style::{Color, Modifier};
use strum::VariantArray;

use super::{GlyphSet, Look, Paint};
use crate::term::{ColorDepth, FrameBuffer, FrameCell, octant_pattern};

/// In mono a background this bright, such as a selection's, shows as reversed video.
const HIGHLIGHT_LUMA: u32 = 76;

pub fn finish(frame: &mut FrameBuffer, look: Look) {
    frame.palette.clear();
    frame.palette.extend(Paint::VARIANTS.iter().map(|&paint| final_color(paint, look.depth)));
    match look.depth {
        ColorDepth::Mono => frame.cells.iter_mut().for_each(emphasize),
        ColorDepth::Basic => frame.cells.iter_mut().for_each(keep_legible),
        ColorDepth::Truecolor | ColorDepth::Indexed => {}
    }
    if look.glyphs == GlyphSet::Ascii {
        for at in frame.area().positions() {
            let first = frame.text_of(frame[at], &mut [0; 4]).chars().next();
            if let Some(stand_in) = first.and_then(ascii_stand_in) {
                frame[at] = frame[at].showing(stand_in);
            }
        }
    }
}

pub fn final_color(paint: Paint, depth: ColorDepth) -> Color {
    match depth {
        ColorDepth::Truecolor => paint.rgb().into(),
        ColorDepth::Indexed => Color::Indexed(paint.indexed()),
        ColorDepth::Basic => paint.basic(),
        ColorDepth::Mono => Color::Reset,
    }
}

fn paints(cell: FrameCell) -> (Paint, Paint) {
    (Paint::from_index(cell.fg()), Paint::from_index(cell.bg()))
}

fn emphasize(cell: &mut FrameCell) {
    let emphasis = match paints(*cell) {
        (_, bg) if bg.luma() >= HIGHLIGHT_LUMA => Modifier::REVERSED,
        (Paint::Gold, _) => Modifier::BOLD,
        (Paint::Slate | Paint::Steel, _) => Modifier::DIM,
        _ => return,
    };
    *cell = cell.modified(cell.modifier() | emphasis);
}

/// Two paints can share a stand-in, which must not hide a word.
fn keep_legible(cell: &mut FrameCell) {
    let (mut fg, bg) = paints(*cell);
    if fg == bg {
        return;
    }
    if fg.basic() == bg.basic() && !cell.symbol().is_some_and(is_pixels) {
        fg = if bg.luma() > 128 { Paint::Ink } else { Paint::Ash };
    }
    // Many terminals show bold black as grey.
    let lost = if fg.basic() == Color::Black { Modifier::BOLD } else { Modifier::empty() };
    *cell = cell.colored(fg as u8, bg as u8).modified(cell.modifier() - lost);
}

fn is_pixels(symbol: char) -> bool {
    matches!(symbol, '"' | '_' | '▀') || octant_pattern(symbol).is_some_and(|bits| bits != 0xff)
}

/// Letters of any script are left alone: they are names, not decoration.
fn ascii_stand_in(symbol: char) -> Option<char> {
    Some(match symbol {
        _ if symbol.is_ascii() || symbol.is_alphanumeric() => return None,
        '←' | '◀' | '◄' | '‹' | '«' => '<',
        '→' | '▶' | '►' | '›' | '»' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '─' | '–' | '—' | '−' | '╌' | '┄' => '-',
        '━' | '═' => '=',
        '│' | '┃' | '║' | '▌' | '▐' => '|',
        '\u{2500}'..='\u{257f}' | '✓' | '♥' | '†' => '+',
        '░' | '□' | '·' | '…' | '☆' | '\u{2800}'..='\u{28ff}' => '.',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '●' => '@',
        '○' | '◇' => 'o',
        '◆' => '%',
        '×' | '✗' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '\u{2000}'..='\u{2bff}' => '*',
        _ => return None,
    })
}
