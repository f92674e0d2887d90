//! One thread that does the saving for any number of stores.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use super::disk::{Store, StoreReport};
use super::notice::Unsaved;
use super::request::SaveRequest;

/// How often a watched store looks for other copies' saves.
const WATCH_GAP: Duration = Duration::from_millis(500);

/// The thread ends when the last clone, and the last store attached to it, is dropped.
#[derive(Clone, Debug)]
pub struct Writer {
    tasks: mpsc::Sender<WriterJob>,
}

#[derive(Debug)]
enum WriterJob {
    Save(Arc<WriterState>),
    Watch(Weak<WriterState>),
}

impl Writer {
    pub fn start() -> io::Result<Self> {
        let (tasks, waiting) = mpsc::channel();
        thread::Builder::new().name("saves".to_owned()).spawn(move || serve(&waiting))?;
        Ok(Self { tasks })
    }

    pub fn attach(&self, store: Store) -> BackgroundStore {
        let dir = store.dir().to_owned();
        let shared = WriterState {
            store: Mutex::new(store),
            queues: Mutex::default(),
            idle: Condvar::new(),
        };
        BackgroundStore { shared: Arc::new(shared), writer: self.clone(), dir }
    }

    fn send(&self, task: WriterJob) {
        // The thread outlives every sender.
        let _ = self.tasks.send(task);
    }
}

fn serve(tasks: &Receiver<WriterJob>) {
    let (mut watched, mut last_look) = (Vec::<Weak<WriterState>>::new(), Instant::now());
    loop {
        match tasks.recv_timeout(if watched.is_empty() { Duration::MAX } else { WATCH_GAP }) {
            Ok(WriterJob::Save(shared)) => shared.save(),
            Ok(WriterJob::Watch(shared)) => watched.push(shared),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if last_look.elapsed() >= WATCH_GAP {
            watched.retain(|shared| shared.upgrade().inspect(|shared| shared.refresh()).is_some());
            last_look = Instant::now();
        }
    }
}

/// A [`Store`] that never keeps its caller waiting. What was submitted is saved even if this is
/// dropped, as long as the process lives.
#[derive(Debug)]
pub struct BackgroundStore {
    shared: Arc<WriterState>,
    writer: Writer,
    dir: PathBuf,
}

impl BackgroundStore {
    /// Has it also report what other copies save in its folder.
    pub fn watching(self) -> Self {
        self.writer.send(WriterJob::Watch(Arc::downgrade(&self.shared)));
        self
    }

    pub fn submit(&self, request: SaveRequest) {
        let mut queues = locked(&self.shared.queues);
        queues.reports.retain(|report| document_of(report) != Some(request.name));
        request.join(&mut queues.requests);
        self.ask_for_turn(&mut queues);
    }

    /// The news since the last call. What it says of a document holds for every change submitted
    /// so far.
    pub fn poll(&self) -> Vec<StoreReport> {
        mem::take(&mut locked(&self.shared.queues).reports)
    }

    /// Tries failed changes once more, waits for the disk, and says what is still not on it.
    pub fn flush(&self, patience: Duration) -> Result<(), Unsaved> {
        let mut queues = locked(&self.shared.queues);
        self.ask_for_turn(&mut queues);
        let is_busy = |queues: &mut Queues| queues.wants_turn || queues.in_hand.is_some();
        let waited = self.shared.idle.wait_timeout_while(queues, patience, is_busy);
        let (queues, _) = waited.unwrap_or_else(PoisonError::into_inner);
        let late = queues.requests.iter().map(|request| request.name);
        let late = late.chain(queues.in_hand.iter().flatten().copied());
        let late = late.map(|name| (name, "the disk took too long".to_owned()));
        let failed = queues.unsaved.iter().flat_map(|unsaved| unsaved.causes.clone());
        let unsaved = Unsaved { dir: self.dir.clone(), causes: late.chain(failed).collect() };
        if unsaved.causes.is_empty() { Ok(()) } else { Err(unsaved) }
    }

    fn ask_for_turn(&self, queues: &mut Queues) {
        if !mem::replace(&mut queues.wants_turn, true) {
            self.writer.send(WriterJob::Save(Arc::clone(&self.shared)));
        }
    }
}

/// What a [`BackgroundStore`] shares with the writer's thread.
#[derive(Debug)]
struct WriterState {
    /// Locked by the writer alone.
    store: Mutex<Store>,
    /// Never held while the disk works.
    queues: Mutex<Queues>,
    idle: Condvar,
}

impl WriterState {
    fn save(&self) {
        let requests = {
            let mut queues = locked(&self.queues);
            queues.wants_turn = false;
            queues.in_hand = Some(queues.requests.iter().map(|request| request.name).collect());
            mem::take(&mut queues.requests)
        };
        let mut store = locked(&self.store);
        let reports = store.save(requests);

        let mut queues = locked(&self.queues);
        queues.post(reports);
        (queues.in_hand, queues.unsaved) = (None, store.unsaved());
        self.idle.notify_all();
    }

    fn refresh(&self) {
        let reports = locked(&self.store).refresh();
        locked(&self.queues).post(reports);
    }
}

#[derive(Debug, Default)]
struct Queues {
    requests: Vec<SaveRequest>,
    reports: Vec<StoreReport>,
    wants_turn: bool,
    /// The documents that the writer is saving now.
    in_hand: Option<Vec<&'static str>>,
    unsaved: Option<Unsaved>,
}

impl Queues {
    fn post(&mut self, reports: Vec<StoreReport>) {
        for report in reports {
            let name = document_of(&report);
            // Contents that lack a later change would undo that change in the cabinet.
            if self.requests.iter().all(|later| Some(later.name) != name) {
                self.reports.retain(|old| match (old, &report) {
                    (StoreReport::Saved { .. }, StoreReport::Saved { .. }) => {
                        document_of(old) != name
                    }
                    _ => *old != report,
                });
                self.reports.push(report);
            }
        }
    }
}

fn document_of(report: &StoreReport) -> Option<&str> {
    match report {
        StoreReport::Saved { name, .. } | StoreReport::Written(name) => Some(name),
        StoreReport::Notice(_) => None,
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
