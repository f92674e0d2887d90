//! The three moments of a key or a button.

use strum::{Display, EnumString, VariantNames};

/// A terminal with no key releases reports every stroke as a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum KeyPhase {
    Press,
    Repeat,
    Release,
}
