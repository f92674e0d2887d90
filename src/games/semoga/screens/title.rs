//! The title: a new game, the resume point, or a slot.

use glam::IVec2;
use ratatui::layout::Rect;

use super::Go;
use super::death::turn_difficulty;
use super::slots::{SLOT_COLUMNS, slot_item};
use crate::games::semoga::content::CONTENT;
use crate::games::semoga::save::{SLOTS, SaveFile};
use crate::games::semoga::view::{illustration, viewport};
use crate::games::{ArcadeScreen, Context, DrawContext};
use crate::gfx::{Font, GOLD_BANDS, Layer, Lettering, Paint};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{
    Cursor, Dialog, Menu, MenuItem, Reply, SizeClass, Surface, above_hints, bottom_row, centred,
    span,
};

const BANNER: Lettering = Lettering::new(Font::Bold, GOLD_BANDS).shadowed(Paint::Wine);
/// In pixels, from the top.
const BANNER_HEIGHT: i32 = 20;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Main,
    Load,
    /// Asks before a new game takes the resume point's place.
    Confirm,
}

#[derive(Clone, Copy)]
enum Entry {
    Continue,
    NewGame,
    Rush,
    Difficulty,
    Slot(usize),
    Turn(Page),
    Open(ArcadeScreen),
}

#[derive(Default)]
pub struct Title {
    page: Page,
    cursor: Cursor,
    time: Ticks,
}

fn below_banner(screen: Rect) -> Rect {
    let area = above_hints(screen);
    let rows = ((BANNER_HEIGHT * viewport(area).zoom() / 2) as u16).min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}

/// Draws the title's picture and banner, and gives back the room under the banner.
pub fn draw_cover(surface: &mut Surface, time: Ticks) -> Rect {
    surface.picture(viewport(above_hints(surface.area())), |canvas| {
        if let Some(page) = CONTENT.story.title.pages.first() {
            illustration::draw(canvas, page, time);
        }
        canvas.set_layer(Layer::Actor);
        canvas.lettering("SEMOGA", IVec2::new(canvas.size().x / 2, 5), BANNER);
        canvas.lettering("MENANG", IVec2::new(canvas.size().x / 2, 14), BANNER);
    });
    below_banner(surface.area())
}

impl Title {
    fn layout(&self, screen: Rect, saves: &SaveFile) -> (Dialog<'static>, Menu<Entry>) {
        let (title, width, items) = match self.page {
            Page::Main => ("Semoga Menang", 36, Self::main_items(saves)),
            Page::Load => {
                let slots = (0..SLOTS).map(|slot| {
                    slot_item(Entry::Slot(slot), slot, saves).enabled(saves.slot(slot).is_some())
                });
                let back = MenuItem::action(Entry::Turn(Page::Main), "Back");
                ("Load Game", SLOT_COLUMNS, slots.chain([back]).collect())
            }
            Page::Confirm => {
                let keep = MenuItem::action(Entry::Turn(Page::Main), "No, keep it");
                let start = MenuItem::action(Entry::NewGame, "Yes, start anew (the slots stay)");
                ("Give up the resume point?", 38, vec![keep, start])
            }
        };
        let size = SizeClass::of(screen);
        let area = centred(
            below_banner(screen),
            width + size.pick([4, 10, 16]),
            size.menu_rows(items.len()) + 2,
        );
        let dialog = Dialog::at(title, area).accented(Paint::Tan);
        let menu = Menu::new(dialog.inner(), items).roomy(size);
        (dialog, menu)
    }

    fn main_items(saves: &SaveFile) -> Vec<MenuItem<Entry>> {
        let resumes = saves.resume().is_some();
        let new_game = if resumes { Entry::Turn(Page::Confirm) } else { Entry::NewGame };

        let mut items =
            Vec::from_iter(resumes.then(|| MenuItem::action(Entry::Continue, "Continue")));
        items.extend([
            MenuItem::action(new_game, "New Game"),
            MenuItem::action(Entry::Turn(Page::Load), "Load Game").enabled(saves.has_slot()),
            MenuItem::action(Entry::Rush, "Boss Rush").enabled(saves.has_ending()),
            MenuItem::choice(Entry::Difficulty, "Difficulty", saves.difficulty),
            MenuItem::action(Entry::Open(ArcadeScreen::Scores), "Scores"),
            MenuItem::action(Entry::Open(ArcadeScreen::Settings), "Settings"),
            MenuItem::action(Entry::Open(ArcadeScreen::Help), "Help"),
            MenuItem::action(Entry::Open(ArcadeScreen::MadeLevels), "Made levels"),
            MenuItem::action(Entry::Open(ArcadeScreen::Launcher), "Exit"),
        ]);
        items
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let saves = ctx.saves.get::<SaveFile>();
        let menu = self.layout(ctx.area(), &saves).1;
        let choice = match ctx.menu(&menu, &mut self.cursor, event)? {
            Reply::Chosen(choice) => choice,
            Reply::Turned(_, turn) => {
                turn_difficulty(turn, ctx);
                return None;
            }
            Reply::Refused if self.page == Page::Main => {
                ctx.notify("Load Game needs a saved game, and Boss Rush the end of the story");
                return None;
            }
            _ => return None,
        };
        match choice {
            Entry::Continue => Some(Go::Continue),
            Entry::NewGame => Some(Go::NewGame),
            Entry::Rush => Some(Go::Rush),
            Entry::Difficulty => None,
            Entry::Slot(slot) => Some(Go::Load(slot)),
            Entry::Open(screen) => Some(Go::Arcade(screen)),
            Entry::Turn(page) => {
                (self.page, self.cursor) = (page, Cursor::default());
                None
            }
        }
    }

    pub fn back(&mut self) -> Option<Go> {
        self.cursor = Cursor::default();
        (std::mem::take(&mut self.page) == Page::Main).then_some(Go::Arcade(ArcadeScreen::Launcher))
    }

    pub fn tick(&mut self) {
        self.time.count_up();
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        draw_cover(surface, self.time);
        let (dialog, menu) = self.layout(surface.area(), &ctx.saved());
        dialog.draw(surface);
        menu.draw(surface, self.cursor);
        if let Some(Entry::Difficulty) = menu.selected(self.cursor) {
            let about = &CONTENT.tuning.handicap(ctx.saved::<SaveFile>().difficulty).about;
            let line = bottom_row(above_hints(surface.area()));
            surface.fill(line, Paint::Night);
            surface.centred_text(line, span(about, Paint::Mist));
        }
        surface.hints(&[("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Back"), ("?", "Help")]);
    }
}
