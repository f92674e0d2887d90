//! One player's line to the shared data: their cabinet's requests, and the events that answer them.

use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use super::SharedData;
use super::gallery::GalleryLine;
use super::keeper::{DataChange, KeeperJob, Receipt};
use crate::games::{BoardId, Boards, Ranking};
use crate::script::{Event, Player, Replay, ReplayId, Seat};
use crate::store::{Contents, Document};

/// How long the picture may wait for a result to reach the disk.
const LONGEST_HOLD: Duration = Duration::from_secs(1);
const OVERDUE: &str = "This result isn't ranked yet: the server can't save it, and will try again.";

pub struct DataLine {
    pub data: SharedData,
    pub gallery: GalleryLine,
    /// Whether the last news held any.
    pub had_answers: bool,
    player: Arc<Player>,
    answers: (mpsc::Sender<Event>, mpsc::Receiver<Event>),
    /// Of the latest result that isn't on disk, with the time of the earliest.
    awaited: Option<(Receipt, Instant)>,
}

impl DataLine {
    pub fn open(data: SharedData, player: Arc<Player>) -> Self {
        if player.seat == Seat::Member {
            data.send(KeeperJob::Change(DataChange::Arrive(player.clone()).into(), None));
        }
        let answers = mpsc::channel();
        let gallery = GalleryLine::new(data.clone(), player.clone(), answers.0.clone());
        Self { data, gallery, had_answers: false, player, answers, awaited: None }
    }

    pub fn boards(&mut self) -> Contents {
        self.data.boards.borrow_and_update().clone()
    }

    pub fn enter(&mut self, board: BoardId, ranking: Ranking, replay: Option<Replay>) {
        let (player, receipt) = (Player::clone(&self.player), Receipt::default());
        let since = self.awaited.take().map_or_else(Instant::now, |(_, since)| since);
        self.awaited = Some((receipt.clone(), since));
        let change = DataChange::Enter { board: board.key(), player, ranking, replay };
        self.data.send(KeeperJob::Change(change.into(), Some(receipt)));
    }

    pub fn remove(&self, board: BoardId, slot: String) {
        let change =
            DataChange::Remove { board: board.key(), player: self.player.id.clone(), slot };
        self.data.send(KeeperJob::Change(change.into(), None));
    }

    pub fn fetch_replay(&self, id: ReplayId) {
        self.data.send(KeeperJob::FetchReplay(id, self.answers.0.clone()));
    }

    /// While this is so, no frame may go out: it could show a result as ranked that a crash would lose.
    pub fn awaits_the_disk(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn news(&mut self) -> Vec<Event> {
        self.gallery.send_next();
        let mut events: Vec<_> = self.answers.1.try_iter().collect();
        self.had_answers = !events.is_empty();
        self.awaited.take_if(|(receipt, _)| receipt.get().is_some());
        let overdue = self.awaited.take_if(|(_, since)| since.elapsed() > LONGEST_HOLD);
        events.extend(overdue.map(|_| Event::Notice(OVERDUE.to_owned())));
        if self.data.boards.has_changed().unwrap_or(false) {
            events.push(Event::Saved { name: Boards::NAME.to_owned(), contents: self.boards() });
        }
        events
    }
}
