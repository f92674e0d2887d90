//! One arcade's part in watching: as the one who is watched, and as a watcher.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::broadcast::{Broadcast, BroadcastFrame, Doing, Watcher};
use super::directory::Directory;
use crate::arcade::Cabinet;
use crate::audio::Sound;
use crate::games::{Activity, BroadcastId, LivePicture, ServerNews, WatcherView};
use crate::hosts::ssh::locked;

/// No picture is begun after so much of a turn. Watchers at many sizes get fewer frames, and the
/// player none fewer.
const DRAWING_TIME: Duration = Duration::from_millis(2);

pub struct Audience {
    pub directory: Arc<Directory>,
    own: Arc<Broadcast>,
    changes: u64,
    moment: BroadcastFrame,
    /// Of that moment, for watchers whose windows are alike.
    drawn: Vec<(WatcherView, LivePicture)>,
    /// The last count that the cabinet was told.
    watchers: u32,
    activity: watch::Receiver<Arc<Activity>>,
    watching: Option<(BroadcastId, Arc<Mutex<Watcher>>)>,
}

impl Audience {
    pub fn new(directory: Arc<Directory>, name: String) -> Self {
        Self {
            own: directory.add(name),
            activity: directory.subscribe(),
            directory,
            changes: 0,
            moment: None,
            drawn: Vec::new(),
            watchers: 0,
            watching: None,
        }
    }

    pub fn news(&mut self) -> Vec<ServerNews> {
        let (doing, mut news) = (*locked(&self.own.doing), Vec::new());
        // No game shows it.
        if doing.game.is_none() && self.activity.has_changed().unwrap_or(false) {
            news.push(ServerNews::Activity(self.activity.borrow_and_update().clone()));
        }
        let watchers = if doing.may_be_watched { self.own.watchers().len() as u32 } else { 0 };
        if std::mem::replace(&mut self.watchers, watchers) != watchers {
            news.push(ServerNews::Watchers(watchers));
        }
        let picture = self.watching.as_ref().and_then(|(_, own)| locked(own).picture.take());
        news.extend(picture.map(ServerNews::Picture));
        news
    }

    /// Takes in what a tick has left.
    pub fn follow(&mut self, cabinet: &Cabinet, sounds: &[Sound], is_here: bool) {
        let on_air = cabinet.on_air().filter(|_| is_here);
        let (game, daily, may_be_watched) = (cabinet.game(), cabinet.daily(), on_air.is_some());
        *locked(&self.own.doing) = Doing { is_here, game, daily, may_be_watched };
        self.changes += u64::from(cabinet.needs_drawing());
        let moment = on_air.is_some_and(|on_air| on_air.is_on_show).then_some(self.changes);
        if std::mem::replace(&mut self.moment, moment) != moment {
            self.drawn.clear();
        }
        if moment.is_some() && !sounds.is_empty() {
            self.own.watchers().iter().for_each(|watcher| locked(watcher).hear(sounds));
        }
        self.watch(cabinet.watching().filter(|_| is_here));
    }

    fn watch(&mut self, wanted: Option<(BroadcastId, WatcherView)>) {
        match (wanted, &self.watching) {
            (None, _) => self.watching = None,
            (Some((id, view)), Some((watched, own))) if id == *watched => locked(own).view = view,
            (Some((id, view)), _) => {
                let broadcast = self.directory.all().into_iter().find(|other| other.id == id);
                self.watching = broadcast.map(|broadcast| (id, broadcast.admit(view)));
            }
        }
    }

    /// A frame has left for this player's terminal, so a watcher is ready for another picture.
    pub fn note_frame(&self) {
        self.watching.iter().for_each(|(_, own)| locked(own).is_ready = true);
    }

    /// Draws for those who are ready, the longest waiting first.
    pub fn serve(&mut self, cabinet: &Cabinet) {
        let (started, mut watchers) = (Instant::now(), self.own.watchers());
        watchers.sort_by_cached_key(|watcher| locked(watcher).served.map(|(moment, _)| moment));
        for watcher in watchers {
            let Some(view) = locked(&watcher).wants(self.moment) else { continue };
            if self.drawn.iter().all(|(drawn, _)| *drawn != view)
                && started.elapsed() < DRAWING_TIME
            {
                self.drawn.push((view, self.draw(cabinet, view)));
            }
            if let Some((_, picture)) = self.drawn.iter().find(|(drawn, _)| *drawn == view) {
                locked(&watcher).serve(self.moment, view, picture.clone());
            }
        }
        // A watcher who keeps resizing must not pile pictures up on a still screen.
        self.drawn.drain(..self.drawn.len().saturating_sub(self.watchers as usize));
    }

    /// A bug in drawing at a watcher's size must not end the player's game.
    fn draw(&self, cabinet: &Cabinet, view: WatcherView) -> LivePicture {
        let draw = || Some(cabinet.on_air()?.picture(self.own.id, view));
        let picture = self.moment.and_then(|_| catch_unwind(AssertUnwindSafe(draw)).ok()?);
        picture.unwrap_or(LivePicture { of: self.own.id, ..LivePicture::default() })
    }
}
