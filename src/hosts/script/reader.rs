//! Reads a script a line at a time, so that a program can play through a pipe.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use crate::data::{Place, Problem};
use crate::script::{MAX_LINE_BYTES, Script, Step, parse_line};

/// The largest script that is read whole, as for a replay.
pub const MAX_SCRIPT_BYTES: u64 = 64 << 20;

/// An iterator of steps.
pub struct Reader<R> {
    file: String,
    bytes: R,
    /// UTF-8, unless a byte-order mark says otherwise.
    decoder: encoding_rs::Decoder,
    /// Decoded, and not yet taken as a line.
    text: String,
    is_malformed: bool,
    has_ended: bool,
    number: usize,
    /// The last line ended in a carriage return, so a line feed next is part of that ending.
    after_return: bool,
}

pub fn open(path: &Path) -> Result<File, Problem> {
    File::open(path).map_err(|error| unreadable(&path.display().to_string(), &error))
}

pub fn read_whole(path: &Path) -> Result<Script, Problem> {
    let name = path.display().to_string();
    let mut file = open(path)?.take(MAX_SCRIPT_BYTES + 1);
    let steps: Result<_, _> = Reader::new(&name, BufReader::new(&mut file)).collect();
    if file.limit() == 0 {
        let most = MAX_SCRIPT_BYTES >> 20;
        return Err(Problem::in_file(
            &name,
            format_args!("is larger than the limit of {most} MiB"),
        ));
    }
    Ok(Script { steps: steps?, name })
}

impl<R: BufRead> Reader<R> {
    pub fn new(file: &str, bytes: R) -> Self {
        Self {
            file: file.to_owned(),
            bytes,
            decoder: encoding_rs::UTF_8.new_decoder(),
            text: String::new(),
            is_malformed: false,
            has_ended: false,
            number: 0,
            after_return: false,
        }
    }

    /// Up to any kind of line ending, or a little past the limit.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut searched = 0;
        loop {
            if let Some(end) = self.text[searched..].find(['\n', '\r']) {
                let mut line: String = self.text.drain(..=searched + end).collect();
                let follows_return =
                    std::mem::replace(&mut self.after_return, line.ends_with('\r'));
                if !(follows_return && line == "\n") {
                    line.pop();
                    return Ok(Some(line));
                }
            } else if self.has_ended || self.text.len() > MAX_LINE_BYTES {
                return Ok(Some(std::mem::take(&mut self.text)).filter(|line| !line.is_empty()));
            } else {
                searched = self.text.len();
                self.decode_more()?;
            }
        }
    }

    fn decode_more(&mut self) -> io::Result<()> {
        let bytes = self.bytes.fill_buf()?;
        self.has_ended = bytes.is_empty();
        self.text.reserve(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (_, used, is_malformed) =
            self.decoder.decode_to_string(bytes, &mut self.text, self.has_ended);
        self.is_malformed |= is_malformed;
        self.bytes.consume(used);
        Ok(())
    }

    fn parse(&self, line: &str) -> Result<Option<(Place, Step)>, Problem> {
        let parsed = parse_line(&self.file, self.number, line);
        let is_garbled = |c| c == '\0' || (self.is_malformed && c == char::REPLACEMENT_CHARACTER);
        let Some(column) = line.chars().position(is_garbled) else { return parsed };
        match &parsed {
            // A comment in some other encoding does no harm.
            Ok(step) if step.iter().all(|(_, step)| !step.to_string().contains(is_garbled)) => {
                parsed
            }
            _ => {
                let place = Place { line: self.number, column: column + 1 };
                let message = "this is not UTF-8 text; save the file as UTF-8";
                Err(Problem::at(&self.file, place, message))
            }
        }
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<(Place, Step), Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.number += 1;
            let step = match self.read_line() {
                Ok(line) => self.parse(&line?),
                Err(error) => Err(unreadable(&self.file, &error)),
            };
            if let Some(step) = step.transpose() {
                return Some(step);
            }
        }
    }
}

fn unreadable(file: &str, error: &io::Error) -> Problem {
    Problem::in_file(file, format_args!("can't be read: {error}"))
}
