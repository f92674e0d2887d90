//! What is above the picture: one line in a small window, and in a larger one the hero's face and
//! bars, a map, and his quests.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::column::TextColumn;
use super::portrait::{self, HERO_SPRITE};
use super::quest_panel;
use crate::games::semoga::content::TIERS;
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::components::Cooldown;
use crate::games::semoga::rules::progress::Hero;
use crate::games::semoga::view::{chart, minimap};
use crate::gfx::Paint;
use crate::sim::platform::Side;
use crate::ui::{SizeClass, Surface, between, bold, meter, span};

const BAR_COLUMNS: u16 = 28;

/// What lies between the status and the line of keys.
pub fn picture_area(screen: Rect) -> Rect {
    between(screen, SizeClass::of(screen).pick([1, portrait::ROWS, portrait::ROWS + 1]), 1)
}

pub fn draw(surface: &mut Surface, world: &World, cache: &chart::Cache) {
    let (screen, hero) = (surface.area(), &world.progress.hero);
    let (size, area) =
        (SizeClass::of(screen), Rect { height: picture_area(screen).y - screen.y, ..screen });
    let (health, learnt) =
        (hero.hp as f32 / hero.max_hp() as f32, hero.xp as f32 / hero.xp_needed() as f32);
    let hp = bold(
        format!(" {}/{}", hero.hp, hero.max_hp()),
        if health < 0.3 { Paint::Red } else { Paint::White },
    );
    let level = vec![
        span("  LV ", Paint::Ash),
        bold(hero.level.to_string(), Paint::White),
        bold(if hero.points() > 0 { "+" } else { " " }, Paint::Gold),
    ];
    let Cooldown { left, whole } = world.hero();
    let weapon = [
        vec![span(format!("{} ", hero.weapon.name), Paint::Mist)],
        match left.is_zero() {
            true => vec![bold("★★★", Paint::Gold)],
            false => meter(1.0 - left.share_of(whole), 3, Paint::Azure).into(),
        },
    ]
    .concat();
    if size == SizeClass::Small {
        let bars = [meter(health, 10, Paint::Red), meter(learnt, 5, Paint::Sky)];
        let left = [&[span("HP ", Paint::Ash)], &bars[0][..], &[hp], &level, &bars[1]].concat();
        return surface.bar(area, left, [weapon, vec!["  ".into()], purse(hero)].concat());
    }
    surface.fill(area, Paint::Night);
    let widths = [portrait::COLUMNS, BAR_COLUMNS].map(Constraint::Length);
    let quest_columns = if world.attempt.is_some() { 0 } else { quest_panel::COLUMNS };
    let beside = [Constraint::Fill(1), Constraint::Length(size.pick([0, 0, quest_columns]))];
    let [face, sheet, map, quests] =
        Layout::horizontal([widths, beside].concat()).spacing(2).areas(area);
    portrait::draw(surface, face, 1, &world.region, HERO_SPRITE, Side::Right);
    let mut column = TextColumn::new(surface, sheet);
    column.line([vec![span("HP", Paint::Ash), hp], level].concat());
    column.line(thick_meter(health, BAR_COLUMNS, Paint::Red));
    column.line(
        [&[span("XP ", Paint::Ash)], &meter(learnt, BAR_COLUMNS - 3, Paint::Sky)[..]].concat(),
    );
    column.line(
        [weapon, vec![span(format!(" {}", hero.technique().skill.name), Paint::Ash)]].concat(),
    );
    column.line(purse(hero));
    column.line(span(&world.region.name, Paint::Cream));
    minimap::draw(surface, if quests.is_empty() { map.union(quests) } else { map }, world, cache);
    quest_panel::draw(surface, quests, &world.progress);
}

/// As tall as a line, to be seen from the corner of an eye.
pub fn thick_meter(share: f32, width: u16, paint: Paint) -> Vec<Span<'static>> {
    let full = (share.clamp(0.0, 1.0) * f32::from(width)).ceil() as usize;
    vec![span("█".repeat(full), paint), span("·".repeat(usize::from(width) - full), Paint::Steel)]
}

fn purse(hero: &Hero) -> Vec<Span<'static>> {
    let counts = [
        ("♥ ", Paint::Red, hero.potions().to_string()),
        ("  ● ", Paint::Gold, hero.gold.to_string()),
        ("  ◆ ", Paint::Mint, format!("{}/{TIERS}", hero.materials())),
    ];
    counts
        .into_iter()
        .flat_map(|(symbol, paint, count)| [span(symbol, paint), span(count, Paint::White)])
        .collect()
}
