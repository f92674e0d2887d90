//! Finds the bracket that is missing or spare. Counting shows which kind, and indentation where.

use super::Slip;
use crate::data::Place;
use crate::data::tokens::{Token, end_of, nesting};

const PAIRS: [[&str; 2]; 3] = [["(", ")"], ["[", "]"], ["{", "}"]];

struct Opened {
    offset: usize,
    kind: usize,
    /// Of its line.
    indent: usize,
    /// Of the next line, if nothing follows it on its own.
    inner_indent: Option<usize>,
}

pub fn unbalanced(text: &str, tokens: &[Token]) -> Option<Slip> {
    let count = |bracket| tokens.iter().filter(|&&(_, token)| token == bracket).count();
    let surplus = PAIRS.map(|[opener, closer]| count(opener).cmp(&count(closer)));
    let (mut open, mut indent) = (Vec::<Opened>::new(), 0);
    for (index, &(offset, token)) in tokens.iter().enumerate() {
        let own_indent = indent_of(text, tokens, index);
        indent = own_indent.unwrap_or(indent);
        let kind = PAIRS.iter().position(|pair| pair.contains(&token));
        let closes = kind.filter(|_| nesting(token) < 0);
        if let Some(last) = open.last().filter(|last| surplus[last.kind].is_gt()) {
            let is_left = own_indent.is_some_and(|it| last.is_left_by(it, closes));
            let other = closes.filter(|&kind| kind != last.kind);
            if other.is_some_and(|kind| surplus[kind].is_lt()) {
                let closer = PAIRS[last.kind][1];
                let advice = format!("close {} with `{closer}`, not `{token}`", last.name(text));
                return Some((offset, advice));
            }
            if is_left || other.is_some() {
                return Some(last.unclosed(text, &tokens[..index]));
            }
        }
        if let Some(kind) = closes {
            let is_spare = open.pop().is_none_or(|last| {
                last.kind != kind || surplus[kind].is_lt() && last.is_closed_early(own_indent)
            });
            if is_spare {
                let opener = PAIRS[kind][0];
                let advice = format!("this `{token}` has no `{opener}`; add one, or remove this");
                return Some((offset, advice));
            }
        } else if let Some(kind) = kind {
            let inner_indent = indent_of(text, tokens, index + 1);
            open.push(Opened { offset, kind, indent, inner_indent });
        }
    }
    open.last().map(|last| last.unclosed(text, tokens))
}

/// If the token at `index` is the first on its line.
fn indent_of(text: &str, tokens: &[Token], index: usize) -> Option<usize> {
    let gap = &text[end_of(*tokens.get(index.checked_sub(1)?)?)..tokens.get(index)?.0];
    let (_, blanks) = gap.rsplit_once('\n')?;
    Some(blanks.chars().map(|blank| if blank == '\t' { 4 } else { 1 }).sum())
}

impl Opened {
    /// Whether a line at `indent`, which may start by closing a kind of bracket, is outside it.
    fn is_left_by(&self, indent: usize, closes: Option<usize>) -> bool {
        let is_indented = self.inner_indent.is_none_or(|inner| inner > self.indent);
        is_indented && (indent < self.indent || indent == self.indent && closes != Some(self.kind))
    }

    /// What opens at the end of a line closes at the start of one that is indented alike.
    fn is_closed_early(&self, closer_indent: Option<usize>) -> bool {
        self.inner_indent.is_some() && closer_indent.is_none_or(|indent| indent > self.indent)
    }

    fn name(&self, text: &str) -> String {
        let line = Place::after(&text[..self.offset]).line;
        format!("the `{}` on line {line}", PAIRS[self.kind][0])
    }

    /// At the end of the `tokens` that it holds.
    fn unclosed(&self, text: &str, tokens: &[Token]) -> Slip {
        let last = tokens.iter().rfind(|&&(_, token)| token != ",");
        let advice = format!("{} is never closed; add `{}`", self.name(text), PAIRS[self.kind][1]);
        (last.copied().map_or(0, end_of), advice)
    }
}
