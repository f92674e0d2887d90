//! The ribbon that opens a level, and announces its win or loss.

use glam::IVec2;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Go;
use super::cover::SLIME_BANDS;
use crate::audio::Cue;
use crate::games::Sounds;
use crate::games::slimes::rules::{Phase, Round, Score};
use crate::games::sling::hud::is_roomy;
use crate::games::sling::{self, Outcome, Rules, ScoreCard, Standing};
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
const WORD_ROWS: i32 = 2;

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
    pub fn ribbon(&self, round: &Round, number: Option<u32>, standing: Standing) -> Option<Ribbon> {
        let (level, score) = (round.level(), round.score());
        let mut card = None;
        let (heading, bands, lines) = match round.phase() {
            Phase::Aiming | Phase::Flying => return None,
            Phase::Intro => {
                let name = number.map(|number| format!("Level {number}"));
                let lead = name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
                let title = vec![span(lead, Paint::Lime), bold(level.title.clone(), Paint::White)];
                let hint = vec![span(level.hint.clone(), Paint::Mist)];
                (name.unwrap_or("Your level".into()), SLIME_BANDS, [title, hint])
            }
            Phase::Won => {
                let is_best = standing.is_open && Some(score.total()) > standing.best;
                let remark = remark(is_best, score);
                card = Some(score_card(score, remark.clone()));
                let lines = [score_line(self.cheer, remark, score), sum_line(score)];
                (self.cheer.into(), GOLD_BANDS, lines)
            }
            Phase::Lost => {
                let left = match round.slimes().count() {
                    0 | 1 => "A slime is still wobbling.".to_owned(),
                    count => format!("{count} slimes are still wobbling."),
                };
                let cause = vec![bold("Level lost: out of ammo", Paint::White)];
                (
                    "Slimed!".into(),
                    RED_BANDS,
                    [cause, vec![span(left + " Try again!", Paint::Mist)]],
                )
            }
        };
        let lasts = if round.phase() == Phase::Intro { Round::INTRO } else { LENGTH };
        Some(Ribbon { heading, bands, lines, card, age: round.age(), lasts })
    }
}

pub struct Ribbon {
    heading: String,
    bands: &'static [Paint],
    lines: [Vec<Span<'static>>; 2],
    /// For a large window.
    card: Option<ScoreCard<'static>>,
    age: Ticks,
    lasts: Ticks,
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
        let leaving = eased((self.lasts - self.age).share_of(SWEEP));

        canvas.set_layer(Layer::Actor);
        let (corner, length) = (IVec2::new(leaving, top), width - entering - leaving);
        canvas.rect(corner, IVec2::new(length, bottom - top), Paint::Night);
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

    pub fn draw_words(mut self, surface: &mut Surface, viewport: Viewport) {
        let first = (TOP_ROW + headroom(viewport).0) as u16;
        if let Some(card) = self.card.filter(|_| is_roomy(surface.area())) {
            // The card has the sum.
            self.lines[1].clear();
            card.draw(surface, viewport.area().y + first + WORD_ROWS as u16 + 2);
        }
        for (index, line) in (first..).zip(self.lines) {
            let area = row(viewport.area(), index);
            let line = Line::from(line).style(Style::new().bg(Paint::Night.into()));
            surface.centred_text(centred(area, line.width() as u16, 1), line);
        }
    }
}

fn remark(is_best: bool, score: Score) -> Span<'static> {
    match (score.used_boulder, is_best) {
        (true, _) => span("  With Lindsay's help: no best score", Paint::Ash),
        (false, true) => bold("  ★ New best", Paint::Lime),
        (false, false) => span("", Paint::Ash),
    }
}

fn score_line(cheer: &'static str, remark: Span<'static>, score: Score) -> Vec<Span<'static>> {
    let total = bold(thousands(score.total()), Paint::Gold);
    vec![bold(cheer, Paint::White), span("  Score ", Paint::Mist), total, remark]
}

/// What each part of the score is for, and what it comes to.
fn terms(score: Score) -> [(String, String); 3] {
    let terms = [
        ("-", score.ammo_used, "shot", Score::SHOT),
        ("+", score.kills, "slime", Score::KILL),
        ("+", score.blocks_broken, "block", Score::BLOCK),
    ];
    terms.map(|(sign, count, noun, each)| {
        let plural = if count == 1 { "" } else { "s" };
        (format!("{count} {noun}{plural}"), format!("{sign} {}", thousands(count * each)))
    })
}

fn sum_line(score: Score) -> Vec<Span<'static>> {
    let terms = terms(score).into_iter().flat_map(|(label, value)| {
        [span(format!(" {value}"), Paint::Mist), span(format!(" ({label})"), Paint::Ash)]
    });
    [span(thousands(Score::START), Paint::Mist)].into_iter().chain(terms).collect()
}

fn score_card(score: Score, remark: Span<'static>) -> ScoreCard<'static> {
    let start = ("To start with".to_owned(), thousands(Score::START));
    let terms = [start].into_iter().chain(terms(score)).collect();
    ScoreCard { terms, rating: String::new(), total: score.total(), remarks: vec![remark] }
}
