//! A scene of the story, page by page.

use glam::IVec2;
use ratatui::layout::Rect;

use super::Go;
use super::typewriter::Typewriter;
use crate::games::Sounds;
use crate::games::semoga::content::{CutsceneScript, Page, SceneId};
use crate::games::semoga::rules::progress::Progress;
use crate::games::semoga::view::illustration;
use crate::gfx::{Paint, Viewport};
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Nav, Surface, between, centred};

const TEXT_ROWS: u16 = 3;
const TEXT_COLUMNS: u16 = 76;
/// Keys still being struck from a fight must not turn the first page.
const DEAF_FOR: Ticks = Ticks(20);

pub struct CutsceneScreen {
    scene: &'static CutsceneScript,
    /// Those that tell of what this hero did.
    pages: Vec<&'static Page>,
    page: usize,
    words: Typewriter,
    time: Ticks,
}

impl CutsceneScreen {
    pub fn new(scene: SceneId, progress: &Progress) -> Self {
        let scene = scene.entry();
        let pages = Vec::from_iter(scene.pages.iter().filter(|page| progress.all_hold(&page.when)));
        let words = Typewriter::new(pages.first().map_or("", |page| &page.text));
        Self { scene, pages, page: 0, words, time: Ticks::ZERO }
    }

    pub fn music(&self) -> &'static str {
        &self.scene.music
    }

    fn page(&self) -> Option<&'static Page> {
        self.pages.get(self.page).copied()
    }

    pub fn input(&mut self, event: &InputEvent, sounds: &mut Sounds) -> Option<Go> {
        let is_heard = self.time > DEAF_FOR || Nav::of(event) == Some(Nav::Choose);
        if !(is_heard && Nav::skips(event)) || self.words.hurry() {
            return None;
        }
        sounds.play("move");
        self.page += 1;
        self.words = Typewriter::new(self.page().map_or("", |page| &page.text));
        self.page().is_none().then_some(Go::Play)
    }

    pub fn tick(&mut self, sounds: &mut Sounds) {
        self.time.count_up();
        self.words.tick(sounds);
    }

    pub fn draw(&self, surface: &mut Surface) {
        let screen = surface.area();
        surface.fill(screen, Paint::Ink);
        let picture = between(screen, 0, TEXT_ROWS + 3);
        if let Some(page) = self.page() {
            let viewport = Viewport::showing(picture, IVec2::new(80, 32));
            surface.picture(viewport, |canvas| illustration::draw(canvas, page, self.time));
        }
        let text = Rect { y: picture.bottom() + 1, ..centred(screen, TEXT_COLUMNS, TEXT_ROWS) };
        self.words.draw(surface, text);
        surface.hints(&[("Enter", "Go on"), ("Esc", "Skip")]);
    }
}
