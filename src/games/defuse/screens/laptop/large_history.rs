//! The guesses in large digits, for as long as a large laptop can show them all that way.

use glam::ivec2;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::history::{contradicted, digit_paint, guess_spans, response_spans, shown_marks};
use crate::games::defuse::content::BombTwist;
use crate::games::defuse::rules::{Bomb, Guess};
use crate::gfx::{Font, GlyphSet, Layer, Lettering, Paint, Viewport};
use crate::ui::{Surface, bold, row, span};

const ROWS_PER_GUESS: u16 = 3;
const DIGIT_COLUMNS: u16 = 4;
const MARKER_COLUMNS: u16 = 3;
const NUMBER_COLUMNS: u16 = 4;
/// For the letter of a twin.
const SIDE_COLUMNS: u16 = 2;
/// With room for fewer, the list would soon have to change its look.
const LEAST_GUESSES: u16 = 12;

/// Each guess's place, if there is one for every guess so far and for the next.
pub fn places(area: Rect, bomb: &Bomb, glyphs: GlyphSet) -> Option<Vec<Rect>> {
    let needed = NUMBER_COLUMNS + (DIGIT_COLUMNS + MARKER_COLUMNS) * bomb.profile.digits as u16 + 1;
    let needed = needed + MARKER_COLUMNS * u16::from(bomb.has(BombTwist::Gauge));
    let needed = needed + SIDE_COLUMNS * u16::from(bomb.has(BombTwist::Twins));
    let (columns, rows) = ((area.width / needed).min(2), area.height / ROWS_PER_GUESS);
    let count = (columns * rows).min(bomb.attempts() as u16);
    let fits = columns * rows >= LEAST_GUESSES && bomb.attempts_used() < count.into();
    let place = |index: u16| {
        let x = area.x + index / rows * area.width / columns + (area.width / columns - needed) / 2;
        Rect::new(x, area.y + index % rows * ROWS_PER_GUESS, needed, ROWS_PER_GUESS)
    };
    (fits && glyphs != GlyphSet::Ascii).then(|| (0..count).map(place).collect())
}

pub fn draw(surface: &mut Surface, places: &[Rect], bomb: &Bomb) {
    let (guesses, contradicted) = (bomb.guesses(), contradicted(bomb));
    for (index, &place) in places.iter().enumerate() {
        let width = DIGIT_COLUMNS * bomb.profile.digits as u16;
        let digits = Rect { x: place.x + NUMBER_COLUMNS, width, ..place };
        let beside =
            Rect { x: digits.right() + 1, width: place.right() - digits.right() - 1, ..place };
        let (number, paint) = match guesses.get(index) {
            Some(guess) => {
                let is_contradicted = contradicted == Some(index);
                let ground = if is_contradicted { Paint::Wine } else { Paint::Ink };
                surface.fill(place, ground);
                draw_guess(surface, [digits, beside], bomb, guess, ground);
                let doubt = if index < bomb.suspects() { '?' } else { ' ' };
                if is_contradicted { ('!', Paint::Gold) } else { (doubt, Paint::Ash) }
            }
            None => {
                let is_next = index == guesses.len();
                let blank = ('-', if is_next { Paint::Steel } else { Paint::Dusk });
                let typed = |at| bomb.entry().at(at).filter(|_| is_next);
                let slots = (0..bomb.digits())
                    .map(|at| typed(at).map_or(blank, |it| (it.into(), Paint::Gold)));
                draw_digits(surface, digits, Font::Small, slots.collect(), Paint::Ink);
                (' ', if is_next { Paint::Gold } else { Paint::Slate })
            }
        };
        surface.text(row(place, 1), span(format!("{:2}{number}", index + 1), paint));
    }
}

/// The large digits, and beside them the same as text, and the markers.
fn draw_guess(
    surface: &mut Surface,
    [large, beside]: [Rect; 2],
    bomb: &Bomb,
    guess: &Guess,
    ground: Paint,
) {
    // As a phrase, lest each digit be taken to go with the marker below it.
    let mut digits = guess_spans(bomb, guess, "");
    digits.truncate(2 * guess.digits.len());
    digits.push(span(" gave", Paint::Ash));
    let painted = guess.digits.iter().enumerate().map(|(at, &digit)| {
        let mark = shown_marks(guess).and_then(|marks| marks.get(at).copied());
        (digit.into(), digit_paint(bomb, digit, mark))
    });
    draw_digits(surface, large, Font::Small, painted.collect(), ground);
    for ((line, side), response) in (1..).zip(["A ", "B "]).zip(&guess.responses) {
        let side = bomb.has(BombTwist::Twins).then(|| span(side, Paint::Ash));
        let tiles = response_spans(bomb, response).into_iter().map(|mark| {
            let tile = bold(format!(" {} ", mark.content), Paint::Ink);
            match &*mark.content {
                "■" => tile.bg(Paint::Lime),
                "○" => tile.bg(Paint::Orange),
                _ => tile.style(mark.style).bg(Paint::Night),
            }
        });
        surface.text(row(beside, line), Vec::from_iter(side.into_iter().chain(tiles)));
    }
    surface.text(row(beside, 0), digits);
}

/// Digits that share out the width of `area`.
pub fn draw_digits(
    surface: &mut Surface,
    area: Rect,
    font: Font,
    digits: Vec<(char, Paint)>,
    ground: Paint,
) {
    surface.picture(Viewport::new(area), |canvas| {
        let pitch = canvas.size().x / digits.len().max(1) as i32;
        canvas.clear(ground);
        canvas.set_layer(Layer::Actor);
        for (index, (digit, paint)) in (0..).zip(digits) {
            let middle = ivec2(index * pitch + pitch / 2, (canvas.size().y - 1) / 2);
            canvas.lettering(&digit.to_string(), middle, Lettering::new(font, &[paint]));
        }
    });
}
