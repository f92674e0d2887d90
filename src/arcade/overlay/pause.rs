//! The pause menu.

use ratatui::layout::{Margin, Rect};

use crate::arcade::Request;
use crate::games::Context;
use crate::gfx::Paint;
use crate::input::{InputEvent, PadButton};
use crate::ui::{Cursor, Dialog, Item, Menu, Reply, Surface, bottom_row, span};

pub struct Pause {
    cursor: Cursor,
    entries: Vec<(Request, &'static str)>,
    match_goes_on: bool,
}

impl Pause {
    pub fn new(can_restart: bool, match_goes_on: bool) -> Self {
        let mut entries = vec![
            (Request::Close, "Resume"),
            (Request::Restart, "Restart"),
            (Request::Help, "Help"),
            (Request::Settings, "Settings"),
            (Request::GameMenu, "Game menu"),
            (Request::Launcher, "Launcher"),
            (Request::Quit, "Quit"),
        ];
        entries.retain(|(request, _)| can_restart || !matches!(request, Request::Restart));
        Self { cursor: Cursor::default(), entries, match_goes_on }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        match ctx.menu(&self.menu(ctx.area()), &mut self.cursor, event) {
            Some(Reply::Chosen(request)) => Some(request),
            _ => event.presses_pad(PadButton::Start).then_some(Request::Close),
        }
    }

    pub fn draw(&self, surface: &mut Surface) {
        let dialog = self.dialog(surface.area());
        dialog.draw(surface);
        self.menu(surface.area()).draw(surface, self.cursor);
        if self.match_goes_on {
            surface.centred_text(
                bottom_row(dialog.inner()),
                span("The match goes on!", Paint::Orange),
            );
        }
        surface.hints(&[("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Back to the game")]);
    }

    fn dialog(&self, screen: Rect) -> Dialog<'static> {
        Dialog::new("Paused", screen, 22, self.entries.len() as u16 + 2).accented(Paint::Violet)
    }

    fn menu(&self, screen: Rect) -> Menu<Request> {
        let items = self.entries.iter().map(|&(request, label)| Item::action(request, label));
        Menu::new(self.dialog(screen).inner().inner(Margin::new(0, 1)), items)
    }
}
