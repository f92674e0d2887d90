//! Where the launcher's parts lie, at any size.

use ratatui::layout::{Constraint, Margin, Rect};

use crate::arcade::icon;
use crate::games::CARTRIDGES;
use crate::ui::{SizeClass, between, bottom_row, centred};

const ENTRY_ROWS: u16 = 3;

pub struct LauncherAreas {
    /// How many times the logo is enlarged.
    pub scale: u16,
    pub size: SizeClass,
    pub logo: Rect,
    pub shortcuts: Rect,
    list: Rect,
    entry_rows: u16,
    /// The preview with its border and its line of figures.
    pub panel: Rect,
}

impl LauncherAreas {
    pub fn new(screen: Rect) -> Self {
        let scale = (screen.width / 76).min(screen.height / 22).max(1);
        let size = SizeClass::of(screen);
        let logo = Rect { height: 5 * scale + u16::from(screen.height >= 24), ..screen };
        let shortcuts = Rect { y: logo.bottom(), height: size.pick([1, 1, 3]), ..screen };
        let room = between(screen, shortcuts.bottom(), 1);
        let games = CARTRIDGES.len().max(5) as u16;
        let entry_rows = (room.height / games).max(ENTRY_ROWS);
        let body = centred(room, screen.width.saturating_sub(2 * scale), entry_rows * games);
        let list = Rect {
            width: icon::COLUMNS * (entry_rows / ENTRY_ROWS) + text_columns(size) + 3 * scale,
            ..body
        };
        let panel = Rect {
            x: list.right() + scale,
            width: body.width.saturating_sub(list.width + scale),
            ..body
        };
        Self { scale, size, logo, shortcuts, list, entry_rows, panel }
    }

    pub fn entries(&self) -> impl Iterator<Item = Rect> {
        let entry = |index| Rect {
            y: self.list.y + index * self.entry_rows,
            height: self.entry_rows,
            ..self.list
        };
        (0..CARTRIDGES.len() as u16).map(entry)
    }

    fn icon_scale(&self) -> u16 {
        self.entry_rows / ENTRY_ROWS
    }

    pub fn icon(&self, entry: Rect) -> Rect {
        Rect { x: entry.x + 1 + self.scale, width: icon::COLUMNS * self.icon_scale(), ..entry }
    }

    /// An entry's title and tagline, and where there is room the player's standing.
    pub fn words(&self, entry: Rect) -> Rect {
        let rows = self.size.pick([2, 4, 5]);
        let (x, width) = (self.icon(entry).right() + self.scale, text_columns(self.size));
        Rect { x, width, ..entry }.centered_vertically(Constraint::Length(rows))
    }

    pub fn preview(&self) -> Rect {
        between(self.panel.inner(Margin::new(1, 1)), 0, 1 + self.about_rows())
    }

    pub fn figures(&self) -> Rect {
        bottom_row(between(self.panel.inner(Margin::new(1, 1)), 0, self.about_rows()))
    }

    /// Below the preview: how the game is played. A small window has no room for it.
    pub fn about(&self) -> Rect {
        let inner = self.panel.inner(Margin::new(2, 1));
        between(inner, (inner.height + 1).saturating_sub(self.about_rows()), 0)
    }

    fn about_rows(&self) -> u16 {
        self.size.pick([0, 6, 7])
    }
}

fn text_columns(size: SizeClass) -> u16 {
    size.pick([20, 23, 23])
}
