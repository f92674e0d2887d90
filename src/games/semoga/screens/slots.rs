//! The three save slots, and the crystal that writes them.

use ratatui::layout::Rect;

use super::{Go, Play};
use crate::games::semoga::rules::progress::Progress;
use crate::games::semoga::save::{SLOTS, SaveFile, Saver};
use crate::games::{Context, DrawContext};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::time::{TICKS_PER_SECOND, Ticks};
use crate::ui::{
    Cursor, Dialog, Menu, MenuItem, Reply, SizeClass, Surface, between, span, top_row,
};

pub const SLOT_COLUMNS: u16 = 70;

/// As hours and minutes.
pub fn clock(played: Ticks) -> String {
    let minutes = played.0 / TICKS_PER_SECOND / 60;
    format!("{}h {:02}m", minutes / 60, minutes % 60)
}

pub fn slot_item<T: Copy>(value: T, slot: usize, saves: &SaveFile) -> MenuItem<T> {
    let label = format!("Slot {}", slot + 1);
    let Some(game @ Progress { hero, journal }) = saves.slot(slot) else {
        return MenuItem::noted(value, label, "empty");
    };
    let (played, done) = (clock(journal.played), game.completion());
    let note = format!("LV {}  {}  {played} {done:>3}%", hero.level, game.standing());
    let region = journal.checkpoint.region;
    MenuItem::noted(value, format!("{label}  {}", region.inside.unwrap_or(region).name), note)
}

#[derive(Default)]
pub struct Crystal {
    cursor: Cursor,
    /// The slot that was chosen, while it is asked whether its better game may go.
    doubted: Option<usize>,
}

impl Crystal {
    fn dialog(screen: Rect) -> Dialog<'static> {
        let size = SizeClass::of(screen);
        let upper = Rect { height: size.pick([screen.height * 2 / 3, 36, 48]), ..screen };
        let rows = size.menu_rows(SLOTS) + 2;
        Dialog::roomy("Crystal", upper, SLOT_COLUMNS, rows).accented(Paint::Sky)
    }

    fn menu(&self, screen: Rect, play: &Play, saves: &SaveFile) -> Menu<Option<usize>> {
        let slot = |slot| slot_item(Some(slot), slot, saves).enabled(!play.saver.is_practice);
        let items = match self.doubted {
            None => (0..SLOTS).map(slot).collect(),
            slot => vec![
                MenuItem::action(None, "No, keep it"),
                MenuItem::action(slot, "Yes, replace it"),
            ],
        };
        Menu::new(between(Self::dialog(screen).inner(), 2, 0), items).roomy(SizeClass::of(screen))
    }

    pub fn input(&mut self, event: &InputEvent, play: &Play, ctx: &mut Context) -> Option<Go> {
        let saves = ctx.saves.get::<SaveFile>();
        let menu = self.menu(ctx.area(), play, &saves);
        let Reply::Chosen(slot) = ctx.menu(&menu, &mut self.cursor, event)? else { return None };
        let is_better =
            |slot| saves.slot(slot).is_some_and(|it| it.is_ahead_of(&play.world.progress));
        match slot {
            Some(slot) if self.doubted.is_some() || !is_better(slot) => {
                Saver::save_in(slot, &play.world, ctx);
                return Some(Go::Play);
            }
            doubted => *self = Self { doubted, cursor: Cursor::default() },
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, play: &Play, ctx: DrawContext) {
        let dialog = Self::dialog(surface.area());
        dialog.draw(surface);
        let words = match self.doubted {
            Some(slot) => {
                &format!("Slot {} holds a game that has come further. Replace it?", slot + 1)
            }
            None if play.saver.is_practice => {
                "Your wounds close. This is practice, so nothing can be saved."
            }
            None => "Your wounds close. Save the game in which slot?",
        };
        surface.text(top_row(dialog.inner()), span(words, Paint::Ice));
        self.menu(surface.area(), play, &ctx.saved()).draw(surface, self.cursor);
        let verb = if self.doubted.is_some() { "Choose" } else { "Save" };
        surface.hints(&[("↑↓", "Move"), ("Enter", verb), ("Esc", "Back")]);
    }
}
