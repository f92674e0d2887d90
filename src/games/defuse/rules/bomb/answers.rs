//! What a bomb lets the laptop show of its codes. Every twist does its work here.

use serde::{Deserialize, Serialize};

use super::{Bomb, Finding};
use crate::games::defuse::content::BombTwist;
use crate::games::defuse::rules::{Answer, Clue, Code, Digit, Evidence, Mark, Objection};

/// How many answers a fading bomb shows, and how many first ones hold a liar's lie. The words in
/// `twists.ron` give both numbers.
const ANSWERS_KEPT: usize = 4;
const SUSPECTS: usize = 3;

/// Chance, drawn when a bomb is armed, that decides which answer lies and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LieSeed(pub u32);

/// A line of the laptop's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub digits: Code,
    /// One for each code.
    pub responses: Vec<Response>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    Shown(Answer),
    /// It comes with the next guess.
    Awaited,
    Faded,
    /// An earlier guess found this code.
    Done,
}

impl Response {
    pub fn answer(&self) -> Option<&Answer> {
        if let Self::Shown(answer) = self { Some(answer) } else { None }
    }

    pub fn is_hidden(&self) -> bool {
        matches!(self, Self::Awaited | Self::Faded)
    }
}

impl Bomb {
    /// The list as it is shown. Once all is over, nothing is late or faded.
    pub fn guesses(&self) -> Vec<Guess> {
        let made = self.guessed.len();
        let is_live = self.outcome().is_none() && !self.is_open();
        let respond = |side: usize, index: usize, guess: &Code, code: &Code| {
            let age = made - index;
            let (is_late, fades) = (self.has(BombTwist::Late), self.has(BombTwist::Fading));
            match () {
                _ if self.guessed[..index].contains(code) => Response::Done,
                _ if guess == code || !is_live => Response::Shown(self.answer(side, index)),
                _ if is_late && age == 1 => Response::Awaited,
                _ if fades && age > ANSWERS_KEPT + usize::from(is_late) => Response::Faded,
                _ => Response::Shown(self.answer(side, index)),
            }
        };
        let line = |(index, guess): (usize, &Code)| {
            let responses = self.codes().enumerate();
            let responses = responses.map(|(side, code)| respond(side, index, guess, code));
            Guess { digits: guess.clone(), responses: responses.collect() }
        };
        self.guessed.iter().enumerate().map(line).collect()
    }

    /// What the screen now tells of a code.
    pub fn evidence(&self, side: usize) -> Evidence {
        let clue = |guess: Guess| {
            let answer = guess.responses.get(side).and_then(Response::answer).cloned();
            Clue::new(guess.digits, answer)
        };
        let clues = self.guesses().into_iter().map(clue).collect();
        Evidence { clues, ..self.facts(side, self.guessed.len()) }
    }

    /// What the screen had told of a code by the time that so many guesses were `made`.
    pub fn evidence_after(&self, side: usize, made: usize) -> Evidence {
        let answered = made.saturating_sub(self.has(BombTwist::Late).into());
        let clue = |(index, guess): (usize, &Code)| {
            let mut answer = self.answer(side, index);
            answer.marks.take_if(|_| !self.assisted && self.finding_by(made).is_none());
            Clue::new(guess.clone(), (index < answered).then_some(answer))
        };
        let clues = self.guessed.iter().take(made).enumerate().map(clue).collect();
        Evidence { clues, ..self.facts(side, made) }
    }

    /// Whether the guess at `index` fitted all that had been told of some code before it.
    pub fn could_have_won(&self, index: usize) -> bool {
        let fits = |guess: &Code| {
            (0..self.profile.codes()).any(|side| self.evidence_after(side, index).admits(guess))
        };
        self.guessed.get(index).is_some_and(fits)
    }

    /// Why the entry can't be a code that is still sought, with that code's side. A repeat is
    /// always told, and the rest if the profile warns.
    pub fn objection(&self) -> Option<(usize, Objection)> {
        let places = self.entry.places(self.digits());
        let of_side = |side| Some((side, self.evidence(side).objection(places)?));
        let objections: Vec<_> = self.armed_sides().map(of_side).collect::<Option<_>>()?;
        let is_told = |&(_, objection): &(usize, Objection)| {
            self.profile.warnings || matches!(objection, Objection::Tried(_))
        };
        objections.first().copied().filter(is_told)
    }

    /// How many of the first answers may be the lie.
    pub fn suspects(&self) -> usize {
        if self.has(BombTwist::Liar) { SUSPECTS } else { 0 }
    }

    /// Whether a code's answer to the guess at `index` is false.
    pub fn lies(&self, side: usize, index: usize) -> bool {
        let is_chosen = |LieSeed(seed)| (seed >> (8 * side)) as u8 as usize % SUSPECTS == index;
        self.lie.is_some_and(is_chosen) && !self.is_found_within(side, index + 1)
    }

    /// The answer that a code gives to the guess at `index`, whether or not it is on the screen.
    fn answer(&self, side: usize, index: usize) -> Answer {
        let code = self.codes().nth(side).unwrap_or(&self.code);
        let guess = self.guessed.get(index).unwrap_or(code);
        let decoy = self.lies(side, index).then(|| self.decoy(code, guess)).flatten();
        let claimed = decoy.as_ref().unwrap_or(code);
        let shows_marks =
            self.assisted || self.found().is_some_and(|found| *found == Finding::Marks(index));
        let hide = |mark| match mark {
            Mark::Misplaced if self.has(BombTwist::Blackout) => Mark::Absent,
            _ => mark,
        };
        Answer {
            gauge: self.has(BombTwist::Gauge).then(|| code[..].cmp(guess)),
            marks: shows_marks.then(|| claimed.marks(guess).into_iter().map(hide).collect()),
            ..self.markers(claimed, guess)
        }
    }

    fn markers(&self, code: &Code, guess: &Code) -> Answer {
        let mut answer = Answer::between(code, guess);
        answer.misplaced.take_if(|_| self.has(BombTwist::Blackout));
        answer
    }

    /// A code one digit from the true one that answers otherwise, so that the lie can be believed.
    fn decoy(&self, code: &Code, guess: &Code) -> Option<Code> {
        let changed = |place: usize, digit: Digit| {
            let mut decoy = code.clone();
            decoy.0[place] = digit;
            decoy
        };
        let decoys: Vec<_> = (0..code.len())
            .flat_map(|at| Digit::first(self.profile.symbols).map(move |digit| changed(at, digit)))
            .filter(|decoy| {
                decoy != guess && self.markers(decoy, guess) != self.markers(code, guess)
            })
            .collect();
        let LieSeed(seed) = self.lie?;
        decoys.get((seed as usize >> 16).checked_rem(decoys.len())?).cloned()
    }

    /// All the evidence but the answers.
    fn facts(&self, side: usize, made: usize) -> Evidence {
        let code = self.codes().nth(side).unwrap_or(&self.code);
        let odd = code.iter().map(|digit| digit.is_odd()).filter(|_| self.has(BombTwist::Parity));
        let mut evidence = Evidence {
            digits: code.len(),
            symbols: self.profile.symbols,
            suspects: self.suspects(),
            is_unique: self.has(BombTwist::Unique),
            sum: self.has(BombTwist::Sum).then(|| code.sum()),
            odd: odd.collect(),
            ..Evidence::default()
        };
        match self.finding_by(made) {
            Some(&Finding::Digit { side: probed, place }) if probed == side => {
                evidence.probed = code.get(place).map(|&digit| (place, digit));
            }
            Some(Finding::Absent(digits)) => {
                evidence.absent.0.extend(digits.iter().filter(|digit| !code.contains(digit)));
            }
            _ => {}
        }
        evidence
    }
}
