//! Says why RON text can't be read: where, and what to do, in a maker's words.
//!
//! The parser stops where it can go no further, which may be far from the mistake. So text that
//! isn't RON at all is searched for the slip, and only the rest goes by the parser's error.

mod brackets;
mod mismatch;
mod punctuation;

use ron::error::SpannedError;

use super::locate::without_attributes;
use super::tokens::tokens;

/// An offset in the text, and what to do there.
pub type Slip = (usize, String);

/// `is_ron` says that the text is well formed, though not what was wanted.
pub fn explain(text: &str, error: &SpannedError, is_ron: bool) -> Slip {
    let all: Vec<_> = tokens(text).collect();
    let tokens = without_attributes(&all);
    if error.code == ron::Error::UnclosedBlockComment {
        let start = text.rfind("/*").unwrap_or(0);
        return (start, "this comment never ends; close it with `*/`".to_owned());
    }
    if all.is_empty() {
        return (0, "the file is empty; start from an example in the manual".to_owned());
    }
    let slip = || {
        punctuation::stray_mark(tokens)
            .or_else(|| brackets::unbalanced(text, tokens))
            .or_else(|| punctuation::missing_mark(text, tokens))
    };
    (!is_ron).then(slip).flatten().unwrap_or_else(|| mismatch::explain(text, &all, error))
}
