//! The end of a campaign, with the sum of its latest scores.

use glam::Vec2;
use ratatui::layout::Rect;

use super::Go;
use super::cover::{GROUND, draw_above_panel, draw_heading, draw_scenery, panel};
use crate::games::slimes::content::campaign::{BUILT_IN, CAMPAIGN_LENGTH, Campaign};
use crate::games::slimes::content::{Breed, SlimeTraits};
use crate::games::slimes::save::Progress;
use crate::games::slimes::view::{Art, Portrait, Pose, celebrate, draw_frame, draw_slime_sprite};
use crate::games::sling::hud::is_roomy;
use crate::games::{ArcadeScreen, Context};
use crate::gfx::{Canvas, Effects, GOLD_BANDS, Paint, Stamp, Viewport};
use crate::input::{InputEvent, Key, PadButton};
use crate::time::Ticks;
use crate::ui::{Action, Actions, Nav, PushButton, Surface, bold, centred, row, span, thousands};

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

    pub fn tick(&mut self) -> Option<Go> {
        self.time.count_up();
        self.effects.tick();
        celebrate(&mut self.effects, self.time, 4.0..76.0);
        None
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &Context) -> Option<Go> {
        let is_chosen = Nav::of(event) == Some(Nav::Choose) || button(ctx.area()).is_clicked(event);
        actions().chosen(ctx.area(), event).or(is_chosen.then_some(Go::Title))
    }

    pub fn draw(&self, surface: &mut Surface, progress: &Progress) {
        let area = surface.area();
        draw_above_panel(surface, |canvas| self.draw_picture(canvas));

        let panel = panel(area);
        let ending = words(self.campaign).1;
        surface.centred_text(row(panel, 0), bold(ending, Paint::White));
        // A large window has room for one column, the best scores, and the total writ large.
        let rows = if is_roomy(area) { CAMPAIGN_LENGTH as u16 } else { 3 };
        let table = if is_roomy(area) { centred(panel, 108, panel.height) } else { panel };
        let (width, pitch) =
            if is_roomy(area) { (50, panel.height / 12) } else { (COLUMN_WIDTH - 2, 1) };
        for (index, level) in (0..).zip(self.campaign.levels()) {
            let title = BUILT_IN.level(level).map_or("", |level| &level.title);
            let cell = Rect::new(
                table.x + index / rows * COLUMN_WIDTH,
                table.y + 2 + index % rows * pitch,
                width,
                1,
            );
            let mut scores =
                vec![span(thousands(progress.latest.get(level).unwrap_or(0)), Paint::Mist)];
            if is_roomy(area) {
                let best = progress.best.get(level).map_or("-".into(), thousands);
                scores.push(span(format!("    best {best:>7}"), Paint::Ash));
            }
            surface.ends(cell, span(title, Paint::Ash), scores);
        }
        let total = progress.latest.total(self.campaign.levels());
        let sum = vec![span("Total score ", Paint::White), bold(thousands(total), Paint::Gold)];
        surface.centred_text(row(panel, panel.height - 3), sum);
        if is_roomy(area) {
            let digits = Rect::new(table.right() - 52, table.y + rows * pitch / 2 - 2, 52, 8);
            surface.headline_on(
                Viewport::new(digits).refined(surface.look()),
                &thousands(total),
                GOLD_BANDS,
                Paint::Night,
            );
        }
        button(area).draw(surface);
        actions().draw(surface);
    }

    fn draw_picture(&self, canvas: &mut Canvas) {
        let camera = draw_scenery(canvas, self.time);
        let mouth = Vec2::new(39.5, 13.0);
        draw_frame(canvas, camera, mouth, GROUND, Stamp::TOP_LEFT);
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
        if self.campaign == Campaign::Tempest {
            let traits = SlimeTraits { breed: Breed::Queen, ..SlimeTraits::default() };
            let queen = Portrait { traits, pose: Pose::Dead, time: self.time };
            let feet = camera.project(Vec2::new(55.0, GROUND));
            queen.draw(canvas, camera.scale() * 1.5, feet, Stamp::TOP_LEFT);
        }
        if self.campaign != Campaign::Siege {
            let art = Art::at(camera.scale() * 2.0);
            art.stand(
                canvas,
                art.frame("crown", 0),
                camera.project(mouth + Vec2::Y),
                Stamp::TOP_LEFT,
            );
        }
        self.effects.draw(canvas, camera);
        draw_heading(canvas, words(self.campaign).0, 0, GOLD_BANDS);
    }
}

/// The heading, and the line under it.
fn words(campaign: Campaign) -> (&'static str, &'static str) {
    match campaign {
        Campaign::Siege => {
            ("Victory!", "The Siege is won! But the slimes are plotting their revenge...")
        }
        Campaign::Revenge => (
            "Champion!",
            "The Revenge is over, and the King is a puddle. But the wind is rising...",
        ),
        Campaign::Tempest => {
            ("Legend!", "The Tempest has blown out. The Queen is down, and the skies are yours.")
        }
        Campaign::Bonus => ("Bravo!", "Every bonus level is won. Only stars and feats are left."),
    }
}

fn actions() -> Actions<Go> {
    let help =
        Action::new(Go::Arcade(ArcadeScreen::Help), Key::Char('?'), PadButton::Select, "Help");
    Actions::new([Action::choose(Go::Title, "Menu"), help, Action::back(Go::Title)])
}

fn button(screen: Rect) -> PushButton {
    let panel = panel(screen);
    PushButton::new("", "Menu").before(panel.right(), panel.bottom() - 3).focused(true)
}
