//! What differs between two frames, in words and as a picture.

use std::{fmt, io};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::read;
use crate::gfx::screenshot::{Rgb, Screenshot};
use crate::term::screen_text;

const CHANGED: Rgb = [255, 0, 255];
const NEAR_A_CHANGE: Rgb = [255, 203, 71];
const MOST_ROWS_QUOTED: usize = 4;

pub struct Difference {
    pub old: Buffer,
    pub new: Buffer,
    cells: Vec<Position>,
}

impl Difference {
    /// Follows a snapshot's name.
    pub const PICTURE_SUFFIX: &str = ".diff.png";

    /// `None` unless both are the texts of frames.
    pub fn between(old: &str, new: &str) -> Option<Self> {
        let (old, new) = (read::frame(old)?, read::frame(new)?);
        let all = old.area.union(new.area).positions();
        let cells = all.filter(|&at| old.cell(at) != new.cell(at)).collect();
        Some(Self { old, new, cells })
    }

    /// The first rows whose words changed: each one's number, and its old and new text.
    pub fn reworded_rows(&self) -> Vec<(usize, String, String)> {
        let (old, new) = (screen_text(&self.old), screen_text(&self.new));
        let words = |line: &str| line.chars().filter(char::is_ascii_graphic).collect::<String>();
        let rows = old.lines().zip(new.lines()).enumerate();
        let rows = rows.filter(|(_, (old, new))| words(old) != words(new)).take(MOST_ROWS_QUOTED);
        rows.map(|(row, (old, new))| (row, old.to_owned(), new.to_owned())).collect()
    }

    /// The old frame, the new one and their difference, side by side under their names.
    pub fn png(&self) -> io::Result<Vec<u8>> {
        let area = self.old.area.union(self.new.area);
        let (pitch, height) = (area.width.max(12) + 2, area.height + 1);
        let mut sheet = Buffer::empty(Rect::new(0, 0, 3 * pitch - 2, height));
        for (place, (name, frame)) in
            (0..).zip([("old", &self.old), ("new", &self.new), ("difference", &self.new)])
        {
            sheet.set_string(place * pitch, 0, name, Style::new().fg(Color::White));
            for at in frame.area.positions() {
                sheet[(place * pitch + at.x, at.y + 1)] =
                    frame.cell(at).cloned().unwrap_or(Cell::EMPTY);
            }
        }
        let mut picture = Screenshot::of(&sheet);
        self.mark(&mut picture, sheet.area, pitch);
        picture.png().map_err(io::Error::other)
    }

    /// Fades the third frame, lights each dot that changed, and boxes them all.
    fn mark(&self, picture: &mut Screenshot, sheet: Rect, pitch: u16) {
        let (across, down) =
            (picture.width / usize::from(sheet.width), picture.height / usize::from(sheet.height));
        let (pitch, bounds) = (usize::from(pitch) * across, self.bounds());
        let edges = |start: u16, end: u16, scale: usize| {
            (usize::from(start) * scale).saturating_sub(3)..=usize::from(end) * scale + 2
        };
        let (xs, ys) = (
            edges(bounds.left(), bounds.right(), across),
            edges(bounds.top() + 1, bounds.bottom() + 1, down),
        );
        for (y, row) in picture.dots.chunks_mut(picture.width).enumerate().skip(down) {
            for x in 0..row.len() - 2 * pitch {
                let is_edge =
                    [xs.start(), xs.end()].contains(&&x) || [ys.start(), ys.end()].contains(&&y);
                row[2 * pitch + x] = match row[pitch + x] {
                    new if new != row[x] => CHANGED,
                    _ if is_edge && xs.contains(&x) && ys.contains(&y) => NEAR_A_CHANGE,
                    new => [(new.iter().map(|&level| u32::from(level)).sum::<u32>() / 8) as u8; 3],
                };
            }
        }
    }

    fn bounds(&self) -> Rect {
        let cells = self.cells.iter().map(|at| Rect::new(at.x, at.y, 1, 1));
        cells.reduce(Rect::union).unwrap_or_default()
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bounds, old, new) = (self.bounds(), self.old.area.as_size(), self.new.area.as_size());
        let span = |noun, first: u16, end: u16| match end - first {
            1 => format!("{noun} {first}"),
            _ => format!("{noun}s {first} to {}", end - 1),
        };
        let place = format!(
            "{}, {}",
            span("column", bounds.left(), bounds.right().max(1)),
            span("row", bounds.top(), bounds.bottom().max(1))
        );
        match self.cells.len() {
            _ if old != new => write!(f, "the size changed from {old} to {new}"),
            0 => f.write_str("no cell changed, but the file isn't as it would be written now"),
            1 => write!(f, "1 cell changed, at {place}"),
            cells => write!(f, "{cells} cells changed, in {place}"),
        }
    }
}
