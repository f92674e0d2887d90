//! A list of actions, choices and sliders.

mod item;

use ratatui::layout::Rect;

use item::ItemControl;
pub use item::MenuItem;

use super::{Nav, SizeClass, Surface, Turn, row, span};
use crate::gfx::Paint;
use crate::input::{Button, InputEvent, Key, MouseAction, MouseEvent};

/// What a menu remembers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub index: usize,
    first_shown: usize,
    dragging: bool,
}

impl Cursor {
    pub fn at(index: usize) -> Self {
        Self { index, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply<T> {
    Moved,
    /// A disabled item was chosen.
    Refused,
    Chosen(T),
    Turned(T, Turn),
    Slid(T, u8),
}

impl<T> Reply<T> {
    pub fn chosen(self) -> Option<T> {
        if let Self::Chosen(value) = self { Some(value) } else { None }
    }
}

/// Scrolls when its area is too short.
pub struct Menu<T> {
    area: Rect,
    pitch: u16,
    items: Vec<MenuItem<T>>,
}

impl<T: Copy> Menu<T> {
    pub fn new(area: Rect, items: impl IntoIterator<Item = MenuItem<T>>) -> Self {
        Self { area, pitch: 1, items: items.into_iter().collect() }
    }

    /// Leaves a blank row between items, if they all fit that way.
    pub fn spaced(self) -> Self {
        self.roomy(SizeClass::Medium)
    }

    /// As far as they all fit, items are spaced in a medium window, and in a large one are
    /// buttons three rows high. [`SizeClass::menu_rows`] is the height that it takes.
    pub fn roomy(self, size: SizeClass) -> Self {
        let fits = |class: &SizeClass| {
            *class <= size && class.menu_rows(self.items.len()) <= self.area.height
        };
        let class = [SizeClass::Large, SizeClass::Medium].into_iter().find(fits);
        Self { pitch: class.map_or(1, |class| class.pick([1, 2, 3])), ..self }
    }

    /// The row of the first item's words.
    pub fn first_row(&self) -> Rect {
        row(self.area, self.item_rows() / 2)
    }

    pub fn selected(&self, cursor: Cursor) -> Option<T> {
        self.items.get(self.settled(cursor).index).map(|item| item.value)
    }

    pub fn respond(&self, cursor: &mut Cursor, event: &InputEvent) -> Option<Reply<T>> {
        *cursor = self.settled(*cursor);
        let item = self.items.get(cursor.index)?;
        let space = (event.pressed_key() == Some(Key::Space)).then_some(Nav::Choose);
        let reply = match (Nav::of(event).or(space), event) {
            (Some(nav @ (Nav::Up | Nav::Down)), _) => {
                let turn = if nav == Nav::Up { Turn::Back } else { Turn::Forward };
                cursor.index = turn.index(cursor.index, self.items.len());
                Some(Reply::Moved)
            }
            (Some(Nav::Left), _) => item.turn(Turn::Back),
            (Some(Nav::Right), _) => item.turn(Turn::Forward),
            (Some(Nav::Choose), _) => item.choose(),
            (None, InputEvent::Mouse(mouse)) => self.point(cursor, *mouse),
            _ => None,
        };
        *cursor = self.settled(*cursor);
        reply
    }

    fn point(
        &self,
        cursor: &mut Cursor,
        MouseEvent { action, at }: MouseEvent,
    ) -> Option<Reply<T>> {
        if action == MouseAction::Move && cursor.dragging {
            return self.items[cursor.index].drag(self.area, at);
        }
        cursor.dragging = false;
        let (index, area) = self.rows(*cursor).find(|&(_, area)| at.is_in(area))?;
        let item = &self.items[index];
        match action {
            MouseAction::Move => {
                (std::mem::replace(&mut cursor.index, index) != index).then_some(Reply::Moved)
            }
            MouseAction::Down(Button::Left) => {
                cursor.index = index;
                cursor.dragging = matches!(item.kind, ItemControl::Slider { .. })
                    && at.is_in(MenuItem::<T>::value_area(area));
                if cursor.dragging { item.drag(area, at) } else { item.click(area, at) }
            }
            _ => None,
        }
    }

    pub fn draw(&self, surface: &mut Surface, cursor: Cursor) {
        let cursor = self.settled(cursor);
        for (index, area) in self.rows(cursor) {
            self.items[index].draw(surface, area, index == cursor.index);
        }
        let edge = Rect { x: self.area.right().saturating_sub(1), width: 1, ..self.area };
        if cursor.first_shown > 0 {
            surface.text(row(edge, 0), span("↑", Paint::Gold));
        }
        if cursor.first_shown + self.capacity() < self.items.len() {
            surface.text(super::bottom_row(edge), span("↓", Paint::Gold));
        }
    }

    fn item_rows(&self) -> u16 {
        if self.pitch == 3 { 3 } else { 1 }
    }

    fn capacity(&self) -> usize {
        self.area.height.div_ceil(self.pitch).max(1).into()
    }

    /// The cursor on an item that exists, scrolled into view.
    fn settled(&self, cursor: Cursor) -> Cursor {
        let index = cursor.index.min(self.items.len().saturating_sub(1));
        let last_first = self.items.len().saturating_sub(self.capacity());
        let first_shown = cursor
            .first_shown
            .min(last_first)
            .clamp((index + 1).saturating_sub(self.capacity()), index);
        Cursor { index, first_shown, ..cursor }
    }

    fn rows(&self, cursor: Cursor) -> impl Iterator<Item = (usize, Rect)> {
        let rows = (0..self.area.height)
            .step_by(self.pitch.into())
            .map(|y| Rect { height: self.item_rows(), ..row(self.area, y) });
        (cursor.first_shown..self.items.len()).zip(rows)
    }
}
