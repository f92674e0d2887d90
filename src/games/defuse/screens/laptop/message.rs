//! The laptop's two lines: what has happened or is wrong, and why.

use std::cmp::Ordering;

use crate::games::defuse::content::{BombTool, BombTwist};
use crate::games::defuse::controls::KeypadKey;
use crate::games::defuse::rules::{Bomb, Mismatch, Objection};
use crate::gfx::Paint;

pub struct LaptopMessage {
    pub headline: String,
    pub reason: String,
    pub paint: Paint,
}

impl LaptopMessage {
    /// `waiting` is a key that needs another after it.
    pub fn of(bomb: &Bomb, waiting: Option<KeypadKey>, notice: Option<&(String, Paint)>) -> Self {
        let say = |headline: &str, reason: &str, paint| Self {
            headline: headline.to_owned(),
            reason: reason.to_owned(),
            paint,
        };
        let place = bomb.caret_place() + 1;
        match (waiting, bomb.tool_in_hand().map(BombTool::info), notice) {
            (Some(KeypadKey::Mark), ..) => say("Rule out which digit?", "", Paint::Red),
            (Some(KeypadKey::Note), ..) => {
                say(&format!("Which digit is not in place {place}?"), "", Paint::Rose)
            }
            (Some(_), Some(tool), _) => {
                say(&format!("{}: press again to use it", tool.name), &tool.effect, Paint::Sky)
            }
            (.., Some((text, paint))) => {
                let (headline, reason) = text.split_once('\n').unwrap_or((text, ""));
                say(headline, reason, *paint)
            }
            _ => match bomb.objection() {
                Some((side, objection)) => {
                    let (headline, reason) = explain(objection, bomb, side);
                    let is_pair = bomb.armed_sides().count() > 1;
                    let lead = if is_pair { "Not B, and for A it " } else { "This " };
                    say(&format!("{lead}{headline}"), &reason, Paint::Orange)
                }
                None if bomb.attempts_used() == 0 => {
                    let (digits, range) = (bomb.digits(), bomb.profile.range());
                    let repeats = if bomb.has(BombTwist::Unique) { "none" } else { "they may" };
                    say(
                        &format!("{digits} digits of {range}, and {repeats} repeat"),
                        "",
                        Paint::Mint,
                    )
                }
                None => say("", "", Paint::Mist),
            },
        }
    }
}

fn explain(objection: Objection, bomb: &Bomb, side: usize) -> (String, String) {
    let known = bomb.evidence(side);
    let sum = known.sum.unwrap_or(0);
    let is_whole = bomb.entry().typed() == bomb.digits();
    let [at_least, at_most] = if is_whole { ["", ""] } else { [" or more", " at most"] };
    let reason = match objection {
        Objection::Tried(guess) => {
            return (format!("repeats guess {}", guess + 1), "It won't be sent again".to_owned());
        }
        Objection::Contradicts { guess, why, excused } => {
            let headline = match excused {
                Some(other) => format!("contradicts {} and {}", other + 1, guess + 1),
                None => format!("contradicts guess {}", guess + 1),
            };
            let reason = match why {
                Mismatch::TooManyInPlace(own, had) => {
                    format!("Keeps {own} in place, but that had {had} ■")
                }
                Mismatch::TooFewInPlace(own, had) => {
                    format!("Keeps {own}{at_most} in place; that had {had} ■")
                }
                Mismatch::TooManyShared(own, had) => {
                    format!("Reuses {own} of its digits; {had} can be right")
                }
                Mismatch::TooFewShared(own, had) => {
                    format!("Reuses {own}{at_most} of them; {had} were right")
                }
                Mismatch::Gauge(Ordering::Less) => {
                    "The code is a lower number than that".to_owned()
                }
                Mismatch::Gauge(_) => "The code is a higher number than that".to_owned(),
                Mismatch::Mark(place) => format!("Look at the marker of its digit {}", place + 1),
            };
            return (headline, reason);
        }
        Objection::NoLie => "It fits answers 1-3, but one is a lie".to_owned(),
        Objection::Twice(digit) => format!("It has {digit} twice, and no digit repeats"),
        Objection::Absent(digit) => format!("The sniffer found no {digit}"),
        Objection::SumTooHigh(own) => format!("It adds up to {own}{at_least}, not {sum}"),
        Objection::SumTooLow(own) => format!("It adds up to {own}{at_most}, not {sum}"),
        Objection::Parity(place) => {
            let kind = if known.odd.get(place) == Some(&true) { "odd" } else { "even" };
            format!("Place {} is {kind}", place + 1)
        }
        Objection::Probed(place, digit) => format!("The probe read {digit} in place {}", place + 1),
    };
    ("can't be the code".to_owned(), reason)
}
