//! Walks a tree, going round the parts that earlier attempts found unreadable.

use std::cell::{Cell, RefCell};

use serde::de::{DeserializeSeed, IntoDeserializer, MapAccess, SeqAccess};

use super::error::Error;
use super::stand_in::StandIn;
use super::tree::Node;

/// A longer word is no guide to its stand-in, and would cost time on every attempt.
const MAX_HINT_BYTES: usize = 64;

/// What an attempt has changed so far, and how much work all attempts may still do.
pub struct ReadState<'a, 't> {
    pub changes: RefCell<Vec<(&'a Node<'t>, Change)>>,
    pub steps: &'a Cell<usize>,
}

#[derive(Clone, Copy)]
pub enum Change {
    SetAside,
    Reset,
    ReadAs(&'static str),
    Lacked(&'static str),
}

#[derive(Clone, Copy)]
pub struct NodeReader<'r, 'a, 't> {
    pub node: &'a Node<'t>,
    pub attempt: &'r ReadState<'a, 't>,
}

impl<'r, 'a, 't> NodeReader<'r, 'a, 't> {
    pub fn at(self, node: &'a Node<'t>) -> Self {
        Self { node, ..self }
    }

    pub fn note(self, change: Change) {
        self.attempt.changes.borrow_mut().push((self.node, change));
    }

    fn spend(self, steps: usize) -> Result<(), Error> {
        let left = self.attempt.steps.get().checked_sub(steps).ok_or(Error::OutOfSteps)?;
        self.attempt.steps.set(left);
        Ok(())
    }

    pub fn items(self) -> Result<&'a [Node<'t>], Error> {
        let items = self.node.items.as_deref().ok_or(Error::Unreadable)?;
        self.spend(items.len()).map(|()| items)
    }

    /// What `Some(..)` or a newtype's brackets hold.
    pub fn inner(self) -> Self {
        match self.node.items.as_deref() {
            Some([only]) if only.key.is_none() => self.at(only),
            _ => self,
        }
    }

    /// If the fault is this node's own, the next attempt does without it.
    fn blame<T>(self, result: Result<T, Error>) -> Result<T, Error> {
        result.map_err(|error| match error {
            Error::Unreadable | Error::Missing(_) => {
                self.node.is_unreadable.set(true);
                Error::Retry
            }
            other => other,
        })
    }

    pub fn literal<T>(
        self,
        read: impl FnOnce(&mut ron::Deserializer<'t>) -> ron::error::Result<T>,
    ) -> Result<T, Error> {
        self.spend(self.node.word.len() / 16)?;
        let text = if self.node.items.is_none() { self.node.word } else { "" };
        let mut ron = ron::Deserializer::from_str(text).map_err(|error| error.code)?;
        let value = read(&mut ron)?;
        ron.end()?;
        Ok(value)
    }

    /// The items of a list or a map, which can do without any of them.
    pub fn entries(self) -> Result<Parts<'r, 'a, 't>, Error> {
        let (bad, good): (Vec<_>, _) =
            self.items()?.iter().partition(|it| it.is_unreadable.get() || it.repeat > Some(0));
        bad.into_iter().for_each(|item| self.at(item).note(Change::SetAside));
        Ok(self.parts(good.into_iter().map(|item| (None, SalvagedValue::Item(item))).collect()))
    }

    pub fn parts(
        self,
        parts: Vec<(Option<&'static str>, SalvagedValue<'a, 't>)>,
    ) -> Parts<'r, 'a, 't> {
        Parts { reader: self, parts: parts.into_iter(), value: SalvagedValue::StandIn("") }
    }

    /// For a place that must be filled.
    pub fn part(self) -> SalvagedValue<'a, 't> {
        if self.node.is_unreadable.get() {
            self.note(Change::Reset);
            let is_hint = self.node.items.is_none() && self.node.word.len() <= MAX_HINT_BYTES;
            return SalvagedValue::StandIn(if is_hint { self.node.word } else { "" });
        }
        SalvagedValue::Item(self.node)
    }

    pub fn fields(self, fields: &'static [&'static str]) -> Result<Parts<'r, 'a, 't>, Error> {
        let (items, meant) = (self.items()?, self.node.fields(fields));
        let needs = self.node.needs.borrow();
        if !needs.is_empty() && meant.iter().all(Option::is_none) {
            return Err(Error::Unreadable);
        }
        let mut parts = Vec::new();
        for (item, &field) in items.iter().zip(&meant) {
            match field.filter(|field| !item.is_unreadable.get() || needs.contains(field)) {
                Some(field) => {
                    if field != item.name() {
                        self.at(item).note(Change::ReadAs(field));
                    }
                    parts.push((Some(field), self.at(item).part()));
                }
                None => self.at(item).note(Change::SetAside),
            }
        }
        for &field in needs.iter().filter(|&&field| !meant.contains(&Some(field))) {
            self.note(Change::Lacked(field));
            parts.push((Some(field), SalvagedValue::StandIn("")));
        }
        Ok(self.parts(parts))
    }
}

#[derive(Clone, Copy)]
pub enum SalvagedValue<'a, 't> {
    Item(&'a Node<'t>),
    StandIn(&'t str),
}

/// What one pair of brackets gives its visitor; a struct's parts come with their fields' names.
pub struct Parts<'r, 'a, 't> {
    reader: NodeReader<'r, 'a, 't>,
    parts: std::vec::IntoIter<(Option<&'static str>, SalvagedValue<'a, 't>)>,
    value: SalvagedValue<'a, 't>,
}

impl<'t> SeqAccess<'t> for Parts<'_, '_, 't> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'t>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some((_, part)) = self.parts.next() else { return Ok(None) };
        self.value = part;
        self.next_value_seed(seed).map(Some)
    }
}

impl<'t> MapAccess<'t> for Parts<'_, '_, 't> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'t>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some((field, part)) = self.parts.next() else { return Ok(None) };
        self.value = part;
        match (field, part) {
            (None, SalvagedValue::Item(item)) => {
                let key = item.key.as_deref().ok_or(Error::Unreadable);
                let key = key.and_then(|key| seed.deserialize(self.reader.at(key)));
                self.reader.at(item).blame(key)
            }
            _ => seed.deserialize(field.unwrap_or_default().into_deserializer()),
        }
        .map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'t>>(&mut self, seed: S) -> Result<S::Value, Error> {
        match self.value {
            SalvagedValue::Item(item) => {
                self.reader.at(item).blame(seed.deserialize(self.reader.at(item)))
            }
            SalvagedValue::StandIn(word) => seed.deserialize(StandIn(word)),
        }
    }
}
