//! Where the launcher's parts lie, at any size.

use ratatui::layout::{Margin, Rect};

use crate::games::CARTRIDGES;
use crate::ui::{bottom_row, centred};

const ENTRY_ROWS: u16 = 3;
const ICON_COLUMNS: u16 = 8;
const TEXT_COLUMNS: u16 = 20;

pub struct Layout {
    /// How many times the logo is enlarged.
    pub scale: u16,
    pub logo: Rect,
    list: Rect,
    entry_rows: u16,
    /// The preview with its border and its line of figures.
    pub panel: Rect,
}

impl Layout {
    pub fn new(screen: Rect) -> Self {
        let scale = (screen.width / 76).min(screen.height / 22).max(1);
        let logo = Rect { height: 5 * scale + u16::from(screen.height >= 24), ..screen };
        let room = Rect {
            y: logo.bottom(),
            height: screen.height.saturating_sub(logo.height + 1),
            ..screen
        };
        let games = CARTRIDGES.len().max(5) as u16;
        let entry_rows = (room.height / games).max(ENTRY_ROWS);
        let body = centred(room, screen.width.saturating_sub(2 * scale), entry_rows * games);
        let list = Rect {
            width: ICON_COLUMNS * (entry_rows / ENTRY_ROWS) + TEXT_COLUMNS + 3 * scale,
            ..body
        };
        let panel = Rect {
            x: list.right() + scale,
            width: body.width.saturating_sub(list.width + scale),
            ..body
        };
        Self { scale, logo, list, entry_rows, panel }
    }

    pub fn entries(&self) -> impl Iterator<Item = Rect> {
        let entry = |index| Rect {
            y: self.list.y + index * self.entry_rows,
            height: self.entry_rows,
            ..self.list
        };
        (0..CARTRIDGES.len() as u16).map(entry)
    }

    pub fn icon_scale(&self) -> u16 {
        self.entry_rows / ENTRY_ROWS
    }

    pub fn icon(&self, entry: Rect) -> Rect {
        Rect { x: entry.x + 1 + self.scale, width: ICON_COLUMNS * self.icon_scale(), ..entry }
    }

    /// The two rows of an entry's title and tagline.
    pub fn words(&self, entry: Rect) -> Rect {
        Rect::new(
            self.icon(entry).right() + self.scale,
            entry.y + (entry.height - 1) / 2,
            TEXT_COLUMNS,
            2,
        )
    }

    pub fn preview(&self) -> Rect {
        let inner = self.panel.inner(Margin::new(1, 1));
        Rect { height: inner.height.saturating_sub(1), ..inner }
    }

    pub fn figures(&self) -> Rect {
        bottom_row(self.panel.inner(Margin::new(1, 1)))
    }
}
