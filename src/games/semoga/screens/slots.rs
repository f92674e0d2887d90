//! The three save slots, and the crystal that writes them.

use ratatui::layout::Rect;

use super::{Go, Play};
use crate::games::{Context, DrawContext};

use crate::games::semoga::rules::progress::Progress;
use crate::games::semoga::save::{Keeping, SLOTS, SaveFile};

use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::time::{TICKS_PER_SECOND, Ticks};
use crate::ui::{Cursor, Dialog, Item, Menu, Reply, Surface, span, top_row};

pub const SLOT_COLUMNS: u16 = 66;

/// As hours and minutes.
pub fn clock(played: Ticks) -> String {
    let minutes = played.0 / TICKS_PER_SECOND / 60;
    format!("{}h {:02}m", minutes / 60, minutes % 60)
}

pub fn slot_item<T: Copy>(value: T, slot: usize, saved: Option<&Progress>) -> Item<T> {
    let label = format!("Slot {}", slot + 1);
    let Some(Progress { hero, journal }) = saved else { return Item::noted(value, label, "empty") };
    let place = &journal.checkpoint.region.name;
    let standing = saved.map(Progress::standing).unwrap_or_default();
    let note = format!("LV {}  {standing}  {}", hero.level, clock(journal.played));
    Item::noted(value, format!("{label}  {place}"), note)
}

#[derive(Default)]
pub struct Crystal {
    cursor: Cursor,
}

impl Crystal {
    fn dialog(screen: Rect) -> Dialog<'static> {
        let upper = Rect { height: screen.height * 2 / 3, ..screen };
        Dialog::new("Crystal", upper, SLOT_COLUMNS, SLOTS as u16 + 2).accented(Paint::Sky)
    }

    fn menu(screen: Rect, keeping: Keeping, saves: &SaveFile) -> Menu<usize> {
        let inner = Self::dialog(screen).inner();
        let items = saves.slots.iter().enumerate().map(|(slot, saved)| {
            slot_item(slot, slot, saved.as_ref()).enabled(keeping != Keeping::Nothing)
        });
        Menu::new(Rect { y: inner.y + 2, height: SLOTS as u16, ..inner }, items)
    }

    pub fn input(&mut self, event: &InputEvent, play: &mut Play, ctx: &mut Context) -> Option<Go> {
        let menu = Self::menu(ctx.area(), play.keeping, &ctx.saves.get());
        let Reply::Chosen(slot) = ctx.menu(&menu, &mut self.cursor, event)? else { return None };
        play.keeping.save_in(slot, &play.world, ctx);
        play.view.toast(format!("Saved in slot {}", slot + 1), Paint::White);
        ctx.sounds.play("save");
        Some(Go::Play)
    }

    pub fn draw(&self, surface: &mut Surface, play: &Play, ctx: DrawContext) {
        let dialog = Self::dialog(surface.area());
        dialog.draw(surface);
        let words = match play.keeping {
            Keeping::Nothing => "Your wounds close. This is practice, so nothing can be saved.",
            Keeping::Slots | Keeping::All => "Your wounds close. Save the game in which slot?",
        };
        surface.text(top_row(dialog.inner()), span(words, Paint::Ice));
        Self::menu(surface.area(), play.keeping, &ctx.saved()).draw(surface, self.cursor);
        surface.hints(&[("↑↓", "Move"), ("Enter", "Save"), ("Esc", "Back")]);
    }
}
