//! The game as the cabinet sees it: which screen is up, and every way from one to another.

use std::collections::VecDeque;
use std::sync::Arc;

use super::content::{CONTENT, Effect, Thing, check};
use super::controls::{CHARACTER, MAP};
use super::rules::progress::{CURED, Progress};
use super::rules::{Duel, Event};
use super::save::SaveFile;
use super::screens::play::{Keeping, Play};
use super::screens::{
    Character, Crystal, CutsceneScreen, Death, Dialogue, Ending, Go, Screen, Shop, Title, WorldMap,
};
use super::state;
use crate::audio::Tune;
use crate::games::{ArcadeScreen, Context, DrawContext, Game, Launch, LaunchError, Pace, State};
use crate::input::InputEvent;
use crate::script::Level;
use crate::ui::{Surface, playfield};

pub struct Semoga {
    pub(super) play: Play,
    pub(super) screen: Screen,
    /// What is to be shown before play goes on.
    queued: VecDeque<Screen>,
    saves: SaveFile,
    seed: u64,
    /// False in the tick of the key that went back to play, which the hero must not act on.
    listens: bool,
}

impl Semoga {
    pub fn launch(launch: &Launch, ctx: &mut Context) -> Result<Self, LaunchError> {
        let saves: SaveFile = ctx.saves.load();
        let fit = |region: Arc<_>, keeping| {
            let progress = Progress::fit_for(&region);
            Play::new(region, progress, keeping, launch.seed)
        };
        let play = match &launch.level {
            None => Play::resume(Progress::new_game(), Keeping::Nothing, launch.seed),
            Some(Level::File(source)) => {
                Some(fit(Arc::new(check::load(source)?), Keeping::Nothing))
            }
            Some(Level::Number(level)) => {
                let keeping = match &saves.resume {
                    _ if *level > saves.materials() + 1 => Keeping::Nothing,
                    Some(_) => Keeping::Slots,
                    None => Keeping::All,
                };
                CONTENT.wild(*level).map(|region| fit(Arc::clone(region), keeping))
            }
        };
        Ok(Self {
            play: play.ok_or(LaunchError::Usage("that region is missing".to_owned()))?,
            screen: match launch.level {
                Some(_) => Screen::Playing,
                None => Screen::Title(Title::default()),
            },
            queued: VecDeque::new(),
            saves,
            seed: launch.seed,
            listens: true,
        })
    }

    fn grant(&mut self, request: Go, ctx: &mut Context) -> Option<ArcadeScreen> {
        match request {
            Go::Close => {}
            Go::Arcade(screen) => return Some(screen),
            Go::Begin(saved) => {
                let is_new = saved.is_none();
                let progress = saved.map_or_else(Progress::new_game, |saved| *saved);
                self.play = Play::resume(progress, Keeping::All, self.seed)?;
                if is_new {
                    self.queue_scene("opening");
                }
            }
            Go::Conclude(effects) => effects.iter().for_each(|effect| self.apply(effect, ctx)),
            Go::Save(slot) => {
                self.play.save_in(slot, &mut self.saves, ctx);
                self.play.view.announce(format!("Saved in slot {}", slot + 1));
                ctx.sounds.play("save");
            }
            Go::Travel(to) => self.travel(to, ctx),
            Go::Revive => self.play.revive(),
            Go::Title => {
                self.keep(ctx);
                self.go_to_menu(ctx);
                return None;
            }
        }
        self.keep(ctx);
        self.go_on();
        None
    }

    fn go_on(&mut self) {
        self.screen = self.queued.pop_front().unwrap_or(Screen::Playing);
        self.listens = false;
    }

    fn apply(&mut self, effect: &'static Effect, ctx: &mut Context) {
        let Play { world, view, .. } = &mut self.play;
        for notice in world.progress.apply(effect) {
            view.show(&Event::Noticed(notice), world, ctx);
        }
        match effect {
            Effect::Shop(id) => self.queued.extend(Shop::open(id).map(Screen::Shop)),
            Effect::Scene(id) => self.queue_scene(id),
            Effect::Ending => {
                world.progress.journal.flags.insert(CURED.to_owned());
                self.play.rank(ctx);
                self.queued.push_back(Screen::Ending(Ending::new()));
            }
            _ => {}
        }
    }

    fn queue_scene(&mut self, id: &str) {
        self.queued
            .extend(CONTENT.story.scenes.get(id).map(CutsceneScreen::new).map(Screen::Story));
    }

    fn travel(&mut self, to: &str, ctx: &mut Context) {
        self.queued.extend(self.play.travel(to).map(CutsceneScreen::new).map(Screen::Story));
        ctx.sounds.play("door");
        self.keep(ctx);
        self.listens = false;
    }

    fn answer(&mut self, event: Event, ctx: &mut Context) {
        let progress = &self.play.world.progress;
        match event {
            Event::Died => self.queued.push_front(Screen::Dead(Death::default())),
            Event::Used(Thing::Person(id)) => {
                self.queued.extend(Dialogue::with(&id, progress).map(Screen::Dialogue));
            }
            Event::Used(Thing::Sign(text)) => {
                self.queued.push_back(Screen::Dialogue(Dialogue::notice("Sign", &text)));
            }
            Event::Used(Thing::Crystal) => {
                self.queued.push_back(Screen::Crystal(Crystal::default()))
            }
            Event::Used(Thing::Door(door)) if !progress.all_hold(&door.when) => {
                let text = door.locked.as_deref().unwrap_or("The way is shut.");
                self.queued.push_back(Screen::Dialogue(Dialogue::notice(&door.label, text)));
            }
            Event::Used(Thing::Door(door)) => self.travel(&door.to, ctx),
            Event::Landfall(to) if progress.hero.hp > 0 => self.travel(&to, ctx),
            Event::MaterialWon(boss) => {
                self.queue_scene(boss);
                self.play.rank(ctx);
                self.keep(ctx);
            }
            Event::CheckpointLit(_) => self.keep(ctx),
            _ => {}
        }
    }
}

impl Game for Semoga {
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen> {
        let opened = match self.screen {
            Screen::Playing if ctx.input.presses(event, CHARACTER) => {
                Screen::Character(Character::open(&self.play.world.progress.hero))
            }
            Screen::Playing if ctx.input.presses(event, MAP) => {
                Screen::WorldMap(WorldMap::open(&self.play.world))
            }
            _ => {
                let request = self.screen.input(event, &mut self.play, &self.saves, ctx)?;
                return self.grant(request, ctx);
            }
        };
        ctx.sounds.play("open");
        self.screen = opened;
        None
    }

    fn tick(&mut self, ctx: &mut Context) {
        if matches!(self.screen, Screen::Playing) {
            let listens = std::mem::replace(&mut self.listens, true);
            for event in self.play.step(ctx, listens) {
                self.answer(event, ctx);
            }
            if !self.queued.is_empty() {
                self.go_on();
            }
        }
        self.screen.tick(ctx);
        if self.screen.shows_world() && self.pace() != Pace::Still {
            self.play.view.tick(&self.play.world);
        }
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        self.screen.draw(surface, &self.play, &self.saves, ctx);
    }

    fn draw_preview(&self, surface: &mut Surface, _ctx: DrawContext) {
        self.play.view.draw(surface, surface.area(), &self.play.world);
    }

    fn state(&self, ctx: DrawContext) -> State {
        let Play { world, view, .. } = &self.play;
        let state = state::fields(world);
        if matches!(self.screen, Screen::Title(_)) {
            return state;
        }
        state.with_entities(state::entities(world, view.camera(playfield(ctx.area()), world)))
    }

    fn screen(&self) -> &'static str {
        self.screen.name()
    }

    fn pace(&self) -> Pace {
        self.screen.pace()
    }

    fn music(&self) -> Option<Tune> {
        let world = &self.play.world;
        Some(match (self.screen.music(), world.duel) {
            (Some(track), _) => Tune::new(track),
            (None, Duel::Fighting) => {
                let is_enraged = world.boss().is_some_and(|boss| boss.enraged);
                Tune::new("boss").tempo(if is_enraged { 1.12 } else { 1.0 })
            }
            (None, Duel::Spoils) => return None,
            (None, Duel::Waiting | Duel::Won) => Tune::new(world.region.music.clone()),
        })
    }

    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen> {
        let request = self.screen.back()?;
        if !matches!(request, Go::Arcade(_)) {
            ctx.sounds.play("back");
        }
        self.grant(request, ctx)
    }

    fn go_to_menu(&mut self, ctx: &mut Context) {
        self.saves = ctx.saves.load();
        self.queued.clear();
        self.play.keeping = Keeping::Nothing;
        self.screen = Screen::Title(Title::default());
    }

    fn can_restart(&self) -> bool {
        matches!(self.screen, Screen::Playing | Screen::Dead(_))
    }

    fn restart(&mut self, ctx: &mut Context) {
        self.grant(Go::Revive, ctx);
    }

    fn keep(&mut self, ctx: &mut Context) {
        self.play.keep_resume_point(&mut self.saves, ctx);
    }
}
