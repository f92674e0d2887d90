//! The text of one file, with the name that its errors carry.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Place, Problem, locate, resembling};

/// The largest level file that is read.
pub const MAX_FILE_BYTES: u64 = 1 << 20;
const MAX_NESTING: usize = 32;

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

    /// Whether a file that begins with `bytes` is UTF-16, marked or not.
    pub fn is_utf16(bytes: &[u8]) -> bool {
        utf16_order(bytes).is_some()
    }

    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let Some(unit) = utf16_order(bytes) else { return Self::decode_utf8(name, bytes) };
        let (pairs, odd_byte) = bytes.as_chunks();
        match String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()) {
            Ok(text) if odd_byte.is_empty() => Ok(Self::new(name, text)),
            _ => Err(Problem::in_file(name, "is damaged UTF-16; save it as UTF-8")),
        }
    }

    fn decode_utf8(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        str::from_utf8(bytes).map(|text| Self::new(name, text)).map_err(|error| {
            let place = Place::after(&String::from_utf8_lossy(&bytes[..error.valid_up_to()]));
            Problem::at(name, place, "this is not UTF-8 text; save the file as UTF-8")
        })
    }

    /// Parses RON. `Some(..)` may be left out, and so may the brackets of a struct inside a variant.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        if let Some(offset) = locate::deeper_than(&self.text, MAX_NESTING) {
            let message = format!("brackets nest deeper than the limit of {MAX_NESTING}");
            return Err(Problem::at(&self.name, Place::after(&self.text[..offset]), message));
        }
        let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
        let options = ron::Options::default().with_default_extension(extensions);
        options.from_str(&self.text).map_err(|error| {
            let place = Place { line: error.span.start.line, column: error.span.start.col };
            let place = locate::skip_blanks(&self.text, place);
            // After a missing quote, what is in a later string seems to be outside one.
            let lookalike = self.lookalike().filter(|problem| problem.place <= Some(place));
            lookalike.unwrap_or_else(|| Problem::at(&self.name, place, explain(&error.code)))
        })
    }

    /// Web pages and word processors put these in, and the parser's own words would not reveal them.
    fn lookalike(&self) -> Option<Problem> {
        let (offset, symbol) = locate::lookalike(&self.text)?;
        let message = match symbol {
            '“' | '”' => "this is a curly quote; type a plain `\"`",
            '‘' | '’' => "this is a curly quote; type a plain `'`",
            _ => "this is a no-break or other special space; type a plain one",
        };
        Some(Problem::at(&self.name, Place::after(&self.text[..offset]), message))
    }

    /// Parses data that is compiled in, where an error is our bug and any test that loads it shows it.
    #[expect(clippy::panic, reason = "no player, file or network can change built-in data")]
    pub fn parse_builtin<T: DeserializeOwned>(&self) -> T {
        self.parse().unwrap_or_else(|problem| panic!("{problem}"))
    }

    /// A problem with the RON value at `path`: field names, map keys and list indexes joined by dots,
    /// such as `blocks.3.size`. It points at as much of the path as the file has.
    pub fn problem(&self, path: &str, message: impl Display) -> Problem {
        Problem::at(
            &self.name,
            Place::after(&self.text[..locate::value(&self.text, path)]),
            message,
        )
    }

    /// The name before the file's outermost bracket, which tells what kind of file it is.
    pub fn root_name(&self) -> Option<&str> {
        locate::root_name(&self.text)
    }
}

fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn explain(error: &ron::Error) -> String {
    let (ron::Error::NoSuchStructField { expected, found, .. }
    | ron::Error::NoSuchEnumVariant { expected, found, .. }) = error
    else {
        return error.to_string();
    };
    match resembling(found, expected.iter().copied()) {
        Some(name) => format!("`{found}` is unknown here; did you mean `{name}`?"),
        None => format!("`{found}` is unknown here; use one of: {}", expected.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Level {
        title: String,
    }

    #[test]
    fn utf16_and_marked_utf8_read_alike() {
        let text = "\u{feff}(\r\n\ttitle: \"Ünï\",\r\n)";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.as_bytes(), &little, &big, &little[2..]] {
            assert_eq!(
                Source::decode("a", bytes).unwrap().parse(),
                Ok(Level { title: "Ünï".into() })
            );
        }
    }

    #[test]
    fn a_misspelt_field_gets_its_place_and_a_suggestion() {
        let problem = Source::new("a.ron", "(\n  titel: \"x\",\n)").parse::<Level>().unwrap_err();
        assert_eq!(
            problem.to_string(),
            "a.ron:2:3: `titel` is unknown here; did you mean `title`?"
        );
    }

    #[test]
    fn what_only_looks_like_a_space_or_a_quote_is_named() {
        let cases = [
            ("(\n\u{a0}\u{a0}title: \"x\")", "a.ron:2:1: this is a no-break"),
            ("(title:\u{a0}\"x\")", "a.ron:1:8: this is a no-break"),
            ("(title: “x”)", "a.ron:1:9: this is a curly quote"),
            ("// “a”\u{a0}\n(titel: \"“b”\u{a0}\")", "a.ron:2:2: `titel` is unknown"),
        ];
        for (text, expected) in cases {
            let problem = Source::new("a.ron", text).parse::<Level>().unwrap_err();
            assert!(problem.to_string().starts_with(expected), "{problem}");
        }
    }

    #[test]
    fn deep_nesting_is_refused() {
        let problem = Source::new("a.ron", "(".repeat(100_000)).parse::<Level>().unwrap_err();
        assert!(problem.message.contains("limit of 32"), "{problem}");
    }

    #[test]
    fn a_path_finds_its_line() {
        let text = "// ( [\nLevel(\n title: \"a, ] \\\" b\",\n blocks: [\n  B(at: (1, 2)), /* , */\n  B(c: ',', at: (3, 4)),\n ],\n)";
        let source = Source::new("a.ron", text);
        assert_eq!(source.root_name(), Some("Level"));
        assert_eq!(source.problem("blocks.1", "x").to_string(), "a.ron:6:3: x");
        assert_eq!(source.problem("blocks.1.at.1", "x").to_string(), "a.ron:6:21: x");
        assert_eq!(source.problem("blocks.7", "x").to_string(), "a.ron:4:10: x");
    }
}
