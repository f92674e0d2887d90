//! Reads one script line word by word, keeping the column for errors.

use std::str::FromStr;

use serde_json::Value;
use strum::{VariantArray, VariantNames};

use super::Comparator;
use crate::data::{plain_within, resembling};

const OPERATOR_SIGNS: &str = "=!<>";

pub struct Words<'a> {
    line: &'a str,
    /// Where the latest word began, and where the next may.
    start: usize,
    end: usize,
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, start: 0, end: 0 }
    }

    /// The column of the latest word.
    pub fn column(&self) -> usize {
        self.line[..self.start].chars().count() + 1
    }

    pub fn next(&mut self) -> Option<&'a str> {
        self.take(|rest| rest.find(char::is_whitespace).unwrap_or(rest.len()))
    }

    /// The next word, unless a comment starts there.
    pub fn before_comment(&mut self) -> Option<&'a str> {
        if self.is_over() { None } else { self.next() }
    }

    /// The next word, which is to be `what`.
    pub fn word(&mut self, what: &str) -> Result<&'a str, String> {
        self.next().ok_or_else(|| missing(what))
    }

    /// What is left before any comment: bare, or within double, single or curly quotes.
    pub fn text(&mut self, what: &str) -> Result<String, String> {
        let rest = self.line[self.end..].trim_start();
        let text = if self.is_at_quote() {
            self.quoted(what)?
        } else if let Some((inside, after)) = within_other_quotes(rest) {
            self.take(|rest| rest.len() - after.len());
            inside.to_owned()
        } else {
            self.bare_text(what)?
        };
        match self.is_over() {
            _ if text.is_empty() => Err(missing(what)),
            true => Ok(text),
            false => {
                Err("put all the text in one pair of quotes, with \\\" for a quote".to_owned())
            }
        }
    }

    fn bare_text(&mut self, what: &str) -> Result<String, String> {
        let rest = self.line[self.end..].trim();
        let marks = rest.match_indices('#').map(|(at, _)| at);
        let mut marks = marks.filter(|&at| rest[..at].ends_with(char::is_whitespace) || at == 0);
        let comment = marks.find_map(|at| {
            let after = rest[at..].trim_start_matches('#');
            let is_one_mark = rest.len() - at - after.len() == 1;
            match after.chars().next() {
                // A lone `#` or `#x` can only be the text itself.
                next if at == 0 && !(is_one_mark && next.is_some_and(char::is_whitespace)) => None,
                next if is_one_mark => next.is_none_or(|c| !c.is_ascii_digit()).then_some(Ok(at)),
                _ => after.trim_start().starts_with(char::is_alphabetic).then_some(Err(at)),
            }
        });
        let length = comment.unwrap_or(Ok(rest.len())).map_err(|_| {
            "`##` may be text or a comment: put the text in quotes, or use one `#`".to_owned()
        })?;
        let text = self.take(|rest| rest[..length].trim_end().len());
        text.map(str::to_owned).ok_or_else(|| missing(what))
    }

    /// A JSON value. A bare word is taken as a string, so `assert screen won` works too.
    pub fn json(&mut self) -> Result<Value, String> {
        let rest = self.line[self.end..].trim_start();
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        if let Some(Ok(value)) = values.next() {
            self.take(|_| values.byte_offset());
            return Ok(value);
        }
        let is_quoted = within_other_quotes(rest).is_some();
        let text = self.text("a JSON value")?;
        let is_word = text.starts_with(char::is_alphabetic)
            && text.chars().all(|c| c.is_alphanumeric() || c == '_');
        match is_word || is_quoted {
            true => Ok(text.into()),
            false => Err(format!("expected a JSON value, not {}", cite(&text))),
        }
    }

    /// Whether nothing is left but a comment, if that.
    pub fn is_over(&self) -> bool {
        self.line[self.end..].trim_start().chars().next().is_none_or(|c| c == '#')
    }

    /// All that is left as it stands, `#` and quotes included, without the blanks around it.
    pub fn rest(&mut self, what: &str) -> Result<&'a str, String> {
        self.take(|rest| rest.trim_end().len()).ok_or_else(|| missing(what))
    }

    /// A JSON string.
    pub fn quoted(&mut self, what: &str) -> Result<String, String> {
        let mut text = None;
        self.take(|rest| {
            let mut strings = serde_json::Deserializer::from_str(rest).into_iter();
            text = strings.next().and_then(Result::ok);
            if text.is_some() { strings.byte_offset() } else { 0 }
        });
        text.ok_or_else(|| format!("expected {what}, in double quotes"))
    }

    pub fn is_at_number(&self) -> bool {
        self.line[self.end..]
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit() || "-+.".contains(c))
    }

    /// The next word, or its part before an operator.
    pub fn field(&mut self, what: &str) -> Result<&'a str, String> {
        let ends = |c: char| c.is_whitespace() || OPERATOR_SIGNS.contains(c);
        self.take(|rest| rest.find(ends).unwrap_or(rest.len())).ok_or_else(|| missing(what))
    }

    /// Takes an operator, if one comes next.
    pub fn operator(&mut self) -> Result<Option<Comparator>, String> {
        let signs =
            self.take(|rest| rest.find(|c| !OPERATOR_SIGNS.contains(c)).unwrap_or(rest.len()));
        let wrong =
            |signs| format!("expected {}, not {}", one_of(Comparator::VARIANTS), cite(signs));
        signs.map(|signs| signs.parse().map_err(|_| wrong(signs))).transpose()
    }

    pub fn is_at_quote(&self) -> bool {
        self.line[self.end..].trim_start().starts_with('"')
    }

    /// The next word as `read` makes it.
    pub fn read<T>(
        &mut self,
        what: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, String> {
        let word = self.word(what)?;
        read(&word.to_lowercase()).ok_or_else(|| format!("expected {what}, not {}", cite(word)))
    }

    pub fn parsed<T: FromStr>(&mut self, what: &str) -> Result<T, String> {
        self.read(what, |word| word.parse().ok())
    }

    pub fn variant<T: FromStr + VariantNames>(&mut self) -> Result<T, String> {
        self.parsed(&one_of(T::VARIANTS))
    }

    /// A value that a flag takes too.
    pub fn flag_value<T: VariantArray + ToString + Copy>(&mut self) -> Result<T, String> {
        let names: Vec<_> = T::VARIANTS.iter().map(T::to_string).collect();
        self.read(&one_of(&names), |word| {
            T::VARIANTS.iter().copied().find(|value| value.to_string() == word)
        })
    }

    /// True for `yes`, false for `no`.
    pub fn either(&mut self, yes: &str, no: &str) -> Result<bool, String> {
        self.read(&format!("{yes} or {no}"), |word| {
            (word == yes || word == no).then_some(word == yes)
        })
    }

    /// Takes `word`, if it comes next.
    pub fn optional(&mut self, word: &str) -> bool {
        let next = self.line[self.end..].split_whitespace().next();
        next.is_some_and(|next| next.eq_ignore_ascii_case(word)) && self.next().is_some()
    }

    pub fn finish(&mut self) -> Result<(), String> {
        match self.before_comment() {
            Some(word) => Err(format!("{} is one word too many", cite(word))),
            None => Ok(()),
        }
    }

    fn take(&mut self, length: impl FnOnce(&str) -> usize) -> Option<&'a str> {
        let rest = self.line[self.end..].trim_start();
        self.start = self.line.len() - rest.len();
        self.end = self.start + length(rest);
        Some(&self.line[self.start..self.end]).filter(|taken| !taken.is_empty())
    }
}

/// What is between `'...'` or curly quotes, and what follows them.
fn within_other_quotes(text: &str) -> Option<(&str, &str)> {
    [('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(|(opening, closing)| {
        let inside = text.strip_prefix(opening)?;
        // An apostrophe within the text closes nothing.
        let mut splits = inside
            .match_indices(closing)
            .map(|(at, mark)| (&inside[..at], &inside[at + mark.len()..]));
        splits.find(|(_, after)| after.trim_start().chars().next().is_none_or(|c| c == '#'))
    })
}

/// The end of an error that names the one of `known` that `word` may be a slip for, if any.
pub fn did_you_mean<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> String {
    resembling(word, known).map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
}

/// A word from the script, short and safe enough for an error.
pub fn cite(word: &str) -> String {
    format!("`{}`", plain_within(&word.chars().take(80).collect::<String>(), 40))
}

fn missing(what: &str) -> String {
    format!("expected {what} here")
}

fn one_of(names: &[impl AsRef<str>]) -> String {
    format!("one of {}", names.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(", "))
}
