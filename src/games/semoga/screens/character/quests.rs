//! The quest log, headed by the seven materials.

use crate::games::semoga::content::{CONTENT, Goal, Quest, QuestId, TIERS};
use crate::games::semoga::rules::progress::{Progress, QuestState};
use crate::games::semoga::screens::column::TextColumn;
use crate::games::semoga::screens::window::TabbedWindow;
use crate::gfx::Paint;
use crate::ui::{Cursor, Item, Menu, Surface, bold, span};

const TITLE: &str = "The Seven Materials";

/// `None` stands for the materials.
pub fn menu(window: &TabbedWindow, progress: &Progress) -> Menu<Option<QuestId>> {
    let mut quests: Vec<_> = progress.journal.quests.iter().collect();
    quests.sort_by_key(|&(_, &state)| state == QuestState::Done);
    let items = quests
        .into_iter()
        .map(|(&quest, _)| Item::noted(Some(quest), &quest.title, progress.standing_in(quest)));
    let materials = Item::noted(None, TITLE, format!("{}/{TIERS}", progress.hero.materials()));
    window.menu([materials].into_iter().chain(items))
}

pub fn draw(surface: &mut Surface, window: &TabbedWindow, progress: &Progress, cursor: Cursor) {
    let menu = menu(window, progress);
    menu.draw(surface, cursor);
    let column = TextColumn::new(surface, window.panel());
    match menu.selected(cursor).flatten() {
        Some(quest) => draw_quest(column, &quest),
        None => draw_materials(column, progress),
    }
}

fn draw_quest(mut column: TextColumn, quest: &Quest) {
    column.line(bold(&quest.title, Paint::Tan));
    column.paragraph(&quest.about, Paint::White);
    column.skip(1);
    match &quest.goal {
        Goal::Slay(monster, count) => column.field("Slay", format!("{} ×{count}", monster.name)),
        Goal::Bring(item, count) => column.field("Bring", format!("{} ×{count}", item.name)),
        Goal::Reach(_) => {}
    }
    if let Some(pay) = quest.pay() {
        column.field("Reward", pay);
    }
    quest.items.iter().for_each(|item| column.field("", &item.name));
}

/// A material is named once its region has been seen: where the rest are is for people to tell.
fn draw_materials(mut column: TextColumn, progress: &Progress) {
    column.line(bold(TITLE, Paint::Tan));
    column.paragraph(
        "Bring all seven home to the healer. Ask in the towns where they are.",
        Paint::White,
    );
    column.skip(1);
    for region in (1..=TIERS).filter_map(|tier| CONTENT.wild(tier)) {
        let Some(boss) = region.boss() else { continue };
        let name = &boss.material.name;
        column.line(if progress.hero.count(boss.material) > 0 {
            span(format!("✓ {name}"), Paint::Mint)
        } else if region.id.is_some_and(|id| progress.journal.visited.contains(&id)) {
            span(format!("○ {name}: {}", region.name), Paint::White)
        } else {
            span(format!("○ {name}"), Paint::Ash)
        });
    }
}
