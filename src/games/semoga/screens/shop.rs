//! Buying, selling, buying back, and the smith's forge.

use ratatui::layout::Rect;

use super::item_card::{self, CardPurpose};
use super::window::TabbedWindow;
use super::{Go, Play};
use crate::games::Context;
use crate::games::semoga::content::{ItemId, ShopId, Wares};
use crate::games::semoga::rules::progress::Hero;
use crate::games::semoga::rules::{WindowCommand, World};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::ui::{Cursor, Menu, MenuItem, Reply, Surface, span, top_row};

/// In the order of the tabs.
#[derive(Clone, Copy, PartialEq)]
enum Deal {
    Buy,
    Sell,
    BuyBack,
    Forge,
}

const DEALS: [Deal; 4] = [Deal::Buy, Deal::Sell, Deal::BuyBack, Deal::Forge];
const TABS: [&str; 4] = ["Buy", "Sell", "Buy back", "Forge"];

impl Deal {
    fn price(self, item: ItemId) -> u32 {
        match self {
            Self::Buy => item.price,
            Self::Sell | Self::BuyBack => item.resale(),
            Self::Forge => item.forged.as_ref().map_or(0, |recipe| recipe.fee),
        }
    }

    fn is_open_to(self, hero: &Hero, item: ItemId) -> bool {
        match self {
            Self::Buy | Self::BuyBack => self.price(item) <= hero.gold,
            Self::Sell => hero.clings_to(item).is_none(),
            Self::Forge => hero.clone().forge(item).is_ok(),
        }
    }
}

pub struct Shop {
    pub wares: &'static Wares,
    deal: Deal,
    cursor: Cursor,
    remark: String,
}

impl Shop {
    pub fn open(shop: ShopId) -> Self {
        Self::at(shop.entry(), Deal::Buy)
    }

    fn at(wares: &'static Wares, deal: Deal) -> Self {
        Self { wares, deal, cursor: Cursor::default(), remark: String::new() }
    }

    fn window(&self, screen: Rect) -> TabbedWindow<'static> {
        let tabs = if self.wares.forges.is_empty() { &TABS[..Deal::Forge as usize] } else { &TABS };
        TabbedWindow::new(&self.wares.name, tabs, screen)
    }

    fn menu(&self, screen: Rect, hero: &Hero) -> Menu<ItemId> {
        let offers = match self.deal {
            Deal::Buy => self.wares.sells.clone(),
            Deal::Sell => hero.carried(),
            Deal::BuyBack => hero.sold.keys().copied().collect(),
            Deal::Forge => self.wares.forges.clone(),
        };
        let items = offers.into_iter().filter(|item| item.price > 0).map(|item| {
            let label = match (hero.sold.get(&item), hero.count(item)) {
                (Some(sold), _) if self.deal == Deal::BuyBack => format!("{} ×{sold}", item.name),
                (_, 0) => item.name.clone(),
                (_, count) => format!("{} (have {count})", item.name),
            };
            let price = match self.deal {
                Deal::Sell if item.heirloom => "heirloom".to_owned(),
                deal => format!("● {}", deal.price(item)),
            };
            MenuItem::noted(item, label, price).dim_note(!self.deal.is_open_to(hero, item))
        });
        self.window(screen).menu(items)
    }

    pub fn input(&mut self, event: &InputEvent, play: &mut Play, ctx: &mut Context) -> Option<Go> {
        if TabbedWindow::is_shut_by(event, ctx) {
            return Some(Go::Play);
        }
        if let Some(tab) = self.window(ctx.area()).turn(self.deal as usize, event, ctx) {
            *self = Self::at(self.wares, *DEALS.get(tab)?);
            return None;
        }
        let menu = self.menu(ctx.area(), &play.world.progress.hero);
        let Reply::Chosen(item) = menu.respond(&mut self.cursor, event)? else {
            ctx.sounds.play("move");
            return None;
        };
        let (choice, done, sound) = match self.deal {
            Deal::Buy => (WindowCommand::Buy(item), "Bought", "coin"),
            Deal::Sell => (WindowCommand::Sell(item), "Sold", "coin"),
            Deal::BuyBack => (WindowCommand::BuyBack(item), "Bought back", "coin"),
            Deal::Forge => (WindowCommand::Forge(item), "Forged", "forge"),
        };
        self.remark = match play.choose(choice, ctx) {
            Some(refusal) => refusal.to_string(),
            None => {
                ctx.sounds.play(sound);
                format!("{done}: {}.", item.name)
            }
        };
        None
    }

    pub fn draw(&self, surface: &mut Surface, world: &World) {
        let screen = surface.area();
        let (window, menu) = (self.window(screen), self.menu(screen, &world.progress.hero));
        let (tab, selected) = (self.deal as usize, menu.selected(self.cursor));
        window.draw(surface, world, tab, &self.remark);
        menu.draw(surface, self.cursor);
        if selected.is_none() {
            surface.text(
                top_row(window.list()),
                span("What you sell waits here for you.", Paint::Ash),
            );
        }
        let offer =
            if self.deal == Deal::Forge { CardPurpose::ToForge } else { CardPurpose::AsItIs };
        item_card::draw(surface, &window, world, selected, offer);
        surface.hints(&[("↑↓", "Move"), ("Enter", TABS[tab]), ("←→", "Page"), ("Esc", "Back")]);
    }
}
