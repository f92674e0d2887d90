//! The first bomb's lesson. Control reasons from the screen, and asks for one thing at a time.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::data::LEVELS;
use crate::games::DrawContext;
use crate::games::defuse::controls::{CARET_LEFT, CARET_RIGHT, MARK, NOTE, PIN};
use crate::games::defuse::rules::{Bomb, Code, Digit};
use crate::input::Device;
use crate::ui::thousands;

static WORDS: LazyLock<BTreeMap<LessonStep, String>> =
    LazyLock::new(|| LEVELS.parse("defuse/lesson.ron"));

/// Every code is listed, so a lesson needs a small bomb.
const MOST_BITS: f32 = 11.0;
/// With so few codes left, an example would give too much away.
const FEW: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LessonStep {
    Begin,
    Send,
    FirstAnswer,
    Warned,
    RuleOut,
    Note,
    Pin,
    Narrow,
    Few,
    Certain,
}

pub struct Lesson {
    fitting: Vec<Code>,
}

impl Lesson {
    pub fn new(bomb: &Bomb) -> Option<Self> {
        let longer = |codes: Vec<Code>, _| {
            let extend = |code: Code| {
                Digit::first(bomb.profile.symbols).map(move |it| Code([&code[..], &[it]].concat()))
            };
            codes.into_iter().flat_map(extend).collect()
        };
        (bomb.profile.twists.is_empty() && bomb.profile.bits() <= MOST_BITS).then(|| {
            let mut lesson =
                Self { fitting: (0..bomb.digits()).fold(vec![Code::default()], longer) };
            lesson.follow(bomb);
            lesson
        })
    }

    /// Call it after each guess.
    pub fn follow(&mut self, bomb: &Bomb) {
        let evidence = bomb.evidence(0);
        self.fitting.retain(|code| evidence.admits(code));
    }

    /// With the place and the digit that it is about.
    fn advice(&self, bomb: &Bomb) -> (LessonStep, Option<(usize, Digit)>) {
        let digits = || Digit::first(bomb.profile.symbols);
        let pairs = || (0..bomb.digits()).flat_map(|at| digits().map(move |digit| (at, digit)));
        let count =
            |(at, digit)| self.fitting.iter().filter(|it| it.get(at) == Some(&digit)).count();
        let occurs = |digit| self.fitting.iter().any(|code| code.contains(&digit));
        let absent = pairs().find(|&(_, digit)| !occurs(digit)).filter(|_| !bomb.has_ruled_out());
        let sure = pairs().find(|&pair| count(pair) == self.fitting.len());
        let sure = sure.filter(|_| !bomb.entry().has_pins());
        let elsewhere = pairs().find(|&pair| count(pair) == 0 && occurs(pair.1));
        let elsewhere = elsewhere.filter(|_| !bomb.has_notes());
        let advice = match (bomb.attempts_used(), self.fitting.len()) {
            (0, _) if bomb.entry().typed() == bomb.digits() => LessonStep::Send,
            (0, _) => LessonStep::Begin,
            _ if bomb.objection().is_some() => LessonStep::Warned,
            (1, _) => LessonStep::FirstAnswer,
            _ if absent.is_some() => return (LessonStep::RuleOut, absent),
            _ if sure.is_some() => return (LessonStep::Pin, sure),
            _ if elsewhere.is_some() => return (LessonStep::Note, elsewhere),
            (_, 1) => LessonStep::Certain,
            (_, ..=FEW) => LessonStep::Few,
            _ => LessonStep::Narrow,
        };
        (advice, None)
    }

    pub fn words(&self, bomb: &Bomb, ctx: DrawContext) -> String {
        let ((advice, about), last) = (self.advice(bomb), bomb.evidence(0).clues.pop());
        let (guess, answer) = last.map(|clue| (clue.guess, clue.answer)).unwrap_or_default();
        let caret = match ctx.device() {
            Device::Keyboard => "← →".to_owned(),
            Device::Pad => format!("{} {}", ctx.key(CARET_LEFT), ctx.key(CARET_RIGHT)),
        };
        let example = self.fitting.get(self.fitting.len() / 3);
        let blanks = [
            ("{digits}", bomb.digits().to_string()),
            ("{range}", bomb.profile.range()),
            ("{guess}", guess.to_string()),
            ("{exact}", answer.as_ref().map_or(0, |answer| answer.exact).to_string()),
            ("{misplaced}", answer.and_then(|answer| answer.misplaced).unwrap_or(0).to_string()),
            ("{place}", about.map_or(0, |(place, _)| place + 1).to_string()),
            ("{digit}", about.map(|(_, digit)| digit.to_string()).unwrap_or_default()),
            ("{left}", thousands(self.fitting.len() as u64)),
            ("{example}", example.map(Code::to_string).unwrap_or_default()),
            ("{caret}", caret),
            ("{mark}", ctx.key(MARK)),
            ("{note}", ctx.key(NOTE)),
            ("{pin}", ctx.key(PIN)),
        ];
        let words = WORDS.get(&advice).cloned().unwrap_or_default();
        blanks.iter().fold(words, |words, (blank, value)| words.replace(blank, value))
    }
}
