//! The names that a server's players see of each other, by which none can pass for another.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::data::{plain, plain_within};

/// Every screen has room for this many, so a name's number is never cut off.
const COLUMNS: usize = 16;
/// Stands before the number that sets a name apart, and can't be typed into one.
const NUMBER_MARK: &str = " #";
/// Letters that draw nothing.
const HANGUL_FILLERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];

/// What a player typed, with nothing that hides or could imitate a screen's own marks: "(you)",
/// the host's star, a number.
pub fn clean(typed: &str) -> String {
    let is_allowed = |c: char| match c {
        '(' | ')' | '#' => false,
        _ => c.is_ascii() || (c.is_alphanumeric() && !HANGUL_FILLERS.contains(&c)),
    };
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let allowed: String = words(&plain(typed))
        .graphemes(true)
        .filter(|glyph| glyph.starts_with(is_allowed))
        .collect();
    match plain_within(&words(&allowed), COLUMNS).trim_end() {
        "" => "player".to_owned(),
        name => name.to_owned(),
    }
}

/// `name`, or if it looks like one of the `taken`, the same with the first free number: `ada #2`.
pub fn distinct<'a>(name: &str, taken: impl Iterator<Item = &'a str> + Clone) -> String {
    let numbered = (2..).map(|number| {
        let number = format!("{NUMBER_MARK}{number}");
        plain_within(unnumbered(name), COLUMNS - number.len()).trim_end().to_owned() + &number
    });
    let is_free = |name: &String| {
        !name.eq_ignore_ascii_case("you") && !taken.clone().any(|other| look_alike(name, other))
    };
    [name.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// `name` without the number that [`distinct`] gave it.
pub fn unnumbered(name: &str) -> &str {
    match name.rsplit_once(NUMBER_MARK) {
        Some((name, number)) if number.bytes().all(|digit| digit.is_ascii_digit()) => name,
        _ => name,
    }
}

/// Errs toward yes: a letter outside ASCII may be drawn like any other of its width.
fn look_alike(one: &str, other: &str) -> bool {
    let shape = |glyph: &str| match glyph.to_ascii_lowercase().as_bytes() {
        [b'i' | b'1' | b'|'] => Some(b'l'),
        [b'0'] => Some(b'o'),
        &[ascii] => Some(ascii),
        _ => None,
    };
    let glyphs_alike = |(one, other): (&str, &str)| match (shape(one), shape(other)) {
        (Some(one), Some(other)) => one == other,
        (Some(b' ' | b'#'), _) | (_, Some(b' ' | b'#')) => false,
        _ => one.width() == other.width(),
    };
    one.width() == other.width() && one.graphemes(true).zip(other.graphemes(true)).all(glyphs_alike)
}
