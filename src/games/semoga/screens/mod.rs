//! The game's screens. Each says where to go next; `game.rs` makes the transitions.

mod challenge_cards;
pub mod challenge_run;
pub mod challenge_start;
mod character;
mod column;
mod cutscene;
mod death;
mod dialogue;
pub mod hud;
mod item_card;
mod own_region;
mod play;
mod portrait;
mod quest_panel;
mod region_map;
mod results;
mod shop;
mod slots;
pub mod status;
mod title;
mod typewriter;
mod window;
mod world_map;

pub use challenge_cards::{ChallengeCard, is_over};
pub use character::CharacterWindow;
pub use cutscene::CutsceneScreen;
pub use death::Death;
pub use dialogue::Dialogue;
pub use own_region::OwnRegion;
pub use play::Play;
pub use region_map::RegionMap;
pub use results::Ending;
pub use shop::Shop;
pub use slots::Crystal;
pub use title::Title;
pub use world_map::WorldMap;

use super::content::{PersonId, SceneId, ShopId};

use crate::games::ArcadeScreen;

pub enum Go {
    Title,
    NewGame,
    Continue,
    Load(usize),
    /// Back to play, by way of any screens that are due first.
    Play,
    Story(SceneId),
    Talk(PersonId),
    Read {
        title: String,
        text: String,
    },
    Crystal,
    Shop(ShopId),
    Character,
    /// In the wild the region's own, and elsewhere the world's.
    Map,
    WorldMap,
    Dead,
    Rush,
    /// The card before or after a challenge.
    Card,
    /// The same challenge from its start.
    Again,
    Ending,
    Arcade(ArcadeScreen),
}
