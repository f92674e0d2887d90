//! Makes text from files and other players safe to show.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Enough for any script's marks, too few for a tower of them.
const MAX_CHARS_PER_GLYPH: usize = 8;
const MAX_NAME_CHARS: usize = 64;

/// False for characters that steer a terminal, reorder a line or hide in it.
pub fn is_plain(c: char) -> bool {
    let steers = matches!(c, '\u{061c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
    let hides = matches!(c, '\u{00ad}' | '\u{200b}' | '\u{feff}' | '\u{fff9}'..='\u{fffb}');
    !(c.is_control() || steers || hides)
}

/// `text` with tabs and line breaks as spaces, and without any other character that isn't plain.
pub fn plain(text: &str) -> String {
    text.chars()
        .map(|c| if matches!(c, '\t' | '\n') { ' ' } else { c })
        .filter(|&c| is_plain(c))
        .collect()
}

/// [`plain`], cut to at most `columns` terminal columns.
pub fn plain_within(text: &str, columns: usize) -> String {
    let mut used = 0;
    plain(text)
        .graphemes(true)
        .filter(|glyph| glyph.width() > 0)
        .take_while(|glyph| {
            used += glyph.width();
            used <= columns
        })
        .flat_map(|glyph| glyph.chars().take(MAX_CHARS_PER_GLYPH))
        .collect()
}

/// The one of `names` that `word` is most likely a misspelling of.
pub fn resembling<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.chars().take(MAX_NAME_CHARS).collect::<String>().to_lowercase();
    let likeness = |name: &&str| {
        let name = name.to_lowercase();
        // In a short word one slip is too large a share for Jaro's measure.
        let one_slip = word.len() > 1 && strsim::osa_distance(&name, &word) == 1;
        (strsim::jaro(&name, &word) * 100.0) as u32
            + if one_slip { 80 } else { 0 }
            + if name == word { 100 } else { 0 }
    };
    names.into_iter().max_by_key(likeness).filter(|name| likeness(name) >= 80)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_and_direction_codes_are_dropped() {
        assert_eq!(plain("a\x1b[2J\u{9b}b\u{202e}c\td"), "a[2Jbc d");
    }

    #[test]
    fn a_wide_character_is_never_cut_in_half() {
        assert_eq!(plain_within("a日本語", 4), "a日");
    }
}
