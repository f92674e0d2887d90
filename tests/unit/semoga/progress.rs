//! Levels, mastery, the bag, trade, quests and saves.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::*;
use crate::games::semoga::content::{Condition, Effect, WeaponClass};

use crate::time::Ticks;

/// The typed id that is written as `text`.
fn id<T: std::str::FromStr<Err = String>>(text: &str) -> T {
    text.parse().unwrap()
}

#[test]
fn a_level_gives_points_and_each_stat_does_its_job() {
    let mut hero = Hero::novice();
    assert_eq!(hero.spend(Stat::Attack), Err(Refusal::NoPoint));
    hero.hp = 1;
    assert!(hero.earn_xp(hero.xp_needed() + 1));
    assert_eq!((hero.level, hero.xp, hero.points(), hero.hp), (2, 1, 3, hero.max_hp()));
    let mut before = hero.clone();
    assert!(Stat::VARIANTS.iter().all(|&stat| hero.spend(stat).is_ok()));
    assert!(hero.damage() > before.damage() && hero.max_hp() > before.max_hp());
    assert!(hero.suffer(40.0) < before.suffer(40.0));
    assert_eq!(hero.points(), 0);
}

#[test]
fn mastery_raises_damage_and_speed() {
    let (novice, mut hero) = (Hero::novice(), Hero::novice());
    let ranks = (0..100).filter(|_| hero.practise(WeaponClass::Sword)).count();
    assert_eq!((ranks, hero.rank(WeaponClass::Sword)), (3, 3));
    assert!(hero.damage() > novice.damage());
    assert!(hero.quickened(Ticks(15)) < novice.quickened(Ticks(15)));
}

#[test]
fn changing_weapon_goes_round_the_best_of_each_class() {
    let mut hero = Hero::novice();
    ["mallet", "ash_spear", "storm_spear", "iron_sword"]
        .iter()
        .for_each(|item| hero.gain(id(item), 1));
    let round = [(); 3].map(|()| (hero.next_weapon(), hero.weapon.as_str()).1);
    assert_eq!(round, ["storm_spear", "mallet", "iron_sword"]);
}

#[test]
fn armour_and_charms_count_only_while_worn() {
    let mut hero = Hero::novice();
    ["chain_mail", "padded_vest", "jade_charm"].iter().for_each(|item| hero.gain(id(item), 1));
    hero.heal_fully();
    assert_eq!((hero.defense(), hero.hp), (6, 65));
    hero.use_item(id("chain_mail")).unwrap();
    hero.use_item(id("jade_charm")).unwrap();
    assert_eq!((hero.defense(), hero.hp), (0, 50));
}

#[test]
fn the_potion_drunk_is_the_one_that_fits_the_wound() {
    let mut hero = Hero::novice();
    hero.gain(id("elixir"), 1);
    assert_eq!(hero.fitting_potion(), Err(Refusal::Unhurt));
    hero.hp = 10;
    assert_eq!(hero.fitting_potion(), Ok(id("potion")));
}

#[test]
fn keepsakes_and_what_is_worn_or_in_hand_cannot_be_parted_with() {
    let mut hero = Hero::novice();
    let kept = [
        ("heartwood", Refusal::Precious),
        ("medicine", Refusal::Precious),
        ("iron_sword", Refusal::InHand),
        ("rusty_sword", Refusal::Heirloom),
        ("chain_mail", Refusal::Worn),
        ("jade_charm", Refusal::Worn),
    ];
    kept.iter().for_each(|(item, _)| hero.gain(id(item), 1));
    let before = hero.clone();
    for (item, refusal) in kept {
        assert_eq!([hero.sell(id(item)), hero.part_with(id(item))], [Err(refusal); 2], "{item}");
    }
    assert_eq!(hero, before);
    hero.gain(id("iron_sword"), 1);
    hero.use_item(id("chain_mail")).unwrap();
    assert_eq!(["iron_sword", "chain_mail"].map(|item| hero.sell(id(item))), [Ok(()); 2]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        cases: 64,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_run_of_trades_makes_money_or_disarms_the_hero(
        trades in prop::collection::vec((any::<prop::sample::Index>(), any::<bool>()), 1..200),
    ) {
        let stock: Vec<_> = CONTENT.shops.values().flat_map(|wares| &wares.sells).collect();
        let worth = |hero: &Hero| {
            let goods = hero.carried().into_iter().map(|item| item.resale() * hero.count(item));
            hero.gold + goods.sum::<u32>()
        };
        let mut hero = Hero { gold: 5000, ..Hero::novice() };
        for (index, buys) in trades {
            let (before, carried) = (worth(&hero), hero.carried());
            if buys && hero.buy(**index.get(&stock)).is_ok() {
                prop_assert!(worth(&hero) < before);
            } else if !buys && hero.buy_back(**index.get(&stock)).is_ok() {
                prop_assert_eq!(worth(&hero), before);
            } else if hero.sell(*index.get(&carried)).is_ok() {
                prop_assert_eq!(worth(&hero), before);
            }
            prop_assert!(hero.count(hero.weapon) > 0);
        }
    }
}

#[test]
fn what_was_sold_is_bought_back_for_what_it_fetched_and_only_once() {
    let mut hero = Hero::novice();
    let (before, potion) = (hero.clone(), id("potion"));
    assert_eq!(hero.buy_back(potion), Err(Refusal::NotSold));
    assert_eq!([hero.sell(potion), hero.sell(potion)], [Ok(()); 2]);
    assert_eq!(Hero { gold: 7, ..hero.clone() }.buy_back(potion), Err(Refusal::TooDear));
    assert_eq!([(); 3].map(|()| hero.buy_back(potion)), [Ok(()), Ok(()), Err(Refusal::NotSold)]);
    assert_eq!(hero, before);
}

#[test]
fn the_smith_takes_loot_and_a_fee_or_nothing_and_his_work_cannot_be_sold_at_a_profit() {
    let mut used = std::collections::BTreeSet::new();
    for &item in CONTENT.shops.values().flat_map(|wares| &wares.forges) {
        let recipe = item.forged.as_ref().unwrap();
        let mut hero = Hero { gold: recipe.fee, ..Hero::novice() };
        assert_eq!((hero.forge(item), hero.gold), (Err(Refusal::TooFew), recipe.fee));
        recipe.from.iter().for_each(|(&loot, &count)| hero.gain(loot, count));
        assert_eq!(
            Hero { gold: recipe.fee - 1, ..hero.clone() }.forge(item),
            Err(Refusal::TooDear)
        );
        assert_eq!((hero.forge(item), hero.gold, hero.count(item)), (Ok(()), 0, 1));
        assert!(recipe.from.keys().all(|&loot| hero.count(loot) == 0));
        let loot: u32 = recipe.from.iter().map(|(loot, count)| loot.resale() * count).sum();
        assert!(item.resale() < recipe.fee + loot, "{item:?}");
        used.extend(recipe.from.keys().copied());
    }
    assert!(CONTENT.monsters.values().filter_map(|it| it.loot).all(|loot| used.contains(&loot)));
}

#[test]
fn a_quest_is_started_met_and_paid_once() {
    let (mut progress, dust) = (Progress::new_game(), id("dust"));
    assert!(progress.holds(&Condition::Unstarted(dust)));
    progress.apply(Effect::Start(dust));
    assert!(progress.is_asked_for(id("wisp_dust")) && !progress.holds(&Condition::Ready(dust)));
    progress.hero.gain(id("wisp_dust"), progress.tally(id("dust")).1);
    assert!(progress.holds(&Condition::Ready(dust)));
    progress.apply(Effect::Finish(dust));
    let paid = progress.clone();
    assert!(paid.hero.level > 1 || paid.hero.xp > 0);
    assert_eq!(paid.hero.count(id("wisp_dust")), 0);
    progress.apply(Effect::Start(dust));
    progress.apply(Effect::Finish(dust));
    assert_eq!(progress, paid);
}

#[test]
fn a_fee_never_takes_more_than_the_hero_has() {
    let mut progress = Progress::new_game();
    progress.apply(Effect::Gold(-500));
    assert_eq!(progress.hero.gold, 0);
}
