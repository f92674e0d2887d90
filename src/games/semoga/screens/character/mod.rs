//! The character window: inventory and equipment, stats and mastery, and the quest log.

mod quests;
mod stats;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::window::Window;
use super::{Go, item_card};
use crate::games::semoga::content::CONTENT;
use crate::games::semoga::controls::CHARACTER;
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::progress::Hero;
use crate::games::{Context, DrawContext};
use crate::input::{InputEvent, Key};
use crate::ui::{Cursor, Item, Menu, Reply, Surface};

const TAB_LABELS: &[&str] = &["Inventory & Equipment", "Stats & Mastery", "Quest log"];
const DROP: Key = Key::Char('d');

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum Tab {
    Inventory,
    Stats,
    Quests,
}

pub struct Character {
    tab: Tab,
    cursor: Cursor,
    remark: String,
}

impl Character {
    /// At the stats if there are points to spend.
    pub fn open(hero: &Hero) -> Self {
        Self::at(if hero.points() > 0 { Tab::Stats } else { Tab::Inventory })
    }

    fn at(tab: Tab) -> Self {
        Self { tab, cursor: Cursor::default(), remark: String::new() }
    }

    fn window(screen: Rect) -> Window<'static> {
        Window::new("Character", TAB_LABELS, screen)
    }

    fn bag(area: Rect, hero: &Hero) -> Menu<&'static str> {
        let items = hero.carried().into_iter().map(|(id, item)| {
            let label = match hero.count(id) {
                1 => item.name.clone(),
                count => format!("{} ×{count}", item.name),
            };
            Item::noted(id, label, if hero.is_wearing(id) { "equipped" } else { "" })
        });
        Menu::new(area, items)
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        world: &mut World,
        ctx: &mut Context,
    ) -> Option<Go> {
        if Window::is_shut_by(event, ctx) {
            return Some(Go::Close);
        }
        let window = Self::window(ctx.area());
        if let Some(tab) = window.turn(self.tab as usize, event, ctx) {
            *self = Self::at(*Tab::VARIANTS.get(tab)?);
            return None;
        }
        let hero = &mut world.progress.hero;
        match self.tab {
            Tab::Inventory => self.handle_bag(event, window.list(), world, ctx),
            Tab::Stats => {
                let reply = ctx.menu(&stats::menu(window.list(), hero), &mut self.cursor, event);
                if let Some(Reply::Chosen(stat)) = reply {
                    hero.spend(stat);
                }
            }
            Tab::Quests => {
                ctx.menu(&quests::menu(window.list(), &world.progress), &mut self.cursor, event);
            }
        }
        None
    }

    fn handle_bag(&mut self, event: &InputEvent, area: Rect, world: &mut World, ctx: &mut Context) {
        let menu = Self::bag(area, &world.progress.hero);
        let outcome = match (menu.respond(&mut self.cursor, event), menu.selected(self.cursor)) {
            (Some(Reply::Chosen(id)), _) => {
                world.progress.hero.use_item(id).map(|()| String::new())
            }
            (Some(_), _) => return ctx.sounds.play("move"),
            (None, Some(id)) if event.pressed_key() == Some(DROP) => {
                world.put_down(id).map(|()| format!("You put down: {}.", CONTENT.item_name(id)))
            }
            _ => return,
        };
        ctx.sounds.play(if outcome.is_ok() { "swap" } else { "denied" });
        self.remark = outcome.unwrap_or_else(|refusal| refusal.to_string());
    }

    pub fn draw(&self, surface: &mut Surface, world: &World, ctx: DrawContext) {
        let (window, progress) = (Self::window(surface.area()), &world.progress);
        window.draw(surface, world, self.tab as usize, &self.remark);
        let actions: &[_] = match self.tab {
            Tab::Inventory => {
                let menu = Self::bag(window.list(), &progress.hero);
                menu.draw(surface, self.cursor);
                item_card::draw(surface, window.panel(), world, menu.selected(self.cursor));
                &[("Enter", "Use or equip"), ("D", "Drop")]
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
