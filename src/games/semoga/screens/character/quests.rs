//! The quest log, headed by the seven materials and the clues to those still sought.

use crate::games::semoga::content::{
    CONTENT, Condition, ConditionalText, Goal, ItemId, QuestId, TIERS,
};
use crate::games::semoga::rules::progress::Progress;
use crate::games::semoga::screens::column::TextColumn;
use crate::games::semoga::screens::window::TabbedWindow;
use crate::gfx::Paint;
use crate::ui::{Cursor, Menu, MenuItem, SizeClass, Surface, bold, span};

const TITLE: &str = "The Seven Materials";

#[derive(Clone, Copy)]
pub enum Topic {
    Materials,
    Clues(ItemId),
    Quest(QuestId),
}

fn materials() -> impl Iterator<Item = ItemId> {
    (1..=TIERS).filter_map(|tier| Some(CONTENT.wild(tier)?.boss()?.material))
}

pub fn menu(window: &TabbedWindow, progress: &Progress) -> Menu<Topic> {
    let held = format!("{}/{TIERS}", progress.hero.materials());
    let clues = materials().filter(|&it| progress.hero.count(it) == 0).filter_map(|material| {
        let note = match progress.clues_to(material).len() {
            0 => return None,
            1 => "1 clue".to_owned(),
            clues => format!("{clues} clues"),
        };
        Some(MenuItem::noted(Topic::Clues(material), format!("○ {}", material.name), note))
    });
    let done = progress.journal.quests.keys().filter(|&&it| progress.holds(&Condition::Done(it)));
    let quests = progress.quests_under_way().into_iter().chain(done.copied());
    let quests =
        quests.map(|it| MenuItem::noted(Topic::Quest(it), &it.title, progress.standing_in(it)));
    window.menu(
        [MenuItem::noted(Topic::Materials, TITLE, held)].into_iter().chain(clues).chain(quests),
    )
}

pub fn draw(surface: &mut Surface, window: &TabbedWindow, progress: &Progress, cursor: Cursor) {
    let menu = menu(window, progress);
    menu.draw(surface, cursor);
    let (mut column, gap) =
        (TextColumn::new(surface, window.panel()), u16::from(window.size > SizeClass::Small));
    match menu.selected(cursor).unwrap_or(Topic::Materials) {
        Topic::Materials => draw_materials(column, progress),
        Topic::Clues(material) => {
            column.line(bold(format!("Where the {} lies", material.name), Paint::Tan));
            draw_notes(&mut column, &progress.clues_to(material), 1);
        }
        Topic::Quest(quest) => draw_quest(column, progress, quest, gap),
    }
}

fn draw_notes(column: &mut TextColumn, notes: &[&ConditionalText], gap: u16) {
    for note in notes {
        column.skip(gap);
        match note.by {
            Some(by) => column.paragraph(&format!("{}: {}", by.name, note.words), Paint::Sky),
            None => column.paragraph(&note.words, Paint::Cream),
        }
    }
}

fn draw_quest(mut column: TextColumn, progress: &Progress, quest: QuestId, gap: u16) {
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
    column.skip(1 - gap);
    draw_notes(&mut column, &progress.known(&quest.notes), gap);
}

fn draw_materials(mut column: TextColumn, progress: &Progress) {
    column.line(bold(TITLE, Paint::Tan));
    column
        .paragraph("Bring all seven home to the healer. Ask people where they are.", Paint::White);
    column.skip(1);
    for material in materials() {
        let name = &material.name;
        column.line(match (progress.hero.count(material), progress.clues_to(material).last()) {
            (1.., _) => span(format!("✓ {name}"), Paint::Mint),
            (0, Some(_)) => span(format!("○ {name}: heard of"), Paint::White),
            (0, None) => span(format!("○ {name}"), Paint::Ash),
        });
    }
    column.skip(1);
    column.field("Complete", format!("{}%", progress.completion()));
    for count in progress.done_by_kind().iter().skip(1).filter(|count| count.all > 1) {
        column.field(count.name, format!("{} of {}", count.done, count.all));
    }
}
