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

/// A guess's marks. Only the assist lets their order tell.
pub fn shown_marks(bomb: &Bomb, guess: &Code) -> Vec<Mark> {
    let mut marks = bomb.code().marks(guess);
    if !bomb.assisted {
        marks.sort();
    }
    marks
}

/// A guess's digits, each followed by `gap`, and its markers.
pub fn guess_spans(bomb: &Bomb, guess: &Code, gap: &'static str) -> Vec<Span<'static>> {
    let marks = shown_marks(bomb, guess);
    let digits = guess.iter().zip(&marks).flat_map(|(&digit, &mark)| {
        let shown = span(char::from(digit).to_string(), digit_paint(bomb, digit, mark));
        let shown = match mark {
            Mark::Exact | Mark::Misplaced if bomb.assisted => shown.bold(),
            _ if bomb.is_ruled_out(digit) => shown.crossed_out(),
            _ => shown,
        };
        [shown, gap.into()]
    });
    digits.chain([" ".into()]).chain(marks.iter().copied().map(marker)).collect()
}

/// A bare list of as many of the latest guesses as fit. Returns how many that is.
pub fn draw_latest(surface: &mut Surface, area: Rect, bomb: &Bomb, gap: &'static str) -> u16 {
    let shown = area.height.min(bomb.attempts_used() as u16);
    let latest = bomb.guesses().skip(bomb.attempts_used() as usize - usize::from(shown));
    surface.lines(area, latest.map(|guess| guess_spans(bomb, &guess.digits, gap).into()));
    shown
}

pub fn digit_paint(bomb: &Bomb, digit: Digit, mark: Mark) -> Paint {
    match (mark, bomb.assisted) {
        (Mark::Exact, true) => Paint::Lime,
        (Mark::Misplaced, true) => Paint::Orange,
        _ if bomb.is_ruled_out(digit) => Paint::Steel,
        (_, true) => Paint::Ash,
        (_, false) => Paint::White,
    }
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
