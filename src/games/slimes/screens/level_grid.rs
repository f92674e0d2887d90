//! The buttons of the title screen: a row for each campaign, and one of links.

use ratatui::layout::Rect;

use super::cover::{card_rows, panel};
use crate::data::plain_within;
use crate::games::ArcadeScreen;
use crate::games::slimes::content::campaign::{
    CAMPAIGN_LENGTH, Campaign, LEVEL_COUNT, stars_to_open,
};
use crate::games::slimes::save::{LEVELS, Progress};
use crate::games::sling::hud::is_roomy;
use crate::games::sling::rules::Par;
use crate::games::sling::{preview_size, stars};
use crate::gfx::Paint;
use crate::ui::{Nav, PushButton, Surface, Turn, bold, row, span, thousands, wrap};

const LABEL_WIDTH: u16 = 14;
const BUTTON_PITCH: u16 = 7;
/// The rows above the grid describe the selected level.
const FIRST_ROW: u16 = 2;
pub const LINKS: [(&str, ArcadeScreen); 4] = [
    ("Scores", ArcadeScreen::Scores),
    ("Settings", ArcadeScreen::Settings),
    ("Help", ArcadeScreen::Help),
    ("Exit", ArcadeScreen::Launcher),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridCell {
    Level(u32),
    Link(usize),
}

impl GridCell {
    pub fn all() -> impl Iterator<Item = Self> {
        LEVELS.map(Self::Level).chain((0..LINKS.len()).map(Self::Link))
    }

    /// The level in a campaign's `column`, or its last.
    pub fn in_campaign(campaign: Campaign, column: u32) -> Self {
        let (first, last) = campaign.levels().into_inner();
        Self::Level(last.min(first + column))
    }

    /// `level` is the last that had the focus, whose column is kept.
    pub fn neighbour(self, nav: Nav, level: u32) -> Option<Self> {
        let turn = if matches!(nav, Nav::Left | Nav::Up) { Turn::Back } else { Turn::Forward };
        Some(match (nav, self) {
            (Nav::Left | Nav::Right, Self::Link(index)) => {
                Self::Link(turn.index(index, LINKS.len()))
            }
            (Nav::Left | Nav::Right, Self::Level(level)) => {
                Self::Level(turn.index(level as usize - 1, LEVEL_COUNT as usize) as u32 + 1)
            }
            (Nav::Up | Nav::Down, _) => {
                let line = turn.index(self.line(), Campaign::ALL.len() + 1);
                let in_line =
                    |&campaign| Self::in_campaign(campaign, (level - 1) % CAMPAIGN_LENGTH);
                Campaign::ALL.get(line).map_or(Self::Link(0), in_line)
            }
            (Nav::Choose | Nav::Back, _) => return None,
        })
    }

    fn line(self) -> usize {
        match self {
            Self::Level(level) => Campaign::of(level) as usize,
            Self::Link(_) => Campaign::ALL.len(),
        }
    }

    pub fn place(self, screen: Rect) -> Rect {
        let panel = panel(screen);
        let (left, pitch, height, heading) = if is_roomy(screen) {
            let left = preview_size(screen).width + 3;
            (left, (panel.width + 1 - left) / CAMPAIGN_LENGTH as u16, card_rows(screen), 1)
        } else {
            (LABEL_WIDTH, BUTTON_PITCH, 1, 0)
        };
        let (column, pitch, y, height) = match self {
            Self::Level(level) => {
                let y = FIRST_ROW + heading + self.line() as u16 * (height + heading);
                (((level - 1) % CAMPAIGN_LENGTH) as u16, pitch, y, height)
            }
            Self::Link(index) => (index as u16, 2 * pitch, panel.height - 2, 1),
        };
        Rect::new(panel.x + left + column * pitch, panel.y + y, pitch - 1, height)
    }
}

pub fn draw_grid(surface: &mut Surface, focus: GridCell, progress: &Progress) {
    let screen = surface.area();
    Campaign::ALL.into_iter().for_each(|campaign| draw_heading(surface, campaign, progress));
    for spot in GridCell::all() {
        let place = spot.place(screen);
        let (lines, is_open) = match spot {
            GridCell::Level(level) => (card_lines(level, place, progress), progress.is_open(level)),
            GridCell::Link(index) => (vec![(String::new(), LINKS[index].0.to_owned())], true),
        };
        for (area, (gold, words)) in place.rows().zip(lines) {
            let button = PushButton::new(gold, words).focused(spot == focus);
            button.enabled(is_open || spot == focus).filling(area).draw(surface);
        }
    }
    let total = format!("★ {} of {}", progress.stars(LEVELS), LEVEL_COUNT as usize * Par::STARS);
    let corner = GridCell::Level(LEVEL_COUNT).place(screen);
    let beside = Rect { x: corner.right(), width: 3 * (corner.width + 1), ..corner };
    surface.centred_text(row(beside, beside.height / 2), bold(total, Paint::Gold));
}

/// Beside a campaign's row, or in a large window above it, with its total.
fn draw_heading(surface: &mut Surface, campaign: Campaign, progress: &Progress) {
    let (screen, (first, last)) = (surface.area(), campaign.levels().into_inner());
    let cards = GridCell::Level(first).place(screen).union(GridCell::Level(last).place(screen));
    if is_roomy(screen) {
        let total = thousands(progress.best.total(campaign.levels()));
        let total = vec![span("Total ", Paint::Ash), bold(total, Paint::Gold)];
        let above = Rect { y: cards.y - 1, height: 1, ..cards };
        surface.ends(above, bold(campaign.title(), Paint::White), total);
    } else {
        let beside = Rect { x: cards.x - LABEL_WIDTH, width: LABEL_WIDTH, ..cards };
        surface.text(beside, span(campaign.title(), Paint::Mist));
    }
}

/// Each row's gold part and plain part: the number and stars, as much of the title as fits, and
/// the best score.
fn card_lines(level: u32, place: Rect, progress: &Progress) -> Vec<(String, String)> {
    let Some(card) = progress.card(level) else { return Vec::new() };
    let standing = card.standing;
    let rating = if standing.was_won { stars(card.stars()) } else { String::new() };
    let Some(title_rows) = place.height.checked_sub(2) else {
        return vec![if standing.was_won {
            (format!("{level:<2}{rating}"), String::new())
        } else {
            (String::new(), level.to_string())
        }];
    };
    let feats: String = standing.feats.iter().filter(|&&is_done| is_done).map(|_| '✓').collect();
    let mut words = wrap(card.brief.title, place.width);
    if words.len() > 1 && title_rows == 1 {
        words = vec![plain_within(card.brief.title, usize::from(place.width) - 1) + "…"];
    }
    words.resize(title_rows.into(), String::new());
    words.push(match standing.best {
        _ if !standing.is_open => format!("{} ★", stars_to_open(level)),
        Some(best) => thousands(best),
        None => "-".to_owned(),
    });
    let feats = if place.width >= 10 { feats } else { String::new() };
    let head = (format!("{level} {rating} {feats}").trim_end().to_owned(), String::new());
    [head].into_iter().chain(words.into_iter().map(|line| (String::new(), line))).collect()
}
