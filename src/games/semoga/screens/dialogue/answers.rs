//! What the hero may say to a question, and what each answer would cost or bring.

use ratatui::layout::Rect;

use crate::games::Context;
use crate::games::semoga::content::{DialogueAnswer, ItemKind};
use crate::games::semoga::rules::progress::Progress;
use crate::games::semoga::screens::portrait::HERO_NAME;
use crate::games::semoga::screens::status;
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::ui::{Cursor, Dialog, Menu, MenuItem, SizeClass, Surface};

pub struct Answers {
    pub offered: &'static [DialogueAnswer],
    cursor: Cursor,
}

/// An answer with its index, or `None` for walking away.
type Given = Option<(usize, &'static DialogueAnswer)>;

impl Answers {
    /// The cursor starts on walking away, so that hurrying through a talk decides nothing.
    pub fn among(offered: &'static [DialogueAnswer]) -> Option<Self> {
        (!offered.is_empty()).then_some(Self { offered, cursor: Cursor::at(offered.len()) })
    }

    /// Next to the box of `speech`, on the side that has room.
    fn layout(
        &self,
        screen: Rect,
        speech: Rect,
        progress: &Progress,
    ) -> (Dialog<'static>, Menu<Given>) {
        let size = SizeClass::of(screen);
        let rows = if size == SizeClass::Large { SizeClass::Medium } else { SizeClass::Small };
        let (width, height) = (size.pick([52, 56, 64]), rows.menu_rows(self.offered.len() + 1) + 2);
        let is_below = speech.y == status::picture_area(screen).y;
        let y = if is_below { speech.bottom() } else { speech.y.saturating_sub(height) };
        let area = Rect::new(speech.right().saturating_sub(width), y, width, height);
        let dialog = Dialog::at(HERO_NAME, area.intersection(screen)).accented(Paint::Sky);
        let items = self.offered.iter().enumerate().map(|(index, answer)| {
            MenuItem::noted(Some((index, answer)), &answer.words, terms(answer))
                .enabled(progress.can_afford(answer))
        });
        let menu =
            Menu::new(dialog.inner(), items.chain([MenuItem::action(None, "Not now")])).roomy(rows);
        (dialog, menu)
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        speech: Rect,
        progress: &Progress,
        ctx: &mut Context,
    ) -> Option<Given> {
        let menu = self.layout(ctx.area(), speech, progress).1;
        ctx.menu(&menu, &mut self.cursor, event)?.chosen()
    }

    pub fn draw(&self, surface: &mut Surface, speech: Rect, progress: &Progress) {
        let (dialog, menu) = self.layout(surface.area(), speech, progress);
        dialog.draw(surface);
        menu.draw(surface, self.cursor);
        surface.hints(&[("↑↓", "Move"), ("Enter", "Answer"), ("Esc", "Not now")]);
    }
}

/// The gold and the loot that change hands. What it does to people is not shown.
fn terms(answer: &DialogueAnswer) -> String {
    let gold = Some(answer.gold()).filter(|&gold| gold != 0).map(|gold| format!("{gold:+} ●"));
    let loot = answer.takes().filter(|(item, _)| item.kind == ItemKind::Loot);
    let loot = loot.map(|(item, count)| format!("-{count} {}", item.name));
    gold.into_iter().chain(loot).collect::<Vec<_>>().join(", ")
}
