//! What the lists of kept and of published levels have in common.

use ratatui::layout::{Constraint, Layout, Rect};

use super::question::PendingChange;
use crate::arcade::Request;
use crate::games::made::Category;
use crate::gfx::Paint;
use crate::input::{InputEvent, Key, PadButton};
use crate::ui::{Action, Dialog, SizeClass, Surface, Table, Turn, between, playfield, wrap};

const NOTE_COLUMNS: u16 = 50;

#[derive(Clone, Copy)]
pub enum ListChoice {
    Move(Turn),
    Pick(usize),
    Play,
    Publish,
    Like,
    Remix,
    Withdraw,
    Tab(Option<Category>),
    TurnTab(Turn),
    Back,
}

pub enum ListOutcome {
    Request(Request),
    /// Whether the player is sure.
    Ask(PendingChange),
}

#[derive(Clone, Copy)]
pub struct ListAreas {
    pub size: SizeClass,
    pub tabs: Rect,
    pub list: Rect,
    /// For the chosen level.
    pub panel: Rect,
}

impl ListAreas {
    pub fn new(screen: Rect, has_tabs: bool) -> Self {
        let (size, field) = (SizeClass::of(screen), playfield(screen));
        let [height, gap] = if has_tabs { size.pick([[1, 0], [1, 1], [3, 1]]) } else { [0, 0] };
        let list = Constraint::Length((screen.width * 2 / 5).min(60));
        let [list, panel] =
            Layout::horizontal([list, Constraint::Fill(1)]).areas(between(field, height + gap, 0));
        Self { size, tabs: Rect { height, ..field }, list, panel }
    }
}

impl ListChoice {
    /// A click chooses a row, and a second plays it.
    pub fn of_click(table: &Table, chosen: usize, event: &InputEvent) -> Option<Self> {
        let row = table.clicked(chosen, event)?;
        Some(if row == chosen { Self::Play } else { Self::Pick(row) })
    }

    /// For a list that isn't empty.
    pub fn playing() -> Vec<Action<Self>> {
        let down = Action::new(Self::Move(Turn::Forward), Key::Down, PadButton::Down, "Choose");
        vec![down.shown_as("↑↓"), Action::choose(Self::Play, "Play")]
    }
}

/// In place of a list.
pub fn draw_note(surface: &mut Surface, words: &str) {
    let rows = wrap(words, NOTE_COLUMNS).len() as u16;
    let dialog = Dialog::new("", surface.area(), NOTE_COLUMNS, rows);
    dialog.draw(surface);
    surface.paragraph(dialog.inner(), words, Paint::Mist);
}
