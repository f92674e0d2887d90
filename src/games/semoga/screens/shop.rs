//! Buying and selling.

use ratatui::layout::Rect;

use super::window::TabbedWindow;
use super::{Go, Play, item_card};
use crate::games::Context;
use crate::games::semoga::content::{ItemId, ShopId};
use crate::games::semoga::rules::progress::Hero;
use crate::games::semoga::rules::{Choice, World};
use crate::input::InputEvent;
use crate::ui::{Cursor, Item, Menu, Reply, Surface};

const TABS: &[&str] = &["Buy", "Sell"];

pub struct Shop {
    pub stock: &'static [ItemId],
    is_selling: bool,
    cursor: Cursor,
    remark: String,
}

impl Shop {
    pub fn open(shop: ShopId) -> Self {
        Self {
            stock: shop.entry(),
            is_selling: false,
            cursor: Cursor::default(),
            remark: String::new(),
        }
    }

    fn window(screen: Rect) -> TabbedWindow<'static> {
        TabbedWindow::new("Shop", TABS, screen)
    }

    fn menu(&self, screen: Rect, hero: &Hero) -> Menu<ItemId> {
        let offers = if self.is_selling { hero.carried() } else { self.stock.to_vec() };
        let items = offers.into_iter().filter(|item| item.price > 0).map(|item| {
            let price = if self.is_selling { item.resale() } else { item.price };
            let label = match hero.count(item) {
                0 => item.name.clone(),
                count => format!("{} (have {count})", item.name),
            };
            let is_barred =
                if self.is_selling { hero.clings_to(item).is_some() } else { price > hero.gold };
            Item::noted(item, label, format!("● {price}")).dim_note(is_barred)
        });
        Self::window(screen).menu(items)
    }

    pub fn input(&mut self, event: &InputEvent, play: &mut Play, ctx: &mut Context) -> Option<Go> {
        if TabbedWindow::is_shut_by(event, ctx) {
            return Some(Go::Play);
        }
        if let Some(tab) = Self::window(ctx.area()).turn(self.is_selling.into(), event, ctx) {
            (self.is_selling, self.cursor) = (tab == 1, Cursor::default());
            self.remark.clear();
            return None;
        }
        let menu = self.menu(ctx.area(), &play.world.progress.hero);
        let Reply::Chosen(item) = menu.respond(&mut self.cursor, event)? else {
            ctx.sounds.play("move");
            return None;
        };
        let (verb, deal) = if self.is_selling {
            ("Sold", Choice::Sell(item))
        } else {
            ("Bought", Choice::Buy(item))
        };
        self.remark = match play.choose(deal, ctx) {
            Some(refusal) => refusal.to_string(),
            None => {
                ctx.sounds.play("coin");
                format!("{verb}: {}.", item.name)
            }
        };
        None
    }

    pub fn draw(&self, surface: &mut Surface, world: &World) {
        let (window, menu) =
            (Self::window(surface.area()), self.menu(surface.area(), &world.progress.hero));
        window.draw(surface, world, self.is_selling.into(), &self.remark);
        menu.draw(surface, self.cursor);
        item_card::draw(surface, &window, world, menu.selected(self.cursor));
        let verb = if self.is_selling { "Sell" } else { "Buy" };
        surface.hints(&[("↑↓", "Move"), ("Enter", verb), ("←→", "Buy or sell"), ("Esc", "Back")]);
    }
}
