//! The standings of a shared match, beside its winner.

use glam::IVec2;
use ratatui::layout::Rect;

use super::panels::{draw_standings, side_by_side};
use super::{Go, SharedPlay, backdrop};
use crate::games::Context;
use crate::games::royale::rules::Fighter;
use crate::games::royale::view::Soldier;
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Dialog, Nav, PushButton, SizeClass, Surface, between};

fn panel(screen: Rect) -> Rect {
    // The smallest has rows enough for every person and the winner.
    side_by_side(screen, [SizeClass::of(screen).pick([(48, 13), (84, 17), (100, 23)])])[0]
}

fn button(screen: Rect) -> PushButton {
    let panel = panel(screen);
    PushButton::new("Enter", "Back to the room").before(panel.right() - 2, panel.bottom() - 2)
}

pub struct Standings {
    pub play: Box<SharedPlay>,
}

impl Standings {
    pub fn input(&self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        (Nav::of(event) == Some(Nav::Choose) || button(ctx.area()).is_clicked(event)).then(|| {
            ctx.sounds.play("choose");
            Go::Room(self.play.room.clone())
        })
    }

    pub fn draw(&self, surface: &mut Surface, time: Ticks) {
        let (screen, snapshot, view) = (surface.area(), self.play.snapshot(), &self.play.view);
        let is_own = |fighter: &Fighter| self.play.own().is_some_and(|own| own.id == fighter.id);
        let uniform = |fighter| view.arena.file.theme.uniform(fighter, is_own(fighter));
        let standings = snapshot.standings();
        let winners: Vec<_> = standings.iter().filter(|row| row.0 == 1).map(|row| row.1).collect();
        backdrop::draw(surface, view.arena.file.theme, time, |canvas, ground| {
            if let Some(winner) = winners.iter().find(|winner| is_own(winner)).or(winners.first()) {
                let soldier = Soldier::new(winner.class, uniform(winner), Some(winner.weapon()));
                let feet = IVec2::new(canvas.size().x / 6, ground);
                soldier.draw_portrait(canvas, feet, time);
            }
            if self.play.has_won() {
                backdrop::confetti(canvas, time);
            }
            let headline = if self.play.has_won() { "VICTORY!" } else { "MATCH OVER" };
            backdrop::banner(canvas, headline, None);
        });

        let title = match winners[..] {
            [winner] if snapshot.fighters.len() > 1 => {
                format!("Time up: {} wins", view.name(winner))
            }
            [winner] => format!("{} wins", view.name(winner)),
            _ => "Time up: a shared win".to_owned(),
        };
        let dialog = Dialog::at(&title, panel(screen)).accented(Paint::Gold);
        dialog.draw(surface);
        draw_standings(
            surface,
            between(dialog.inner(), 0, 1),
            view,
            snapshot,
            self.play.own().map(|own| own.id),
        );
        button(screen).draw(surface);
        surface.hints(&[("Enter", "Continue")]);
    }
}
