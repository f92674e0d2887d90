//! The panels that several screens have: cards to pick from, the card of a map, and the table of a match.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::hud::clock;
use crate::games::royale::content::Gear;
use crate::games::royale::rules::{Fighter, MatchSetup, Snapshot};
use crate::games::royale::view::{UNNAMED, View, minimap};
use crate::gfx::{Layer, Paint};
use crate::input::{CellPos, InputEvent, Key, MouseAction, MouseEvent};
use crate::sim::Id;
use crate::ui::{
    Column, Dialog, Nav, Scroll, SizeClass, Surface, Table, Turn, between, bold, centred, span,
    thousands,
};

const PLACE: Column = Column::number("#", 2);
const NAME: Column = Column::text("Name");
const ELIMINATIONS: Column = Column::number("✗", 2);
const SCORE: Column = Column::number("★", 6);
/// A table this wide has room for classes and weapons.
const WIDE_TABLE: u16 = 64;

/// Boxes of these sizes side by side, under the headline and toward the right of a large `screen`.
pub fn side_by_side<const N: usize>(screen: Rect, sizes: [(u16, u16); N]) -> [Rect; N] {
    let room = between(screen, screen.height / 3, 2);
    let width: u16 = sizes.iter().map(|size| size.0 + 1).sum();
    let height = sizes.iter().map(|size| size.1).max().unwrap_or(0);
    let mut x = room.x + room.width.saturating_sub(width) * 9 / 10;
    let y = room.y + room.height.saturating_sub(height) / 3;
    sizes.map(|(width, height)| {
        x += width + 1;
        Rect::new(x - width - 1, y, width, height).clamp(screen)
    })
}

/// Three cards of one size, side by side in the middle of `screen`.
pub fn cards(screen: Rect, (width, height): (u16, u16)) -> [Rect; 3] {
    let all = centred(screen, width * 3 + 2, height);
    [0, 1, 2].map(|index| Rect { x: all.x + index * (width + 1), width, ..all })
}

/// Which of three [`cards`] an event moves to, or chooses.
pub struct CardPick {
    pub index: usize,
    pub is_chosen: bool,
}

impl CardPick {
    pub fn of(event: &InputEvent, selected: usize, cards: [Rect; 3]) -> Option<Self> {
        let card_at = |at: CellPos| cards.iter().position(|&card| at.is_in(card));
        let (index, is_chosen) = match (Nav::of(event), event.pressed_key(), event) {
            (Some(Nav::Left | Nav::Up), ..) | (_, Some(Key::Char('a')), _) => {
                (Turn::Back.index(selected, cards.len()), false)
            }
            (Some(Nav::Right | Nav::Down), ..) | (_, Some(Key::Char('d')), _) => {
                (Turn::Forward.index(selected, cards.len()), false)
            }
            (Some(Nav::Choose), ..) | (_, Some(Key::Space), _) => (selected, true),
            (.., InputEvent::Mouse(MouseEvent { action: MouseAction::Move, at })) => {
                (card_at(*at)?, false)
            }
            _ => (card_at(event.click()?)?, true),
        };
        Some(Self { index, is_chosen })
    }
}

pub fn map_card_size(screen: Rect) -> (u16, u16) {
    SizeClass::of(screen).pick([(0, 0), (46, 14), (52, 18)])
}

/// The map from afar with its places for gear, and what the match will be.
pub fn draw_map_card(
    surface: &mut Surface,
    area: Rect,
    MatchSetup { arena, options }: &MatchSetup,
) {
    let dialog = Dialog::at(&arena.file.title, area);
    dialog.draw(surface);
    let inner = dialog.inner();
    let picture = between(area.inner(Margin::new(1, 1)), 0, 4);
    minimap::draw(surface, picture, arena, &Default::default(), |canvas, camera| {
        canvas.set_layer(Layer::Actor);
        for place in Gear::all().flat_map(|gear| arena.tiles.find(gear.symbol)) {
            canvas.plot(camera.project(place.as_vec2() + 0.5).floor().as_ivec2(), Paint::Gold);
        }
    });
    let (time, fighters) = (clock(options.time()), options.bots_beside(1) + 1);
    let terms = format!("{fighters} fighters · {time} · gear may lie at ");
    let below = between(inner, picture.height, 0);
    surface.text(below, vec![span(terms, Paint::White), span("■", Paint::Gold)]);
    surface.paragraph(between(below, 1, 0), &arena.file.blurb, Paint::Ash);
}

/// Everyone by place. Where there is no room for all, the last bots go.
pub fn draw_standings(
    surface: &mut Surface,
    area: Rect,
    view: &View,
    now: &Snapshot,
    own: Option<Id>,
) {
    let mut standings = now.standings();
    while standings.len() >= area.height.into()
        && let Some(last_bot) = standings.iter().rposition(|row| row.1.seat.is_none())
    {
        standings.remove(last_bot);
    }
    let is_wide = area.width >= WIDE_TABLE;
    let cells = |(place, fighter): (usize, &Fighter)| {
        let is_own = Some(fighter.id) == own;
        let paint = view.arena.file.theme.uniform(fighter, is_own).0[2];
        let name = match (view.name(fighter), fighter.seat) {
            (name, None) => {
                let character = fighter.persona.map_or("bot", |bot| bot.character.key());
                span(format!("{name} ({})", if is_wide { character } else { "bot" }), Paint::Ash)
            }
            (name, _) if is_own && name != UNNAMED => bold(format!("{name} (you)"), paint),
            (name, _) => bold(name, paint),
        };
        let mut cells = vec![span(place.to_string(), Paint::Ash), name];
        let gear = format!("{}, {}", fighter.class, fighter.weapon().art().name.to_lowercase());
        cells.extend(is_wide.then(|| span(gear, Paint::Mist)));
        cells.push(span(fighter.eliminations.to_string(), Paint::White));
        cells.push(span(thousands(now.score(fighter)), Paint::Gold));
        cells.into_iter().map(Line::from).collect()
    };
    let columns: &[Column] = match is_wide {
        true => &[PLACE, NAME, const { Column::text("Class and weapon") }, ELIMINATIONS, SCORE],
        false => &[PLACE, NAME, ELIMINATIONS, SCORE],
    };
    Table::new(area, columns, standings.into_iter().map(cells)).draw(surface, Scroll::default());
}
