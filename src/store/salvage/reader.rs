//! Reads a tree as any type, going round the parts that earlier attempts found unreadable.

use std::cell::{Cell, RefCell};

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};

use super::error::Error;
use super::stand_in::StandIn;
use super::tree::Node;
use crate::data::resembling;

/// What an attempt has changed so far, and how much work all attempts may still do.
pub struct Attempt<'a, 't> {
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
pub struct Reader<'r, 'a, 't> {
    pub node: &'a Node<'t>,
    pub attempt: &'r Attempt<'a, 't>,
}

impl<'r, 'a, 't> Reader<'r, 'a, 't> {
    fn at(self, node: &'a Node<'t>) -> Self {
        Self { node, ..self }
    }

    fn note(self, change: Change) {
        self.attempt.changes.borrow_mut().push((self.node, change));
    }

    fn spend(self, steps: usize) -> Result<(), Error> {
        let left = self.attempt.steps.get().checked_sub(steps).ok_or(Error::OutOfSteps)?;
        self.attempt.steps.set(left);
        Ok(())
    }

    fn items(self) -> Result<&'a [Node<'t>], Error> {
        let items = self.node.items.as_deref().ok_or(Error::Unreadable)?;
        self.spend(items.len()).map(|()| items)
    }

    /// What `Some(..)` or a newtype's brackets hold.
    fn inner(self) -> Self {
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

    fn literal<T>(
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
    fn entries(self) -> Result<Parts<'r, 'a, 't>, Error> {
        let (bad, good): (Vec<_>, _) = self.items()?.iter().partition(|it| it.is_unreadable.get());
        bad.into_iter().for_each(|item| self.at(item).note(Change::SetAside));
        Ok(self.parts(good.into_iter().map(|item| (None, Part::Item(item))).collect()))
    }

    fn parts(self, parts: Vec<(Option<&'static str>, Part<'a, 't>)>) -> Parts<'r, 'a, 't> {
        Parts { reader: self, parts: parts.into_iter(), value: Part::StandIn("") }
    }

    /// For a place that must be filled.
    fn part(self) -> Part<'a, 't> {
        if self.node.is_unreadable.get() {
            self.note(Change::Reset);
            return Part::StandIn(if self.node.items.is_none() { self.node.word } else { "" });
        }
        Part::Item(self.node)
    }

    fn fields(self, fields: &'static [&'static str]) -> Result<Parts<'r, 'a, 't>, Error> {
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
            parts.push((Some(field), Part::StandIn("")));
        }
        Ok(self.parts(parts))
    }
}

macro_rules! literals {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
            self.literal(|ron| ron.$method(visitor))
        }
    )*};
}

impl<'t> Deserializer<'t> for Reader<'_, '_, 't> {
    type Error = Error;

    literals! {
        deserialize_bool deserialize_char deserialize_str deserialize_string deserialize_bytes
        deserialize_byte_buf deserialize_f32 deserialize_f64 deserialize_u8 deserialize_u16
        deserialize_u32 deserialize_u64 deserialize_u128 deserialize_i8 deserialize_i16
        deserialize_i32 deserialize_i64 deserialize_i128
    }

    serde::forward_to_deserialize_any! { <V: Visitor<'t>> identifier ignored_any }

    fn deserialize_any<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.node.items.as_deref() {
            None => self.literal(|ron| ron.deserialize_any(visitor)),
            Some([Node { key: Some(_), .. }, ..]) => self.deserialize_map(visitor),
            Some(_) => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_unit<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_unit_struct<V: Visitor<'t>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.node.word {
            "None" => visitor.visit_none(),
            _ => visitor.visit_some(self.inner()),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'t>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self.inner())
    }

    fn deserialize_seq<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(self.entries()?)
    }

    fn deserialize_map<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self.entries()?)
    }

    fn deserialize_tuple<V: Visitor<'t>>(self, len: usize, visitor: V) -> Result<V::Value, Error> {
        let items = self.items()?;
        items.iter().skip(len).for_each(|extra| self.at(extra).note(Change::SetAside));
        if items.len() < len {
            self.note(Change::Lacked("a value"));
        }
        let part = |index| items.get(index).map_or(Part::StandIn(""), |it| self.at(it).part());
        visitor.visit_seq(self.parts((0..len).map(|index| (None, part(index))).collect()))
    }

    fn deserialize_tuple_struct<V: Visitor<'t>>(
        self,
        _: &'static str,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(len, visitor)
    }

    fn deserialize_struct<V: Visitor<'t>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_map(self.fields(fields)?).map_err(|error| match error {
            Error::Missing(field) if !self.node.needs.borrow().contains(&field) => {
                self.node.needs.borrow_mut().push(field);
                Error::Retry
            }
            Error::Missing(_) => Error::Unreadable,
            other => other,
        })
    }

    fn deserialize_enum<V: Visitor<'t>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let word = self.node.word.trim_matches('"');
        // A type whose names are data lists none, so it is left to judge the word itself.
        let variant = resembling(word, variants.iter().copied());
        if let Some(meant) = variant.filter(|&meant| meant != word) {
            self.note(Change::ReadAs(meant));
        }
        visitor.visit_enum(Variant(variant.unwrap_or(word), self))
    }
}

struct Variant<'r, 'a, 't>(&'t str, Reader<'r, 'a, 't>);

impl<'r, 'a, 't> EnumAccess<'t> for Variant<'r, 'a, 't> {
    type Error = Error;
    type Variant = Reader<'r, 'a, 't>;

    fn variant_seed<S: DeserializeSeed<'t>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self::Variant), Error> {
        seed.deserialize(self.0.into_deserializer()).map(|variant| (variant, self.1))
    }
}

impl<'t> VariantAccess<'t> for Reader<'_, '_, 't> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'t>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.inner())
    }

    fn tuple_variant<V: Visitor<'t>>(self, len: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_tuple(len, visitor)
    }

    fn struct_variant<V: Visitor<'t>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_struct("", fields, visitor)
    }
}

#[derive(Clone, Copy)]
enum Part<'a, 't> {
    Item(&'a Node<'t>),
    StandIn(&'t str),
}

/// What one pair of brackets gives its visitor; a struct's parts come with their fields' names.
struct Parts<'r, 'a, 't> {
    reader: Reader<'r, 'a, 't>,
    parts: std::vec::IntoIter<(Option<&'static str>, Part<'a, 't>)>,
    value: Part<'a, 't>,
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
            (None, Part::Item(item)) => {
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
            Part::Item(item) => self.reader.at(item).blame(seed.deserialize(self.reader.at(item))),
            Part::StandIn(word) => seed.deserialize(StandIn(word)),
        }
    }
}
