//! Gives each key one arcade at a time: a new login claims it from whoever has it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::{OwnedSemaphorePermit, oneshot};

use super::arcade::HostedArcade;
use super::locked;
use crate::script::PlayerId;

/// What passes from one login to the next.
#[derive(Default)]
pub struct Handover {
    pub arcade: Option<HostedArcade>,
    /// A slot among the players, so that a full server still lets one move.
    pub slot: Option<OwnedSemaphorePermit>,
}

/// Where to hand it. Dropping it tells the claimant that the saves are on disk.
pub type Claimant = oneshot::Sender<Handover>;

#[derive(Clone, Default)]
pub struct KeyLocks(Arc<Mutex<HashMap<PlayerId, oneshot::Sender<Claimant>>>>);

/// The sole right to a key's saves. A guest's can't be claimed.
#[derive(Default)]
pub struct KeyLock {
    claims: Option<oneshot::Receiver<Claimant>>,
    claimant: Option<Claimant>,
    key_locks: KeyLocks,
}

impl KeyLocks {
    pub async fn claim(&self, key: &PlayerId) -> (KeyLock, Handover) {
        let (sender, claims) = oneshot::channel();
        let lock = KeyLock { claims: Some(claims), claimant: None, key_locks: self.clone() };
        let (claimant, handed) = oneshot::channel();
        let holder = locked(&self.0).insert(key.clone(), sender);
        match holder {
            Some(holder) => drop(holder.send(claimant)),
            None => drop(claimant),
        }
        (lock, handed.await.unwrap_or_default())
    }
}

impl KeyLock {
    /// Waits until another login wants the lock. Loses nothing if it is cancelled.
    pub async fn claimed(&mut self) {
        if let Some(claims) = &mut self.claims {
            self.claimant = claims.await.ok();
            self.claims = None;
        }
        if self.claimant.is_none() {
            std::future::pending::<()>().await;
        }
    }

    /// Gives it back if nobody is waiting for it.
    pub fn hand_over(&mut self, handover: Handover) -> Option<Handover> {
        match self.claimant.take() {
            Some(claimant) => claimant.send(handover).err(),
            None => Some(handover),
        }
    }
}

impl Drop for KeyLock {
    fn drop(&mut self) {
        self.claims = None;
        locked(&self.key_locks.0).retain(|_, holder| !holder.is_closed());
    }
}
