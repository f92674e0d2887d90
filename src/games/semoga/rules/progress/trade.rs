//! Buying, selling, buying back and forging.

use super::{Hero, Refusal};
use crate::games::semoga::content::ItemId;

impl Hero {
    fn pay(&mut self, gold: u32) -> Result<(), Refusal> {
        self.gold = self.gold.checked_sub(gold).ok_or(Refusal::TooDear)?;
        Ok(())
    }

    pub fn buy(&mut self, item: ItemId) -> Result<(), Refusal> {
        self.pay(item.price).map(|()| self.gain(item, 1))
    }

    pub fn sell(&mut self, item: ItemId) -> Result<(), Refusal> {
        self.part_with(item)?;
        self.earn_gold(item.resale());
        let sold = self.sold.entry(item).or_default();
        *sold = sold.saturating_add(1);
        Ok(())
    }

    /// In any shop, and for no more than he was paid.
    pub fn buy_back(&mut self, item: ItemId) -> Result<(), Refusal> {
        let left = self.sold.get(&item).and_then(|sold| sold.checked_sub(1));
        let left = left.ok_or(Refusal::NotSold)?;
        self.pay(item.resale())?;
        self.sold.insert(item, left);
        self.sold.retain(|_, &mut count| count > 0);
        self.gain(item, 1);
        Ok(())
    }

    pub fn forge(&mut self, item: ItemId) -> Result<(), Refusal> {
        let recipe = item.entry().forged.as_ref().ok_or(Refusal::NoUse)?;
        if recipe.from.iter().any(|(&loot, &count)| self.count(loot) < count) {
            return Err(Refusal::TooFew);
        }
        self.pay(recipe.fee)?;
        recipe.from.iter().for_each(|(&loot, &count)| self.lose(loot, count));
        self.gain(item, 1);
        Ok(())
    }

    /// Him as he would be with `item` in hand or on, to compare.
    pub fn trying_on(&self, item: ItemId) -> Self {
        let mut hero = self.clone();
        hero.gain(item, 1);
        if !hero.is_wearing(item) {
            hero.equip(item);
        }
        hero
    }
}
