//! The last pass over a frame: palette colours become the terminal's, and symbols ASCII if need be.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use strum::VariantArray;

use super::{GlyphSet, Look, Paint};
use crate::term::{ColorDepth, octant_pattern};

/// In mono a background this bright, such as a selection's, shows as reversed video.
const HIGHLIGHT_LUMA: u32 = 76;

pub fn finish(buf: &mut Buffer, look: Look) {
    let colors: [Color; Paint::VARIANTS.len()] =
        std::array::from_fn(|index| final_color(Paint::VARIANTS[index], look.depth));
    for cell in &mut buf.content {
        let fg = Paint::from_color(cell.fg).unwrap_or(Paint::White);
        let bg = Paint::from_color(cell.bg).unwrap_or(Paint::Ink);
        (cell.fg, cell.bg) = (colors[fg as usize], colors[bg as usize]);
        match look.depth {
            ColorDepth::Mono => cell.modifier |= emphasis(fg, bg),
            ColorDepth::Basic if fg != bg => keep_legible(cell, bg),
            _ => {}
        }
        if look.glyphs == GlyphSet::Ascii
            && let Some(stand_in) = cell.symbol().chars().next().and_then(ascii_stand_in)
        {
            cell.set_char(stand_in);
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

fn emphasis(fg: Paint, bg: Paint) -> Modifier {
    match fg {
        _ if bg.luma() >= HIGHLIGHT_LUMA => Modifier::REVERSED,
        Paint::Gold => Modifier::BOLD,
        Paint::Slate | Paint::Steel => Modifier::DIM,
        _ => Modifier::empty(),
    }
}

/// Two paints can share a stand-in, which must not hide a word.
fn keep_legible(cell: &mut Cell, bg: Paint) {
    if cell.fg == cell.bg && !cell.symbol().starts_with(is_pixels) {
        cell.fg = if bg.luma() > 128 { Color::Black } else { Color::Gray };
    }
    // Many terminals show bold black as grey.
    if cell.fg == Color::Black {
        cell.modifier -= Modifier::BOLD;
    }
}

fn is_pixels(symbol: char) -> bool {
    matches!(symbol, '"' | '_' | '▀') || octant_pattern(symbol).is_some_and(|bits| bits % 0xff != 0)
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
