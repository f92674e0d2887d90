//! The guess that is being typed, with its caret and its pinned digits.

use serde::{Deserialize, Serialize};

use super::{Code, Digit};
use crate::games::defuse::content::Profile;

const PLACES: usize = *Profile::DIGITS.end() as usize;

/// It doesn't know the code's length, so what needs that takes it as `digits`. It is saved as text
/// such as `3*_|1`: `*` follows a pinned digit, `_` is a gap, and `|` is a caret that isn't at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct CodeEntry {
    places: [Option<Digit>; PLACES],
    pins: [bool; PLACES],
    /// One past the last place once that has been typed.
    caret: usize,
}

impl CodeEntry {
    pub fn places(&self, digits: usize) -> &[Option<Digit>] {
        &self.places[..digits.min(PLACES)]
    }

    pub fn at(&self, place: usize) -> Option<Digit> {
        self.places.get(place).copied().flatten()
    }

    pub fn is_pinned(&self, place: usize) -> bool {
        self.pins.get(place) == Some(&true)
    }

    pub fn has_pins(&self) -> bool {
        self.pins.contains(&true)
    }

    pub fn caret(&self) -> usize {
        self.caret
    }

    /// The place that notes and the probe go to.
    pub fn caret_place(&self, digits: usize) -> usize {
        self.caret.min(digits.saturating_sub(1))
    }

    pub fn typed(&self) -> usize {
        self.places.iter().flatten().count()
    }

    /// None while it has a gap.
    pub fn code(&self, digits: usize) -> Option<Code> {
        self.places(digits).iter().copied().collect::<Option<_>>().map(Code)
    }

    /// The digits up to the last that is typed, with `_` in each gap.
    pub fn text(&self) -> String {
        self.places(self.end()).iter().map(|digit| digit.map_or('_', char::from)).collect()
    }

    /// Writes over the caret's place, or the next that is free to change. False if there is none.
    pub fn write(&mut self, digit: Digit, digits: usize) -> bool {
        let gap = |entry: &Self| entry.places(digits).iter().position(Option::is_none);
        let Some(place) = self.unpinned_from(self.caret, digits).or_else(|| gap(self)) else {
            return false;
        };
        self.places[place] = Some(digit);
        self.caret = self.unpinned_from(place + 1, digits).or_else(|| gap(self)).unwrap_or(digits);
        true
    }

    /// Empties the nearest unpinned place before the caret, or else the caret's own. False if
    /// nothing changes.
    pub fn erase(&mut self) -> bool {
        let before = *self;
        let place = (0..self.caret).rev().chain([self.caret]).find(|&at| !self.is_pinned(at));
        if let Some(place) = place.filter(|&place| place < PLACES) {
            (self.places[place], self.caret) = (None, place);
        }
        *self != before
    }

    /// Empties all but the pinned places.
    pub fn clear(&mut self, digits: usize) {
        for (place, is_pinned) in self.places.iter_mut().zip(self.pins) {
            place.take_if(|_| !is_pinned);
        }
        self.caret = self.unpinned_from(0, digits).unwrap_or(digits);
    }

    pub fn has_only_pins(&self) -> bool {
        self.places.map(|digit| digit.is_some()) == self.pins
    }

    pub fn move_caret(&mut self, place: usize, digits: usize) {
        // Past the end there is something to erase only if the last place is filled.
        let is_filled = self.at(digits.saturating_sub(1)).is_some();
        self.caret = place.min(digits.saturating_sub(usize::from(!is_filled))).min(PLACES);
    }

    /// Pins or frees the digit at the caret, or else the one just before it. Says which it now is.
    pub fn toggle_pin(&mut self) -> Option<bool> {
        let places = [self.caret, self.caret.saturating_sub(1)];
        let place = places.into_iter().find(|&place| self.at(place).is_some())?;
        self.pins[place] ^= true;
        Some(self.pins[place])
    }

    pub fn pin(&mut self, place: usize, digit: Digit) {
        if place < PLACES {
            (self.places[place], self.pins[place]) = (Some(digit), true);
        }
    }

    pub fn truncate(&mut self, digits: usize) {
        for place in digits..PLACES {
            (self.places[place], self.pins[place]) = (None, false);
        }
        self.caret = self.caret.min(digits);
    }

    fn unpinned_from(&self, first: usize, digits: usize) -> Option<usize> {
        (first..digits.min(PLACES)).find(|&place| !self.is_pinned(place))
    }

    fn end(&self) -> usize {
        self.places.iter().rposition(Option::is_some).map_or(0, |last| last + 1)
    }
}

impl From<CodeEntry> for String {
    fn from(entry: CodeEntry) -> Self {
        let mut text = Self::new();
        for place in 0..=entry.end().max(entry.caret) {
            text.extend((place == entry.caret && place != entry.end()).then_some('|'));
            if place < entry.end().max(entry.caret) {
                text.push(entry.at(place).map_or('_', char::from));
                text.extend(entry.is_pinned(place).then_some('*'));
            }
        }
        text
    }
}

impl TryFrom<String> for CodeEntry {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (mut entry, mut next, mut caret) = (Self::default(), 0_usize, None);
        for symbol in text.chars() {
            match symbol {
                '|' => caret = Some(next),
                '*' if next > 0 && entry.at(next - 1).is_some() => entry.pins[next - 1] = true,
                _ if next == PLACES => return Err(format!("`{text}` is too long for a code")),
                '_' => next += 1,
                _ => (entry.places[next], next) = (Some(symbol.try_into()?), next + 1),
            }
        }
        Ok(Self { caret: caret.unwrap_or(entry.end()), ..entry })
    }
}
