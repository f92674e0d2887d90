//! The title screen, from which any level can be chosen.

use glam::{IVec2, Vec2};
use ratatui::layout::Rect;

use super::Go;
use super::cover::{
    GROUND, SLIME_BANDS, draw_above_panel, draw_heading, draw_scenery, lettering_scale, panel,
};
use crate::games::slimes::content::campaign::{BUILT_IN, CAMPAIGN_LENGTH, Campaign, LEVEL_COUNT};
use crate::games::slimes::rules::Round;
use crate::games::slimes::save::Progress;
use crate::games::slimes::view::{Art, View, draw_frame, draw_slime_sprite, idle_pose};
use crate::games::sling::hud::is_roomy;
use crate::games::sling::{Preview, preview_size};
use crate::games::{ArcadeScreen, Context};
use crate::gfx::{Canvas, GOLD_BANDS, Paint, Stamp, noise};
use crate::input::{InputEvent, Key, MouseAction, MouseEvent};
use crate::time::Ticks;
use crate::ui::{Nav, PushButton, Surface, Turn, bold, row, span, thousands, wrap};

const LABEL_WIDTH: u16 = 13;
const BUTTON_PITCH: u16 = 7;
/// The panel's rows of buttons: one for each campaign, and one for the links.
const BUTTON_ROWS: [u16; 3] = [2, 4, 6];
const LINKS: [(&str, ArcadeScreen); 4] = [
    ("Scores", ArcadeScreen::Scores),
    ("Settings", ArcadeScreen::Settings),
    ("Help", ArcadeScreen::Help),
    ("Exit", ArcadeScreen::Launcher),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spot {
    Level(u32),
    Link(usize),
}

pub struct Title {
    /// The level that is described, which stays while a link has the focus.
    level: u32,
    focus: Spot,
    time: Ticks,
    preview: Preview<Round, View>,
}

impl Title {
    pub fn new(level: u32) -> Self {
        Self { level, focus: Spot::Level(level), time: Ticks::ZERO, preview: Preview::default() }
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn tick(&mut self, screen: Rect) -> Option<Go> {
        self.preview.select(self.level, screen);
        self.time.count_up();
        None
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Go> {
        let pointed = match *event {
            InputEvent::Mouse(MouseEvent {
                action: MouseAction::Move | MouseAction::Down(_),
                at,
            }) => spots().find(|&spot| at.is_in(place(spot, ctx.area()))),
            _ => None,
        };
        let digit = match event.pressed_key() {
            Some(Key::Char(digit @ '1'..='9')) => digit.to_digit(10),
            _ => None,
        };
        let typed =
            digit.map(|digit| Spot::Level(Campaign::of(self.level).levels().start() + digit - 1));
        let nav = Nav::of(event);
        let focus = pointed.or(typed).or_else(|| self.neighbour(nav?)).unwrap_or(self.focus);
        if std::mem::replace(&mut self.focus, focus) != focus {
            ctx.sounds.play("move");
        }
        if let Spot::Level(level) = focus {
            self.level = level;
        }
        if nav != Some(Nav::Choose) && !(pointed.is_some() && event.click().is_some()) {
            return None;
        }
        ctx.sounds.play("choose");
        match focus {
            Spot::Level(level) => Some(Go::Level(level)),
            Spot::Link(index) => LINKS.get(index).map(|&(_, screen)| Go::Arcade(screen)),
        }
    }

    fn neighbour(&self, nav: Nav) -> Option<Spot> {
        let column = (self.level - 1) % CAMPAIGN_LENGTH;
        let in_row_of = |campaign: Campaign| Spot::Level(campaign.levels().start() + column);
        let turn = if nav == Nav::Left { Turn::Back } else { Turn::Forward };
        Some(match (nav, self.focus, Campaign::of(self.level)) {
            (Nav::Left | Nav::Right, Spot::Link(index), _) => {
                Spot::Link(turn.index(index, LINKS.len()))
            }
            (Nav::Left | Nav::Right, Spot::Level(level), _) => {
                Spot::Level(turn.index(level as usize - 1, LEVEL_COUNT as usize) as u32 + 1)
            }
            (Nav::Down, Spot::Link(_), _) | (Nav::Up, Spot::Level(_), Campaign::Revenge) => {
                in_row_of(Campaign::Siege)
            }
            (Nav::Up, Spot::Link(_), _) | (Nav::Down, _, Campaign::Siege) => {
                in_row_of(Campaign::Revenge)
            }
            (Nav::Up | Nav::Down, ..) => Spot::Link(0),
            (Nav::Choose | Nav::Back, ..) => return None,
        })
    }

    pub fn draw(&self, surface: &mut Surface, progress: &Progress) {
        let area = surface.area();
        draw_above_panel(surface, |canvas| draw_cover(canvas, self.time));

        let panel = panel(area);
        let title = BUILT_IN.level(self.level).map_or("", |level| &level.title);
        let record = match (progress.best.get(self.level), progress.latest.get(self.level)) {
            (Some(best), _) => vec![span("Best ", Paint::Ash), bold(thousands(best), Paint::Gold)],
            (None, Some(_)) => vec![span("Won with Lindsay's help", Paint::Ash)],
            (None, None) => vec![span("Not yet won", Paint::Ash)],
        };
        let name = bold(format!("{:1$}", "Slime Siege", usize::from(LABEL_WIDTH) + 1), Paint::Lime);
        let number = span(format!("Level {}: ", self.level), Paint::Mist);
        surface.ends(row(panel, 0), vec![name, number, bold(title, Paint::White)], record);
        if is_roomy(area) {
            self.draw_details(surface, progress);
        } else {
            for (campaign, index) in Campaign::BOTH.into_iter().zip(BUTTON_ROWS) {
                surface.text(row(panel, index), span(campaign.title(), Paint::Mist));
            }
        }
        for spot in spots() {
            let (mark, label) = match spot {
                Spot::Level(level) if progress.latest.get(level).is_some() => {
                    ("★", level.to_string())
                }
                Spot::Level(level) => ("", level.to_string()),
                Spot::Link(index) => ("", LINKS[index].0.to_owned()),
            };
            let (place, is_focused) = (place(spot, area), spot == self.focus);
            let button = |mark, label| PushButton::new(mark, label).focused(is_focused);
            button(mark, label).filling(row(place, 0)).draw(surface);
            if let Spot::Level(level) = spot {
                for (index, line) in (1..).zip(card_lines(level, place, progress)) {
                    button("", line).filling(row(place, index)).draw(surface);
                }
            }
        }
        surface.hints(&[("←→↑↓", "Move"), ("Enter", "Choose"), ("?", "Help"), ("Esc", "Back")]);
    }

    /// What a large window adds: the level's picture and hint, and each campaign's total.
    fn draw_details(&self, surface: &mut Surface, progress: &Progress) {
        let (area, panel) = (surface.area(), panel(surface.area()));
        let picture = Rect::from(((panel.x, panel.y + 2).into(), preview_size(area)));
        if let Some(level) = BUILT_IN.level(self.level) {
            self.preview.draw(surface, picture, level.size);
            surface.paragraph(
                Rect { y: picture.bottom(), height: 3, ..picture },
                &level.hint,
                Paint::Mist,
            );
        }
        for campaign in Campaign::BOTH {
            let (first, last) = campaign.levels().into_inner();
            let cards = place(Spot::Level(first), area).union(place(Spot::Level(last), area));
            let total = thousands(progress.best.total(campaign.levels()));
            let total = vec![span("Total ", Paint::Ash), bold(total, Paint::Gold)];
            surface.ends(
                Rect { y: cards.y - 1, height: 1, ..cards },
                bold(campaign.title(), Paint::White),
                total,
            );
        }
    }
}

/// The rows of a level's card under its number: as much of its title as fits, and its best score.
fn card_lines(level: u32, card: Rect, progress: &Progress) -> Vec<String> {
    let Some(rows) = card.height.checked_sub(2) else { return Vec::new() };
    let title = BUILT_IN.level(level).filter(|_| card.width >= 10);
    let mut lines = title.map(|level| wrap(&level.title, card.width)).unwrap_or_default();
    lines.resize(rows.into(), String::new());
    lines.push(progress.best.get(level).map_or("-".into(), thousands));
    lines
}

fn spots() -> impl Iterator<Item = Spot> {
    (1..=LEVEL_COUNT).map(Spot::Level).chain((0..LINKS.len()).map(Spot::Link))
}

fn place(spot: Spot, screen: Rect) -> Rect {
    let (panel, preview) = (panel(screen), preview_size(screen));
    let (left, pitch, height, rows) = if is_roomy(screen) {
        let (left, height) = (preview.width + 3, (preview.height - 3) / 2);
        let pitch = (panel.width + 1 - left) / CAMPAIGN_LENGTH as u16;
        (left, pitch, height, [3, height + 5, panel.height - 3])
    } else {
        (LABEL_WIDTH + 1, BUTTON_PITCH, 1, BUTTON_ROWS)
    };
    let (line, column, pitch, height) = match spot {
        Spot::Level(level) => {
            (Campaign::of(level) as usize, (level - 1) % CAMPAIGN_LENGTH, pitch, height)
        }
        Spot::Link(index) => (2, index as u32, 2 * pitch, 1),
    };
    Rect::new(panel.x + left + column as u16 * pitch, panel.y + rows[line], pitch - 1, height)
}

/// The slingshot faces a crowd of slimes, under a logo that drips.
fn draw_cover(canvas: &mut Canvas, time: Ticks) {
    let camera = draw_scenery(canvas, time);
    draw_frame(canvas, camera, Vec2::new(9.5, 14.0), GROUND);
    let crowd = [
        (32.0, 1.0, false),
        (42.0, 1.5, false),
        (55.0, 2.0, false),
        (67.0, 1.5, true),
        (75.5, 1.0, false),
    ];
    for (who, (x, size, is_explosive)) in (0..).zip(crowd) {
        let (art, feet) = (Art::at(camera.scale() * size), camera.project(Vec2::new(x, GROUND)));
        draw_slime_sprite(
            canvas,
            art,
            feet,
            idle_pose(who, time),
            is_explosive.then_some(time),
            Stamp::TOP_LEFT,
        );
    }

    let scale = lettering_scale(canvas);
    let slime = draw_heading(canvas, "Slime", -18, SLIME_BANDS);
    draw_heading(canvas, "Siege", 18, GOLD_BANDS);
    for (drip, x) in (0..).zip([-13, -6, 1, 12]) {
        let swell = (time.as_seconds() * 0.3 + noise(drip, 3)).fract();
        let top = slime + IVec2::new(x, 3) * scale + IVec2::Y * ((scale + 1) / 2);
        let length = 1 + (swell * 3.0) as i32;
        canvas.rect(top, IVec2::new(1, length) * scale, Paint::Leaf);
        canvas.rect(top + IVec2::Y * length * scale, IVec2::splat(scale), Paint::Lime);
    }
}
