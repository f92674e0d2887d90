//! The signs that compare a field with a value.

use strum::{Display, EnumString, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
pub enum Comparator {
    #[strum(to_string = "==", serialize = "=")]
    Equal,
    #[strum(to_string = "!=")]
    Unequal,
    #[strum(to_string = "<")]
    Less,
    #[strum(to_string = "<=")]
    AtMost,
    #[strum(to_string = ">")]
    More,
    #[strum(to_string = ">=")]
    AtLeast,
}
