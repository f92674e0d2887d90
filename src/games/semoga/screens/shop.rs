//! Buying and selling.

use ratatui::layout::Rect;

use super::window::Window;
use super::{Go, item_card};
use crate::games::Context;
use crate::games::semoga::content::CONTENT;
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::progress::Hero;
use crate::input::InputEvent;
use crate::ui::{Cursor, Item, Menu, Reply, Surface};

const TABS: &[&str] = &["Buy", "Sell"];

pub struct Shop {
    pub stock: &'static [String],
    is_selling: bool,
    cursor: Cursor,
    remark: String,
}

impl Shop {
    pub fn open(id: &str) -> Option<Self> {
        let stock = CONTENT.shops.get(id)?;
        Some(Self { stock, is_selling: false, cursor: Cursor::default(), remark: String::new() })
    }

    fn window(screen: Rect) -> Window<'static> {
        Window::new("Shop", TABS, screen)
    }

    fn menu(&self, screen: Rect, hero: &Hero) -> Menu<&'static str> {
        let offers: Vec<_> = if self.is_selling {
            let priced = hero.carried().into_iter().filter(|(_, item)| item.price > 0);
            priced.map(|(id, item)| (id, item.resale())).collect()
        } else {
            let known = self.stock.iter().filter_map(|id| CONTENT.items.get_key_value(id));
            known.map(|(id, item)| (id.as_str(), item.price)).collect()
        };
        let items = offers.into_iter().map(|(id, price)| {
            let name = CONTENT.item_name(id);
            let label = match hero.count(id) {
                0 => name.to_owned(),
                count => format!("{name} (have {count})"),
            };
            Item::noted(id, label, format!("● {price}"))
                .dim_note(!self.is_selling && price > hero.gold)
        });
        Menu::new(Self::window(screen).list(), items)
    }

    pub fn input(&mut self, event: &InputEvent, hero: &mut Hero, ctx: &mut Context) -> Option<Go> {
        if Window::is_shut_by(event, ctx) {
            return Some(Go::Close);
        }
        if let Some(tab) = Self::window(ctx.area()).turn(self.is_selling.into(), event, ctx) {
            (self.is_selling, self.cursor) = (tab == 1, Cursor::default());
            self.remark.clear();
            return None;
        }
        let menu = self.menu(ctx.area(), hero);
        let id = match menu.respond(&mut self.cursor, event) {
            Some(Reply::Chosen(id)) => id,
            Some(_) => {
                ctx.sounds.play("move");
                return None;
            }
            None => return None,
        };
        let (verb, deal) =
            if self.is_selling { ("Sold", hero.sell(id)) } else { ("Bought", hero.buy(id)) };
        ctx.sounds.play(if deal.is_ok() { "coin" } else { "denied" });
        self.remark = match deal {
            Ok(()) => format!("{verb}: {}.", CONTENT.item_name(id)),
            Err(refusal) => refusal.to_string(),
        };
        None
    }

    pub fn draw(&self, surface: &mut Surface, world: &World) {
        let (window, menu) =
            (Self::window(surface.area()), self.menu(surface.area(), &world.progress.hero));
        window.draw(surface, world, self.is_selling.into(), &self.remark);
        menu.draw(surface, self.cursor);
        item_card::draw(surface, window.panel(), world, menu.selected(self.cursor));
        let verb = if self.is_selling { "Sell" } else { "Buy" };
        surface.hints(&[("↑↓", "Move"), ("Enter", verb), ("←→", "Buy or sell"), ("Esc", "Back")]);
    }
}
