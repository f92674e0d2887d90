//! The quests under way, beside the status in a large window.

use ratatui::layout::Rect;

use crate::games::semoga::rules::progress::Progress;
use crate::gfx::Paint;
use crate::ui::{Surface, between, bold, span, top_row};

pub const COLUMNS: u16 = 34;

pub fn draw(surface: &mut Surface, area: Rect, progress: &Progress) {
    let (quests, list) = (progress.quests_under_way(), between(area, 1, 0));
    let more = match quests.len().saturating_sub(list.height.into()) {
        0 => String::new(),
        more => format!("{more} more in the log"),
    };
    surface.bar(top_row(area), bold("Quests", Paint::Tan), span(more, Paint::Ash));
    if quests.is_empty() {
        surface.bar(top_row(list), span("None. Talk to those with a !", Paint::Ash), "");
    }
    for (quest, row) in quests.into_iter().zip(list.rows()) {
        let standing = span(progress.standing_in(quest), Paint::Sky);
        surface.bar(row, span(&quest.title, Paint::White), standing);
    }
}
