//! The games, and what a game is to the arcade.

mod achievements;
mod balance;
mod bare;
mod boards;
mod built_in;
mod cartridge;
mod context;
mod daily;
mod david;
mod defuse;
mod game;
mod launch;
mod level_files;
pub mod made;
pub mod names;
mod replay_store;
mod replays;
pub mod rooms;
mod royale;
mod semoga;
mod slimes;
mod sling;
mod solver_run;
mod state;

pub use achievements::{Achievement, AchievementList, GameTrophies, Trophies};
pub use balance::{Balance, median};
pub use bare::BareGame;
pub use boards::{Board, BoardId, Boards, DAYS_KEPT, ROWS_SHOWN, Ranking, Row};
pub use built_in::BuiltInLevels;
pub use cartridge::{Cartridge, Help, LevelFiles, Summary};
pub use context::{
    Activity, BroadcastId, LiveGame, LivePicture, RecentFeat, RemoteSound, ServerNews, WatcherView,
};
pub use context::{Context, Documents, DrawContext, Notice, Output, SharedRequest, Sounds};
pub use daily::{Daily, DailyCard, DailyHistory, DailyResult, DailyTry};
pub use game::{ArcadeScreen, Game, Pace, number_to_set};
pub use launch::{Launch, LaunchError};
pub use level_files::{check_file, of_level};
pub use replays::{Reel, Rerun, RunLog, reel_of};
pub use solver_run::SolverRun;
pub use state::{EntityState, State};

pub use crate::script::SetError;
use crate::settings::Settings;
use crate::store::Format;

/// In the launcher's order.
pub static CARTRIDGES: &[&Cartridge] = &[
    &slimes::CARTRIDGE,
    &david::CARTRIDGE,
    &defuse::CARTRIDGE,
    &royale::CARTRIDGE,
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
    let own = [
        Format::of::<Settings>(),
        Format::of::<Boards>(),
        Format::of::<DailyHistory>(),
        Format::of::<Trophies>(),
        Format::of::<made::OwnLevels>(),
        Format::of::<made::Drafts>(),
        Format::of::<made::InstalledPacks>(),
        Format::of::<made::MadeBests>(),
        Format::of::<replay_store::ReplayStore>(),
    ];
    own.into_iter().chain(of_games).collect()
}
