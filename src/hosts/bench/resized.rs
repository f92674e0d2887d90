//! Plays a level's winning script at a size other than the one it was written for.
//!
//! Scripts point the mouse at cells. So one cabinet plays the script at its own size, and each
//! position is carried over by where the two cabinets draw the same things.

use std::io;

use glam::Vec2;
use ratatui::layout::Size;
use serde_json::Value;

use crate::arcade::Cabinet;
use crate::audio::Sound;
use crate::data::{Problem, Source};
use crate::games::LaunchError;
use crate::gfx::Graphics;
use crate::input::{CellPos, InputEvent, MouseAction, MouseEvent};
use crate::script::{Event, HeaderStep, Host, Playback, Script, Start, Subject};

/// In tiles a second: faster than any walk.
const RUNNING_SPEED: f64 = 4.0;

pub struct ResizedPlayback(Playback<CabinetPair>);

struct CabinetPair {
    /// At the script's own size, in half blocks. Its checks are of this one.
    original: Cabinet,
    resized: Cabinet,
    /// For the resized one's next tick.
    queue: Vec<Event>,
    /// Where the script last put the mouse, and where that was for the resized one.
    pointer: Option<(CellPos, CellPos)>,
}

impl ResizedPlayback {
    pub fn new(source: &Source, start: &Start, size: Size) -> Result<Self, Problem> {
        let launch = |start: &Start| {
            let original =
                Cabinet::new(&start.clone().with([HeaderStep::Graphics(Graphics::Half)]))?;
            let resized = Cabinet::new(&Start { size, ..start.clone() })?;
            Ok::<_, LaunchError>(CabinetPair {
                original,
                resized,
                queue: Vec::new(),
                pointer: None,
            })
        };
        Playback::new(Script::parse(source)?, start.clone(), launch).map(Self)
    }

    /// Sends the input for one tick, which the caller then gives [`ResizedPlayback::cabinet`]. False at the
    /// end, or where the script fails.
    pub fn prepare_tick(&mut self) -> bool {
        self.0.tick().unwrap_or(false)
    }

    pub fn cabinet(&mut self) -> &mut Cabinet {
        &mut self.0.host.resized
    }

    pub fn hero_runs(&self) -> bool {
        let is_hero = |entity: &&Value| entity["kind"] == "player";
        let speed = |hero: &Value| hero["vel"][0].as_f64();
        let speed = entities(&self.0.host.resized).iter().find(is_hero).and_then(speed);
        speed.is_some_and(|speed| speed.abs() > RUNNING_SPEED)
    }

    pub fn is_true_to_script(&self) -> bool {
        self.0.host.resized.screen() == self.0.host.original.screen()
    }
}

impl Host for CabinetPair {
    fn subject(&mut self) -> &mut dyn Subject {
        &mut self.original
    }

    fn send(&mut self, event: Event) {
        self.carry_over(event.clone());
        self.original.send(event);
    }

    fn tick(&mut self) -> io::Result<Vec<Sound>> {
        // The two cameras move apart, even under a mouse that lies still.
        if let Some((at, before)) = self.pointer
            && self.resized_cell(at).whole() != before.whole()
        {
            self.carry_over(InputEvent::Mouse(MouseEvent { action: MouseAction::Move, at }).into());
        }
        self.queue.drain(..).for_each(|event| self.resized.send(event));
        Ok(self.original.tick().sounds)
    }
}

impl CabinetPair {
    fn carry_over(&mut self, mut event: Event) {
        if let Event::Input(InputEvent::Mouse(MouseEvent { at, .. })) = &mut event {
            let carried = self.resized_cell(*at);
            self.pointer = Some((std::mem::replace(at, carried), carried));
        }
        self.queue.push(event);
    }

    /// By the scale and offset that best fit the things that both cabinets have.
    fn resized_cell(&self, at: CellPos) -> CellPos {
        let (small, large) = (entities(&self.original), entities(&self.resized));
        let cell = |entity: &Value| serde_json::from_value::<Vec2>(entity["cell"].clone()).ok();
        let pair = |small: &Value| {
            let twin = |large: &&Value| large["id"] == small["id"] && large["pos"] == small["pos"];
            cell(small).zip(cell(large.iter().find(twin)?))
        };
        let pairs: Vec<_> = small.iter().filter_map(pair).collect();
        let mean = |of: fn(&(Vec2, Vec2)) -> Vec2| {
            pairs.iter().map(of).sum::<Vec2>() / pairs.len().max(1) as f32
        };
        let (from, to) = (mean(|pair| pair.0), mean(|pair| pair.1));
        let spread: f32 = pairs.iter().map(|pair| pair.0.distance_squared(from)).sum();
        let stretch: f32 = pairs.iter().map(|pair| (pair.0 - from).dot(pair.1 - to)).sum();
        let scale = if spread > 1.0 { stretch / spread } else { 1.0 };
        let cell = to + (Vec2::new(at.col, at.row) - from) * scale;
        CellPos::new(cell.x, cell.y)
    }
}

fn entities(cabinet: &Cabinet) -> Vec<Value> {
    match cabinet.state().remove("entities") {
        Some(Value::Array(entities)) => entities,
        _ => Vec::new(),
    }
}
