//! The dodge, and what each ability does for travel and for a fight.

use super::*;
use crate::games::semoga::content::{Abilities, Ability, Maneuver};

fn knowing(ability: Option<Ability>, mut world: World) -> World {
    world.progress.hero.abilities = Abilities::from_iter(ability);
    world
}

fn pound() -> Command {
    Command { pound: true, ..Command::default() }
}

#[test]
fn two_dodges_in_a_row_are_safe_and_a_third_is_not() {
    let mut world = world("", &["@...................", "####################"]);
    let is_hurt = [(); 3].map(|()| {
        press(&mut world, dodge(), 12);
        let is_hurt = combat::hurt_hero(&mut world, 1.0, Vec2::ZERO);
        wait(&mut world, 32);
        is_hurt
    });
    assert_eq!(is_hurt, [false, false, true]);
}

#[test]
fn no_dodge_on_the_ground_goes_over_an_edge() {
    for ability in [None, Some(Ability::Dash)] {
        let mut world = knowing(ability, world("", &["@.......", "##......"]));
        press(&mut world, dodge(), 60);
        assert!(world.hero_body().on_ground && feet(&world).x > 1.5 && feet(&world).y == 1.0);
    }
}

/// How far a jump at a run carries him, with `more` pressed at its top and again later.
fn flight(ability: Option<Ability>, more: Command) -> f32 {
    let mut world =
        knowing(ability, world("", &[&format!("@{}", ".".repeat(29)), &"#".repeat(30)]));
    run(&mut world, Command { motion: right().motion.jumping(), ..right() }, 1);
    for tick in 0..200 {
        if world.hero_body().on_ground {
            break;
        }
        world.step(if tick == 22 || tick == 40 { more } else { right() });
    }
    feet(&world).x - 0.5
}

#[test]
fn a_dash_and_a_glide_lengthen_a_jump_and_nothing_does_before_they_are_learnt() {
    let dash = Command { dodge: true, ..right() };
    let glide = Command { motion: right().motion.jumping(), ..right() };
    let plain = flight(None, right());
    assert_eq!(flight(None, dash), plain);
    assert!((4.0..5.5).contains(&(flight(Some(Ability::Dash), dash) - plain)));
    assert!(flight(Some(Ability::Glide), glide) > plain + 6.0);
}

#[test]
fn a_dash_cuts_what_it_passes_and_a_roll_does_not() {
    for (ability, blows) in [(None, 0), (Some(Ability::Dash), 1)] {
        let mut world = knowing(ability, facing(r#"'m': Monster("knight")"#, 2));
        assert_eq!(hits(&press(&mut world, dodge(), 30)).len(), blows);
    }
}

#[test]
fn only_a_climber_gets_over_a_wall_and_only_one_with_holds() {
    for (ability, wall, is_over) in
        [(None, '&', false), (Some(Ability::Climb), '#', false), (Some(Ability::Climb), '&', true)]
    {
        let (side, foot) = (format!("..{wall}###"), format!("@.{wall}###"));
        let mut world =
            knowing(ability, world("", &[&[side.as_str(); 7][..], &[&foot, "######"]].concat()));
        run(&mut world, jump(), 1);
        run(&mut world, right(), 150);
        assert_eq!(feet(&world).y > 8.0, is_over, "{ability:?} {wall}");
    }
}

#[test]
fn away_from_a_wall_is_a_leap_that_doubles_the_next_blow() {
    let rows = ["&.......", "&.......", "&.......", "&.......", "&@......", "########"];
    let mut world = knowing(Some(Ability::Climb), world("", &rows));
    run(&mut world, jump(), 1);
    run(&mut world, Command { motion: Motion::run(Side::Left), ..right() }, 20);
    wait(&mut world, 60);
    assert_eq!(world.hero_mover().agility.maneuver, Maneuver::Cling(Side::Left));
    let held_at = feet(&world);
    spawn::monster(&mut world, id("knight"), held_at + Vec2::new(2.5, 1.0));
    run(&mut world, right(), 2);
    assert_eq!(hits(&press(&mut world, attack(), 10)), [12]);
    assert!(feet(&world).cmpgt(held_at + 1.0).all());
}

#[test]
fn warm_air_lifts_only_a_glider() {
    for ability in [None, Some(Ability::Glide)] {
        let mut world = knowing(ability, world("", &[&[";"; 8][..], &["@", "#"]].concat()));
        press(&mut world, jump(), 20);
        press(&mut world, jump(), 90);
        assert_eq!(feet(&world).y > 6.0, ability.is_some());
    }
}

#[test]
fn a_pound_breaks_a_brittle_floor_and_goes_through_a_shield() {
    for ability in [None, Some(Ability::Pound)] {
        let rows = ["..@.m", "#+++#", ".....", ".....", "#####"];
        let mut world = knowing(ability, world(r#"'m': Monster("bulwark")"#, &rows));
        press(&mut world, jump(), 12);
        let events = press(&mut world, pound(), 60);
        assert_eq!(
            (feet(&world).y == 1.0, hits(&events).len() == 1),
            (ability.is_some(), ability.is_some())
        );
    }
}
