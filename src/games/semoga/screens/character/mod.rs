//! The character window: inventory and equipment, stats and mastery, and the quest log.

mod quests;
mod stats;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::window::TabbedWindow;
use super::{Go, Play, item_card};
use crate::games::semoga::content::ItemId;
use crate::games::semoga::controls::CHARACTER;
use crate::games::semoga::rules::progress::Hero;
use crate::games::semoga::rules::{WindowCommand, World};
use crate::games::{Context, DrawContext};
use crate::input::{Device, InputEvent, Key, PadButton};
use crate::ui::{Cursor, Menu, MenuItem, Reply, Surface};

const TAB_LABELS: &[&str] = &["Inventory & Equipment", "Stats & Mastery", "Quest log"];
const DROP: [Key; 2] = [Key::Char('d'), Key::Pad(PadButton::West)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum Tab {
    Inventory,
    Stats,
    Quests,
}

pub struct CharacterWindow {
    tab: Tab,
    cursor: Cursor,
    remark: String,
}

impl CharacterWindow {
    /// At the stats if there are points to spend.
    pub fn open(hero: &Hero) -> Self {
        Self::at(if hero.points() > 0 { Tab::Stats } else { Tab::Inventory })
    }

    fn at(tab: Tab) -> Self {
        Self { tab, cursor: Cursor::default(), remark: String::new() }
    }

    fn window(screen: Rect) -> TabbedWindow<'static> {
        TabbedWindow::new("Character", TAB_LABELS, screen)
    }

    fn bag(window: &TabbedWindow, hero: &Hero) -> Menu<ItemId> {
        let items = hero.carried().into_iter().map(|item| {
            let label = match hero.count(item) {
                1 => item.name.clone(),
                count => format!("{} ×{count}", item.name),
            };
            MenuItem::noted(item, label, if hero.is_wearing(item) { "equipped" } else { "" })
        });
        window.menu(items)
    }

    pub fn input(&mut self, event: &InputEvent, play: &mut Play, ctx: &mut Context) -> Option<Go> {
        if TabbedWindow::is_shut_by(event, ctx) {
            return Some(Go::Play);
        }
        let window = Self::window(ctx.area());
        if let Some(tab) = window.turn(self.tab as usize, event, ctx) {
            *self = Self::at(*Tab::VARIANTS.get(tab)?);
            return None;
        }
        let progress = &play.world.progress;
        match self.tab {
            Tab::Inventory => self.handle_bag(event, &window, play, ctx),
            Tab::Stats => {
                let reply =
                    ctx.menu(&stats::menu(&window, &progress.hero), &mut self.cursor, event);
                if let Some(Reply::Chosen(stat)) = reply {
                    play.choose(WindowCommand::Spend(stat), ctx);
                }
            }
            Tab::Quests => {
                ctx.menu(&quests::menu(&window, progress), &mut self.cursor, event);
            }
        }
        None
    }

    fn handle_bag(
        &mut self,
        event: &InputEvent,
        window: &TabbedWindow,
        play: &mut Play,
        ctx: &mut Context,
    ) {
        let menu = Self::bag(window, &play.world.progress.hero);
        let (choice, remark) =
            match (menu.respond(&mut self.cursor, event), menu.selected(self.cursor)) {
                (Some(Reply::Chosen(item)), _) => (WindowCommand::Use(item), String::new()),
                (Some(_), _) => return ctx.sounds.play("move"),
                (None, Some(item))
                    if event.pressed_key().is_some_and(|key| DROP.contains(&key)) =>
                {
                    (WindowCommand::PutDown(item), format!("You put down: {}.", item.name))
                }
                _ => return,
            };
        let refusal = play.choose(choice, ctx);
        if refusal.is_none() {
            ctx.sounds.play("swap");
        }
        self.remark = refusal.map_or(remark, |refusal| refusal.to_string());
    }

    pub fn draw(&self, surface: &mut Surface, world: &World, ctx: DrawContext) {
        let (window, progress) = (Self::window(surface.area()), &world.progress);
        window.draw(surface, world, self.tab as usize, &self.remark);
        let actions: &[_] = match self.tab {
            Tab::Inventory => {
                let menu = Self::bag(&window, &progress.hero);
                menu.draw(surface, self.cursor);
                item_card::draw(
                    surface,
                    &window,
                    world,
                    menu.selected(self.cursor),
                    item_card::CardPurpose::AsItIs,
                );
                &[
                    ("Enter", "Use or equip"),
                    (if surface.device() == Device::Pad { "(X)" } else { "D" }, "Drop"),
                ]
            }
            Tab::Stats => {
                stats::draw(surface, &window, &progress.hero, self.cursor);
                &[("Enter", "Spend a point")]
            }
            Tab::Quests => {
                quests::draw(surface, &window, progress, self.cursor);
                &[]
            }
        };
        let close = ctx.key(CHARACTER);
        surface.hints(&[&[("↑↓", "Move")], actions, &[("←→", "Page"), (&close, "Close")]].concat());
    }
}
