//! The keys.

use crate::input::{Control, Key};

pub const RAISE: Control = Control::new("slimes.raise", "Aim higher", &[Key::Up]);
pub const LOWER: Control = Control::new("slimes.lower", "Aim lower", &[Key::Down]);
pub const PULL: Control = Control::new("slimes.pull", "Pull harder", &[Key::Left]);
pub const EASE: Control = Control::new("slimes.ease", "Pull less", &[Key::Right]);
pub const FIRE: Control = Control::new("slimes.fire", "Fire", &[Key::Enter]);
pub const SPLIT: Control = Control::new("slimes.split", "Split a multi-shot", &[Key::Space]);
pub const RESTART: Control = Control::new("slimes.restart", "Restart the level", &[Key::Char('r')]);
pub const BOULDER: Control = Control::new("slimes.boulder", "Lindsay's boulder", &[Key::Char('l')]);

pub const ALL: &[Control] = &[RAISE, LOWER, PULL, EASE, FIRE, SPLIT, RESTART, BOULDER];
