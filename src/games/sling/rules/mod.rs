//! What the rules of both games have in common.

mod brief;
mod feat;
mod round;
mod tally;
mod tempo;

pub use brief::{Brief, Par, Tip};
pub use feat::{FEATS, Feat, FeatStatus};
pub use round::{Outcome, Rated, Rules};
pub use tally::Tally;
pub use tempo::Tempo;
