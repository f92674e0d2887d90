//! The standings of a shared match, beside its winner.

use glam::IVec2;
use ratatui::layout::Rect;

use super::{Go, SharedPlay, backdrop};
use crate::games::Context;
use crate::games::royale::rules::Fighter;
use crate::games::royale::view::{Soldier, Uniform};
use crate::gfx::{Font, Paint};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Column, Dialog, Nav, PushButton, Scroll, Surface, Table, bold, span, thousands};

const COLUMNS: [Column; 4] =
    [Column::number("#", 2), Column::text("Name"), Column::number("✗", 2), Column::number("★", 6)];
/// Enough for every person and the winner.
const ROWS: u16 = 9;
const PANEL_WIDTH: u16 = 48;

fn panel(screen: Rect) -> Rect {
    let x = (screen.width * 2 / 3).saturating_sub(PANEL_WIDTH / 2);
    let y = (screen.height * 3 / 5).saturating_sub(ROWS / 2 + 3);
    Rect::new(screen.x + x, screen.y + y, PANEL_WIDTH, ROWS + 4)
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
        let uniform = |fighter| Uniform::of(fighter, is_own(fighter));
        let mut standings = snapshot.standings();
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
            backdrop::headline(
                canvas,
                headline,
                IVec2::new(canvas.size().x / 2, 6),
                Font::Bold,
                None,
            );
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
        while standings.len() > ROWS.into()
            && let Some(last_bot) = standings.iter().rposition(|row| row.1.seat.is_none())
        {
            standings.remove(last_bot);
        }
        let rows = standings.iter().map(|&(place, fighter)| {
            let name = match (view.name(fighter), fighter.seat) {
                (name, None) => span(format!("{name} (bot)"), Paint::Ash),
                (name, _) if is_own(fighter) => {
                    bold(format!("{name} (you)"), uniform(fighter).0[2])
                }
                (name, _) => bold(name, uniform(fighter).0[2]),
            };
            let score = thousands(snapshot.score(fighter));
            let eliminations = span(fighter.eliminations.to_string(), Paint::White);
            let cells =
                [span(place.to_string(), Paint::Ash), name, eliminations, span(score, Paint::Gold)];
            cells.map(Into::into).to_vec()
        });
        let area = Rect { height: ROWS + 1, ..dialog.inner() };
        Table::new(area, &COLUMNS, rows).draw(surface, Scroll::default());
        button(screen).draw(surface);
        surface.hints(&[("Enter", "Continue")]);
    }
}
