//! The model players. Each sees what the laptop shows, and acts by the keyboard's commands.

use strum::{Display, VariantArray};

use super::deduction::Deduction;
use super::guess::fitting_code;
use crate::games::defuse::content::BombTool;
use crate::games::defuse::rules::{Bomb, Code, Command, Digit, Evidence, LaptopAction, Round};
use crate::sim::Random;
use crate::time::Ticks;

const EXPERT_KEY: f32 = 0.2;
const EXPERT_THOUGHT: f32 = 7.0;
const SLOW_KEY: f32 = 0.4;
/// A newcomer's seconds for each guess, and for each digit of each answer that they weigh.
const NEWCOMER_THOUGHT: f32 = 4.0;
const NEWCOMER_CHECK: f32 = 0.45;
/// They weigh the latest answers, and each older one by chance.
const ALWAYS_WEIGHED: usize = 2;
const ATTENTION: f32 = 0.6;
/// How likely they are to think again when warned, and how often at most.
const HEEDS_WARNING: f32 = 0.75;
const MOST_RETHINKS: u32 = 2;
/// They reach for the tool with so few attempts or seconds left.
const WORRIED: (u32, u32) = (3, 75);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum DefuseModel {
    /// Types digits at random.
    Masher,
    /// Changes one place at a time, and keeps what gains a marker.
    Sweeper,
    /// Reads no answer, but tries digits one by one until the laptop stops warning.
    Prodder,
    Newcomer,
    Expert,
}

impl DefuseModel {
    /// Plays to the end, and gives the bomb back.
    pub fn play(self, bomb: Bomb, random: &mut Random) -> Bomb {
        let key = if self == Self::Expert { EXPERT_KEY } else { SLOW_KEY };
        let mut run = ModelRun { round: Round::new(bomb), key };
        let mut deduction = Deduction::default();
        run.press(LaptopAction::Skip);
        while run.is_playing() {
            match self {
                Self::Masher => run.type_code(&run.any_code(random)),
                Self::Sweeper => run.sweep(random),
                Self::Prodder => _ = run.prod(0, random),
                Self::Newcomer => run.reason_loosely(random),
                Self::Expert => {
                    run.wait(EXPERT_THOUGHT);
                    let guess = deduction.next_guess(run.bomb(), random);
                    run.type_code(&guess.unwrap_or_else(|| run.any_code(random)));
                }
            }
            run.press(LaptopAction::Submit);
        }
        run.bomb().clone()
    }
}

struct ModelRun {
    round: Round,
    /// The seconds that a key takes.
    key: f32,
}

impl ModelRun {
    fn bomb(&self) -> &Bomb {
        self.round.bomb()
    }

    fn is_playing(&self) -> bool {
        self.bomb().outcome().is_none()
    }

    fn evidence(&self) -> Evidence {
        self.bomb().evidence(self.bomb().armed_sides().next().unwrap_or(0))
    }

    fn any_code(&self, random: &mut Random) -> Code {
        Code::random(self.bomb().profile.digits, self.bomb().profile.symbols, random)
    }

    fn wait(&mut self, seconds: f32) {
        (0..Ticks::seconds(seconds).0).for_each(|_| _ = self.round.step(&Command::default()));
    }

    fn press(&mut self, action: LaptopAction) {
        self.wait(self.key);
        self.round.step(&Command { actions: vec![action] });
    }

    fn type_code(&mut self, code: &Code) {
        if self.bomb().entry().typed() > 0 {
            self.press(LaptopAction::Clear);
        }
        let entry = *self.bomb().entry();
        for (_, &digit) in code.iter().enumerate().filter(|&(place, _)| !entry.is_pinned(place)) {
            self.press(LaptopAction::Type(digit));
        }
    }

    fn sweep(&mut self, random: &mut Random) {
        let evidence = self.evidence();
        let answered = evidence.clues.iter().filter_map(|it| Some((it.answer.as_ref()?.exact, it)));
        let mut code = self.any_code(random);
        if let Some((_, best)) = answered.max_by_key(|&(exact, _)| exact) {
            let place = evidence.clues.len() % code.len();
            let digit = code[place];
            code.clone_from(&best.guess);
            code.0[place] = digit;
        }
        self.type_code(&code);
    }

    /// Whether the places from `place` on were filled without a warning.
    fn prod(&mut self, place: usize, random: &mut Random) -> bool {
        if place == self.bomb().digits() || !self.is_playing() {
            return true;
        }
        let mut digits: Vec<_> = Digit::first(self.bomb().profile.symbols).collect();
        random.shuffle(&mut digits);
        digits.into_iter().any(|digit| {
            self.press(LaptopAction::Type(digit));
            let fits = self.bomb().objection().is_none() && self.prod(place + 1, random);
            if !fits {
                self.press(LaptopAction::Erase);
            }
            fits || !self.is_playing()
        })
    }

    fn reason_loosely(&mut self, random: &mut Random) {
        let bomb = self.bomb();
        let is_short_of_time = bomb.clock().is_some_and(|clock| clock.shown() <= WORRIED.1);
        if bomb.tool_in_hand().is_some() && (bomb.attempts_left() <= WORRIED.0 || is_short_of_time)
        {
            let is_probe = bomb.tool == Some(BombTool::Probe);
            self.press(LaptopAction::UseTool);
            self.wait(if is_probe { 0.0 } else { NEWCOMER_THOUGHT });
        }
        let shown = self.evidence();
        let mut weighed = shown.clone();
        for clue in weighed.clues.iter_mut().rev().skip(ALWAYS_WEIGHED) {
            clue.answer.take_if(|_| !random.chance(ATTENTION));
        }
        for rethinks in 0..=MOST_RETHINKS {
            let answers = weighed.clues.iter().filter(|clue| clue.answer.is_some()).count();
            let thought = NEWCOMER_THOUGHT + NEWCOMER_CHECK * (answers * shown.digits) as f32;
            self.wait(if rethinks == 0 { thought } else { thought / 2.0 });
            let guess = fitting_code(&weighed, random).unwrap_or_else(|| self.any_code(random));
            self.type_code(&guess);
            let warned = self.bomb().objection().and_then(|(_, objection)| objection.guess());
            let Some(index) = warned.filter(|_| random.chance(HEEDS_WARNING)) else { return };
            if let Some((clue, shown)) = weighed.clues.get_mut(index).zip(shown.clues.get(index)) {
                clue.clone_from(shown);
            }
        }
    }
}
