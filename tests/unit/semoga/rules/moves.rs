//! What it takes to give a foe a new move.

use super::*;
use crate::data::Source;
use crate::games::semoga::content::MoveStep;

/// A hero, and beside him a slime whose move is `steps`.
fn slime_that_does(steps: &str) -> (World, hecs::Entity) {
    let mut world = world("", &["....@.......", "############"]);
    let slime = spawn::monster(&mut world, id("slime"), Vec2::new(5.2, 1.0));
    let steps: Vec<MoveStep> = Source::new("move.ron", steps).parse().unwrap();
    world.ecs.get::<&mut Hunter>(slime).unwrap().attack = steps.leak();
    (world, slime)
}

#[test]
fn a_new_move_of_known_steps_is_data_alone() {
    let steps =
        r#"[Tell(30), Burrow(speed: 4.0, time: 40), Erupt(20), Cast("ripples"), Rest(600)]"#;
    let (mut world, slime) = slime_that_does(steps);
    assert_eq!(hurts(&wait(&mut world, 80)), 0);
    assert!(!world.ecs.get::<&Cover>(slime).unwrap().is_exposed());
    let events = wait(&mut world, 60);
    assert_eq!(hurts(&events), 1);
    assert!(
        events.iter().any(|it| matches!(it, Event::Unleashed(attack) if *attack == id("ripples")))
    );
}

/// A foe that hurts to touch while it holds its pose.
struct Spines;

fn bristle(world: &mut World) {
    let foes = world.ecs.query_mut::<(&Spines, &Move, &Power, &mut ContactDamage)>();
    for (_, under_way, power, contact) in foes {
        if let [MoveStep::Hold(_), ..] = under_way.steps {
            contact.0 = power.0;
        }
    }
}

#[test]
fn a_new_kind_of_move_is_a_component_and_one_system() {
    for (has_spines, expected) in [(false, 0), (true, 1)] {
        let (mut world, slime) = slime_that_does("[Tell(30), Hold(30), Rest(600)]");
        if has_spines {
            world.ecs.insert_one(slime, Spines).unwrap();
        }
        let tick = |_| (bristle(&mut world), hurts(&wait(&mut world, 1))).1;
        let hurt: Vec<_> = (0..120).map(tick).collect();
        assert_eq!((hurt[..30].iter().sum::<usize>(), hurt.iter().sum()), (0, expected));
    }
}
