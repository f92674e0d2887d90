//! Every field of a region of Semoga Menang.

use crate::{Outcome, assert_clean, assert_each, assert_played, assert_warned_and_played, changed};

const REGION: &str = include_str!("semoga.ron");
const MORE: &str = "// more";
const LAYER: &str = "// layer";
const SIGN: &str = r#"Sign("Hello")"#;
const HOME: &str = r#"label: "Home""#;

fn ridge(numbers: &str) -> String {
    format!("Ridge(outline: Hills, paint: mauve, {numbers}),")
}

fn surge(numbers: &str) -> String {
    format!("Surge(says: \"Run\", towards: Right, paints: (white, ice, sky),\n{numbers})")
}

#[test]
fn an_ambush_is_enemy_enough() {
    let ambush = r#"Ambush(says: "Hey", waves: [["slime"]])"#;
    assert_clean(REGION, &[(r#"Monster("slime")"#, ambush)]);
}

#[test]
fn a_nook_that_is_dropped_into_from_a_ledge_can_be_reached() {
    let rows = [
        "..........####",
        "..........####",
        "..........x...",
        ".....=====x.1.",
        "..........####",
        "..........####",
        "...====...####",
        "..........####",
        "E.@.....a.####",
        "##############",
    ];
    let (fields, _) = REGION.split_once("map:").unwrap();
    assert_clean(&format!("{fields}map: [{rows:?}])"), &[]);
}

#[test]
fn an_impossible_value_is_a_fault() {
    let slow = surge("length: 9, breadth: 9, speed: NaN");
    let cases = [
        ("tier: 1", "tier: 8", 3, "make the tier 1 to 7"),
        ("Wild", "Sea", 3, "give a `voyage` to a `Sea`"),
        (MORE, "wind: inf,", 4, "keep the wind within"),
        (MORE, r#"arrival: "openin","#, 4, "there is no scene `openin`"),
        (MORE, r#"secrets: "q","#, 4, "put a chest or an item `q`"),
        (MORE, "sprites: {\"a\": [[\n\"gg\",\n\"g#\"]]},", 6, "`#` in the row \"g#\" is no colour"),
        (MORE, "sprites: {\"a\": [[\n\"gg\",\n\"g\"]]},", 6, "must be 2 wide"),
        (LAYER, r#"Landmark(sprite: "zz", across: 0.5, height: 9),"#, 6, "add `zz` to `sprites`"),
        (r#""slime""#, "\n\"slim\"", 10, "there is no monster `slim`"),
        (SIGN, "Gold(0)", 10, "this chest is empty"),
        (SIGN, r#"Prop("zz")"#, 10, "add `zz` to `sprites`"),
        (SIGN, r#"Ambush(says: "Hey", waves: [[]])"#, 10, "waves of 1 to 8"),
        (SIGN, &slow, 11, "a speed of 0.5 to 7"),
        ("..@...", "..@.@.", 16, "2 starts"),
        (r#"Monster("slime")"#, SIGN, 13, "there is no enemy"),
    ];
    assert_each(REGION, Outcome::Fault, &cases);
}

#[test]
fn a_sure_mistake_is_a_fault_but_plays() {
    let nan = ridge("low: NaN, high: 9, every: 9, parallax: 0.2");
    let endless = ridge("low: 1, high: 9, every: 9, parallax: inf");
    let long = surge("length: 99, breadth: 9, speed: 3");
    let cases = [
        ("wild1", "polka", 3, "there is no track `polka`"),
        (MORE, "needs: [[glide]],", 4, "a hero of tier 1 has none"),
        (MORE, "lesson: (ability: glide, by: '1', after: 'a'),", 4, "no person who teaches glide"),
        (LAYER, &nan, 6, "NaN is impossible"),
        (LAYER, &endless, 6, "inf is impossible"),
        ("'E':", "'a': Monster(\"slime\"), 'E':", 11, "'a' is given on line 9 too"),
        (SIGN, &long, 11, "he can't outrun this"),
    ];
    assert_each(REGION, Outcome::Fault, &cases);
    assert_played("semoga", REGION, &cases);
}

#[test]
fn what_is_unusual_is_a_warning_and_plays() {
    let swapped = ridge("low: 20, high: 9, every: 9, parallax: 0.2");
    let fine = ridge("low: 1, high: 9, every: 0, parallax: 0.2");
    let fast = ridge("low: 1, high: 9, every: 9, parallax: 3");
    let capped = ridge("low: 1, high: 9, every: 9, parallax: 0.2, cap: (mist, 16)");
    let narrow = surge("length: 9, breadth: 0, speed: 3");
    let landmark = format!("Landmark(\"{}\")", "far ".repeat(11));
    let cases = [
        ("Hollow", "The Hollow Under the Old Oak", 2, "only 24 columns are shown"),
        (MORE, "pin: (500, 9),", 4, "off the world map"),
        (MORE, r#"inside: "embun","#, 4, "only a `Town` is a room"),
        (MORE, "needs: [[], []],", 4, "given twice"),
        (MORE, r#"sprites: {"moss": []},"#, 4, "is empty"),
        (MORE, r#"sprites: {"grond": [["g"]]},"#, 4, "did you mean `ground`"),
        ("(ice, 0), (sky, 14)", "", 5, "the sky is black"),
        ("(ice, 0)", "(ice, 5)", 5, "the first band starts at the very bottom"),
        ("(sky, 14)", "(sky, 14), (rose, 9)", 5, "from the bottom up"),
        (LAYER, "Stars(paint: cream, above: 9, every: -3),", 6, "from 2 to 10000"),
        (LAYER, &swapped, 6, "`low` is above `high`"),
        (LAYER, &fine, 6, "from 1 to 10000"),
        (LAYER, &fast, 6, "faster than the ground"),
        (LAYER, &capped, 6, "never reaches this cap"),
        ("'E':", "'z': Gold(5), 'E':", 11, "`z` is not on the map"),
        (SIGN, r#"Sign("")"#, 10, "this sign is blank"),
        (SIGN, "Gold(4000000000)", 10, "a great deal"),
        (SIGN, r#"Chest("potion", 5000)"#, 10, "a great many"),
        (SIGN, r#"Lever(says: "Clunk")"#, 10, "this lever moves nothing"),
        (SIGN, &landmark, 10, "only 40 columns"),
        (SIGN, &narrow, 11, "one jump gets clear"),
        ("Home", "The long and winding road to my home", 11, "only 30 columns"),
        (HOME, r#"label: "Home", locked: "Shut""#, 11, "never locked"),
        (HOME, r#"label: "Home", when: [Not(Flag("zz"))]"#, 11, "no such flag"),
        (HOME, r#"label: "Home", when: [Materials(8)]"#, 11, "only 7 materials"),
        ("map: [[", "map: [[], [", 13, "this section has no tiles"),
        ("\"....", "\"G...", 14, "only a boss shuts and opens a gate"),
    ];
    assert_warned_and_played("semoga", REGION, &cases);
}

#[test]
fn a_shift_that_does_nothing_is_a_warning() {
    let region = changed(REGION, SIGN, r#"Lever(says: "Clunk")"#);
    let region = changed(&region, MORE, "shifts: {'B': (from: '/', to: '.', by: '1')},");
    let region = changed(&region, "\"....", "\"B...");
    assert_clean(&region, &[]);
    let cases = [
        ("\"B...", "\"....", 4, "`B` is not on the map"),
        ("to: '.'", "to: '/'", 4, "this changes nothing"),
        ("to: '.'", "during: '#', to: '.'", 4, "a lever has no `during`"),
        (r#"Monster("slime")"#, SIGN, 13, "there is no enemy"),
    ];
    assert_warned_and_played("semoga", &region, &cases);
}

#[test]
fn a_thing_may_take_the_mark_of_a_later_tile() {
    let region = changed(REGION, "...1...", "...&...");
    assert_warned_and_played("semoga", &region, &[("'1'", "'&'", 10, "`&` is also a tile")]);
}

#[test]
fn a_late_event_of_a_voyage_is_a_warning() {
    let voyage = r#"voyage: (seconds: 9, to: "embun", events: [(4, Call("Ho"))]),"#;
    let sea = changed(&changed(REGION, "Wild", "Sea"), MORE, voyage);
    assert_clean(&sea, &[]);
    let cases = [("(4, ", "(40, ", 4, "may land at 9 s"), ("\"Ho\"", "\"\"", 4, "this is empty")];
    assert_warned_and_played("semoga", &sea, &cases);
}
