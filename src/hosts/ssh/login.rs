//! Makes the arcade of someone who has just logged in, as a member or as a guest.

use ratatui::layout::Size;
use tracing::warn;

use super::arcade::{HostedArcade, Services};
use super::identity::{Destination, Identity};
use super::players::PlayerSaves;
use super::program::Program;
use super::shared::{Shared, fresh_start};
use super::shared_data::DataLine;
use super::watching::Audience;
use crate::arcade::Cabinet;
use crate::data::Date;
use crate::games::{Boards, LaunchError, ServerNews};
use crate::hosts::link::App;
use crate::hosts::{LiveCabinet, Recorder};
use crate::script::{Player, PlayerId, Seat, Start, Today, WhichDaily};
use crate::store::{Document, Loaded};

const GUEST_NOTICE: &str = "You are a guest: nothing is kept.";

/// Reads the player's saves, so it waits for the disk.
pub fn open_arcade(
    shared: &Shared,
    identity: &Identity,
    destination: Destination,
    size: Size,
) -> Result<HostedArcade, LaunchError> {
    let Identity { key, name, address } = identity.clone();
    let (id, saves, mut loaded) =
        match key.map(|key| (shared.players.open_saves(&key, address), key)) {
            Some((Ok((saves, loaded)), key)) => (key, Some(saves), loaded),
            Some((Err(why), _)) => guest(Some(format!("{why} {GUEST_NOTICE}"))),
            // The launcher says so by itself.
            None => guest((destination != Destination::Launcher).then(|| GUEST_NOTICE.to_owned())),
        };
    let seat = if saves.is_some() { Seat::Member } else { Seat::Guest };
    let player = shared.introduce(Player { id, name, seat });
    let (mut data, date) = (DataLine::open(shared.data.clone(), player.clone()), Date::now());
    loaded.saves.insert(Boards::NAME, data.boards());
    let start = Start {
        size,
        saves: loaded.saves,
        game: destination.game().map(str::to_owned),
        daily: (destination == Destination::Daily).then_some(WhichDaily::Todays),
        today: Today { date, salt: shared.data.salt(date) },
        player: Player::clone(&player),
        ..fresh_start(&shared.setups)
    };
    let cabinet = Cabinet::new(&start)?;
    let recorder = shared.recordings.as_ref().and_then(|recordings| {
        let file = recordings.create(&player.id);
        let recorder = file.and_then(|file| Recorder::new(Box::new(file), &start, &cabinet));
        recorder.inspect_err(|error| warn!(%error, "can't record")).ok()
    });
    loaded.notices.extend(recorder.as_ref().map(|_| "This server records your play.".to_owned()));
    let audience = Audience::new(shared.directory.clone(), player.name.clone());
    let services = Services::new(player, saves, data, audience, shared.rooms.clone());
    // It gets no store, since the server must get that back when the player leaves.
    let mut arcade = LiveCabinet::new(cabinet, None, recorder, services);
    loaded.notices.into_iter().for_each(|notice| arcade.notify(notice));
    if destination == Destination::Watch {
        arcade.send(ServerNews::Watch.into());
        // Or the first frame would be the launcher.
        arcade.tick();
    }
    Ok(arcade)
}

fn guest(notice: Option<String>) -> (PlayerId, Option<PlayerSaves>, Loaded) {
    let id = PlayerId(format!("guest-{:016x}", rand::random::<u64>()));
    (id, None, Loaded { notices: Vec::from_iter(notice), ..Loaded::default() })
}
