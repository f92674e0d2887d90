//! A frame from its text, for comparing and picturing a golden one.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::write::pattern;
use crate::script::parse_size;

/// The width of the row numbers, with what follows them.
const MARGIN: usize = 4;

/// `None` if `text` is no frame's.
pub fn frame(text: &str) -> Option<Buffer> {
    let mut lines = text.lines();
    let size = parse_size(lines.next()?.strip_prefix("text ")?).ok()?;
    let mut frame = Buffer::empty(Rect::new(0, 0, size.width, size.height));
    for (y, line) in (0..size.height).zip(lines.by_ref()) {
        let mut x = 0;
        for symbol in line.get(MARGIN..)?.strip_suffix('|')?.graphemes(true) {
            frame.cell_mut((x, y))?.set_symbol(symbol);
            x += symbol.width().max(1) as u16;
        }
    }
    let colors: Vec<_> = lines.by_ref().skip(1).take_while(|&line| line != "styles").collect();
    color(&mut frame, &colors)?;
    lines.try_for_each(|line| style(&mut frame, line))?;
    Some(frame)
}

fn color(frame: &mut Buffer, lines: &[&str]) -> Option<()> {
    let (columns, rows) = (usize::from(frame.area.width), usize::from(frame.area.height));
    let is_fine = lines.first().is_some_and(|line| line.len() > MARGIN + columns);
    let (grid, legend) = lines.split_at_checked(rows * if is_fine { 4 } else { 2 })?;
    let entry = |line: &&str| {
        let mut words = line.split_whitespace();
        Some((words.next()?.bytes().next()?, words.last()?.parse::<Color>().ok()?))
    };
    let legend: BTreeMap<_, _> = legend.iter().map(entry).collect::<Option<_>>()?;
    for at in frame.area.positions() {
        let (x, y) = (usize::from(at.x), usize::from(at.y));
        let dot = |dot: usize| {
            let (line, column) =
                if is_fine { (4 * y + dot / 2, 2 * x + dot % 2) } else { (2 * y + dot / 4, x) };
            let letter = grid.get(line)?.as_bytes().get(MARGIN + column)?;
            Some(legend.get(letter).copied().unwrap_or_default())
        };
        let bits = pattern(&frame[at]).filter(|_| is_fine).unwrap_or(0x0f);
        let first = |is_lit| (0..8).find(|dot| (bits >> dot & 1 == 1) == is_lit).unwrap_or(0);
        frame[at].set_fg(dot(first(true))?).set_bg(dot(first(false))?);
    }
    Some(())
}

/// Such as `  3 10-14 bold | dim`.
fn style(frame: &mut Buffer, line: &str) -> Option<()> {
    let mut words = line.split_whitespace();
    let (y, (first, last)) = (words.next()?.parse().ok()?, words.next()?.split_once('-')?);
    let modifier = words.filter_map(|name| Modifier::from_name(&name.to_uppercase())).collect();
    for x in first.parse().ok()?..=last.parse::<u16>().ok()? {
        frame.cell_mut((x, y))?.modifier = modifier;
    }
    Some(())
}
