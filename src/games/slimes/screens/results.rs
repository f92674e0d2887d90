//! The ribbon that opens a level, and announces its win or loss; and the sum of its score.

use glam::IVec2;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Go;
use super::cover::SLIME_BANDS;
use crate::audio::Cue;
use crate::games::Sounds;
use crate::games::slimes::rules::{Phase, Round, Score};
use crate::games::sling::{self, Outcome, Rules, ScoreSheet, Standing};
use crate::gfx::{Canvas, Font, GOLD_BANDS, Layer, Lettering, Paint, RED_BANDS, Viewport};
use crate::sim::Random;
use crate::time::Ticks;
use crate::ui::{Surface, bold, centred, row, span, thousands};

const CHEERS: [&str; 10] = [
    "Splendid!",
    "Splat-tastic!",
    "Goo riddance!",
    "Smashing!",
    "Bullseye!",
    "Sublime!",
    "Well slung!",
    "Squishy!",
    "What a mess!",
    "Slime time!",
];
/// How long the ribbon takes to unroll, and to roll away.
const SWEEP: Ticks = Ticks(14);
/// Rows of the picture above the ribbon, and of words in it.
const TOP_ROW: i32 = 1;
const WORD_ROWS: i32 = 1;

/// How long a win or a loss is shown.
const LENGTH: Ticks = Ticks::seconds(3.0);

pub struct Results {
    cheer: &'static str,
}

impl sling::Results<Round> for Results {
    type Go = Go;

    fn new(random: &mut Random) -> Self {
        Self { cheer: random.pick(&CHEERS).unwrap_or(&CHEERS[0]) }
    }

    fn tick(&mut self, round: &Round, _: Standing, sounds: &mut Sounds) -> Option<Go> {
        let (cue, then) = match round.outcome()? {
            Outcome::Won => (Cue::new("win").with_bell(), Go::Next),
            Outcome::Lost => (Cue::new("lose"), Go::Restart),
        };
        if round.age().is_zero() {
            sounds.play(cue);
        }
        (round.age() >= LENGTH).then_some(then)
    }
}

impl Results {
    /// What lies over the level, unless it is in play.
    pub fn ribbon(&self, round: &Round, number: Option<u32>) -> Option<Ribbon> {
        let level = round.level();
        let sieges = round.levels_behind() + 1 + level.sieges_after();
        let score =
            || [span("  Score ", Paint::Mist), bold(thousands(round.score().total()), Paint::Gold)];
        let scored =
            |words: String| [bold(words, Paint::White)].into_iter().chain(score()).collect();
        let taken = || {
            let count = round.sieges().iter().filter(|siege| siege.is_taken).count();
            scored(format!("{count} of {sieges} sieges won"))
        };
        let (heading, bands, line) = match round.phase() {
            Phase::Aiming | Phase::Flying => return None,
            Phase::Intro => {
                let name = match number {
                    Some(number) => format!("Level {number}"),
                    None if sieges > 1 => format!("Siege {}", round.levels_behind() + 1),
                    None => "Get ready".into(),
                };
                (name, SLIME_BANDS, vec![span(level.hint.clone(), Paint::White)])
            }
            Phase::Won => (self.cheer.into(), GOLD_BANDS, scored(self.cheer.into())),
            Phase::Interval if round.is_taken() => ("Onward!".into(), GOLD_BANDS, taken()),
            Phase::Interval | Phase::Lost if sieges > 1 => ("Slimed!".into(), RED_BANDS, taken()),
            Phase::Interval | Phase::Lost => {
                ("Slimed!".into(), RED_BANDS, vec![bold("Level lost: out of ammo", Paint::White)])
            }
        };
        let lasts = (round.phase() == Phase::Intro).then_some(Round::INTRO);
        Some(Ribbon { heading, bands, line: line.into(), age: round.age(), lasts })
    }
}

pub struct Ribbon {
    heading: String,
    bands: &'static [Paint],
    line: Line<'static>,
    age: Ticks,
    /// A result's stays for as long as the player does.
    lasts: Option<Ticks>,
}

/// The height in rows of the lettering's part of the ribbon, and the lettering's scale.
fn headroom(viewport: Viewport) -> (i32, i32) {
    let scale = Viewport::showing(viewport.area(), IVec2::new(80, 40)).zoom();
    (4 * scale + 1, scale)
}

impl Ribbon {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (heading, bands) = (&self.heading, self.bands);
        let (rows, scale) = headroom(canvas.viewport());
        let (width, detail) = (canvas.size().x, canvas.viewport().detail());
        let (top, bottom) = (2 * TOP_ROW * detail, (2 * (TOP_ROW + rows + WORD_ROWS) + 1) * detail);
        let (rows, scale) = (rows * detail, scale * detail);
        let eased = |share: f32| (width as f32 * (1.0 - share).powi(3)) as i32;
        let entering = eased(self.age.share_of(SWEEP));
        let leaving = self.lasts.map_or(0, |lasts| eased((lasts - self.age).share_of(SWEEP)));

        canvas.set_layer(Layer::Actor);
        let (corner, length) = (IVec2::new(leaving, top), width - entering - leaving);
        canvas.cover(corner, IVec2::new(length, bottom - top), Paint::Night);
        for edge in [top - detail, bottom] {
            canvas.rect(corner.with_y(edge), IVec2::new(length, detail), bands[2]);
        }
        let bold = Lettering::new(Font::Bold, bands).scaled(scale);
        let style = if bold.measure(heading).x <= width {
            bold
        } else {
            Lettering::new(Font::Small, bands).scaled(scale)
        };
        let slide = if canvas.look().reduced_motion { 0 } else { leaving - entering };
        canvas.lettering(
            heading,
            IVec2::new(width / 2 + slide, top + rows),
            style.shadowed(Paint::Ink),
        );
    }

    /// Returns the first free row under the ribbon.
    pub fn draw_words(self, surface: &mut Surface, field: Rect) -> u16 {
        let area = row(field, (TOP_ROW + headroom(Viewport::new(field)).0) as u16);
        let is_rolling_away = self.lasts.is_some_and(|lasts| lasts - self.age < SWEEP);
        if !is_rolling_away {
            let line = self.line.style(Style::new().bg(Paint::Night.into()));
            surface.centred_text(centred(area, line.width() as u16, 1), line);
        }
        area.bottom() + 1
    }
}

pub fn score_sheet(round: &Round, standing: Standing) -> ScoreSheet<'static> {
    let score = round.score();
    if round.phase() == Phase::Lost && score.earlier_sieges == 0 {
        let enemies_left = round.slimes().count();
        let left = match enemies_left {
            0 | 1 => "A slime is still wobbling. Try again!".to_owned(),
            count => format!("{count} slimes are still wobbling. Try again!"),
        };
        let remarks = vec![span(left, Paint::Mist)];
        return ScoreSheet { enemies_left, remarks, ..ScoreSheet::default() };
    }
    let remark = match () {
        () if score.used_boulder => span("With Lindsay's help: no best score", Paint::Ash),
        () if round.phase() == Phase::Lost => span("Stars need every siege won", Paint::Mist),
        () if standing.is_open && Some(score.total()) > standing.best => {
            bold("★ New best", Paint::Lime)
        }
        () => Span::raw(""),
    };
    let terms = [
        ("-", score.ammo_used, "shot", Score::SHOT),
        ("+", score.kills, "slime", Score::KILL),
        ("+", score.blocks_broken, "block", Score::BLOCK),
    ];
    let terms = terms.map(|(sign, count, noun, each)| {
        let plural = if count == 1 { "" } else { "s" };
        (format!("{count} {noun}{plural}"), format!("{sign} {}", thousands(count * each)))
    });
    let start = ("To start with".to_owned(), thousands(score.starting_points()));
    let terms = [start].into_iter().chain(terms).collect();
    ScoreSheet { terms, total: score.total(), remarks: vec![remark], ..ScoreSheet::default() }
}
