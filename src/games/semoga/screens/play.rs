//! One game under way: its world, the keys that drive it, how it is seen, and what is saved of it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Go;
use crate::games::Context;
use crate::games::semoga::content::Region;
use crate::games::semoga::controls::{CHARACTER, Controls, MAP};
use crate::games::semoga::rules::progress::{Notice, Progress, Refusal};
use crate::games::semoga::rules::{Choice, Command, Event, World};
use crate::games::semoga::save::Keeping;
use crate::games::semoga::view::View;
use crate::gfx::Paint;
use crate::input::{InputEvent, KeyScheme};

pub struct Play {
    pub world: World,
    pub view: View,
    pub keeping: Keeping,
    /// `None` in the tick of the key that came back to play, which the hero must not act on.
    controls: Option<Controls>,
    /// What is to be shown before play goes on.
    due: VecDeque<Go>,
    seed: u64,
}

impl Play {
    pub fn new(region: Arc<Region>, progress: Progress, keeping: Keeping, seed: u64) -> Self {
        let world = World::new(region, progress, seed);
        let (view, controls) = (View::new(&world, seed), Some(Controls::default()));
        Self { world, view, keeping, controls, due: VecDeque::new(), seed }
    }

    /// From the checkpoint of a new or saved game.
    pub fn resume(progress: Progress, keeping: Keeping, seed: u64) -> Self {
        Self::new(Arc::clone(&progress.journal.checkpoint.region), progress, keeping, seed)
    }

    pub fn input(event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let mut windows = [(CHARACTER, Go::Character), (MAP, Go::WorldMap)].into_iter();
        let (_, to) = windows.find(|&(control, _)| ctx.input.presses(event, control))?;
        ctx.sounds.play("open");
        Some(to)
    }

    pub fn tick(&mut self, ctx: &mut Context) -> Option<Go> {
        let hero = self.world.hero_body();
        let command = self.controls.as_mut().map(|controls| controls.command(&ctx.input, &hero));
        self.controls.get_or_insert_default();
        self.step(command.unwrap_or_default(), ctx);
        self.view.charge = self.controls.as_ref().map_or(0.0, Controls::charge);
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
        self.controls = None;
        self.due.pop_front()
    }

    pub fn step(&mut self, command: Command, ctx: &mut Context) -> Vec<Event> {
        let events = self.world.step(command);
        for event in &events {
            self.view.react(event, &self.world, &mut ctx.sounds);
            self.follow(event);
            self.teach(event, ctx);
            self.keeping.react(event, &self.world, ctx);
        }
        events
    }

    fn follow(&mut self, event: &Event) {
        match (event.clone(), &mut self.controls) {
            (Event::Rescued, Some(controls)) => *controls = Controls::default(),
            (Event::Hit { .. }, Some(controls)) => controls.plant_feet(&self.world.hero_body()),
            (Event::Entered, _) => {
                (self.view, self.controls) = (View::new(&self.world, self.seed).fading_in(), None);
            }
            (Event::Died, _) => self.due.push_front(Go::Dead),
            (Event::TalkBegan(person), _) => self.due.push_back(Go::Talk(person)),
            (Event::Read { title, text }, _) => self.due.push_back(Go::Read { title, text }),
            (Event::CrystalTouched, _) => self.due.push_back(Go::Crystal),
            (Event::ShopOpened(shop), _) => self.due.push_back(Go::Shop(shop)),
            (Event::SceneBegan(scene), _) => self.due.push_back(Go::Story(scene)),
            (Event::Cured, _) => self.due.push_back(Go::Ending),
            _ => {}
        }
    }

    /// The news that names a key.
    fn teach(&mut self, event: &Event, ctx: &Context) {
        match event {
            Event::BossWoke
                if ctx.input.scheme() == KeyScheme::PressesOnly && !ctx.input.is_latched() =>
            {
                self.view.toast("Tap an arrow twice to run at once".to_owned(), Paint::White);
            }
            Event::Noticed(Notice::Level(level)) => {
                let key = ctx.for_draw().key(CHARACTER);
                self.view.toast(format!("Level {level}! Press {key} to spend points"), Paint::Gold);
            }
            _ => {}
        }
    }
}
