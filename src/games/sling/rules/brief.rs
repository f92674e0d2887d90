//! What a level tells the player and asks of them.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{FEATS, Feat};
use crate::data::{Findings, plain_within};

const FEAT_COLUMNS: usize = 26;
const TIP_COLUMNS: usize = 76;

/// The scores for one, two and three stars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(transparent)]
pub struct Par(pub [u32; 3]);

impl Par {
    pub const STARS: usize = 3;

    pub fn stars(self, score: u32) -> usize {
        self.0.iter().filter(|&&par| score >= par).count()
    }
}

/// The help that is offered after several failures.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tip {
    pub say: String,
    /// A spot to mark in the level.
    #[serde(default)]
    pub at: Option<Vec2>,
}

/// Problems are placed on the understanding that the file's fields have these names.
pub struct Brief<'a, C> {
    pub title: &'a str,
    pub hint: &'a str,
    pub tip: Option<&'a Tip>,
    pub par: Par,
    pub feats: &'a [Feat<C>],
    pub size: Vec2,
}

impl<C: Serialize> Brief<'_, C> {
    pub fn check(&self, findings: &mut Findings) {
        let [low, middle, top] = self.par.0;
        let advice = "give three rising scores above 0, such as `par: (4000, 9000, 18000)`";
        findings.require(0 < low && low < middle && middle < top, "par", advice);
        findings.count("feats", "feats", self.feats.len(), FEATS);
        for (index, feat) in self.feats.iter().enumerate().take(FEATS) {
            let path = format!("feats.{index}");
            check_words(findings, &format!("{path}.name"), &feat.name, FEAT_COLUMNS);
            let (is_bounded, advice) = match (feat.least, feat.most) {
                (None, None) => (false, "say how many with `least` or `most`, such as `most: 1`"),
                (Some(0), _) => (false, "every win has at least 0; raise `least` or leave it out"),
                (least, most) => (most.is_none() || least <= most, "`least` is more than `most`"),
            };
            findings.require(is_bounded, &path, advice);
            let is_new = self.feats.iter().take(index).all(|other| other.id() != feat.id());
            findings.require(is_new, &path, "the other feat counts the same; count something else");
        }
        if let Some(Tip { say, at }) = self.tip {
            check_words(findings, "tip.say", say, TIP_COLUMNS);
            if let Some(at) = *at {
                findings.point("tip.at", at, Vec2::ZERO, self.size);
            }
        }
    }

    /// Finds feats that no win does, or every win. `limit` is the most that a try can count.
    pub fn review(&self, findings: &mut Findings, limit: impl Fn(&C) -> Option<usize>) {
        for (index, feat) in self.feats.iter().enumerate() {
            let Some(limit) = limit(&feat.count) else { continue };
            let path = |bound| format!("feats.{index}.{bound}");
            let count = ron::to_string(&feat.count).unwrap_or_default();
            let why = format!("`{count}` is {limit} at most in this level");
            if feat.least.is_some_and(|least| least as usize > limit) {
                findings.add(&path("least"), format!("no win can do this, since {why}"));
            } else if feat.least.is_none() && feat.most.is_some_and(|most| most as usize >= limit) {
                findings.warn(&path("most"), format!("every win does this, since {why}"));
            }
        }
    }
}

fn check_words(findings: &mut Findings, path: &str, text: &str, columns: usize) {
    let is_fine = !text.trim().is_empty() && plain_within(text, columns) == text;
    findings.require(
        is_fine,
        path,
        format!("write one line of plain text, 1 to {columns} columns long"),
    );
}
