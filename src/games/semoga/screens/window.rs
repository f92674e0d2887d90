//! The frame that the character window and the shops share: tabs, a list, and a panel beside it.

use ratatui::layout::Rect;

use crate::games::Context;
use crate::games::semoga::controls::CHARACTER;
use crate::games::semoga::rules::World;
use crate::games::semoga::screens::hud;
use crate::gfx::Paint;
use crate::input::{InputEvent, Key};
use crate::ui::{
    Dialog, Nav, PushButton, Surface, Turn, between, bottom_row, centred, playfield, span,
};

const LIST_COLUMNS: u16 = 35;

pub struct Window<'a> {
    dialog: Dialog<'a>,
    tabs: &'a [&'a str],
}

impl<'a> Window<'a> {
    pub fn new(title: &'a str, tabs: &'a [&'a str], screen: Rect) -> Self {
        let area = centred(playfield(screen), 78, 20);
        Self { dialog: Dialog::at(title, area).accented(Paint::Tan), tabs }
    }

    fn body(&self) -> Rect {
        between(self.dialog.inner(), 2, 1)
    }

    pub fn list(&self) -> Rect {
        Rect { width: LIST_COLUMNS, ..self.body() }
    }

    pub fn panel(&self) -> Rect {
        let (body, taken) = (self.body(), LIST_COLUMNS + 3);
        Rect { x: body.x + taken, width: body.width.saturating_sub(taken), ..body }
    }

    fn buttons(&self) -> Vec<PushButton> {
        let Rect { mut x, y, .. } = self.dialog.inner();
        let place = |label: &&str| {
            let button = PushButton::new("", *label).at(x, y);
            x = button.area().right() + 1;
            button
        };
        self.tabs.iter().map(place).collect()
    }

    /// Whether `event` shuts the window; if so, with its sound.
    pub fn is_shut_by(event: &InputEvent, ctx: &mut Context) -> bool {
        let shuts = ctx.input.presses(event, CHARACTER) || Nav::of(event) == Some(Nav::Back);
        if shuts {
            ctx.sounds.play("back");
        }
        shuts
    }

    /// The tab that `event` turns to, if it does.
    pub fn turn(&self, tab: usize, event: &InputEvent, ctx: &mut Context) -> Option<usize> {
        let count = self.tabs.len();
        let turned = match (Nav::of(event), event.pressed_key()) {
            (Some(Nav::Left), _) | (_, Some(Key::BackTab)) => Turn::Back.index(tab, count),
            (Some(Nav::Right), _) | (_, Some(Key::Tab)) => Turn::Forward.index(tab, count),
            _ => self.buttons().iter().position(|button| button.is_clicked(event))?,
        };
        ctx.sounds.play("move");
        Some(turned)
    }

    /// `remark` answers the player's last action.
    pub fn draw(&self, surface: &mut Surface, world: &World, tab: usize, remark: &str) {
        surface.dim();
        hud::draw_status(surface, world);
        self.dialog.draw(surface);
        for (index, button) in self.buttons().into_iter().enumerate() {
            button.focused(index == tab).draw(surface);
        }
        let rule = Rect { x: self.list().right() + 1, width: 1, ..self.body() };
        rule.rows().for_each(|cell| surface.text(cell, span("│", Paint::Slate)));
        surface.text(bottom_row(self.dialog.inner()), span(remark, Paint::Cream));
    }
}
