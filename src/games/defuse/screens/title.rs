//! The title and its menu.

use ratatui::layout::{Margin, Rect};

use super::Go;
use super::resources::Resources;
use crate::games::defuse::view::{Pose, cameras, draw_banner};
use crate::games::{ArcadeScreen, Context};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::ui::{Cursor, Dialog, Menu, MenuItem, SizeClass, Surface, above_hints, between};

/// Each with the words that a larger window has room for.
const ENTRIES: [(&str, Go, &str); 7] = [
    (
        "New Character",
        Go::Creator,
        "Join the unit for twelve missions. One explosion ends a career.",
    ),
    ("Continue Career", Go::Roster, "Take an operator to their next bomb."),
    ("Quick Game", Go::QuickGame, "One bomb, with nothing at stake but the score."),
    ("Training", Go::Training, "Learn the laptop on a bomb with no clock."),
    ("Wall of Fame", Go::Wall, "The best operators, on duty and fallen."),
    ("Settings", Go::Settings, "Difficulty, rules of your own, the assist and the time of day."),
    ("Exit", Go::Arcade(ArcadeScreen::Launcher), "Back to the arcade."),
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
        let size = SizeClass::of(screen);
        let (left, below, width, words) =
            size.pick([(37, 9, 28, 0), (56, 17, 38, 3), (80, 23, 48, 3)]);
        let height = size.menu_rows(ENTRIES.len()) + 2 + words;
        Rect::new(screen.width / 2 - left, screen.height / 2 + below - height, width, height)
    }

    fn menu(screen: Rect, res: &Resources) -> Menu<Go> {
        let rules = res.quick_profile();
        let items = ENTRIES.into_iter().map(|(label, to, _)| {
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
            MenuItem::noted(to, label, note).enabled(possible)
        });
        Menu::new(Self::panel(screen).inner(Margin::new(1, 1)), items).roomy(SizeClass::of(screen))
    }

    pub fn input(&mut self, event: &InputEvent, res: &Resources, ctx: &mut Context) -> Option<Go> {
        ctx.menu(&Self::menu(ctx.area(), res), &mut self.cursor, event)?.chosen()
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources) {
        let screen = surface.area();
        let lamp = [Paint::Red, Paint::Wine][res.age.frame(30) % 2];
        surface.fine_picture(above_hints(screen), |canvas| {
            res.home().draw_scene(canvas, cameras::TITLE, Pose::Typing(res.age), lamp);
            draw_banner(canvas, "CODE DEFUSER", &TITLE_BANDS);
        });
        let dialog = Dialog::at("Code Defuser", Self::panel(screen));
        dialog.draw(surface);
        let foot = between(dialog.inner(), SizeClass::of(screen).menu_rows(ENTRIES.len()) + 1, 0);
        let (.., words) = ENTRIES[self.cursor.index % ENTRIES.len()];
        surface.paragraph(foot, words, Paint::Mint);
        Self::menu(screen, res).draw(surface, self.cursor);
        surface.hints(&[("↑↓", "Move"), ("Enter", "Choose"), ("?", "Help"), ("Esc", "Back")]);
    }
}
