//! The table of weapons, and what their hits do.

use glam::Vec2;

use super::*;
use crate::games::royale::content::Class::{Boss, Gunner, Support, Tank};
use crate::games::royale::content::Weapon;
use crate::games::royale::content::Weapon::*;
use crate::games::royale::rules::HitResult;

fn blows(events: &[Event]) -> Vec<HitResult> {
    let blow = |event: &Event| if let Event::Hit { blow, .. } = event { Some(*blow) } else { None };
    events.iter().filter_map(blow).collect()
}

/// The widest angle from the aim of any bullet, and the bullets to a pull, over many pulls.
fn pattern(class: Class, upgrades: u32) -> (f32, usize) {
    let mut duel = Duel::new(&["S @              "], [class, Gunner]).upgraded(ME, upgrades);
    let (mut widest, mut shots) = (0.0_f32, 0);
    for _ in 0..30 {
        duel.act(fire(Side::Right), 1);
        shots = duel.now().bullets.len();
        let angles = duel.now().bullets.iter().map(|b| b.velocity.angle_to(Vec2::X).abs());
        widest = angles.fold(widest, f32::max);
        duel.act(Command::default(), 60);
    }
    (widest, shots)
}

#[test]
fn weapons_rank_as_the_table_says() {
    fn rises<T: PartialOrd>(steps: &[&[Weapon]], measure: impl Fn(Weapon) -> T) -> bool {
        let below = |low: &[Weapon], high: &[Weapon]| {
            low.iter().all(|&low| high.iter().all(|&high| measure(low) < measure(high)))
        };
        steps.windows(2).all(|pair| below(pair[0], pair[1]))
    }
    let medium = [AssaultRifle, AdvancedShotgun, Pistol, AdvancedPistol];
    assert!(rises(&[&[Knife], &[Shotgun], &medium, &[AdvancedAssaultRifle]], |w| w.stats().range));
    let (slight, pistols) =
        ([AssaultRifle, AdvancedAssaultRifle, Shotgun], [Pistol, AdvancedPistol]);
    assert!(rises(&[&slight, &[AdvancedShotgun], &pistols, &[Knife]], |w| w.stats().damage));
    let medium = [AssaultRifle, AdvancedShotgun, Pistol];
    let cooldown = |weapon: Weapon| weapon.stats().cooldown;
    assert!(rises(&[&[AdvancedAssaultRifle], &medium, &[Knife], &[Shotgun]], cooldown));
    assert!(cooldown(AdvancedPistol) < cooldown(Pistol));
}

#[test]
fn shotguns_spread_pistols_fire_twice_and_advanced_ones_are_tighter() {
    let [rifle, shotgun, advanced_shotgun, pistol, advanced_pistol] =
        [(Gunner, 1), (Support, 1), (Support, 2), (Tank, 1), (Tank, 2)].map(|(c, n)| pattern(c, n));
    assert_eq!([rifle.1, pistol.1, advanced_pistol.1], [1, 2, 2]);
    assert!(shotgun.1 > 2 && advanced_shotgun.1 > 2);
    assert!(advanced_shotgun.0 < shotgun.0 && advanced_pistol.0 < pistol.0 && rifle.0 < pistol.0);
}

#[test]
fn a_held_trigger_fires_once_a_cooldown() {
    let mut duel = Duel::new(&["S @   "], [Gunner; 2]).upgraded(ME, 1);
    let events = duel.act(fire(Side::Right), AssaultRifle.stats().cooldown.0 * 5);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Fired { .. })).count(), 5);
}

#[test]
fn a_knife_cuts_only_what_is_near_and_ahead() {
    for (row, cuts) in [("@S  ", true), ("@  S", false), ("S@  ", false)] {
        let mut duel = Duel::new(&[row], [Gunner; 2]);
        let wounds = if cuts { vec![HitResult::Wound(Knife.stats().damage)] } else { vec![] };
        assert_eq!(blows(&duel.fire_once()), wounds, "{row}");
    }
}

#[test]
fn bullets_take_time_and_fall_short_past_their_range() {
    let mut near = Duel::new(&["@      S"], [Gunner; 2]).upgraded(ME, 1);
    near.act(fire(Side::Right), 5);
    assert_eq!((near.now().bullets.len(), near.get(FOE).health), (1, 100));
    near.act(Command::default(), 20);
    assert_eq!(near.get(FOE).health, 100 - AssaultRifle.stats().damage);
    for (upgrades, hits) in [(1, 0), (2, 1)] {
        let mut far = Duel::new(&["@          S"], [Gunner; 2]).upgraded(ME, upgrades);
        assert_eq!(blows(&far.fire_once()).len(), hits);
        assert!(far.now().bullets.is_empty());
    }
}

#[test]
fn no_bullet_passes_a_wall_or_a_fighter_at_any_speed() {
    for (rows, hits) in [(["   # ", "@  #S"], 0), (["     ", "@   S"], 1)] {
        for speed in [20.0, 61.0, 130.0, 5000.0] {
            let mut duel = Duel::new(&rows, [Gunner; 2]).upgraded(ME, 2);
            duel.act(fire(Side::Right), 1);
            let mut duel = duel.with(|now| now.bullets[0].velocity = Vec2::X * speed);
            assert_eq!(blows(&duel.act(Command::default(), 40)).len(), hits);
        }
    }
}

#[test]
fn armor_absorbs_one_bullet_or_one_blow_and_is_gone() {
    for upgrades in [0, 1] {
        let duel = Duel::new(&["@S#", "###"], [Gunner; 2]).upgraded(ME, upgrades);
        let mut duel = duel.with(|now| now.fighters[1].armor = true);
        assert_eq!(blows(&duel.fire_once()), [HitResult::BrokeArmor]);
        assert_eq!((duel.get(FOE).health, duel.get(FOE).armor), (100, false));
    }
    let duel = Duel::new(&["@S"], [Tank; 2]).upgraded(ME, 1);
    let mut duel = duel.with(|now| now.fighters[1].armor = true);
    assert_eq!(
        blows(&duel.fire_once()),
        [HitResult::BrokeArmor, HitResult::Wound(Pistol.stats().damage)]
    );
}

#[test]
fn a_shield_blocks_everything_and_its_bearer_cannot_shoot() {
    let toggle = Command { toggle_shield: true, ..Command::default() };
    for (class, upgrades) in [(Gunner, 0), (Support, 2), (Boss, 0)] {
        let duel = Duel::new(&["@S"], [class, Tank]).upgraded(ME, upgrades);
        let mut duel = duel.with(|now| now.fighters[1].armor = true);
        duel.play(toggle, toggle, 1);
        assert!(duel.get(FOE).shielding && !duel.get(ME).shielding);
        let met = blows(&duel.play(fire(Side::Right), fire(Side::Left), 1));
        assert!(!met.is_empty() && met.iter().all(|&blow| blow == HitResult::Shielded));
        assert!(duel.get(FOE).armor);
        assert_eq!(duel.get(ME).health, class.stats().health);
    }
}

#[test]
fn the_boss_has_ten_times_the_health_and_wins_with_one_shot() {
    let mut duel = Duel::new(&["@   S"], [Boss, Gunner]);
    assert_eq!(duel.get(ME).health, duel.get(FOE).health * 10);
    duel.fire_once();
    assert!(duel.now().is_over());
}
