//! Reading damaged text: what is kept, what it costs, and what is said.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::store::document::FormatError;
use crate::store::{Document, Salvage, decode, decode_repaired, encode};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Party {
    slots: [Option<Hero>; 2],
    best: BTreeMap<u32, u32>,
    log: Vec<Quest>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Hero {
    name: String,
    level: u8,
    at: (i32, i32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Quest {
    Done,
    Active { slain: u32 },
}

impl Document for Party {
    const NAME: &'static str = "party";
    const VERSION: u32 = 2;

    fn migrate(_: u32, old: &mut Salvage) -> Option<Self> {
        old.read().map(|best| Self { best, ..Self::default() })
    }
}

const WHOLE: &str = r#"(version: 2, data: (
slots: (Some((name: "Ada", level: 7, at: (1, 2))), Some((name: "Bo", level: 9, at: (3, 4)))),
best: {1: 100, 2: 200},
log: [Done, Active(slain: 3)],
))"#;

#[test]
fn a_fault_costs_the_smallest_part_and_is_named() {
    // The fault, the loss that it amounts to, and the note.
    let cases = [
        (("level: 7", "level: lots"), ("level: 7", "level: 0"), "`level` on line 2 was unreadable"),
        (("level: 7", "level: 300"), ("level: 7", "level: 255"), "`level` on line 2"),
        (("level: 7", "level: \"7\""), ("", ""), "`level` on line 2"),
        (("level: 7,", ""), ("level: 7", "level: 0"), "level was missing"),
        (("level: 7", "levl: 7"), ("", ""), "`levl` on line 2 was read as `level`"),
        (("level: 7", "x: 7"), ("", ""), "`x` on line 2 was read as `level`"),
        (("level: 7", "level: 7, level: 8"), ("", ""), "`level` on line 2 was set aside"),
        (("level: 7", "level: 7, luck: 1"), ("", ""), "`luck` on line 2 was set aside"),
        (("(1, 2)", "(1, x)"), ("(1, 2)", "(1, 0)"), "`x` on line 2"),
        (("(1, 2)", "(1)"), ("(1, 2)", "(1, 0)"), "a value was missing from `at`"),
        (("1: 100", "1: -4"), ("1: 100,", ""), "`1` on line 3 was set aside"),
        (("1: 100", "one: 100"), ("1: 100,", ""), "`one` on line 3 was set aside"),
        (("Done", "Failed"), ("Done,", ""), "`Failed` on line 4 was set aside"),
        (("Done", "done"), ("", ""), "`done` on line 4 was read as `Done`"),
        (("best:", "scores:"), ("", ""), "`scores` on line 3 was read as `best`"),
        (("version", "verison"), ("", ""), "`verison` on line 1 was read as `version`"),
        (("version: 2,", ""), ("", ""), "it was read as version 2"),
        (("data", "date"), ("", ""), "`date` on line 1 was read as `data`"),
        (("200},", "200}"), ("", ""), "its punctuation was mended"),
        (("3)],", "3],"), ("", ""), "its punctuation was mended"),
        (("3)],\n))", "3"), ("slain: 3", "slain: 0"), "`slain` on line 4"),
    ];
    for ((sound, faulty), (was, is), note) in cases {
        let (party, repairs) = decode_repaired::<Party>(&WHOLE.replacen(sound, faulty, 1)).unwrap();
        assert_eq!(Ok(party), decode(&WHOLE.replacen(was, is, 1)), "{faulty}");
        assert!(matches!(repairs.notes(), [only] if only.contains(note)), "{faulty}: {repairs:?}");
    }
}

#[test]
fn an_unreadable_slot_is_empty_and_its_neighbour_keeps_its_place() {
    let text = WHOLE.replace(r#"(name: "Ada", level: 7, at: (1, 2))"#, "(7)");
    let slots = decode_repaired::<Party>(&text).unwrap().0.slots;
    assert_eq!(slots.map(|slot| slot.map(|hero| hero.level)), [None, Some(9)]);
}

#[test]
fn an_older_version_is_migrated_in_silence_and_salvaged_too() {
    assert_eq!(decode::<Party>("(version: 1, data: {1: 5})").unwrap().best, [(1, 5)].into());
    let (party, repairs) = decode_repaired::<Party>("(version: 1, data: {1: x, 2: 6})").unwrap();
    assert_eq!((party.best, repairs.notes().len()), ([(2, 6)].into(), 1));
    for version in ["x", "2"] {
        let text = format!("(version: {version}, data: {{1: 5}})");
        assert_eq!(decode_repaired::<Party>(&text).unwrap().0.best, [(1, 5)].into());
    }
}

#[test]
fn text_cut_or_spoilt_anywhere_gives_a_sound_document_or_none() {
    for at in 0..WHOLE.len() {
        let (head, tail) = (&WHOLE[..at], &WHOLE[at + 1..]);
        let spoilt = ["", "(", "]", "\"", ":", "é"].map(|junk| [head, junk, tail].concat());
        for text in spoilt.iter().map(String::as_str).chain([head]) {
            if let Ok((party, _)) = decode_repaired::<Party>(text) {
                assert_eq!(decode(&encode(&party).unwrap()), Ok(party), "{text}");
            }
        }
    }
}

#[test]
fn a_file_with_faults_beyond_number_or_depth_is_given_up() {
    for log in ["x,".repeat(20_000), "[".repeat(100_000)] {
        let text = WHOLE.replace("Done,", &log);
        assert_eq!(decode_repaired::<Party>(&text), Err(FormatError::Damaged));
    }
}
