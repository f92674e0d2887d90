//! Answers each event in picture and in sound.

use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;

use super::{Painter, View, foes};
use crate::audio::Cue;
use crate::data::{Source, plain_within};
use crate::games::Sounds;
use crate::games::semoga::content::{CONTENT, Maneuver, NOTICE_COLUMNS};
use crate::games::semoga::rules::progress::FortuneChange;
use crate::games::semoga::rules::{BlowStrength, Event, World};
use crate::gfx::{Burst, Paint};
use crate::time::Ticks;

const PYRE_TIME: Ticks = Ticks::seconds(2.0);

#[derive(Deserialize)]
struct Bursts {
    dust: Burst,
    sparks: Burst,
    debris: Burst,
    smoke: Burst,
    glitter: Burst,
}

static BURSTS: LazyLock<Bursts> =
    LazyLock::new(|| Source::new("bursts.ron", include_str!("art/bursts.ron")).parse_builtin());

impl View {
    pub fn react(&mut self, event: &Event, world: &World, sounds: &mut Sounds) {
        self.spark(event, world);
        self.announce(event, world);
        if let Some(cue) = sound_of(event).map(Cue::new) {
            let is_momentous = matches!(event, Event::Died | Event::BossFell(..));
            sounds.play(if is_momentous { cue.with_bell() } else { cue });
        }
    }

    /// Particles, shake, and words that float.
    fn spark(&mut self, event: &Event, world: &World) {
        let (body, hero) = (world.hero_body(), &world.progress.hero);
        let (effects, head, centre) = (&mut self.effects, body.feet + Vec2::Y * 2.4, body.centre());
        let Bursts { dust, sparks, debris, smoke, glitter } = &*BURSTS;
        match *event {
            Event::Landed => effects.burst(dust, body.feet),
            Event::Began(Maneuver::Roll(_) | Maneuver::Dash(_) | Maneuver::Cling(_)) => {
                effects.burst(dust, body.feet)
            }
            Event::Pounded => {
                effects.burst(debris, body.feet);
                effects.burst(smoke, body.feet);
            }
            Event::Evaded => effects.spray(sparks, centre, Vec2::Y, &[Paint::White, Paint::Sky]),
            Event::Outlasted => {
                effects.say(head + Vec2::Y, "Second wind!", Paint::Mint);
                effects.glow(centre, 3.5, Ticks(30));
            }
            Event::Winded => effects.say(head, "Winded", Paint::Coral),
            Event::DrinkStopped => effects.say(head + Vec2::Y, "No time to drink!", Paint::Coral),
            Event::Performed(name) => effects.say(head + Vec2::Y, name, Paint::Cream),
            Event::Blocked(at) => {
                effects.spray(sparks, at, Vec2::Y, &[Paint::White, Paint::Mist]);
                effects.say(at + Vec2::Y * 1.6, "Blocked", Paint::Mist);
            }
            Event::Returned(at) => effects.burst(glitter, at),
            Event::Parried(at) => {
                effects.spray(sparks, at, Vec2::Y, &[Paint::White, Paint::Red]);
                effects.say(at + Vec2::Y * 2.0, "Parried!", Paint::Red);
            }
            Event::KnockedDown(at) => {
                effects.burst(sparks, at);
                effects.shake(3.0);
            }
            Event::Mended(at, hp) => effects.say(at + Vec2::Y * 1.4, format!("+{hp}"), Paint::Lime),
            Event::Bounced => effects.burst(glitter, body.feet),
            Event::Rescued => effects.burst(smoke, centre),
            Event::Swapped => effects.say(head, &hero.weapon.name, Paint::White),
            Event::SkillUsed => {
                effects.say(head + Vec2::Y, &hero.technique().skill.name, Paint::Sky)
            }
            Event::Healed(hp) => {
                effects.spray(glitter, centre, Vec2::Y, &[Paint::White, Paint::Lime]);
                if hp > 0 {
                    effects.say(head, format!("+{hp}"), Paint::Lime);
                }
            }
            Event::Hurt(hp) => {
                effects.say(head, format!("-{hp}"), Paint::Red);
                effects.spray(sparks, centre, Vec2::Y, &[Paint::White, Paint::Red]);
                effects.shake(2.0);
            }
            Event::Noticed(FortuneChange::Level(_)) => {
                effects.burst(glitter, centre);
                effects.glow(centre, 3.5, Ticks(30));
            }
            Event::Noticed(FortuneChange::Perishing(seconds)) => {
                let paint = if seconds > 5 { Paint::Cream } else { Paint::Red };
                effects.say(head, format!("{seconds} s"), paint);
            }
            Event::Unleashed(attack) => effects.shake(attack.shake * 4.0),
            Event::Spent(attack, at) => effects.spray(dust, at, Vec2::Y, &[attack.paint]),
            Event::Hit { at, damage, towards, impact, on_boss } => {
                let burst = if impact == BlowStrength::Glancing { dust } else { sparks };
                effects.spray(burst, at, Vec2::new(towards.sign(), 0.4), &burst.paints);
                // Clear of the hero, and of a boss's next move.
                let aside = Vec2::new(towards.sign() * if on_boss { 3.5 } else { 1.0 }, 1.6);
                let (words, paint) = match impact {
                    BlowStrength::Glancing => (format!("({damage})"), Paint::Ash),
                    BlowStrength::Plain => (damage.to_string(), Paint::White),
                    BlowStrength::Telling => (format!("{damage}+"), Paint::Cream),
                    BlowStrength::Critical => (format!("{damage}!"), Paint::Gold),
                };
                effects.say(at + aside, words, paint);
            }
            Event::Slain { at, monster, xp } => {
                let paint = monster.paint;
                effects.burst(smoke, at);
                effects.spray(debris, at, Vec2::Y, &[paint.lighter(), paint, paint.darker()]);
                if xp > 0 {
                    effects.say(at - Vec2::Y * 0.2, format!("{xp} xp"), Paint::Sky);
                }
                effects.shake(1.0);
            }
            Event::Thud(at) => {
                effects.burst(debris, at);
                effects.burst(smoke, at);
                effects.shake(3.0);
            }
            Event::Broke(at) => effects.burst(debris, at),
            Event::Pulled(_) | Event::Beset(_) => effects.shake(2.5),
            Event::Shifted(at) if at.distance(centre) < 12.0 => effects.burst(dust, at),
            Event::Appeared(at) => effects.burst(smoke, at),
            Event::Prevailed(_) => effects.burst(glitter, centre),
            Event::BossWoke | Event::BossCountered(_) => effects.shake(3.0),
            Event::BossEnraged(_) => {
                effects.shake(3.0);
                effects.flash(Ticks(6));
            }
            Event::BossFell(boss, body, facing) => {
                effects.flash(Ticks(12));
                self.pyre = Some((boss, body, facing, PYRE_TIME));
            }
            Event::CoinTaken(at) => effects.spray(dust, at, Vec2::Y, &[Paint::Cream, Paint::Gold]),
            Event::ChestOpened(at) => effects.burst(glitter, at),
            Event::CheckpointLit(at) => {
                effects.burst(glitter, at);
                effects.say(at + Vec2::Y * 1.8, "Checkpoint", Paint::Sky);
            }
            _ => {}
        }
    }

    /// The lines of news at the top.
    fn announce(&mut self, event: &Event, world: &World) {
        let (text, paint) = match *event {
            Event::DidNotDrink(refusal) => (refusal.to_string(), Paint::Mist),
            Event::BossEnraged(boss) => (format!("{} is enraged!", boss.name), Paint::Red),
            Event::BossCountered(boss) => {
                (format!("{} has had enough of that!", boss.name), Paint::Coral)
            }
            Event::CrewCalled(ref words) | Event::Pulled(ref words) => {
                (plain_within(words, NOTICE_COLUMNS), Paint::Cream)
            }
            Event::Beset(ref words) => (plain_within(words, NOTICE_COLUMNS), Paint::Coral),
            Event::Prevailed(words) => (words.to_owned(), Paint::Lime),
            Event::RanOut => ("Time has run out".to_owned(), Paint::Mist),
            Event::Noticed(notice) => match notice {
                FortuneChange::Gained(item, 1) => (format!("Got {}", item.name), Paint::White),
                FortuneChange::Gained(item, count) => {
                    (format!("Got {} ×{count}", item.name), Paint::White)
                }
                FortuneChange::Gold(change) => (format!("{change:+} gold"), Paint::Gold),
                FortuneChange::Healed => ("You are rested.".to_owned(), Paint::Lime),
                FortuneChange::Rank(class, rank) => {
                    let mut unlocks = CONTENT.tuning.techniques[&class].unlocks.iter();
                    match unlocks.find(|it| it.rank == rank) {
                        Some(it) => (
                            format!("New {class} technique: {}. {}", it.name, it.about),
                            Paint::Gold,
                        ),
                        None => (format!("Your {class} mastery is {rank}"), Paint::Sky),
                    }
                }
                FortuneChange::QuestStarted(quest) => {
                    (format!("New quest: {}", quest.title), Paint::Cream)
                }
                FortuneChange::Noted(quest) => {
                    (format!("In the quest log: {}", quest.title), Paint::Cream)
                }
                FortuneChange::Clue(material) => {
                    (format!("In the quest log: a clue to the {}", material.name), Paint::Mint)
                }
                FortuneChange::Spoilt(item, into) => {
                    (format!("Alas! {} is now {}", item.name, into.name), Paint::Coral)
                }
                FortuneChange::Perishing(_) => return,
                FortuneChange::QuestMoved(quest) => {
                    let (done, needed) = world.progress.tally(quest);
                    (format!("{}: {done}/{needed}", quest.title), Paint::Cream)
                }
                FortuneChange::QuestDone(quest) => {
                    let pay = quest.pay().map(|pay| format!(" ({pay})")).unwrap_or_default();
                    (format!("Quest done: {}{pay}", quest.title), Paint::Gold)
                }
                FortuneChange::Level(_) | FortuneChange::Learnt(_) => return,
            },
            _ => return,
        };
        self.toast(text, paint);
    }

    /// Effects that go on for longer than their event.
    pub(super) fn linger(&mut self, world: &World) {
        let (body, effects) = (world.hero_body(), &mut self.effects);
        if body.on_ground && body.velocity.x.abs() > 6.0 && self.time.0.is_multiple_of(16) {
            effects.burst(&Burst { count: 1, ..BURSTS.dust.clone() }, body.feet);
        }

        self.pyre.take_if(|(boss, body, _, left)| {
            if left.0.is_multiple_of(6) {
                let random = effects.random();
                let spot =
                    body.centre() + Vec2::new(random.spread(0.6), random.spread(0.6)) * body.size;
                let paints = [Paint::White, boss.paint, boss.paint.darker()];
                effects.spray(&BURSTS.smoke, spot, Vec2::Y, &paints);
                effects.burst(&BURSTS.sparks, spot);
                effects.shake(1.5);
            }
            left.count_down()
        });
    }

    pub(super) fn draw_aftermath(&self, painter: &mut Painter) {
        if let Some((boss, body, facing, left)) = self.pyre {
            foes::draw_fallen(painter, boss, body.feet, facing, 1.0 - left.share_of(PYRE_TIME));
        }
    }
}

fn sound_of(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Jumped => "jump",
        Event::Landed => "land",
        Event::Bounced => "bounce",
        Event::Rescued => "splash",
        Event::Swapped => "swap",
        Event::SkillUsed => "skill",
        Event::SkillReady => "ready",
        Event::Healed(_) | Event::Noticed(FortuneChange::Healed) => "heal",
        Event::DidNotDrink(_) | Event::Refused(_) => "denied",
        Event::Hurt(_) => "hurt",
        Event::Died => "die",
        Event::Unleashed(attack) => attack.entry().sound.as_deref()?,
        Event::Began(Maneuver::Roll(_)) => "roll",
        Event::Began(Maneuver::Dash(_)) => "dash",
        Event::Began(Maneuver::Cling(_)) => "cling",
        Event::Began(Maneuver::Glide) => "glide",
        Event::Began(Maneuver::Pound(_)) => "plunge",
        Event::Evaded => "evade",
        Event::Sipped => "sip",
        Event::Outlasted | Event::Noticed(FortuneChange::Learnt(_)) => "learn",
        Event::Mended(..) => "rank",
        Event::Returned(_) => "return",
        Event::KnockedDown(_) => "slam",
        Event::Parried(_) | Event::BossCountered(_) => "roar",
        Event::Blocked(_) | Event::Hit { impact: BlowStrength::Glancing, .. } => "glance",
        Event::Hit { impact: BlowStrength::Critical, .. } => "critical",
        Event::Hit { .. } => "hit",
        Event::Slain { .. } => "slay",
        Event::Warned => "warn",
        Event::Thud(_) => "slam",
        Event::Broke(_) | Event::RanOut => "crumble",
        Event::Pulled(_) => "lever",
        Event::Beset(_) => "beset",
        Event::Appeared(_) => "erupt",
        Event::Prevailed(_) => "prevail",
        Event::BossWoke | Event::BossEnraged(_) => "roar",
        Event::BossFell(..) => "boss_falls",
        Event::MaterialWon => "material",
        Event::CoinTaken(_) | Event::Noticed(FortuneChange::Gold(_)) => "coin",
        Event::ChestOpened(_) => "chest",
        Event::CheckpointLit(_) => "checkpoint",
        Event::CrewCalled(_) => "notice",
        Event::Travelled => "door",
        Event::Noticed(FortuneChange::Gained(..)) => "item",
        Event::Noticed(FortuneChange::Level(_) | FortuneChange::QuestDone(_)) => "level",
        Event::Noticed(FortuneChange::Rank(..) | FortuneChange::QuestMoved(_)) => "rank",
        Event::Noticed(FortuneChange::QuestStarted(_)) => "quest",
        Event::Noticed(FortuneChange::Noted(_) | FortuneChange::Clue(_)) => "note",
        Event::Noticed(FortuneChange::Perishing(_)) => "talk",
        Event::Noticed(FortuneChange::Spoilt(..)) => "spoilt",
        _ => return None,
    })
}
