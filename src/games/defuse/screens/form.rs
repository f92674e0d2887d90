//! The frame of the settings and of the profile editor.

use ratatui::layout::{Margin, Rect};

use super::page;
use super::resources::Resources;
use crate::games::defuse::view::{Pose, cameras};
use crate::gfx::{Paint, Viewport};
use crate::ui::{Dialog, Surface, playfield, span, wrap};

const PANEL_WIDTH: u16 = 44;
const HELP_ROWS: u16 = 2;

/// A panel on the left of the scene, with a menu and a few words on the selected row.
pub struct Form {
    panel: Rect,
    pub menu: Rect,
}

impl Form {
    pub fn new(screen: Rect, rows: u16) -> Self {
        let (body, zoom) = (playfield(screen), page::zoom(screen));
        let rows = if zoom > 1 { rows * 2 - 1 } else { rows };
        let height = (rows + HELP_ROWS + 3).min(body.height);
        let x = (body.width / 2).saturating_sub(40 * zoom);
        let panel = Rect::new(x, body.y + (body.height - height) / 2, PANEL_WIDTH, height);
        Self { panel, menu: Rect { height: rows, ..panel.inner(Margin::new(1, 1)) } }
    }

    pub fn draw(&self, surface: &mut Surface, title: &str, help: &str, res: &Resources) {
        surface.picture(Viewport::new(playfield(surface.area())), |canvas| {
            res.home().draw_scene(canvas, cameras::TITLE, Pose::Standing, Paint::Red);
        });
        let dialog = Dialog::at("", self.panel);
        dialog.draw(surface);
        let foot = Rect { y: self.menu.bottom() + 1, height: HELP_ROWS, ..dialog.inner() };
        let help = wrap(help, foot.width).into_iter().map(|line| span(line, Paint::Mint).into());
        surface.lines(foot, help);
        page::heading(surface, title, "");
        surface.hints(&[("↑↓", "Move"), ("←→", "Change"), ("Enter", "Choose"), ("Esc", "Back")]);
    }
}
