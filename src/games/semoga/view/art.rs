//! Finds sprites: first among a region's own, then in the shared sheets.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::data::Source;
use crate::games::semoga::content::{ItemId, ItemKind, Region};
use crate::gfx::{Paint, Sheet, Sprite};

pub static SHARED: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::builtin(&[
        include_str!("art/bosses.ron"),
        include_str!("art/elites.ron"),
        include_str!("art/hero.ron"),
        include_str!("art/shots.ron"),
        include_str!("art/small_monsters.ron"),
        include_str!("art/monsters.ron"),
        include_str!("art/people.ron"),
        include_str!("art/people_small.ron"),
        include_str!("art/rooms.ron"),
        include_str!("art/scenes.ron"),
        include_str!("art/things.ron"),
        include_str!("art/tiles.ron"),
    ])
});

/// Each colour of the hero's clothes that changes, and what to.
pub type PaintSwaps = &'static [(Paint, Paint)];

/// The one that an achievement unlocks; for any other, his own clothes.
pub fn outfit(achievement: Option<&str>) -> PaintSwaps {
    static OUTFITS: LazyLock<BTreeMap<String, Vec<(Paint, Paint)>>> = LazyLock::new(|| {
        Source::new("outfits.ron", include_str!("art/outfits.ron")).parse_builtin()
    });
    achievement.and_then(|id| OUTFITS.get(id)).map_or(&[], Vec::as_slice)
}

#[derive(Clone, Copy)]
pub struct Art<'a>(&'a Region);

impl<'a> Art<'a> {
    pub fn of(region: &'a Region) -> Self {
        Self(region)
    }

    /// Empty if there is no such sprite.
    pub fn frames(self, name: &str) -> &'a [Sprite] {
        let sheet = [&self.0.sprites, &SHARED].into_iter().find(|sheet| sheet.has(name));
        sheet.map_or(&[], |sheet| sheet.frames(name))
    }

    /// Frames repeat, so any `index` is fine.
    pub fn frame(self, name: &str, index: usize) -> Option<&'a Sprite> {
        let frames = self.frames(name);
        frames.get(index % frames.len().max(1))
    }

    /// An item's own icon, or that of its kind.
    pub fn icon(self, item: ItemId) -> Option<&'a Sprite> {
        let kind = match item.kind {
            ItemKind::Weapon(class, _) => class.into(),
            ItemKind::Armour(_) => "armour",
            ItemKind::Charm(_) => "charm",
            ItemKind::Potion(_) => "potion",
            ItemKind::Loot | ItemKind::Material => "loot",
            ItemKind::Keepsake => "key",
        };
        [item.as_str(), kind].into_iter().find_map(|name| self.frame(&format!("icon.{name}"), 0))
    }
}
