//! Puts the parser's errors in a maker's words: a wrong kind of value, field or name.

use ron::Error;
use ron::error::SpannedError;

use super::Slip;
use crate::data::tokens::{Token, end_of, is_field_name, nesting};
use crate::data::{Place, locate, plain_within, resembling};

const QUOTED_COLUMNS: usize = 32;
const WHOLE: &str = "a whole number, such as 3";

pub fn explain(text: &str, tokens: &[Token], error: &SpannedError) -> Slip {
    let place = Place { line: error.span.end.line, column: error.span.end.col };
    let cursor = locate::offset_of(text, place);
    let stop = ParserPlace { tokens, cursor };
    let last = stop.last_read();
    let (index, advice) = match &error.code {
        Error::NoSuchStructField { expected, found, .. }
        | Error::NoSuchEnumVariant { expected, found, .. } => (last, unknown(found, expected)),
        Error::MissingStructField { field, .. } => {
            (stop.opener(stop.next()), format!("`{field}` is missing here; add it"))
        }
        Error::DuplicateStructField { field, .. } => {
            (last, format!("`{field}` is given twice; remove one"))
        }
        Error::ExpectedDifferentLength { expected, found } => {
            let count = expected.split(' ').find(|word| word.parse::<usize>().is_ok());
            let advice = format!("give {} values here, not {found}", count.unwrap_or("more"));
            (stop.opener(stop.next()), advice)
        }
        Error::ExpectedDifferentStructName { expected, found } if last == 0 => {
            (last, format!("this opens with `{found}`; here it must open with `{expected}(`"))
        }
        Error::ExpectedDifferentStructName { expected, .. } => stop.wanted(last, fields(expected)),
        Error::IntegerOutOfBounds => (last, out_of_bounds(stop.token(last))),
        Error::InvalidValueForType { .. } => stop.misplaced(last),
        Error::InvalidEscape(_) => (last, "to put a `\\` in text, write `\\\\`".to_owned()),
        Error::Message(advice) => (stop.named_in(advice), advice.clone()),
        Error::ExpectedAttribute | Error::ExpectedAttributeEnd | Error::NoSuchExtension(_) => {
            (0, "this `#` line can't be used; remove it".to_owned())
        }
        Error::Eof => (last, "the file ends too soon; finish what is begun here".to_owned()),
        code => stop.unexpected(code),
    };
    (tokens.get(index).map_or(cursor, |&(offset, _)| offset), advice)
}

/// Where the parser stopped. Tokens go by their indexes.
struct ParserPlace<'a> {
    tokens: &'a [Token<'a>],
    cursor: usize,
}

impl ParserPlace<'_> {
    fn token(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |&(_, token)| token)
    }

    /// The last token that it has read any of.
    fn last_read(&self) -> usize {
        self.tokens.partition_point(|&(offset, _)| offset < self.cursor).saturating_sub(1)
    }

    /// The first token that it hasn't read all of.
    fn next(&self) -> usize {
        self.tokens.partition_point(|&token| end_of(token) <= self.cursor)
    }

    /// The bracket that is open just before `index`.
    fn opener(&self, index: usize) -> usize {
        let mut depth = 0;
        let is_open = |earlier: &usize| {
            depth += nesting(self.token(*earlier));
            depth > 0
        };
        (0..index).rev().find(is_open).unwrap_or(0)
    }

    /// The value just read, or the text in it that `advice` quotes.
    fn named_in(&self, advice: &str) -> usize {
        let last = self.last_read();
        let start = if nesting(self.token(last)) < 0 { self.opener(last) } else { last };
        let is_quoted = |token: &str| token.starts_with('"') && advice.contains(token);
        (start..last).find(|&index| is_quoted(self.token(index))).unwrap_or(start)
    }

    fn quoted(&self, index: usize) -> String {
        plain_within(self.token(index), QUOTED_COLUMNS)
    }

    fn wanted(&self, index: usize, what: &str) -> (usize, String) {
        let key = index.checked_sub(2).filter(|&key| self.token(key + 1) == ":");
        let field = key.map(|key| self.token(key)).filter(|key| is_field_name(key));
        let subject = field.map_or("this".to_owned(), |field| format!("`{field}`"));
        (index, format!("{subject} must be {what}"))
    }

    fn misplaced(&self, index: usize) -> (usize, String) {
        let advice = "doesn't belong here; compare this line with an example in the manual";
        (index, format!("`{}` {advice}", self.quoted(index)))
    }

    /// For an error at a token that the parser couldn't start or finish.
    fn unexpected(&self, code: &Error) -> (usize, String) {
        let index = self.next();
        let (token, before) = (self.token(index), self.token(index.wrapping_sub(1)));
        let is_number = |token: &str| token.parse::<f64>().is_ok();
        let is_begun = self.tokens.get(index).is_some_and(|&(offset, _)| offset < self.cursor);
        let is_variant = before.starts_with(char::is_uppercase);
        let what = match code {
            Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => WHOLE,
            Error::ExpectedFloat | Error::FloatUnderscore | Error::UnderscoreAtBeginning => {
                "a number, such as 4 or 2.5"
            }
            Error::ExpectedString | Error::ExpectedStringEnd => "text in double quotes",
            Error::ExpectedChar => "one letter in single quotes, such as 'a'",
            Error::ExpectedBoolean => "`true` or `false`",
            Error::ExpectedArray => "a list in square brackets, `[...]`",
            Error::ExpectedMap => "a table in curly brackets, `{...}`",
            _ if is_begun && is_number(token) => WHOLE,
            _ if is_begun => "a plain number, such as 4",
            Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) if is_variant => {
                return (index - 1, format!("`{before}` needs its details: `{before}(...)`"));
            }
            Error::ExpectedStructLike => "in round brackets, `(...)`",
            Error::ExpectedNamedStructLike(name) => fields(name),
            Error::ExpectedMapColon => return (index - 1, format!("add `:` after `{before}`")),
            _ if token == "(" && is_variant => {
                return (index, format!("`{before}` takes no details; remove these brackets"));
            }
            Error::ExpectedStructLikeEnd if before == "," => {
                return (index, "this is one value too many; remove it".to_owned());
            }
            Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => {
                return self.not_a_name(index);
            }
            _ => return self.misplaced(index),
        };
        self.wanted(index, what)
    }

    fn not_a_name(&self, index: usize) -> (usize, String) {
        let (token, before) = (self.token(index), self.token(index.wrapping_sub(1)));
        let is_digits = |token: &str| token.starts_with(|c: char| c.is_ascii_digit());
        let is_field = before != ":" && self.token(self.opener(index)) == "(";
        let advice = if token.starts_with(['"', '\'']) {
            format!("a name goes here, without quotes, in place of {}", self.quoted(index))
        } else if is_field && is_digits(token) && is_digits(self.token(index.wrapping_sub(2))) {
            "write a decimal with a point, as in 2.5".to_owned()
        } else if is_field {
            "put a field's name before this, as in `at: (50, 4)`".to_owned()
        } else {
            return self.wanted(index, "one of the names in the manual");
        };
        (index, advice)
    }
}

/// What the type of this `name` looks like.
fn fields(name: &str) -> &'static str {
    match name {
        "Vec2" | "IVec2" => "two numbers in round brackets, such as `(50, 4)`",
        _ => "its fields in round brackets, `(name: value, ...)`",
    }
}

fn unknown(found: &str, known: &[&str]) -> String {
    let shown = plain_within(found, QUOTED_COLUMNS);
    match resembling(found, known.iter().copied()) {
        Some(name) => format!("`{shown}` is unknown here; did you mean `{name}`?"),
        None => format!("`{shown}` is unknown here; use one of: {}", known.join(", ")),
    }
}

fn out_of_bounds(number: &str) -> String {
    let shown = plain_within(number, QUOTED_COLUMNS);
    match number.parse::<i32>() {
        Ok(..0) => format!("{shown} is impossible here; use 0 or more"),
        _ => format!("{shown} is far too large; use a smaller number"),
    }
}
