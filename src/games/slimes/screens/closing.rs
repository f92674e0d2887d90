//! The end of a campaign, with the sum of its latest scores.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use super::tableau::{
    GROUND, draw_above_panel, draw_heading, draw_scenery, lettering_scale, panel,
};
use crate::games::Context;
use crate::games::slimes::campaign::{Campaign, Entry};
use crate::games::slimes::progress::Progress;
use crate::games::slimes::rules::Mood;
use crate::games::slimes::view::{Art, Pose, SCENERY, celebrate, draw_frame, draw_slime_sprite};
use crate::gfx::{Canvas, Effects, Paint, Stamp};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Nav, PushButton, Surface, bold, row, span, thousands};

const COLUMN_WIDTH: u16 = 26;

pub struct Closing {
    pub campaign: Campaign,
    effects: Effects,
    time: Ticks,
}

impl Closing {
    pub fn new(campaign: Campaign, seed: u64) -> Self {
        Self { campaign, effects: Effects::new(seed), time: Ticks::ZERO }
    }

    pub fn tick(&mut self) {
        self.time.count_up();
        self.effects.tick();
        celebrate(&mut self.effects, self.time, 4.0..76.0);
    }

    pub fn is_dismissed_by(&self, event: &InputEvent, ctx: &Context) -> bool {
        Nav::of(event) == Some(Nav::Choose) || button(ctx.area()).is_clicked(event)
    }

    pub fn draw(&self, surface: &mut Surface, progress: &Progress) {
        let area = surface.area();
        draw_above_panel(surface, |canvas| self.draw_picture(canvas));

        let panel = panel(area);
        let ending = match self.campaign {
            Campaign::Siege => "The Siege is won! But the slimes are plotting their revenge...",
            Campaign::Revenge => {
                "The Revenge is over. The King is a puddle, and the valley is yours."
            }
        };
        surface.centred_text(row(panel, 0), bold(ending, Paint::White));
        for (index, level) in (0..).zip(self.campaign.levels()) {
            let title =
                Entry::built_in(level).map(|entry| entry.level.title.clone()).unwrap_or_default();
            let cell = Rect::new(
                panel.x + index / 3 * COLUMN_WIDTH,
                panel.y + 1 + index % 3,
                COLUMN_WIDTH - 2,
                1,
            );
            let score = span(thousands(progress.latest(level).unwrap_or(0)), Paint::Mist);
            surface.text(cell, span(title, Paint::Ash));
            surface.text(cell, ratatui::text::Line::from(score).right_aligned());
        }
        let total = thousands(progress.latest_total(self.campaign));
        surface.centred_text(
            row(panel, 5),
            vec![span("Total score ", Paint::White), bold(total, Paint::Gold)],
        );
        button(area).draw(surface);
        surface.hints(&[("Enter", "Back to the menu")]);
    }

    fn draw_picture(&self, canvas: &mut Canvas) {
        let (mood, heading) = match self.campaign {
            Campaign::Siege => (Mood::Moonlight, "Victory!"),
            Campaign::Revenge => (Mood::Sunset, "Champion!"),
        };
        let camera = draw_scenery(canvas, mood, self.time);
        let scale = lettering_scale(canvas);
        let mouth = Vec2::new(39.5, 15.0);
        draw_frame(canvas, camera, mouth, GROUND);
        for (x, size) in [(12.0, 1.0), (25.0, 1.5), (55.0, 2.0), (69.0, 1.0)] {
            // After the first campaign one slime is still up, and looks pleased about something.
            let is_plotting = self.campaign == Campaign::Siege && x > 60.0;
            let pose = if is_plotting {
                [Pose::Gloat, Pose::Idle][self.time.frame(30) % 2]
            } else {
                Pose::Dead
            };
            let feet = camera.project(Vec2::new(x, GROUND));
            draw_slime_sprite(
                canvas,
                Art::at(camera.scale() * size),
                feet,
                pose,
                None,
                Stamp::TOP_LEFT,
            );
        }
        if self.campaign == Campaign::Revenge {
            canvas.sprite(
                SCENERY.get("crown"),
                camera.snap(mouth + Vec2::Y),
                Stamp::FEET.scaled(scale),
            );
        }
        self.effects.draw(canvas, camera);
        let middle = IVec2::new(canvas.size().x / 2, canvas.size().y / 5);
        draw_heading(canvas, heading, middle, &[Paint::Cream, Paint::Gold, Paint::Orange]);
    }
}

fn button(screen: Rect) -> PushButton {
    let panel = panel(screen);
    PushButton::new("", "Menu").before(panel.right(), panel.y + 5).focused(true)
}
