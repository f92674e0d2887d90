//! Continue Career: the living operators.

use ratatui::layout::Rect;

use super::card::{self, Folder, MENU_HINTS};
use super::{Go, Page};
use crate::games::defuse::career::OperatorId;
use crate::games::defuse::kit::Kit;
use crate::games::{Context, DrawContext};
use crate::input::InputEvent;
use crate::ui::{Cursor, Item, Menu, Reply, Surface};

#[derive(Default)]
pub struct Roster {
    cursor: Cursor,
}

impl Roster {
    /// The item with no operator makes a new one.
    fn menu(screen: Rect, kit: &Kit) -> Menu<Option<OperatorId>> {
        let living = kit.records.living().map(|operator| {
            let armed = if operator.bomb.is_some() { ", armed" } else { "" };
            let note = format!("Mission {}{armed}", operator.mission());
            Item::noted(Some(operator.id), &operator.name, note)
        });
        let recruit =
            Item::action(None, "New Character").enabled(kit.records.has_room_for_operator());
        Menu::new(Folder::new(screen).inner(), living.chain([recruit])).spaced()
    }
}

impl Page for Roster {
    fn name(&self) -> &'static str {
        "career"
    }

    fn input(&mut self, event: &InputEvent, kit: &mut Kit, ctx: &mut Context) -> Option<Go> {
        match ctx.menu(&Self::menu(ctx.area(), kit), &mut self.cursor, event)? {
            Reply::Chosen(operator) => Some(operator.map_or(Go::Creator, Go::Dossier)),
            _ => None,
        }
    }

    fn draw(&self, surface: &mut Surface, kit: &Kit, _: DrawContext) {
        let menu = Self::menu(surface.area(), kit);
        let operator = menu.selected(self.cursor).flatten().and_then(|id| kit.records.operator(id));
        let anyone = kit.records.living().next().is_some();
        let title = if anyone { "On duty" } else { "Nobody is on duty" };
        Folder::new(surface.area()).draw(surface, title, operator, kit);
        menu.draw(surface, self.cursor);
        card::heading(surface, "Continue Career", "");
        surface.hints(&MENU_HINTS);
    }
}
