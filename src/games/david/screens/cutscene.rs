//! A story, shot by shot: a cast before a page's scenery, and a line of text.

use glam::{FloatExt, Vec2};
use ratatui::text::Line;

use super::{Go, figure_scale, poster};
use crate::games::Sounds;
use crate::games::david::content::story::{Actor, CastPart, Story};
use crate::games::david::view::{draw_figure, giant, whirl};
use crate::gfx::{Canvas, Layer, Paint, Stamp};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Nav, Surface, between, bold, row, span};

const SHOT: Ticks = Ticks::seconds(4.0);
const FADE: Ticks = Ticks(12);
const CAPTION_ROWS: u16 = 4;
const FOREGROUND: i32 = 17;

pub struct Cutscene {
    story: &'static Story,
    /// Where it leads.
    pub then: Go,
    shot: usize,
    age: Ticks,
}

impl Cutscene {
    pub fn new(story: &'static Story, then: Go) -> Self {
        Self { story, then, shot: 0, age: Ticks::ZERO }
    }

    pub fn input(&mut self, event: &InputEvent) -> Option<Go> {
        if Nav::skips(event) { self.cut() } else { None }
    }

    pub fn tick(&mut self, sounds: &mut Sounds) -> Option<Go> {
        self.age.count_up();
        let letters = self.story.shots.get(self.shot).map_or(0, |shot| shot.text.len());
        if self.age.frame(1) < letters && self.age.0.is_multiple_of(5) {
            sounds.play("type");
        }
        if self.age >= SHOT { self.cut() } else { None }
    }

    fn cut(&mut self) -> Option<Go> {
        (self.shot, self.age) = (self.shot + 1, Ticks::ZERO);
        (self.shot >= self.story.shots.len()).then_some(self.then)
    }

    pub fn draw(&self, surface: &mut Surface) {
        let Some(shot) = self.story.shots.get(self.shot) else { return };
        let area = surface.area();
        surface.fill(area, Paint::Ink);
        surface.picture(poster(between(area, 0, CAPTION_ROWS), surface.look()), |canvas| {
            self.story.region.scenery().draw_far_view(canvas, FOREGROUND, self.age);
            shot.cast.iter().for_each(|actor| self.draw_actor(canvas, actor));
            canvas.fade(-((FADE - self.age).frame(4) as i32));
        });
        // The rest of the line is there as blanks, so that the words don't slide as they come.
        let typed: String = (shot.text.chars().enumerate())
            .map(|(index, letter)| if index < self.age.frame(1) { letter } else { ' ' })
            .collect();
        let speaker =
            if shot.speaker.is_empty() { String::new() } else { format!("{}: ", shot.speaker) };
        let caption = Line::from(vec![bold(speaker, Paint::Gold), span(typed, Paint::White)]);
        surface.centred_text(row(area, area.height.saturating_sub(CAPTION_ROWS - 1)), caption);
        surface.hints(&[("Enter", "Go on"), ("Esc", "Skip")]);
    }

    fn draw_actor(&self, canvas: &mut Canvas, actor: &Actor) {
        let across = actor.at.lerp(actor.to.unwrap_or(actor.at), self.age.share_of(SHOT));
        let (size, scale) = (canvas.size().as_vec2(), figure_scale(canvas));
        let feet = Vec2::new(across * size.x, size.y - (2.0 + actor.back) * scale.factor());
        canvas.set_layer(Layer::Actor);
        match &actor.part {
            CastPart::WhirlingDavid => whirl::draw_whirling_david(canvas, feet, scale, self.age),
            CastPart::Goliath => giant::draw(canvas, feet, scale, giant::Pose::PROUD, self.age),
            CastPart::FallenGoliath => {
                giant::draw(canvas, feet, scale, giant::Pose::FALLEN, self.age)
            }
            CastPart::Sprite(name) => {
                let beat = if actor.to.is_some() { 10 } else { 24 };
                let stamp = Stamp::FEET.flipped(actor.flipped);
                draw_figure(canvas, scale, (name, self.age.frame(beat)), feet, stamp);
            }
        }
    }
}
