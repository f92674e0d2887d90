//! The cutscenes, as `levels/david/story.ron` writes them.

use serde::Deserialize;

use super::Landscape;

/// A cutscene.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub region: Landscape,
    pub shots: Vec<Slide>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slide {
    /// Who speaks; empty for the narrator.
    #[serde(default)]
    pub speaker: String,
    pub text: String,
    /// From back to front.
    pub cast: Vec<Actor>,
}

/// Someone who stands at `at` across the picture, from 0 to 1, or walks from there `to`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    pub part: CastPart,
    pub at: f32,
    #[serde(default)]
    pub to: Option<f32>,
    #[serde(default)]
    pub flipped: bool,
    /// How many pixels further back.
    #[serde(default)]
    pub back: f32,
}

#[derive(Debug, Deserialize)]
pub enum CastPart {
    Sprite(String),
    WhirlingDavid,
    Goliath,
    FallenGoliath,
}
