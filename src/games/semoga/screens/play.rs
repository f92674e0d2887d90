//! One game under way: its world, the keys that drive it, how it is seen, and what is saved of it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Go;
use super::challenge_run::ChallengeRun;
use crate::games::semoga::content::{Ability, Region};
use crate::games::semoga::controls::{CHARACTER, Controls, DODGE, MAP, MOVES, POUND};
use crate::games::semoga::rules::progress::{FortuneChange, Progress, Refusal};
use crate::games::semoga::rules::{Challenge, Command, Duel, Event, WindowCommand, World};
use crate::games::semoga::save::{SaveFile, Saver};
use crate::games::semoga::view::View;
use crate::games::{Context, DrawContext};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::sim::platform::{Jump, Motion};

pub struct Play {
    pub world: World,
    pub view: View,
    pub saver: Saver,
    /// `None` in the story.
    pub run: Option<ChallengeRun>,
    /// To the boss that he last met, and the potions that the last death gave back.
    pub duels_lost: u32,
    pub refunded: usize,
    controls: Controls,
    /// What is to be shown before play goes on.
    due: VecDeque<Go>,
    seed: u64,
    knows_stopping: bool,
    knows_dodging: bool,
}

impl Play {
    pub fn new(region: Arc<Region>, progress: Progress, saver: Saver, seed: u64) -> Self {
        Self::in_world(World::new(region, progress, seed), saver, seed)
    }

    pub fn of_challenge((run, world): (ChallengeRun, World)) -> Self {
        Self { run: Some(run), ..Self::in_world(world, Saver::new(true), 0) }
    }

    fn in_world(world: World, saver: Saver, seed: u64) -> Self {
        Self {
            view: View::new(&world, seed),
            world,
            saver,
            run: None,
            duels_lost: 0,
            refunded: 0,
            controls: Controls::default(),
            due: VecDeque::new(),
            seed,
            knows_stopping: false,
            knows_dodging: false,
        }
    }

    /// From the checkpoint of a new or saved game.
    pub fn resume(progress: Progress, saver: Saver, seed: u64) -> Self {
        Self::new(Arc::clone(&progress.journal.checkpoint.region), progress, saver, seed)
    }

    pub fn input(&self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        if self.run.is_some() {
            return None;
        }
        let mut windows = [(CHARACTER, Go::Character), (MAP, Go::Map)].into_iter();
        let (_, to) = windows.find(|&(control, _)| ctx.input.presses(event, control))?;
        ctx.sounds.play("open");
        Some(to)
    }

    pub fn tick(&mut self, ctx: &mut Context) -> Option<Go> {
        let command = self.controls.command(&ctx.input, &self.world);
        self.teach_stopping(command.motion, ctx.for_draw());
        let ghost = self.run.as_mut().and_then(|run| run.note(&command));
        // What is ranked is played as it was set.
        if self.run.as_ref().is_none_or(|run| matches!(run.challenge(), Challenge::Duel(_))) {
            self.world.difficulty = ctx.saves.get::<SaveFile>().difficulty;
        }
        self.step(command, ctx);
        self.view.ghost = ghost;
        self.view.charge = self.controls.charge();
        self.due.pop_front()
    }

    /// Does what was chosen in a window, or gives back why not.
    pub fn choose(&mut self, choice: WindowCommand, ctx: &mut Context) -> Option<Refusal> {
        match self.step(Command { choice: Some(choice), ..Command::default() }, ctx)[..] {
            [Event::Refused(refusal)] => Some(refusal),
            _ => None,
        }
    }

    /// Another screen has closed. Gives back the next, if one is due.
    pub fn go_on(&mut self) -> Option<Go> {
        self.controls.interrupt();
        self.due.pop_front()
    }

    pub fn step(&mut self, command: Command, ctx: &mut Context) -> Vec<Event> {
        let events = self.world.step(command);
        for event in &events {
            self.view.react(event, &self.world, &mut ctx.sounds);
            self.follow(event);
            self.teach(event, ctx);
            self.saver.react(event, &self.world, ctx);
            if let (Event::ChallengeEnded, Some(run)) = (event, &self.run) {
                run.finish(&self.world, ctx);
            }
        }
        events
    }

    fn follow(&mut self, event: &Event) {
        match event.clone() {
            Event::Rescued => self.controls.interrupt(),
            Event::Hit { .. } => self.controls.plant_feet(&self.world.hero_body()),
            Event::Entered => {
                self.refunded = 0;
                self.view = View::new(&self.world, self.seed).fading_in();
                self.controls.interrupt();
            }
            Event::Died if self.run.is_none() => {
                self.duels_lost += u32::from(self.world.duel == Duel::Fighting);
                self.due.push_front(Go::Dead);
            }
            Event::Refunded(potions) => self.refunded = potions,
            Event::BossFell(..) => self.duels_lost = 0,
            Event::ChallengeEnded => self.due.push_front(Go::Card),
            Event::TalkBegan(person) => self.due.push_back(Go::Talk(person)),
            Event::Read { title, text } => self.due.push_back(Go::Read { title, text }),
            Event::CrystalTouched => self.due.push_back(Go::Crystal),
            Event::ShopOpened(shop) => self.due.push_back(Go::Shop(shop)),
            Event::SceneBegan(scene) => self.due.push_back(Go::Story(scene)),
            Event::Cured => self.due.push_back(Go::Ending),
            _ => {}
        }
    }

    /// The news that names a key.
    fn teach(&mut self, event: &Event, ctx: &Context) {
        let key = |control| ctx.for_draw().key(control);
        let line = match event {
            Event::Noticed(FortuneChange::Level(level)) => {
                format!("Level {level}! Press {} to spend points", key(CHARACTER))
            }
            Event::Noticed(FortuneChange::Learnt(ability)) => {
                let how = match ability {
                    Ability::Dash => {
                        format!("{} now cuts through foes, and works once in the air", key(DODGE))
                    }
                    Ability::Climb => {
                        "Jump at a wall with holds. Towards it climbs; away leaps off".to_owned()
                    }
                    Ability::Glide => {
                        format!("Press {} in the air. Warm air lifts you", key(MOVES.jump))
                    }
                    Ability::Pound => {
                        format!("Press {} in the air to break floors and shields", key(POUND))
                    }
                };
                return self.view.lesson(format!("You can {ability}! {how}"));
            }
            Event::Warned if self.world.progress.hero.level == 1 && !self.knows_dodging => {
                self.knows_dodging = true;
                format!("A ! means a blow is coming. Press {} to dodge through it", key(DODGE))
            }
            _ => return,
        };
        self.view.toast(line, Paint::Gold);
    }

    /// Once, at the first jump that will run on.
    fn teach_stopping(&mut self, motion: Motion, ctx: DrawContext) {
        let runs_on =
            motion.jump == Jump::Start && motion.heading.is_some() && ctx.needs_key_to_stop();
        if runs_on && !std::mem::replace(&mut self.knows_stopping, true) {
            let line = format!("After a jump you run on. Press {} to stop", ctx.key(MOVES.down));
            self.view.toast(line, Paint::White);
        }
    }
}
