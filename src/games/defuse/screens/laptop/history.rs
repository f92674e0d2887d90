//! Every guess with its markers, in one column or two.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::games::defuse::rules::{Bomb, Code, Digit, Mark};
use crate::gfx::Paint;
use crate::ui::{Surface, bold, row, span};

/// A list with this many rows spreads itself out.
const TALL: u16 = 16;

pub fn marker(mark: Mark) -> Span<'static> {
    match mark {
        Mark::Exact => span("■", Paint::Lime),
        Mark::Misplaced => bold("○", Paint::Orange),
        Mark::Absent => span("·", Paint::Steel),
    }
}

/// The columns that the list needs: twice a number, a code and its markers, and a rule between.
pub fn width(digits: u32) -> u16 {
    (2 * (4 + 2 * digits) + 2) as u16
}

/// A guess's digits, `gap` apart, and its markers. Only the assist lets their order tell.
pub fn guess_spans(bomb: &Bomb, guess: &Code, gap: &'static str) -> Vec<Span<'static>> {
    let mut marks = bomb.code().marks(guess);
    let digits = guess.iter().zip(&marks).flat_map(|(&digit, &mark)| {
        let shown = match mark {
            Mark::Exact | Mark::Misplaced if bomb.assisted => {
                marker(mark).content(text(digit)).bold()
            }
            _ if bomb.is_ruled_out(digit) => span(text(digit), Paint::Steel).crossed_out(),
            _ => span(text(digit), if bomb.assisted { Paint::Ash } else { Paint::White }),
        };
        [shown, gap.into()]
    });
    let mut spans: Vec<_> = digits.chain([" ".into()]).collect();
    if !bomb.assisted {
        marks.sort();
    }
    spans.extend(marks.into_iter().map(marker));
    spans
}

fn text(digit: Digit) -> String {
    char::from(digit).to_string()
}

/// How many lines have scrolled off the top of a list `rows` high, to keep the entry in view.
pub fn overflow(bomb: &Bomb, rows: u16) -> usize {
    let lines = (bomb.attempts_used() + 1).min(bomb.profile.attempts);
    lines.saturating_sub(2 * u32::from(rows)) as usize
}

/// `scrolled_back` lines of the overflow are brought back into view.
pub fn draw(surface: &mut Surface, area: Rect, bomb: &Bomb, scrolled_back: usize) {
    let (digits, attempts) = (bomb.profile.digits as usize, bomb.profile.attempts as usize);
    // A tall list keeps a blank row between guesses, and takes a second column for that.
    let tall = area.height >= TALL;
    let one_column = if tall { area.height / 2 } else { area.height };
    let columns = if attempts > one_column.into() { 2 } else { 1 };
    let rows = (attempts as u16).div_ceil(columns).clamp(1, area.height.max(1));
    let pitch = ((area.height + 1) / rows).clamp(1, 2 + u16::from(tall));
    let width = area.width / columns;
    let gap = if tall && usize::from(width) > 7 + 3 * digits { " " } else { "" };
    let indent = width.saturating_sub((5 + gap.len() + (2 + gap.len()) * digits) as u16) / 2;
    let guesses: Vec<_> = bomb.guesses().collect();
    let (contradicted, hidden) = (bomb.contradiction(), overflow(bomb, area.height));
    let first = hidden.saturating_sub(scrolled_back);

    for (slot, index) in (0..columns * rows).zip(first..attempts) {
        let x = area.x + slot / rows * (width + 1) + indent;
        let line = Rect::new(x, area.y + slot % rows * pitch, width - indent - 1, 1);
        if pitch > 1 && indent > 1 {
            surface.fill(Rect { x: x - indent + 1, width: width - 3, ..line }, Paint::Night);
        }
        let number = |paint| span(format!("{:2} {gap}", index + 1), paint);
        let spans = match guesses.get(index) {
            Some(guess) => {
                let mut spans = guess_spans(bomb, &guess.digits, gap);
                if contradicted == Some(index) {
                    surface.fill(line, Paint::Wine);
                    spans.insert(0, bold(format!("{:2}!{gap}", index + 1), Paint::Gold));
                } else {
                    spans.insert(0, number(Paint::Ash));
                }
                spans
            }
            None if index == guesses.len() && bomb.outcome().is_none() => {
                let typed = (0..digits).map(|at| bomb.entry().get(at).map_or('_', |&d| d.into()));
                let typed: String = typed.map(|c| format!("{c}{gap}")).collect();
                vec![number(Paint::Gold), bold(typed, Paint::Gold)]
            }
            None => {
                vec![number(Paint::Slate), span(format!("·{gap}").repeat(digits), Paint::Slate)]
            }
        };
        surface.text(line, spans);
    }

    if columns == 1 {
        return;
    }
    let rule = Rect { x: area.x + width - u16::from(indent == 0), width: 1, ..area };
    for y in 0..area.height {
        let glyph = match y {
            0 if first > 0 => bold("↑", Paint::Gold),
            _ if y == area.height - 1 && first < hidden => bold("↓", Paint::Gold),
            _ => span("│", Paint::Dusk),
        };
        surface.text(row(rule, y), glyph);
    }
}
