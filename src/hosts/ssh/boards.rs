//! The one set of leaderboards that every player reads and writes.

use std::path::Path;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::task::block_in_place;
use tracing::{error, warn};

use crate::games::Boards;
use crate::store::{Contents, Document, Format, Report, SaveRequest, Store};

/// Every cabinet parses each new edition, so changes are gathered for this long.
const EDITION_GAP: Duration = Duration::from_secs(1);

/// One reader's view. [`SharedBoards::keep`] ends when the last clone is dropped.
#[derive(Clone)]
pub struct SharedBoards {
    changes: mpsc::UnboundedSender<SaveRequest>,
    text: watch::Receiver<Option<Contents>>,
}

impl SharedBoards {
    /// Also gives the task that saves them.
    pub fn open(dir: &Path) -> (Self, impl Future<Output = ()> + use<>) {
        let (store, loaded) = Store::open(dir, &[Format::of::<Boards>()]);
        loaded.notices.iter().for_each(|notice| warn!(notice, "leaderboards"));
        let (publisher, text) = watch::channel(loaded.saves.contents(Boards::NAME).cloned());
        let (changes, waiting) = mpsc::unbounded_channel();
        (Self { changes, text }, Self::keep(store, waiting, publisher))
    }

    async fn keep(
        mut store: Store,
        mut waiting: mpsc::UnboundedReceiver<SaveRequest>,
        publisher: watch::Sender<Option<Contents>>,
    ) {
        let mut changes = Vec::new();
        while waiting.recv_many(&mut changes, usize::MAX).await > 0 {
            for report in block_in_place(|| store.save(changes.drain(..))) {
                match report {
                    Report::Notice(notice) => error!(notice, "leaderboards"),
                    Report::Saved { contents, .. }
                        if publisher.borrow().as_ref() != Some(&contents) =>
                    {
                        publisher.send_replace(Some(contents));
                    }
                    Report::Saved { .. } | Report::Written(_) => {}
                }
            }
            tokio::select! {
                () = tokio::time::sleep(EDITION_GAP) => {}
                () = publisher.closed() => {}
            }
        }
    }

    pub fn submit(&self, change: SaveRequest) {
        // The keeper outlives every sender.
        let _ = self.changes.send(change);
    }

    pub fn read(&mut self) -> Option<Contents> {
        self.text.borrow_and_update().clone()
    }

    /// The text, if it has changed since this reader last had it.
    pub fn news(&mut self) -> Option<Contents> {
        self.text.has_changed().ok()?.then(|| self.read())?
    }
}
