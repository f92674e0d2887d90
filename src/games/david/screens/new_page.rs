//! The old page of the map is turned, and the new one is named.

use glam::IVec2;
use ratatui::layout::Rect;

use super::{Go, Map};
use crate::games::Sounds;
use crate::games::david::content::campaign::MapPage;
use crate::games::david::save::Progress;
use crate::games::david::view::BANNER;
use crate::games::sling::hud::is_roomy;
use crate::gfx::{GOLD_BANDS, Layer, Paint};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Nav, Surface, between, bold, bottom_row};

const HOLD: Ticks = Ticks::seconds(0.4);
const TURNED: Ticks = Ticks::seconds(1.4);
const LENGTH: Ticks = Ticks::seconds(3.2);
/// The back of the leaf, from its fold outwards.
const LEAF: [Paint; 5] = [Paint::Tan, Paint::Sand, Paint::Cream, Paint::Cream, Paint::Sand];

pub struct NewPage {
    page: MapPage,
    age: Ticks,
}

impl NewPage {
    pub fn new(page: MapPage) -> Self {
        Self { page, age: Ticks::ZERO }
    }

    pub fn input(event: &InputEvent) -> Option<Go> {
        Nav::skips(event).then_some(Go::Story)
    }

    pub fn tick(&mut self, sounds: &mut Sounds) -> Option<Go> {
        self.age.count_up();
        match self.age {
            HOLD => sounds.play("page"),
            TURNED => sounds.play("new_page"),
            _ => {}
        }
        (self.age >= LENGTH).then_some(Go::Story)
    }

    pub fn draw(&self, surface: &mut Surface, progress: &Progress) {
        let area = surface.area();
        surface.fill(area, Paint::Ink);
        let (view, first) = (Map::view(area, self.page), *self.page.levels().start());
        surface.picture(view.viewport.refined(surface.look()), |canvas| {
            view.draw(canvas, first, progress, self.age);
            if self.age >= TURNED {
                let detail = canvas.viewport().detail();
                canvas.rect(IVec2::Y * 2 * detail, canvas.size().with_y(12 * detail), Paint::Ink);
                canvas.set_layer(Layer::Actor);
                canvas.lettering(
                    "NEW PAGE",
                    IVec2::new(canvas.size().x / 2, 7 * detail),
                    BANNER.scaled(detail),
                );
            }
            let walked = (self.age - TURNED).share_of(HOLD);
            view.draw_david(canvas, (first - 1, first), walked, self.age);
        });
        self.draw_old_page(surface, progress);
        let name = format!("Page {}: {}", self.page.number(), self.page.title());
        let below = between(area, view.viewport.area().bottom(), 2);
        if is_roomy(area) {
            surface.fill(between(below, 0, 1), Paint::Night);
            surface.headline(between(below, 1, 2), self.page.title(), GOLD_BANDS);
        }
        surface.centred_text(bottom_row(below), bold(name, Paint::Gold));
        surface.hints(&[("Enter", "Go on")]);
    }

    fn draw_old_page(&self, surface: &mut Surface, progress: &Progress) {
        let old = Map::view(surface.area(), MapPage::of(self.page.levels().start() - 1));
        let picture = old.viewport.area();
        let turned = (self.age - HOLD).share_of(TURNED - HOLD).powi(2);
        let fold = (f32::from(picture.width) * (1.0 - turned)) as u16;
        let mut left = surface.within(Rect { width: fold, ..picture });
        left.picture(old.viewport.refined(left.look()), |canvas| {
            old.draw(canvas, *self.page.levels().start(), progress, self.age)
        });
        let band = (picture.width - fold).min(15) / LEAF.len() as u16;
        for (index, paint) in (1..).zip(LEAF) {
            left.fill(Rect { x: fold.saturating_sub(index * band), width: band, ..picture }, paint);
        }
    }
}
