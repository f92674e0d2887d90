//! Files as people save them, and errors that point at their place.

use super::*;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Level {
    title: String,
}

#[test]
fn utf16_and_marked_utf8_read_alike() {
    let text = "\u{feff}(\r\n\ttitle: \"Ünï\",\r\n)";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big] {
        assert_eq!(Source::decode("a", bytes).unwrap().parse(), Ok(Level { title: "Ünï".into() }));
    }
}

#[test]
fn other_encodings_are_refused_at_their_first_fault() {
    for (bytes, place) in [(&b"(\n \xe9)"[..], "2:2"), (b"(\0)\0", "1:2")] {
        let problem = Source::decode("a", bytes).unwrap_err().to_string();
        assert_eq!(problem, format!("a:{place}: {NOT_TEXT}"));
    }
}

#[test]
fn a_misspelt_field_gets_its_place_and_a_suggestion() {
    let problem = Source::new("a.ron", "(\n  titel: \"x\",\n)").parse::<Level>().unwrap_err();
    assert_eq!(problem.to_string(), "a.ron:2:3: `titel` is unknown here; did you mean `title`?");
}

#[test]
fn what_only_looks_like_a_space_or_a_quote_is_named() {
    let cases = [
        ("(\n\u{a0}\u{a0}title: \"x\")", "a.ron:2:1: this is a no-break"),
        ("(title:\u{a0}\"x\")", "a.ron:1:8: this is a no-break"),
        ("(title: “x”)", "a.ron:1:9: this is a curly quote"),
        ("// “a”\u{a0}\n(titel: \"“b”\u{a0}\")", "a.ron:2:2: `titel` is unknown"),
    ];
    for (text, expected) in cases {
        let problem = Source::new("a.ron", text).parse::<Level>().unwrap_err();
        assert!(problem.to_string().starts_with(expected), "{problem}");
    }
}

#[test]
fn deep_nesting_is_refused() {
    let problem = Source::new("a.ron", "(".repeat(100_000)).parse::<Level>().unwrap_err();
    assert!(problem.message.contains("limit of 32"), "{problem}");
}

#[test]
fn a_path_finds_its_line() {
    let text = "// ( [\nLevel(\n title: \"a, ] \\\" b\",\n blocks: [\n  B(at: (1, 2)), /* , */\n  B(c: ',', at: (3, 4)),\n ],\n)";
    let source = Source::new("a.ron", text);
    assert_eq!(source.root_name(), Some("Level"));
    assert_eq!(source.problem("blocks.1", "x").to_string(), "a.ron:6:3: x");
    assert_eq!(source.problem("blocks.1.at.1", "x").to_string(), "a.ron:6:21: x");
    assert_eq!(source.problem("blocks.7", "x").to_string(), "a.ron:4:10: x");
}
