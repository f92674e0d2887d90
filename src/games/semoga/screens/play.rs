//! One game under way: its world, the keys that drive it, how it is seen, and what is saved of it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Go;
use crate::games::semoga::content::{Ability, Region};
use crate::games::semoga::controls::{CHARACTER, Controls, DODGE, MAP, MOVES, POUND};
use crate::games::semoga::rules::progress::{Notice, Progress, Refusal};
use crate::games::semoga::rules::{Choice, Command, Event, World};
use crate::games::semoga::save::Saver;
use crate::games::semoga::view::View;
use crate::games::{Context, DrawContext};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::sim::platform::{Jump, Motion};

pub struct Play {
    pub world: World,
    pub view: View,
    pub saver: Saver,
    controls: Controls,
    /// What is to be shown before play goes on.
    due: VecDeque<Go>,
    seed: u64,
    knows_stopping: bool,
    knows_dodging: bool,
}

impl Play {
    pub fn new(region: Arc<Region>, progress: Progress, saver: Saver, seed: u64) -> Self {
        let world = World::new(region, progress, seed);
        let (view, controls) = (View::new(&world, seed), Controls::default());
        Self { world, view, saver, controls, due: VecDeque::new(), seed, knows_stopping: false, knows_dodging: false }
    }

    /// From the checkpoint of a new or saved game.
    pub fn resume(progress: Progress, saver: Saver, seed: u64) -> Self {
        Self::new(Arc::clone(&progress.journal.checkpoint.region), progress, saver, seed)
    }

    pub fn input(event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let mut windows = [(CHARACTER, Go::Character), (MAP, Go::Map)].into_iter();
        let (_, to) = windows.find(|&(control, _)| ctx.input.presses(event, control))?;
        ctx.sounds.play("open");
        Some(to)
    }

    pub fn tick(&mut self, ctx: &mut Context) -> Option<Go> {
        let hero = self.world.hero_mover();
        let command = self.controls.command(&ctx.input, &hero);
        self.teach_stopping(command.motion, ctx.for_draw());
        self.step(command, ctx);
        self.view.charge = self.controls.charge();
        self.due.pop_front()
    }

    /// Does what was chosen in a window, or gives back why not.
    pub fn choose(&mut self, choice: Choice, ctx: &mut Context) -> Option<Refusal> {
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
        }
        events
    }

    fn follow(&mut self, event: &Event) {
        match event.clone() {
            Event::Rescued => self.controls.interrupt(),
            Event::Hit { .. } => self.controls.plant_feet(&self.world.hero_body()),
            Event::Entered => {
                self.view = View::new(&self.world, self.seed).fading_in();
                self.controls.interrupt();
            }
            Event::Died => self.due.push_front(Go::Dead),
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
            Event::Noticed(Notice::Level(level)) => {
                format!("Level {level}! Press {} to spend points", key(CHARACTER))
            }
            Event::Noticed(Notice::Learnt(ability)) => {
                let how = match ability {
                    Ability::Dash => format!("{} now cuts through foes, and works once in the air", key(DODGE)),
                    Ability::Climb => "Jump at a wall with holds. Towards it climbs; away leaps off".to_owned(),
                    Ability::Glide => format!("Press {} in the air. Warm air lifts you", key(MOVES.jump)),
                    Ability::Pound => format!("Press {} in the air to break floors and shields", key(POUND)),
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
