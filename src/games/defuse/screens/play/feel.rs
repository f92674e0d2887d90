//! The sounds, particles and jolts that answer each event.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::{Vec2, vec2};

use super::{CELEBRATION, Play};
use crate::audio::Cue;
use crate::data::LEVELS;
use crate::games::Context;
use crate::games::defuse::blast::{ORIGIN, Piece};
use crate::games::defuse::rules::{Adjustment, Danger, Event, Outcome};
use crate::games::defuse::screens::card::clock_change;
use crate::gfx::{Burst, Paint};
use crate::time::Ticks;

static BURSTS: LazyLock<BTreeMap<String, Burst>> =
    LazyLock::new(|| LEVELS.parse("defuse/bursts.ron"));

/// From here on every second is a beep, and the site flashes red.
pub const LAST_SECONDS: u32 = 10;
const PARTY_COLOURS: [Paint; 5] = [Paint::Gold, Paint::Lime, Paint::Sky, Paint::Pink, Paint::Red];

impl Play {
    pub(super) fn feel_start(&mut self, ctx: &mut Context) {
        ctx.sounds.play("armed");
        if self.bomb.elapsed().is_zero() && !self.bomb.head_start.is_off() {
            ctx.sounds.play("reward");
            self.announce(self.bomb.head_start, '+', "slower", Paint::Lime);
        }
    }

    pub(super) fn feel(&mut self, event: Event, ctx: &mut Context) {
        let tension = self.bomb.tension();
        match event {
            Event::Typed(digit) => {
                ctx.sounds.play(Cue::new("key").pitch(1.0 + digit.index() as f32 * 0.05))
            }
            Event::Erased => ctx.sounds.play("erase"),
            Event::Marked => ctx.sounds.play("mark"),
            Event::TooShort | Event::Full | Event::OutOfRange => ctx.sounds.play("denied"),
            Event::Wrong(feedback) => {
                // The nearer the guess, the higher its buzz.
                let nearness =
                    (feedback.exact + feedback.right()) as f32 / self.bomb.code().len() as f32;
                ctx.sounds.play(Cue::new("wrong").pitch(1.0 + nearness * 0.4));
                self.burst("short_circuit", vec2(0.0, 13.0));
            }
            Event::Punished(cost) => {
                ctx.sounds.play("punish");
                self.announce(cost, '-', "faster", Paint::Red);
            }
            Event::Second => {
                let left = self.bomb.clock().map_or(0, |clock| clock.shown());
                ctx.sounds.play(match left {
                    LAST_SECONDS => Cue::new("beep").with_bell(),
                    ..LAST_SECONDS => Cue::new("beep").pitch(1.5 - left as f32 * 0.05),
                    _ => Cue::new("tick").pitch(1.0 + tension * 0.5).loudness(0.4 + tension * 0.6),
                });
                if self.bomb.danger() == Danger::Dire {
                    ctx.sounds.play("heartbeat");
                }
            }
            Event::Ended(Outcome::Defused) => ctx.sounds.play(Cue::new("defused").with_bell()),
            Event::Ended(_) => {
                ctx.sounds.play(Cue::new("explosion").with_bell());
                self.effects.flash(Ticks(7));
                self.burst("sparks", ORIGIN);
                self.burst("grit", ORIGIN);
            }
        }
    }

    /// Floats a change of the clock up from the bomb.
    fn announce(&mut self, change: Adjustment, sign: char, pace: &str, paint: Paint) {
        self.effects.say(
            vec2(0.0, 15.0),
            format!(" {} ", clock_change(change, sign, pace).join(", ")),
            paint,
        );
    }

    pub(super) fn feel_explosion(&mut self, landed: bool) -> Option<&'static str> {
        let blast = self.blast.as_ref()?;
        let fallen = blast.operator()?.pos;
        let burning =
            blast.pieces().filter(|flying| flying.piece == Piece::Shard && flying.pos.y > 4.0);
        let trails: Vec<_> = burning.map(|flying| flying.pos).collect();
        if self.age.0.is_multiple_of(4) {
            trails.into_iter().for_each(|at| self.burst("trail", at));
        }
        if self.burning < 0.3 {
            self.effects.shake(3.0);
        }
        if landed {
            self.effects.shake(2.0);
            self.burst("dust", fallen.with_y(1.0));
        }
        landed.then_some("thud")
    }

    pub(super) fn feel_celebration(&mut self) -> Option<&'static str> {
        if self.age > CELEBRATION || self.age.0 % 24 != 20 {
            return None;
        }
        let random = self.effects.random();
        let (rocket, paint) = (
            vec2(random.between(-14.0..56.0), random.between(28.0..46.0)),
            *random.pick(&PARTY_COLOURS)?,
        );
        let (firework, confetti) = (BURSTS.get("firework")?, BURSTS.get("confetti")?);
        self.effects.spray(
            firework,
            rocket,
            Vec2::Y,
            &[Paint::White, paint, paint, paint.darker()],
        );
        for (paint, x) in PARTY_COLOURS.into_iter().zip([-16.0, 2.0, 20.0, 38.0, 56.0]) {
            self.effects.spray(confetti, vec2(x, 54.0), Vec2::NEG_Y, &[paint]);
        }
        Some("firework")
    }

    fn burst(&mut self, name: &str, at: Vec2) {
        debug_assert!(BURSTS.contains_key(name), "no burst is called `{name}`");
        BURSTS.get(name).into_iter().for_each(|burst| self.effects.burst(burst, at));
    }
}
