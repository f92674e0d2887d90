//! The storm. Where it stands follows from the timer, so only its eye is chosen and kept.

use glam::{FloatExt, IVec2, Vec2};
use hecs::Entity;

use super::Match;
use super::components::{Afoot, Harm, by_id};
use super::event::Event;
use super::snapshot::Snapshot;
use super::zone::{Storm, Zone};
use crate::games::royale::content::level::EYE;
use crate::games::royale::content::{Arena, TUNING, Tweaks, scaled};
use crate::sim::Random;
use crate::sim::platform::{Terrain, Walker, tile_floor};
use crate::time::Ticks;

const PULSE: u32 = 30;
/// How far above the highest ground the storm begins.
const SKY: f32 = 12.0;
/// Of so many places, the eye is the one with the most ground in sight.
const CANDIDATES: usize = 6;

/// The stage that the storm is in, from its warning on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StormPhase {
    /// Counted from 0.
    pub stage: usize,
    /// Until it begins to close.
    pub wait: Ticks,
    pub is_closing: bool,
    /// None before the first stage has begun.
    pub safe: Option<Zone>,
    /// What will be safe once this stage has closed.
    pub goal: Zone,
}

impl StormPhase {
    pub fn is_last(self) -> bool {
        self.stage + 1 == TUNING.storm.stages.len()
    }
}

impl Storm {
    pub(super) fn over(arena: &Arena, random: &mut Random) -> Option<Self> {
        let whole = Zone {
            min: Vec2::ZERO,
            max: Vec2::new(arena.tiles.size().x as f32, arena.summit + SKY),
        };
        let size = TUNING.storm.eye.min(whole.max);
        let round = |place: IVec2| {
            let corner = tile_floor(place) - size * Vec2::new(0.5, 0.25);
            let min = corner.min(whole.max - size).max(Vec2::ZERO);
            Zone { min, max: min + size }
        };
        let marked: Vec<_> = arena.tiles.find(EYE).collect();
        let place = random.pick(&marked).copied().or_else(|| {
            let (places, terrain): (Vec<_>, _) =
                (arena.grounds().all().collect(), Terrain::of(&arena.tiles));
            let middle = |place: IVec2| tile_floor(place) + Vec2::Y;
            let openness = |&eye: &IVec2| {
                let inside =
                    places.iter().map(|&it| middle(it)).filter(|&it| round(eye).contains(it));
                inside
                    .map(|it| if terrain.is_in_sight(middle(eye), it) { 1 } else { -1 })
                    .sum::<i32>()
            };
            (0..CANDIDATES).filter_map(|_| random.pick(&places).copied()).max_by_key(openness)
        })?;
        Some(Self { whole, eye: round(place) })
    }
}

impl Snapshot {
    pub fn storm_phase(&self) -> Option<StormPhase> {
        let (storm, now, stages) = (self.storm?, self.elapsed(), &TUNING.storm.stages);
        let moment = |share| self.options.moment(share);
        let is_announced = |from| moment(from) <= now + TUNING.storm.warning;
        let (index, stage) = stages.iter().enumerate().rfind(|(_, it)| is_announced(it.from))?;
        let (from, until) = (moment(stage.from), moment(stage.until));
        let before = stages[..index].last().map_or(0.0, |before| before.closes);
        let closed = before.lerp(stage.closes, (now - from).share_of(until - from));
        Some(StormPhase {
            stage: index,
            wait: from - now,
            is_closing: (from..until).contains(&now),
            safe: (index > 0 || now >= from).then(|| storm.closed_by(closed)),
            goal: storm.closed_by(stage.closes),
        })
    }

    /// None while everywhere is safe.
    pub fn safe_area(&self) -> Option<Zone> {
        self.storm_phase()?.safe
    }

    pub fn is_in_storm(&self, point: Vec2) -> bool {
        self.safe_area().is_some_and(|safe| !safe.contains(point))
    }

    pub(super) fn storm_news(&self, before: &Self) -> Option<Event> {
        let (now, before) = (self.storm_phase()?, before.storm_phase());
        match before.filter(|before| before.stage == now.stage) {
            None => Some(Event::StormWarning),
            Some(before) => (now.is_closing && !before.is_closing).then_some(Event::StormCloses),
        }
    }
}

impl Match {
    pub(super) fn rage_storm(&mut self) {
        let phase = self.time_left.0.is_multiple_of(PULSE).then(|| self.snapshot.storm_phase());
        let Some(StormPhase { safe: Some(safe), stage, wait, .. }) = phase.flatten() else {
            return;
        };
        let stage = TUNING.storm.stages.get(stage.saturating_sub(usize::from(!wait.is_zero())));
        let damage = stage.map_or(0, |stage| stage.damage);
        let caught: Vec<_> = (by_id::<Afoot<(Entity, &Walker, &Tweaks)>>(&mut self.world)
            .into_iter())
        .filter(|(_, (_, body, _))| !safe.contains(body.centre()))
        .map(|(_, (entity, _, tweaks))| (entity, scaled(damage, tweaks.storm_damage)))
        .collect();
        for (entity, damage) in caught.into_iter().filter(|&(_, damage)| damage > 0) {
            self.scorch(entity, Harm::Storm, damage);
        }
    }
}
