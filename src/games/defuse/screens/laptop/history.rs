//! Every guess with its markers, in one column or two.

use std::cmp::Ordering;
use std::iter::repeat_n;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::games::defuse::content::BombTwist;
use crate::games::defuse::rules::{Bomb, Digit, Guess, Mark, Response};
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

/// The columns of one guess: its number, its digits, and each code's markers.
pub fn line_width(bomb: &Bomb) -> usize {
    let answer = 1 + bomb.digits() + usize::from(bomb.has(BombTwist::Gauge));
    3 + bomb.digits() + bomb.profile.codes() * answer
}

/// What each digit earned, if that is shown for a code.
pub fn shown_marks(guess: &Guess) -> Option<&[Mark]> {
    guess.responses.iter().find_map(|response| response.answer()?.marks.as_deref())
}

/// A span for each place, and one more for a gauge.
pub fn response_spans(bomb: &Bomb, response: &Response) -> Vec<Span<'static>> {
    let width = bomb.digits() + usize::from(bomb.has(BombTwist::Gauge));
    let word = |word: &str, paint| {
        word.chars()
            .chain(std::iter::repeat(' '))
            .take(width)
            .map(|c| span(c.to_string(), paint))
            .collect()
    };
    let answer = match response {
        Response::Shown(answer) => answer,
        Response::Awaited => return word("wait", Paint::Sky),
        Response::Faded => return vec![span("~", Paint::Leaf); width],
        Response::Done => return word("✓", Paint::Lime),
    };
    let counted = || {
        let misplaced = repeat_n(Mark::Misplaced, answer.misplaced.unwrap_or(0));
        let earned = repeat_n(Mark::Exact, answer.exact).chain(misplaced);
        earned.chain(std::iter::repeat(Mark::Absent)).take(bomb.digits()).collect()
    };
    let gauge = answer.gauge.map(|order| match order {
        Ordering::Greater => bold("▲", Paint::Sky),
        Ordering::Less => bold("▼", Paint::Pink),
        Ordering::Equal => span("=", Paint::Lime),
    });
    let marks = answer.marks.clone().unwrap_or_else(counted).into_iter().enumerate();
    let markers = marks.map(|(at, mark)| match mark {
        // Many fonts join squares into one bar, which can be counted only by its stripes.
        Mark::Exact if at % 2 == 1 => marker(mark).fg(Paint::Leaf),
        _ => marker(mark),
    });
    markers.chain(gauge).collect()
}

/// A guess's digits, each followed by `gap`, and its markers.
pub fn guess_spans(bomb: &Bomb, guess: &Guess, gap: &'static str) -> Vec<Span<'static>> {
    let digits = guess.digits.iter().enumerate().flat_map(|(at, &digit)| {
        let mark = shown_marks(guess).and_then(|marks| marks.get(at).copied());
        let shown = span(digit.to_string(), digit_paint(bomb, digit, mark));
        let shown = match mark {
            Some(Mark::Exact | Mark::Misplaced) => shown.bold(),
            _ if bomb.is_ruled_out(digit) => shown.crossed_out(),
            _ => shown,
        };
        [shown, gap.into()]
    });
    let answers = guess.responses.iter().enumerate().flat_map(|(side, response)| {
        let lead = span(if side == 0 { " " } else { "│" }, Paint::Slate);
        [lead].into_iter().chain(response_spans(bomb, response))
    });
    digits.chain(answers).collect()
}

/// A bare list of as many of the latest guesses as fit. Returns how many that is.
pub fn draw_latest(surface: &mut Surface, area: Rect, bomb: &Bomb, gap: &'static str) -> u16 {
    let shown = area.height.min(bomb.attempts_used() as u16);
    let latest =
        bomb.guesses().into_iter().skip(bomb.attempts_used() as usize - usize::from(shown));
    surface.lines(area, latest.map(|guess| guess_spans(bomb, &guess, gap).into()));
    shown
}

pub fn digit_paint(bomb: &Bomb, digit: Digit, mark: Option<Mark>) -> Paint {
    match mark {
        Some(Mark::Exact) => Paint::Lime,
        Some(Mark::Misplaced) => Paint::Orange,
        _ if bomb.is_ruled_out(digit) => Paint::Steel,
        Some(Mark::Absent) => Paint::Ash,
        None => Paint::White,
    }
}

/// The guess that the laptop's warning points at.
pub fn contradicted(bomb: &Bomb) -> Option<usize> {
    bomb.objection()?.1.guess()
}

/// How many lines have scrolled off the top of a list `rows` high, to keep the entry in view.
pub fn overflow(bomb: &Bomb, rows: u16) -> usize {
    let lines = (bomb.attempts_used() + 1).min(bomb.attempts());
    lines.saturating_sub(2 * u32::from(rows)) as usize
}

/// `scrolled_back` lines of the overflow are brought back into view.
pub fn draw(surface: &mut Surface, area: Rect, bomb: &Bomb, scrolled_back: usize) {
    let (digits, attempts) = (bomb.profile.digits as usize, bomb.attempts() as usize);
    // A tall list keeps a blank row between guesses, and takes a second column for that.
    let tall = area.height >= TALL;
    let one_column = if tall { area.height / 2 } else { area.height };
    let columns = if attempts > one_column.into() { 2 } else { 1 };
    let rows = (attempts as u16).div_ceil(columns).clamp(1, area.height.max(1));
    let pitch = ((area.height + 1) / rows).clamp(1, 2 + u16::from(tall));
    let width = area.width / columns;
    let gap = if tall && usize::from(width) > line_width(bomb) + 3 + digits { " " } else { "" };
    let indent = width.saturating_sub((line_width(bomb) + 1 + gap.len() * (digits + 1)) as u16) / 2;
    let guesses = bomb.guesses();
    let (contradicted, hidden) = (contradicted(bomb), overflow(bomb, area.height));
    let first = hidden.saturating_sub(scrolled_back);

    for (slot, index) in (0..columns * rows).zip(first..attempts) {
        let x = area.x + slot / rows * (width + 1) + indent;
        let line =
            Rect::new(x, area.y + slot % rows * pitch, (width - indent).saturating_sub(1), 1);
        if pitch > 1 && indent > 1 {
            surface.fill(Rect { x: x - indent + 1, width: width - 3, ..line }, Paint::Night);
        }
        let doubt = if index < bomb.suspects() { '?' } else { ' ' };
        let number = |paint| span(format!("{:2}{doubt}{gap}", index + 1), paint);
        let spans = match guesses.get(index) {
            Some(guess) => {
                let mut spans = guess_spans(bomb, guess, gap);
                if contradicted == Some(index) {
                    surface.fill(line, Paint::Wine);
                    spans.insert(0, bold(format!("{:2}!{gap}", index + 1), Paint::Gold));
                } else {
                    spans.insert(0, number(Paint::Ash));
                }
                spans
            }
            None if index == guesses.len() && bomb.outcome().is_none() => {
                let typed = (0..digits).map(|at| bomb.entry().at(at).map_or('_', char::from));
                let typed: String = typed.map(|c| format!("{c}{gap}")).collect();
                let side = (line_width(bomb) - 3 - digits) / 2;
                let sides = bomb.has(BombTwist::Twins).then(|| format!("{:side$} B", " A"));
                let sides = span(sides.unwrap_or_default(), Paint::Ash);
                vec![number(Paint::Gold), bold(typed, Paint::Gold), sides]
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
