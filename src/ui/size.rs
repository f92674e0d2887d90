//! The three sizes that screens are laid out for.

use ratatui::layout::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SizeClass {
    /// Laid out for 80x24.
    Small,
    /// For 120x40; from 120x36.
    Medium,
    /// For 200x60; from 160x48.
    Large,
}

impl SizeClass {
    pub fn of(screen: Rect) -> Self {
        match (screen.width, screen.height) {
            (160.., 48..) => Self::Large,
            (120.., 36..) => Self::Medium,
            _ => Self::Small,
        }
    }

    /// The one of a small, a medium and a large value that suits it.
    pub fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }

    /// The height of a [roomy](super::Menu::roomy) menu of so many items.
    pub fn menu_rows(self, items: usize) -> u16 {
        let items = items as u16;
        self.pick([items, (2 * items).saturating_sub(1), 3 * items])
    }
}
