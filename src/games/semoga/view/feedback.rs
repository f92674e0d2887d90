//! Answers each event in picture and in sound.

use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;

use super::{Painter, View, foes};
use crate::audio::Cue;
use crate::data::{Source, plain_within};
use crate::games::Context;
use crate::games::semoga::content::CONTENT;
use crate::games::semoga::rules::{Event, World};
use crate::gfx::{Burst, Paint};
use crate::time::Ticks;

const PYRE_TIME: Ticks = Ticks::seconds(2.0);
const TALLY_TIME: Ticks = Ticks(45);

pub struct Tally {
    at: Vec2,
    damage: u32,
    critical: bool,
    age: Ticks,
}

#[derive(Deserialize)]
pub struct Bursts {
    dust: Burst,
    sparks: Burst,
    debris: Burst,
    smoke: Burst,
    pub glitter: Burst,
}

pub static BURSTS: LazyLock<Bursts> =
    LazyLock::new(|| Source::new("bursts.ron", include_str!("bursts.ron")).parse_builtin());

impl View {
    pub fn show(&mut self, event: &Event, world: &World, ctx: &mut Context) {
        let sound = match event {
            Event::Noticed(notice) => Some(self.show_notice(notice, world, ctx.for_draw())),
            _ => self.show_hero(event, world).or_else(|| self.show_world(event, world)),
        };
        if let Some(name) = sound {
            let cue = Cue::new(name);
            let is_momentous = matches!(event, Event::Died | Event::BossFell(..));
            ctx.sounds.play(if is_momentous { cue.with_bell() } else { cue });
        }
    }

    fn show_hero(&mut self, event: &Event, world: &World) -> Option<&'static str> {
        let (body, hero) = (world.hero().0, &world.progress.hero);
        let (effects, head) = (&mut self.effects, body.feet + Vec2::Y * 2.4);
        Some(match event {
            Event::Jumped => "jump",
            Event::Landed => {
                effects.burst(&BURSTS.dust, body.feet);
                "land"
            }
            Event::Bounced => {
                effects.burst(&BURSTS.glitter, body.feet);
                "bounce"
            }
            Event::Rescued => {
                effects.burst(&BURSTS.smoke, body.centre());
                "splash"
            }
            Event::Swapped => {
                effects.say(head, CONTENT.item_name(&hero.weapon), Paint::White);
                "swap"
            }
            Event::SkillUsed => {
                let technique = CONTENT.tuning.techniques.get(&hero.class())?;
                effects.say(head + Vec2::Y, &technique.skill.name, Paint::Sky);
                "skill"
            }
            Event::SkillReady => "ready",
            Event::Healed(hp) => {
                effects.spray(
                    &BURSTS.glitter,
                    body.centre(),
                    Vec2::Y,
                    &[Paint::White, Paint::Lime],
                );
                if *hp > 0 {
                    effects.say(head, format!("+{hp}"), Paint::Lime);
                }
                "heal"
            }
            Event::Refused(refusal) => {
                self.toast(refusal.to_string(), Paint::Mist);
                "denied"
            }
            Event::Hurt(hp) => {
                effects.say(head, format!("-{hp}"), Paint::Red);
                effects.spray(&BURSTS.sparks, body.centre(), Vec2::Y, &[Paint::White, Paint::Red]);
                effects.shake(2.0);
                "hurt"
            }
            Event::Died => "die",
            _ => return None,
        })
    }

    fn show_world(&mut self, event: &Event, world: &World) -> Option<&'static str> {
        let effects = &mut self.effects;
        Some(match *event {
            Event::Unleashed(attack) => {
                effects.shake(attack.shake * 4.0);
                attack.sound.as_deref()?
            }
            Event::Spent(paint, at) => {
                effects.spray(&BURSTS.dust, at, Vec2::Y, &[paint]);
                return None;
            }
            Event::Hit { at, damage, towards, critical, on_boss } => {
                let aim = Vec2::new(towards.sign(), 0.4);
                effects.spray(&BURSTS.sparks, at, aim, &BURSTS.sparks.paints);
                let at = at + Vec2::Y * 1.6;
                if on_boss {
                    let damage = damage + self.tally.as_ref().map_or(0, |tally| tally.damage);
                    self.tally = Some(Tally { at, damage, critical, age: Ticks::ZERO });
                } else {
                    let (text, paint) = damage_words(damage, critical);
                    let aside = towards.sign() * (self.time.frame(8) % 3) as f32;
                    effects.say(at + Vec2::X * aside, text, paint);
                }
                if critical { "critical" } else { "hit" }
            }
            Event::Slain { at, paint, xp } => {
                effects.burst(&BURSTS.smoke, at);
                effects.spray(
                    &BURSTS.debris,
                    at,
                    Vec2::Y,
                    &[paint.lighter(), paint, paint.darker()],
                );
                effects.say(at - Vec2::Y * 0.2, format!("{xp} xp"), Paint::Sky);
                effects.shake(1.0);
                "slay"
            }
            Event::Warned => "warn",
            Event::Thud(at) => {
                effects.burst(&BURSTS.debris, at);
                effects.burst(&BURSTS.smoke, at);
                effects.shake(3.0);
                "slam"
            }
            Event::Broke(at) => {
                effects.burst(&BURSTS.debris, at);
                "crumble"
            }
            Event::BossWoke | Event::BossEnraged => {
                effects.shake(3.0);
                if matches!(event, Event::BossEnraged) {
                    effects.flash(Ticks(6));
                    self.toast(format!("{} is enraged!", world.boss()?.breed.name()), Paint::Red);
                }
                "roar"
            }
            Event::BossFell(ref boss) => {
                effects.flash(Ticks(12));
                self.pyre = Some((boss.0, boss.1, PYRE_TIME));
                "boss_falls"
            }
            Event::MaterialWon(_) => "material",
            Event::CoinTaken(at) => {
                effects.spray(&BURSTS.dust, at, Vec2::Y, &[Paint::Cream, Paint::Gold]);
                "coin"
            }
            Event::ChestOpened(at) => {
                effects.burst(&BURSTS.glitter, at);
                "chest"
            }
            Event::CheckpointLit(at) => {
                effects.burst(&BURSTS.glitter, at);
                effects.say(at + Vec2::Y * 1.8, "Checkpoint", Paint::Sky);
                "checkpoint"
            }
            Event::CrewCalled(ref words) => {
                self.toast(plain_within(words, 70), Paint::Cream);
                "notice"
            }
            _ => return None,
        })
    }

    /// Effects that go on for longer than their event.
    pub(super) fn linger(&mut self, world: &World) {
        let (body, effects) = (world.hero().0, &mut self.effects);
        if body.on_ground && body.velocity.x.abs() > 6.0 && self.time.0.is_multiple_of(16) {
            effects.burst(&Burst { count: 1, ..BURSTS.dust.clone() }, body.feet);
        }
        self.tally.take_if(|tally| {
            tally.age.count_up();
            tally.age > TALLY_TIME
        });
        self.pyre.take_if(|(body, foe, left)| {
            if left.0.is_multiple_of(6) {
                let random = effects.random();
                let spot =
                    body.centre() + Vec2::new(random.spread(0.6), random.spread(0.6)) * body.size;
                let paints = [Paint::White, foe.breed.paint(), foe.breed.paint().darker()];
                effects.spray(&BURSTS.smoke, spot, Vec2::Y, &paints);
                effects.burst(&BURSTS.sparks, spot);
                effects.shake(1.5);
            }
            left.count_down()
        });
    }

    pub(super) fn draw_aftermath(&self, painter: &mut Painter) {
        if let Some((body, foe, left)) = &self.pyre {
            foes::draw_fallen(painter, body, foe, 1.0 - left.share_of(PYRE_TIME));
        }
        if let Some(Tally { at, damage, critical, age }) = self.tally {
            let (text, paint) = damage_words(damage, critical);
            painter.canvas.label(
                painter.camera.project(at + Vec2::Y * age.share_of(TALLY_TIME)),
                text,
                paint,
            );
        }
    }
}

fn damage_words(damage: u32, critical: bool) -> (String, Paint) {
    if critical { (format!("{damage}!"), Paint::Gold) } else { (damage.to_string(), Paint::White) }
}
