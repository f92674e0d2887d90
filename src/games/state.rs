//! What a game tells scripts and tests about itself. Its field names are promised across versions.

use std::hash::Hasher;

use glam::Vec2;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::input::CellPos;
use crate::sim::Id;

/// The rules' state only: checksums are made from it, so nothing cosmetic belongs here.
#[derive(Clone, Debug, Default)]
pub struct State {
    fields: Map<String, Value>,
    entities: Vec<EntityState>,
}

#[derive(Clone, Debug)]
pub struct EntityState {
    id: Id,
    cell: CellPos,
    fields: Map<String, Value>,
}

impl State {
    pub fn new(level: Option<u32>, score: u64) -> Self {
        Self::default().with("level", level).with("score", score)
    }

    pub fn with(mut self, field: &str, value: impl Serialize) -> Self {
        self.fields.insert(field.to_owned(), json(value));
        self
    }

    /// Adds live things, in any order.
    pub fn with_entities(mut self, entities: impl IntoIterator<Item = EntityState>) -> Self {
        self.entities.extend(entities);
        self.entities.sort_by_key(|entity| entity.id);
        self
    }

    /// Leaves out where things are drawn, so it is the same at every size.
    pub fn checksum(&self, screen: &str) -> u64 {
        let entities: Vec<_> = self.entities.iter().map(|entity| &entity.fields).collect();
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&serde_json::to_vec(&(screen, &self.fields, entities)).unwrap_or_default());
        hasher.finish()
    }

    pub fn into_fields(self) -> Map<String, Value> {
        let drawn = self.entities.into_iter().map(|entity| {
            let cell = [entity.cell.col, entity.cell.row];
            Value::Object(entity.with("cell", cell).fields)
        });
        let mut fields = self.fields;
        fields.insert("entities".to_owned(), drawn.collect());
        fields
    }
}

impl EntityState {
    /// `pos` is the centre in world units, `vel` is per second, and `cell` is where the centre is drawn.
    pub fn new(id: Id, kind: &'static str, pos: Vec2, vel: Vec2, cell: CellPos) -> Self {
        Self { id, cell, fields: Map::new() }
            .with("id", id)
            .with("kind", kind)
            .with("pos", pos)
            .with("vel", vel)
    }

    pub fn with(mut self, field: &str, value: impl Serialize) -> Self {
        self.fields.insert(field.to_owned(), json(value));
        self
    }
}

fn json(value: impl Serialize) -> Value {
    let mut value = serde_json::to_value(value).unwrap_or_default();
    round(&mut value);
    value
}

/// Four decimals, so that an `f32`'s noise isn't printed.
fn round(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => {
            // Adding zero turns -0.0 into 0.0.
            *value = number.as_f64().map(|float| (float * 1e4).round() / 1e4 + 0.0).into();
        }
        Value::Array(items) => items.iter_mut().for_each(round),
        Value::Object(fields) => fields.values_mut().for_each(round),
        _ => {}
    }
}
