//! Resume points, and how a match stays fit for the boards across them.
//!
//! A match is ranked only if no moment of it was played twice. So a point counts how often play has
//! gone on from it, in whatever window, and a match is judged by the count of the point it came from.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::saved_match::SavedMatch;
use crate::games::Documents;
use crate::games::royale::rules::{Match, Snapshot};
use crate::script::Replay;
use crate::store::{Document, Repairs, Salvage};

/// One window needs one; the rest are for matches that others left at the same time.
const MOST_POINTS: usize = 4;

/// Why a match is kept off the boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unranked {
    Reloaded,
    ResumedTwice,
    KnownSeed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ResumePoint {
    pub saved: SavedMatch,
    unranked: Option<Unranked>,
    /// Whether Continue may hold an earlier moment of the same match.
    was_saved: bool,
    times_resumed: u32,
    /// The match up to here, for its replay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub so_far: Option<Replay>,
}

impl ResumePoint {
    /// What resuming it now would come to.
    pub fn unranked(&self) -> Option<Unranked> {
        self.unranked.or((self.times_resumed > 0).then_some(Unranked::ResumedTwice))
    }

    fn progress(&self) -> (Option<u32>, Reverse<u32>) {
        let now = &self.saved.snapshot;
        (now.seated(0).map(|player| now.score(player)), Reverse(now.time_left.0))
    }
}

/// The matches that were left unfinished, the one with the most progress first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ResumePoints(pub Vec<ResumePoint>);

impl Document for ResumePoints {
    const NAME: &'static str = "royale-resume";
    const VERSION: u32 = 3;

    /// Version 1 held one match or none.
    fn migrate(version: u32, old: &mut Salvage) -> Option<Self> {
        let point = |saved| ResumePoint {
            saved,
            unranked: None,
            was_saved: false,
            times_resumed: 0,
            so_far: None,
        };
        let points = match version {
            1 => old.read::<Option<SavedMatch>>()?.into_iter().map(point).collect(),
            _ => old.read::<Vec<ResumePoint>>()?,
        };
        let renew =
            |point: ResumePoint| ResumePoint { saved: point.saved.with_personas(), ..point };
        Some(Self(points.into_iter().map(renew).collect()))
    }

    fn repair(&mut self, repairs: &mut Repairs) {
        self.0.retain_mut(|point| point.saved.repair(repairs));
    }
}

impl ResumePoints {
    /// The one that a new match will replace. One that is being played elsewhere is safe.
    pub fn replaceable(&self) -> Option<&ResumePoint> {
        self.0.iter().rfind(|point| point.times_resumed == 0)
    }
}

/// What ties a match in play to the resume points.
#[derive(Clone, Default)]
pub struct ResumeLink {
    unranked: Option<Unranked>,
    was_saved: bool,
    /// The moment of this match that has a point.
    own: Option<Arc<Snapshot>>,
    /// Another match's point, which the player has been told that this one will replace.
    replaces: Option<ResumePoint>,
    /// Whether play has gone on since the match began, was resumed or was last kept.
    has_moved: bool,
}

impl ResumeLink {
    pub fn new(unranked: Option<Unranked>, documents: &Documents) -> Self {
        let replaces = documents.get::<ResumePoints>().replaceable().cloned();
        Self { unranked, replaces, ..Self::default() }
    }

    /// For the match in Continue. It shows what is to come, so its resume point is spoilt too.
    pub fn reloading(documents: &mut Documents) -> Self {
        let is_spoilt = |point: &ResumePoint| point.was_saved && point.unranked.is_none();
        if documents.get::<ResumePoints>().0.iter().any(is_spoilt) {
            documents.update(move |points: &mut ResumePoints| {
                let same_match = points.0.iter_mut().filter(|point| is_spoilt(point));
                same_match.for_each(|point| point.unranked = Some(Unranked::Reloaded));
            });
        }
        Self::new(Some(Unranked::Reloaded), documents)
    }

    pub fn resuming(point: &ResumePoint) -> Self {
        let ResumePoint { unranked, was_saved, .. } = *point;
        Self { unranked, was_saved, own: Some(point.saved.snapshot.clone()), ..Self::default() }
    }

    /// Call before every step. The point stays, so that a crash doesn't cost the match, only its rank.
    pub fn play_on(&mut self, documents: &mut Documents) {
        if !std::mem::replace(&mut self.has_moved, true) && self.own.is_some() {
            let link = self.clone();
            documents.update(move |points: &mut ResumePoints| {
                let own = points.0.iter_mut().filter(|point| link.owns(point));
                own.for_each(|point| point.times_resumed = point.times_resumed.saturating_add(1));
            });
        }
    }

    /// The match has been saved for Continue.
    pub fn note_save(&mut self, documents: &mut Documents) {
        // The point of a match that goes on no further must be marked too.
        self.play_on(documents);
        self.was_saved = true;
    }

    /// Moves this match's point up to now.
    pub fn keep(&mut self, rules: &mut Match, so_far: Option<Replay>, documents: &mut Documents) {
        if !std::mem::take(&mut self.has_moved) {
            return;
        }
        let (link, saved) = (self.clone(), SavedMatch::of(rules));
        (self.own, self.replaces) = (Some(saved.snapshot.clone()), None);
        documents.update(move |points: &mut ResumePoints| {
            let (unranked, was_saved) = (link.verdict(points), link.was_saved);
            points.0.retain(|point| !link.owns(point) && Some(point) != link.replaces.as_ref());
            points.0.truncate(MOST_POINTS - 1);
            points.0.push(ResumePoint {
                saved: saved.clone(),
                unranked,
                was_saved,
                times_resumed: 0,
                so_far: so_far.clone(),
            });
            points.0.sort_by_key(|point| Reverse(point.progress()));
        });
    }

    /// Spends this match's point, and says why the match can't be ranked, if it can't.
    pub fn finish(&mut self, documents: &mut Documents) -> Option<Unranked> {
        self.play_on(documents);
        let (link, verdict) = (self.clone(), self.verdict(&documents.get()));
        if self.own.take().is_some() {
            documents.update(move |points: &mut ResumePoints| {
                points.0.retain(|point| !link.owns(point))
            });
        }
        verdict
    }

    fn owns(&self, point: &ResumePoint) -> bool {
        self.own.as_ref() == Some(&point.saved.snapshot)
    }

    fn verdict(&self, points: &ResumePoints) -> Option<Unranked> {
        self.unranked.or(match points.0.iter().find(|point| self.owns(point)) {
            Some(point) if point.times_resumed == 1 => point.unranked,
            _ => self.own.as_ref().map(|_| Unranked::ResumedTwice),
        })
    }
}
