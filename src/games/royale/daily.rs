//! The day's match: a card of twists on a map, for one class.

use super::content::{ARENAS, Class, DAILIES};
use super::rules::{Fighter, MatchOptions, MatchSetup, MatchStart, Outcome, Snapshot};
use crate::games::{Daily, DailyCard, DailyResult};

/// A win is worth this, and so much more for each second that is left.
const WIN_BONUS: u32 = 1000;
const SECOND_BONUS: u32 = 2;

/// Its title, and how it starts.
pub fn plan(daily: Daily) -> Option<(&'static str, MatchStart)> {
    let day = daily.date.number() as usize;
    let (title, twists) = DAILIES.cards.get(day.checked_rem(DAILIES.cards.len())?)?;
    let arena = ARENAS.get(day.checked_rem(ARENAS.len())?)?.clone();
    let class = Class::FAIR.get((day + day / ARENAS.len()) % Class::FAIR.len())?;
    let &(difficulty, bots) = DAILIES.week.get(daily.date.weekday() as usize)?;
    let options =
        MatchOptions { difficulty, bots: Some(bots), twists: *twists, ..MatchOptions::default() };
    let (setup, entrants) = (MatchSetup { arena, options }, vec![(*class).into()]);
    Some((title, MatchStart { setup, entrants, seed: daily.seed() }))
}

pub fn card(daily: Daily) -> DailyCard {
    let (title, blurb) = plan(daily).map_or_else(Default::default, |(title, start)| {
        let MatchSetup { arena, options } = &start.setup;
        let class = start.entrants.first().map(|it| it.class).unwrap_or_default();
        let twists: Vec<_> = options.twists.iter().map(|twist| &*twist.0.name).collect();
        let (bots, difficulty, map) =
            (options.bots_beside(1), options.difficulty, &arena.file.title);
        let blurb =
            format!("{}. A {class} against {bots} on {map}, {difficulty}.", twists.join(", "));
        (title.to_owned(), blurb)
    });
    DailyCard { design: format!("{title} {blurb}"), title, blurb }
}

pub fn result(now: &Snapshot, player: &Fighter) -> DailyResult {
    let is_won = now.outcome(player.id) == Some(Outcome::Won);
    let bonus = WIN_BONUS + SECOND_BONUS * now.time_left.as_seconds() as u32;
    let (place, all) = (now.place_of(player.id), now.everyone().count());
    let marks = "✗".repeat(player.eliminations as usize) + if is_won { "★" } else { "○" };
    DailyResult {
        is_won,
        score: (now.score(player) + if is_won { bonus } else { 0 }).into(),
        detail: format!("#{place} of {all}, {} eliminated", player.eliminations),
        marks,
    }
}
