//! The page on which points are spent and mastery is shown.

use strum::VariantArray;

use crate::games::semoga::content::{CONTENT, WeaponClass};
use crate::games::semoga::rules::progress::{Hero, Stat};
use crate::games::semoga::screens::column::TextColumn;
use crate::games::semoga::screens::window::TabbedWindow;
use crate::gfx::Paint;
use crate::ui::{Cursor, Menu, MenuItem, SizeClass, Surface, between, bold, meter, span};

/// The rows above the menu.
const HEADING_ROWS: u16 = 5;

pub fn menu(window: &TabbedWindow, hero: &Hero) -> Menu<Stat> {
    let rows = [
        (Stat::Attack, "Attack", hero.attack()),
        (Stat::Defense, "Defense", hero.defense()),
        (Stat::Hp, "HP", hero.max_hp()),
    ];
    let plus = if hero.points() > 0 { "  +" } else { "" };
    let items = rows.map(|(stat, label, value)| {
        MenuItem::noted(stat, label, format!("{value}{plus}")).enabled(hero.points() > 0)
    });
    Menu::new(between(window.list(), HEADING_ROWS, 0), items).roomy(window.size)
}

pub fn draw(surface: &mut Surface, window: &TabbedWindow, hero: &Hero, cursor: Cursor) {
    let (tuning, menu) = (&CONTENT.tuning, menu(window, hero));
    let percent = |share: f32| (share * 100.0).round();
    menu.draw(surface, cursor);
    let mut column = TextColumn::new(surface, window.list());
    column.line(bold("Stats", Paint::Tan));
    column.field("Level", hero.level);
    column.field("XP", format!("{} of {}", hero.xp, hero.xp_needed()));
    let paint = if hero.points() > 0 { Paint::Gold } else { Paint::White };
    column.line(vec![
        span("Points    ", Paint::Ash),
        bold(format!("{} to spend", hero.points()), paint),
    ]);
    column.skip(window.size.menu_rows(Stat::VARIANTS.len()) + 2);
    let gain = match menu.selected(cursor) {
        Some(Stat::Attack) => {
            format!("A point adds {}% to your damage.", percent(tuning.damage_per_attack))
        }
        Some(Stat::Defense) => "A point softens every blow.".to_owned(),
        _ => format!("A point adds {} HP.", tuning.hp_per_point),
    };
    column.paragraph(&gain, Paint::Sky);
    column.skip(1);
    column.field("You deal", format!("{:.1} a blow", hero.damage()));
    column.field("You take", format!("{}% of a blow", percent(hero.exposure())));
    let moves: Vec<_> = hero.abilities.iter().map(|ability| ability.to_string()).collect();
    column.field("You can", if moves.is_empty() { "dodge".to_owned() } else { moves.join(", ") });
    draw_mastery(surface, window, hero);
}

fn draw_mastery(surface: &mut Surface, window: &TabbedWindow, hero: &Hero) {
    let (tuning, mut column) = (&CONTENT.tuning, TextColumn::new(surface, window.panel()));
    column.line(bold("Mastery", Paint::Tan));
    for &class in WeaponClass::VARIANTS {
        let (rank, hits, ranks) = (hero.rank(class), hero.hits(class), tuning.mastery_hits.len());
        let paint = if class == hero.class() { Paint::White } else { Paint::Ash };
        let next = tuning.mastery_hits.get(rank).map(|needed| format!(" {hits}/{needed} hits"));
        let mut line = vec![span(format!("{:<7}{rank:>2} ", class.to_string()), paint)];
        line.extend(meter(
            rank as f32 / ranks as f32,
            ranks as u16 * window.size.pick([1, 2, 3]),
            Paint::Sky,
        ));
        line.push(span(next.unwrap_or_else(|| " master".to_owned()), Paint::Ash));
        column.line(line);
        if window.size > SizeClass::Small {
            let skill = &tuning.techniques[&class].skill;
            column.paragraph(&format!("{}: {}", skill.name, skill.about), Paint::Ash);
        }
        let unlocks = tuning.techniques[&class].unlocks.iter().flat_map(|it| {
            let is_known = it.rank <= rank;
            let mark = if is_known { "✓".to_owned() } else { it.rank.to_string() };
            [span(
                format!(" {mark} {} ", it.name),
                if is_known { Paint::Cream } else { Paint::Steel },
            )]
        });
        column.line(unlocks.collect::<Vec<_>>());
        for unlock in hero.technique().unlocks.iter().filter(|_| class == hero.class()) {
            column.paragraph(&unlock.about, Paint::Sky);
        }
    }
    column.skip((window.size > SizeClass::Small).into());
    let (damage, speed) = (tuning.damage_per_rank * 100.0, tuning.speed_per_rank * 100.0);
    let rule = format!(
        "A rank adds {damage:.0}% damage, {speed:.0}% speed. Farther lands teach higher ranks."
    );
    column.paragraph(&rule, Paint::Mist);
}
