//! Finds what is wrong with a region file, and says where and what to do.

use std::sync::Arc;

use glam::IVec2;

use super::review::{LONGEST_READING, review};
use super::{Ambush, Lever, MapThing, Region, RegionKind, TIERS, Thing};
use crate::audio;
use crate::data::{Findings, Problem, Source};
use crate::gfx::Sheet;

const STRONGEST_WIND: f32 = 3.0;
const MOST_MONSTERS: usize = 300;
const ARENA_WIDTHS: std::ops::RangeInclusive<f32> = 16.0..=24.0;
const WAVE_SIZES: std::ops::RangeInclusive<usize> = 1..=8;
const SURGE_SPEEDS: std::ops::RangeInclusive<f32> = 0.5..=7.0;

/// The region, if it can be played; it may still have places that can't be reached.
/// `shared` holds the sprites that every region may use.
pub fn load(source: &Source, shared: &Sheet) -> Result<Region, Problem> {
    let region = Region::parse(source)?;
    let mut report = RegionCheck { shared, region: &region, findings: Findings::new(source) };
    report.values();
    report.findings.problems.into_iter().next().map_or(Ok(region), Err)
}

/// What is wrong with the ways through a region, and at which tile if at any.
pub type WayFault = (Option<IVec2>, String);

pub fn all(
    source: &Source,
    shared: &Sheet,
    prove: fn(&Arc<Region>) -> Vec<WayFault>,
) -> Vec<Problem> {
    let region = match Region::parse(source) {
        Ok(region) => Arc::new(region),
        Err(problem) => return vec![problem],
    };
    let mut report = RegionCheck { shared, region: &region, findings: Findings::new(source) };
    report.values();
    let is_playable = report.findings.problems.is_empty();
    report.dressing();
    for (tile, advice) in prove(&region) {
        match tile {
            Some(tile) => report.note_tile(tile, Some(advice)),
            None => report.note("map", Some(advice)),
        }
    }
    let is_shut_in = region.far_door().is_none() && region.voyage.is_none();
    report.note("things", is_shut_in.then_some("there is no way out; place a `Door`"));
    let mut problems = report.findings.problems;
    if is_playable {
        problems.extend(review(source, &region, shared));
    }
    problems
}

struct RegionCheck<'a> {
    shared: &'a Sheet,
    region: &'a Region,
    findings: Findings<'a>,
}

impl<'a> RegionCheck<'a> {
    fn note(&mut self, path: &str, message: Option<impl std::fmt::Display>) {
        if let Some(message) = message {
            self.findings.add(path, message);
        }
    }

    /// One of each letter's things, with the path of its entry.
    fn things(&self) -> Vec<(String, &'a Thing)> {
        let firsts = self.region.layout.placed.iter().filter(|placed| placed.id.nth == 1);
        firsts.map(|placed| (format!("things.{}", placed.id.letter), &placed.thing)).collect()
    }

    fn note_tile(&mut self, tile: IVec2, message: Option<impl std::fmt::Display>) {
        let (path, column) = self.region.layout.written_at(tile);
        self.note(
            &path,
            message.map(|message| format!("character {column} of this row: {message}")),
        );
    }

    fn values(&mut self) {
        let region = self.region;
        let is_tier = (1..=TIERS).contains(&region.tier);
        self.note("tier", (!is_tier).then(|| format!("make the tier 1 to {TIERS}")));
        let is_wind = (-STRONGEST_WIND..=STRONGEST_WIND).contains(&region.wind);
        self.note("wind", (!is_wind).then(|| format!("keep the wind within ±{STRONGEST_WIND}")));
        if region.sheet_for(&region.backdrop, self.shared).is_none() {
            let missing = region.backdrop.missing_sprite(|name| !region.sprites.has(name));
            if let Some((index, name)) = missing {
                let path = format!("backdrop.layers.{index}.sprite");
                self.findings.add(&path, format!("add `{name}` to `sprites`"));
            }
        }
        let is_mismatched = (region.kind == RegionKind::Sea) != region.voyage.is_some();
        self.note(
            "kind",
            is_mismatched.then_some("give a `voyage` to a `Sea`, and to no other kind"),
        );
        if let Some(voyage) = &region.voyage {
            self.note(
                "voyage.seconds",
                (voyage.seconds == 0).then_some("make it last 1 s or more"),
            );
            let is_crowded = voyage.events.len() > MOST_MONSTERS;
            self.note("voyage", is_crowded.then(|| format!("the limit is {MOST_MONSTERS} events")));
        }
        for (path, thing) in self.things() {
            if let Some((field, advice)) = fault_of(thing) {
                self.findings.add(&format!("{path}.{field}"), advice);
            }
        }
        self.foes();
        self.letters();
    }

    /// The fields that name letters of the map.
    fn letters(&mut self) {
        let region = self.region;
        let all = |letter| region.layout.placed.iter().filter(move |it| it.id.letter == letter);
        let may_hide =
            |it: &MapThing| it.thing.is_treasure() || matches!(it.thing, Thing::Niche(_));
        let stray = region.secrets.chars().find(|&letter| !all(letter).any(may_hide));
        self.note("secrets", stray.map(|it| format!("put a chest or an item `{it}` on the map")));
        let mut letters = region.lesson.iter().flat_map(|lesson| [lesson.by, lesson.after]);
        let stray = letters.find(|&letter| all(letter).count() != 1);
        self.note("lesson", stray.map(|it| format!("put one `{it}` on the map")));
        for switch in &region.layout.switches {
            let is_second = switch.id.nth > 1 && switch.id.letter != '+';
            self.note_tile(
                switch.tile,
                is_second.then_some("give each lever, ambush and surge a letter of its own"),
            );
        }
    }

    fn foes(&mut self) {
        let Region { layout, arena, .. } = self.region;
        let monsters = layout.placed.iter().filter(|at| matches!(at.thing, Thing::Monster(_)));
        let mut bosses = layout.placed.iter().filter(|at| matches!(at.thing, Thing::Boss(_)));
        let (monsters, boss) = (monsters.count(), bosses.next());
        let limit = || format!("there are {monsters} monsters; the limit is {MOST_MONSTERS}");
        self.note("map", (monsters > MOST_MONSTERS).then(limit));

        if let Some(second) = bosses.next() {
            self.note_tile(second.tile, Some("a region has one boss at most; remove this one"));
        }
        if let (Some(boss), Some(arena)) = (boss, arena) {
            let is_gate = |x: f32| layout.tiles.symbol(boss.tile.with_x(x as i32)) == 'G';
            let is_sound = is_gate(arena.left - 1.0)
                && is_gate(arena.right)
                && ARENA_WIDTHS.contains(&arena.width());
            let advice = "stand the boss on 16 to 24 tiles of level floor between two `G`";
            self.note_tile(boss.tile, (!is_sound).then_some(advice));
        }
    }

    /// What would only be missed: enemies, sprites and music.
    fn dressing(&mut self) {
        let (layout, music) = (&self.region.layout, &self.region.music);
        let has = |is_it: fn(&Thing) -> bool| layout.placed.iter().any(|it| is_it(&it.thing));
        let has_foe = has(|it| matches!(it, Thing::Monster(_) | Thing::Boss(_) | Thing::Ambush(_)));
        if self.region.kind == RegionKind::Wild && !has_foe {
            let advice = "there is no enemy; place a `Monster` or a `Boss`";
            // A chase or a puzzle can do without.
            match has(|it| matches!(it, Thing::Surge(_) | Thing::Lever(_))) {
                true => self.findings.warn("map", advice),
                false => self.findings.add("map", format!("{advice}, or make this a `Town`")),
            }
        }
        let advice = || format!("there is no track `{music}`; try `village` or `wild1`");
        self.note("music", (!audio::has_track("semoga", music)).then(advice));
        for (path, thing) in self.things() {
            let is_missing = |name: &&str| !self.region.sprites.has(name) && !self.shared.has(name);
            let missing = thing.sprite().filter(is_missing);
            let advice = missing.map(|name| format!("add `{name}` to `sprites`"));
            self.note(&format!("{path}.sprite"), advice);
        }
    }
}

/// With the field that is at fault, if it has fields.
fn fault_of(thing: &Thing) -> Option<(&'static str, String)> {
    Some(match thing {
        Thing::Chest(_, 0) | Thing::Gold(0) => ("", "this chest is empty; put 1 or more in".into()),
        Thing::Sign(text) if text.chars().count() > LONGEST_READING => {
            ("", format!("cut this sign to {LONGEST_READING} characters"))
        }
        Thing::Lever(Lever { seconds: Some(0), .. }) => {
            ("seconds", "make this lever last 1 s or more".into())
        }
        Thing::Ambush(Ambush { waves, .. })
            if waves.is_empty() || waves.iter().any(|it| !WAVE_SIZES.contains(&it.len())) =>
        {
            ("waves", format!("give this ambush waves of 1 to {} monsters", WAVE_SIZES.end()))
        }
        Thing::Surge(surge) if !SURGE_SPEEDS.contains(&surge.speed) => {
            ("speed", "give this surge a speed of 0.5 to 7".into())
        }
        Thing::Surge(surge) if surge.length < 8 => {
            ("length", "give this surge a length of 8 or more".into())
        }
        _ => return None,
    })
}
