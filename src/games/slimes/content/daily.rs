//! A day's sieges. Each is a site, the plots that stand on it, its weather and its ammo, all
//! dealt from `levels/slimes/daily.ron`.

use std::sync::{Arc, LazyLock};

use glam::Vec2;
use serde::Deserialize;

use super::bodies::{Balloon, Barrier, Slime};
use super::{Ammo, Level, Mood, Wind};
use crate::data::LEVELS;
use crate::games::sling::rules::Par;
use crate::games::{Daily, DailyCard};
use crate::sim::siege::{Block, Ground, Rope};
use crate::sim::{Random, Stream};

static PARTS: LazyLock<DailyParts> = LazyLock::new(|| LEVELS.parse("slimes/daily.ron"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyParts {
    /// From Monday.
    week: Vec<DayPlan>,
    titles: Vec<String>,
    sites: Vec<SiegeGround>,
    easy_plots: Vec<Plot>,
    hard_plots: Vec<Plot>,
    weathers: Vec<DailyWind>,
    moods: Vec<(Mood, String)>,
    specials: Vec<(Ammo, Ammo)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DayPlan {
    sieges: Vec<SiegePlan>,
    /// For the sum of their scores.
    par: Par,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SiegePlan {
    /// It takes a site that has so many.
    plots: usize,
    #[serde(default)]
    hard_plots: usize,
    #[serde(default)]
    is_windy: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SiegeGround {
    size: Vec2,
    power: f32,
    ground: Vec<Ground>,
    /// The bottom-left corner of each.
    plots: Vec<Vec2>,
}

/// A structure that one good shot can clear, measured from its own bottom-left corner.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Plot {
    name: String,
    blocks: Vec<Block>,
    ropes: Vec<Rope>,
    barriers: Vec<Barrier>,
    balloons: Vec<Balloon>,
    slimes: Vec<Slime>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DailyWind {
    name: String,
    push: Vec2,
    /// The wind blows above this height.
    above: f32,
}

/// The first siege, which leads to the others. `None` only if the file of parts lacks some.
pub fn daily_level(daily: Daily) -> Option<Level> {
    let link = |then: Option<Level>, level| Some(Level { then: then.map(Arc::new), ..level });
    sieges(daily)?.into_iter().rev().fold(None, link)
}

pub fn daily_card(daily: Daily) -> DailyCard {
    let sieges = sieges(daily).unwrap_or_default();
    let design = |level: &Level| format!("{} {:?}", level.hint, level.special);
    let title = sieges.first().map(|level| level.title.clone()).unwrap_or_default();
    let sights = sieges.last().and_then(|level| level.hint.split_once(": ")).unwrap_or_default().1;
    DailyCard {
        design: format!("{title}. {:?}", Vec::from_iter(sieges.iter().map(design))),
        blurb: format!("{} sieges in a row; the last has {sights}", sieges.len()),
        title,
    }
}

/// No site, plot or pair of first shots comes twice in a day.
fn sieges(daily: Daily) -> Option<Vec<Level>> {
    let parts = &*PARTS;
    let DayPlan { sieges, par } = parts.week.get(daily.date.weekday() as usize)?;
    let (mood, look) = daily.deal("moods", &parts.moods)?;
    let title = format!("{look} {}", daily.deal("titles", &parts.titles)?);

    let mut random = Random::new(daily.seed(), Stream::Rules);
    let (mut sites, mut specials) =
        (shuffled(&parts.sites, &mut random), shuffled(&parts.specials, &mut random));
    let [mut easy, mut hard] =
        [&parts.easy_plots, &parts.hard_plots].map(|deck| shuffled(deck, &mut random));
    let siege = |(index, plan): (usize, &SiegePlan)| {
        let site = sites.remove(sites.iter().position(|site| site.plots.len() == plan.plots)?);
        let draw = |nth| if nth < plan.hard_plots { hard.pop() } else { easy.pop() };
        let mut plots = (0..plan.plots).map(draw).collect::<Option<Vec<_>>>()?;
        random.shuffle(&mut plots);
        let weather = random.pick(&parts.weathers).filter(|_| plan.is_windy);

        let names: Vec<_> = plots.iter().map(|plot| plot.name.as_str()).collect();
        let air = weather.map(|weather| format!(", in {}", weather.name)).unwrap_or_default();
        let mut level = Level {
            title: title.clone(),
            hint: format!("Siege {} of {}: {}{air}.", index + 1, sieges.len(), names.join(", ")),
            tip: None,
            par: *par,
            feats: Vec::new(),
            mood: *mood,
            size: site.size,
            sling: Level::USUAL_SLING,
            power: site.power,
            special: specials.pop().copied(),
            ground: site.ground.clone(),
            blocks: Vec::new(),
            ropes: Vec::new(),
            barriers: Vec::new(),
            balloons: Vec::new(),
            winds: weather.map(|weather| weather.over(site.size)).into_iter().collect(),
            portals: Vec::new(),
            slimes: Vec::new(),
            queen: Vec::new(),
            then: None,
        };
        plots.iter().zip(&site.plots).for_each(|(plot, &corner)| plot.build(corner, &mut level));
        Some(level)
    };
    sieges.iter().enumerate().map(siege).collect()
}

fn shuffled<'a, T>(cards: &'a [T], random: &mut Random) -> Vec<&'a T> {
    let mut deck: Vec<_> = cards.iter().collect();
    random.shuffle(&mut deck);
    deck
}

impl DailyWind {
    fn over(&self, size: Vec2) -> Wind {
        let at = Vec2::Y * self.above;
        Wind { at, size: size - at, push: self.push }
    }
}

impl Plot {
    fn build(&self, corner: Vec2, level: &mut Level) {
        fn moved<T: Clone>(
            things: &[T],
            by: Vec2,
            place: fn(&mut T) -> &mut Vec2,
        ) -> impl Iterator<Item = T> {
            things.iter().cloned().map(move |mut thing| {
                *place(&mut thing) += by;
                thing
            })
        }
        level.blocks.extend(moved(&self.blocks, corner, |block| &mut block.at));
        level.barriers.extend(moved(&self.barriers, corner, |barrier| &mut barrier.at));
        level.balloons.extend(moved(&self.balloons, corner, |balloon| &mut balloon.at));
        level.slimes.extend(moved(&self.slimes, corner, |slime| &mut slime.at));
        let tied = |rope: &Rope| Rope { from: rope.from + corner, to: rope.to + corner, ..*rope };
        level.ropes.extend(self.ropes.iter().map(tied));
    }
}
