//! A day's siege: a site, the plots that stand on it, its weather and its ammo, all dealt from
//! `levels/slimes/daily.ron`.

use std::sync::LazyLock;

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
    week: Vec<Recipe>,
    sites: Vec<Site>,
    easy_plots: Vec<Plot>,
    hard_plots: Vec<Plot>,
    weathers: Vec<Weather>,
    moods: Vec<(Mood, String)>,
    specials: Vec<(Ammo, Ammo)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    /// It takes a site that has so many.
    plots: usize,
    hard_plots: usize,
    is_windy: bool,
    par: Par,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Site {
    name: String,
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
struct Weather {
    name: String,
    push: Vec2,
    /// The wind blows above this height.
    above: f32,
}

/// `None` only if the file of parts lacks some.
pub fn daily_level(daily: Daily) -> Option<Level> {
    let parts = &*PARTS;
    let recipe = parts.week.get(daily.date.weekday() as usize)?;
    let sites: Vec<_> =
        parts.sites.iter().filter(|site| site.plots.len() == recipe.plots).collect();
    let (site, (mood, look)) = (*daily.deal("sites", &sites)?, daily.deal("moods", &parts.moods)?);

    let mut random = Random::new(daily.seed(), Stream::Rules);
    let [easy, hard] = [&parts.easy_plots, &parts.hard_plots].map(|deck| {
        let mut deck: Vec<_> = deck.iter().collect();
        random.shuffle(&mut deck);
        deck
    });
    let mut plots: Vec<_> =
        hard.into_iter().take(recipe.hard_plots).chain(easy).take(recipe.plots).collect();
    random.shuffle(&mut plots);
    let weather = random.pick(&parts.weathers).filter(|_| recipe.is_windy);

    let names: Vec<_> = plots.iter().map(|plot| plot.name.as_str()).collect();
    let air = weather.map(|weather| format!(", in {}", weather.name)).unwrap_or_default();
    let mut level = Level {
        title: format!("{look} {}", site.name),
        hint: format!("Today: {}{air}.", names.join(", ")),
        tip: None,
        par: recipe.par,
        feats: Vec::new(),
        mood: *mood,
        size: site.size,
        sling: Level::USUAL_SLING,
        power: site.power,
        special: daily.deal("specials", &parts.specials).copied(),
        ground: site.ground.clone(),
        blocks: Vec::new(),
        ropes: Vec::new(),
        barriers: Vec::new(),
        balloons: Vec::new(),
        winds: weather.map(|weather| weather.over(site.size)).into_iter().collect(),
        portals: Vec::new(),
        slimes: Vec::new(),
        queen: Vec::new(),
    };
    plots.iter().zip(&site.plots).for_each(|(plot, &corner)| plot.build(corner, &mut level));
    Some(level)
}

pub fn daily_card(daily: Daily) -> DailyCard {
    let level = daily_level(daily);
    let special = level.as_ref().and_then(|level| level.special);
    let (title, blurb) = level.map(|level| (level.title, level.hint)).unwrap_or_default();
    DailyCard { design: format!("{title}. {blurb} {special:?}"), title, blurb }
}

impl Weather {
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
