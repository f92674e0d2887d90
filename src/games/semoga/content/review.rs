//! What a region that plays says in vain: text that is cut, and values with no effect.

use glam::IVec2;

use super::level::{NAME_COLUMNS, RegionFile};
use super::set_piece::Bearing;
use super::thing::Door;
use super::{
    CONTENT, Condition, Effect, Incident, MapThing, Region, RegionKind, Surge, TIERS, Thing,
    TileKind,
};
use crate::data::{Findings, Problem, Source};
use crate::gfx::Sheet;

pub const NOTICE_COLUMNS: usize = 70;
pub const LABEL_COLUMNS: usize = 30;
pub const LANDMARK_COLUMNS: usize = 40;
pub const WORLD_MAP_PIXELS: IVec2 = IVec2::new(78, 36);
/// Of what is read in one box, in characters.
pub(super) const LONGEST_READING: usize = 200;
const ABOUT_COLUMNS: usize = 78;
const JUMP_HEIGHT: u16 = 3;

/// For a `region` that was loaded from `source`.
pub fn review(source: &Source, region: &Region, shared: &Sheet) -> Vec<Problem> {
    let mut review = RegionWarnings { region, findings: Findings::new(source) };
    // The region's own name is cut already.
    if let Ok(RegionFile { name, .. }) = source.parse() {
        review.findings.needed_words("name", &name, NAME_COLUMNS);
    }
    review.whereabouts();
    region.backdrop.check("backdrop", &mut review.findings);
    review.sprites(shared);
    review.things();
    review.shifts();
    review.abilities();
    review.map();
    review.voyage();
    review.findings.problems
}

struct RegionWarnings<'a> {
    region: &'a Region,
    findings: Findings<'a>,
}

impl<'a> RegionWarnings<'a> {
    fn placed(&self, letter: char) -> Option<&'a MapThing> {
        self.region.layout.placed.iter().find(|placed| placed.id.letter == letter)
    }

    fn is_written(&self, letter: char) -> bool {
        self.region.map.iter().flatten().any(|row| row.contains(letter))
    }

    fn whereabouts(&mut self) {
        let (region, findings) = (self.region, &mut self.findings);
        findings.words("country", &region.country, NAME_COLUMNS);
        findings.words("about", &region.about, ABOUT_COLUMNS);
        if let Some(pin) = region.pin {
            let last = (WORLD_MAP_PIXELS - 1).as_vec2();
            findings.usual("pin.0", pin.x as f32, 0.0..=last.x, "is off the world map");
            findings.usual("pin.1", pin.y as f32, 0.0..=last.y, "is off the world map");
        }
        if let Some(town) = region.inside {
            let is_room = region.kind == RegionKind::Town && town.kind == RegionKind::Town;
            let advice = "only a `Town` is a room, and only of another town; remove `inside`";
            findings.warn_if(!is_room, "inside", advice);
            let advice = "a room is not on the world map; remove `pin` or `inside`";
            findings.warn_if(region.pin.is_some(), "pin", advice);
        }
    }

    fn sprites(&mut self, shared: &Sheet) {
        let own = &self.region.sprites;
        for name in own.names() {
            let (path, frames) = (format!("sprites.{name}"), own.frames(name));
            let is_blank = frames.is_empty() || frames.iter().any(|it| it.size().x == 0);
            let advice = format!("`{name}` or a frame of it is empty; give it rows of letters");
            self.findings.warn_if(is_blank, &path, advice);
            let names_it = |thing: &Thing| thing.sprite() == Some(name);
            // A look that is borrowed whole brings scenery that may never be placed.
            let is_borrowed = CONTENT.regions.values().any(|region| region.sprites.has(name));
            let is_used = is_borrowed
                || shared.has(name)
                || self.region.backdrop.sprites().any(|sprite| sprite == name)
                || self.region.things.values().any(names_it);
            // Tiles and poses have optional sprites, so only a near miss is surely a mistake.
            let is_near = |known: &&str| name.len() > 3 && strsim::osa_distance(known, name) == 1;
            if !is_used && let Some(meant) = shared.names().into_iter().find(is_near) {
                self.findings
                    .warn(&path, format!("nothing draws `{name}`; did you mean `{meant}`?"));
            }
        }
    }

    fn things(&mut self) {
        let region = self.region;
        for (&letter, thing) in &region.things {
            let path = format!("things.{letter}");
            let field = |name: &str| format!("{path}.{name}");
            let Some(placed) = self.placed(letter) else {
                self.findings.warn(&path, unused(letter));
                continue;
            };
            let findings = &mut self.findings;
            let advice = format!("`{letter}` is also a tile, which this map can't then have");
            findings.warn_if(TileKind::written_as(letter).is_some(), &path, advice);
            match thing {
                Thing::Chest(_, count) => {
                    findings.usual(&field("1"), *count as f32, 1.0..=99.0, "is a great many");
                }
                Thing::Gold(gold) => {
                    findings.usual(&field("0"), *gold as f32, 1.0..=99_999.0, "is a great deal");
                }
                Thing::Sign(text) => {
                    findings.warn_if(
                        text.trim().is_empty(),
                        &path,
                        "this sign is blank; write on it",
                    );
                }
                Thing::Landmark(name) => findings.needed_words(&path, name, LANDMARK_COLUMNS),
                Thing::Door(door) => check_door(door, &path, findings),
                Thing::Lever(lever) => {
                    findings.words(&field("says"), &lever.says, NOTICE_COLUMNS);
                    let is_idle = region.shifts.values().all(|shift| shift.by != letter);
                    let advice = format!("this lever moves nothing; add a shift `by: '{letter}'`");
                    findings.warn_if(is_idle, &path, advice);
                }
                Thing::Ambush(it) => findings.words(&field("says"), &it.says, NOTICE_COLUMNS),
                Thing::Surge(surge) => self.surge(surge, placed.tile, &path),
                _ => {}
            }
        }
    }

    fn surge(&mut self, surge: &Surge, tile: IVec2, path: &str) {
        let (size, findings) = (self.region.layout.tiles.size(), &mut self.findings);
        findings.words(&format!("{path}.says"), &surge.says, NOTICE_COLUMNS);
        let room = match surge.towards {
            Bearing::Left => tile.x,
            Bearing::Right => size.x - 1 - tile.x,
            Bearing::Up => size.y - tile.y + i32::from(JUMP_HEIGHT),
        };
        let advice = format!("the map ends {room} tiles on, so he can't outrun this; shorten it");
        findings.require(i32::from(surge.length) <= room, &format!("{path}.length"), advice);
        let advice = format!("one jump gets clear of this; make it more than {JUMP_HEIGHT}");
        findings.warn_if(surge.breadth <= JUMP_HEIGHT, &format!("{path}.breadth"), advice);
    }

    fn shifts(&mut self) {
        for (&letter, shift) in &self.region.shifts {
            let path = format!("shifts.{letter}");
            let is_unused = !self.is_written(letter);
            self.findings.warn_if(is_unused, &path, unused(letter));
            let is_lever = matches!(self.region.things.get(&shift.by), Some(Thing::Lever(_)));
            let advice = "a lever has no `during`; remove it, or shift this by an `Ambush`";
            self.findings.warn_if(
                is_lever && shift.during.is_some(),
                &format!("{path}.during"),
                advice,
            );
            let is_same = shift.from == shift.to && shift.during.is_none_or(|it| it == shift.to);
            self.findings.warn_if(
                is_same,
                &format!("{path}.to"),
                "this changes nothing; give another tile",
            );
        }
    }

    fn abilities(&mut self) {
        let region = self.region;
        let known = CONTENT.tuning.tier(region.tier).abilities;
        let is_met = region.needs.iter().any(|set| set.iter().all(|ability| known.has(ability)));
        let advice = format!(
            "a hero of tier {} has none of these sets of abilities; raise `tier`, or need less",
            region.tier
        );
        self.findings.require(is_met || region.needs.is_empty(), "needs", advice);
        for (index, set) in region.needs.iter().enumerate() {
            let is_repeated = region.needs.iter().take(index).any(|other| other == set);
            self.findings.warn_if(
                is_repeated,
                &format!("needs.{index}"),
                "this set is given twice; remove one",
            );
        }
        let Some(lesson) = region.lesson else { return };
        let learning = Effect::Learn(lesson.ability);
        let teaches = |placed: &MapThing| {
            let Thing::Person(person) = placed.thing else { return false };
            person.talks.iter().any(|talk| {
                talk.then.contains(&learning)
                    || talk.ask.iter().any(|it| it.then.contains(&learning))
            })
        };
        let is_taught = self.placed(lesson.by).is_some_and(teaches);
        let advice =
            format!("`{}` is no person who teaches {}; name one", lesson.by, lesson.ability);
        self.findings.require(is_taught, "lesson.by", advice);
        let is_found = self.placed(lesson.after).is_some_and(|placed| placed.thing.is_treasure());
        let advice = format!("`{}` is no item or chest; name one", lesson.after);
        self.findings.require(is_found, "lesson.after", advice);
    }

    fn map(&mut self) {
        let region = self.region;
        for (index, rows) in region.map.iter().enumerate() {
            let advice = "this section has no tiles; fill it, or remove it";
            self.findings.warn_if(
                rows.iter().all(String::is_empty),
                &format!("map.{index}"),
                advice,
            );
        }
        if let Some(gate) = region.layout.tiles.find('G').next().filter(|_| region.boss().is_none())
        {
            let (row, column) = region.layout.written_at(gate);
            let advice = "only a boss shuts and opens a gate; place a `Boss`, or remove this `G`";
            self.findings.warn(&row, format!("character {column} of this row: {advice}"));
        }
    }

    fn voyage(&mut self) {
        let Some(voyage) = &self.region.voyage else { return };
        for (index, (second, incident)) in voyage.events.iter().enumerate() {
            let path = format!("voyage.events.{index}");
            let advice =
                format!("the ship may land at {} s, before this; move it up", voyage.seconds);
            self.findings.warn_if(*second > voyage.seconds, &path, advice);
            if let Incident::Call(words) = incident {
                self.findings.needed_words(&format!("{path}.1"), words, NOTICE_COLUMNS);
            }
        }
    }
}

fn unused(letter: char) -> String {
    format!("`{letter}` is not on the map; put it there, or remove this")
}

fn check_door(door: &Door, path: &str, findings: &mut Findings) {
    findings.needed_words(&format!("{path}.label"), &door.label, LABEL_COLUMNS);
    if let Some(locked) = &door.locked {
        let path = format!("{path}.locked");
        let advice = "this door is never locked; give it a `when`, or remove `locked`";
        findings.warn_if(door.when.is_empty(), &path, advice);
        let advice = format!("this may not fit its box; cut it to {LONGEST_READING} characters");
        findings.warn_if(locked.chars().count() > LONGEST_READING, &path, advice);
    }
    for (index, condition) in door.when.iter().enumerate() {
        if let Some(advice) = foregone(condition) {
            findings.warn(&format!("{path}.when.{index}"), advice);
        }
    }
}

/// Why a part of it can turn out only one way.
fn foregone(condition: &Condition) -> Option<String> {
    match condition {
        Condition::Flag(None) => Some("the story has no such flag, so it is never set".to_owned()),
        Condition::Has(_, 0) | Condition::Materials(0) => {
            Some("every hero has at least 0; ask for 1 or more".to_owned())
        }
        Condition::Materials(count) if *count > TIERS => {
            Some(format!("there are only {TIERS} materials; ask for fewer"))
        }
        Condition::All(parts) | Condition::Any(parts) if parts.is_empty() => {
            Some("this list is empty; put a condition in it".to_owned())
        }
        Condition::All(parts) | Condition::Any(parts) => parts.iter().find_map(foregone),
        Condition::Not(other) => foregone(other),
        _ => None,
    }
}
