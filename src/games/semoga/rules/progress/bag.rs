//! Gaining, wearing, using, buying and parting with items.

use super::Hero;
use crate::games::semoga::content::{CONTENT, Item, ItemKind};

/// Why something can't be done, in the words that the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("You have none.")]
    NotCarried,
    #[error("You have no potion.")]
    NoPotion,
    #[error("You are not hurt.")]
    Unhurt,
    #[error("It has no use in your hands.")]
    NoUse,
    #[error("You can't afford it.")]
    TooDear,
    #[error("Someone needs this. You keep it.")]
    Precious,
    #[error("You can't part with your last weapon.")]
    LastWeapon,
}

impl Hero {
    pub fn count(&self, id: &str) -> u32 {
        self.bag.get(id).copied().unwrap_or(0)
    }

    /// What he carries, weapons first and the weaker before the stronger.
    pub fn carried(&self) -> Vec<(&'static str, &'static Item)> {
        let known = self.bag.keys().filter_map(|id| CONTENT.items.get_key_value(id));
        let mut items: Vec<_> = known.map(|(id, item)| (id.as_str(), item)).collect();
        items.sort_by_key(|(_, item)| item.kind);
        items
    }

    pub fn materials(&self) -> u32 {
        self.carried().iter().filter(|(_, item)| item.kind == ItemKind::Material).count() as u32
    }

    pub fn potions(&self) -> u32 {
        let potions = self.carried().into_iter();
        potions
            .filter(|(_, item)| matches!(item.kind, ItemKind::Potion(_)))
            .fold(0, |sum, (id, _)| sum.saturating_add(self.count(id)))
    }

    pub fn is_wearing(&self, id: &str) -> bool {
        [Some(&self.weapon), self.armour.as_ref(), self.charm.as_ref()]
            .iter()
            .any(|slot| slot.is_some_and(|worn| worn == id))
    }

    /// Puts it in the bag, and on at once if it is plainly better than what he wears.
    pub fn gain(&mut self, id: &str, count: u32) {
        let Some(item) = CONTENT.items.get(id).filter(|_| count > 0) else { return };
        self.bag.insert(id.to_owned(), self.count(id).saturating_add(count));
        let beats = |worn: Option<&String>| {
            worn.and_then(|id| CONTENT.items.get(id)).is_none_or(|worn| item.kind > worn.kind)
        };
        match item.kind {
            ItemKind::Weapon(class, _) if class == self.class() && beats(Some(&self.weapon)) => {
                self.weapon = id.to_owned();
            }
            ItemKind::Armour(_) if beats(self.armour.as_ref()) => self.armour = Some(id.to_owned()),
            ItemKind::Charm(_) if self.charm.is_none() => self.charm = Some(id.to_owned()),
            _ => {}
        }
    }

    /// Takes it out of the bag, and off him if it was the last.
    pub fn lose(&mut self, id: &str, count: u32) {
        if let left @ 1.. = self.count(id).saturating_sub(count) {
            self.bag.insert(id.to_owned(), left);
            return;
        }
        self.bag.remove(id);
        self.armour.take_if(|worn| worn == id);
        self.charm.take_if(|worn| worn == id);
        if self.weapon == id {
            self.next_weapon();
        }
        self.hp = self.hp.min(self.max_hp());
    }

    /// Wields a weapon, puts on or takes off armour or a charm, or drinks a potion.
    pub fn use_item(&mut self, id: &str) -> Result<(), Refusal> {
        let toggled = |slot: &Option<String>| (slot.as_deref() != Some(id)).then(|| id.to_owned());
        match self.held(id)?.kind {
            ItemKind::Weapon(..) => self.weapon = id.to_owned(),
            ItemKind::Armour(_) => self.armour = toggled(&self.armour),
            ItemKind::Charm(_) => self.charm = toggled(&self.charm),
            ItemKind::Potion(_) if self.hp >= self.max_hp() => return Err(Refusal::Unhurt),
            ItemKind::Potion(hp) => {
                self.heal(hp);
                self.lose(id, 1);
            }
            ItemKind::Loot | ItemKind::Keepsake | ItemKind::Material => return Err(Refusal::NoUse),
        }
        self.hp = self.hp.min(self.max_hp());
        Ok(())
    }

    /// Drinks the potion that best fits his wounds, and gives back what it healed.
    pub fn drink(&mut self) -> Result<u32, Refusal> {
        let (before, missing) = (self.hp, self.max_hp().saturating_sub(self.hp));
        let fits = self.carried().into_iter().filter_map(|(id, item)| match item.kind {
            ItemKind::Potion(hp) => Some((hp.abs_diff(missing), id)),
            _ => None,
        });
        self.use_item(fits.min().ok_or(Refusal::NoPotion)?.1)?;
        Ok(self.hp - before)
    }

    /// Takes up his best weapon of the next class, or with only one class, the next of that.
    pub fn next_weapon(&mut self) {
        let weapons: Vec<_> = self
            .carried()
            .into_iter()
            .filter_map(|(id, item)| Some((id, item.weapon()?)))
            .collect();
        let held = self.class();
        let others = weapons.iter().rev().filter(|(_, (class, _))| *class != held);
        let next_class = others.min_by_key(|(_, (class, _))| (*class < held, *class));
        let next_of_class = weapons.iter().skip_while(|(id, _)| *id != self.weapon).nth(1);
        if let Some((id, _)) = next_class.or(next_of_class).or(weapons.first()) {
            self.weapon = (*id).to_owned();
        }
    }

    pub fn buy(&mut self, id: &str) -> Result<(), Refusal> {
        let price = CONTENT.items.get(id).ok_or(Refusal::NotCarried)?.price;
        self.gold = self.gold.checked_sub(price).ok_or(Refusal::TooDear)?;
        self.gain(id, 1);
        Ok(())
    }

    pub fn sell(&mut self, id: &str) -> Result<(), Refusal> {
        let resale = self.part_with(id)?.resale();
        self.earn_gold(resale);
        Ok(())
    }

    /// Gives up one, unless the story could not be finished without it.
    pub fn part_with(&mut self, id: &str) -> Result<&'static Item, Refusal> {
        let item = self.held(id)?;
        let is_spare = self.count(id) > 1
            || self.carried().iter().any(|(other, item)| *other != id && item.weapon().is_some());
        match item.kind {
            ItemKind::Keepsake | ItemKind::Material => Err(Refusal::Precious),
            ItemKind::Weapon(..) if !is_spare => Err(Refusal::LastWeapon),
            _ => {
                self.lose(id, 1);
                Ok(item)
            }
        }
    }

    fn held(&self, id: &str) -> Result<&'static Item, Refusal> {
        CONTENT.items.get(id).filter(|_| self.count(id) > 0).ok_or(Refusal::NotCarried)
    }
}
