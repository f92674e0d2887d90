//! The text of one file, with the name that its errors carry.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use ron::extensions::Extensions;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{Place, Problem, locate, syntax};

/// The largest level file that is read.
pub const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_NESTING: usize = 32;
const MOST_REPEATS: usize = 20;
const NOT_TEXT: &str = "this is not UTF-8 text; save the file as UTF-8";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    /// Drops a byte-order mark and makes every line end in a bare line feed.
    pub fn new(name: impl Into<String>, text: impl AsRef<str>) -> Self {
        let text =
            text.as_ref().trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { name: name.into(), text }
    }

    /// Reads a UTF-8 or UTF-16 file of at most `limit` bytes.
    pub fn read(path: &Path, limit: u64) -> Result<Self, Problem> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            .map_err(|error| Problem::in_file(&name, format_args!("can't be read: {error}")))?;
        if bytes.len() as u64 > limit {
            return Err(Problem::in_file(
                &name,
                format_args!("is larger than the limit of {} MiB", limit >> 20),
            ));
        }
        Self::decode(&name, &bytes)
    }

    /// UTF-8, unless a byte-order mark says UTF-16.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        // UTF-16 without its mark would pass for UTF-8 with a NUL beside each letter.
        match text.find(|c| c == '\0' || is_malformed && c == char::REPLACEMENT_CHARACTER) {
            None => Ok(Self::new(name, text)),
            Some(at) => Err(Problem::at(name, Place::after(&text[..at]), NOT_TEXT)),
        }
    }

    /// Parses RON. `Some(..)` may be left out, and so may the brackets of a struct inside a variant.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        if let Some(offset) = locate::deeper_than(&self.text, MAX_NESTING) {
            let message = format!("brackets nest deeper than the limit of {MAX_NESTING}");
            return Err(self.problem_at(offset, message));
        }
        let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
        let options = ron::Options::default().with_default_extension(extensions);
        options.from_str(&self.text).map_err(|error| {
            let is_ron = options.from_str::<IgnoredAny>(&self.text).is_ok();
            let (offset, advice) = syntax::explain(&self.text, &error, is_ron);
            let problem = self.problem_at(offset, advice);
            // After a missing quote, what is in a later string seems to be outside one.
            self.lookalike().filter(|it| it.place <= problem.place).unwrap_or(problem)
        })
    }

    /// Web pages and word processors put these in, and nobody could tell by looking.
    fn lookalike(&self) -> Option<Problem> {
        let (offset, symbol) = locate::lookalike(&self.text)?;
        let message = match symbol {
            '“' | '”' => "this is a curly quote; type a plain `\"`",
            '‘' | '’' => "this is a curly quote; type a plain `'`",
            _ => "this is a no-break or other special space; type a plain one",
        };
        Some(self.problem_at(offset, message))
    }

    /// The parser lets the last of them win.
    pub fn repeated_keys(&self) -> Vec<Problem> {
        let problem = |((offset, key), earlier): ((usize, &str), usize)| {
            let line = Place::after(&self.text[..earlier]).line;
            self.problem_at(
                offset,
                format!("{key} is given on line {line} too; rename or remove one"),
            )
        };
        locate::repeated_keys(&self.text).into_iter().take(MOST_REPEATS).map(problem).collect()
    }

    /// Parses data that is compiled in, where an error is our bug and any test that loads it shows it.
    #[expect(clippy::panic, reason = "no player, file or network can change built-in data")]
    pub fn parse_builtin<T: DeserializeOwned>(&self) -> T {
        self.parse().unwrap_or_else(|problem| panic!("{problem}"))
    }

    /// A problem with the RON value at `path`: field names, map keys and list indexes joined by dots,
    /// such as `blocks.3.size`. It points at as much of the path as the file has.
    pub fn problem(&self, path: &str, message: impl Display) -> Problem {
        self.problem_at(locate::value(&self.text, path), message)
    }

    fn problem_at(&self, offset: usize, message: impl Display) -> Problem {
        Problem::at(&self.name, Place::after(&self.text[..offset]), message)
    }

    /// The name before the file's outermost bracket, which tells what kind of file it is.
    pub fn root_name(&self) -> Option<&str> {
        locate::root_name(&self.text)
    }
}

#[cfg(test)]
#[path = "../../tests/unit/data/source.rs"]
mod tests;
