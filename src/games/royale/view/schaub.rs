//! Schaub Mode's easter eggs. They are all for show, so the rules know nothing of them.

use glam::{IVec2, Vec2};
use serde::Serialize;
use strum::VariantArray;

use super::View;
use super::art::{BURSTS, SPRITES, Uniform};
use super::soldier::draw_outlined;
use crate::games::Sounds;
use crate::games::royale::controls::SHIELD;
use crate::games::royale::rules::{Event, Fighter, Snapshot};
use crate::gfx::{Camera, Canvas, Paint, Stamp};
use crate::input::Key::{self, Down, Left, Right, Up};
use crate::input::{Input, KeyPhase};
use crate::sim::platform::Terrain;
use crate::time::Ticks;

const COFFEE_TIME: Ticks = Ticks::seconds(5.0);
const DANCE_STEPS: [Key; 8] = [Up, Up, Down, Down, Left, Right, Left, Right];
const BOASTS: [&str; 4] =
    ["Shields are for interns.", "I wrote these rules.", "This is my day off.", "Next, please."];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Egg {
    /// Whoever is eliminated turns into one.
    Ducks,
    /// For standing still.
    Coffee,
    /// The shield key.
    Shades,
    /// The dance steps, on the arrows.
    Disco,
}

impl Egg {
    fn title(self) -> &'static str {
        match self {
            Self::Ducks => "Ducks in a row",
            Self::Coffee => "Coffee break",
            Self::Shades => "Too cool for shields",
            Self::Disco => "Disco royale",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Schaub {
    found: Vec<Egg>,
    idle: Ticks,
    boasts: usize,
    last_keys: Vec<Key>,
    disco: bool,
}

impl Schaub {
    pub fn found(&self) -> &[Egg] {
        &self.found
    }
}

impl View {
    pub(super) fn hunt_eggs(
        &mut self,
        snapshot: &Snapshot,
        events: &[Event],
        input: &Input,
        sounds: &mut Sounds,
    ) {
        let (Some(schaub), Some(boss)) = (&mut self.schaub, snapshot.alive(self.subject)) else {
            return;
        };
        let (overhead, mut met) = (boss.pos() + Vec2::Y * 1.5, Vec::new());
        if events
            .iter()
            .any(|event| matches!(event, Event::Eliminated { by, .. } if *by == boss.id))
        {
            sounds.play("quack");
            met.push(Egg::Ducks);
        }
        let still = boss.body.velocity == Vec2::ZERO && boss.cooldown.is_zero();
        schaub.idle = if still { schaub.idle + Ticks(1) } else { Ticks::ZERO };
        met.extend((schaub.idle == COFFEE_TIME).then_some(Egg::Coffee));
        if input.pressed(SHIELD) {
            self.effects.say(overhead, BOASTS[schaub.boasts % BOASTS.len()], Paint::White);
            schaub.boasts += 1;
            met.push(Egg::Shades);
        }
        for stroke in input.strokes().iter().filter(|stroke| stroke.phase == KeyPhase::Press) {
            schaub.last_keys.push(stroke.key);
            schaub.last_keys.drain(..schaub.last_keys.len().saturating_sub(DANCE_STEPS.len()));
            if schaub.last_keys == DANCE_STEPS {
                schaub.disco = !schaub.disco;
                met.push(Egg::Disco);
            }
        }
        if schaub.disco && self.clock.0.is_multiple_of(20) {
            let paints = self.arena.file.theme.enemy(self.clock.frame(20)).0;
            self.effects.spray(&BURSTS.confetti, overhead + Vec2::Y * 3.0, Vec2::Y, &paints);
        }
        met.retain(|egg| !schaub.found.contains(egg));
        schaub.found.extend(&met);
        if let Some(egg) = met.last() {
            let (found, all) = (schaub.found.len(), Egg::VARIANTS.len());
            self.announce(format!("★ Secret {found}/{all}: {}", egg.title()));
            sounds.play("secret");
        }
    }

    pub(super) fn disco_uniform(&self, fighter: &Fighter) -> Option<Uniform> {
        let dancing = self.schaub.as_ref().is_some_and(|schaub| schaub.disco);
        dancing.then(|| self.arena.file.theme.enemy(self.clock.frame(20) + fighter.id.0 as usize))
    }

    pub(super) fn draw_eggs(&self, canvas: &mut Canvas, camera: Camera, snapshot: &Snapshot) {
        let Some(schaub) = &self.schaub else { return };
        for fallen in snapshot.fallen.iter().filter(|_| schaub.found.contains(&Egg::Ducks)) {
            let duck = SPRITES.frame("duck", self.clock.frame(20) + fallen.id.0 as usize);
            let mut below =
                (0..=fallen.body.tile().y).rev().map(|y| fallen.body.feet.with_y(y as f32));
            if let Some(perch) = below.find(|&at| Terrain::of(&self.arena.tiles).bears(at)) {
                draw_outlined(canvas, duck, camera.snap(perch) - IVec2::Y, Stamp::FEET);
            }
        }
        let Some(boss) = snapshot.alive(self.subject) else { return };
        let (feet, ahead) = (camera.snap(boss.body.feet), boss.aim.side().sign() as i32);
        if schaub.boasts % 2 == 1 {
            let stamp = Stamp::FEET.flipped(ahead < 0);
            canvas.sprite(SPRITES.get("shades"), feet + IVec2::new(ahead.min(0), -4), stamp);
        }
        if schaub.idle >= COFFEE_TIME {
            let mug = SPRITES.frame("mug", self.clock.frame(20));
            draw_outlined(canvas, mug, feet + IVec2::new(-5 * ahead, -3), Stamp::FEET);
        }
    }
}
