//! Quotes, commas and colons that are missing, and marks that don't belong.

use super::Slip;
use crate::data::tokens::{Token, end_of, is_field_name, nesting};

const TRAILING: &str = "this comes after the last closing bracket; move it inside, or remove it";

pub fn stray_mark(tokens: &[Token]) -> Option<Slip> {
    tokens.iter().enumerate().find_map(|(index, &(offset, token))| {
        let next = tokens.get(index + 1).map_or(",", |&(_, next)| next);
        let first = token.chars().next()?;
        let advice = match first {
            '"' if is_unclosed(token, next) => {
                "a `\"` is missing on this line; put text between two, as in \"First Fort\"".into()
            }
            '\'' if !is_letter(token) => {
                "single quotes hold one letter; put text in double quotes, as in \"First Fort\""
                    .into()
            }
            '=' => "write `:` in place of this `=`".into(),
            ';' => "write `,` in place of this `;`".into(),
            '#' | '/' => format!("`{first}` doesn't belong here; a comment starts with `//`"),
            '"' | '\'' | ',' | ':' => return None,
            _ if is_value(token) || nesting(token) != 0 => return None,
            _ => format!("`{first}` doesn't belong here; remove it, or put text in double quotes"),
        };
        Some((offset, advice))
    })
}

/// Text that lacks a quote runs on to the first quote of a later line, or to the end of the file.
fn is_unclosed(text: &str, next: &str) -> bool {
    let is_cut_off = text.len() == 1 || !text.ends_with('"');
    is_cut_off || text.contains('\n') && !(matches!(next, "," | ":") || nesting(next) < 0)
}

fn is_letter(token: &str) -> bool {
    let inner = token.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
    inner.is_some_and(|inner| inner.chars().count() == 1 || inner.starts_with('\\'))
}

/// A word, a number, a letter or text.
fn is_value(token: &str) -> bool {
    token.starts_with(|c: char| c.is_alphanumeric() || "_.-+\"'".contains(c))
}

/// For tokens whose brackets pair up.
pub fn missing_mark(text: &str, tokens: &[Token]) -> Option<Slip> {
    let mut open = Vec::new();
    tokens.array_windows().enumerate().find_map(|(index, &[this, (next_start, next)])| {
        let (token, end) = (this.1, end_of(this));
        match nesting(token) {
            1 => open.push(token),
            -1 if open.pop().is_some() && open.is_empty() => {
                return Some((next_start, TRAILING.to_owned()));
            }
            _ => {}
        }
        let before = index.checked_sub(1).map_or("", |index| tokens[index].1);
        let is_first = before == "," || nesting(before) > 0;
        let is_key = is_first && (open.last() == Some(&"{") || is_field_name(token));
        let is_same_line = !text[end..next_start].contains('\n');
        let is_word = |token: &str| token.starts_with(char::is_alphabetic);
        let starts_value = is_value(next) || nesting(next) > 0;
        let is_field_next = tokens.get(index + 2).is_some_and(|&(_, mark)| mark == ":");
        let advice = match (token, next) {
            (":", _) if !starts_value => format!("give `{before}` a value, or remove it"),
            ("," | "(" | "[" | "{", ",") => return Some((next_start, "remove this comma".into())),
            _ if !starts_value || !is_value(token) && nesting(token) >= 0 => return None,
            _ if is_key && is_value(token) && is_same_line => format!("add `:` after `{token}`"),
            (_, "(") if is_word(token) && is_same_line => return None,
            (_, "(") if index == 0 => return None,
            _ if token.starts_with('"') && end == next_start && is_word(next) => {
                "this quote ends the text; write one that is part of it as `\\\"`".to_owned()
            }
            _ if is_word(token) && is_word(next) && is_same_line && !is_field_next => {
                return Some((this.0, "put this text in double quotes".to_owned()));
            }
            _ => "a comma is missing here; add one".to_owned(),
        };
        Some((end, advice))
    })
}
