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

fn travel(rows: &[&str], mut act: impl FnMut(&mut Course, Motion)) {
    let (mut course, physique) = (Course::new(rows), Physique::default());
    let goal = course.map.find('X').next().unwrap();
    let graph = NavGraph::new(&course.map, &physique);
    let mut route = graph.route(&course.walker, &course.map, |place| place == goal).unwrap();
    for _ in 0..1200 {
        match route.follow(&course.walker, &physique, Terrain::of(&course.map)) {
            RouteProgress::Going(motion) => act(&mut course, motion),
            RouteProgress::Arrived => return assert_eq!(course.walker.tile(), goal),
            RouteProgress::Lost => panic!("lost at {} on {route:?}", course.walker.feet),
        }
    }
    panic!("still at {}", course.walker.feet);
}

#[test]
fn a_route_crosses_gaps_hazards_ice_water_and_springs() {
    travel(COURSE, |course, motion| assert_eq!(course.step(motion).hazard, None));
}

#[test]
fn a_typist_gets_exactly_the_motions_it_wants_from_either_keyboard() {
    for mode in [KeyMode::Release, KeyMode::Press] {
        let mut terminal = Terminal::new(mode);
        let mut presser = KeyPresser::new(terminal.input.scheme(), CONTROLS);
        travel(COURSE, |course, motion| {
            let mut expected = course.walker;
            expected.step(motion, &Physique::default(), Terrain::of(&course.map));
            presser.steps(motion, &[]).into_iter().for_each(|step| terminal.send(step));
            terminal.play(course, 1);
            assert_eq!(course.walker, expected);
        });
    }
}

#[test]
fn a_pit_can_be_entered_but_not_left() {
    let course = Course::new(&["@  ", "## ", "## ", "## ", "##X", "###"]);
    let graph = NavGraph::new(&course.map, &Physique::default());
    let (top, pit) = (IVec2::new(0, 5), IVec2::new(2, 1));
    assert!(graph.reachable_from(top).contains(&pit));
    assert!(!graph.reachable_from(pit).contains(&top));
    assert!(!graph.times_to(top).contains_key(&pit));
}

#[test]
fn a_route_rides_an_updraft() {
    let mut rows = vec!["          X", "     uu  ##"];
    rows.extend(["     uu"; 9].into_iter().chain(["@    uu", "###  uu", "     uu"]));
    travel(&rows, |course, motion| assert_eq!(course.step(motion).hazard, None));
}
