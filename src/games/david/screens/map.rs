//! The progress map: one page of camps, their scores, and the ways to the range and the options.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Go, details};
use crate::games::david::content::campaign::{self, LEVEL_COUNT, MapPage, PAGES};
use crate::games::david::controls::{MAP, OPTIONS, RANGE, STORY};
use crate::games::david::rules::Round;
use crate::games::david::save::Progress;
use crate::games::david::view::View;
use crate::games::david::view::map::MapView;
use crate::games::sling::hud::{clicked_action, is_roomy, notice};
use crate::games::sling::rules::{FEATS, Par};
use crate::games::sling::{Preview, preview_size};
use crate::games::{ArcadeScreen, Context, DrawContext};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key};
use crate::time::Ticks;
use crate::ui::{
    Nav, PushButton, Surface, Turn, between, bold, bottom_row, centred, hints, row, span, top_row,
};

const HOP: Ticks = Ticks(14);
const REFUSAL: Ticks = Ticks::seconds(2.5);

#[derive(Default)]
pub struct Map {
    /// The levels that David is hopping from and to.
    hop: (u32, u32),
    hopping_for: Ticks,
    /// The level that it says is locked, and for how much longer.
    refusal: (u32, Ticks),
    time: Ticks,
    preview: Preview<Round, View>,
}

#[derive(Clone, Copy, PartialEq)]
enum MapRefusal {
    Locked(u32),
    NoSuchLevel,
}

struct MapButtons {
    earlier: PushButton,
    later: PushButton,
    options: PushButton,
    range: PushButton,
    made: PushButton,
}

impl MapButtons {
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
            range: PushButton::new(ctx.key(RANGE), "Target range").before(foot.right(), 0),
            made: PushButton::new(ctx.key(MAP), "Made levels").at(0, 1),
        }
    }

    /// The line of keys, and its place between the buttons.
    fn keys(&self, ctx: DrawContext) -> (Line<'static>, Rect) {
        let story = ctx.key(STORY);
        let keys = [
            ("←→", "Level"),
            ("↑↓", "Page"),
            ("Enter", "Play"),
            (&story, "Story"),
            ("Esc", "Back"),
        ];
        let (left, foot) = (self.later.area().right() + 1, self.options.area());
        let middle = Rect { x: left, width: foot.x.saturating_sub(left), ..foot };
        let line = hints(&keys, middle.width, ctx.device());
        let place = centred(middle, line.width() as u16, 1);
        (line, place)
    }
}

/// Where turning the page leads: the furthest level that is open there.
fn across_page(place: u32, progress: &Progress, turn: Turn) -> Option<u32> {
    let (first, last) = MapPage::of(place).levels().into_inner();
    match turn {
        Turn::Back => (first > 1).then(|| first - 1),
        Turn::Forward => {
            MapPage::of(last + 1).levels().rfind(|&it| it > last && progress.is_open(it))
        }
    }
}

/// The nearest open camp to one side. Failing that, what stands in the way on the main road.
fn beside(place: u32, progress: &Progress, turn: Turn) -> Result<u32, MapRefusal> {
    let mut levels: Vec<_> = campaign::stops().map(|stop| stop.level).collect();
    if turn == Turn::Back {
        levels.reverse();
    }
    let mut beyond = levels.into_iter().skip_while(|&level| level != place).skip(1);
    let open = beyond.clone().find(|&level| progress.is_open(level));
    let closed = beyond.find(|&level| !campaign::is_side_camp(level));
    open.ok_or(closed.map_or(MapRefusal::NoSuchLevel, MapRefusal::Locked))
}

fn why_locked(level: u32, progress: &Progress) -> String {
    let needed = campaign::stop(level).map_or(0, |stop| stop.stars);
    let mut gates: Vec<_> = campaign::before(level).collect();
    if !gates.iter().all(|&gate| progress.is_open(gate)) {
        gates = vec![progress.furthest()];
    }
    let gates: Vec<_> = gates.iter().map(u32::to_string).collect();
    match needed {
        0 => format!("Locked: win level {} first", gates.join(" or ")),
        _ if progress.is_reached(level) => {
            format!("Locked: it takes {needed} stars, and you have {}", progress.stars())
        }
        _ => format!("Locked: win level {} first, and earn {needed} stars", gates.join(" or ")),
    }
}

impl Map {
    pub fn new(from: u32, to: u32) -> Self {
        Self { hop: (from, to), ..Self::default() }
    }

    pub fn view(area: Rect, page: MapPage) -> MapView {
        MapView::new(between(area, 1, preview_size(area).height.max(2) + 1), page)
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let (place, progress) = (self.hop.1, &*ctx.saves.get::<Progress>());
        let buttons = MapButtons::new(place, progress, ctx.for_draw());
        let view = Self::view(ctx.area(), MapPage::of(place));
        let clicked = event.click().filter(|at| at.is_in(view.viewport.area()));
        let clicked = clicked.and_then(|at| view.level_at(view.viewport.pixel_at(at)));
        let open = |level| {
            if progress.is_open(level) { Ok(level) } else { Err(MapRefusal::Locked(level)) }
        };
        let turn = |turn| match across_page(place, progress, turn) {
            Some(level) => Ok(Go::Place(level)),
            None if turn == Turn::Forward && MapPage::of(place).number() < PAGES => {
                Err(MapRefusal::Locked(MapPage::of(place).levels().end() + 1))
            }
            None => Err(MapRefusal::NoSuchLevel),
        };
        let (keys, keys_area) = buttons.keys(ctx.for_draw());
        let action = clicked_action(&keys, keys_area, event);
        let nav = match action {
            Some("Level") => Some(Nav::Right),
            Some("Page") => Some(Nav::Down),
            Some("Play") => Some(Nav::Choose),
            _ => Nav::of(event),
        };
        let go = match (nav, event.struck_key(), clicked) {
            (.., Some(level)) => open(level).map(Go::Level),
            (Some(Nav::Choose), ..) | (_, Some(Key::Space), _) => Ok(Go::Level(place)),
            (Some(Nav::Left), ..) => beside(place, progress, Turn::Back).map(Go::Place),
            (Some(Nav::Right), ..) => beside(place, progress, Turn::Forward).map(Go::Place),
            (Some(Nav::Up), ..) | (_, Some(Key::PageUp), _) => turn(Turn::Back),
            (Some(Nav::Down), ..) | (_, Some(Key::PageDown), _) => turn(Turn::Forward),
            _ if event.clicks(buttons.earlier.area()) => turn(Turn::Back),
            _ if event.clicks(buttons.later.area()) => turn(Turn::Forward),
            _ if buttons.options.is_clicked(event) || ctx.input.presses(event, OPTIONS) => {
                Ok(Go::Options)
            }
            _ if buttons.range.is_clicked(event) || ctx.input.presses(event, RANGE) => {
                Ok(Go::Range)
            }
            _ if buttons.made.is_clicked(event) || ctx.input.presses(event, MAP) => {
                Ok(Go::Arcade(ArcadeScreen::MadeLevels))
            }
            _ if action == Some("Story") || ctx.input.presses(event, STORY) => Ok(Go::Story),
            _ if action == Some("Back") => Ok(Go::Arcade(ArcadeScreen::Launcher)),
            _ => return None,
        };
        ctx.sounds.play(match go {
            Err(_) => "denied",
            Ok(Go::Place(level)) if MapPage::of(level) != MapPage::of(place) => "page",
            Ok(Go::Place(_)) => "move",
            Ok(_) => "choose",
        });
        self.refusal = if let Err(MapRefusal::Locked(level)) = go {
            (level, REFUSAL)
        } else {
            (0, Ticks::ZERO)
        };
        go.ok()
    }

    pub fn hop_to(&mut self, level: u32) {
        (self.hop, self.hopping_for) = ((self.hop.1, level), Ticks::ZERO);
    }

    pub fn tick(&mut self, screen: Rect) -> Option<Go> {
        self.preview.select(self.hop.1, screen);
        self.time.count_up();
        self.hopping_for.count_up();
        self.refusal.1.count_down();
        None
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (place, progress) = (self.hop.1, &*ctx.saved::<Progress>());
        let (area, page) = (surface.area(), MapPage::of(place));
        let view = Self::view(area, page);
        surface.picture(view.viewport.refined(surface.look()), |canvas| {
            view.draw(canvas, place, progress, self.time);
            view.draw_david(canvas, self.hop, self.hopping_for.share_of(HOP), self.time);
        });
        let buttons = MapButtons::new(place, progress, ctx);
        let MapButtons { earlier, later, options, range, made } = &buttons;
        let title = vec![bold("SLING DAVID  ", Paint::Gold), span(page.title(), Paint::Mist)];
        let count = vec![
            bold(format!("★ {}", progress.stars()), Paint::Gold),
            span(format!("/{}", LEVEL_COUNT as usize * Par::STARS), Paint::Ash),
            bold(format!("  ✓ {}", progress.feats()), Paint::Lime),
            span(format!("/{}", LEVEL_COUNT as usize * FEATS), Paint::Ash),
        ];
        surface.bar(Rect { width: range.area().x, ..top_row(area) }, title, count);
        if is_roomy(area) {
            details::draw(surface, &self.preview, place, progress);
        } else {
            details::draw_scores(surface, place, progress);
        }
        if let (level, Ticks(1..)) = self.refusal {
            notice(surface, row(area, 2), &why_locked(level, progress), Paint::White);
        }

        let (keys, keys_area) = buttons.keys(ctx);
        let number = span(format!("   Page {}/{PAGES}", page.number()), Paint::White);
        surface.bar(bottom_row(area), number, "");
        surface.text(keys_area, keys);
        [earlier, later, options, range, made].iter().for_each(|button| button.draw(surface));
    }
}
