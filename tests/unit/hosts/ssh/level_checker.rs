//! What may be published.

use super::*;
use crate::data::LEVELS;
use crate::games::made::{Listing, PublishedId};
use crate::hosts::ssh::tests::limits;

fn checked(flags: &str, text: &str) -> Result<CheckedLevel, String> {
    let (done, outcome) = mpsc::channel();
    let checker = LevelChecker::start(&limits(flags)).unwrap();
    checker.submit(MadeLevel { text: text.to_owned() }, Box::new(move |it| done.send(it).unwrap()));
    outcome.recv().unwrap()
}

fn template() -> String {
    LEVELS.get("slimes/workshop/template.ron").unwrap().text
}

#[test]
fn a_level_that_is_large_faulty_built_in_or_a_pack_is_refused_with_the_reason() {
    let built_in = (crate::games::find("slimes").unwrap().level_files.as_ref().unwrap().builtin)();
    for (text, reason) in [
        (template() + &" ".repeat(4096), "the limit here is 4"),
        (template().replace("slimes:", "slims:"), "slims"),
        (format!("// Mine!\n{}", built_in[0].text), "built-in"),
        (format!("LevelPack(title: \"a\", author: \"b\", levels: [{}])", template()), "must open"),
    ] {
        let refusal = checked("--max-level-kib 4", &text).err().unwrap();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_title_is_made_plain_and_a_credit_is_kept_as_a_number() {
    let original = MadeLevel { text: template().replace("New Siege", r"A\u{1b}[2J\u{202e}B") };
    let listing = Listing {
        id: PublishedId(17),
        key: original.key(),
        title: "x (published level 3)\n".to_owned(),
        author: "ana".to_owned(),
        date: Default::default(),
        likes: 0,
        is_own: false,
        is_liked: false,
        origin: None,
    };
    let remix = checked("", &original.remixed(&listing).text).unwrap();
    assert_eq!(
        (&*remix.title, remix.origin, remix.text),
        ("A[2JB", Some(listing.id), original.text)
    );
}
