//! Everyone's broadcast, and the summary of them that launchers show.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use tokio::sync::watch;

use super::broadcast::Broadcast;
use crate::games::{Activity, BroadcastId, LiveGame, RecentFeat};
use crate::hosts::ssh::locked;
use crate::script::{Player, PlayerId};

/// Every launcher draws again after an update, so changes are gathered for this long.
const UPDATE_GAP: Duration = Duration::from_millis(500);
const FEATS_KEPT: usize = 20;
/// So that nobody fills the list.
const FEATS_OF_ONE_PLAYER: usize = 3;

#[derive(Default)]
pub struct Directory {
    /// How many there have been, and those that there are, oldest first.
    broadcasts: Mutex<(u64, Vec<Weak<Broadcast>>)>,
    /// Newest first.
    feats: Mutex<VecDeque<(PlayerId, RecentFeat)>>,
    activity: watch::Sender<Arc<Activity>>,
}

impl Directory {
    /// It is listed until it is dropped.
    pub(super) fn add(&self, name: String) -> Arc<Broadcast> {
        let (count, broadcasts) = &mut *locked(&self.broadcasts);
        *count += 1;
        let broadcast = Arc::new(Broadcast::new(BroadcastId(*count), name));
        broadcasts.push(Arc::downgrade(&broadcast));
        broadcast
    }

    pub(super) fn all(&self) -> Vec<Arc<Broadcast>> {
        let (_, broadcasts) = &mut *locked(&self.broadcasts);
        broadcasts.retain(|broadcast| broadcast.strong_count() > 0);
        broadcasts.iter().filter_map(Weak::upgrade).collect()
    }

    pub(super) fn subscribe(&self) -> watch::Receiver<Arc<Activity>> {
        let mut activity = self.activity.subscribe();
        activity.mark_changed();
        activity
    }

    pub fn announce(&self, player: &Player, game: &str, text: String) {
        let feat = RecentFeat { name: player.name.clone(), game: game.to_owned(), text };
        let (mut feats, mut own) = (locked(&self.feats), 1);
        feats.retain(|(id, old)| {
            own += usize::from(*id == player.id && *old != feat);
            *id != player.id || (*old != feat && own <= FEATS_OF_ONE_PLAYER)
        });
        feats.push_front((player.id.clone(), feat));
        feats.truncate(FEATS_KEPT);
    }

    pub fn drop_feats(&self, are_theirs: impl Fn(&PlayerId) -> bool) {
        locked(&self.feats).retain(|(player, _)| !are_theirs(player));
    }

    /// Never ends.
    pub async fn publish(&self) {
        loop {
            tokio::time::sleep(UPDATE_GAP).await;
            self.update();
        }
    }

    pub fn update(&self) {
        let activity = self.count_activity();
        if **self.activity.borrow() != activity {
            self.activity.send_replace(Arc::new(activity));
        }
    }

    fn count_activity(&self) -> Activity {
        let feats = locked(&self.feats).iter().map(|(_, feat)| feat.clone()).collect();
        let mut activity = Activity { feats, ..Activity::default() };
        for broadcast in self.all() {
            let doing = *locked(&broadcast.doing);
            activity.people += u32::from(doing.is_here);
            let Some(game) = doing.game.filter(|_| doing.is_here) else { continue };
            *activity.playing.entry(game.to_owned()).or_default() += 1;
            activity.live.extend(doing.may_be_watched.then(|| LiveGame {
                id: broadcast.id,
                name: broadcast.name.clone(),
                game: game.to_owned(),
                daily: doing.daily,
                watchers: broadcast.watchers().len() as u32,
            }));
        }
        activity
    }
}
