//! The progress map: one page of levels, their scores, and the way to the options.

use ratatui::layout::Rect;

use super::{Go, details};
use crate::games::david::content::campaign::{LAST_LEVEL, LEVELS_A_PAGE, PAGES, Page};
use crate::games::david::controls::{OPTIONS, STORY};
use crate::games::david::rules::Round;
use crate::games::david::save::Progress;
use crate::games::david::view::View;
use crate::games::david::view::map::MapView;
use crate::games::sling::hud::{is_roomy, notice};
use crate::games::sling::{Preview, preview_size};
use crate::games::{Context, DrawContext};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key};
use crate::time::Ticks;
use crate::ui::{
    Nav, PushButton, Surface, Turn, between, bold, bottom_row, hints, row, span, top_row,
};

const HOP: Ticks = Ticks(14);
const REFUSAL: Ticks = Ticks::seconds(2.5);

#[derive(Default)]
pub struct Map {
    /// The levels that David is hopping from and to.
    hop: (u32, u32),
    hopping_for: Ticks,
    /// How much longer it says that a level is locked.
    refusal: Ticks,
    time: Ticks,
    preview: Preview<Round, View>,
}

#[derive(Clone, Copy, PartialEq)]
enum Refusal {
    Locked,
    NoSuchLevel,
}

struct Buttons {
    earlier: PushButton,
    later: PushButton,
    options: PushButton,
}

impl Buttons {
    fn new(place: u32, progress: &Progress, ctx: DrawContext) -> Self {
        let foot = bottom_row(ctx.area());
        let arrow = |label, x, turn| {
            PushButton::new("", label)
                .at(x, foot.y)
                .enabled(across_page(place, progress, turn).is_some())
        };
        Self {
            earlier: arrow("◀", 0, Turn::Back),
            later: arrow("▶", 13, Turn::Forward),
            options: PushButton::new(ctx.key(OPTIONS), "⚙ Options").before(foot.right(), foot.y),
        }
    }
}

/// Where turning the page leads: the furthest level that is open there.
fn across_page(place: u32, progress: &Progress, turn: Turn) -> Option<u32> {
    let (first, last) = Page::of(place).levels().into_inner();
    match turn {
        Turn::Back => (first > 1).then(|| first - 1),
        Turn::Forward => {
            (progress.unlocked > last).then(|| progress.unlocked.min(last + LEVELS_A_PAGE))
        }
    }
}

impl Map {
    pub fn new(from: u32, to: u32) -> Self {
        Self { hop: (from, to), ..Self::default() }
    }

    pub fn view(area: Rect, page: Page) -> MapView {
        MapView::new(between(area, 1, preview_size(area).height.max(2) + 1), page)
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let (place, progress) = (self.hop.1, &*ctx.saves.get::<Progress>());
        let buttons = Buttons::new(place, progress, ctx.for_draw());
        let view = Self::view(ctx.area(), Page::of(place));
        let clicked = event.click().filter(|at| at.is_in(view.viewport.area()));
        let clicked = clicked.and_then(|at| view.level_at(view.viewport.pixel_at(at)));
        let open = |level: u32| match level {
            1..=LAST_LEVEL if level <= progress.unlocked => Ok(level),
            1..=LAST_LEVEL => Err(Refusal::Locked),
            _ => Err(Refusal::NoSuchLevel),
        };
        let turn = |turn| match across_page(place, progress, turn) {
            Some(level) => Ok(Go::Place(level)),
            None if turn == Turn::Forward && Page::of(place).number() < PAGES => {
                Err(Refusal::Locked)
            }
            None => Err(Refusal::NoSuchLevel),
        };
        let go = match (Nav::of(event), event.struck_key(), clicked) {
            (.., Some(level)) => open(level).map(Go::Level),
            (Some(Nav::Choose), ..) | (_, Some(Key::Space), _) => Ok(Go::Level(place)),
            (Some(Nav::Left), ..) => open(place - 1).map(Go::Place),
            (Some(Nav::Right), ..) => open(place + 1).map(Go::Place),
            (Some(Nav::Up), ..) | (_, Some(Key::PageUp), _) => turn(Turn::Back),
            (Some(Nav::Down), ..) | (_, Some(Key::PageDown), _) => turn(Turn::Forward),
            _ if event.clicks(buttons.earlier.area()) => turn(Turn::Back),
            _ if event.clicks(buttons.later.area()) => turn(Turn::Forward),
            _ if buttons.options.is_clicked(event) || ctx.input.presses(event, OPTIONS) => {
                Ok(Go::Options)
            }
            _ if ctx.input.presses(event, STORY) => Ok(Go::Story),
            _ => return None,
        };
        ctx.sounds.play(match go {
            Err(_) => "denied",
            Ok(Go::Place(level)) if Page::of(level) != Page::of(place) => "page",
            Ok(Go::Place(_)) => "move",
            Ok(_) => "choose",
        });
        self.refusal = if go == Err(Refusal::Locked) { REFUSAL } else { Ticks::ZERO };
        go.ok()
    }

    pub fn hop_to(&mut self, level: u32) {
        (self.hop, self.hopping_for) = ((self.hop.1, level), Ticks::ZERO);
    }

    pub fn tick(&mut self, screen: Rect) -> Option<Go> {
        self.preview.select(self.hop.1, screen);
        self.time.count_up();
        self.hopping_for.count_up();
        self.refusal.count_down();
        None
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (place, progress) = (self.hop.1, &*ctx.saved::<Progress>());
        let (area, page) = (surface.area(), Page::of(place));
        let view = Self::view(area, page);
        surface.picture(view.viewport.refined(surface.look()), |canvas| {
            view.draw(canvas, place, progress, self.time);
            view.draw_david(canvas, self.hop, self.hopping_for.share_of(HOP), self.time);
        });
        let title = vec![bold("SLING DAVID   ", Paint::Gold), span(page.title(), Paint::Mist)];
        let count = vec![
            bold(format!("★ {}", progress.stars()), Paint::Gold),
            span(format!("/{}", LAST_LEVEL * 3), Paint::Ash),
        ];
        surface.bar(top_row(area), title, count);
        if is_roomy(area) {
            details::draw(surface, &self.preview, place, progress);
        } else {
            details::draw_scores(surface, place, progress);
        }
        if !self.refusal.is_zero() {
            notice(
                surface,
                row(area, 1),
                &format!("Locked: win level {} first", progress.unlocked),
                Paint::White,
            );
        }

        let foot = bottom_row(area);
        let story = ctx.key(STORY);
        let keys = [
            ("←→", "Level"),
            ("↑↓", "Page"),
            ("Enter", "Play"),
            (&story, "Story"),
            ("Esc", "Back"),
        ];
        let Buttons { earlier, later, options } = Buttons::new(place, progress, ctx);
        let middle = Rect { x: 17, width: options.area().x.saturating_sub(17), ..foot };
        surface.bar(foot, span(format!("   Page {}/{PAGES}", page.number()), Paint::White), "");
        surface.centred_text(middle, hints(&keys, middle.width, surface.device()));
        [earlier, later, options].iter().for_each(|button| button.draw(surface));
    }
}
