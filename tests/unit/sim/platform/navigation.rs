//! Routes, followed directly and through real keys.

use super::*;

const COURSE: &[&str] = &[
    "                                              X ",
    "                                            ####",
    "            ===                                 ",
    "                                                ",
    "          ####    ###                           ",
    "                  ###                           ",
    "     ===          ###                           ",
    "                  ###    iiii~~~~~~####b########",
    "@                 ###^^^^####~~~~~~#############",
    "####  ##   ##################~~~~~~#############",
    "####  ##   #####################################",
];

fn travel(rows: &[&str], mut act: impl FnMut(&mut Scene, Motion)) {
    let (mut scene, physique) = (Scene::new(rows), Physique::default());
    let goal = scene.map.find('X').next().unwrap();
    let graph = NavGraph::new(&scene.map, &physique);
    let mut route = graph.route(&scene.walker, &scene.map, |place| place == goal).unwrap();
    for _ in 0..1200 {
        match route.follow(&scene.walker, &physique, Terrain::of(&scene.map)) {
            Progress::Going(motion) => act(&mut scene, motion),
            Progress::Arrived => return assert_eq!(scene.walker.tile(), goal),
            Progress::Lost => panic!("lost at {} on {route:?}", scene.walker.feet),
        }
    }
    panic!("still at {}", scene.walker.feet);
}

#[test]
fn a_route_crosses_gaps_hazards_ice_water_and_springs() {
    travel(COURSE, |scene, motion| assert_eq!(scene.step(motion).hazard, None));
}

#[test]
fn a_typist_gets_exactly_the_motions_it_wants_from_either_keyboard() {
    for mode in [KeyMode::Release, KeyMode::Press] {
        let mut terminal = Terminal::new(mode);
        let mut typist = Typist::new(terminal.input.scheme(), CONTROLS);
        travel(COURSE, |scene, motion| {
            let mut expected = scene.walker;
            expected.step(motion, &Physique::default(), Terrain::of(&scene.map));
            typist.steps(motion, &[]).into_iter().for_each(|step| terminal.send(step));
            terminal.play(scene, 1);
            assert_eq!(scene.walker, expected);
        });
    }
}

#[test]
fn a_pit_can_be_entered_but_not_left() {
    let scene = Scene::new(&["@  ", "## ", "## ", "## ", "##X", "###"]);
    let graph = NavGraph::new(&scene.map, &Physique::default());
    let (top, pit) = (IVec2::new(0, 5), IVec2::new(2, 1));
    assert!(graph.reachable_from(top).contains(&pit));
    assert!(!graph.reachable_from(pit).contains(&top));
    assert!(!graph.times_to(top).contains_key(&pit));
}

#[test]
fn a_route_rides_an_updraft() {
    let mut rows = vec!["          X", "     uu  ##"];
    rows.extend(["     uu"; 9].into_iter().chain(["@    uu", "###  uu", "     uu"]));
    travel(&rows, |scene, motion| assert_eq!(scene.step(motion).hazard, None));
}
