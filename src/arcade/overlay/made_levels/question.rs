//! Asking before a level is published or withdrawn.

use crate::games::made::{GalleryRequest, Listing, MadeLevel};
use crate::games::{Cartridge, Context, DrawContext};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::ui::{Action, Actions, Dialog, Surface, wrap};

const COLUMNS: u16 = 50;

pub enum PendingChange {
    Publish(&'static Cartridge, MadeLevel),
    Withdraw(Listing),
}

pub struct AskedChange(pub PendingChange);

impl AskedChange {
    /// Gives itself back until it is answered.
    pub fn input(self, event: &InputEvent, ctx: &mut Context) -> Option<Self> {
        let Some(is_sure) = self.actions().chosen(ctx.area(), event) else { return Some(self) };
        ctx.sounds.play(if is_sure { "start" } else { "back" });
        match self.0 {
            _ if !is_sure => {}
            PendingChange::Publish(game, level) => {
                ctx.publish(level, game.ranks_levels(ctx.is_seed_known()));
            }
            PendingChange::Withdraw(listing) => {
                ctx.change_published(GalleryRequest::Withdraw(listing.id))
            }
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let words = match &self.0 {
            PendingChange::Publish(_, level) => format!(
                "Publish {} as {}?\nEveryone on this server can then play it, like it and remix \
                 it. You can withdraw it later.",
                level.title(),
                ctx.player().name
            ),
            PendingChange::Withdraw(listing) => format!(
                "Withdraw {}?\nIts board and its likes go for good. Your own copy stays.",
                listing.title
            ),
        };
        let rows = wrap(&words, COLUMNS).len() as u16;
        let dialog = Dialog::new(self.verb(), surface.area(), COLUMNS, rows).accented(Paint::Gold);
        surface.dim();
        dialog.draw(surface);
        surface.paragraph(dialog.inner(), &words, Paint::White);
        self.actions().draw(surface);
    }

    fn verb(&self) -> &'static str {
        match self.0 {
            PendingChange::Publish(..) => "Publish",
            PendingChange::Withdraw(_) => "Withdraw",
        }
    }

    fn actions(&self) -> Actions<bool> {
        Actions::new([Action::choose(true, self.verb()), Action::back(false)])
    }
}
