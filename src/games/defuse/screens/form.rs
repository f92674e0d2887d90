//! The frame of the settings and of the profile editor.

use ratatui::layout::{Margin, Rect};

use super::page;
use super::resources::Resources;
use crate::games::defuse::view::{Pose, cameras};
use crate::gfx::Paint;
use crate::ui::{Dialog, Menu, MenuItem, SizeClass, Surface, playfield};

const HELP_ROWS: u16 = 2;

/// A panel on the left of the scene, with a menu and a few words on the selected row.
pub struct FormPanel {
    panel: Rect,
    menu: Rect,
    size: SizeClass,
}

impl FormPanel {
    pub fn new(screen: Rect, rows: u16) -> Self {
        let (body, size) = (playfield(screen), SizeClass::of(screen));
        let (left, width) = size.pick([(40, 44), (58, 50), (80, 60)]);
        let rows = size.menu_rows(rows.into());
        let height = (rows + HELP_ROWS + 3).min(body.height);
        let panel =
            Rect::new(body.width / 2 - left, body.y + (body.height - height) / 2, width, height);
        Self { panel, size, menu: Rect { height: rows, ..panel.inner(Margin::new(1, 1)) } }
    }

    pub fn menu<T: Copy>(&self, items: impl IntoIterator<Item = MenuItem<T>>) -> Menu<T> {
        Menu::new(self.menu, items).roomy(self.size)
    }

    pub fn draw(&self, surface: &mut Surface, title: &str, help: &str, res: &Resources) {
        surface.fine_picture(playfield(surface.area()), |canvas| {
            res.home().draw_scene(canvas, cameras::TITLE, Pose::Standing, Paint::Red);
        });
        let dialog = Dialog::at("", self.panel);
        dialog.draw(surface);
        let foot = Rect { y: self.menu.bottom() + 1, height: HELP_ROWS, ..dialog.inner() };
        surface.paragraph(foot, help, Paint::Mint);
        page::heading(surface, title, "");
        surface.hints(&[("↑↓", "Move"), ("←→", "Change"), ("Enter", "Choose"), ("Esc", "Back")]);
    }
}
