//! What one player's task shares with those who watch them. No lock is held while drawing.

use std::sync::{Arc, Mutex, Weak};

use crate::audio::Sound;
use crate::data::Date;
use crate::games::{BroadcastId, LivePicture, WatcherView};
use crate::hosts::ssh::locked;

/// A watcher who lags hears no more than these at once.
const MOST_EFFECTS: usize = 16;

pub struct Broadcast {
    pub id: BroadcastId,
    pub name: String,
    pub doing: Mutex<Doing>,
    watchers: Mutex<Vec<Weak<Mutex<Watcher>>>>,
}

#[derive(Clone, Copy, Default)]
pub struct Doing {
    /// False while their link is down.
    pub is_here: bool,
    pub game: Option<&'static str>,
    pub daily: Option<Date>,
    pub may_be_watched: bool,
}

/// Counts the player's pictures. With none, there is nothing that may be shown.
pub type BroadcastFrame = Option<u64>;

pub struct Watcher {
    pub view: WatcherView,
    /// Whether the last picture has been sent on.
    pub is_ready: bool,
    pub picture: Option<LivePicture>,
    /// What that was of.
    pub served: Option<(BroadcastFrame, WatcherView)>,
    effects: Vec<Sound>,
}

impl Broadcast {
    pub fn new(id: BroadcastId, name: String) -> Self {
        Self { id, name, doing: Mutex::default(), watchers: Mutex::default() }
    }

    /// They watch until it is dropped.
    pub fn admit(&self, view: WatcherView) -> Arc<Mutex<Watcher>> {
        let watcher =
            Watcher { view, is_ready: true, picture: None, served: None, effects: vec![] };
        let watcher = Arc::new(Mutex::new(watcher));
        locked(&self.watchers).push(Arc::downgrade(&watcher));
        watcher
    }

    pub fn watchers(&self) -> Vec<Arc<Mutex<Watcher>>> {
        let mut watchers = locked(&self.watchers);
        watchers.retain(|watcher| watcher.strong_count() > 0);
        watchers.iter().filter_map(Weak::upgrade).collect()
    }
}

impl Watcher {
    /// The view to draw, if they want a picture of this moment.
    pub fn wants(&self, moment: BroadcastFrame) -> Option<WatcherView> {
        (self.is_ready && self.served != Some((moment, self.view))).then_some(self.view)
    }

    pub fn hear(&mut self, sounds: &[Sound]) {
        let effects = sounds.iter().filter(|sound| matches!(sound, Sound::Effect { .. }));
        self.effects.extend(effects.cloned());
        self.effects.drain(..self.effects.len().saturating_sub(MOST_EFFECTS));
    }

    pub fn serve(&mut self, moment: BroadcastFrame, view: WatcherView, picture: LivePicture) {
        self.picture = Some(LivePicture { effects: std::mem::take(&mut self.effects), ..picture });
        (self.served, self.is_ready) = (Some((moment, view)), false);
    }
}
