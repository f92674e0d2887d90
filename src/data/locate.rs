//! Finds places in RON text. The parser keeps no positions, so checks made after parsing ask here.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Place;
use super::tokens::{Token, end_of, nesting, tokens};

/// The offset of the value at a dotted `path`, or of its nearest ancestor that exists.
pub fn value(text: &str, path: &str) -> usize {
    let tokens: Vec<_> = tokens(text).collect();
    let mut value = without_attributes(&tokens);
    for part in path.split('.').filter(|part| !part.is_empty()) {
        let Some(child) = child(value, part) else { break };
        value = child;
    }
    value.first().map_or(0, |&(offset, _)| offset)
}

/// The text of the outermost value's `field`.
pub fn field_text<'a>(text: &'a str, field: &str) -> Option<&'a str> {
    let tokens: Vec<_> = tokens(text).collect();
    let value = child(without_attributes(&tokens), field)?;
    Some(&text[value.first()?.0..end_of_all(value)?])
}

/// Where each item of the list in the outermost value's `field` lies, with the comments before it.
pub fn item_spans(text: &str, field: &str) -> Vec<Range<usize>> {
    let tokens: Vec<_> = tokens(text).collect();
    let list = child(without_attributes(&tokens), field).unwrap_or_default();
    let items = (0..).map_while(|index| child(list, &index.to_string()));
    let span = |item: &[Token]| {
        let before = list.partition_point(|token| Some(token) < item.first());
        let after_separator = end_of_all(&list[..before])?;
        Some(text.len() - text[after_separator..].trim_start().len()..end_of_all(item)?)
    };
    items.filter_map(span).collect()
}

fn end_of_all(tokens: &[Token]) -> Option<usize> {
    tokens.last().copied().map(end_of)
}

pub fn root_name(text: &str) -> Option<&str> {
    let head: Vec<_> = tokens(text).take(64).collect();
    match without_attributes(&head) {
        [(_, name), (_, "("), ..] if name.starts_with(char::is_alphabetic) => Some(name),
        _ => None,
    }
}

/// The offset of the first bracket that nests more than `limit` deep.
pub fn deeper_than(text: &str, limit: usize) -> Option<usize> {
    let mut depth = 0_usize;
    tokens(text).find_map(|(offset, token)| {
        depth = depth.saturating_add_signed(nesting(token));
        (depth > limit).then_some(offset)
    })
}

pub fn offset_of(text: &str, place: Place) -> usize {
    let line_start: usize =
        text.split_inclusive('\n').take(place.line.saturating_sub(1)).map(str::len).sum();
    let in_line = text[line_start..].chars().take(place.column.saturating_sub(1));
    line_start + in_line.map(char::len_utf8).sum::<usize>()
}

/// Each key that a table in curly brackets has had before, with the offset of the earlier one.
pub fn repeated_keys(text: &str) -> Vec<(Token<'_>, usize)> {
    let tokens: Vec<_> = tokens(text).collect();
    let (mut open, mut repeated) = (Vec::new(), Vec::new());
    for &[(offset, token), (_, next)] in tokens.array_windows() {
        match (nesting(token), open.last_mut()) {
            (1, _) => open.push((token == "{").then(BTreeMap::new)),
            (-1, _) => _ = open.pop(),
            (_, Some(Some(keys))) if next == ":" => {
                repeated.extend(keys.insert(token, offset).map(|it| ((offset, token), it)));
            }
            _ => {}
        }
    }
    repeated
}

/// The first character outside strings and comments that only looks like a space or a quote.
pub fn lookalike(text: &str) -> Option<(usize, char)> {
    let is_lookalike = |c: &char| "\u{a0}\u{2007}\u{202f}\u{3000}\u{200b}“”‘’".contains(*c);
    tokens(text).find_map(|(offset, token)| {
        let blanks = text[..offset].trim_end().len();
        let before = text[blanks..offset].char_indices().map(|(at, c)| (blanks + at, c));
        // A line comment may end in one, so only this line's blanks count.
        let on_this_line = before.rev().take_while(|&(_, c)| c != '\n');
        let first = token.chars().next().map(|c| (offset, c));
        first.into_iter().chain(on_this_line).filter(|(_, c)| is_lookalike(c)).last()
    })
}

fn child<'a>(value: &'a [Token<'a>], part: &str) -> Option<&'a [Token<'a>]> {
    let mut rest = &value[value.iter().position(|(_, token)| nesting(token) > 0)? + 1..];
    for index in 0.. {
        let mut depth = 0;
        let end = rest.iter().position(|&(_, token)| {
            depth += nesting(token);
            depth < 0 || (depth == 0 && token == ",")
        })?;
        match &rest[..end] {
            [(_, key), (_, ":"), item @ ..] if key.trim_matches(['"', '\'']) == part => {
                return Some(item);
            }
            // A digit that is a key is no index.
            [_, (_, ":"), ..] if depth >= 0 => rest = &rest[end + 1..],
            [_, (_, ":"), ..] => break,
            item if !item.is_empty() && part.parse() == Ok(index) => return Some(item),
            _ if depth < 0 => break,
            _ => rest = &rest[end + 1..],
        }
    }
    None
}

pub fn without_attributes<'a, 'b>(mut tokens: &'a [Token<'b>]) -> &'a [Token<'b>] {
    while let [(_, "#"), (_, "!"), ..] = tokens {
        let end = tokens.iter().position(|&(_, token)| token == "]");
        tokens = &tokens[end.map_or(tokens.len(), |end| end + 1)..];
    }
    tokens
}
