//! Each effect of a charm, against the same scene without it.

use super::*;
use crate::games::semoga::content::{CharmEffect, ItemKind, MoveStep};

const KNIGHT: &str = r#"'m': Monster("knight")"#;

/// What `play` gives without the charm, and with it. A knight stands `distance` ahead.
fn compare<T>(effect: CharmEffect, distance: usize, play: impl Fn(&mut World) -> T) -> [T; 2] {
    let has_it = |kind| matches!(kind, ItemKind::Charm(charm) if charm.effect == Some(effect));
    let charm = CONTENT.items.keys().copied().find(|it| has_it(it.kind)).unwrap();
    [None, Some(charm)].map(|charm| {
        let mut world = facing(KNIGHT, distance);
        world.progress.hero.charm = charm;
        play(&mut world)
    })
}

fn blow(world: &mut World) -> u32 {
    hits(&press(world, attack(), 25)).iter().sum()
}

fn suffer(world: &mut World, damage: f32) -> u32 {
    combat::hurt_hero(world, damage, Vec2::ZERO);
    world.progress.hero.hp
}

fn dodge_closely(world: &mut World) {
    press(world, dodge(), 2);
    suffer(world, 1.0);
    wait(world, 20);
}

#[test]
fn some_change_what_a_blow_does() {
    assert_eq!(
        compare(CharmEffect::Reckless, 2, |it| (blow(it), suffer(it, 10.0))),
        [(6, 40), (9, 35)]
    );
    let wounded = |world: &mut World| {
        world.progress.hero.hp = 10;
        blow(world)
    };
    assert_eq!(compare(CharmEffect::LastStand, 2, wounded), [6, 9]);
    assert_eq!(compare(CharmEffect::LastStand, 2, blow), [6, 6]);
    assert_eq!(compare(CharmEffect::Echo, 6, blow), [0, 2]);
    assert_eq!(compare(CharmEffect::Echo, 6, wounded), [0, 0]);
    let on_the_dazed = |world: &mut World| {
        world
            .ecs
            .query_mut::<&mut Move>()
            .into_iter()
            .for_each(|it| it.begin(&[MoveStep::Dazed(Ticks(99))]));
        wounded(world);
        world.progress.hero.hp
    };
    assert_eq!(compare(CharmEffect::Leech, 2, on_the_dazed), [10, 11]);
}

#[test]
fn some_reward_a_close_dodge() {
    let counter = |world: &mut World| {
        dodge_closely(world);
        blow(world)
    };
    assert_eq!(compare(CharmEffect::Riposte, 6, counter), [6, 12]);
    let is_ready = |world: &mut World| {
        press(world, Command { skill: true, ..Command::default() }, 30);
        dodge_closely(world);
        world.hero::<Cooldown>().left.is_zero()
    };
    assert_eq!(compare(CharmEffect::Momentum, 19, is_ready), [false, true]);
}

#[test]
fn some_change_what_being_hurt_does() {
    let answered = |world: &mut World| {
        suffer(world, 1.0);
        hits(&wait(world, 12))
    };
    assert_eq!(compare(CharmEffect::Thorns, 2, answered), [vec![], vec![15]]);
    let twice = |world: &mut World| (suffer(world, 99.0), wait(world, 70), suffer(world, 99.0));
    assert_eq!(
        compare(CharmEffect::SecondWind, 19, twice).map(|it| (it.0, it.2)),
        [(0, 0), (1, 0)]
    );
    let potions_after = |ticks, is_struck: bool| {
        move |world: &mut World| {
            world.progress.hero.hp = 10;
            press(world, Command { drink: true, ..Command::default() }, 5);
            is_struck.then(|| suffer(world, 1.0));
            wait(world, ticks);
            world.progress.hero.potions()
        }
    };
    assert_eq!(compare(CharmEffect::Steadfast, 19, potions_after(70, true)), [2, 1]);
    assert_eq!(compare(CharmEffect::QuickDraught, 19, potions_after(25, false)), [2, 1]);
}

#[test]
fn one_draws_coins_from_afar() {
    let gold = |world: &mut World| {
        spawn::spoils(world, Pickup::Coin(5), Vec2::new(14.0, 2.0), Ticks(1));
        wait(world, 90);
        world.progress.hero.gold
    };
    assert_eq!(compare(CharmEffect::Magnet, 19, gold), [10, 15]);
}
