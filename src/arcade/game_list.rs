//! A page with the games down its left side, and a panel for the chosen one.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::icon;
use crate::games::{CARTRIDGES, Cartridge};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::ui::{SizeClass, Surface, bold, centred, playfield, row};

pub struct GameList {
    entries: Vec<Rect>,
    size: SizeClass,
    pub panel: Rect,
}

impl GameList {
    pub fn new(screen: Rect) -> Self {
        let size = SizeClass::of(screen);
        let width = Constraint::Length(size.pick([30, 32, 42]));
        let [list, panel] =
            Layout::horizontal([width, Constraint::Fill(1)]).spacing(1).areas(playfield(screen));
        let games = CARTRIDGES.len().max(5);
        let entries = Layout::vertical(vec![list.height / games as u16; games]);
        let entries = entries.split(centred(list, list.width, list.height / 5 * 5)).to_vec();
        Self { entries, size, panel }
    }

    pub fn clicked(&self, event: &InputEvent) -> Option<usize> {
        self.entries.iter().take(CARTRIDGES.len()).position(|&entry| event.clicks(entry))
    }

    /// Covers the screen. `lines` gives what stands under a game's title.
    pub fn draw(
        &self,
        surface: &mut Surface,
        chosen: usize,
        lines: impl Fn(&'static Cartridge) -> [Line<'static>; 2],
    ) {
        surface.fill(surface.area(), Paint::Night);
        for (index, (&game, &entry)) in CARTRIDGES.iter().zip(&self.entries).enumerate() {
            let ground = if index == chosen { Paint::Purple } else { Paint::Night };
            surface.fill(entry, ground);
            let picture = Constraint::Length(icon::COLUMNS * self.size.pick([1, 1, 2]));
            let parts = [Constraint::Length(1), picture, Constraint::Fill(1)];
            let [mark, picture, words] = Layout::horizontal(parts).spacing(1).areas(entry);
            surface.fill(mark, if index == chosen { Paint::Gold } else { ground });
            let rows = self.size.pick([3, 3, 6]);
            icon::draw(surface, centred(picture, picture.width, rows), game, ground);
            let words = centred(words, words.width, 3);
            surface.text(row(words, 0), bold(game.title, Paint::White));
            surface.lines(Rect { y: words.y + 1, height: 2, ..words }, lines(game));
        }
    }
}
