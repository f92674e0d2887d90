//! One bomb on screen, from the fly-in to the results.

mod feel;
mod picture;
mod results;
mod state;

use ratatui::layout::Rect;
pub use state::state;

use super::Go;
use super::laptop::{Laptop, Request};
use crate::audio::Tune;
use crate::games::defuse::blast::Blast;
use crate::games::defuse::career::{Job, Look};
use crate::games::defuse::kit::Kit;
use crate::games::defuse::rules::{Adjustment, Bomb, Event, Outcome};
use crate::games::defuse::view::{Desk, eased, shots};
use crate::games::{Context, Pace};
use crate::gfx::{Effects, Viewport};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Cursor, Nav};

const EXPLOSION: Ticks = Ticks::seconds(5.0);
const CELEBRATION: Ticks = Ticks::seconds(3.2);
/// A key that was meant for the laptop doesn't skip the ending.
const UNSKIPPABLE: Ticks = Ticks::seconds(0.6);
/// By then the wreck lies still and the fireworks are over.
const AT_REST: Ticks = Ticks::seconds(8.0);
/// An armed bomb is saved this often, in case the program is killed.
const AUTOSAVE: Ticks = Ticks::seconds(10.0);
/// The explosion starts at this share of real time.
const SLOW_MOTION: f32 = 0.22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Intro,
    CloseUp,
    Overview,
    /// The explosion or the celebration.
    Ending,
    Results,
}

pub struct Play {
    pub job: Job,
    pub bomb: Bomb,
    look: Look,
    phase: Phase,
    /// Since the phase began; the results go on from the ending's.
    age: Ticks,
    laptop: Laptop,
    blast: Option<Blast>,
    /// Seconds of the blast's own time, which starts slowly.
    burning: f32,
    effects: Effects,
    results: Cursor,
}

impl Play {
    pub fn begin(job: Job, bomb: Bomb, look: Look, kit: &mut Kit, ctx: &mut Context) -> Box<Self> {
        kit.record(job, &bomb, ctx);
        ctx.sounds.play("fly_in");
        Box::new(Self {
            job,
            laptop: Laptop::new(&bomb),
            bomb,
            look,
            phase: Phase::Intro,
            age: Ticks::ZERO,
            blast: None,
            burning: 0.0,
            effects: Effects::new(kit.whims.seed()),
            results: Cursor::default(),
        })
    }

    /// The next quick game, or a mission over again for practice.
    pub fn again(&self, kit: &mut Kit, ctx: &mut Context) -> Box<Self> {
        let (job, bomb) = match self.job.mission() {
            Some(mission) => {
                let (rules, assist) = (self.bomb.profile.clone(), kit.records.preferences.assist);
                let bomb = Bomb::new(rules, assist, self.bomb.head_start, &mut kit.random);
                (Job::Practice { mission }, bomb.at(&self.bomb.site))
            }
            None if self.is_defused() => (Job::Quick, kit.new_quick_bomb(self.bomb.reward())),
            None => (Job::Quick, kit.new_quick_bomb(Adjustment::default())),
        };
        Self::begin(job, bomb, self.look.clone(), kit, ctx)
    }

    pub fn input(&mut self, event: &InputEvent, kit: &mut Kit, ctx: &mut Context) -> Option<Go> {
        match self.phase {
            Phase::Intro if Nav::skips(event) => self.start_countdown(ctx),
            Phase::Ending if Nav::skips(event) && self.age >= UNSKIPPABLE => {
                while self.phase == Phase::Ending {
                    self.age.count_up();
                    self.run_ending();
                }
            }
            Phase::Intro | Phase::Ending => {}
            Phase::Overview if Nav::skips(event) => self.switch_view(ctx),
            Phase::Overview if matches!(event, InputEvent::Mouse(_)) => {}
            Phase::CloseUp | Phase::Overview => self.use_laptop(event, kit, ctx),
            Phase::Results => return self.choose_result(event, kit, ctx),
        }
        None
    }

    fn use_laptop(&mut self, event: &InputEvent, kit: &mut Kit, ctx: &mut Context) {
        let screen = self.desk(Self::viewport(ctx.area())).screen;
        let Some(request) = self.laptop.read(event, screen, &self.bomb, ctx) else { return };
        if request == Request::SwitchView || self.phase == Phase::Overview {
            self.switch_view(ctx);
        }
        match request {
            Request::Bomb(command) => {
                let events = self.bomb.act(command);
                self.answer(&events, kit, ctx);
            }
            Request::Attention => ctx.sounds.play("move"),
            Request::SwitchView => {}
        }
    }

    fn switch_view(&mut self, ctx: &mut Context) {
        ctx.sounds.play("swing");
        self.enter(if self.phase == Phase::Overview { Phase::CloseUp } else { Phase::Overview });
    }

    fn start_countdown(&mut self, ctx: &mut Context) {
        self.enter(Phase::CloseUp);
        self.feel_start(ctx);
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, Ticks::ZERO);
    }

    /// Shows what the bomb just did, and saves it at once, so that quitting can't undo it.
    fn answer(&mut self, events: &[Event], kit: &mut Kit, ctx: &mut Context) {
        for &event in events {
            self.laptop.report(event, &self.bomb);
            if let Event::Ended(outcome) = event {
                self.blast = (outcome != Outcome::Defused).then(|| Blast::new(&mut kit.random));
                self.effects = Effects::new(kit.whims.seed());
                self.enter(Phase::Ending);
            }
            self.feel(event, ctx);
        }
        if events.iter().any(|event| matches!(event, Event::Wrong(_) | Event::Ended(_))) {
            kit.record(self.job, &self.bomb, ctx);
        }
    }

    pub fn tick(&mut self, kit: &mut Kit, ctx: &mut Context) {
        self.age.count_up();
        self.laptop.tick();
        match self.phase {
            Phase::Intro if self.age >= shots::FLY_IN => self.start_countdown(ctx),
            Phase::Intro => {}
            Phase::CloseUp | Phase::Overview => {
                self.effects.tick();
                let event = self.bomb.tick();
                self.answer(event.as_slice(), kit, ctx);
                if self.bomb.clock().is_some() && self.bomb.elapsed().0.is_multiple_of(AUTOSAVE.0) {
                    kit.record(self.job, &self.bomb, ctx);
                }
            }
            Phase::Ending | Phase::Results if self.age < AT_REST => {
                self.run_ending().into_iter().for_each(|sound| ctx.sounds.play(sound));
            }
            Phase::Ending | Phase::Results => self.age = AT_REST,
        }
    }

    /// One tick of the explosion or the celebration, and the sound that it makes.
    fn run_ending(&mut self) -> Option<&'static str> {
        if self.age >= if self.blast.is_some() { EXPLOSION } else { CELEBRATION } {
            self.phase = Phase::Results;
        }
        self.effects.tick();
        let Some(blast) = &mut self.blast else { return self.feel_celebration() };
        let pace = SLOW_MOTION + (1.0 - SLOW_MOTION) * eased(self.age.as_seconds(), 0.6, 1.9);
        self.burning += pace * crate::time::DT;
        let landed = blast.step(pace);
        self.feel_explosion(landed)
    }

    pub fn name(&self) -> &'static str {
        match self.phase {
            Phase::Intro => "intro",
            Phase::CloseUp | Phase::Overview => "guessing",
            Phase::Ending if self.is_defused() => "defused",
            Phase::Ending => "exploding",
            Phase::Results => "results",
        }
    }

    pub fn pace(&self) -> Pace {
        match self.phase {
            Phase::Intro | Phase::CloseUp | Phase::Overview => Pace::Playing,
            Phase::Ending | Phase::Results if self.age < AT_REST => Pace::Animated,
            Phase::Ending | Phase::Results => Pace::Still,
        }
    }

    pub fn music(&self) -> Option<Tune> {
        // In steps, so that the tempo isn't sent anew on every tick.
        let tempo = 1.0 + (self.bomb.tension() * 8.0).round() * 0.05;
        match self.phase {
            Phase::Intro | Phase::CloseUp | Phase::Overview => {
                Some(Tune::new("countdown").tempo(tempo))
            }
            Phase::Ending => None,
            Phase::Results => {
                Some(Tune::new(if self.is_defused() { "briefing" } else { "aftermath" }))
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Results
    }

    fn is_defused(&self) -> bool {
        self.bomb.outcome() == Some(Outcome::Defused)
    }

    /// All of the screen but the line of keys at its foot.
    fn viewport(screen: Rect) -> Viewport {
        Viewport::new(Rect { height: screen.height.saturating_sub(1), ..screen })
    }

    fn desk(&self, viewport: Viewport) -> Desk {
        Desk::new(viewport, Laptop::columns(&self.bomb))
    }
}
