//! Gaining, wearing, using and parting with items.

use super::{Hero, Refusal};
use crate::games::semoga::content::{ItemId, ItemKind};

impl Hero {
    pub fn count(&self, item: ItemId) -> u32 {
        self.bag.get(&item).copied().unwrap_or(0)
    }

    /// What he carries, weapons first and the weaker before the stronger.
    pub fn carried(&self) -> Vec<ItemId> {
        let mut items: Vec<_> = self.bag.keys().copied().collect();
        items.sort_by_key(|item| item.kind);
        items
    }

    pub fn materials(&self) -> u32 {
        self.bag.keys().filter(|item| item.kind == ItemKind::Material).count() as u32
    }

    pub fn potions(&self) -> u32 {
        let potions = self.bag.iter().filter(|(item, _)| matches!(item.kind, ItemKind::Potion(_)));
        potions.fold(0, |sum, (_, &count)| sum.saturating_add(count))
    }

    pub fn is_wearing(&self, item: ItemId) -> bool {
        [Some(self.weapon), self.armour, self.charm].contains(&Some(item))
    }

    /// Whether it is plainly better than what he has in its place.
    pub fn is_upgrade(&self, item: ItemId) -> bool {
        match item.kind {
            ItemKind::Weapon(class, _) => class == self.class() && item.kind > self.weapon.kind,
            ItemKind::Armour(_) => self.armour.is_none_or(|worn| item.kind > worn.kind),
            ItemKind::Charm(_) => self.charm.is_none(),
            _ => false,
        }
    }

    /// Puts it in the bag, and on at once if it is an upgrade.
    pub fn gain(&mut self, item: ItemId, count: u32) {
        if count > 0 {
            self.bag.insert(item, self.count(item).saturating_add(count));
            if self.is_upgrade(item) {
                self.equip(item);
            }
        }
    }

    /// Wields a weapon, or puts on or takes off armour or a charm.
    pub(super) fn equip(&mut self, item: ItemId) {
        let toggled = Some(item).filter(|_| !self.is_wearing(item));
        match item.kind {
            ItemKind::Weapon(..) => self.weapon = item,
            ItemKind::Armour(_) => self.armour = toggled,
            ItemKind::Charm(_) => self.charm = toggled,
            _ => {}
        }
        self.hp = self.hp.min(self.max_hp());
    }

    /// Not for what he wears, which neither he nor the story parts with.
    pub fn lose(&mut self, item: ItemId, count: u32) {
        match self.count(item).saturating_sub(count) {
            0 => self.bag.remove(&item),
            left => self.bag.insert(item, left),
        };
    }

    pub fn use_item(&mut self, item: ItemId) -> Result<(), Refusal> {
        match item.kind {
            _ if self.count(item) == 0 => return Err(Refusal::NotCarried),
            ItemKind::Weapon(..) | ItemKind::Armour(_) | ItemKind::Charm(_) => self.equip(item),
            ItemKind::Potion(_) if self.hp >= self.max_hp() => return Err(Refusal::Unhurt),
            ItemKind::Potion(hp) => {
                self.heal(hp);
                self.lose(item, 1);
            }
            ItemKind::Loot | ItemKind::Keepsake | ItemKind::Material => return Err(Refusal::NoUse),
        }
        Ok(())
    }

    /// The potion that best fits his wounds.
    pub fn fitting_potion(&self) -> Result<ItemId, Refusal> {
        let missing = self.max_hp().saturating_sub(self.hp);
        let fits = self.bag.keys().filter_map(|&item| match item.kind {
            ItemKind::Potion(hp) => Some((hp.abs_diff(missing), item)),
            _ => None,
        });
        let (_, potion) = fits.min().ok_or(Refusal::NoPotion)?;
        if missing == 0 { Err(Refusal::Unhurt) } else { Ok(potion) }
    }

    /// Takes up his best weapon of the next class, or with only one class, the next of that.
    pub fn next_weapon(&mut self) {
        let weapons: Vec<_> =
            self.carried().into_iter().filter_map(|item| Some((item, item.weapon()?.0))).collect();
        let held = self.class();
        let others = weapons.iter().rev().filter(|(_, class)| *class != held);
        let next_class = others.min_by_key(|(_, class)| (*class < held, *class));
        let next_of_class = weapons.iter().skip_while(|(item, _)| *item != self.weapon).nth(1);
        if let Some(&(item, _)) = next_class.or(next_of_class).or(weapons.first()) {
            self.weapon = item;
        }
    }

    /// Why he won't give one up, if he won't.
    pub fn clings_to(&self, item: ItemId) -> Option<Refusal> {
        Some(match item.kind {
            ItemKind::Keepsake | ItemKind::Material => Refusal::Precious,
            _ if item.heirloom => Refusal::Heirloom,
            _ if self.count(item) == 0 => Refusal::NotCarried,
            _ if self.count(item) > 1 || !self.is_wearing(item) => return None,
            ItemKind::Weapon(..) => Refusal::InHand,
            _ => Refusal::Worn,
        })
    }

    pub fn part_with(&mut self, item: ItemId) -> Result<(), Refusal> {
        self.clings_to(item).map_or(Ok(()), Err).map(|()| self.lose(item, 1))
    }
}
