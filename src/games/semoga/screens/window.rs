//! The frame that the character window and the shops share: tabs, a list, and a panel beside it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::games::Context;
use crate::games::semoga::view::{hud, picture_area};
use crate::games::semoga::world::World;
use crate::gfx::Paint;
use crate::input::{InputEvent, Key};
use crate::ui::{Dialog, Nav, PushButton, Surface, Turn, bottom_row, centred, row, span, wrap};

const LIST_COLUMNS: u16 = 35;

pub struct Window<'a> {
    dialog: Dialog<'a>,
    tabs: &'a [&'a str],
}

impl<'a> Window<'a> {
    pub fn new(title: &'a str, tabs: &'a [&'a str], screen: Rect) -> Self {
        let area = centred(picture_area(screen), 78, 20);
        Self { dialog: Dialog::at(title, area).accented(Paint::Tan), tabs }
    }

    fn body(&self) -> Rect {
        let inner = self.dialog.inner();
        Rect { y: inner.y + 2, height: inner.height.saturating_sub(3), ..inner }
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

    /// The tab that `event` turns to, if it does.
    pub fn turn(&self, tab: usize, event: &InputEvent, ctx: &mut Context) -> Option<usize> {
        let count = self.tabs.len();
        let turned = match (Nav::of(event), event.pressed_key()) {
            (Some(Nav::Left), _) | (_, Some(Key::BackTab)) => Turn::Back.index(tab, count),
            (Some(Nav::Right), _) | (_, Some(Key::Tab)) => Turn::Forward.index(tab, count),
            _ => self.buttons().iter().position(|button| button.is_clicked(event))?,
        };
        ctx.play("move");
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

/// Writes lines down an area, one after another.
pub struct Column<'s, 'b> {
    surface: &'s mut Surface<'b>,
    area: Rect,
    used: u16,
}

impl<'s, 'b> Column<'s, 'b> {
    pub fn new(surface: &'s mut Surface<'b>, area: Rect) -> Self {
        Self { surface, area, used: 0 }
    }

    pub fn skip(&mut self, rows: u16) {
        self.used += rows;
    }

    pub fn line<'t>(&mut self, line: impl Into<Line<'t>>) {
        self.surface.text(row(self.area, self.used), line);
        self.used += 1;
    }

    /// A grey label and its value.
    pub fn field(&mut self, label: &str, value: impl ToString) {
        self.line(vec![
            span(format!("{label:<10}"), Paint::Ash),
            span(value.to_string(), Paint::White),
        ]);
    }

    pub fn paragraph(&mut self, text: &str, paint: Paint) {
        wrap(text, self.area.width).into_iter().for_each(|line| self.line(span(line, paint)));
    }
}
