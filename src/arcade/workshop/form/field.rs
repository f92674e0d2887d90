//! One field of a form: how its value is read from the text, shown, and written back.

use crate::arcade::workshop::revision::Revision;
use crate::arcade::workshop::text::{RonText, RonValue, joined, number_literal, string_literal};
use crate::arcade::workshop::tiles::TileSheet;
use crate::arcade::workshop::toolkit::{FieldKind, FormField};
use crate::arcade::workshop::toolset::Edited;
use crate::data::LEVELS;
use crate::games::made::MadeLevel;
use crate::ui::Turn;

const NOTHING: &str = "None";

pub struct BoundField<'a> {
    pub spec: &'a FormField,
    /// The path of the form's subject.
    pub owner: &'a str,
    pub level: &'a Revision,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FieldStyle {
    Typed,
    /// Turned or typed.
    Number,
    /// Turned.
    Ring,
}

impl BoundField<'_> {
    pub fn applies(&self) -> bool {
        self.spec.needs.as_ref().is_none_or(|path| self.get(path).is_some())
    }

    pub fn style(&self) -> FieldStyle {
        match self.spec.is {
            FieldKind::Text(_) | FieldKind::Ron => FieldStyle::Typed,
            FieldKind::Number(..) | FieldKind::MapSide(_) => FieldStyle::Number,
            _ => FieldStyle::Ring,
        }
    }

    /// How much may be typed.
    pub fn columns(&self) -> usize {
        if let FieldKind::Text(columns) = self.spec.is { columns } else { usize::MAX }
    }

    pub fn shown(&self) -> String {
        match (&self.spec.is, self.literal().as_str()) {
            (FieldKind::Ron, literal) => literal.split_whitespace().collect::<Vec<_>>().join(" "),
            (FieldKind::Borrowed(_), _) => match self.lender() {
                Some(index) => self.lenders().get(index).map(MadeLevel::title).unwrap_or_default(),
                None => "its own".to_owned(),
            },
            (_, "true") => "yes".to_owned(),
            (_, "false") => "no".to_owned(),
            (_, NOTHING) => "none".to_owned(),
            (_, literal) => {
                RonText::new(literal).root().string().unwrap_or_else(|| literal.to_owned())
            }
        }
    }

    pub fn turned(&self, turn: Turn) -> Edited {
        let (literal, sign) = (self.literal(), if turn == Turn::Forward { 1.0 } else { -1.0 });
        let number = RonText::new(&literal).root().number();
        let choices = match &self.spec.is {
            FieldKind::Text(_) | FieldKind::Ron => return Ok(None),
            &FieldKind::Number(least, _, step) => {
                return match number.map_or(least, |number| number + sign * step) {
                    next if next < least && self.may_be_nothing() => self.with(NOTHING),
                    next => self.with_number(next),
                };
            }
            FieldKind::MapSide(_) => return self.with_number(number.unwrap_or(1.0) + sign),
            FieldKind::Borrowed(others) => return Ok(self.borrowing(others, turn)),
            FieldKind::Switch => vec!["false".to_owned(), "true".to_owned()],
            FieldKind::OneOf(literals) => literals.clone(),
            FieldKind::Words(words) => words.iter().map(|word| string_literal(word)).collect(),
            FieldKind::KeysOf(file) => {
                let text = RonText::new(LEVELS.get(file).map(|it| it.text).unwrap_or_default());
                text.root().items().map(|entry| string_literal(entry.key())).collect()
            }
            FieldKind::FilesIn(folder) => (LEVELS.list(folder, ".ron").iter())
                .filter_map(|file| file.name.rsplit('/').next()?.strip_suffix(".ron"))
                .map(string_literal)
                .collect(),
        };
        let current = choices.iter().position(|choice| *choice == literal);
        let next = choices.get(current.map_or(0, |index| turn.index(index, choices.len())));
        next.map_or(Ok(None), |next| self.with(next))
    }

    pub fn typed(&self, text: &str) -> Edited {
        match self.spec.is {
            _ if text == self.shown() => Ok(None),
            FieldKind::Text(_) => self.with(&string_literal(text)),
            FieldKind::Ron if RonText::new(text).root().text() == text.trim() => {
                self.with(text.trim())
            }
            FieldKind::Ron => Err("That is not one whole value"),
            _ if text.trim().is_empty() && self.may_be_nothing() => self.with(NOTHING),
            _ => {
                let number = text.trim().parse().ok().filter(|number: &f32| number.is_finite());
                self.with_number(number.ok_or("That is not a number")?)
            }
        }
    }

    fn get(&self, path: &str) -> Option<RonValue<'_>> {
        self.level.text.get(&joined(self.owner, path)).filter(|value| value.text() != NOTHING)
    }

    fn may_be_nothing(&self) -> bool {
        self.spec.usual.as_deref() == Some(NOTHING)
    }

    /// As it is written, or would be.
    fn literal(&self) -> String {
        let FormField { path, is, usual, within, .. } = self.spec;
        if let (FieldKind::MapSide(axis), Some(sheet)) = (is, self.sheet()) {
            return sheet.size().to_array().get(*axis).map(i32::to_string).unwrap_or_default();
        }
        let in_seed = || {
            let (holder, seed) = within.as_ref()?;
            Some(RonText::new(seed).get(path.strip_prefix(holder.as_str())?)?.text().to_owned())
        };
        let written = self.get(path).map(|value| value.text().to_owned());
        written.or_else(|| usual.clone()).or_else(in_seed).unwrap_or_default()
    }

    fn sheet(&self) -> Option<TileSheet> {
        matches!(self.spec.is, FieldKind::MapSide(_)).then(|| TileSheet::of(self.level))?
    }

    fn with_number(&self, number: f32) -> Edited {
        match (&self.spec.is, self.sheet()) {
            (&FieldKind::MapSide(axis), Some(mut sheet)) => {
                let size = sheet.size();
                sheet.resize(if axis == 0 {
                    size.with_x(number as i32)
                } else {
                    size.with_y(number as i32)
                });
                Ok(Some(sheet.written(self.level.text.clone())))
            }
            (&FieldKind::Number(least, most, _), _) => {
                self.with(&number_literal(number.max(least).min(most)))
            }
            _ => Ok(None),
        }
    }

    fn with(&self, literal: &str) -> Edited {
        let FormField { path, usual, within, .. } = self.spec;
        let mut text = self.level.text.clone();
        if usual.as_deref() == Some(literal) {
            text.remove(&joined(self.owner, within.as_ref().map_or(path, |(holder, _)| holder)));
            return Ok(Some(text));
        }
        if let Some((holder, seed)) =
            within.as_ref().filter(|(holder, _)| self.get(holder).is_none())
        {
            text.set(&joined(self.owner, holder), seed);
        }
        text.set(&joined(self.owner, path), literal);
        Ok(Some(text))
    }

    fn lenders(&self) -> Vec<MadeLevel> {
        let built_in = (self.level.toolkit.files.builtin)().into_iter();
        built_in.map(|source| MadeLevel { text: source.text }).collect()
    }

    /// The built-in level that has the very same value.
    fn lender(&self) -> Option<usize> {
        let own = self.get(&self.spec.path)?.text();
        self.lenders().iter().position(|lender| lender.text.contains(own))
    }

    fn borrowing(&self, others: &[String], turn: Turn) -> Option<RonText> {
        let (lenders, own) = (self.lenders(), self.literal());
        let mut index = self.lender().unwrap_or(lenders.len().saturating_sub(1));
        let ring = lenders.iter().filter_map(|_| {
            index = turn.index(index, lenders.len());
            lenders.get(index)
        });
        let lender =
            RonText::new(&ring.into_iter().find(|lender| !lender.text.contains(&own))?.text);
        let mut text = self.level.text.clone();
        for field in [&self.spec.path].into_iter().chain(others) {
            match lender.get(field) {
                Some(value) => text.set(field, value.text()),
                None => text.remove(field),
            }
        }
        Some(text)
    }
}
