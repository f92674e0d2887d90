//! The end of a level: unused rocks pay, stars are lit, and records are hailed.

use glam::{IVec2, Vec2};

use super::Go;
use crate::audio::Cue;
use crate::games::Sounds;
use crate::games::david::rules::{Round, rock_bonus};
use crate::games::david::view::{BANNER, BURSTS, SHEET};
use crate::games::sling::{self, Outcome, Rules, SIEGE_BURSTS, ScoreSheet, Standing};
use crate::gfx::{
    Camera, Canvas, Effects, Font, Layer, Lettering, Paint, RED_BANDS, SpriteScale, Stamp,
    Viewport, dropping,
};
use crate::sim::Random;
use crate::time::Ticks;
use crate::ui::{bold, thousands};

const DEFEAT: Ticks = Ticks::seconds(3.5);
const CLOSING: Ticks = Ticks::seconds(3.0);
const DROP: Ticks = Ticks(20);
const STAR_SPACING: f32 = 12.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Beat {
    Rock(usize),
    Star(usize),
    NewBest,
    NewRating,
}

impl Beat {
    fn length(self) -> Ticks {
        match self {
            Self::Rock(_) | Self::Star(_) => Round::PAY,
            Self::NewBest | Self::NewRating => Ticks::seconds(0.8),
        }
    }
}

pub struct Results {
    /// Empty until the level is won.
    beats: Vec<Beat>,
    /// How many of the beats have sounded.
    played: usize,
    until_next: Ticks,
    /// Placed from the middle star.
    confetti: Effects,
}

impl sling::Results<Round> for Results {
    type Go = Go;

    fn new(random: &mut Random) -> Self {
        let confetti = Effects::new(random.seed());
        Self { beats: Vec::new(), played: 0, until_next: Round::FIRST_PAY, confetti }
    }

    fn tick(&mut self, round: &Round, standing: Standing, sounds: &mut Sounds) -> Option<Go> {
        match (round.outcome()?, round.age()) {
            (Outcome::Won, Ticks::ZERO) => {
                sounds.play("victory");
                self.beats = beats(round, standing).collect();
            }
            (Outcome::Won, _) => return self.tally(round, sounds),
            (Outcome::Lost, Ticks::ZERO) => sounds.play(Cue::new("defeat").with_bell()),
            (Outcome::Lost, age) => return (age >= DEFEAT).then_some(Go::Next),
        }
        None
    }
}

fn beats(round: &Round, Standing { is_open, best, .. }: Standing) -> impl Iterator<Item = Beat> {
    let (score, par) = (round.score(), round.level().par);
    let is_better_rated = par.stars(score) > best.map_or(0, |best| par.stars(best));
    ((0..round.rocks().len()).map(Beat::Rock))
        .chain((0..par.stars(score)).map(Beat::Star))
        .chain((is_open && score > best.unwrap_or(0)).then_some(Beat::NewBest))
        .chain((is_open && is_better_rated).then_some(Beat::NewRating))
}

impl Results {
    fn tally(&mut self, round: &Round, sounds: &mut Sounds) -> Option<Go> {
        self.confetti.tick();
        if !self.until_next.count_down() {
            return None;
        }
        let Some(&beat) = self.beats.get(self.played) else {
            // A quick game waits for the player to ask for another.
            return round.range().is_none().then_some(Go::Next);
        };
        self.played += 1;
        self.until_next = if self.played == self.beats.len() { CLOSING } else { beat.length() };
        let (cue, burst, places): (_, _, &[f32]) = match beat {
            Beat::Rock(index) => {
                (Cue::new("bonus").pitch(1.0 + 0.12 * index as f32), &BURSTS.coins, &[])
            }
            Beat::Star(index) => (
                Cue::new("star").pitch(1.0 + 0.25 * index as f32),
                &SIEGE_BURSTS.sparks,
                &[index as f32 - 1.0],
            ),
            Beat::NewBest => (Cue::new("new_best"), &BURSTS.confetti, &[-2.5, 2.5]),
            Beat::NewRating => (Cue::new("new_rating"), &BURSTS.coins, &[-1.0, 0.0, 1.0]),
        };
        sounds.play(cue);
        places.iter().for_each(|place| self.confetti.burst(burst, Vec2::X * place * STAR_SPACING));
        None
    }

    fn has_played(&self, beat: Beat) -> bool {
        self.beats.iter().take(self.played).any(|&played| played == beat)
    }

    pub fn draw_picture(&self, canvas: &mut Canvas, round: &Round) {
        let Some(outcome) = round.outcome() else { return };
        if outcome == Outcome::Lost {
            let style = Lettering::new(Font::Bold, RED_BANDS).shadowed(Paint::Ink);
            // Red is lost against a dusk that is only a little dimmed.
            canvas.fade(-1);
            draw_banner(canvas, "DEFEAT", style, round.age());
            return;
        }
        let scale = draw_banner(
            canvas,
            if round.range().is_some() { "TIME!" } else { "VICTORY" },
            BANNER,
            round.age(),
        );
        let middle = IVec2::new(canvas.size().x / 2, canvas.size().y / 2 - 5 * scale);
        for index in 0..3 {
            let is_lit = self.has_played(Beat::Star(index));
            let is_dancing = self.has_played(Beat::NewRating) && round.age().frame(8) % 3 == index;
            let offset =
                IVec2::new((index as i32 - 1) * STAR_SPACING as i32, -i32::from(is_dancing));
            let stamp = Stamp::CENTRE.solid((!is_lit).then_some(Paint::Slate));
            canvas.set_layer(if is_lit { Layer::Actor } else { Layer::Terrain });
            SpriteScale::within(scale as f32).stamp(
                canvas,
                SHEET.get("star"),
                middle + offset * scale,
                stamp,
            );
        }
        let camera = Camera::new(canvas.viewport(), Vec2::NEG_Y * 5.0, scale as f32);
        self.confetti.draw(canvas, camera);
    }

    pub fn sheet(&self, round: &Round) -> ScoreSheet<'static> {
        if round.outcome() != Some(Outcome::Won) {
            let why = match () {
                () if round.is_overrun() => "Goliath has reached you",
                () if round.deeds().has_hit_lamb => "A lamb has bolted",
                () => "Out of rocks, and the camp still stands",
            };
            let (enemies_left, remarks) =
                (round.camp().enemies().count(), vec![bold(why, Paint::Coral)]);
            return ScoreSheet { enemies_left, remarks, ..ScoreSheet::default() };
        }
        let paid: Vec<_> = (0..round.rocks_paid()).map(rock_bonus).collect();
        let bonus = match paid.len() {
            0 => "0".to_owned(),
            1..=2 => paid.iter().map(|&pay| thousands(pay)).collect::<Vec<_>>().join(" + "),
            count => format!("{count} pay {}", thousands(paid.iter().sum::<u32>())),
        };
        let twinkle = [Paint::Gold, Paint::Cream][round.age().frame(10) % 2];
        let records =
            [(Beat::NewBest, " New best score! "), (Beat::NewRating, " New par rating! ")];
        let records = records.into_iter().filter(|&(beat, _)| self.has_played(beat));
        let points = thousands(round.score() - round.bonus());
        let terms = match round.range() {
            Some(range) => {
                let throws = round.deeds().tally.shots;
                let counts = [
                    ("Throws", throws),
                    ("Targets hit", range.hits),
                    ("Longest streak", range.best_streak),
                ];
                counts.map(|(label, count)| (label.into(), count.to_string())).into()
            }
            None => vec![("Points".into(), points), ("Unused rocks".into(), bonus)],
        };
        let remarks = records.map(|(_, words)| bold(words, twinkle)).collect();
        ScoreSheet { terms, total: round.shown_score(), remarks, ..ScoreSheet::default() }
    }
}

/// Dims the scene, drops a word onto it, and gives the scale that suits the canvas.
fn draw_banner(canvas: &mut Canvas, word: &str, style: Lettering, age: Ticks) -> i32 {
    let scale = Viewport::showing(canvas.viewport().area(), IVec2::new(80, 40)).zoom()
        * canvas.viewport().detail();
    let row = dropping(-5 * scale, canvas.size().y / 2 - 14 * scale, age, DROP);
    canvas.fade(-1);
    canvas.set_layer(Layer::Actor);
    canvas.lettering(word, IVec2::new(canvas.size().x / 2, row), style.scaled(scale));
    scale
}
