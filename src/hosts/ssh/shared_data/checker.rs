//! The thread that checks levels before they are published: one at a time, behind the games, and
//! under a time limit.

use std::io;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::data::Problem;
use crate::games::made::MadeLevel;
use crate::games::{check_file, of_level};
use crate::hosts::ssh::database::CheckedLevel;
use crate::hosts::ssh::limits::Limits;
use crate::sim::Watchdog;

const MOST_WAITING: usize = 16;
const TOO_SLOW: &str = "checking it takes too long; make it smaller or simpler";
const TOO_BUSY: &str = "the server is busy; try again in a minute";

/// A refusal reads on from "Not published: ".
type Conclusion = Box<dyn FnOnce(Result<CheckedLevel, String>) + Send>;

#[derive(Clone)]
pub struct LevelChecker {
    queue: mpsc::SyncSender<(MadeLevel, Conclusion)>,
    most_kib: usize,
}

impl LevelChecker {
    /// The thread ends when the last clone is dropped.
    pub fn start(limits: &Limits) -> io::Result<Self> {
        let ((queue, inbox), time) = (mpsc::sync_channel(MOST_WAITING), limits.level_check_time);
        thread::Builder::new().name("level checks".to_owned()).spawn(move || {
            // On Linux this lowers the one thread and those that it starts. It runs either way.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
            inbox.into_iter().for_each(|(level, conclude)| check_within(time, &level, conclude));
        })?;
        Ok(Self { queue, most_kib: limits.max_level_kib as usize })
    }

    /// Never waits. `conclude` is called once, on any thread.
    pub fn submit(&self, level: MadeLevel, conclude: Conclusion) {
        use mpsc::TrySendError::{Disconnected, Full};
        let (kib, most) = (level.text.len().div_ceil(1024), self.most_kib);
        if kib > most {
            conclude(Err(format!("it takes {kib} KiB, and the limit here is {most}")));
        } else if let Err(Full((_, conclude)) | Disconnected((_, conclude))) =
            self.queue.try_send((level, conclude))
        {
            conclude(Err(TOO_BUSY.to_owned()));
        }
    }
}

/// Concludes in time even if the check is slow to stop, but starts no other beside it.
fn check_within(time: Duration, level: &MadeLevel, conclude: Conclusion) {
    let (watchdog, began) = (&Arc::new(Watchdog::default()), Instant::now());
    let (done, outcome) = mpsc::channel();
    thread::scope(|scope| {
        let work = move || drop(done.send(watchdog.guard(|| check(level))));
        if thread::Builder::new().spawn_scoped(scope, work).is_err() {
            return conclude(Err(TOO_BUSY.to_owned()));
        }
        let outcome = outcome.recv_timeout(time).ok().flatten().filter(|_| began.elapsed() <= time);
        watchdog.stop();
        conclude(outcome.unwrap_or_else(|| Err(TOO_SLOW.to_owned())));
    });
}

fn check(level: &MadeLevel) -> Result<CheckedLevel, String> {
    let (source, key, credit) = (level.source(), level.key(), level.credit());
    let game = of_level(&source).map_err(|problem| problem.message)?;
    let mut built_in = game.level_files.iter().flat_map(|files| (files.builtin)());
    if built_in.any(|source| MadeLevel { text: source.text }.key() == key) {
        return Err("it is a built-in level, unchanged".to_owned());
    }
    if let Some(fault) = check_file(&source).into_iter().find(Problem::is_fault) {
        return Err(fault.message);
    }
    // The credit is kept as a number, so that no name outlasts its player in another's level.
    let text = credit.as_ref().map_or(&*level.text, |credit| credit.rest).to_owned();
    let origin = credit.map(|credit| credit.origin);
    Ok(CheckedLevel { game: game.id, title: level.title(), key, origin, text })
}

#[cfg(test)]
#[path = "../../../../tests/unit/hosts/ssh/level_checker.rs"]
mod tests;
