//! The ribbon that opens a level, and announces its win or loss.

use glam::IVec2;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Play;
use crate::games::slimes::rules::Score;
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

#[derive(Clone, Copy)]
pub enum Message {
    Intro,
    Won { cheer: &'static str, is_best: bool },
    Lost,
}

impl Message {
    pub fn won(random: &mut Random, is_best: bool) -> Self {
        Self::Won { cheer: random.pick(&CHEERS).unwrap_or(&CHEERS[0]), is_best }
    }
}

pub struct Banner {
    message: Message,
    age: Ticks,
    lasts: Ticks,
}

/// The height in rows of the lettering's part of the ribbon, and the lettering's scale.
fn headroom(viewport: Viewport) -> (i32, i32) {
    let scale = (viewport.size() / IVec2::new(80, 40)).min_element().max(1);
    (4 * scale + 1, scale)
}

impl Banner {
    pub fn new(message: Message, lasts: Ticks) -> Self {
        Self { message, age: Ticks::ZERO, lasts }
    }

    /// True once its time is up.
    pub fn tick(&mut self) -> bool {
        self.age.count_up();
        self.age >= self.lasts
    }

    pub fn draw_ribbon(&self, canvas: &mut Canvas, play: &Play) {
        let (heading, bands): (String, &[Paint]) = match (self.message, play.entry.number) {
            (Message::Intro, Some(number)) => {
                (format!("Level {number}"), &[Paint::Sprout, Paint::Lime, Paint::Leaf])
            }
            (Message::Intro, None) => {
                ("Your level".into(), &[Paint::Sprout, Paint::Lime, Paint::Leaf])
            }
            (Message::Won { cheer, .. }, _) => (cheer.into(), GOLD_BANDS),
            (Message::Lost, _) => ("Slimed!".into(), RED_BANDS),
        };
        let (rows, scale) = headroom(canvas.viewport());
        let width = canvas.size().x;
        let (top, bottom) = (2 * TOP_ROW, 2 * (TOP_ROW + rows + WORD_ROWS) + 1);
        let eased = |share: f32| (width as f32 * (1.0 - share).powi(3)) as i32;
        let entering = eased(self.age.share_of(SWEEP));
        let leaving = eased((self.lasts - self.age).share_of(SWEEP));

        canvas.set_layer(Layer::Actor);
        let (corner, length) = (IVec2::new(leaving, top), width - entering - leaving);
        canvas.rect(corner, IVec2::new(length, bottom - top), Paint::Night);
        for edge in [top - 1, bottom] {
            canvas.rect(corner.with_y(edge), IVec2::new(length, 1), bands[2]);
        }
        let bold = Lettering::new(Font::Bold, bands).scaled(scale);
        let style = if bold.measure(&heading).x <= width {
            bold
        } else {
            Lettering::new(Font::Small, bands).scaled(scale)
        };
        let slide = if canvas.look().reduced_motion { 0 } else { leaving - entering };
        canvas.lettering(
            &heading,
            IVec2::new(width / 2 + slide, top + rows),
            style.shadowed(Paint::Ink),
        );
    }

    pub fn draw_words(&self, surface: &mut Surface, viewport: Viewport, play: &Play) {
        let (level, score) = (&play.entry.level, play.round.score());
        let lines = match self.message {
            Message::Intro => {
                let number =
                    play.entry.number.map(|number| format!("Level {number}: ")).unwrap_or_default();
                [
                    vec![span(number, Paint::Lime), bold(&level.title, Paint::White)],
                    vec![span(&level.hint, Paint::Mist)],
                ]
            }
            Message::Won { cheer, is_best } => [score_line(cheer, is_best, score), sum_line(score)],
            Message::Lost => {
                let left = match play.round.slimes().count() {
                    0 | 1 => "A slime is still wobbling.".to_owned(),
                    count => format!("{count} slimes are still wobbling."),
                };
                [
                    vec![bold("Level lost: out of ammo", Paint::White)],
                    vec![span(left + " Try again!", Paint::Mist)],
                ]
            }
        };
        let first = (TOP_ROW + headroom(viewport).0) as u16;
        for (index, line) in (first..).zip(lines) {
            let area = row(viewport.area(), index);
            let line = Line::from(line).style(Style::new().bg(Paint::Night.into()));
            surface.centred_text(centred(area, line.width() as u16, 1), line);
        }
    }
}

fn score_line(cheer: &'static str, is_best: bool, score: Score) -> Vec<Span<'static>> {
    let remark = match (score.used_boulder, is_best) {
        (true, _) => span("  With Lindsay's help: no best score", Paint::Ash),
        (false, true) => bold("  ★ New best", Paint::Lime),
        (false, false) => span("", Paint::Ash),
    };
    vec![
        bold(cheer, Paint::White),
        span("  Score ", Paint::Mist),
        bold(thousands(score.total()), Paint::Gold),
        remark,
    ]
}

fn sum_line(score: Score) -> Vec<Span<'static>> {
    let terms = [
        ("-", score.ammo_used, "shot", Score::SHOT),
        ("+", score.kills, "slime", Score::KILL),
        ("+", score.blocks_broken, "block", Score::BLOCK),
    ];
    let terms = terms.into_iter().flat_map(|(sign, count, noun, each)| {
        let plural = if count == 1 { "" } else { "s" };
        [
            span(format!(" {sign} {}", thousands(count * each)), Paint::Mist),
            span(format!(" ({count} {noun}{plural})"), Paint::Ash),
        ]
    });
    [span(thousands(Score::START), Paint::Mist)].into_iter().chain(terms).collect()
}
