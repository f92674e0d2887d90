//! The price of the shield.

use super::*;
use crate::games::royale::content::Class::{Gunner, Tank};
use crate::games::royale::content::TUNING;

fn toggle() -> Command {
    Command { toggle_shield: true, ..Command::default() }
}

fn raised(row: &str) -> Duel {
    let mut duel = Duel::new(&[row], [Tank, Gunner]).upgraded(ME, 1).upgraded(FOE, 2);
    duel.act(toggle(), 1);
    duel
}

#[test]
fn it_slows_its_bearer() {
    let mut duel = raised("S @                ");
    duel.act(moving(Motion::run(Side::Right)), 30);
    assert_eq!(duel.get(ME).body.velocity.x, TUNING.physique.run_speed * TUNING.shield.speed);
}

#[test]
fn it_tires_and_sooner_under_fire_but_stops_everything_until_then() {
    let [quiet, shot_at] = [Command::default(), fire(Side::Left)].map(|theirs| {
        let mut duel = raised("@    S");
        let breaks = |_: &u32| {
            duel.play(Command::default(), theirs, 1).contains(&Event::ShieldBroke { who: ME })
        };
        let lasted = (0..600).find(breaks).unwrap();
        assert!(duel.get(ME).health >= 92 && duel.get(ME).is_open());
        lasted
    });
    assert!(shot_at < quiet / 2 && quiet <= 300, "{quiet} {shot_at}");
}

#[test]
fn lowering_it_leaves_a_moment_with_no_shot_and_no_shield() {
    let (mut duel, opening) = (raised("@    S"), TUNING.shield.opening.0);
    duel.act(toggle(), 1);
    let events = duel.act(Command { toggle_shield: true, ..fire(Side::Right) }, opening - 1);
    assert!(events.is_empty() && !duel.get(ME).shielding);
    assert!(matches!(duel.act(fire(Side::Right), 1)[..], [Event::Fired { who: ME, .. }]));
}

#[test]
fn it_does_not_outlast_the_storm() {
    let mut duel = raised(&format!("@{:>99}", "S")).at(120.0).with(|now| {
        let safe = now.safe_area().unwrap();
        now.fighters[1].body.feet = safe.min.midpoint(safe.max).with_y(1.0);
        now.fighters[0].body.feet.x = if now.fighters[1].pos().x < 50.0 { 99.0 } else { 1.0 };
    });
    while !duel.now().is_over() {
        let toggle_shield = !duel.get(ME).shielding;
        duel.act(Command { toggle_shield, ..Command::default() }, 1);
    }
    assert!(duel.get(ME).health == 0 && !duel.now().time_left.is_zero());
}
