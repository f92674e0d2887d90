//! The sound and the spectacle of each event.

use glam::Vec2;

use super::{BURSTS, giant};
use crate::audio::Cue;
use crate::games::Context;
use crate::games::david::content::{Enemy, Piece, Rock, Smashup};
use crate::games::david::rules::{Event, Giant, Guard, Round};
use crate::gfx::siege::paints_of;
use crate::gfx::{Effects, Paint};
use crate::sim::siege::{Impact, SiegeEvent, Thing};
use crate::time::Ticks;

/// Slower bumps are silent, and this fast is as loud as can be.
const AUDIBLE_SPEEDS: std::ops::Range<f32> = 12.0..60.0;

pub fn react(event: &Event, round: &Round, effects: &mut Effects, ctx: &mut Context) {
    let overhead = round.level().sling() + Vec2::new(2.0, 6.0);
    match *event {
        Event::Loaded(rock) => {
            ctx.sounds.play("load");
            if rock != Rock::Smooth {
                effects.say(overhead, &rock.tuning().name, Paint::Cream);
            }
        }
        Event::Thrown { swing, .. } => {
            ctx.sounds.play(Cue::new("throw").pitch(0.7 + 0.5 * swing.power()));
            let at = round.level().sling() + swing.offset();
            effects.spray(&BURSTS.sparks, at, swing.velocity(), &BURSTS.sparks.paints);
        }
        Event::TooSlow => {
            ctx.sounds.play("slack");
            effects.say(overhead, "Whirl faster!", Paint::White);
        }
        Event::Burst(blast) => {
            ctx.sounds.play("burst");
            effects.burst(&BURSTS.smoke, blast.at);
            effects.burst(&BURSTS.fire, blast.at);
            effects.glow(blast.at, blast.radius, Ticks(16));
            effects.shake(2.5);
        }
        Event::Cleared => ctx.sounds.play(Cue::new("cleared").with_bell()),
        Event::World(SiegeEvent::Impact(impact)) => bump(&impact, effects, ctx),
        Event::World(SiegeEvent::Hurt { victim, at, .. }) => hurt(&victim, at, effects, ctx),
        Event::World(SiegeEvent::Broken { victim, .. }) => smash(&victim, effects, ctx),
        Event::World(SiegeEvent::RopeCut { at }) => {
            ctx.sounds.play("snap");
            effects.burst(&BURSTS.sparks, at);
        }
        Event::Scored(_) | Event::World(SiegeEvent::Gone(_)) => {}
    }
}

/// What goes on from tick to tick: flames, and the giant's steps and fall.
pub fn linger(round: &Round, effects: &mut Effects, ctx: &mut Context) {
    let things = round.camp().siege.things();
    for pot in things.filter(|thing| thing.kind == Piece::Rock(Rock::Ember)) {
        effects.burst(&BURSTS.flame, pot.pos);
    }
    let Some(giant) = round.camp().giant.filter(|_| !round.camp().is_frozen()) else { return };
    if giant.has_fallen() && giant.since_wound == giant::CRASH {
        ctx.sounds.play("crash");
        effects.shake(3.0);
        for along in [6.0, 16.0, 26.0] {
            effects.burst(&BURSTS.quake, giant.feet + Vec2::X * along);
        }
    } else if giant.is_striding() && giant.since_wound.0.is_multiple_of(22) {
        ctx.sounds.play("stomp");
        effects.shake(1.5);
        effects.burst(&BURSTS.dust, giant.feet - Vec2::X * 4.0);
    } else if giant.guard() == Guard::Up && before(giant).guard() != Guard::Up {
        ctx.sounds.play("guard");
    }
}

fn before(giant: Giant) -> Giant {
    Giant { since_wound: giant.since_wound - Ticks(1), ..giant }
}

fn bump(impact: &Impact<Piece>, effects: &mut Effects, ctx: &mut Context) {
    let Impact { first, second, at, normal, speed, .. } = *impact;
    if speed < AUDIBLE_SPEEDS.start {
        return;
    }
    let is_rock = matches!(first.kind, Piece::Rock(_));
    let material = second.and_then(|thing| thing.material()).or(first.material());
    let sound = if is_rock && second.is_some_and(|victim| Piece::deflects(&victim, &first, at)) {
        effects.burst(&BURSTS.sparks, at);
        effects.say(at, "Clang!", Paint::Mist);
        "clang"
    } else if let Some(material) = material {
        if is_rock {
            effects.spray(&BURSTS.chips, at, normal, &paints_of(material));
        }
        material.hit_sound()
    } else {
        "thud"
    };
    if second.is_none() {
        effects.spray(&BURSTS.dust, at, normal, &BURSTS.dust.paints);
    }
    ctx.sounds.play(Cue::new(sound).loudness((speed / AUDIBLE_SPEEDS.end).min(1.0)));
    if is_rock && speed > AUDIBLE_SPEEDS.end / 2.0 {
        effects.shake(0.8);
    }
}

fn hurt(victim: &Thing<Piece>, at: Vec2, effects: &mut Effects, ctx: &mut Context) {
    match victim.kind.enemy() {
        Some(Enemy::Goliath) => {
            ctx.sounds.play(Cue::new("roar").pitch(1.2 - 0.5 * victim.wear));
            effects.burst(if victim.hits == 1 { &BURSTS.coins } else { &BURSTS.sparks }, at);
            effects.flash(Ticks(6));
            effects.shake(2.5);
        }
        Some(_) if victim.health > 0.0 => ctx.sounds.play("oof"),
        _ => {}
    }
}

fn smash(victim: &Thing<Piece>, effects: &mut Effects, ctx: &mut Context) {
    let at = victim.pos;
    match (victim.kind, victim.material()) {
        (_, Some(material)) => {
            ctx.sounds.play(material.break_sound());
            effects.spray(&BURSTS.chips, at, Vec2::Y, &paints_of(material));
        }
        (Piece::Enemy(..), _) => {
            ctx.sounds.play("topple");
            effects.burst(&BURSTS.feathers, at + Vec2::Y * 3.0);
            effects.shake(1.4);
        }
        (Piece::Smashup(Smashup::Oil), _) => {
            ctx.sounds.play("fuse");
            effects.burst(&BURSTS.sparks, at);
        }
        _ => {
            ctx.sounds.play("smashup");
            effects.burst(&BURSTS.coins, at);
            effects.glow(at, 5.0, Ticks(10));
        }
    }
}
