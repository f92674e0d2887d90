//! Reads a script a line at a time, so that a program can play through a pipe.

use std::io::{BufRead, Cursor, Read};

use super::MAX_SCRIPT_BYTES;
use crate::data::{Place, Problem, Source};
use crate::script::{MAX_LINE_BYTES, Step, parse_line};

/// An iterator of steps.
pub struct Lines<'a> {
    file: String,
    reader: Box<dyn BufRead + 'a>,
    number: usize,
    /// The last line ended in a carriage return, so a line feed next is part of that ending.
    after_return: bool,
}

impl<'a> Lines<'a> {
    /// UTF-16 can't be split at bytes, so it is read whole first.
    pub fn new(file: &str, mut reader: impl BufRead + 'a) -> Result<Self, Problem> {
        let unreadable = |error| Problem::in_file(file, format_args!("can't be read: {error}"));
        let reader: Box<dyn BufRead> = if Source::is_utf16(reader.fill_buf().map_err(unreadable)?) {
            let mut bytes = Vec::new();
            reader.take(MAX_SCRIPT_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
            Box::new(Cursor::new(Source::decode(file, &bytes)?.text))
        } else {
            Box::new(reader)
        };
        Ok(Self { file: file.to_owned(), reader, number: 0, after_return: false })
    }

    /// Up to any kind of line ending, or a little past the limit.
    fn read_line(&mut self) -> std::io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in self.reader.by_ref().bytes() {
            let byte = byte?;
            match (std::mem::replace(&mut self.after_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => return Ok(Some(line)),
                _ if line.len() > MAX_LINE_BYTES + 4 => break,
                _ => line.push(byte),
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }

    fn parse(&self, line: &[u8]) -> Result<Option<(Place, Step)>, Problem> {
        let text = String::from_utf8_lossy(line);
        let text = text.trim_start_matches('\u{feff}');
        // A comment in some other encoding does no harm.
        if str::from_utf8(line).is_err()
            && !text.trim_start().starts_with('#')
            && line.len() <= MAX_LINE_BYTES
        {
            let column = text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER).count() + 1;
            let place = Place { line: self.number, column };
            return Err(Problem::at(
                &self.file,
                place,
                "this is not UTF-8 text; save the file as UTF-8",
            ));
        }
        parse_line(&self.file, self.number, text)
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<(Place, Step), Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.number += 1;
            let step = match self.read_line() {
                Ok(line) => self.parse(&line?),
                Err(error) => {
                    Err(Problem::in_file(&self.file, format_args!("can't be read: {error}")))
                }
            };
            if let Some(step) = step.transpose() {
                return Some(step);
            }
        }
    }
}
