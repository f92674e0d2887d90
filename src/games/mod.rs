//! The games, and what a game is to the arcade.

#[allow(dead_code)]
mod boards;
#[allow(dead_code)]
mod cartridge;
#[allow(dead_code)]
mod context;
mod david;
mod defuse;
#[allow(dead_code)]
mod game;
#[allow(dead_code)]
pub mod hall;
#[allow(dead_code)]
mod launch;
#[allow(dead_code)]
mod rehearsal;
mod royale;
mod semoga;
mod slimes;
#[allow(dead_code)]
mod state;

pub use boards::{Board, Boards, Ranking, Row};
pub use cartridge::{Cartridge, Help, LevelFiles, Summary};
pub use context::{Context, Outbox, Wish};
pub use game::{Back, Game, Pace};
pub use launch::{Launch, LaunchError};
pub use rehearsal::Rehearsal;
pub use state::{EntityState, State};

use crate::settings::Settings;
use crate::store::Format;

/// In the launcher's order.
pub static CARTRIDGES: &[&Cartridge] = &[
    #[cfg(has_slimes)]
    &slimes::CARTRIDGE,
    #[cfg(has_david)]
    &david::CARTRIDGE,
    #[cfg(has_defuse)]
    &defuse::CARTRIDGE,
    #[cfg(has_royale)]
    &royale::CARTRIDGE,
    #[cfg(has_semoga)]
    &semoga::CARTRIDGE,
];

pub fn find(id: &str) -> Result<&'static Cartridge, LaunchError> {
    CARTRIDGES.iter().copied().find(|cartridge| cartridge.id.eq_ignore_ascii_case(id)).ok_or_else(
        || {
            let ids: Vec<_> = CARTRIDGES.iter().map(|cartridge| cartridge.id).collect();
            LaunchError::Usage(format!("there is no game `{id}`; the games are {}", ids.join(", ")))
        },
    )
}

/// Every document that a player's store may hold.
pub fn formats() -> Vec<Format> {
    let of_games = CARTRIDGES.iter().flat_map(|cartridge| cartridge.saves).copied();
    [Format::of::<Settings>(), Format::of::<Boards>()].into_iter().chain(of_games).collect()
}
