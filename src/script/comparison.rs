//! What `assert` and `until` ask of the state: a field, a comparison and a value.

use std::cmp::Ordering;

use serde_json::{Map, Value};

use super::Comparator;
use super::words::{cite, did_you_mean};

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    /// A path such as `hero.hp` or `ammo.0`; `KIND.path` for an entity; or `count(KIND)`.
    pub field: String,
    pub operator: Comparator,
    pub value: Value,
}

impl Comparison {
    /// What is there instead, if it doesn't hold. `kinds` are all that entities can be.
    pub fn test(&self, state: &Map<String, Value>, kinds: &[&str]) -> Result<(), String> {
        let Self { field, operator, value } = self;
        let found = look_up(state, field, kinds)?;
        let order = || match (found.as_f64(), value.as_f64()) {
            (Some(found), Some(value)) => Ok(found.total_cmp(&(value + 0.0))),
            _ => Err(format!("`{field}` is {found}, which is no number to compare with {value}")),
        };
        let holds = match operator {
            Comparator::Equal => same(&found, value),
            Comparator::Unequal => !same(&found, value),
            Comparator::Less => order().map(Ordering::is_lt)?,
            Comparator::AtMost => order().map(Ordering::is_le)?,
            Comparator::More => order().map(Ordering::is_gt)?,
            Comparator::AtLeast => order().map(Ordering::is_ge)?,
        };
        match operator {
            _ if holds => Ok(()),
            Comparator::Equal => Err(format!("`{field}` is {found}, not {value}")),
            _ => Err(format!("`{field}` is {found}, not {operator} {value}")),
        }
    }
}

fn look_up(state: &Map<String, Value>, field: &str, kinds: &[&str]) -> Result<Value, String> {
    let entities = state.get("entities").and_then(Value::as_array).into_iter().flatten();
    let of_kind = |kind| entities.clone().filter(move |entity| entity["kind"] == kind);
    let is_kind = |name| kinds.contains(&name) || of_kind(name).next().is_some();
    let names = || state.keys().map(String::as_str).chain(kinds.iter().copied());

    if let Some(name) = field.strip_prefix("count(").and_then(|rest| rest.strip_suffix(')')) {
        return match look_up(state, name, &[]) {
            _ if is_kind(name) => Ok(of_kind(name).count().into()),
            Ok(Value::Array(items)) => Ok(items.len().into()),
            Ok(other) => Err(format!("`{name}` is {other}, which is no list to count")),
            Err(_) => Err(format!(
                "no entity or list is called {}{}",
                cite(name),
                did_you_mean(name, names())
            )),
        };
    }
    let mut path = field.split('.').peekable();
    let head = path.next().unwrap_or_default();
    let first = match state.get(head) {
        Some(value) if path.peek().is_none() || !is_kind(head) || value.is_object() => value,
        _ if is_kind(head) => {
            let index = path.next_if(|part| part.parse::<usize>().is_ok());
            let index = index.and_then(|index| index.parse().ok()).unwrap_or(0);
            let count = of_kind(head).count();
            of_kind(head)
                .nth(index)
                .ok_or(format!("`{field}` isn't there: `count({head})` is {count}"))?
        }
        _ => return Err(absent("the state", head, state, names())),
    };
    let found = path.try_fold((head, first), |(owner, value), part| match value {
        Value::Object(fields) => {
            let missing =
                || absent(&format!("`{owner}`"), part, fields, fields.keys().map(String::as_str));
            Ok((part, fields.get(part).ok_or_else(missing)?))
        }
        _ => {
            let item = part.parse().ok().and_then(|index: usize| value.get(index));
            Ok((part, item.ok_or(format!("`{field}` isn't there: `{owner}` is {value}"))?))
        }
    });
    found.map(|(_, value)| value.clone())
}

fn absent<'a>(
    owner: &str,
    name: &str,
    fields: &Map<String, Value>,
    known: impl Iterator<Item = &'a str>,
) -> String {
    let fields: Vec<_> = fields.keys().map(String::as_str).collect();
    format!(
        "{owner} has no field {} (it has {}){}",
        cite(name),
        fields.join(", "),
        did_you_mean(name, known)
    )
}

/// JSON has one kind of number, so 2 and 2.0 are the same.
fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| same(a, b)))
        }
        _ => a == b,
    }
}
