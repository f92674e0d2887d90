//! The one set of leaderboards that every player reads and writes.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tracing::{error, warn};

use crate::games::Boards;
use crate::store::{
    BackgroundStore, Contents, Document, Format, SaveRequest, Store, StoreReport, Unsaved, Writer,
};

/// Every cabinet draws again after each update, so changes are gathered for this long.
const UPDATE_GAP: Duration = Duration::from_millis(500);
const FLUSH_PATIENCE: Duration = Duration::from_secs(10);

/// Each clone is one reader.
#[derive(Clone)]
pub struct SharedBoards {
    store: Arc<BackgroundStore>,
    publisher: watch::Sender<Contents>,
    latest: watch::Receiver<Contents>,
}

impl SharedBoards {
    /// Writes the boards once, so that a row that the host took out by hand leaves the backup too.
    pub fn open(dir: &Path) -> io::Result<Self> {
        let (store, mut loaded) = Store::open(dir, &[Format::of::<Boards>()]);
        loaded.notices.iter().for_each(|notice| warn!(notice, "leaderboards"));
        let store = Arc::new(Writer::start()?.attach(store));
        if loaded.saves.contents(Boards::NAME).is_some() {
            let change = SaveRequest::new(Boards::set_names_apart);
            loaded.saves.apply(&change);
            store.submit(change);
        }
        let (publisher, latest) = watch::channel(Contents::of(loaded.saves.load::<Boards>()));
        Ok(Self { store, publisher, latest })
    }

    /// Passes what has been saved to every reader, for ever.
    pub async fn publish(&self) {
        loop {
            tokio::time::sleep(UPDATE_GAP).await;
            for report in self.store.poll() {
                match report {
                    StoreReport::Notice(notice) => error!(notice, "leaderboards"),
                    StoreReport::Saved { contents, .. } if *self.latest.borrow() != contents => {
                        self.publisher.send_replace(contents);
                    }
                    _ => {}
                }
            }
        }
    }

    pub fn submit(&self, change: SaveRequest) {
        self.store.submit(change);
    }

    /// Tries failed changes again, and waits for the disk.
    pub fn flush(&self) -> Result<(), Unsaved> {
        self.store.flush(FLUSH_PATIENCE)
    }

    pub fn read(&mut self) -> Contents {
        self.latest.borrow_and_update().clone()
    }

    /// The boards, if they have changed since this reader last had them.
    pub fn news(&mut self) -> Option<StoreReport> {
        let name = || Boards::NAME.to_owned();
        self.latest
            .has_changed()
            .ok()?
            .then(|| StoreReport::Saved { name: name(), contents: self.read() })
    }
}
