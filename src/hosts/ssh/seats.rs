//! Gives each key one arcade at a time: a new login claims it from whoever has it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use tokio::sync::{OwnedSemaphorePermit, oneshot};

use super::arcade::Arcade;
use super::locked;
use crate::script::PlayerId;

/// What passes from one login to the next.
#[derive(Default)]
pub struct Belongings {
    pub arcade: Option<Arcade>,
    /// A place among the players, so that a full server still lets one move.
    pub place: Option<OwnedSemaphorePermit>,
}

/// Where to hand them. Dropping it tells the claimant that the saves are on disk.
pub type Claimant = oneshot::Sender<Belongings>;

#[derive(Clone, Default)]
pub struct Seats(Arc<Mutex<HashMap<PlayerId, oneshot::Sender<Claimant>>>>);

/// The sole right to a key's saves. A guest's can't be claimed.
#[derive(Default)]
pub struct Tenure {
    claims: Option<oneshot::Receiver<Claimant>>,
    claimant: Option<Claimant>,
    seats: Seats,
}

impl Seats {
    pub async fn claim(&self, key: &PlayerId) -> (Tenure, Belongings) {
        let (sender, claims) = oneshot::channel();
        let tenure = Tenure { claims: Some(claims), claimant: None, seats: self.clone() };
        let (claimant, handed) = oneshot::channel();
        let holder = locked(&self.0).insert(key.clone(), sender);
        match holder {
            Some(holder) => drop(holder.send(claimant)),
            None => drop(claimant),
        }
        (tenure, handed.await.unwrap_or_default())
    }
}

impl Tenure {
    /// Waits until another login wants the seat. Loses nothing if it is cancelled.
    pub async fn claimed(&mut self) {
        if let Some(claims) = &mut self.claims {
            self.claimant = claims.await.ok();
            self.claims = None;
        }
        if self.claimant.is_none() {
            std::future::pending::<()>().await;
        }
    }

    /// Gives them back if nobody is waiting for them.
    pub fn hand_over(&mut self, belongings: Belongings) -> Option<Belongings> {
        match self.claimant.take() {
            Some(claimant) => claimant.send(belongings).err(),
            None => Some(belongings),
        }
    }
}

impl Drop for Tenure {
    fn drop(&mut self) {
        self.claims = None;
        locked(&self.seats.0).retain(|_, holder| !holder.is_closed());
    }
}
