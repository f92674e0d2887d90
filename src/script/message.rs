//! What a cabinet and its game's room server say to each other.

use std::any::Any;
use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A value of a type that only its game knows. It passes as it is, and becomes JSON only in a
/// recording.
#[derive(Clone)]
pub struct Message(Arc<MessageContent>);

enum MessageContent {
    Live(Box<dyn Payload>),
    /// Parsed by the first reader, who knows the type.
    Recorded(String, OnceLock<Option<Box<dyn Payload>>>),
}

trait Payload: Any + Send + Sync {
    fn to_json(&self) -> String;
}

impl<T: Serialize + Any + Send + Sync> Payload for T {
    fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_else(|_| "null".to_owned())
    }
}

impl Message {
    pub fn new(value: impl Serialize + Any + Send + Sync) -> Self {
        Self(Arc::new(MessageContent::Live(Box::new(value))))
    }

    pub fn from_json(json: &str) -> Self {
        Self(Arc::new(MessageContent::Recorded(json.to_owned(), OnceLock::new())))
    }

    /// `None` if it holds something else.
    pub fn read<T: Serialize + DeserializeOwned + Any + Send + Sync>(&self) -> Option<&T> {
        let payload = match &*self.0 {
            MessageContent::Live(payload) => payload,
            MessageContent::Recorded(json, parsed) => {
                let parse = || Some(Box::new(serde_json::from_str::<T>(json).ok()?) as _);
                parsed.get_or_init(parse).as_ref()?
            }
        };
        (&**payload as &dyn Any).downcast_ref()
    }
}

/// One line of JSON.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.0 {
            MessageContent::Live(payload) => f.write_str(&payload.to_json()),
            MessageContent::Recorded(json, _) => f.write_str(json),
        }
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}
