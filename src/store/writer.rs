//! One thread that does the saving for any number of stores.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;
use std::{io, mem, thread};

use super::{Report, SaveRequest, Store};

/// The thread ends when the last clone, and the last store attached to it, is dropped.
#[derive(Clone, Debug)]
pub struct Writer {
    turns: mpsc::Sender<Arc<Desk>>,
}

impl Writer {
    pub fn start() -> io::Result<Self> {
        let (turns, waiting) = mpsc::channel::<Arc<Desk>>();
        let serve = move || waiting.iter().for_each(|desk| desk.work());
        thread::Builder::new().name("saves".to_owned()).spawn(serve)?;
        Ok(Self { turns })
    }

    pub fn attach(&self, store: Store) -> BackgroundStore {
        let desk = Desk { store: Mutex::new(store), tray: Mutex::default(), idle: Condvar::new() };
        BackgroundStore { desk: Arc::new(desk), writer: self.clone() }
    }
}

/// A [`Store`] that never keeps its caller waiting. What was submitted is saved even if this is
/// dropped, as long as the process lives.
#[derive(Debug)]
pub struct BackgroundStore {
    desk: Arc<Desk>,
    writer: Writer,
}

impl BackgroundStore {
    pub fn submit(&self, request: SaveRequest) {
        let mut tray = locked(&self.desk.tray);
        tray.requests.push(request);
        tray.drop_stale_reports();
        self.ask_for_turn(&mut tray);
    }

    /// The news since the last call. A [`Report::Saved`] holds every change submitted so far, so
    /// its text may replace the copy in memory.
    pub fn poll(&self) -> Vec<Report> {
        mem::take(&mut locked(&self.desk.tray).reports)
    }

    /// Tries failed changes once more and waits for the disk; true if none is left waiting.
    pub fn flush(&self, patience: Duration) -> bool {
        let mut tray = locked(&self.desk.tray);
        self.ask_for_turn(&mut tray);
        let busy = |tray: &mut Tray| tray.is_queued || tray.is_working;
        let waited = self.desk.idle.wait_timeout_while(tray, patience, busy);
        waited.is_ok_and(|(tray, wait)| !wait.timed_out() && !tray.has_failed)
    }

    fn ask_for_turn(&self, tray: &mut Tray) {
        if !mem::replace(&mut tray.is_queued, true) {
            // The thread outlives every sender.
            let _ = self.writer.turns.send(Arc::clone(&self.desk));
        }
    }
}

#[derive(Debug)]
struct Desk {
    /// Locked by the writer alone.
    store: Mutex<Store>,
    /// Never held while the disk works.
    tray: Mutex<Tray>,
    idle: Condvar,
}

impl Desk {
    fn work(&self) {
        let requests = {
            let mut tray = locked(&self.tray);
            (tray.is_queued, tray.is_working) = (false, true);
            mem::take(&mut tray.requests)
        };
        let mut store = locked(&self.store);
        let reports = store.save(requests);

        let mut tray = locked(&self.tray);
        tray.reports.retain(|old| !reports.contains(old));
        tray.reports.extend(reports);
        tray.drop_stale_reports();
        (tray.is_working, tray.has_failed) = (false, !store.is_saved());
        self.idle.notify_all();
    }
}

#[derive(Debug, Default)]
struct Tray {
    requests: Vec<SaveRequest>,
    reports: Vec<Report>,
    is_queued: bool,
    is_working: bool,
    has_failed: bool,
}

impl Tray {
    /// Text that lacks a later change would undo that change in the cabinet.
    fn drop_stale_reports(&mut self) {
        self.reports.retain(|report| match report {
            Report::Saved { name, .. } => self.requests.iter().all(|later| later.name != name),
            Report::Notice(_) => true,
        });
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
