//! The pause menu, and beside it in a larger window the game's help.

use ratatui::layout::Rect;

use super::help::{self, HelpScreen};
use crate::arcade::Request;
use crate::games::{Context, DrawContext};
use crate::gfx::Paint;
use crate::input::{InputEvent, PadButton};
use crate::ui::{
    Cursor, Dialog, Menu, MenuItem, Reply, SizeClass, Surface, between, bottom_row, span,
};

const MENU_COLUMNS: [u16; 3] = [22, 26, 36];

pub struct Pause {
    cursor: Cursor,
    entries: Vec<(Request, &'static str)>,
    match_goes_on: bool,
    help: HelpScreen,
}

impl Pause {
    pub fn new(can_restart: bool, match_goes_on: bool, is_remote: bool, help: HelpScreen) -> Self {
        let mut entries = vec![
            (Request::Close, "Resume"),
            (Request::Restart, "Restart"),
            (Request::Help, "Help"),
            (Request::Settings, "Settings"),
            (Request::ToggleWatchers, "Watchers"),
            (Request::GameMenu, "Game menu"),
            (Request::Launcher, "Launcher"),
            (Request::Quit, "Quit"),
        ];
        entries.retain(|(request, _)| can_restart || !matches!(request, Request::Restart));
        entries.retain(|(request, _)| is_remote || !matches!(request, Request::ToggleWatchers));
        Self { cursor: Cursor::default(), entries, match_goes_on, help }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        match ctx.menu(&self.menu(ctx.for_draw()), &mut self.cursor, event) {
            Some(Reply::Chosen(index)) => {
                self.entries.get(index).map(|(request, _)| request.clone())
            }
            _ => event.presses_pad(PadButton::Start).then_some(Request::Close),
        }
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let dialog = self.dialog(ctx);
        dialog.draw(surface);
        self.menu(ctx).draw(surface, self.cursor);
        if self.size(ctx) > SizeClass::Small {
            let inner = dialog.inner();
            let panel = Rect { x: inner.right() - help::WIDTH, width: help::WIDTH, ..inner };
            self.help.draw_panel(surface, between(panel, 1, 0), ctx);
        }
        if self.match_goes_on {
            surface.centred_text(
                bottom_row(dialog.inner()),
                span("The match goes on!", Paint::Orange),
            );
        }
        surface.hints(&[("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Back to the game")]);
    }

    /// A match that goes on must stay in sight.
    fn size(&self, ctx: DrawContext) -> SizeClass {
        if self.match_goes_on { SizeClass::Small } else { SizeClass::of(ctx.area()) }
    }

    fn dialog(&self, ctx: DrawContext) -> Dialog<'static> {
        let (size, screen) = (self.size(ctx), ctx.area());
        let (width, rows) = (size.pick(MENU_COLUMNS), size.menu_rows(self.entries.len()));
        match size {
            SizeClass::Small => Dialog::new("Paused", screen, width, rows + 2),
            _ => Dialog::roomy(
                "Paused",
                screen,
                width + 4 + help::WIDTH,
                rows.max(self.help.rows(ctx)) + 2,
            ),
        }
        .accented(Paint::Violet)
    }

    fn menu(&self, ctx: DrawContext) -> Menu<usize> {
        let (size, inner) = (self.size(ctx), between(self.dialog(ctx).inner(), 1, 1));
        let watchers = if ctx.server().allows_watchers { "on" } else { "off" };
        let items =
            self.entries.iter().enumerate().map(|(index, (request, label))| match request {
                Request::ToggleWatchers => MenuItem::noted(index, *label, watchers),
                _ => MenuItem::action(index, *label),
            });
        Menu::new(Rect { width: size.pick(MENU_COLUMNS), ..inner }, items).roomy(size)
    }
}
