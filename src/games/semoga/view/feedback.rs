//! Answers each event in picture and in sound.

use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;

use super::View;
use crate::audio::Cue;
use crate::data::{Source, plain_within};
use crate::games::Context;
use crate::games::semoga::content::CONTENT;
use crate::games::semoga::controls::CHARACTER;
use crate::games::semoga::progress::Notice;
use crate::games::semoga::world::{Event, World};
use crate::gfx::{Burst, Paint};
use crate::time::Ticks;

const PYRE_TIME: Ticks = Ticks::seconds(1.4);

#[derive(Deserialize)]
struct Bursts {
    dust: Burst,
    sparks: Burst,
    debris: Burst,
    smoke: Burst,
    glitter: Burst,
}

static BURSTS: LazyLock<Bursts> =
    LazyLock::new(|| Source::new("bursts.ron", include_str!("bursts.ron")).parse_builtin());

impl View {
    pub fn show(&mut self, event: &Event, world: &World, ctx: &mut Context) {
        let sound = match event {
            Event::Noticed(notice) => Some(self.show_notice(notice, world, ctx)),
            _ => self.show_hero(event, world).or_else(|| self.show_world(event, world)),
        };
        if let Some(name) = sound {
            let cue = Cue::new(name);
            let is_momentous = matches!(event, Event::Died | Event::BossFell(..));
            ctx.play(if is_momentous { cue.with_bell() } else { cue });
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
            Event::Hit { at, damage, towards, critical } => {
                effects.spray(
                    &BURSTS.sparks,
                    at,
                    Vec2::new(towards.sign(), 0.4),
                    &BURSTS.sparks.paints,
                );
                let spot = at + Vec2::new(effects.random().spread(0.8), 1.2);
                let (mark, paint) = if critical { ("!", Paint::Gold) } else { ("", Paint::White) };
                effects.say(spot, format!("{damage}{mark}"), paint);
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
                effects.say(at + Vec2::Y * 0.2, format!("{xp} xp"), Paint::Sky);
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
            Event::BossFell(at, paint) => {
                effects.flash(Ticks(12));
                self.pyre = Some((at, paint, PYRE_TIME));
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

    fn show_notice(&mut self, notice: &Notice, world: &World, ctx: &Context) -> &'static str {
        let title = |id: &str| CONTENT.story.quests.get(id).map_or("", |quest| &quest.title);
        let (text, paint, sound) = match *notice {
            Notice::Gained(ref item, 1) => {
                (format!("Got {}", CONTENT.item_name(item)), Paint::White, "item")
            }
            Notice::Gained(ref item, count) => {
                (format!("Got {} ×{count}", CONTENT.item_name(item)), Paint::White, "item")
            }
            Notice::Gold(change) => (format!("{change:+} gold"), Paint::Gold, "coin"),
            Notice::Healed => ("You are rested.".to_owned(), Paint::Lime, "heal"),
            Notice::Level(level) => {
                let centre = world.hero().0.centre();
                self.effects.burst(&BURSTS.glitter, centre);
                self.effects.glow(centre, 3.5, Ticks(30));
                let text = format!("Level {level}! Press {} to spend points", ctx.key(CHARACTER));
                (text, Paint::Gold, "level")
            }
            Notice::Rank(class, rank) => {
                (format!("Your {class} mastery is {rank}"), Paint::Sky, "rank")
            }
            Notice::QuestStarted(id) => {
                (format!("New quest: {}", title(id)), Paint::Cream, "quest")
            }
            Notice::QuestMoved(id) => {
                let (done, needed) = world.progress.tally(id);
                (format!("{}: {done}/{needed}", title(id)), Paint::Cream, "rank")
            }
            Notice::QuestDone(id) => {
                let pay =
                    CONTENT.story.quests.get(id).map_or((0, 0), |quest| (quest.xp, quest.gold));
                let text = format!("Quest done: {} (+{} xp, +{} gold)", title(id), pay.0, pay.1);
                (text, Paint::Gold, "level")
            }
        };
        self.toast(text, paint);
        sound
    }

    /// Effects that go on for longer than their event.
    pub(super) fn linger(&mut self, world: &World) {
        let (body, effects) = (world.hero().0, &mut self.effects);
        if body.on_ground && body.velocity.x.abs() > 6.0 && self.time.0 % 16 == 0 {
            effects.burst(&Burst { count: 1, ..BURSTS.dust.clone() }, body.feet);
        }
        self.pyre.take_if(|(at, paint, left)| {
            if left.0 % 6 == 0 {
                let spot =
                    *at + Vec2::new(effects.random().spread(2.0), effects.random().spread(2.0));
                effects.spray(
                    &BURSTS.smoke,
                    spot,
                    Vec2::Y,
                    &[Paint::White, *paint, paint.darker()],
                );
                effects.burst(&BURSTS.sparks, spot);
                effects.shake(1.5);
            }
            left.count_down()
        });
    }
}
