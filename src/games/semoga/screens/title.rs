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
enum TitleMenu {
    #[default]
    Main,
    Load,
    /// Asks before a new game takes the resume point's place.
    Confirm,
}

#[derive(Clone, Copy)]
enum MenuChoice {
    Continue,
    NewGame,
    Rush,
    Difficulty,
    Slot(usize),
    Turn(TitleMenu),
    Open(ArcadeScreen),
}

#[derive(Default)]
pub struct Title {
    page: TitleMenu,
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
    fn layout(&self, screen: Rect, saves: &SaveFile) -> (Dialog<'static>, Menu<MenuChoice>) {
        let (title, width, items) = match self.page {
            TitleMenu::Main => ("Semoga Menang", 36, Self::main_items(saves)),
            TitleMenu::Load => {
                let slots = (0..SLOTS).map(|slot| {
                    slot_item(MenuChoice::Slot(slot), slot, saves)
                        .enabled(saves.slot(slot).is_some())
                });
                let back = MenuItem::action(MenuChoice::Turn(TitleMenu::Main), "Back");
                ("Load Game", SLOT_COLUMNS, slots.chain([back]).collect())
            }
            TitleMenu::Confirm => {
                let keep = MenuItem::action(MenuChoice::Turn(TitleMenu::Main), "No, keep it");
                let start =
                    MenuItem::action(MenuChoice::NewGame, "Yes, start anew (the slots stay)");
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

    fn main_items(saves: &SaveFile) -> Vec<MenuItem<MenuChoice>> {
        let resumes = saves.resume().is_some();
        let new_game =
            if resumes { MenuChoice::Turn(TitleMenu::Confirm) } else { MenuChoice::NewGame };

        let mut items =
            Vec::from_iter(resumes.then(|| MenuItem::action(MenuChoice::Continue, "Continue")));
        items.extend([
            MenuItem::action(new_game, "New Game"),
            MenuItem::action(MenuChoice::Turn(TitleMenu::Load), "Load Game")
                .enabled(saves.has_slot()),
            MenuItem::action(MenuChoice::Rush, "Boss Rush").enabled(saves.has_ending()),
            MenuItem::choice(MenuChoice::Difficulty, "Difficulty", saves.difficulty),
            MenuItem::action(MenuChoice::Open(ArcadeScreen::Scores), "Scores"),
            MenuItem::action(MenuChoice::Open(ArcadeScreen::Settings), "Settings"),
            MenuItem::action(MenuChoice::Open(ArcadeScreen::Help), "Help"),
            MenuItem::action(MenuChoice::Open(ArcadeScreen::MadeLevels), "Made levels"),
            MenuItem::action(MenuChoice::Open(ArcadeScreen::Launcher), "Exit"),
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
            Reply::Refused if self.page == TitleMenu::Main => {
                ctx.notify("Load Game needs a saved game, and Boss Rush the end of the story");
                return None;
            }
            _ => return None,
        };
        match choice {
            MenuChoice::Continue => Some(Go::Continue),
            MenuChoice::NewGame => Some(Go::NewGame),
            MenuChoice::Rush => Some(Go::Rush),
            MenuChoice::Difficulty => None,
            MenuChoice::Slot(slot) => Some(Go::Load(slot)),
            MenuChoice::Open(screen) => Some(Go::Arcade(screen)),
            MenuChoice::Turn(page) => {
                (self.page, self.cursor) = (page, Cursor::default());
                None
            }
        }
    }

    pub fn back(&mut self) -> Option<Go> {
        self.cursor = Cursor::default();
        (std::mem::take(&mut self.page) == TitleMenu::Main)
            .then_some(Go::Arcade(ArcadeScreen::Launcher))
    }

    pub fn tick(&mut self) {
        self.time.count_up();
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        draw_cover(surface, self.time);
        let (dialog, menu) = self.layout(surface.area(), &ctx.saved());
        dialog.draw(surface);
        menu.draw(surface, self.cursor);
        if let Some(MenuChoice::Difficulty) = menu.selected(self.cursor) {
            let about = &CONTENT.tuning.handicap(ctx.saved::<SaveFile>().difficulty).about;
            let line = bottom_row(above_hints(surface.area()));
            surface.fill(line, Paint::Night);
            surface.centred_text(line, span(about, Paint::Mist));
        }
        surface.hints(&[("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Back"), ("?", "Help")]);
    }
}
