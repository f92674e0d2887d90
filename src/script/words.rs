//! Reads one script line word by word, keeping the column for errors.

use std::str::FromStr;

use clap::ValueEnum;
use strum::VariantNames;

use crate::data::plain_within;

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

    /// The next word, which is to be `what`.
    pub fn word(&mut self, what: &str) -> Result<&'a str, String> {
        self.next().ok_or_else(|| missing(what))
    }

    /// All that is left, without the blanks around it.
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
    pub fn flag_value<T: ValueEnum + ToString>(&mut self) -> Result<T, String> {
        let names: Vec<_> = T::value_variants().iter().map(T::to_string).collect();
        self.read(&one_of(&names), |word| T::from_str(word, true).ok())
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
        match self.next() {
            Some(word) if word.starts_with('#') => {
                Err("a comment needs a line of its own".to_owned())
            }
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
