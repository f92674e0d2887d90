//! The daily raid: three camps in a row, each put together from the parts in `levels/david/daily.ron`.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::level::{EnemySpec, Placed};
use super::{Fixture, Landscape, Level, Prop, Rock, Smashup};
use crate::data::LEVELS;
use crate::games::sling::rules::Par;
use crate::games::{Daily, DailyCard};
use crate::sim::siege::{Block, Ground, Rope};
use crate::sim::{Random, Stream};

static PARTS: LazyLock<RaidParts> = LazyLock::new(|| LEVELS.parse("david/daily.ron"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RaidParts {
    /// What every camp starts from.
    bare: Level,
    titles: (Vec<String>, Vec<String>),
    /// From Monday: the tier of each camp's parts, and the length of the guide.
    week: [([u8; 3], f32); 7],
    /// What the second and third stars ask for beyond the enemies' worth.
    margins: (u32, u32),
    pouches: Vec<Vec<Rock>>,
    /// A near part is low, and leaves every far one in reach.
    near: Vec<CampPart>,
    far: Vec<CampPart>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct CampPart {
    name: String,
    tier: u8,
    ground: Vec<Ground>,
    blocks: Vec<Block>,
    ropes: Vec<Rope>,
    fixtures: Vec<Fixture>,
    enemies: Vec<EnemySpec>,
    smashups: Vec<Placed<Smashup>>,
    props: Vec<Placed<Prop>>,
}

/// The first camp, which leads to the others, and the words that announce them.
pub fn raid(daily: Daily) -> (Level, DailyCard) {
    let mut random = Random::new(daily.seed(), Stream::Rules);
    let (tiers, guide) = PARTS.week[daily.date.weekday() as usize % 7];
    let regions = [Landscape::Hills, Landscape::Valley, Landscape::Camp];
    let region = daily.deal("region", &regions).copied().unwrap_or_default();
    let words = [daily.deal("kind", &PARTS.titles.0), daily.deal("place", &PARTS.titles.1)];
    let title = words.into_iter().flatten().cloned().collect::<Vec<_>>().join(" ");

    let (mut used, mut design) = (Vec::<&str>::new(), format!("{region:?}"));
    let camps = tiers.map(|tier| {
        let rocks = random.pick(&PARTS.pouches).unwrap_or(&PARTS.bare.rocks).clone();
        design += &format!(" {rocks:?}");
        let mut camp = Level { title: title.clone(), region, guide, rocks, ..PARTS.bare.clone() };
        for parts in [&PARTS.near, &PARTS.far] {
            let fresh = parts.iter().filter(|it| it.tier == tier && !used.contains(&&*it.name));
            if let Some(&part) = random.pick(&fresh.collect::<Vec<_>>()) {
                used.push(&part.name);
                part.add_to(&mut camp);
            }
        }
        camp
    });

    let enemies = camps.iter().flat_map(|camp| &camp.enemies);
    let worth: u32 = enemies.map(|enemy| enemy.kind.tuning().points).sum();
    let par = Par([worth / 2, worth + PARTS.margins.0, worth + PARTS.margins.1]);
    let blurb = format!(
        "Three camps in a row; the last has {}.",
        used[used.len().saturating_sub(2)..].join(" and ")
    );
    let link = |then: Option<Level>, camp| {
        Some(Level { par, hint: blurb.clone(), then: then.map(Arc::new), ..camp })
    };
    let first = camps.into_iter().rev().fold(None, link).unwrap_or_else(|| PARTS.bare.clone());
    (first, DailyCard { title, blurb, design: format!("{design} {}", used.join(", ")) })
}

impl CampPart {
    fn add_to(&self, camp: &mut Level) {
        camp.ground.extend_from_slice(&self.ground);
        camp.blocks.extend_from_slice(&self.blocks);
        camp.ropes.extend_from_slice(&self.ropes);
        camp.fixtures.extend_from_slice(&self.fixtures);
        camp.enemies.extend_from_slice(&self.enemies);
        camp.smashups.extend_from_slice(&self.smashups);
        camp.props.extend_from_slice(&self.props);
    }
}

/// Every near part with every far one of its tier.
#[cfg(test)]
pub fn every_camp() -> impl Iterator<Item = (String, Level)> {
    let pairs = PARTS.near.iter().flat_map(|near| PARTS.far.iter().map(move |far| (near, far)));
    pairs.filter(|(near, far)| near.tier == far.tier).map(|(near, far)| {
        let mut camp = PARTS.bare.clone();
        near.add_to(&mut camp);
        far.add_to(&mut camp);
        (format!("{} and {}", near.name, far.name), camp)
    })
}
