//! A round and its picture, which playing and watching a replay have in common.

use ratatui::layout::Rect;
use serde::{Deserialize, Serialize};

use super::laptop::Laptop;
use super::tags;
use crate::games::defuse::content::Appearance;
use crate::games::defuse::controls::Controls;
use crate::games::defuse::rules::{Bomb, Command, Event, Phase, Round, Score};
use crate::games::defuse::save::{Save, is_sound};
use crate::games::defuse::view::{Desk, SiteView, View};
use crate::games::{DrawContext, Rerun, Sounds, State};
use crate::gfx::Viewport;
use crate::ui::{Surface, above_hints};

/// What a replay begins with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DefusalStart {
    pub bomb: Bomb,
    pub appearance: Appearance,
}

pub struct Defusal {
    pub round: Round,
    pub view: View,
}

impl Defusal {
    pub fn begin(start: &DefusalStart, seed: u64) -> Self {
        let view = View::new(&start.bomb, start.appearance, seed);
        Self { round: Round::new(start.bomb.clone()), view }
    }

    pub fn advance(&mut self, command: &Command, sounds: &mut Sounds) -> Vec<Event> {
        let events = self.round.step(command);
        events.iter().for_each(|event| self.view.react(event, self.round.bomb(), sounds));
        self.view.tick(&self.round, sounds);
        events
    }

    pub fn viewport(screen: Rect) -> Viewport {
        Viewport::new(above_hints(screen))
    }

    pub fn desk(&self, viewport: Viewport) -> Desk {
        Desk::new(viewport, Laptop::columns(self.round.bomb()))
    }

    /// What is free for words, beside the laptop.
    pub fn sky(&self, viewport: Viewport) -> Rect {
        let area = viewport.area();
        Rect { width: self.desk(viewport).screen.x.saturating_sub(area.x + 1), ..area }
    }

    pub fn draw_action(
        &self,
        surface: &mut Surface,
        viewport: Viewport,
        site: SiteView,
        controls: &Controls,
    ) {
        let (desk, bomb) = (self.desk(viewport), self.round.bomb());
        surface.fine_picture(viewport.area(), |canvas| {
            self.view.draw(canvas, &self.round, site, desk, controls.finger())
        });
        if self.round.phase() == Phase::Laptop {
            Laptop::new(desk.screen).draw(surface, bomb, controls, &self.view);
            tags::draw_rules(surface, self.sky(viewport), bomb);
        }
    }
}

impl Rerun for Defusal {
    type Start = DefusalStart;
    type Command = Command;

    fn new(start: &DefusalStart, _: DrawContext) -> Option<Self> {
        is_sound(&start.bomb).then(|| Self::begin(start, 0))
    }

    fn step(&mut self, command: &Command, sounds: &mut Sounds, _: DrawContext) {
        self.advance(command, sounds);
    }

    fn checksum(&self) -> u64 {
        let bomb = self.round.bomb();
        State::new(None, Score::of(bomb).total().into()).with("bomb", bomb).checksum("")
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (hour, round) = (ctx.saved::<Save>().preferences.time_of_day, &self.round);
        let site = SiteView::new(round.bomb().site, hour, self.view.appearance, round.age());
        let site = self.view.with_tension(site, round);
        self.draw_action(surface, Self::viewport(surface.area()), site, &Controls::default());
    }
}
