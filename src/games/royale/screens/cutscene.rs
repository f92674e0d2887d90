//! The helicopter that brings everyone in, the last seconds again, and the ride home.

use glam::{IVec2, Vec2};

use super::hud::{self, clock};
use super::recap::{Recap, story};
use super::{Go, Play, backdrop};
use crate::games::Context;
use crate::games::royale::rules::Outcome;
use crate::games::royale::view::{Expression, Posture, SPRITES, Soldier};
use crate::gfx::{Canvas, Font, Paint, Stamp};
use crate::input::{InputEvent, Key, PadButton};
use crate::time::Ticks;
use crate::ui::{Action, Actions, Surface, bold, top_row};

const OPENING: Ticks = Ticks::seconds(4.5);
const DEPARTURE: Ticks = Ticks::seconds(3.3);
/// A closing scene stays on the match for this long, to show how it ended.
const LINGER: Ticks = Ticks::seconds(1.0);
const DOUBLE_CLICK: Ticks = Ticks::seconds(0.5);
const ROTOR_BEAT: u32 = 30;

enum CutscenePhase {
    Opening,
    Linger,
    /// `true` if the departure follows.
    Recap(Box<Recap>, bool),
    Departure,
    Over,
}

/// It opens a match that has no outcome yet, and closes one that has.
pub struct Cutscene {
    pub play: Box<Play>,
    shot: CutscenePhase,
    /// Since the shot began.
    time: Ticks,
    /// Left of the time for a second click.
    double_click: Ticks,
}

impl Cutscene {
    pub fn new(play: Box<Play>) -> Self {
        let shot =
            if play.outcome().is_none() { CutscenePhase::Opening } else { CutscenePhase::Linger };
        Self { play, shot, time: Ticks::ZERO, double_click: Ticks::ZERO }
    }

    /// The last seconds alone.
    pub fn recap(play: Box<Play>, ctx: &Context) -> Self {
        let mut cutscene = Self::new(play);
        cutscene.shot = cutscene.recap_shot(false, ctx);
        cutscene
    }

    fn recap_shot(&self, then_departs: bool, ctx: &Context) -> CutscenePhase {
        let recap = Recap::new(&self.play.solo, &self.play.footage, ctx);
        recap.map_or(CutscenePhase::Over, |recap| {
            CutscenePhase::Recap(Box::new(recap), then_departs)
        })
    }

    /// `true` is for another match.
    fn actions(&self) -> Actions<bool> {
        let again = Action::new(true, Key::Char('n'), PadButton::North, "New match");
        let is_offered = self.play.outcome().is_some() && self.play.can_restart();
        Actions::new([Action::choose(false, "Skip")]).and(is_offered.then_some(again))
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &Context) -> Option<Go> {
        let is_second = event.click().is_some()
            && !std::mem::replace(&mut self.double_click, DOUBLE_CLICK).is_zero();
        match self.actions().chosen(ctx.area(), event).or(is_second.then_some(false))? {
            true => return Some(Go::Again),
            false => self.shot = CutscenePhase::Over,
        }
        None
    }

    pub fn tick(&mut self, ctx: &mut Context) -> Option<Go> {
        self.double_click.count_down();
        self.time.count_up();
        let next = match &mut self.shot {
            CutscenePhase::Linger if self.time >= LINGER => Some(self.recap_shot(true, ctx)),
            CutscenePhase::Linger => {
                self.play.linger(ctx);
                None
            }
            CutscenePhase::Recap(recap, then_departs) => (!recap.tick(&self.play.footage, ctx))
                .then_some(if *then_departs {
                    CutscenePhase::Departure
                } else {
                    CutscenePhase::Over
                }),
            CutscenePhase::Opening if self.time >= OPENING => Some(CutscenePhase::Over),
            CutscenePhase::Departure if self.time >= DEPARTURE => Some(CutscenePhase::Over),
            CutscenePhase::Opening | CutscenePhase::Departure if self.time.0 % ROTOR_BEAT == 1 => {
                ctx.sounds.play("helicopter");
                None
            }
            _ => None,
        };
        if let Some(next) = next {
            (self.shot, self.time) = (next, Ticks::ZERO);
        }
        let exit = if self.play.outcome().is_none() { Go::Play } else { Go::Results };
        matches!(self.shot, CutscenePhase::Over).then_some(exit)
    }

    pub fn draw(&self, surface: &mut Surface) {
        let (play, time, view) = (&self.play, self.time, &self.play.solo.view);
        match &self.shot {
            CutscenePhase::Linger | CutscenePhase::Over => {
                hud::draw_match(surface, view, play.snapshot())
            }
            CutscenePhase::Recap(recap, _) => {
                recap.draw(surface, &play.footage, &story(&play.solo)[0])
            }
            CutscenePhase::Opening => surface
                .picture(backdrop::viewport(surface.area()), |canvas| {
                    draw_drop(canvas, play, time)
                }),
            CutscenePhase::Departure => {
                backdrop::draw(surface, view.arena.file.theme, time, |canvas, ground| {
                    draw_departure(canvas, ground, play, time);
                })
            }
        }
        if matches!(self.shot, CutscenePhase::Opening | CutscenePhase::Departure) {
            let top = top_row(surface.area());
            surface.fill(top, Paint::Ink);
            surface.centred_text(top, bold(caption(play), Paint::White));
        }
        self.actions().draw(surface);
    }
}

fn caption(play: &Play) -> String {
    let (count, time) = (play.snapshot().fighters.len(), clock(play.snapshot().time_left));
    match play.outcome() {
        None if play.is_cheating() => "Schaub has come to inspect the troops.".to_owned(),
        None => format!("{count} drop in. The ride home leaves in {time}, with one seat."),
        Some(Outcome::Won) => "One seat, and it's yours.".to_owned(),
        Some(Outcome::Eliminated) => "Somebody else gets the seat.".to_owned(),
        Some(Outcome::OutOfTime) => "Time's up. The ride leaves empty.".to_owned(),
    }
}

/// The helicopter holds the middle while the land slides by, and the player jumps last.
fn draw_drop(canvas: &mut Canvas, play: &Play, time: Ticks) {
    let seconds = time.as_seconds();
    backdrop::draw_sky(canvas, play.solo.view.arena.file.theme, seconds * 90.0, 4, time);
    let arrival = (1.0 - seconds).max(0.0).powi(2) * 70.0;
    let hover = Vec2::new(canvas.size().x as f32 * 0.68, 11.0);
    let door = (hover + Vec2::new(-arrival, libm::sinf(seconds * 3.0))).as_ivec2();
    let others = play.snapshot().fighters.iter().filter(|fighter| fighter.seat.is_none()).take(4);
    for (turn, fighter) in others.chain([&play.solo.player]).enumerate() {
        let out = seconds - 0.8 - turn as f32 * 0.5;
        if out > 0.0 {
            // From where the cabin hides even the tallest hat.
            let fall = 10.0 + out.min(0.4) * 25.0 + out * 5.0;
            let feet = (hover + Vec2::new(-out * 24.0, fall)).as_ivec2();
            let uniform = play.solo.view.uniform(fighter);
            if out > 0.35 {
                let swaps = uniform.swaps(false);
                canvas.sprite(
                    SPRITES.get("parachute"),
                    feet - IVec2::Y * 7,
                    Stamp::FEET.swapping(&swaps),
                );
            }
            let soldier = Soldier { weapon: None, ..play.solo.view.at_ease(fighter) };
            Soldier { stance: Posture::Fall, ..soldier }.draw(canvas, feet, time);
        }
    }
    backdrop::helicopter(canvas, door, time);
    let title = IVec2::new(canvas.size().x / 2, canvas.size().y - 5);
    backdrop::headline(canvas, &play.solo.view.arena.file.title, title, Font::Small, None);
}

/// The helicopter comes, waits, and goes: with the player on its rope if they won.
fn draw_departure(canvas: &mut Canvas, ground: i32, play: &Play, time: Ticks) {
    let seconds = time.as_seconds();
    let spot = IVec2::new(canvas.size().x / 2, ground);
    let (coming, going) = ((1.2 - seconds).max(0.0).powi(2), (seconds - 1.7).max(0.0).powi(2));
    let door = spot + Vec2::new(going * 18.0 - coming * 45.0, -26.0 - going * 6.0).as_ivec2();
    let player = &play.solo.player;
    let soldier = Soldier { weapon: None, ..play.solo.view.at_ease(player) };
    if play.outcome() == Some(Outcome::Won) {
        backdrop::confetti(canvas, time);
        let rope = (seconds * 16.0).min(21.0) as i32;
        canvas.rect(door + IVec2::X * 3, IVec2::new(1, rope), Paint::Bark);
        let (feet, stance) = match going > 0.0 {
            true => (door + IVec2::Y * 26, Posture::Jump),
            false => (spot, Posture::Stand),
        };
        Soldier { stance, ..soldier }.draw(canvas, feet, time);
    } else {
        Soldier { stance: Posture::Sit, mood: Expression::Hurt, ..soldier }
            .draw(canvas, spot, time);
        backdrop::stars(canvas, spot - IVec2::Y * 10, 3.5, time);
    }
    backdrop::helicopter(canvas, door, time);
}
