//! Notices when a level file is saved again.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{io, thread};

use super::terminal::spawn;
use crate::data::{MAX_FILE_BYTES, Source};
use crate::script::Event;

const PERIOD: Duration = Duration::from_millis(100);

/// Gives an event for each new text of the file that `level` was read from.
///
/// Texts are compared, since time stamps can be too coarse. A text counts once it has been read
/// twice running, because editors empty or remove a file on their way to saving it.
pub fn watch(level: Source) -> io::Result<Receiver<Event>> {
    let (report, events) = mpsc::channel();
    let path = PathBuf::from(&level.name);
    // That the workshop's new file doesn't exist yet is no news.
    let first = if path.exists() { Ok(level) } else { Source::read(&path, MAX_FILE_BYTES) };
    let (mut reported, mut last) = (first.clone(), first);
    spawn("level", move || {
        loop {
            thread::sleep(PERIOD);
            let latest = Source::read(&path, MAX_FILE_BYTES);
            if latest == last && latest != reported {
                reported = latest.clone();
                let notice = |problem: crate::data::Problem| Event::Notice(problem.to_string());
                if report.send(latest.clone().map_or_else(notice, Event::LevelEdited)).is_err() {
                    return;
                }
            }
            last = latest;
        }
    })?;
    Ok(events)
}
