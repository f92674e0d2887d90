//! The debrief: how many codes each guess left, and when the code was certain.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::laptop::history::guess_spans;
use crate::games::defuse::rules::{Bomb, Census};
use crate::gfx::Paint;
use crate::ui::{Column, SizeClass, Table, bold, meter, span, thousands};

/// How much counting one tick may do. Six digits take a moment, and nine some seconds.
const BUDGET: u32 = 600;
/// The width of the bars, and so of the table, in each size of window.
const BARS: [u16; 3] = [10, 24, 44];
const COLUMNS: [&[Column]; 3] = [&columns(BARS[0]), &columns(BARS[1]), &columns(BARS[2])];

const fn columns(bar: u16) -> [Column; 4] {
    [
        Column::number("No.", 3),
        Column::text("Guess"),
        Column::number("Codes left", 14 + bar),
        Column::number("", 15),
    ]
}

/// One stage, after so many guesses.
struct GuessPoint {
    stage: usize,
    made: usize,
    /// For each code, once it is counted.
    left: Vec<u64>,
}

pub struct Debrief {
    moments: Vec<GuessPoint>,
    census: Option<Census>,
    is_complete: bool,
}

impl Debrief {
    pub fn new(bomb: &Bomb) -> Self {
        let moments = bomb.stages_begun().enumerate().flat_map(|(stage, own)| {
            (0..=own.attempts_used() as usize).map(move |made| GuessPoint {
                stage,
                made,
                left: vec![],
            })
        });
        Self { moments: moments.collect(), census: None, is_complete: false }
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn tick(&mut self, bomb: &Bomb) {
        let mut budget = BUDGET;
        for moment in &mut self.moments {
            let Some(stage) = bomb.stages_begun().nth(moment.stage) else { continue };
            for side in moment.left.len()..stage.profile.codes() {
                if stage.is_found_within(side, moment.made) {
                    moment.left.push(1);
                    continue;
                }
                let fresh = || Census::new(stage.evidence_after(side, moment.made));
                let Some(left) = self.census.get_or_insert_with(fresh).advance(&mut budget) else {
                    return;
                };
                moment.left.push(left);
                self.census = None;
            }
        }
        self.is_complete = true;
    }

    /// The first moment of a stage that left nothing in doubt, unless that was the win itself.
    fn certain(&self, index: usize, stage: &Bomb) -> Option<usize> {
        let sides = stage.profile.codes();
        let is_certain = |it: &&GuessPoint| it.stage == index && it.left == vec![1; sides];
        let made = self.moments.iter().find(is_certain)?.made;
        (0..sides).any(|side| !stage.is_found_within(side, made)).then_some(made)
    }

    /// When the last stage's code was certain, in at most 18 columns.
    pub fn verdict(&self, bomb: &Bomb) -> String {
        let before_last = self.moments.iter().rev().nth(1);
        let odds = before_last.and_then(|moment| moment.left.iter().max()).copied().unwrap_or(1);
        match self.certain(bomb.stage() - 1, bomb) {
            _ if !self.is_complete => "counting…".to_owned(),
            Some(made) => format!("after guess {made}"),
            None if bomb.is_defused() && odds < 1_000_000 => {
                format!("never: 1 in {}", thousands(odds))
            }
            None => "never".to_owned(),
        }
    }

    pub fn table(&self, area: Rect, bomb: &Bomb, size: SizeClass) -> Table<'static> {
        let most = bomb.stages_begun().map(|stage| stage.profile.bits()).fold(1.0, f32::max);
        let rows = bomb.stages_begun().enumerate().flat_map(|(index, stage)| {
            let (guesses, certain) = (stage.guesses(), self.certain(index, stage));
            self.moments.iter().filter(move |moment| moment.stage == index).map(move |moment| {
                let at = moment.made.checked_sub(1);
                let guess = match at.and_then(|at| guesses.get(at)) {
                    Some(guess) => guess_spans(stage, guess, ""),
                    None if bomb.stage_count() == 1 => vec![span("At the start", Paint::Mint)],
                    None => vec![bold(format!("Stage {}", index + 1), Paint::Mint)],
                };
                let number = at.map(|_| moment.made.to_string()).unwrap_or_default();
                let remark = remark(stage, at, certain == Some(moment.made));
                vec![
                    span(number, Paint::Ash).into(),
                    guess.into(),
                    moment.count(most, size.pick(BARS)),
                    remark.into(),
                ]
            })
        });
        Table::new(area, size.pick(COLUMNS), rows)
    }
}

impl GuessPoint {
    /// The number, and a bar that is full at `most` bits.
    fn count(&self, most: f32, bar: u16) -> Line<'static> {
        let Some(&largest) = self.left.iter().max() else {
            return span("…", Paint::Steel).into();
        };
        let counts: Vec<_> = self.left.iter().map(|&left| thousands(left)).collect();
        let paint = if largest == 1 { Paint::Lime } else { Paint::White };
        let mut spans = vec![bold(counts.join("+") + " ", paint)];
        spans.extend(meter(libm::log2f(largest as f32) / most, bar, Paint::Orange));
        spans.into()
    }
}

fn remark(stage: &Bomb, guess: Option<usize>, is_certain: bool) -> Span<'static> {
    let sides = || 0..stage.profile.codes();
    let finds = |at, side| stage.is_found_within(side, at + 1) && !stage.is_found_within(side, at);
    match guess {
        _ if is_certain => bold("◀ certain now", Paint::Gold),
        Some(at) if sides().any(|side| finds(at, side)) => bold("the code", Paint::Lime),
        Some(at) if sides().any(|side| stage.lies(side, at)) => bold("the lie", Paint::Pink),
        Some(at) if stage.tool_used_after() == Some(at + 1) => span("then the tool", Paint::Sky),
        Some(at) if !stage.could_have_won(at) => span("couldn't be it", Paint::Ash),
        _ => Span::default(),
    }
}
