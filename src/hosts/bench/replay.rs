//! Plays a level's winning script at a size other than the one it was written for.
//!
//! Scripts point the mouse at cells. So a pilot plays the script at its own size, and each
//! position is carried over by where the two cabinets draw the same things.

use glam::Vec2;
use ratatui::layout::Size;
use serde_json::Value;

use crate::arcade::Cabinet;
use crate::data::{Problem, Source};
use crate::games::LaunchError;
use crate::input::{CellPos, InputEvent, MouseAction, MouseEvent};
use crate::script::{self, Event, Gesture, ScriptedInput, Start, Step};
use crate::time::Ticks;

/// In tiles a second: faster than any walk.
const RUNNING_SPEED: f64 = 4.0;

/// A cabinet with a script's hands on its controls.
pub struct Puppet {
    pub cabinet: Cabinet,
    hands: ScriptedInput,
}

impl Puppet {
    fn new(start: &Start) -> Result<Self, LaunchError> {
        let cabinet = Cabinet::new(start)?;
        Ok(Self { hands: ScriptedInput::new(cabinet.settings().keys), cabinet })
    }

    fn perform(&mut self, step: &Step) {
        self.hands.perform(step).into_iter().for_each(|event| self.cabinet.send(event));
    }

    pub fn tick(&mut self) {
        self.cabinet.tick();
        self.hands.after_tick().into_iter().for_each(|event| self.cabinet.send(event));
    }
}

pub struct Replay {
    pub player: Puppet,
    pilot: Puppet,
    steps: std::vec::IntoIter<Step>,
    /// The `wait` or `until` under way, and how long it has been.
    waiting: Option<(Step, Ticks)>,
    /// Where the script last put the mouse, and where that was for the player.
    pointer: Option<(CellPos, CellPos)>,
}

impl Replay {
    pub fn new(source: &Source, start: &Start, size: Size) -> Result<Self, Problem> {
        let steps = script::parse(source)?.into_iter().map(|(_, step)| step);
        let (header, steps): (Vec<_>, _) = steps.partition(|step| matches!(step, Step::Setup(_)));
        let start = start.clone().with(header.into_iter().filter_map(Step::into_setup));
        let launch = |start: &Start| {
            Puppet::new(start).map_err(|error| Problem::in_file(&source.name, error))
        };
        let player = launch(&Start { size, ..start.clone() })?;
        Ok(Self {
            player,
            pilot: launch(&start)?,
            steps: steps.into_iter(),
            waiting: None,
            pointer: None,
        })
    }

    /// Sends the input for one tick, which the caller then gives the player. False at the end.
    pub fn prepare_tick(&mut self) -> bool {
        while !self.is_waiting() {
            let Some(step) = self.steps.next() else { return false };
            let carried = self.carried_over(step.clone());
            self.player.perform(&carried);
            self.pilot.perform(&step);
            self.waiting = Some((step, Ticks::ZERO));
        }
        // The two cameras move apart, even under a mouse that lies still.
        if let Some((at, before)) = self.pointer
            && self.player_cell(at).whole() != before.whole()
        {
            let moved = self.carried_over(Step::mouse(MouseAction::Move, at));
            self.player.perform(&moved);
        }
        self.waiting.iter_mut().for_each(|(_, waited)| waited.count_up());
        self.pilot.tick();
        true
    }

    fn is_waiting(&self) -> bool {
        match &self.waiting {
            Some((Step::Wait(ticks), waited)) => waited < ticks,
            Some((Step::Until(screen), waited)) => {
                waited.is_zero()
                    || (self.pilot.cabinet.screen() != screen && *waited < Step::PATIENCE)
            }
            _ => false,
        }
    }

    fn carried_over(&mut self, mut step: Step) -> Step {
        if let Step::Gesture(Gesture::Click(_, at))
        | Step::Event(Event::Input(InputEvent::Mouse(MouseEvent { at, .. }))) = &mut step
        {
            let carried = self.player_cell(*at);
            self.pointer = Some((std::mem::replace(at, carried), carried));
        }
        step
    }

    /// By the scale and offset that best fit the things that both cabinets have.
    fn player_cell(&self, at: CellPos) -> CellPos {
        let (small, large) = (entities(&self.pilot.cabinet), entities(&self.player.cabinet));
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

    pub fn hero_runs(&self) -> bool {
        let is_hero = |entity: &&Value| entity["kind"] == "player";
        let speed = |hero: &Value| hero["vel"][0].as_f64();
        let speed = entities(&self.player.cabinet).iter().find(is_hero).and_then(speed);
        speed.is_some_and(|speed| speed.abs() > RUNNING_SPEED)
    }

    pub fn is_true_to_script(&self) -> bool {
        self.player.cabinet.screen() == self.pilot.cabinet.screen()
    }
}

fn entities(cabinet: &Cabinet) -> Vec<Value> {
    match cabinet.state().remove("entities") {
        Some(Value::Array(entities)) => entities,
        _ => Vec::new(),
    }
}
