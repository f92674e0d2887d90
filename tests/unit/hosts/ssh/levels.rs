//! Published levels: their order, their limits, and what a ban or a forgetting does to them.

use super::*;
use crate::games::made::{Category, GalleryPage, GalleryQuery, LevelKey, PublishedId, RemixOrigin};
use crate::hosts::ssh::database::levels::NotPublished;

const ROOMY: LevelQuota = LevelQuota { in_all: 100, for_a_player: 100 };

fn level(key: u64) -> CheckedLevel {
    let (title, text) = (format!("L{key}"), format!("text {key}"));
    CheckedLevel { game: "slimes", title, key: LevelKey(key), origin: None, text }
}

impl Database {
    fn offer(&self, id: &str, level: CheckedLevel, quota: LevelQuota) -> Result<u32, NotPublished> {
        self.see(&member(id), Date::default()).unwrap();
        self.publish(&member(id), &level, quota, Date::default()).unwrap().map(|id| id.0)
    }

    fn page(&self, category: Category, page: u32, viewer: &str) -> GalleryPage {
        let query = GalleryQuery { page, ..GalleryQuery::first_page("slimes", category) };
        self.gallery_page(query, &member(viewer).id).unwrap()
    }

    /// Titles and likes, as Ada sees them.
    fn category(&self, category: Category) -> Vec<String> {
        let listings = self.page(category, 0, "ada").listings;
        listings.iter().map(|listing| format!("{} {}", listing.title, listing.likes)).collect()
    }

    fn likes(&self, pairs: &[(&str, u32)]) -> Vec<bool> {
        pairs
            .iter()
            .map(|&(who, id)| self.like(PublishedId(id), &member(who).id).unwrap())
            .collect()
    }
}

/// Ada's 1, Bob's remix of it, and Cat's 3, with likes and scores.
fn stocked() -> (Database, TempDir) {
    let (database, dir) = open();
    let remix = CheckedLevel { origin: Some(PublishedId(1)), ..level(2) };
    for (id, level) in [("ada", level(1)), ("bob", remix), ("cat", level(3))] {
        database.offer(id, level, ROOMY).unwrap();
    }
    database.likes(&[("bob", 1), ("bob", 1), ("cat", 1), ("ada", 2), ("cat", 3)]);
    database.post(&PublishedId(1).board().key(), "bob", result("", 5));
    (database, dir)
}

fn origin_of_remix(database: &Database) -> Option<RemixOrigin> {
    database.page(Category::Own, 0, "bob").listings.remove(0).origin
}

#[test]
fn categories_go_by_age_and_by_likes_and_a_like_counts_once_and_never_for_ones_own() {
    let (database, _dir) = stocked();
    database.offer("ada", CheckedLevel { game: "david", ..level(4) }, ROOMY).unwrap();
    assert_eq!(database.category(Category::New), ["L3 0", "L2 1", "L1 2"]);
    assert_eq!(database.category(Category::Liked), ["L1 2", "L2 1", "L3 0"]);
    assert_eq!(database.category(Category::Own), ["L1 2"]);
    database.unlike(PublishedId(2), &member("ada").id).unwrap();
    assert_eq!(database.category(Category::Liked), ["L1 2", "L3 0", "L2 0"]);
}

#[test]
fn a_long_category_comes_in_pages_and_one_past_the_end_is_the_last() {
    let (database, _dir) = open();
    (1..=53).for_each(|key| _ = database.offer("ada", level(key), ROOMY).unwrap());
    let seen = [0, 1, u32::MAX].map(|page| {
        let GalleryPage { number, total, listings, .. } = database.page(Category::New, page, "bob");
        (number, total, listings.len(), listings[0].id.0)
    });
    assert_eq!(seen, [(0, 53, 50, 53), (1, 53, 3, 3), (1, 53, 3, 3)]);
}

#[test]
fn levels_likes_and_a_levels_board_keep_to_their_bounds() {
    let (mut database, _dir) = open();
    database.bounds =
        TableBounds { likes: 3, likes_a_player: 2, rows_a_level: 2, ..TableBounds::default() };
    let quota = LevelQuota { in_all: 3, for_a_player: 2 };
    let offers = [("ada", 1), ("bob", 1), ("ada", 2), ("ada", 3), ("bob", 4), ("bob", 5)];
    use NotPublished::{Duplicate, ServerFull, TooMany, TurnedOff};
    assert_eq!(
        offers.map(|(id, key)| database.offer(id, level(key), quota)),
        [Ok(1), Err(Duplicate), Ok(2), Err(TooMany(2)), Ok(3), Err(ServerFull)]
    );
    database.allow_publishing(false).unwrap();
    assert_eq!(database.offer("cat", level(6), ROOMY), Err(TurnedOff));

    let likes = [("cat", 1), ("cat", 2), ("cat", 3), ("dan", 1), ("dan", 2)];
    assert_eq!(database.likes(&likes), [true, true, false, true, false]);
    let board = PublishedId(1).board().key();
    ["a", "b", "c"]
        .into_iter()
        .zip(1..)
        .for_each(|(id, n)| database.post(&board, id, result("", n)));
    assert_eq!(database.shown(&board), ["c 3", "b 2"]);
}

#[test]
fn a_ban_hides_a_players_levels_and_likes_until_it_is_lifted() {
    let (database, _dir) = stocked();
    let credit = RemixOrigin::Published { title: "L1".into(), author: "ada".into() };
    database.bar(&member("ada").id, Bar::Banned).unwrap();
    assert_eq!(database.category(Category::New), ["L3 0", "L2 0"]);
    assert_eq!(database.level(PublishedId(1)), Ok(None));
    assert_eq!(origin_of_remix(&database), Some(RemixOrigin::Gone));
    assert_eq!(database.offer("ada", level(9), ROOMY), Err(NotPublished::Stranger));
    database.unbar(&member("ada").id, Bar::Banned).unwrap();
    assert_eq!(database.category(Category::New), ["L3 0", "L2 1", "L1 2"]);
    assert_eq!(origin_of_remix(&database), Some(credit));
}

#[test]
fn a_forgotten_players_levels_go_with_their_boards_and_a_late_check_brings_none_back() {
    let (database, _dir) = stocked();
    database.forget(&member("ada").id).unwrap();
    database.post(&PublishedId(1).board().key(), "cat", result("", 7));
    assert_eq!(database.category(Category::New), ["L3 0", "L2 0"]);
    assert_eq!(["likes", "scores", "names"].map(|table| database.count(table)), [0; 3]);
    assert_eq!(origin_of_remix(&database), Some(RemixOrigin::Gone));
    let late = database.publish(&member("ada"), &level(9), ROOMY, Date::default());
    assert_eq!(late, Ok(Err(NotPublished::Stranger)));
}

#[test]
fn only_its_author_withdraws_a_level_and_its_number_is_never_used_again() {
    let (database, _dir) = stocked();
    let withdraw = |who| database.unpublish(PublishedId(3), Some(&member(who).id)).unwrap();
    assert_eq!(["bob", "cat"].map(withdraw), [None, Some("L3".to_owned())]);
    assert_eq!(database.offer("cat", level(3), ROOMY), Ok(4));
    assert!(database.names_of_others(&member("bob").id).unwrap().contains(&"cat".to_owned()));
}
