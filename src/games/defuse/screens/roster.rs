//! Continue Career: the living operators.

use ratatui::layout::Rect;

use super::Go;
use super::career_layout::CareerLayout;
use super::page::{self, MENU_HINTS};
use super::resources::Resources;
use crate::games::Context;
use crate::games::defuse::save::Operator;
use crate::games::defuse::view::{Expression, Figure};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::ui::{Cursor, Menu, MenuItem, SizeClass, Surface, between, span};

/// A photograph and a name.
const GALLERY_ROWS: u16 = 14;

#[derive(Default)]
pub struct Roster {
    cursor: Cursor,
}

impl Roster {
    fn menu(screen: Rect, res: &Resources) -> Menu<Go> {
        let living = res.save.living().map(|operator| {
            let armed = if operator.bomb.is_some() { ", armed" } else { "" };
            let note = format!("Mission {}{armed}", operator.mission());
            MenuItem::noted(Go::Career(operator.id), &operator.name, note)
        });
        let recruit = MenuItem::action(Go::Creator, "New Character")
            .enabled(res.save.has_room_for_operator());
        let layout = CareerLayout::new(screen);
        let area = between(layout.inner(), 0, layout.size.pick([0, GALLERY_ROWS, GALLERY_ROWS]));
        Menu::new(area, living.chain([recruit])).roomy(layout.size.max(SizeClass::Medium))
    }

    pub fn input(&mut self, event: &InputEvent, res: &Resources, ctx: &mut Context) -> Option<Go> {
        ctx.menu(&Self::menu(ctx.area(), res), &mut self.cursor, event)?.chosen()
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources) {
        let menu = Self::menu(surface.area(), res);
        let operator = res.save.living().nth(self.cursor.index);
        let anyone = res.save.living().next().is_some();
        let title = if anyone { "On duty" } else { "Nobody is on duty" };
        let layout = CareerLayout::new(surface.area());
        layout.draw(surface, title, operator, res);
        if layout.size > SizeClass::Small {
            let others = res.save.living().filter(|&own| Some(own) != operator);
            draw_gallery(surface, layout.inner(), others);
        }
        menu.draw(surface, self.cursor);
        page::heading(surface, "Continue Career", "");
        surface.hints(&MENU_HINTS);
    }
}

/// The rest of the unit, along the foot of `panel`.
fn draw_gallery<'a>(surface: &mut Surface, panel: Rect, unit: impl Iterator<Item = &'a Operator>) {
    let first = page::photo_area((panel.x, panel.bottom() + 1 - GALLERY_ROWS), 1);
    let places = (panel.x..=panel.right() - first.width).step_by(usize::from(first.width) + 2);
    for (x, operator) in places.zip(unit) {
        let photo = Rect { x, ..first };
        let figure = Figure::new(operator.appearance, Expression::Calm);
        page::photograph(surface, photo, &figure, Paint::Pine);
        let name = span(&operator.name, Paint::Mist);
        surface.centred_text(Rect { y: photo.bottom(), height: 1, ..photo }, name);
    }
}
