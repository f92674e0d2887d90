//! Text files as people save them, RON with exact error places, and the files built into the binary.

mod builtin;
mod date;
mod findings;
mod level_file;
mod locate;
mod problem;
mod source;
mod syntax;
mod text;
mod tokens;

pub use builtin::{LEVELS, SOUNDS};
pub use date::Date;
pub use findings::Findings;
pub use level_file::LevelFile;
pub use locate::{field_text, item_spans};
pub use problem::{Place, Problem, Severity};
pub use source::{MAX_FILE_BYTES, Source};
pub use text::{is_plain, plain, plain_within, resembling};
pub use tokens::{nesting, tokens};
