//! Continue Career: the living operators.

use ratatui::layout::Rect;

use super::Go;
use super::career_layout::CareerLayout;
use super::page::{self, MENU_HINTS};
use super::resources::Resources;
use crate::games::Context;
use crate::games::defuse::save::OperatorId;
use crate::input::InputEvent;
use crate::ui::{Cursor, Item, Menu, Reply, SizeClass, Surface};

#[derive(Default)]
pub struct Roster {
    cursor: Cursor,
}

impl Roster {
    /// The item with no operator makes a new one.
    fn menu(screen: Rect, res: &Resources) -> Menu<Option<OperatorId>> {
        let living = res.save.living().map(|operator| {
            let armed = if operator.bomb.is_some() { ", armed" } else { "" };
            let note = format!("Mission {}{armed}", operator.mission());
            Item::noted(Some(operator.id), &operator.name, note)
        });
        let recruit = Item::action(None, "New Character").enabled(res.save.has_room_for_operator());
        let layout = CareerLayout::new(screen);
        Menu::new(layout.inner(), living.chain([recruit])).roomy(layout.size.max(SizeClass::Medium))
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Option<Go> {
        match ctx.menu(&Self::menu(ctx.area(), res), &mut self.cursor, event)? {
            Reply::Chosen(operator) => Some(operator.map_or(Go::Creator, Go::Career)),
            _ => None,
        }
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources) {
        let menu = Self::menu(surface.area(), res);
        let operator = menu.selected(self.cursor).flatten().and_then(|id| res.save.operator(id));
        let anyone = res.save.living().next().is_some();
        let title = if anyone { "On duty" } else { "Nobody is on duty" };
        CareerLayout::new(surface.area()).draw(surface, title, operator, res);
        menu.draw(surface, self.cursor);
        page::heading(surface, "Continue Career", "");
        surface.hints(&MENU_HINTS);
    }
}
