//! What rocks do to a camp, and what that pays.

use glam::Vec2;

use super::camp::Camp;
use super::{Award, Event, Giant, Guard, WhirlState};
use crate::data::{LevelFile, Source};
use crate::games::david::content::{Act, Level, Piece, Rock, TUNING, campaign};
use crate::games::sling::rules::Par;
use crate::sim::siege::Material;

const FAR_SCOUT: &str = "enemies: [(kind: Scout, at: (74, 7))]";

fn camp(contents: &str) -> Camp {
    let text = format!(
        "DavidLevel(title: \"\", par: (1, 2, 3), rocks: [Smooth], ground: [Land([(0, 7), (80, 7)])], {contents})"
    );
    Camp::new(&Level::load(&Source::new("test", text)).unwrap())
}

fn run(camp: &mut Camp, ticks: u32) -> Vec<Award> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| camp.step(true, &mut events));
    let award = |event| if let Event::Scored(award) = event { Some(award) } else { None };
    events.into_iter().filter_map(award).collect()
}

fn launch(camp: &mut Camp, rock: Rock, from: (f32, f32), velocity: (f32, f32)) {
    let velocity = Vec2::from(velocity);
    let swing =
        WhirlState { aim: velocity.to_angle(), spin: velocity.length() / TUNING.whirl.radius };
    let id = camp.siege.reserve_id();
    camp.throw(id, rock, from.into(), swing);
}

fn strike(camp: &mut Camp, rock: Rock, from: (f32, f32), velocity: (f32, f32)) -> Vec<Award> {
    launch(camp, rock, from, velocity);
    run(camp, 100)
}

fn giant(camp: &Camp) -> Giant {
    camp.giant.unwrap()
}

/// A flat throw from just in front of Goliath, this high above his feet.
fn strike_giant(camp: &mut Camp, height: f32) {
    let from = giant(camp).feet + Vec2::new(-10.0, height);
    launch(camp, Rock::Smooth, from.into(), (70.0, 0.0));
    run(camp, 30);
}

#[test]
fn fewer_collisions_pay_more_and_damage_pays_too() {
    let pay = |speed: f32| {
        let mut camp = camp("enemies: [(kind: Soldier, at: (60, 7))]");
        let awards: Vec<_> = (0..9)
            .flat_map(|_| strike(&mut camp, Rock::Smooth, (62.5, 17.0), (0.0, -speed)))
            .collect();
        assert!(awards[0].destroyed.is_none() && awards[0].points > 0);
        awards.iter().find_map(|award| Some((award.destroyed?.hits, award.points))).unwrap()
    };
    let pays = [70.0, 32.0, 24.0].map(pay);
    assert_eq!(pays[0], (1, 4000));
    assert!(pays.is_sorted_by(|a, b| a.0 < b.0 && a.1 > b.1), "{pays:?}");
}

#[test]
fn one_blow_wears_each_material_differently() {
    let wear = |material: &str| {
        let mut camp =
            camp(&format!("{FAR_SCOUT}, blocks: [(of: {material}, at: (40, 7), size: (12, 8))]"));
        strike(&mut camp, Rock::Smooth, (46.0, 18.0), (0.0, -40.0));
        camp.siege.things().find(|thing| thing.kind == Piece::Block).map_or(1.0, |block| block.wear)
    };
    let wears = ["Straw", "Clay", "Wood", "Stone", "Bronze"].map(wear);
    assert!(wears.is_sorted_by(|a, b| a > b) && wears[4] > 0.0, "{wears:?}");
}

#[test]
fn a_shield_stops_a_stone_from_the_front_but_not_from_above_nor_a_millstone() {
    let survives = |rock, from, velocity| {
        let mut camp = camp("enemies: [(kind: Shield, at: (40, 7))]");
        launch(&mut camp, rock, from, velocity);
        run(&mut camp, 20);
        camp.enemies().count() == 1
    };
    assert!(survives(Rock::Smooth, (34.0, 12.0), (70.0, 0.0)));
    assert!(!survives(Rock::Smooth, (42.0, 20.0), (0.0, -50.0)));
    assert!(!survives(Rock::Heavy, (34.0, 12.0), (70.0, 0.0)));
}

#[test]
fn a_smashup_is_smashed_for_points() {
    let mut camp = camp(&format!("{FAR_SCOUT}, smashups: [(kind: Idol, at: (40, 7))]"));
    let awards = strike(&mut camp, Rock::Smooth, (41.5, 20.0), (0.0, -50.0));
    assert_eq!(awards.last().map(|award| award.points), Some(3000));
}

#[test]
fn oil_sets_off_oil() {
    let jars =
        "smashups: [(kind: Oil, at: (42, 7)), (kind: Oil, at: (54, 7)), (kind: Oil, at: (66, 7))]";
    let mut camp = camp(&format!("{FAR_SCOUT}, {jars}"));
    strike(&mut camp, Rock::Smooth, (44.0, 20.0), (0.0, -50.0));
    assert_eq!(camp.enemies().count(), 0);
}

#[test]
fn an_ember_pot_bursts_where_it_lands() {
    let survivors = [Rock::Smooth, Rock::Ember].map(|rock| {
        let mut camp = camp(FAR_SCOUT);
        strike(&mut camp, rock, (66.0, 20.0), (0.0, -50.0));
        camp.enemies().count()
    });
    assert_eq!(survivors, [1, 0]);
}

#[test]
fn flints_fly_three_at_a_time_and_spent_rocks_crumble() {
    let mut camp = camp(FAR_SCOUT);
    let rocks = |camp: &Camp| {
        camp.siege.things().filter(|thing| thing.kind == Piece::Rock(Rock::Flint)).count()
    };
    launch(&mut camp, Rock::Flint, (30.0, 20.0), (0.0, 30.0));
    assert_eq!(rocks(&camp), 3);
    run(&mut camp, 300);
    assert_eq!(rocks(&camp), 0);
}

#[test]
fn a_sentry_paces_his_beat_only_once_alarmed() {
    let mut camp = camp("enemies: [(kind: Scout, at: (50, 7), patrol: -10)]");
    let mut beat = |is_alarmed| {
        let places = (0..300).map(|_| {
            camp.step(is_alarmed, &mut Vec::new());
            camp.enemies().next().unwrap().pos.x
        });
        places.fold((f32::MAX, f32::MIN), |(left, right), x| (left.min(x), right.max(x)))
    };
    let (still, pacing) = (beat(false), beat(true));
    assert!(still.1 - still.0 < 0.01 && (pacing.1 - pacing.0 - 10.0).abs() < 0.5, "{pacing:?}");
}

fn run_until(camp: &mut Camp, is_time: impl Fn(Giant) -> bool) {
    let has_come = (0..1200).any(|_| {
        run(camp, 1);
        is_time(giant(camp))
    });
    assert!(has_come);
}

#[test]
fn each_phase_of_the_duel_has_its_own_way_to_the_head() {
    let mut camp = camp("enemies: [(kind: Goliath, at: (62, 7))]");
    strike_giant(&mut camp, 14.0);
    assert_eq!(giant(&camp).wounds, 0);
    strike_giant(&mut camp, 24.0);
    run_until(&mut camp, |giant| giant.act() == Act::Stand && giant.guard() == Guard::Up);
    strike_giant(&mut camp, 24.0);
    assert_eq!(giant(&camp).wounds, 1);
    run_until(&mut camp, |giant| giant.act() == Act::WindUp);
    strike_giant(&mut camp, 24.0);
    run_until(&mut camp, |giant| giant.act() == Act::WindUp);
    strike_giant(&mut camp, 24.0);
    assert_eq!((giant(&camp).wounds, camp.enemies().count()), (2, 1));
    strike_giant(&mut camp, 4.0);
    assert_eq!(giant(&camp).act(), Act::Stagger);
    run(&mut camp, 30);
    strike_giant(&mut camp, 24.0);
    assert!(giant(&camp).has_fallen() && camp.enemies().count() == 0);
}

#[test]
fn a_gong_sends_a_stone_back_at_nearly_its_speed_and_a_gate_does_not() {
    let speeds = ["Gong", "Gate"].map(|kind| {
        let mut camp =
            camp(&format!("{FAR_SCOUT}, fixtures: [(kind: {kind}, at: (50, 7), size: (3, 30))]"));
        launch(&mut camp, Rock::Smooth, (40.0, 30.0), (60.0, 0.0));
        run(&mut camp, 15);
        camp.siege.things().find(|thing| thing.kind == Piece::Rock(Rock::Smooth)).unwrap().vel.x
    });
    assert!(speeds[0] < -50.0 && speeds[1] > -20.0, "{speeds:?}");
}

#[test]
fn a_wounded_goliath_strides_through_his_own_men() {
    let mut camp = camp("enemies: [(kind: Goliath, at: (62, 7)), (kind: Shield, at: (53, 7))]");
    strike_giant(&mut camp, 25.0);
    run(&mut camp, 120);
    assert!(giant(&camp).feet.x < 60.0 && camp.enemies().count() == 1);
}

#[test]
fn a_score_earns_a_star_for_each_par_that_it_reaches() {
    assert_eq!([9, 10, 29, 30].map(|score| Par([10, 20, 30]).stars(score)), [0, 1, 2, 3]);
}

#[test]
fn the_campaign_is_sound_and_has_variety() {
    let sources = campaign::BUILT_IN.sources();
    assert_eq!(sources.len(), campaign::LEVEL_COUNT as usize);
    let mut materials = Vec::new();
    for (number, source) in (1..).zip(&sources) {
        let level = Level::load(source).unwrap();
        assert_eq!(level.region, campaign::MapPage::of(number).region());
        assert_eq!(level.hint, campaign::level(number).unwrap().hint, "it is too long");
        materials.extend(Camp::new(&level).siege.things().filter_map(|thing| thing.material()));
    }
    use Material::*;
    assert!([Straw, Wood, Clay, Stone, Bronze].iter().all(|of| materials.contains(of)));
}
