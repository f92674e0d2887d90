//! Writes a level back to its file, in the file's own encoding and line endings.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::data::{MAX_FILE_BYTES, Source};
use crate::script::JobReport;

pub fn write(path: &Path, text: String, expected: Option<&str>) -> io::Result<JobReport> {
    // A link stays a link.
    let path = &path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let old = match fs::metadata(path) {
        Ok(old) if old.is_file() && !old.permissions().readonly() => old,
        Ok(old) if old.is_file() => return Err(io::Error::other("the file is read-only")),
        Ok(_) => return Err(io::Error::other("that is not an ordinary file")),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return fs::File::create_new(path)
                .and_then(|mut file| file.write_all(text.as_bytes()).and(file.sync_all()))
                .map(|()| JobReport::Written(text));
        }
        Err(error) => return Err(error),
    };
    let unreadable = |problem: crate::data::Problem| io::Error::other(problem.message);
    let found = Source::read(path, MAX_FILE_BYTES).map_err(unreadable)?.text;
    if found == text {
        return Ok(JobReport::Written(text));
    }
    if Some(found.as_str()) != expected && !found.trim().is_empty() {
        return Ok(JobReport::Conflict(found));
    }
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(&encode_like(&fs::read(path)?, &text))?;
    file.as_file().set_permissions(old.permissions())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(JobReport::Written(text))
}

fn encode_like(old: &[u8], text: &str) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(old).unwrap_or((UTF_8, 0));
    let text = with_endings_of(&encoding.decode(old).0, text);
    let units = text.encode_utf16();
    let mut bytes = old[..mark].to_vec();
    match encoding {
        _ if encoding == UTF_16LE => bytes.extend(units.flat_map(u16::to_le_bytes)),
        _ if encoding == UTF_16BE => bytes.extend(units.flat_map(u16::to_be_bytes)),
        _ => bytes.extend(text.as_bytes()),
    }
    bytes
}

/// The lines before the first change and after the last keep their own endings, and those between
/// end as the line before them does.
fn with_endings_of(old: &str, text: &str) -> String {
    let pieces = old.split_inclusive('\n');
    let old: Vec<&str> = pieces.flat_map(lines_by_return).collect();
    let new: Vec<&str> = text.split_inclusive('\n').collect();
    let is_same = |(old, new): &(&&str, &&str)| Source::new("", old).text == **new;
    let head = old.iter().zip(&new).take_while(is_same).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(is_same).count();
    let ending = old
        .get(head.saturating_sub(1))
        .and_then(|line| line.find(['\r', '\n']).map(|at| &line[at..]));
    let between = new[head..new.len() - tail].concat().replace('\n', ending.unwrap_or("\n"));
    [old[..head].concat(), between, old[old.len() - tail..].concat()].concat()
}

/// Splits after each carriage return that no line feed follows.
fn lines_by_return(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = rest.find('\r').map(|at| at + 1).filter(|&end| &rest[end..] != "\n");
        let line;
        (line, rest) = rest.split_at(end.unwrap_or(rest.len()));
        (!line.is_empty()).then_some(line)
    })
}
