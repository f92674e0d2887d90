//! The panels that several screens have: the card of a map, and the table of a match.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::hud::clock;
use crate::games::royale::content::Gear;
use crate::games::royale::rules::{Fighter, MatchSetup, Snapshot};
use crate::games::royale::view::{View, minimap};
use crate::gfx::{Layer, Paint};
use crate::sim::Id;
use crate::ui::{
    Column, Dialog, Scroll, SizeClass, Surface, Table, between, bold, span, thousands,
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
    let (inner, challenge) = (dialog.inner(), options.difficulty.challenge());
    let picture = between(area.inner(Margin::new(1, 1)), 0, 4);
    minimap::draw(surface, picture, arena, &Default::default(), |canvas, camera| {
        canvas.set_layer(Layer::Actor);
        for place in Gear::all().flat_map(|gear| arena.tiles.find(gear.symbol)) {
            canvas.plot(camera.project(place.as_vec2() + 0.5).floor().as_ivec2(), Paint::Gold);
        }
    });
    let (time, share) = (clock(challenge.time), challenge.gear * 100.0);
    let terms = format!("{} fighters · {time} · gear at {share:.0}% of ", challenge.fighters);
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
            (name, None) => span(format!("{name} (bot)"), Paint::Ash),
            (name, _) if is_own && name != "You" => bold(format!("{name} (you)"), paint),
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
