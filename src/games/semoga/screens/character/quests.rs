//! The quest log, headed by the seven materials.

use ratatui::layout::Rect;

use crate::games::semoga::content::{CONTENT, Goal, Quest, TIERS};
use crate::games::semoga::rules::progress::{Progress, QuestState};
use crate::games::semoga::screens::column::Column;
use crate::games::semoga::screens::window::Window;
use crate::gfx::Paint;
use crate::ui::{Cursor, Item, Menu, Surface, bold, span};

const TITLE: &str = "The Seven Materials";

/// `None` stands for the materials.
pub fn menu(area: Rect, progress: &Progress) -> Menu<Option<&'static str>> {
    let state = |id: &str| progress.journal.quests.get(id);
    let mut quests: Vec<_> =
        CONTENT.story.quests.iter().filter(|(id, _)| state(id).is_some()).collect();
    quests.sort_by_key(|(id, _)| state(id) == Some(&QuestState::Done));
    let items = quests.into_iter().map(|(id, quest)| {
        let note = match progress.tally(id) {
            _ if state(id) == Some(&QuestState::Done) => "✓".to_owned(),
            (done, needed) if done >= needed => "ready".to_owned(),
            (done, needed) => format!("{done}/{needed}"),
        };
        Item::noted(Some(id.as_str()), &quest.title, note)
    });
    let materials = Item::noted(None, TITLE, format!("{}/{TIERS}", progress.hero.materials()));
    Menu::new(area, [materials].into_iter().chain(items))
}

pub fn draw(surface: &mut Surface, window: &Window, progress: &Progress, cursor: Cursor) {
    let menu = menu(window.list(), progress);
    menu.draw(surface, cursor);
    let column = Column::new(surface, window.panel());
    match menu.selected(cursor).flatten().and_then(|id| CONTENT.story.quests.get(id)) {
        Some(quest) => draw_quest(column, quest),
        None => draw_materials(column, progress),
    }
}

fn draw_quest(mut column: Column, quest: &Quest) {
    column.line(bold(&quest.title, Paint::Tan));
    column.paragraph(&quest.about, Paint::White);
    column.skip(1);
    match &quest.goal {
        Goal::Slay(id, count) => {
            let name = CONTENT.monsters.get(id).map_or(id, |monster| &monster.name);
            column.field("Slay", format!("{name} ×{count}"));
        }
        Goal::Bring(id, count) => {
            column.field("Bring", format!("{} ×{count}", CONTENT.item_name(id)))
        }
        Goal::Reach(_) => {}
    }
    if let Some(pay) = quest.pay() {
        column.field("Reward", pay);
    }
    quest.items.iter().for_each(|item| column.field("", CONTENT.item_name(item)));
}

/// A material is named once its region has been seen: where the rest are is for people to tell.
fn draw_materials(mut column: Column, progress: &Progress) {
    column.line(bold(TITLE, Paint::Tan));
    column.paragraph(
        "Bring all seven home to the healer. Ask in the towns where they are.",
        Paint::White,
    );
    column.skip(1);
    for region in (1..=TIERS).filter_map(|tier| CONTENT.wild(tier)) {
        let Some((_, boss)) = region.boss() else { continue };
        let name = CONTENT.item_name(&boss.material);
        column.line(if progress.hero.count(&boss.material) > 0 {
            span(format!("✓ {name}"), Paint::Mint)
        } else if progress.journal.visited.contains(&region.id) {
            span(format!("○ {name}: {}", region.name), Paint::White)
        } else {
            span(format!("○ {name}"), Paint::Ash)
        });
    }
}
