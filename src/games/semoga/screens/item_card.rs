//! An item's picture and particulars, and how it compares with what the hero wears.

use ratatui::layout::Rect;

use super::column::TextColumn;
use super::window::TabbedWindow;
use crate::games::semoga::content::{CONTENT, Charm, Item, ItemId, ItemKind};
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::progress::Hero;
use crate::games::semoga::view::art::Art;
use crate::gfx::{Layer, Paint, Stamp, Viewport};
use crate::ui::{SizeClass, Surface, between, bold, span};

const ICON_COLUMNS: u16 = 9;
const ICON_ROWS: u16 = 4;
const EQUIPMENT_ROWS: u16 = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum CardPurpose {
    AsItIs,
    ToForge,
}

pub fn draw(
    surface: &mut Surface,
    window: &TabbedWindow,
    world: &World,
    item: Option<ItemId>,
    offer: CardPurpose,
) {
    let (area, hero, zoom) = (window.panel(), &world.progress.hero, window.size.pick([1, 2, 3]));
    // Gear takes that room for its comparison, which names what is worn.
    let is_gear = item.is_some_and(|it| {
        matches!(it.kind, ItemKind::Weapon(..) | ItemKind::Armour(_) | ItemKind::Charm(_))
            && !hero.is_wearing(it)
    });
    if window.size == SizeClass::Small && !is_gear && offer == CardPurpose::AsItIs {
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
    particulars(&item).iter().for_each(|line| column.paragraph(line, Paint::Sky));
    let mut column = TextColumn::new(surface, area);
    column.skip(icon.height + 1);
    let recipe = item.forged.as_ref().filter(|_| offer == CardPurpose::ToForge);
    // A small window has room for the one or the other.
    if recipe.is_none() || window.size > SizeClass::Small {
        column.paragraph(&item.about, Paint::Mist);
        column.skip(1);
    }
    if let Some(recipe) = recipe {
        column.line(bold("The smith needs", Paint::Tan));
        for (&loot, &count) in &recipe.from {
            let had = hero.count(loot);
            let (mark, paint) =
                if had >= count { ("✓", Paint::Mint) } else { ("○", Paint::Coral) };
            column.line(span(format!("{mark} {} ×{count} (have {had})", loot.name), paint));
        }
        column.skip(1);
    }
    if !hero.is_wearing(item) {
        compare(&mut column, hero, item);
    }
    if let Some((class, _)) = item.weapon() {
        let skill = &CONTENT.tuning.techniques[&class].skill;
        column.paragraph(&format!("{}: {}", skill.name, skill.about), Paint::Ash);
    }
}

/// What would change if he wore `item` in place of what he does.
fn compare(column: &mut TextColumn, hero: &Hero, item: ItemId) {
    let worn = match item.kind {
        ItemKind::Weapon(..) => Some(hero.weapon),
        ItemKind::Armour(_) => hero.armour,
        ItemKind::Charm(_) => hero.charm,
        _ => return,
    };
    column.line(match worn {
        Some(worn) => bold(format!("In place of {}", worn.name), Paint::Tan),
        None => bold("If you wore it", Paint::Tan),
    });
    let figures = |hero: &Hero| {
        let blow = (hero.damage() * 10.0).round() / 10.0;
        [("A blow", blow), ("Defense", hero.defense() as f32), ("HP", hero.max_hp() as f32)]
    };
    let changes = figures(hero).into_iter().zip(figures(&hero.trying_on(item)));
    for ((label, now), (_, then)) in changes.filter(|(now, then)| now != then) {
        let (mark, paint) = if then > now { ("▲", Paint::Lime) } else { ("▼", Paint::Coral) };
        column.line(vec![
            span(format!("{label:<10}{now} → "), Paint::Ash),
            bold(format!("{then} {mark}"), paint),
        ]);
    }
    if let Some(ItemKind::Charm(lost)) = worn.map(|worn| worn.kind) {
        powers(lost)
            .for_each(|power| column.paragraph(&format!("▼ No more: {power}"), Paint::Coral));
    }
    column.skip(1);
}

/// What a charm does that no figure of the hero's shows.
fn powers(charm: Charm) -> impl Iterator<Item = String> {
    let haste = (charm.haste > 0).then(|| format!("+{}% skill haste", charm.haste));
    haste.into_iter().chain(charm.effect.map(|effect| effect.about().to_owned()))
}

fn particulars(item: &Item) -> Vec<String> {
    match item.kind {
        ItemKind::Weapon(class, damage) => vec![format!("{damage} damage, {class}")],
        ItemKind::Armour(defense) => vec![format!("+{defense} defense")],
        ItemKind::Charm(charm) => {
            let gifts = [(charm.hp, "HP"), (charm.attack, "attack")];
            let given = gifts.into_iter().filter(|&(amount, _)| amount > 0);
            given.map(|(amount, what)| format!("+{amount} {what}")).chain(powers(charm)).collect()
        }
        ItemKind::Potion(hp) => vec![format!("Heals {hp} HP")],
        ItemKind::Loot => {
            vec![format!("Sells for {}", item.resale()), "A smith can use it".to_owned()]
        }
        ItemKind::Keepsake => vec!["Someone wants this".to_owned()],
        ItemKind::Material => vec!["For the medicine".to_owned()],
    }
}
