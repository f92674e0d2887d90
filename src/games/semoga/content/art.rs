//! Finds sprites: first among a region's own, then in the shared sheets.

use std::sync::LazyLock;

use super::{Item, ItemKind, Region};
use crate::gfx::{Backdrop, Sheet, Sprite};

static SHARED: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::builtin(&[
        include_str!("../view/art/bosses.ron"),
        include_str!("../view/art/hero.ron"),
        include_str!("../view/art/monsters.ron"),
        include_str!("../view/art/people.ron"),
        include_str!("../view/art/scenes.ron"),
        include_str!("../view/art/things.ron"),
        include_str!("../view/art/tiles.ron"),
    ])
});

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

    pub fn has(self, name: &str) -> bool {
        !self.frames(name).is_empty()
    }

    /// Frames repeat, so any `index` is fine.
    pub fn frame(self, name: &str, index: usize) -> Option<&'a Sprite> {
        let frames = self.frames(name);
        frames.get(index % frames.len().max(1))
    }

    /// The one sheet that has all of a backdrop's sprites.
    pub fn sheet_for(self, backdrop: &Backdrop) -> Option<&'a Sheet> {
        let has_all = |sheet: &&Sheet| backdrop.sprites().all(|name| sheet.has(name));
        [&self.0.sprites, &SHARED].into_iter().find(has_all)
    }

    /// An item's own icon, or that of its kind.
    pub fn icon(self, id: &str, item: &Item) -> Option<&'a Sprite> {
        let kind = match item.kind {
            ItemKind::Weapon(class, _) => class.into(),
            ItemKind::Armour(_) => "armour",
            ItemKind::Charm(_) => "charm",
            ItemKind::Potion(_) => "potion",
            ItemKind::Loot | ItemKind::Material => "loot",
            ItemKind::Keepsake => "key",
        };
        [id, kind].into_iter().find_map(|name| self.frame(&format!("icon.{name}"), 0))
    }
}
