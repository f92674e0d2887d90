//! The standings of a shared match, beside its winner.

use glam::IVec2;
use ratatui::layout::Rect;

use super::shared_play::SharedPlay;
use super::tally;
use crate::games::DrawContext;
use crate::games::royale::online::RoomInfo;
use crate::games::royale::rules::Fighter;
use crate::games::royale::screens::backdrop;
use crate::games::royale::screens::panels::{draw_standings, side_by_side};
use crate::games::royale::view::Soldier;
use crate::gfx::Paint;
use crate::time::Ticks;
use crate::ui::{Dialog, PushButton, SizeClass, Surface, between, bold, row, span};

fn panel(screen: Rect) -> Rect {
    // The smallest has rows enough for every person and the winner.
    side_by_side(screen, [SizeClass::of(screen).pick([(52, 14), (84, 19), (100, 25)])])[0]
}

pub fn button(screen: Rect) -> PushButton {
    let panel = panel(screen);
    PushButton::new("", "Back to the room").before(panel.right() - 2, panel.bottom() - 2)
}

pub fn draw(
    surface: &mut Surface,
    play: &SharedPlay,
    room: &RoomInfo,
    time: Ticks,
    ctx: DrawContext,
) {
    let (screen, snapshot, view, series) =
        (surface.area(), play.snapshot(), &play.view, &room.series);
    let own = play.own().map(|own| own.id);
    let is_own = |fighter: &Fighter| own == Some(fighter.id);
    let standings = snapshot.standings();
    let winners: Vec<_> = standings.iter().filter(|row| row.0 == 1).map(|row| row.1).collect();
    let side = room.person(&ctx.player().id).map(|own| own.contender());
    let is_champion = side.is_some_and(|side| series.champions.contains(&side));
    backdrop::draw(surface, view.arena.file.theme, time, |canvas, ground| {
        if let Some(winner) = winners.iter().find(|winner| is_own(winner)).or(winners.first()) {
            let uniform = view.arena.file.theme.uniform(winner, is_own(winner));
            let soldier = Soldier::new(winner.class, uniform, Some(winner.weapon()));
            soldier.draw_portrait(canvas, IVec2::new(canvas.size().x / 7, ground), time);
        }
        if play.has_won() || is_champion {
            backdrop::confetti(canvas, time);
        }
        let headline = match () {
            () if is_champion => "CHAMPION!",
            () if series.is_over() => "SERIES OVER",
            () if play.has_won() => "VICTORY!",
            () => "MATCH OVER",
        };
        backdrop::banner(canvas, headline, None);
    });

    let winner = match (snapshot.winning_team(), &winners[..]) {
        (Some(team), _) => format!("{team} wins"),
        (None, [winner]) => format!("{} wins", view.name(winner)),
        (None, _) => "a shared win".to_owned(),
    };
    let title = if snapshot.time_left.is_zero() { format!("Time up: {winner}") } else { winner };
    let dialog = Dialog::at(&title, panel(screen)).accented(Paint::Gold);
    dialog.draw(surface);
    let (inner, size) = (dialog.inner(), SizeClass::of(screen));
    let table = between(inner, 0, size.pick([2, 3, 3]));
    draw_standings(surface, table, view, snapshot, own);
    let foot = between(inner, inner.height.saturating_sub(2), 0);
    surface.text(row(foot, 0), tally::score(room, size.pick([2, 4, 5])));
    let verdict = match series.is_over() {
        true => bold(tally::taking(&series.champions, "the series", room), Paint::Gold),
        false => span(tally::taking(&series.scorers, "the point", room), Paint::White),
    };
    surface.text(row(foot, 1), verdict);
    button(screen).draw(surface);
}
