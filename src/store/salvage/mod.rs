//! Reads what it can of a damaged document of any type.
//!
//! Serde can't go on after an error, so reading is tried again and again, each time without the
//! smallest part that failed: an entry of a list or map is left out, and a field takes its default
//! or a stand-in. Where even that is refused, the part that holds it goes.

mod deserializer;
mod error;
mod literals;
mod names;
mod reader;
mod stand_in;
mod tree;

use std::cell::{Cell, RefCell};

use serde::de::DeserializeOwned;

use error::Error;
pub use literals::Literals;
pub use names::Names;
use reader::{Change, NodeReader, ReadState};
use tree::Node;

/// Values visited, over all attempts. It bounds the time that any file can take.
const MAX_STEPS: usize = 4_000_000;

/// A save file's text, of whatever version and in whatever state.
pub struct Salvage<'t> {
    version: Option<u32>,
    data: Option<Node<'t>>,
    notes: Vec<String>,
}

impl<'t> Salvage<'t> {
    pub(super) fn of(text: &'t str) -> Option<Self> {
        let root = Node::parse(text)?;
        root.needs.borrow_mut().push("version");
        let fields = root.fields(&["version", "data"]);
        let mut salvage = Self { version: None, data: None, notes: Vec::new() };
        for (item, field) in root.items?.into_iter().zip(fields) {
            if field != Some(item.name()) {
                salvage.notes.push(describe(&item, field.map_or(Change::SetAside, Change::ReadAs)));
            }
            match field {
                Some("version") => salvage.version = item.word.parse().ok().filter(|&it| it > 0),
                Some(_) => salvage.data = Some(item),
                None => {}
            }
        }
        Some(salvage)
    }

    pub(super) fn version(&self) -> Option<u32> {
        self.version
    }

    /// The file's `data`, or as much of it as is a `T`. Call it once.
    pub fn read<T: DeserializeOwned>(&mut self) -> Option<T> {
        let (node, steps) = (self.data.take()?, Cell::new(MAX_STEPS));
        loop {
            let attempt = ReadState { changes: RefCell::default(), steps: &steps };
            match T::deserialize(NodeReader { node: &node, attempt: &attempt }) {
                Ok(value) => {
                    let changes = attempt.changes.take().into_iter();
                    self.notes.extend(changes.map(|(node, change)| describe(node, change)));
                    return Some(value);
                }
                Err(Error::Retry) => {}
                Err(_) => return None,
            }
        }
    }

    pub(super) fn into_notes(self) -> Vec<String> {
        self.notes
    }
}

fn describe(node: &Node, change: Change) -> String {
    let label = node.label();
    match change {
        Change::SetAside => format!("{label} was set aside"),
        Change::Reset => format!("{label} was unreadable and was reset"),
        Change::ReadAs(name) => format!("{label} was read as `{name}`"),
        Change::Lacked(name) => format!("{name} was missing from {label}"),
    }
}
