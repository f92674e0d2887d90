//! The title and its menu.

use ratatui::layout::{Margin, Rect};

use super::Go;
use super::page::zoom;
use super::resources::Resources;
use crate::games::defuse::view::{Pose, cameras, draw_banner};
use crate::games::{ArcadeScreen, Context};
use crate::gfx::{Paint, Viewport};
use crate::input::InputEvent;
use crate::ui::{Cursor, Dialog, Item, Menu, Reply, Surface, above_hints};

const ENTRIES: [(&str, Go); 6] = [
    ("New Character", Go::Creator),
    ("Continue Career", Go::Roster),
    ("Quick Game", Go::QuickGame),
    ("Wall of Fame", Go::Wall),
    ("Settings", Go::Settings),
    ("Exit", Go::Arcade(ArcadeScreen::Launcher)),
];
const TITLE_BANDS: [Paint; 4] = [Paint::White, Paint::Cream, Paint::Gold, Paint::Orange];

pub struct Title {
    cursor: Cursor,
}

impl Title {
    /// Starts on Continue Career if there is one to continue.
    pub fn new(res: &Resources) -> Self {
        Self { cursor: Cursor::at(res.save.living().count().min(1)) }
    }

    fn panel(screen: Rect) -> Rect {
        let zoom = zoom(screen);
        let height = if zoom > 1 { 13 } else { 8 };
        let x = (screen.width / 2).saturating_sub(37 * zoom);
        Rect::new(x, (screen.height / 2 + 9 * zoom).saturating_sub(height), 25 + 3 * zoom, height)
    }

    fn menu(screen: Rect, res: &Resources) -> Menu<usize> {
        let rules = res.quick_profile();
        let items = ENTRIES.into_iter().enumerate().map(|(index, (label, to))| {
            let armed = match to {
                Go::QuickGame => res.kept_quick_bomb().is_some(),
                Go::Roster => res.save.living().any(|operator| operator.bomb.is_some()),
                _ => false,
            };
            let possible = to != Go::Creator || res.save.has_room_for_operator();
            let note = match to {
                _ if armed => "armed",
                _ if !possible => "full",
                Go::QuickGame if rules.is_preset() => rules.name.as_str(),
                Go::QuickGame => "Custom",
                _ => "",
            };
            Item::noted(index, label, note).enabled(possible)
        });
        Menu::new(Self::panel(screen).inner(Margin::new(1, 1)), items).spaced()
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Option<Go> {
        match ctx.menu(&Self::menu(ctx.area(), res), &mut self.cursor, event)? {
            Reply::Chosen(index) => ENTRIES.into_iter().nth(index).map(|(_, to)| to),
            _ => None,
        }
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources) {
        let screen = surface.area();
        let lamp = [Paint::Red, Paint::Wine][res.age.frame(30) % 2];
        surface.picture(Viewport::new(above_hints(screen)), |canvas| {
            res.home().draw_scene(canvas, cameras::TITLE, Pose::Typing(res.age), lamp);
            draw_banner(canvas, "CODE DEFUSER", &TITLE_BANDS);
        });
        Dialog::at("Code Defuser", Self::panel(screen)).draw(surface);
        Self::menu(screen, res).draw(surface, self.cursor);
        surface.hints(&[("↑↓", "Move"), ("Enter", "Choose"), ("?", "Help"), ("Esc", "Back")]);
    }
}
