//! The last scene, and the credits.

use ratatui::layout::Rect;

use super::slots::clock;
use super::title::draw_cover;
use super::{CutsceneScreen, Go};
use crate::games::Sounds;
use crate::games::semoga::content::CONTENT;
use crate::games::semoga::rules::progress::Progress;
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::time::Ticks;
use crate::ui::{Dialog, Nav, SizeClass, Surface, bold, row, span, thousands};

const TICKS_A_LINE: u32 = 45;

pub struct Ending {
    cutscene: Option<CutsceneScreen>,
    /// Since the credits began.
    time: Ticks,
}

impl Ending {
    pub fn new(progress: &Progress) -> Self {
        Self {
            cutscene: Some(CutsceneScreen::new(CONTENT.story.ending, progress)),
            time: Ticks::ZERO,
        }
    }

    pub fn input(&mut self, event: &InputEvent, sounds: &mut Sounds) -> Option<Go> {
        match &mut self.cutscene {
            Some(cutscene) => cutscene.input(event, sounds).and_then(|_| self.back()),
            None => (Nav::skips(event) && self.time > Ticks::seconds(1.0)).then_some(Go::Title),
        }
    }

    /// From the scene to the credits, and from them to the title.
    pub fn back(&mut self) -> Option<Go> {
        self.cutscene.take().is_none().then_some(Go::Title)
    }

    pub fn tick(&mut self, sounds: &mut Sounds) {
        match &mut self.cutscene {
            Some(cutscene) => cutscene.tick(sounds),
            None => self.time.count_up(),
        }
    }

    pub fn draw(&self, surface: &mut Surface, progress: &Progress) {
        if let Some(cutscene) = &self.cutscene {
            return cutscene.draw(surface);
        }
        let below = draw_cover(surface, self.time);
        let dialog = Dialog::new(
            "Credits",
            Rect { height: below.height + 1, ..below },
            56,
            SizeClass::of(surface.area()).pick([7, 16, 22]),
        );
        dialog.draw(surface);
        let journal = &progress.journal;
        let unranked = if journal.head_start { ", with a head start: not ranked" } else { "" };
        let counts = progress.done_by_kind().into_iter().filter(|counts| counts.all > 1);
        let counts = counts.map(|it| format!("{} {}/{}", it.name, it.done, it.all));
        let tally = [
            String::new(),
            format!("Level {}, after {} on the road", progress.hero.level, clock(journal.played)),
            counts.collect::<Vec<_>>().join("   "),
            format!("{}% complete. Continue goes on from here.", progress.completion()),
            format!("Times fallen: {}", journal.deaths),
            format!("Score: {}{unranked}", thousands(progress.score())),
        ];
        let story = &CONTENT.story;
        let farewells = progress.known(&story.farewells).into_iter().map(|note| &note.words);
        let credits = story.credits.iter().chain(farewells).chain(&story.thanks);
        let credits = credits.map(|line| span(line, Paint::White));
        let lines: Vec<_> = credits.chain(tally.map(|line| bold(line, Paint::Gold))).collect();
        let rolled = (self.time - Ticks::seconds(2.0)).frame(TICKS_A_LINE);
        let first = rolled.min(lines.len().saturating_sub(dialog.inner().height.into()));
        for (index, line) in (0..dialog.inner().height).zip(lines.into_iter().skip(first)) {
            surface.centred_text(row(dialog.inner(), index), line);
        }
        surface.hints(&[("Enter", "To the title")]);
    }
}
