//! One edit of a map, with the letters that its things need.

use std::collections::BTreeSet;

use glam::IVec2;

use super::sheet::TileSheet;
use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::text::{RonText, RonValue};
use crate::arcade::workshop::toolkit::{MapFormat, PaletteEntry};
use crate::data::tokens;

const SWITCH: &str = "{switch}";

/// What is put in a tile.
#[derive(Clone, PartialEq, Eq)]
pub enum TileInk {
    Symbol(char),
    /// A letter that has this meaning in that table.
    Meaning {
        table: String,
        ron: String,
        is_own: bool,
    },
}

pub struct Painting<'a> {
    level: &'a Revision,
    text: RonText,
    pub sheet: TileSheet,
    /// Those that were painted over, and may be gone from the map.
    covered: BTreeSet<char>,
}

impl TileInk {
    pub fn of_piece(piece: &PaletteEntry) -> Self {
        let meaning = || Self::Meaning {
            table: piece.into.clone(),
            ron: piece.ron.clone(),
            is_own: piece.own,
        };
        piece.symbol.map_or_else(meaning, Self::Symbol)
    }

    /// It outlives the letter, so it can be copied.
    pub fn of_symbol(symbol: char, text: &RonText, map: &MapFormat) -> Self {
        meaning_of(symbol, text, map).map_or(Self::Symbol(symbol), |(table, value)| Self::Meaning {
            table: table.to_owned(),
            ron: value.text().to_owned(),
            is_own: false,
        })
    }
}

/// The table that defines a letter, and what it says.
pub fn meaning_of<'t, 'm>(
    letter: char,
    text: &'t RonText,
    map: &'m MapFormat,
) -> Option<(&'m str, RonValue<'t>)> {
    map.tables.iter().find_map(|table| {
        let value = text.get(table)?.items().find(|item| item.key().parse() == Ok(letter))?;
        Some((table.as_str(), value))
    })
}

impl<'a> Painting<'a> {
    pub fn on(level: &'a Revision) -> Option<Self> {
        let sheet = TileSheet::of(level)?;
        Some(Self { level, text: level.text.clone(), sheet, covered: BTreeSet::new() })
    }

    /// The symbol for `ink`, with a letter made for it if need be. `near` is where it is to go.
    pub fn symbol_for(&mut self, ink: &TileInk, near: IVec2) -> Result<char, &'static str> {
        let (table, ron, is_own) = match ink {
            TileInk::Symbol(symbol) => return Ok(*symbol),
            TileInk::Meaning { table, ron, is_own } => (table, ron, *is_own),
        };
        let ron = match ron.contains(SWITCH) {
            true => {
                let switch = self
                    .nearest_switch(near)
                    .ok_or("Put down a lever or an ambush for it first")?;
                ron.replace(SWITCH, &format!("'{switch}'"))
            }
            false => ron.clone(),
        };
        let known =
            self.text.get(table).and_then(|it| it.items().find(|it| !is_own && it.says(&ron)));
        if let Some(letter) = known.and_then(|value| value.key().parse().ok()) {
            return Ok(letter);
        }
        let letter = self.free_letter(&ron).ok_or("The map has no letters left")?;
        if self.text.get(table).is_none() {
            self.text.set(table, "{}");
        }
        self.text.add(table, &format!("'{letter}': {ron}"));
        Ok(letter)
    }

    /// A map has one start: putting it down takes it from where it was.
    pub fn paint(&mut self, at: IVec2, symbol: char) {
        let map = self.sheet.map();
        if at.min_element() < 0 || at.cmpge(map.largest).any() {
            return;
        }
        if symbol == map.start {
            let old: Vec<_> =
                self.sheet.tiles().filter(|&at| self.sheet.get(at) == symbol).collect();
            old.into_iter().for_each(|at| self.sheet.set(at, map.air));
        }
        if !map.needs_start || self.sheet.get(at) != map.start {
            self.covered.insert(self.sheet.get(at));
            self.sheet.set(at, symbol);
        }
    }

    /// Drops the letters that this edit has taken off the map, unless the text names them elsewhere.
    pub fn finish(mut self) -> RonText {
        let (map, mut text) = (self.sheet.map(), self.sheet.written(self.text));
        self.covered.retain(|&letter| meaning_of(letter, &text, map).is_some());
        if !self.covered.is_empty() {
            self.sheet.tiles().for_each(|at| _ = self.covered.remove(&self.sheet.get(at)));
        }
        for letter in self.covered {
            let literal = format!("'{letter}'");
            let is_named = tokens(text.as_str()).filter(|&(_, token)| token == literal).count() > 1;
            if let Some((table, _)) = meaning_of(letter, &text, map).filter(|_| !is_named) {
                text.remove(&format!("{table}.{letter}"));
            }
        }
        text
    }

    fn nearest_switch(&self, near: IVec2) -> Option<char> {
        let map = self.sheet.map();
        let meanings =
            map.tables.iter().filter_map(|table| self.text.get(table)).flat_map(RonValue::items);
        let switches =
            meanings.filter(|value| map.switches.iter().any(|head| head == value.head()));
        let letters: Vec<char> = switches.filter_map(|value| value.key().parse().ok()).collect();
        let placed = self.sheet.tiles().filter(|&at| letters.contains(&self.sheet.get(at)));
        placed.min_by_key(|at| at.distance_squared(near)).map(|at| self.sheet.get(at))
    }

    /// One from its name if it can be, as a person would choose.
    fn free_letter(&self, ron: &str) -> Option<char> {
        let (format, map) = (&self.level.toolkit.format, self.sheet.map());
        let name =
            ron.split('"').nth(1).unwrap_or(ron).chars().filter(char::is_ascii_alphabetic).take(1);
        let own =
            name.flat_map(|letter| [letter.to_ascii_lowercase(), letter.to_ascii_uppercase()]);
        let others =
            ('a'..='z').chain('A'..='Z').chain('0'..='9').chain('α'..='ω').chain('А'..='я');
        own.chain(others).find(|&letter| {
            format.palette.iter().all(|piece| piece.symbol != Some(letter))
                && meaning_of(letter, &self.text, map).is_none()
        })
    }
}
