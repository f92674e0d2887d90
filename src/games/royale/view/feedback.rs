//! The sight and the sound of each event.

use glam::Vec2;

use super::art::BURSTS;
use super::{Knockout, View};
use crate::audio::Cue;
use crate::games::Sounds;
use crate::games::royale::content::{Gift, TUNING};
use crate::games::royale::rules::{Event, Fighter, Harm, HealingStep, HitResult, Snapshot};
use crate::gfx::{Number, Paint};
use crate::sim::Id;
use crate::time::{TICKS_PER_SECOND, Ticks};

/// Sounds fade to nothing at this many tiles.
const EARSHOT: f32 = 22.0;
const KNOCKOUTS_KEPT: usize = 4;
/// An eliminated fighter hangs in the air this long before bursting.
pub const HIT_STOP: Ticks = Ticks(8);
const LAST_SECONDS: u32 = 10;

impl View {
    pub(super) fn react(&mut self, event: Event, snapshot: &Snapshot, sounds: &mut Sounds) {
        let me = self.subject;
        let Some((cue, at)) = self.show(event, snapshot) else { return };
        let ear = snapshot.fighter(me).map_or(Vec2::ZERO, |fighter| fighter.pos());
        let loudness = at.map_or(1.0, |at| 1.0 - at.distance(ear) / EARSHOT);
        if loudness > 0.1 {
            sounds.play(cue.loudness(loudness * loudness));
        }
        if matches!(event, Event::Eliminated { who, by, .. } if by == me && who != me) {
            sounds.play("score");
        }
    }

    /// Starts an event's effects, and gives its sound with the place, if any, that it comes from.
    fn show(&mut self, event: Event, snapshot: &Snapshot) -> Option<(Cue, Option<Vec2>)> {
        let (me, effects) = (self.subject, &mut self.effects);
        let (cue, at): (Cue, _) = match event {
            Event::Jumped { who, at } | Event::Landed { who, at } => {
                effects.burst(&BURSTS.dust, at);
                let name = if matches!(event, Event::Jumped { .. }) { "jump" } else { "land" };
                return (who == me).then(|| (name.into(), None));
            }
            Event::Bounced { at } => {
                effects.burst(&BURSTS.shine, at);
                ("spring".into(), at)
            }
            Event::Took { who, gear, points, at } => {
                effects.burst(&BURSTS.shine, at);
                let taker = snapshot.fighter(who).filter(|_| who == me)?;
                let points = snapshot.options.difficulty.multiply(points);
                let words = if points > 0 { format!("+{points}") } else { gear.key().to_owned() };
                effects.say(taker.pos() + Vec2::Y * 1.5, words, Paint::Gold);
                if gear.gives(Gift::Upgrade) {
                    self.note = Some((format!("▲ {}", taker.weapon().art().name), self.clock));
                }
                return Some((gear.key().into(), None));
            }
            Event::Fired { who, weapon, at } => {
                self.moments.entry(who).or_default().fired = Some(self.clock);
                (Cue::new(weapon.art().sound.as_str()).pitch(weapon.art().pitch), at)
            }
            Event::Shield { at, raised } => {
                (Cue::new("shield").pitch(if raised { 1.0 } else { 0.7 }), at)
            }
            Event::Hit { who, by, blow, at, direction } => {
                (self.show_hit(who, by, blow, at, direction), at)
            }
            Event::Eliminated { who, by, direction } => {
                let at = snapshot.fighter(who)?.pos();
                self.show_knockout(Knockout { who, by, direction, when: self.clock }, at, snapshot);
                let cue = Cue::new("eliminated");
                (if who == me { cue.with_bell() } else { cue }, at)
            }
            Event::Struck { at, direction } => {
                effects.spray(&BURSTS.ricochet, at, -direction, &BURSTS.ricochet.paints);
                ("ricochet".into(), at)
            }
            Event::Built { at } => {
                effects.burst(&BURSTS.dust, at);
                ("build".into(), at)
            }
            Event::CouldNotBuild { who } => {
                let at = snapshot.alive(who).filter(|_| who == me)?.pos();
                effects.say(at + Vec2::Y * 1.5, "■ ✗", Paint::Red);
                ("denied".into(), at)
            }
            Event::BoxBroke { at } => {
                effects.burst(&BURSTS.splinters, at);
                ("box_break".into(), at)
            }
            Event::DropLanded { at } => {
                effects.burst(&BURSTS.smoke, at);
                ("build".into(), at)
            }
            Event::Scorched { who, .. }
            | Event::ShieldBroke { who }
            | Event::Healing { who, .. }
            | Event::ArmorMended { who }
            | Event::SecondWind { who } => {
                let fighter = snapshot.fighter(who)?;
                (self.show_change(event, fighter)?.into(), fighter.pos())
            }
            Event::TruceOver => return self.proclaim("GO!", "go"),
            Event::DropCalled => return self.proclaim("★ Supplies are coming down", "drop"),
            Event::StormWarning => return self.proclaim("The storm is coming", "siren"),
            Event::StormCloses => return self.proclaim("The storm closes in", "thunder"),
            Event::Showdown => {
                self.announce("▶▶ SHOWDOWN ◀◀");
                return Some((Cue::new("showdown").with_bell(), None));
            }
        };
        Some((cue, Some(at)))
    }

    fn proclaim(&mut self, text: &str, cue: &'static str) -> Option<(Cue, Option<Vec2>)> {
        self.announce(text);
        Some((cue.into(), None))
    }

    /// For an event that changes one fighter, wherever they are. Gives the name of its sound.
    fn show_change(&mut self, event: Event, fighter: &Fighter) -> Option<&'static str> {
        let (at, is_own) = (fighter.pos(), fighter.id == self.subject);
        let said = |words: &str, paint| is_own.then(|| (words.to_owned(), paint));
        let (burst, words, cue) = match event {
            Event::Scorched { harm, blow, .. } => {
                if let (HitResult::Wound(damage), true) = (blow, is_own) {
                    self.moments.entry(fighter.id).or_default().hurt = Some(self.clock);
                    self.effects.add_up(at + Vec2::Y * 2.0, Number::new(damage, Paint::Pink));
                }
                let is_melt = harm == Harm::Melt;
                (is_melt.then_some(&BURSTS.embers), None, if is_melt { "sizzle" } else { "sting" })
            }
            Event::ShieldBroke { .. } => (Some(&BURSTS.shards), None, "shield_break"),
            Event::ArmorMended { .. } => (Some(&BURSTS.shine), said("◆", Paint::Ice), "armor"),
            Event::SecondWind { .. } => {
                (Some(&BURSTS.mending), Some(("Second wind!".to_owned(), Paint::Mint)), "healed")
            }
            Event::Healing { step, .. } => match step {
                HealingStep::Refused if fighter.medkits.count == 0 => {
                    (None, Some(said("No medkit", Paint::Red)?), "denied")
                }
                HealingStep::Refused => (None, Some(said("Not now", Paint::Red)?), "denied"),
                HealingStep::Began => (None, None, "bandage"),
                HealingStep::Interrupted => {
                    (None, Some(said("Interrupted", Paint::Red)?), "denied")
                }
                HealingStep::Done(amount) => {
                    (Some(&BURSTS.mending), said(&format!("♥ +{amount}"), Paint::Mint), "healed")
                }
            },
            _ => return None,
        };
        burst.inspect(|burst| self.effects.burst(burst, at));
        if let Some((words, paint)) = words {
            self.effects.say(at + Vec2::Y * 1.5, words, paint);
        }
        Some(cue)
    }

    /// Tells of each character of bot, the first time that one comes near.
    pub(super) fn introduce_bots(&mut self, snapshot: &Snapshot) {
        let Some(own) = snapshot.alive(self.subject).filter(|_| snapshot.truce.is_zero()) else {
            return;
        };
        let is_near = |it: &&Fighter| (it.pos() - own.pos()).abs().cmple(TUNING.fair_reach).all();
        let stranger = (self.others(snapshot).filter(is_near).filter_map(|other| other.persona))
            .find(|bot| self.met.iter().all(|met| met.character != bot.character));
        if let Some(bot) = stranger {
            let (name, character) = (&bot.0.name, bot.character);
            self.note =
                Some((format!("{name}, a {}, {}", character.key(), character.blurb), self.clock));
            self.met.push(bot);
        }
    }

    pub(super) fn announce(&mut self, text: impl Into<String>) {
        self.banner = Some((text.into(), self.clock));
    }

    fn show_hit(&mut self, who: Id, by: Id, blow: HitResult, at: Vec2, direction: Vec2) -> Cue {
        let (me, effects) = (self.subject, &mut self.effects);
        self.shot_from = (who == me).then_some((-direction, self.clock)).or(self.shot_from);
        if blow != HitResult::Shielded {
            self.moments.entry(who).or_default().hurt = Some(self.clock);
        }
        match blow {
            HitResult::Shielded => {
                effects.spray(&BURSTS.wound, at, -direction, &[Paint::White, Paint::Ice]);
                "blocked".into()
            }
            HitResult::BrokeArmor => {
                effects.burst(&BURSTS.shards, at);
                "armor_break".into()
            }
            HitResult::Wound(damage) => {
                effects.spray(&BURSTS.wound, at, direction, &BURSTS.wound.paints);
                if who == me {
                    effects.shake(1.0 + damage as f32 / 30.0);
                } else if by == me {
                    effects.add_up(at + Vec2::Y * 2.0, Number::new(damage, Paint::White));
                }
                if who == me { "hurt" } else { "hit" }.into()
            }
        }
    }

    fn show_knockout(&mut self, knockout: Knockout, at: Vec2, snapshot: &Snapshot) {
        self.knockouts.push_front(knockout);
        self.knockouts.truncate(KNOCKOUTS_KEPT);
        if knockout.by == self.subject && knockout.who != self.subject {
            let points = snapshot.options.difficulty.multiply(TUNING.points.elimination);
            self.effects.say(at + Vec2::Y * 0.5, format!("+{points}"), Paint::Gold);
            self.effects.shake(2.0);
        } else if knockout.who == self.subject {
            self.effects.flash(Ticks(6));
            self.effects.shake(3.0);
        }
    }

    /// What happens by the clock: knockouts burst, and the last seconds tick.
    pub(super) fn mark_time(&mut self, snapshot: &Snapshot, sounds: &mut Sounds) {
        for knockout in self.knockouts.iter().filter(|k| self.clock - k.when == HIT_STOP) {
            let Some(fallen) = snapshot.fighter(knockout.who) else { continue };
            let [dark, middle, light] = self.uniform(fallen).0;
            let (at, paints) = (fallen.pos(), [light, middle, middle, dark]);
            self.effects.burst(&BURSTS.smoke, at);
            self.effects.spray(&BURSTS.confetti, at, knockout.direction, &paints);
        }
        let second = snapshot.time_left.0.div_ceil(TICKS_PER_SECOND);
        if std::mem::replace(&mut self.second, second) != second && second <= LAST_SECONDS {
            sounds.play("countdown");
        }
    }
}

pub fn ending_cue(has_won: bool) -> Cue {
    Cue::new(if has_won { "won" } else { "lost" }).with_bell()
}
