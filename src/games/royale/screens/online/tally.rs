//! A series and its terms, in words and marks.

use ratatui::text::Span;

use crate::games::royale::online::{Contender, RoomInfo, Terms};
use crate::gfx::Paint;
use crate::ui::{bold, span};

/// A mark for each win that is needed, filled for each that is had.
pub fn marks(contender: &Contender, room: &RoomInfo) -> [Span<'static>; 2] {
    let wins = room.series.wins(contender);
    let left = room.terms.wins_needed.saturating_sub(wins);
    [span("●".repeat(wins as usize), Paint::Gold), span("○".repeat(left as usize), Paint::Steel)]
}

/// Every team's wins, or those of the `most` people who lead.
pub fn score(room: &RoomInfo, most: usize) -> Vec<Span<'static>> {
    let sides = room.terms.options.sides().iter();
    let mut all: Vec<_> = sides.map(|&team| (Contender::Team(team), team.uniform().0[2])).collect();
    if all.is_empty() {
        all.extend(room.people.iter().map(|person| (person.contender(), Paint::Mist)));
        all.sort_by_key(|(person, _)| std::cmp::Reverse(room.series.wins(person)));
        all.truncate(most);
    }
    let each = all.iter().enumerate().flat_map(|(index, (contender, paint))| {
        let name = format!("{}{} ", if index == 0 { "" } else { "  " }, room.name_of(contender));
        [span(name, *paint), bold(room.series.wins(contender).to_string(), Paint::Gold)]
    });
    each.collect()
}

/// `ada takes`, or `ada and bob share`, and then `what`.
pub fn taking(contenders: &[Contender], what: &str, room: &RoomInfo) -> String {
    match contenders {
        [] => format!("Nobody takes {what}"),
        [one] => format!("{} takes {what}", room.name_of(one)),
        several => format!("{} share {what}", several.len()),
    }
}

pub fn length(wins_needed: u32) -> String {
    format!("first to {wins_needed}")
}

pub fn teams(count: u8) -> String {
    if count < 2 { "free-for-all".to_owned() } else { format!("{count} teams") }
}

pub fn bots(count: Option<u8>) -> String {
    match count {
        None => "a full field".to_owned(),
        Some(0) => "no bots".to_owned(),
        Some(1) => "1 bot".to_owned(),
        Some(count) => format!("{count} bots"),
    }
}

pub fn terms(Terms { wins_needed, options, .. }: Terms) -> String {
    let mut parts = vec![length(wins_needed), teams(options.teams)];
    parts.extend(options.bots.map(|count| bots(Some(count))));
    match Vec::from_iter(options.twists.iter())[..] {
        [] => {}
        [twist] => parts.push(twist.name.clone()),
        ref several => parts.push(format!("{} twists", several.len())),
    }
    parts.join(" · ")
}
