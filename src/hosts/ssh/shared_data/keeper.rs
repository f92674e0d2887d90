//! The thread that writes to the database, and tells the server what it holds.

use std::collections::BTreeSet;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use rusqlite::Result;
use tokio::sync::watch;
use tracing::error;

use super::view::BoardsView;
use crate::data::Date;
use crate::games::{Boards, Ranking};
use crate::hosts::ssh::database::{Bars, Database};
use crate::script::{Event, Player, PlayerId, Replay, ReplayId};
use crate::store::Contents;

/// Every cabinet draws again after an update, so there is at most one in this time. It is also how
/// often a failed write is tried again, and what `glyphcade admin` has done is looked for.
const ROUND: Duration = Duration::from_millis(250);
/// While the disk fails, later changes than these are lost.
const MOST_WAITING: usize = 1000;

/// Set once its change is on disk.
pub type Receipt = Arc<OnceLock<()>>;

pub enum KeeperJob {
    Change(Box<DataChange>, Option<Receipt>),
    FetchReplay(ReplayId, Sender<Event>),
    /// Run once, after the changes before it. It tells its own asker of a failure.
    Errand(Box<dyn FnOnce(&Database) + Send>),
    /// Answered with why some change isn't on disk.
    Flush(Sender<Option<String>>),
}

pub enum DataChange {
    Arrive(Arc<Player>),
    Enter { board: String, player: Player, ranking: Ranking, replay: Option<Replay> },
    Remove { board: String, player: PlayerId, slot: String },
    Forget(PlayerId),
}

pub struct Keeper {
    pub boards: watch::Sender<Contents>,
    pub bars: watch::Sender<Bars>,
    database: Database,
    waiting: Vec<(DataChange, Option<Receipt>)>,
    /// Why they wait, and why any were lost.
    failure: Option<String>,
    loss: Option<String>,
    view: BoardsView,
    stale: Stale,
    /// The database's outside version and the date, when all was last read.
    read_at: Option<(i64, Date)>,
}

/// What the view lacks.
#[derive(Default)]
struct Stale {
    boards: BTreeSet<String>,
    arrivals: Vec<Arc<Player>>,
}

impl Keeper {
    pub fn new(database: Database) -> Result<Self> {
        let mut keeper = Self {
            boards: watch::Sender::new(Contents::of(Boards::default())),
            bars: watch::Sender::default(),
            database,
            waiting: Vec::new(),
            failure: None,
            loss: None,
            view: BoardsView::default(),
            stale: Stale::default(),
            read_at: None,
        };
        keeper.publish().map(|()| keeper)
    }

    pub fn run(mut self, inbox: &Receiver<KeeperJob>) {
        let mut next_round = Instant::now();
        loop {
            let first =
                match inbox.recv_timeout(next_round.saturating_duration_since(Instant::now())) {
                    Err(RecvTimeoutError::Disconnected) => return,
                    job => job.ok(),
                };
            // Only those that have come by now: errands take time, and more may never stop coming.
            let jobs: Vec<_> = first.into_iter().chain(inbox.try_iter()).collect();
            jobs.into_iter().for_each(|job| self.take(job));
            let is_due = Instant::now() >= next_round;
            if is_due || self.failure.is_none() {
                self.write();
            }
            if is_due {
                if let Err(error) = self.publish() {
                    error!(%error, "database");
                }
                next_round = Instant::now() + ROUND;
            }
        }
    }

    fn take(&mut self, job: KeeperJob) {
        match job {
            KeeperJob::Change(..)
                if self.failure.is_some() && self.waiting.len() >= MOST_WAITING =>
            {
                self.loss.clone_from(&self.failure);
            }
            KeeperJob::Change(change, receipt) => self.waiting.push((*change, receipt)),
            KeeperJob::FetchReplay(id, reply) => {
                let replay =
                    self.database.replay(id).inspect_err(|error| error!(%error, "database"));
                drop(reply.send(Event::Replay { id, replay: replay.ok().flatten() }));
            }
            KeeperJob::Errand(errand) => {
                if self.failure.is_none() {
                    self.write();
                }
                errand(&self.database);
            }
            KeeperJob::Flush(reply) => {
                self.write();
                drop(reply.send(self.failure.clone().or(self.loss.clone())));
            }
        }
    }

    fn write(&mut self) {
        if self.waiting.is_empty() {
            return;
        }
        let Self { database, waiting, .. } = &*self;
        let all = || {
            database.drop_old_boards(Date::now())?;
            waiting.iter().try_for_each(|(change, _)| change.make(database))
        };
        let failure = database.at_once(all).err().map(|error| error.to_string());
        match &failure {
            Some(error) if failure != self.failure => error!(error, "database"),
            Some(_) => {}
            None => std::mem::take(&mut self.waiting).into_iter().for_each(|it| self.written(it)),
        }
        self.failure = failure;
    }

    fn written(&mut self, (change, receipt): (DataChange, Option<Receipt>)) {
        receipt.map(|receipt| receipt.set(()));
        match change {
            DataChange::Arrive(player) => self.stale.arrivals.push(player),
            DataChange::Enter { board, .. } | DataChange::Remove { board, .. } => {
                self.stale.boards.insert(board);
            }
            DataChange::Forget(_) => self.read_at = None,
        }
    }

    /// After a failure it reads everything the next time.
    fn publish(&mut self) -> Result<()> {
        let Self { database, view, .. } = self;
        let Stale { boards, arrivals } = std::mem::take(&mut self.stale);
        let now = (database.outside_version()?, Date::now());
        let is_all_stale = self.read_at.take() != Some(now);
        if is_all_stale {
            view.read_all(database)?;
            self.bars.send_replace(database.bars()?);
        }
        boards.iter().try_for_each(|board| view.read(database, board))?;
        arrivals.iter().try_for_each(|player| view.admit(database, player))?;
        self.read_at = Some(now);
        if is_all_stale || !boards.is_empty() || !arrivals.is_empty() {
            let boards = view.boards();
            if *self.boards.borrow().get::<Boards>() != boards {
                self.boards.send_replace(Contents::of(boards));
            }
        }
        Ok(())
    }
}

impl DataChange {
    fn make(&self, database: &Database) -> Result<()> {
        match self {
            Self::Arrive(player) => database.see(player, Date::now()),
            Self::Enter { board, player, ranking, replay } => {
                database.enter(board, player, ranking, replay.as_ref())
            }
            Self::Remove { board, player, slot } => database.remove(board, player, slot),
            Self::Forget(key) => database.forget(key),
        }
    }
}
