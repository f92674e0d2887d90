//! The game as the cabinet sees it: which screen is up, and every way from one to another.

use std::sync::Arc;

use serde_json::Value;
use strum::{IntoStaticStr, VariantNames};

use super::content::{CONTENT, RegionKind, check};
use super::rules::progress::Progress;
use super::rules::{Challenge, Duel, WindowCommand};
use super::save::{SaveFile, Saver};
use super::screens::challenge_run::ChallengeRun;
use super::screens::challenge_start::{begin_challenge, challenge_to_launch};
use super::screens::{
    ChallengeCard, CharacterWindow, Crystal, CutsceneScreen, Death, Dialogue, Ending, Go,
    OwnRegion, Play, RegionMap, Shop, Title, WorldMap, hud, is_over, status,
};
use super::state;
use super::view::art::{SHARED, outfit};
use crate::audio::Tune;
use crate::games::made::Verdict;
use crate::games::{ArcadeScreen, Context, DrawContext, Game, Launch, LaunchError, Pace, State};
use crate::input::InputEvent;
use crate::script::LevelChoice;
use crate::script::SetError;
use crate::ui::Surface;

pub enum Screen {
    Title(Title),
    Story(CutsceneScreen),
    Playing,
    Dialogue(Dialogue),
    Crystal(Crystal),
    Shop(Shop),
    Character(CharacterWindow),
    RegionMap(RegionMap),
    WorldMap(WorldMap),
    Dead(Death),
    Ending(Ending),
    Briefing(ChallengeCard),
    Results(ChallengeCard),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum ScreenId {
    Title,
    Story,
    Playing,
    Dialogue,
    Shop,
    Character,
    WorldMap,
    Dead,
    Ending,
    Briefing,
    Results,
}

impl Screen {
    pub fn id(&self) -> ScreenId {
        match self {
            Self::Title(_) => ScreenId::Title,
            Self::Story(_) => ScreenId::Story,
            Self::Playing => ScreenId::Playing,
            Self::Dialogue(_) | Self::Crystal(_) => ScreenId::Dialogue,
            Self::Shop(_) => ScreenId::Shop,
            Self::Character(_) => ScreenId::Character,
            Self::RegionMap(_) | Self::WorldMap(_) => ScreenId::WorldMap,
            Self::Dead(_) => ScreenId::Dead,
            Self::Ending(_) => ScreenId::Ending,
            Self::Briefing(_) => ScreenId::Briefing,
            Self::Results(_) => ScreenId::Results,
        }
    }

    fn shows_world(&self) -> bool {
        !matches!(self, Self::Title(_) | Self::Story(_) | Self::Ending(_))
            && self.id() != ScreenId::WorldMap
    }
}

/// Its `play` lasts while other screens lie over it.
pub struct Semoga {
    pub play: Play,
    pub screen: Screen,
    own: Option<OwnRegion>,
    seed: u64,
}

impl Semoga {
    pub fn launch(launch: &Launch, ctx: &mut Context) -> Result<Self, LaunchError> {
        let (saves, seed) = (ctx.saves.get::<SaveFile>(), launch.seed);
        if let Some(challenge) = challenge_to_launch(launch)? {
            let play = begin_challenge(challenge, launch.daily, launch.ghost.clone(), ctx);
            let play = play
                .ok_or_else(|| LaunchError::Usage("that challenge can't be played".to_owned()))?;
            return Ok(Self { screen: card(&play), play, own: None, seed });
        }
        let (region, is_practice) = match &launch.level {
            None => {
                let play = Play::resume(Progress::new_game(), Saver::new(true), seed);
                return Ok(Self { play, screen: Screen::Title(Title::default()), own: None, seed });
            }
            Some(LevelChoice::File(source)) => (Arc::new(check::load(source, &SHARED)?), true),
            Some(LevelChoice::Number(level)) => {
                let missing = || LaunchError::Usage("that region is missing".to_owned());
                (Arc::clone(CONTENT.wild(*level).ok_or_else(missing)?), !saves.has_unlocked(*level))
            }
        };
        let play = Play::new(
            Arc::clone(&region),
            Progress::fit_for(&region),
            Saver::new(is_practice),
            seed,
        );
        let is_file = matches!(launch.level, Some(LevelChoice::File(_)));
        let own = is_file.then(|| OwnRegion::new(region, launch.is_listed));
        Ok(Self { play, screen: Screen::Playing, own, seed })
    }

    fn go(&mut self, to: Go, ctx: &mut Context) -> Option<ArcadeScreen> {
        let (world, saves) = (&self.play.world, ctx.saves.get::<SaveFile>());
        let listed = self.own.as_ref().filter(|own| own.is_listed);
        self.screen = match to {
            Go::Title if listed.is_some() => return Some(ArcadeScreen::MadeLevels),
            Go::Play if listed.is_some_and(|own| own.is_left(world)) => {
                return Some(ArcadeScreen::MadeLevels);
            }
            Go::Arcade(screen) => return Some(screen),
            Go::Title => {
                self.keep(ctx);
                if self.play.run.as_ref().is_some_and(|run| run.daily.is_some()) {
                    return Some(ArcadeScreen::Daily);
                }
                (self.play.saver.is_practice, self.own) = (true, None);
                Screen::Title(Title::default())
            }
            Go::NewGame => {
                let progress = Progress::new_game();
                let saver = Saver::replacing(&progress, ctx);
                self.play = Play::resume(progress, saver, self.seed);
                Screen::Story(CutsceneScreen::new(CONTENT.story.opening, &self.play.world.progress))
            }
            Go::Continue => {
                let progress = saves.resume()?;
                self.play = Play::resume(progress.clone(), Saver::continuing(progress), self.seed);
                return self.go(Go::Play, ctx);
            }
            Go::Load(slot) => {
                let progress = saves.slot(slot)?;
                self.play =
                    Play::resume(progress.clone(), Saver::replacing(progress, ctx), self.seed);
                return self.go(Go::Play, ctx);
            }
            Go::Play => {
                self.keep(ctx);
                match self.play.go_on() {
                    Some(next) => return self.go(next, ctx),
                    None => Screen::Playing,
                }
            }
            Go::Story(scene) => Screen::Story(CutsceneScreen::new(scene, &world.progress)),
            Go::Talk(person) => Screen::Dialogue(Dialogue::with(person, &world.progress)),
            Go::Read { title, text } => Screen::Dialogue(Dialogue::notice(&title, &text)),
            Go::Crystal => Screen::Crystal(Crystal::default()),
            Go::Shop(shop) => Screen::Shop(Shop::open(shop)),
            Go::Character => Screen::Character(CharacterWindow::open(&world.progress.hero)),
            Go::Map if world.region.kind == RegionKind::Wild => {
                Screen::RegionMap(RegionMap::open(world))
            }
            Go::Map | Go::WorldMap => Screen::WorldMap(WorldMap::open(world)),
            Go::Dead => Screen::Dead(Death::default()),
            Go::Rush => {
                self.play = begin_challenge(Challenge::Rush, None, None, ctx)?;
                card(&self.play)
            }
            Go::Card => card(&self.play),
            Go::Again => {
                let run = self.play.run.as_ref()?;
                let daily = run.daily.as_ref().map(|it| it.daily);
                self.play = begin_challenge(run.challenge(), daily, run.raced.clone(), ctx)?;
                return self.go(Go::Play, ctx);
            }
            Go::Ending => Screen::Ending(Ending::new(&world.progress)),
        };
        None
    }
}

fn card(play: &Play) -> Screen {
    let card = ChallengeCard::default();
    if is_over(play) { Screen::Results(card) } else { Screen::Briefing(card) }
}

impl Game for Semoga {
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen> {
        let play = &mut self.play;
        let to = match &mut self.screen {
            Screen::Title(title) => title.input(event, ctx),
            Screen::Story(cutscene) => cutscene.input(event, &mut ctx.sounds),
            Screen::Playing => play.input(event, ctx),
            Screen::Briefing(card) | Screen::Results(card) => card.input(event, play, ctx),
            Screen::Dialogue(dialogue) => dialogue.input(event, play, ctx),
            Screen::Crystal(crystal) => crystal.input(event, play, ctx),
            Screen::Shop(shop) => shop.input(event, play, ctx),
            Screen::Character(character) => character.input(event, play, ctx),
            Screen::RegionMap(map) => map.input(event, &play.world, ctx),
            Screen::WorldMap(map) => map.input(event, play, ctx),
            Screen::Dead(death) => death.input(event, play, ctx),
            Screen::Ending(ending) => ending.input(event, &mut ctx.sounds),
        };
        self.go(to?, ctx)
    }

    fn tick(&mut self, ctx: &mut Context) {
        if self.screen.id() == ScreenId::Playing
            && let Some(to) = self.play.tick(ctx)
        {
            self.go(to, ctx);
        }
        if let Some(own) = &mut self.own {
            let was_open = matches!(self.screen, Screen::Playing | Screen::Story(_));
            own.watch(&self.play.world);
            if own.is_listed && own.is_left(&self.play.world) && was_open {
                let (title, text) = own.farewell();
                self.screen = Screen::Dialogue(Dialogue::notice(title, &text));
            }
        }
        match &mut self.screen {
            Screen::Title(title) => title.tick(),
            Screen::Story(cutscene) => cutscene.tick(&mut ctx.sounds),
            Screen::Dialogue(dialogue) => dialogue.tick(&mut ctx.sounds),
            Screen::Dead(death) => death.tick(),
            Screen::Results(card) => card.tick(),
            Screen::Ending(ending) => ending.tick(&mut ctx.sounds),
            _ => {}
        }
        if self.screen.shows_world() && self.pace() != Pace::Still {
            self.play.view.outfit = outfit(ctx.for_draw().outfit());
            self.play.view.tick(&self.play.world);
        }
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (play, world) = (&self.play, &self.play.world);
        if self.screen.shows_world() {
            hud::draw(surface, &play.view, world);
        }
        match &self.screen {
            Screen::Title(title) => title.draw(surface, ctx),
            Screen::Story(cutscene) => cutscene.draw(surface),
            Screen::Playing => hud::draw_keys(surface, world, ctx),
            Screen::Dialogue(dialogue) => dialogue.draw(surface, play),
            Screen::Crystal(crystal) => crystal.draw(surface, play, ctx),
            Screen::Shop(shop) => shop.draw(surface, world),
            Screen::Character(character) => character.draw(surface, world, ctx),
            Screen::RegionMap(map) => map.draw(surface, world, ctx),
            Screen::WorldMap(map) => map.draw(surface, world, ctx),
            Screen::Dead(death) => death.draw(surface, play, ctx),
            Screen::Briefing(card) | Screen::Results(card) => card.draw(surface, play, ctx),
            Screen::Ending(ending) => ending.draw(surface, &world.progress),
        }
    }

    fn draw_preview(&self, surface: &mut Surface, _ctx: DrawContext) {
        self.play.view.draw(surface, surface.area(), &self.play.world);
    }

    fn state(&self, ctx: DrawContext) -> State {
        let Play { world, view, .. } = &self.play;
        let state = state::fields(world);
        if self.screen.id() == ScreenId::Title {
            return state;
        }
        state.with_entities(state::entities(
            world,
            view.camera(status::picture_area(ctx.area()), ctx.look(), world),
        ))
    }

    fn set(&mut self, field: &str, value: &Value) -> Result<(), SetError> {
        self.own.iter_mut().for_each(|own| own.has_cheated = true);
        state::set(&mut self.play.world.progress, field, value)
    }

    fn verdict(&self) -> Option<Verdict> {
        self.own.as_ref()?.verdict()
    }

    fn screen(&self) -> &'static str {
        self.screen.id().into()
    }

    fn pace(&self) -> Pace {
        match self.screen {
            Screen::Playing => Pace::Playing,
            Screen::Crystal(_)
            | Screen::Shop(_)
            | Screen::Character(_)
            | Screen::RegionMap(_)
            | Screen::WorldMap(_) => Pace::Still,
            _ => Pace::Ambient,
        }
    }

    fn music(&self) -> Option<Tune> {
        let world = &self.play.world;
        Some(match (&self.screen, world.duel) {
            (Screen::Title(_), _) => Tune::new("title"),
            (Screen::Story(cutscene), _) => Tune::new(cutscene.music()),
            (Screen::Results(_), Duel::Spoils) => Tune::new("ending"),
            (Screen::Dead(_) | Screen::Results(_), _) => Tune::new("sorrow"),
            (Screen::Ending(_), _) => Tune::new("ending"),
            (_, Duel::Fighting) => {
                let is_enraged = world.boss().is_some_and(|(boss, _)| boss.is_enraged);
                Tune::new("boss").tempo(if is_enraged { 1.12 } else { 1.0 })
            }
            (_, Duel::Spoils) => return None,
            (_, Duel::Waiting | Duel::Won) => Tune::new(world.region.music.clone()),
        })
    }

    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen> {
        let to = match &mut self.screen {
            Screen::Title(title) => title.back()?,
            Screen::Playing | Screen::Dead(_) => Go::Arcade(ArcadeScreen::Pause),
            Screen::Dialogue(dialogue) => dialogue.back(&mut self.play, ctx)?,
            Screen::Ending(ending) => ending.back()?,
            Screen::Briefing(_) | Screen::Results(_) => Go::Title,
            _ => Go::Play,
        };
        if !matches!(to, Go::Arcade(_)) {
            ctx.sounds.play("back");
        }
        self.go(to, ctx)
    }

    fn go_to_menu(&mut self, ctx: &mut Context) {
        self.keep(ctx);
        self.play.run = None;
        self.go(Go::Title, ctx);
    }

    fn can_restart(&self) -> bool {
        matches!(self.screen.id(), ScreenId::Playing | ScreenId::Dead)
            && !self.play.run.as_ref().is_some_and(ChallengeRun::is_binding)
    }

    fn restart(&mut self, ctx: &mut Context) {
        if self.play.run.is_some() {
            self.go(Go::Again, ctx);
            return;
        }
        let is_dead = self.screen.id() == ScreenId::Dead;
        self.play.choose(if is_dead { WindowCommand::Revive } else { WindowCommand::GiveUp }, ctx);
        self.go(Go::Play, ctx);
    }

    fn keep(&mut self, ctx: &mut Context) {
        self.play.saver.keep(&self.play.world, ctx);
        self.play.run.iter().for_each(|run| run.keep(&self.play.world, ctx));
    }
}
