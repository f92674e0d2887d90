//! What stands beside a match for those who are out of it: the standings as they are, and the talk.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::tally;
use crate::data::plain_within;
use crate::games::royale::online::RoomInfo;
use crate::games::royale::rules::Snapshot;
use crate::games::royale::screens::hud::clock;
use crate::games::royale::view::{View, health_paint};
use crate::gfx::Paint;
use crate::ui::{Dialog, SizeClass, Surface, bold, meter, playfield, span, top_row};

const LEAST_CHAT_ROWS: u16 = 7;

pub struct SidebarAreas {
    /// A screen of its own for the match, whose top and bottom rows are then covered.
    pub picture: Rect,
    standings: Rect,
    pub chat: Rect,
}

impl SidebarAreas {
    pub fn new(screen: Rect, now: &Snapshot) -> Self {
        let size = SizeClass::of(screen);
        let width = Constraint::Length(size.pick([27, 36, 44]));
        let [picture, side] = Layout::horizontal([Constraint::Fill(1), width]).areas(screen);
        let (side, rows) = (playfield(side), now.everyone().count() as u16 * size.pick([1, 1, 2]));
        let rows = (rows + size.pick([2, 2, 1])).min(side.height.saturating_sub(LEAST_CHAT_ROWS));
        let [standings, chat] =
            Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)]).areas(side);
        Self { picture, standings, chat }
    }

    pub fn draw(&self, surface: &mut Surface, view: &View, now: &Snapshot, room: &RoomInfo) {
        let (screen, size) = (surface.area(), SizeClass::of(surface.area()));
        let name = now.fighter(view.subject()).map_or("", |subject| view.name(subject));
        let time = bold(format!("  {}", clock(now.time_left)), Paint::White);
        let watching = vec![span("Watching ", Paint::Ash), bold(name, Paint::White), time];
        surface.bar(top_row(screen), watching, tally::score(room, size.pick([2, 4, 6])));

        Dialog::at("Standings", self.standings).draw(surface);
        let inner = self.standings.inner(Margin::new(1, 1));
        let (bar, rows) = (size.pick([5, 8, 12]), inner.rows().step_by(size.pick([1, 1, 2])));
        for ((place, fighter), row) in now.standings().into_iter().zip(rows) {
            let (is_alive, is_in_view) =
                (now.alive(fighter.id).is_some(), fighter.id == view.subject());
            surface.fill(row, if is_in_view { Paint::Purple } else { Paint::Night });
            let paint = if is_alive { view.uniform(fighter).0[2] } else { Paint::Steel };
            let name = plain_within(view.name(fighter), row.width.saturating_sub(bar + 9).into());
            let name = if fighter.seat.is_some() { bold(name, paint) } else { span(name, paint) };
            let mut figures = match is_alive {
                true => meter(fighter.health_share(), bar, health_paint(fighter)).to_vec(),
                false => vec![span("out", Paint::Steel)],
            };
            figures.push(span(format!(" ✗{} ", fighter.eliminations), Paint::Ash));
            let mark = span(if is_in_view { "▶" } else { " " }, Paint::Gold);
            surface.ends(row, vec![mark, span(format!("{place:2} "), Paint::Ash), name], figures);
        }
    }
}
