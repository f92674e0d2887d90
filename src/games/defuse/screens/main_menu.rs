//! The title and its menu.

use ratatui::layout::{Margin, Rect};

use super::card::{HOME_SITE, zoom};
use super::{Go, Page};
use crate::games::defuse::kit::Kit;
use crate::games::defuse::view::{Pose, draw_banner, shots};
use crate::games::{ArcadeScreen, Context, DrawContext, Pace};
use crate::gfx::{Paint, Viewport};
use crate::input::InputEvent;
use crate::ui::{Cursor, Dialog, Item, Menu, Reply, Surface};

const ENTRIES: [(&str, Go); 6] = [
    ("New Character", Go::Creator),
    ("Continue Career", Go::Roster),
    ("Quick Game", Go::QuickGame),
    ("Wall of Fame", Go::Wall),
    ("Settings", Go::Settings),
    ("Exit", Go::Arcade(ArcadeScreen::Launcher)),
];
const TITLE_BANDS: [Paint; 4] = [Paint::White, Paint::Cream, Paint::Gold, Paint::Orange];

pub struct MainMenu {
    cursor: Cursor,
}

impl MainMenu {
    /// Starts on Continue Career if there is one to continue.
    pub fn new(kit: &Kit) -> Self {
        Self { cursor: Cursor::at(kit.records.living().count().min(1)) }
    }

    fn panel(screen: Rect) -> Rect {
        let zoom = zoom(screen);
        let height = if zoom > 1 { 13 } else { 8 };
        let x = (screen.width / 2).saturating_sub(37 * zoom);
        Rect::new(x, (screen.height / 2 + 9 * zoom).saturating_sub(height), 25 + 3 * zoom, height)
    }

    fn menu(screen: Rect, kit: &Kit) -> Menu<usize> {
        let rules = kit.quick_profile();
        let items = ENTRIES.into_iter().enumerate().map(|(index, (label, to))| {
            let armed = match to {
                Go::QuickGame => kit.kept_quick_bomb().is_some(),
                Go::Roster => kit.records.living().any(|operator| operator.bomb.is_some()),
                _ => false,
            };
            let possible = to != Go::Creator || kit.records.has_room_for_operator();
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
}

impl Page for MainMenu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn input(&mut self, event: &InputEvent, kit: &mut Kit, ctx: &mut Context) -> Option<Go> {
        match ctx.menu(&Self::menu(ctx.area(), kit), &mut self.cursor, event)? {
            Reply::Chosen(index) => ENTRIES.into_iter().nth(index).map(|(_, to)| to),
            _ => None,
        }
    }

    fn draw(&self, surface: &mut Surface, kit: &Kit, _: DrawContext) {
        let (screen, look) = (surface.area(), kit.usual_look());
        let lamp = [Paint::Red, Paint::Wine][kit.age.frame(30) % 2];
        surface.picture(Viewport::new(Rect { height: screen.height - 1, ..screen }), |canvas| {
            kit.set(HOME_SITE, &look).draw_scene(canvas, shots::TITLE, Pose::Typing(kit.age), lamp);
            draw_banner(canvas, "CODE DEFUSER", &TITLE_BANDS);
        });
        Dialog::at("Code Defuser", Self::panel(screen)).draw(surface);
        Self::menu(screen, kit).draw(surface, self.cursor);
        surface.hints(&[("↑↓", "Move"), ("Enter", "Choose"), ("?", "Help"), ("Esc", "Back")]);
    }

    fn parent(&self) -> Go {
        Go::Arcade(ArcadeScreen::Launcher)
    }

    fn pace(&self) -> Pace {
        Pace::Ambient
    }
}
