//! The destruction model, tried on small levels.

use glam::{Vec2, vec2};
use serde::Deserialize;
use strum::IntoEnumIterator;

use super::*;
use crate::data::Source;
use crate::sim::Id;

impl Kind for () {}

#[derive(Deserialize)]
struct Level {
    ground: Vec<Ground>,
    blocks: Vec<Block>,
    ropes: Vec<Rope>,
}

fn source(blocks: &str, ropes: &str) -> Source {
    let ground = "ground: [Land([(0, 4), (80, 4)])]";
    Source::new("a.ron", format!("({ground},\nblocks: [\n{blocks}],\nropes: [{ropes}])"))
}

fn with_plan<T>(source: &Source, then: impl FnOnce(Plan<()>) -> T) -> T {
    let level: Level = source.parse().unwrap();
    then(Plan::new(vec2(80.0, 44.0), &level.ground, &level.ropes).blocks((), &level.blocks))
}

fn world(blocks: &str, ropes: &str) -> Siege<()> {
    with_plan(&source(blocks, ropes), |plan| plan.build())
}

fn problems(blocks: &str, ropes: &str) -> String {
    let source = source(blocks, ropes);
    let found = with_plan(&source, |plan| match plan.problems(&source).problems {
        none if none.is_empty() => plan.collapses(&source),
        some => some,
    });
    found.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

fn run(siege: &mut Siege<()>, ticks: u32) -> Vec<SiegeEvent<()>> {
    (0..ticks).flat_map(|_| siege.step()).collect()
}

fn shoot(siege: &mut Siege<()>, from: Vec2, speed: f32) -> Id {
    siege.spawn((), &BodySpec::projectile(from, 1.5, 30.0, Vec2::X * speed))
}

fn exact_state(siege: &Siege<()>) -> Vec<(Id, Vec2, Vec2, f32, f32)> {
    siege.things().map(|it| (it.id, it.pos, it.vel, it.angle, it.health)).collect()
}

const TOWER: &str = "(of: Wood, at: (50, 4), size: (2, 10)), (of: Ice, at: (60, 4), size: (2, 10)),
    (of: Stone, at: (49, 14), size: (14, 2)), (of: Wood, at: (50, 16), size: (2, 10)),
    (of: Wood, at: (60, 16), size: (2, 10)), (of: Clay, at: (49, 26), size: (14, 6), shape: Roof)";

#[test]
fn every_material_has_figures() {
    assert!(Material::iter().all(|material| material.properties().density > 0.0));
}

#[test]
fn a_tower_stands_in_silence_and_comes_to_rest() {
    let mut siege = world(TOWER, "");
    assert_eq!(run(&mut siege, 120), []);
    assert!(siege.is_at_rest());
    assert_eq!(problems(TOWER, ""), "");
}

#[test]
fn a_projectile_follows_the_ballistic_path() {
    let mut siege = world("", "");
    let shot = shoot(&mut siege, vec2(5.0, 40.0), 50.0);
    run(&mut siege, 60);
    let expected = ballistic(vec2(5.0, 40.0), vec2(50.0, 0.0), 1.0);
    assert!(siege.thing(shot).unwrap().pos.distance(expected) < 0.2);
}

#[test]
fn a_landing_is_one_impact_with_its_speed() {
    let mut siege = world("(of: Stone, at: (50, 14), size: (4, 4))", "");
    let events = run(&mut siege, 120);
    let [SiegeEvent::Impact(impact), SiegeEvent::Hurt { victim, cause: Cause::Terrain, .. }] =
        events[..]
    else {
        panic!("{events:#?}");
    };
    assert!((impact.speed - (2.0 * GRAVITY * 10.0).sqrt()).abs() < 2.0, "{impact:?}");
    assert!(impact.normal.y > 0.99 && impact.second.is_none());
    assert!(victim.hits == 1 && victim.wear > 0.2 && victim.wear < 1.0);
}

#[test]
fn a_fast_shot_never_tunnels_and_goes_on_through_what_it_breaks() {
    for speed in [80.0, 150.0, 400.0] {
        let mut siege = world("(of: Ice, at: (50, 4), size: (1, 14))", "");
        let shot = shoot(&mut siege, vec2(40.3, 14.0), speed);
        let broken = (0..20).flat_map(|_| siege.step()).find_map(|event| match event {
            SiegeEvent::Broken { victim, .. } => Some(victim),
            _ => None,
        });
        assert_eq!(broken.map(|victim| victim.hits), Some(1), "at {speed}");
        assert!(siege.thing(shot).unwrap().vel.x > speed * 0.8);
    }
}

#[test]
fn debris_touches_only_terrain_and_fades() {
    let mut siege = world("(of: Stone, at: (46, 4), size: (14, 4))", "");
    let enemy = siege.spawn((), &BodySpec::target(vec2(50.0, 8.0), vec2(5.0, 4.0), 1.0));
    run(&mut siege, 90);
    siege.wreck(enemy);
    assert_eq!(run(&mut siege, 50), []);
    let remains = siege.things_and_debris().find(|thing| thing.id == enemy).unwrap();
    assert!((remains.pos.y - 6.0).abs() < 0.2 && remains.fade > Some(0.5), "{remains:?}");
    run(&mut siege, 30);
    assert_eq!(siege.things_and_debris().count(), 1);
}

#[test]
fn a_sleeping_block_falls_when_its_support_breaks() {
    for support in [Id(1), Id(3)] {
        let mut siege = world(
            "(of: Wood, at: (20, 4), size: (4, 4)), (of: Iron, at: (20, 8), size: (4, 4))",
            "",
        );
        siege.spawn((), &BodySpec::target(vec2(50.0, 4.0), vec2(4.0, 4.0), 1.0));
        let shape = Shape::rectangle(vec2(4.0, 4.0));
        siege.spawn((), &BodySpec::block(Material::Iron, shape, vec2(52.0, 10.0)));
        run(&mut siege, 120);
        siege.wreck(support);
        run(&mut siege, 40);
        assert!(siege.thing(Id(support.0 + 1)).unwrap().pos.y < 6.5);
    }
}

#[test]
fn a_blast_reaches_exactly_its_radius() {
    let mut siege =
        world("(of: Stone, at: (49, 4), size: (4, 4)), (of: Stone, at: (25, 4), size: (4, 4))", "");
    run(&mut siege, 60);
    siege.blast(Blast {
        source: Id(99),
        at: vec2(40.0, 6.0),
        radius: 10.0,
        push: 40.0,
        strength: 20.0,
    });
    let [near, far] = [1, 2].map(|id| siege.thing(Id(id)).unwrap());
    assert!(near.hits == 1 && near.vel.x > 5.0);
    assert!(far.hits == 0 && far.vel.length() < 0.1);
}

#[test]
fn a_shot_cuts_a_rope_but_not_a_chain() {
    for chain in [false, true] {
        let rope = format!("(from: (52, 40), to: (52, 23), chain: {chain})");
        let mut siege = world("(of: Iron, at: (50, 20), size: (4, 4), shape: Ball)", &rope);
        shoot(&mut siege, vec2(40.0, 34.0), 90.0);
        run(&mut siege, 90);
        assert_eq!(siege.ropes().count(), usize::from(chain));
        assert_eq!(siege.thing(Id(1)).unwrap().pos.y > 21.0, chain);
    }
}

#[test]
fn a_driven_body_keeps_to_its_track_and_counts_as_at_rest() {
    let mut siege = world("", "");
    let motion = BodyMotion::Driven(PatrolPath { stops: vec![vec2(0.0, 10.0)], speed: 10.0 });
    let spec = BodySpec::new(Role::Prop, Shape::rectangle(vec2(2.0, 8.0)), vec2(40.0, 20.0));
    let barrier = siege.spawn((), &BodySpec { motion, ..spec });
    run(&mut siege, 90);
    assert!(siege.thing(barrier).unwrap().pos.distance(vec2(40.0, 25.0)) < 0.01);
    assert!(siege.is_at_rest());
}

#[test]
fn what_leaves_the_level_breaks_or_is_gone() {
    let mut siege = world("(of: Stone, at: (75, 30), size: (4, 4))", "");
    siege.set_velocity(Id(1), Vec2::X * 30.0);
    shoot(&mut siege, vec2(70.0, 40.0), 90.0);
    let events = run(&mut siege, 30);
    assert!(matches!(
        events[1..],
        [SiegeEvent::Broken { cause: Cause::LeftTheLevel, .. }, SiegeEvent::Gone(_)]
    ));
}

#[test]
fn a_clone_goes_on_exactly_as_the_original() {
    for ticks in [0, 20, 45, 200] {
        let mut siege = world(TOWER, "");
        shoot(&mut siege, vec2(30.0, 14.0), 90.0);
        run(&mut siege, ticks);
        let mut clone = siege.clone();
        for siege in [&mut siege, &mut clone] {
            shoot(siege, vec2(20.0, 16.0), 80.0);
        }
        assert_eq!(run(&mut siege, 300), run(&mut clone, 300));
        assert_eq!(exact_state(&siege), exact_state(&clone));
    }
}

#[test]
fn problems_are_placed_and_say_what_to_do() {
    let post = "(of: Wood, at: (50, 4), size: (2, 10)),\n";
    let cases = [
        ("(of: Wood, at: (9, 4), size: (0, 2))", "", "a.ron:3:31: 0 is impossible"),
        ("(of: Wood, at: (NaN, 4), size: (2, 2))", "", "a.ron:3:17: NaN is impossible"),
        ("(of: Wood, at: (9, 4), size: (2, 3), shape: Ball)", "", "a ball is round"),
        ("(of: Wood, at: (9, 3), size: (2, 2))", "", "a.ron:3:1: this overlaps what is on line 1"),
        (&post.repeat(2), "", "a.ron:4:1: this overlaps what is on line 3"),
        (&post.repeat(301), "", "a.ron:303:1: 301 bodies are more than the limit of 300"),
        (&format!("{post}(of: Wood, at: (50, 14), size: (12, 2))"), "", "a.ron:4:1: this falls"),
        (post, "(from: (9, 30), to: (9, 20))", "this end holds nothing"),
    ];
    for (blocks, ropes, expected) in cases {
        let found = problems(blocks, ropes);
        assert!(found.contains(expected), "{found}");
    }
}
