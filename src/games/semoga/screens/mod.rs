//! The game's screens. Each asks for what it wants; `game.rs` makes the transitions.

mod character;
mod column;
mod cutscene;
mod death;
mod dialogue;
pub mod hud;
mod item_card;
pub mod play;
mod results;
mod shop;
mod slots;
mod title;
mod typewriter;
mod window;
mod world_map;

pub use character::Character;
pub use cutscene::CutsceneScreen;
pub use death::Death;
pub use dialogue::Dialogue;
pub use results::Ending;
pub use shop::Shop;
pub use slots::Crystal;
pub use title::Title;
pub use world_map::WorldMap;

use self::play::Play;
use super::content::Effect;
use super::rules::progress::Progress;
use super::save::SaveFile;
use crate::games::{ArcadeScreen, Context, DrawContext, Pace};
use crate::input::InputEvent;
use crate::ui::Surface;

pub enum Screen {
    Title(Title),
    Story(CutsceneScreen),
    Playing,
    Dialogue(Dialogue),
    Crystal(Crystal),
    Shop(Shop),
    Character(Character),
    WorldMap(WorldMap),
    Dead(Death),
    Ending(Ending),
}

/// What a screen wants done as it closes.
pub enum Go {
    Close,
    /// A saved game, or a new one.
    Begin(Option<Box<Progress>>),
    /// The effects of a talk that has ended.
    Conclude(&'static [Effect]),
    Save(usize),
    Travel(&'static str),
    Revive,
    Title,
    Arcade(ArcadeScreen),
}

impl Screen {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title(_) => "title",
            Self::Story(_) => "story",
            Self::Playing => "playing",
            Self::Dialogue(_) | Self::Crystal(_) => "dialogue",
            Self::Shop(_) => "shop",
            Self::Character(_) => "character",
            Self::WorldMap(_) => "world_map",
            Self::Dead(_) => "dead",
            Self::Ending(_) => "ending",
        }
    }

    pub fn pace(&self) -> Pace {
        match self {
            Self::Playing => Pace::Playing,
            Self::Crystal(_) | Self::Shop(_) | Self::Character(_) | Self::WorldMap(_) => {
                Pace::Still
            }
            _ => Pace::Ambient,
        }
    }

    pub fn shows_world(&self) -> bool {
        !matches!(self, Self::Title(_) | Self::Story(_) | Self::Ending(_) | Self::WorldMap(_))
    }

    /// A track that takes the place of the region's.
    pub fn music(&self) -> Option<&'static str> {
        match self {
            Self::Title(_) => Some("title"),
            Self::Story(cutscene) => Some(cutscene.music()),
            Self::Dead(_) => Some("sorrow"),
            Self::Ending(_) => Some("ending"),
            _ => None,
        }
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        play: &mut Play,
        saves: &SaveFile,
        ctx: &mut Context,
    ) -> Option<Go> {
        match self {
            Self::Title(title) => title.input(event, saves, ctx),
            Self::Story(cutscene) => cutscene.input(event, ctx).then_some(Go::Close),
            Self::Playing => None,
            Self::Dialogue(dialogue) => dialogue.input(event, ctx),
            Self::Crystal(crystal) => crystal.input(event, play.keeping, saves, ctx),
            Self::Shop(shop) => shop.input(event, &mut play.world.progress.hero, ctx),
            Self::Character(character) => character.input(event, &mut play.world, ctx),
            Self::WorldMap(map) => map.input(event, &play.world, ctx),
            Self::Dead(fallen) => fallen.input(event),
            Self::Ending(ending) => ending.input(event, ctx),
        }
    }

    pub fn tick(&mut self, ctx: &mut Context) {
        match self {
            Self::Title(title) => title.tick(),
            Self::Story(cutscene) => cutscene.tick(ctx),
            Self::Dialogue(dialogue) => dialogue.tick(ctx),
            Self::Dead(fallen) => fallen.tick(),
            Self::Ending(ending) => ending.tick(ctx),
            _ => {}
        }
    }

    /// What Esc asks for.
    pub fn back(&mut self) -> Option<Go> {
        match self {
            Self::Title(title) => title.back(),
            Self::Playing | Self::Dead(_) => Some(Go::Arcade(ArcadeScreen::Pause)),
            Self::Dialogue(dialogue) => Some(dialogue.conclusion()),
            Self::Ending(ending) => ending.skip(),
            _ => Some(Go::Close),
        }
    }

    pub fn draw(&self, surface: &mut Surface, play: &Play, saves: &SaveFile, ctx: DrawContext) {
        let Play { world, view, .. } = play;
        if self.shows_world() {
            hud::draw(surface, view, world);
        }
        match self {
            Self::Title(title) => title.draw(surface, saves),
            Self::Story(cutscene) => cutscene.draw(surface),
            Self::Playing => hud::draw_keys(surface, world, ctx),
            Self::Dialogue(dialogue) => dialogue.draw(surface, play),
            Self::Crystal(crystal) => crystal.draw(surface, play.keeping, saves),
            Self::Shop(shop) => shop.draw(surface, world),
            Self::Character(character) => character.draw(surface, world, ctx),
            Self::WorldMap(map) => map.draw(surface, world, ctx),
            Self::Dead(fallen) => fallen.draw(surface),
            Self::Ending(ending) => ending.draw(surface, &world.progress),
        }
    }
}
