//! What each of serde's kinds of value makes of a node.

use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, IntoDeserializer, VariantAccess, Visitor,
};

use super::error::Error;
use super::reader::{Change, NodeReader, SalvagedValue};
use super::tree::Node;
use crate::data::resembling;

macro_rules! literals {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'t>>(self, visitor: V) -> Result<V::Value, Error> {
            self.literal(|ron| ron.$method(visitor))
        }
    )*};
}

impl<'t> Deserializer<'t> for NodeReader<'_, '_, 't> {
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
        let part =
            |index| items.get(index).map_or(SalvagedValue::StandIn(""), |it| self.at(it).part());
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

struct Variant<'r, 'a, 't>(&'t str, NodeReader<'r, 'a, 't>);

impl<'r, 'a, 't> EnumAccess<'t> for Variant<'r, 'a, 't> {
    type Error = Error;
    type Variant = NodeReader<'r, 'a, 't>;

    fn variant_seed<S: DeserializeSeed<'t>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self::Variant), Error> {
        seed.deserialize(self.0.into_deserializer()).map(|variant| (variant, self.1))
    }
}

impl<'t> VariantAccess<'t> for NodeReader<'_, '_, 't> {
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
