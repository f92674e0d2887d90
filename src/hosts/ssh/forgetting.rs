//! A running server's part in `glyphcade admin forget`: only it can know that a player's saves are
//! closed, and won't be written again.

use std::collections::BTreeSet;

use tokio::task::block_in_place;
use tracing::{error, info};

use super::arcade;
use super::database::Bar;
use super::shared::Shared;
use crate::script::PlayerId;

/// Never ends while the server runs.
pub async fn run(shared: &Shared) {
    let mut bars = shared.data.bars.clone();
    loop {
        let keys: BTreeSet<_> = (bars.borrow_and_update().iter())
            .filter(|&(_, &bar)| bar == Bar::BeingForgotten)
            .map(|(key, _)| key.clone())
            .collect();
        shared.directory.drop_feats(|key| bars.borrow().contains_key(key));
        for key in keys {
            forget(shared, key).await;
        }
        if bars.changed().await.is_err() {
            return std::future::pending().await;
        }
    }
}

/// The bar ends their session, and keeps them out until the database has forgotten them too.
async fn forget(shared: &Shared, key: PlayerId) {
    let (_lock, own) = shared.key_locks.claim(&key).await;
    // What fails to be saved is about to be deleted.
    let _ = own.arcade.map(arcade::close);
    match block_in_place(|| shared.players.forget(&key)) {
        Ok(()) => {
            info!(key = key.0, "forgotten");
            shared.data.forget(key);
        }
        Err(error) => error!(key = key.0, %error, "can't forget"),
    }
}
