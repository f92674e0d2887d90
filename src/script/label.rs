//! Finding words on the screen, to click them.

use unicode_width::UnicodeWidthStr;

use super::words::cite;
use crate::data::resembling;
use crate::input::CellPos;

/// The middle of the one place where `screen`, one line a row, has `label`.
pub fn middle_of(label: &str, screen: &str) -> Result<CellPos, String> {
    let places = (0_u16..).zip(screen.lines()).flat_map(|(row, line)| {
        line.match_indices(label).map(move |(at, _)| (line[..at].width(), row))
    });
    match places.collect::<Vec<_>>()[..] {
        [(column, row)] => Ok(CellPos::new((column + label.width() / 2) as f32, row.into())),
        [] => {
            let phrases = screen.lines().flat_map(|line| line.split("  "));
            let phrases = phrases.map(|phrase| phrase.trim_matches(|c: char| !c.is_alphanumeric()));
            let guess = resembling(label, phrases).map(|it| format!("; did you mean `{it}`?"));
            Err(format!(
                "there is no {} on the screen to click{}",
                cite(label),
                guess.unwrap_or_default()
            ))
        }
        ref places => {
            let cells: Vec<_> =
                places.iter().take(4).map(|(column, row)| format!("{column} {row}")).collect();
            Err(format!(
                "{} is on the screen {} (at {}); click more of its words, or a cell",
                cite(label),
                if places.len() == 2 {
                    "twice".to_owned()
                } else {
                    format!("{} times", places.len())
                },
                cells.join(", "),
            ))
        }
    }
}
