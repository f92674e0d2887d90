//! An item's picture and particulars, over what the hero wears.

use ratatui::layout::Rect;

use super::column::TextColumn;
use super::window::TabbedWindow;
use crate::games::semoga::content::{CONTENT, Item, ItemId, ItemKind};
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::progress::Hero;
use crate::games::semoga::view::art::Art;
use crate::gfx::{Layer, Paint, Stamp, Viewport};
use crate::ui::{SizeClass, Surface, between, bold, span};

const ICON_COLUMNS: u16 = 9;
const ICON_ROWS: u16 = 4;
const EQUIPMENT_ROWS: u16 = 4;

pub fn draw(surface: &mut Surface, window: &TabbedWindow, world: &World, item: Option<ItemId>) {
    let (area, hero, zoom) = (window.panel(), &world.progress.hero, window.size.pick([1, 2, 3]));
    if window.size == SizeClass::Small {
        TextColumn::new(surface, between(area, area.height.saturating_sub(EQUIPMENT_ROWS), 0))
            .equipment(hero);
    }
    let Some(item) = item else { return };
    let icon = Rect { width: ICON_COLUMNS * zoom, height: ICON_ROWS * zoom, ..area };
    surface.picture(Viewport::zoomed(icon, zoom.into()), |canvas| {
        canvas.clear(Paint::Dusk);
        canvas.set_layer(Layer::Actor);
        if let Some(sprite) = Art::of(&world.region).icon(item) {
            let tint = [(Paint::Mist, item.paint)];
            canvas.sprite(sprite, canvas.size() / 2, Stamp::CENTRE.swapping(&tint));
        }
    });
    let beside =
        Rect { x: icon.right() + 2, width: area.width.saturating_sub(icon.width + 2), ..area };
    let mut column = TextColumn::new(surface, beside);
    column.line(bold(&item.name, Paint::White));
    particulars(&item, hero).into_iter().for_each(|line| column.line(span(line, Paint::Sky)));
    let mut column = TextColumn::new(surface, area);
    column.skip(icon.height + 1);
    column.paragraph(&item.about, Paint::Mist);
    if let Some((class, _)) = item.weapon() {
        let skill = &CONTENT.tuning.techniques[&class].skill;
        column.skip(1);
        column.paragraph(&format!("{}: {}", skill.name, skill.about), Paint::Ash);
    }
}

fn particulars(item: &Item, hero: &Hero) -> Vec<String> {
    match item.kind {
        ItemKind::Weapon(class, damage) => {
            let owned = hero.bag.keys().filter_map(|item| item.weapon());
            let best = owned.filter(|&(other, _)| other == class).map(|(_, best)| best).max();
            let rival =
                best.filter(|&best| best != damage).map(|best| format!("Your best deals {best}"));
            [format!("{damage} damage, {class}")].into_iter().chain(rival).collect()
        }
        ItemKind::Armour(defense) => vec![format!("+{defense} defense")],
        ItemKind::Charm(charm) => {
            let gifts =
                [(charm.hp, " HP"), (charm.attack, " attack"), (charm.haste, "% skill haste")];
            let given = gifts.into_iter().filter(|&(amount, _)| amount > 0);
            let effect = charm.effect.map(|effect| effect.about().to_owned());
            given.map(|(amount, what)| format!("+{amount}{what}")).chain(effect).collect()
        }
        ItemKind::Potion(hp) => vec![format!("Heals {hp} HP")],
        ItemKind::Loot => vec![format!("Sells for {}", item.resale())],
        ItemKind::Keepsake => vec!["Someone wants this".to_owned()],
        ItemKind::Material => vec!["For the medicine".to_owned()],
    }
}
