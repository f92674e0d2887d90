//! The keys that a player can rebind.

use crate::input::{Control, Key};

pub const LEFT: Control =
    Control::new("david.left", "Whirl: tap in turn", &[Key::Left, Key::Char('a')]);
pub const RIGHT: Control =
    Control::new("david.right", "Whirl: the other key", &[Key::Right, Key::Char('d')]);
pub const LET_GO: Control = Control::new("david.let_go", "Let go", &[Key::Space]);
pub const NEXT: Control = Control::new("david.next", "Next Level", &[Key::Char('n')]);
pub const RESTART: Control = Control::new("david.restart", "Restart Level", &[Key::Char('r')]);
pub const OPTIONS: Control = Control::new("david.options", "Options (map)", &[Key::Char('o')]);
pub const STORY: Control = Control::new("david.story", "Page's story (map)", &[Key::Char('s')]);

pub const ALL: &[Control] = &[LEFT, RIGHT, LET_GO, NEXT, RESTART, OPTIONS, STORY];
