//! The values of a backdrop that would be clamped, or never seen.

use std::ops::RangeInclusive;

use super::{Backdrop, Feature, WIDEST_SPACING};
use crate::data::Findings;

const HEIGHTS: RangeInclusive<f32> = -1000.0..=1000.0;
const DRIFTS: RangeInclusive<f32> = -200.0..=200.0;
const USUAL_LAYERS: usize = 32;
const OUT_OF_SIGHT: &str = "is far out of sight";

impl Backdrop {
    /// For the one at `path` in its file. Whatever is found, it can be drawn.
    pub fn check(&self, path: &str, findings: &mut Findings) {
        let advice = "the sky is black; give it a colour, as in `sky: [(ice, 0)]`";
        findings.warn_if(self.sky.is_empty(), &format!("{path}.sky"), advice);
        let is_raised = self.sky.first().is_some_and(|&(_, height)| height != 0);
        let advice = "the first band starts at the very bottom, whatever this says; write 0";
        findings.warn_if(is_raised, &format!("{path}.sky.0.1"), advice);
        for (index, &[(_, below), (_, height)]) in self.sky.array_windows().enumerate() {
            let path = format!("{path}.sky.{}.1", index + 1);
            let advice = "this band covers the one before it; list them from the bottom up";
            findings.warn_if(index > 0 && height <= below, &path, advice);
            findings.usual(&path, height as f32, HEIGHTS, OUT_OF_SIGHT);
        }
        let advice = format!("so many layers slow the game; use {USUAL_LAYERS} at most");
        findings.warn_if(self.layers.len() > USUAL_LAYERS, &format!("{path}.layers"), advice);
        for (index, layer) in self.layers.iter().enumerate() {
            layer.check(&format!("{path}.layers.{index}"), findings);
        }
    }

    /// The first layer with a sprite that `is_missing`: its index, and that name.
    pub fn missing_sprite(&self, is_missing: impl Fn(&str) -> bool) -> Option<(usize, &str)> {
        let named = |(index, layer)| Some((index, Feature::sprite(layer)?));
        self.layers.iter().enumerate().filter_map(named).find(|(_, name)| is_missing(name))
    }
}

impl Feature {
    fn check(&self, path: &str, findings: &mut Findings) {
        let field = |name: &str| format!("{path}.{name}");
        let spacing = |findings: &mut Findings, every: f32, least: f32| {
            let effect = "is more or less than can be drawn";
            findings.usual(&field("every"), every, least..=WIDEST_SPACING, effect);
        };
        let span = |findings: &mut Findings, low: f32, high: f32| {
            findings.usual(&field("low"), low, HEIGHTS, OUT_OF_SIGHT);
            findings.usual(&field("high"), high, HEIGHTS, OUT_OF_SIGHT);
            findings.warn_if(low > high, &field("low"), "`low` is above `high`; swap them");
        };
        let parallax = match *self {
            Self::Stars { above, every, .. } => {
                findings.usual(&field("above"), above as f32, HEIGHTS, OUT_OF_SIGHT);
                return spacing(findings, every as f32, 2.0);
            }
            Self::Ridge { low, high, every, parallax, cap, .. } => {
                span(findings, low, high);
                spacing(findings, every, 1.0);
                let is_unseen = cap.is_some_and(|(_, above)| above as f32 >= high.max(low));
                let advice = "the ridge never reaches this cap; start it below `high`";
                findings.warn_if(is_unseen, &field("cap"), advice);
                let above = cap.map_or(0.0, |(_, above)| above as f32);
                findings.usual(&field("cap.1"), above, HEIGHTS, OUT_OF_SIGHT);
                parallax
            }
            Self::Props { low, high, every, parallax, drift, .. } => {
                span(findings, low, high);
                spacing(findings, every, 2.0);
                findings.usual(&field("drift"), drift, DRIFTS, "is too fast to see");
                parallax
            }
            Self::Landmark { across, height, parallax, .. } => {
                // One that scrolls may start beyond the view.
                let widths = if parallax == 0.0 { 0.0..=1.0 } else { -50.0..=50.0 };
                findings.usual(&field("across"), across, widths, "is outside the view");
                findings.usual(&field("height"), height as f32, HEIGHTS, OUT_OF_SIGHT);
                parallax
            }
        };
        let effect = "moves this backwards, or faster than the ground";
        findings.usual(&field("parallax"), parallax, 0.0..=1.0, effect);
    }
}
