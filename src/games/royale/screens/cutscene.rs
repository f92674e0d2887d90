//! The helicopter that brings everyone in, and takes one of them home.

use glam::{IVec2, Vec2};

use super::hud::{self, clock};
use super::{Go, Play, backdrop};
use crate::games::Context;
use crate::games::royale::rules::Outcome;
use crate::games::royale::view::{Mood, SPRITES, Soldier, Stance};
use crate::gfx::{Canvas, Font, Paint, Stamp};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Nav, Surface, bold, top_row};

const LENGTH: Ticks = Ticks::seconds(4.5);
/// A closing scene stays on the match for this long, to show how it ended.
const LINGER: Ticks = Ticks::seconds(1.2);
const DOUBLE_CLICK: Ticks = Ticks::seconds(0.5);
const ROTOR_BEAT: u32 = 30;

/// It opens a match that has no outcome yet, and closes one that has.
pub struct Cutscene {
    pub play: Box<Play>,
    time: Ticks,
    last_click: Option<Ticks>,
}

impl Cutscene {
    pub fn new(play: Box<Play>) -> Self {
        Self { play, time: Ticks::ZERO, last_click: None }
    }

    pub fn input(&mut self, event: &InputEvent) -> Option<Go> {
        let earlier = event.click().and_then(|_| self.last_click.replace(self.time));
        let double_click = earlier.is_some_and(|click| self.time - click <= DOUBLE_CLICK);
        if double_click || Nav::of(event) == Some(Nav::Choose) {
            self.time = LENGTH;
        }
        None
    }

    pub fn tick(&mut self, ctx: &mut Context) -> Option<Go> {
        if self.time >= LENGTH {
            return Some(if self.play.outcome().is_none() { Go::Play } else { Go::Results });
        } else if self.lingers() {
            self.play.linger(ctx);
        } else if self.time.0.is_multiple_of(ROTOR_BEAT) {
            ctx.sounds.play("helicopter");
        }
        self.time.count_up();
        None
    }

    fn lingers(&self) -> bool {
        self.play.outcome().is_some() && self.time < LINGER
    }

    pub fn draw(&self, surface: &mut Surface) {
        let (play, time) = (&self.play, self.time);
        if self.lingers() {
            hud::draw_match(surface, &play.view, play.snapshot());
        } else {
            match play.outcome() {
                None => surface.picture(backdrop::viewport(surface.area()), |canvas| {
                    draw_drop(canvas, play, time)
                }),
                Some(_) => backdrop::draw(
                    surface,
                    play.view.arena.file.theme,
                    time - LINGER,
                    |canvas, ground| draw_departure(canvas, ground, play, time - LINGER),
                ),
            }
            let top = top_row(surface.area());
            surface.fill(top, Paint::Ink);
            surface.centred_text(top, bold(caption(play), Paint::White));
        }
        surface.hints(&[("Enter or double click", "Skip"), ("Esc", "Pause")]);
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
    backdrop::draw_sky(canvas, play.view.arena.file.theme, seconds * 90.0, 4, time);
    let arrival = (1.0 - seconds).max(0.0).powi(2) * 70.0;
    let hover = Vec2::new(canvas.size().x as f32 * 0.68, 11.0);
    let door = (hover + Vec2::new(-arrival, libm::sinf(seconds * 3.0))).as_ivec2();
    let others = play.snapshot().fighters.iter().filter(|fighter| fighter.seat.is_none()).take(4);
    for (turn, fighter) in others.chain([&play.player]).enumerate() {
        let out = seconds - 0.8 - turn as f32 * 0.5;
        if out > 0.0 {
            let fall = out.min(0.4) * 42.0 + out * 5.0;
            let feet = (hover + Vec2::new(-out * 24.0, 3.0 + fall)).as_ivec2();
            let uniform = play.view.uniform(fighter);
            if out > 0.35 {
                let swaps = uniform.swaps(false);
                canvas.sprite(
                    SPRITES.get("parachute"),
                    feet - IVec2::Y * 7,
                    Stamp::FEET.swapping(&swaps),
                );
            }
            let soldier = Soldier::new(fighter.class, uniform, None);
            Soldier { stance: Stance::Fall, ..soldier }.draw(canvas, feet, time);
        }
    }
    backdrop::helicopter(canvas, door, time);
    let title = IVec2::new(canvas.size().x / 2, canvas.size().y - 5);
    backdrop::headline(canvas, &play.view.arena.file.title, title, Font::Small, None);
}

/// The helicopter comes, waits, and goes: with the player on its rope if they won.
fn draw_departure(canvas: &mut Canvas, ground: i32, play: &Play, time: Ticks) {
    let seconds = time.as_seconds();
    let spot = IVec2::new(canvas.size().x / 2, ground);
    let (coming, going) = ((1.2 - seconds).max(0.0).powi(2), (seconds - 1.7).max(0.0).powi(2));
    let door = spot + Vec2::new(going * 18.0 - coming * 45.0, -26.0 - going * 6.0).as_ivec2();
    let player = &play.player;
    let soldier = Soldier::new(player.class, play.view.uniform(player), None);
    if play.outcome() == Some(Outcome::Won) {
        backdrop::confetti(canvas, time);
        let rope = (seconds * 16.0).min(21.0) as i32;
        canvas.rect(door + IVec2::X * 3, IVec2::new(1, rope), Paint::Bark);
        let (feet, stance) = match going > 0.0 {
            true => (door + IVec2::Y * 26, Stance::Jump),
            false => (spot, Stance::Stand),
        };
        Soldier { stance, ..soldier }.draw(canvas, feet, time);
    } else {
        Soldier { stance: Stance::Sit, mood: Mood::Hurt, ..soldier }.draw(canvas, spot, time);
        backdrop::stars(canvas, spot - IVec2::Y * 10, 3.5, time);
    }
    backdrop::helicopter(canvas, door, time);
}
