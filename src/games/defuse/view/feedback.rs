//! The sounds, particles, jolts and words that answer each event, and that go with each ending.

use glam::{Vec2, vec2};

use super::art::BURSTS;
use super::projection::eased;
use super::ragdoll::{ORIGIN, Ragdoll};
use super::{LAST_SECONDS, View};
use crate::audio::Cue;
use crate::games::Sounds;
use crate::games::defuse::content::{BombTool, BombTwist};
use crate::games::defuse::rules::{Answer, Bomb, Danger, Event, Outcome, Round};
use crate::gfx::{Effects, Paint};
use crate::time::{DT, Ticks};

/// The explosion starts at this share of real time.
const SLOW_MOTION: f32 = 0.22;
const PARTY_COLOURS: [Paint; 5] = [Paint::Gold, Paint::Lime, Paint::Sky, Paint::Pink, Paint::Red];

impl View {
    pub fn react(&mut self, event: &Event, bomb: &Bomb, sounds: &mut Sounds) {
        self.notice = notice(*event, bomb, self.notice.take());
        match *event {
            Event::Armed => {
                sounds.play("armed");
                if bomb.elapsed() <= Ticks(1) && !bomb.head_start.is_off() {
                    sounds.play("reward");
                    self.announce(&bomb.head_start.as_reward(), Paint::Lime);
                }
            }
            Event::ViewSwitched => sounds.play("swing"),
            Event::Typed(digit) => {
                sounds.play(Cue::new("key").pitch(1.0 + digit.index() as f32 * 0.05))
            }
            Event::Erased => sounds.play("erase"),
            Event::Marked => sounds.play("mark"),
            Event::CaretMoved => sounds.play("move"),
            Event::Pinned => sounds.play("pin"),
            Event::Unpinned => sounds.play(Cue::new("pin").pitch(0.7)),
            Event::TooShort(_)
            | Event::Full
            | Event::OutOfRange
            | Event::NothingToPin
            | Event::Repeated(_)
            | Event::ToolRefused => sounds.play("denied"),
            Event::ToolUsed(tool) => {
                sounds.play("tool");
                self.announce(&tool.info().name, Paint::Sky);
            }
            Event::TwinOpened(_) | Event::StageOpened => {
                sounds.play("unlock");
                let paints = [Paint::White, Paint::Lime, Paint::Leaf];
                self.effects.spray(&BURSTS.firework, vec2(0.0, 13.0), Vec2::Y, &paints);
            }
            Event::Wrong => {
                // The nearer the guess, the higher its buzz.
                let points = |answer: Answer| 2 * answer.exact + answer.misplaced.unwrap_or(0);
                let nearness = latest_answer(bomb).map_or(0, points) as f32 / bomb.digits() as f32;
                sounds.play(Cue::new("wrong").pitch(1.0 + nearness * 0.4));
                self.effects.burst(&BURSTS.short_circuit, vec2(0.0, 13.0));
            }
            Event::Punished(cost) => {
                sounds.play("punish");
                self.announce(&cost.as_punishment(), Paint::White);
            }
            Event::Second => {
                let (left, tension) = (bomb.clock().map_or(0, |c| c.shown()), bomb.tension());
                sounds.play(match left {
                    LAST_SECONDS => Cue::new("beep").with_bell(),
                    ..LAST_SECONDS => Cue::new("beep").pitch(1.5 - left as f32 * 0.05),
                    _ => Cue::new("tick").pitch(1.0 + tension * 0.5).loudness(0.4 + tension * 0.6),
                });
                if bomb.danger() == Danger::Dire {
                    sounds.play("heartbeat");
                }
            }
            Event::Ended(outcome) => {
                // The camera leaves the desk, and so must its sparks and words.
                self.effects = Effects::new(self.effects.random().seed());
                if outcome == Outcome::Defused {
                    return sounds.play(Cue::new("defused").with_bell());
                }
                sounds.play(Cue::new("explosion").with_bell());
                self.ragdoll = Some(Ragdoll::new(&mut self.random));
                self.effects.flash(Ticks(7));
                self.effects.burst(&BURSTS.sparks, ORIGIN);
                self.effects.burst(&BURSTS.grit, ORIGIN);
            }
        }
    }

    /// Floats a change of the clock up from the bomb.
    fn announce(&mut self, change: &str, paint: Paint) {
        self.effects.say(vec2(0.0, 15.0), format!(" {change} "), paint);
    }

    /// One tick of the explosion, and the sound that it makes.
    pub(super) fn run_explosion(&mut self) -> Option<&'static str> {
        let ragdoll = self.ragdoll.as_mut()?;
        let pace = SLOW_MOTION + (1.0 - SLOW_MOTION) * eased(self.ending.as_seconds(), 0.6, 1.9);
        self.burning += pace * DT;
        let landed = ragdoll.step(pace);
        for body in ragdoll.bodies() {
            if body.piece.heading.is_none() && body.pos.y > 4.0 && self.ending.0.is_multiple_of(4) {
                self.effects.burst(&BURSTS.trail, body.pos);
            }
        }
        if self.burning < 0.3 {
            self.effects.shake(3.0);
        }
        if landed {
            self.effects.shake(2.0);
            self.effects.burst(&BURSTS.dust, ragdoll.operator().pos.with_y(1.0));
        }
        landed.then_some("thud")
    }

    /// One tick of the fireworks, and the sound that they make.
    pub(super) fn celebrate(&mut self) -> Option<&'static str> {
        if self.ending > Round::CELEBRATION || self.ending.0 % 24 != 20 {
            return None;
        }
        let rocket = vec2(self.random.between(-14.0..56.0), self.random.between(28.0..46.0));
        let paint = *self.random.pick(&PARTY_COLOURS)?;
        let paints = [Paint::White, paint, paint, paint.darker()];
        self.effects.spray(&BURSTS.firework, rocket, Vec2::Y, &paints);
        for (paint, x) in PARTY_COLOURS.into_iter().zip([-16.0, 2.0, 20.0, 38.0, 56.0]) {
            self.effects.spray(&BURSTS.confetti, vec2(x, 54.0), Vec2::NEG_Y, &[paint]);
        }
        Some("firework")
    }
}

/// Only if the screen shows it.
fn latest_answer(bomb: &Bomb) -> Option<Answer> {
    bomb.evidence(bomb.armed_sides().next()?).clues.pop()?.answer
}

/// What the laptop says after `event`, having said `before`.
fn notice(event: Event, bomb: &Bomb, before: Option<(String, Paint)>) -> Option<(String, Paint)> {
    let digits = bomb.profile.digits;
    Some(match event {
        Event::TooShort(typed) => {
            (format!("Too short: {typed} of {digits} digits typed"), Paint::Gold)
        }
        Event::Full => (format!("All {digits} digits are in: press Enter"), Paint::Gold),
        Event::OutOfRange => (format!("Only {} can occur", bomb.profile.range()), Paint::Gold),
        Event::Repeated(index) => {
            (format!("That was guess {} already\nIt cost you nothing", index + 1), Paint::Gold)
        }
        Event::NothingToPin => ("Type a digit first, then pin it".to_owned(), Paint::Gold),
        Event::ToolRefused => match bomb.tool_in_hand() {
            Some(tool) => (format!("{}: nothing to work on", tool.info().name), Paint::Gold),
            None => ("You have no tool to use".to_owned(), Paint::Gold),
        },
        Event::ToolUsed(BombTool::Sniffer) => {
            let absent = bomb.evidence(bomb.armed_sides().next()?).absent;
            (format!("The sniffer rules out {absent}"), Paint::Sky)
        }
        Event::ToolUsed(tool) => {
            (format!("{} used\n{}", tool.info().name, tool.info().effect), Paint::Sky)
        }
        Event::TwinOpened(side) => {
            let [open, other] = if side == 0 { ['A', 'B'] } else { ['B', 'A'] };
            (format!("{open} is defused. Now for {other}"), Paint::Lime)
        }
        Event::StageOpened => (
            format!("Stage {}: {digits} digits of {}", bomb.stage(), bomb.profile.range()),
            Paint::Lime,
        ),
        Event::Wrong => {
            let text = match latest_answer(bomb) {
                _ if bomb.has(BombTwist::Twins) => "Not the code".to_owned(),
                Some(Answer { exact, misplaced: Some(misplaced), .. }) => {
                    format!("{exact} in place, {misplaced} misplaced")
                }
                Some(answer) => format!("{} in place", answer.exact),
                None => "Wrong; its answer comes next time".to_owned(),
            };
            (text, Paint::Mist)
        }
        Event::Punished(cost) => (format!("{}\n{}", before?.0, cost.as_punishment()), Paint::Mist),
        Event::Armed | Event::Second | Event::Ended(_) => return before,
        Event::ViewSwitched if bomb.attempts_used() == 0 => return before,
        Event::Typed(_)
        | Event::Erased
        | Event::Marked
        | Event::ViewSwitched
        | Event::CaretMoved
        | Event::Pinned
        | Event::Unpinned => return None,
    })
}
