//! The words around the picture: the boss's bar, news, and the line of keys.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::status;
use crate::games::DrawContext;
use crate::games::semoga::content::{Ability, RegionKind, Thing};
use crate::games::semoga::controls::{
    ATTACK, CHARACTER, DODGE, MAP, MOVES, POTION, SKILL, SWAP, USE,
};

use crate::games::semoga::rules::components::Stance;
use crate::games::semoga::rules::{Attempt, World};
use crate::games::semoga::view::{View, fixtures, paint_of};
use crate::gfx::Paint;
use crate::input::CellPos;
use crate::time::{Ticks, minutes};
use crate::ui::{SizeClass, Surface, bold, bottom_row, meter, row, span, thousands};

const NAME_SHOWN_FOR: Ticks = Ticks::seconds(2.5);

/// The picture and all that lies over it, but for the line of keys.
pub fn draw(surface: &mut Surface, view: &View, world: &World) {
    let area = status::picture_area(surface.area());
    view.draw(surface, area, world);
    fixtures::draw_prompts(surface, view.camera(area, surface.look(), world), world, view.sidestep);
    status::draw(surface, world, &view.minimap);
    let width = SizeClass::of(surface.area()).pick([40, 70, 110]);
    let other = || voyage_bar(world, width * 3 / 4).or_else(|| ordeal_bar(world, width / 2));
    if let Some(line) = boss_bar(view, world, width).or_else(other) {
        pin_centred(surface, bottom_row(area), line);
    }
    if let Some(line) = challenge_line(view, world) {
        // In the corner, since a boss that flies keeps to the top of the middle.
        surface.pin(area, CellPos::new(area.x.into(), area.y.into()), line);
    }
    let name = (view.time < NAME_SHOWN_FOR).then(|| bold(&world.region.name, Paint::Cream));
    let toasts = view.toasts.iter().map(|toast| span(&toast.text, toast.paint));
    for (index, words) in (0..).zip(name.into_iter().chain(toasts)) {
        pin_centred(surface, row(area, index + 1), words.into());
    }
}

fn pin_centred(surface: &mut Surface, row: Rect, line: Line) {
    surface.pin(row, CellPos::new(f32::from(row.x + row.width / 2), row.y.into()), line);
}

/// The health of a boss or an elite. After a boss's comes its temper, or that it is open.
fn boss_bar(view: &View, world: &World, width: u16) -> Option<Line<'static>> {
    let (species, health, stance) = world.champion()?;
    let cells = |share: f32| (share * f32::from(width)).ceil().min(width.into()) as usize;
    let full = cells(health.share());
    let trail = cells(view.boss_trail).max(full);
    let temper = world.boss().map_or(0, |(boss, _)| (boss.temper * 6.0) as usize);
    let mood = match stance {
        Stance::Open => bold(" open  ", Paint::Gold),
        Stance::Dazed => bold(" dazed ", Paint::Gold),
        Stance::Gathering => bold(" strike", Paint::Gold),
        _ if temper > 0 => bold(format!(" {:·<6}", "!".repeat(temper)), Paint::Coral),
        Stance::Parrying => bold(" wait  ", Paint::Coral),
        Stance::Busy => span(" braced", Paint::Ash),
    };
    Some(Line::from(vec![
        bold(format!("{} ", species.name().to_uppercase()), paint_of(species).lighter()),
        span("■".repeat(full), Paint::Red),
        span("□".repeat(trail - full), Paint::Cream),
        span("·".repeat(usize::from(width) - trail), Paint::Steel),
        mood,
    ]))
}

/// The stage, the clock, the score and the ghost.
fn challenge_line(view: &View, world: &World) -> Option<Line<'static>> {
    let Attempt { challenge, stage, .. } = world.attempt?;
    let (played, limit) = (world.progress.journal.played, challenge.time_limit());
    let left = (limit - played).as_seconds() as u32;
    let clock = match left {
        ..60 => bold(format!("{} left", minutes(left)), Paint::Red),
        _ => bold(minutes(played.as_seconds() as u32), Paint::White),
    };
    let stages =
        (challenge.stages() > 1).then(|| format!("Stage {}/{}  ", stage + 1, challenge.stages()));
    let ghost = view.ghost.map(|ghost| format!("  {}", ghost.standing(world)));
    Some(Line::from(vec![
        span(stages.unwrap_or_default(), Paint::Mist),
        clock,
        bold(format!("  {}", thousands(world.score())), Paint::Gold),
        span(ghost.unwrap_or_default(), Paint::Pink),
    ]))
}

fn voyage_bar(world: &World, width: u16) -> Option<Line<'static>> {
    let voyage = world.region.voyage.as_ref()?;
    let share = world.clock.share_of(Ticks::seconds(voyage.seconds.into()));
    let port = &voyage.to.name;
    let words = if share < 1.0 { format!("To {port} ") } else { "Clear the deck! ".to_owned() };
    let spans: Vec<Span> =
        [bold(words, Paint::Ice)].into_iter().chain(meter(share, width, Paint::Sky)).collect();
    Some(spans.into())
}

/// The waves of an ambush, or the time until a lever springs back.
fn ordeal_bar(world: &World, width: u16) -> Option<Line<'static>> {
    if let Some((come, all)) = world.land.skirmish.as_ref().map(|fight| fight.waves) {
        return (all > 1)
            .then(|| bold(format!("Wave {} of {all}", come.max(1)), Paint::Coral).into());
    }
    let (switch, left) = world.land.switches.running?;
    let share = left.share_of(world.region.layout.switches.get(switch)?.lasts()?);
    let words = bold(format!("{:2.0} s ", left.as_seconds().ceil()), Paint::Gold);
    Some([words].into_iter().chain(meter(share, width, Paint::Gold)).collect())
}

pub fn draw_keys(surface: &mut Surface, world: &World, ctx: DrawContext) {
    let verb = world.at_hand().map(|fixture| match fixture.thing {
        Thing::Person(_) => "Talk",
        Thing::Door(_) => "Go",
        Thing::Sign(_) => "Read",
        Thing::Lever(_) => "Use",
        Thing::Ambush(_) => "Challenge",
        Thing::Crystal => "Save",
        _ => "Open",
    });
    let mut keys = vec![(ctx.key(MOVES.left) + &ctx.key(MOVES.right), "Move")];
    let mut add = |control, action| keys.push((ctx.key(control), action));
    add(MOVES.jump, "Jump");
    if ctx.needs_key_to_stop() {
        add(MOVES.down, "Stop");
    }
    match verb {
        Some(verb) => add(USE, verb),
        None => add(ATTACK, "Attack"),
    }
    if world.region.kind != RegionKind::Town {
        add(DODGE, if world.progress.hero.abilities.has(Ability::Dash) { "Dash" } else { "Dodge" });
        add(SKILL, "Skill");
        add(SWAP, "Weapon");
        add(POTION, "Potion");
    }
    if world.attempt.is_none() {
        add(CHARACTER, "Character");
        add(MAP, "Map");
    }
    keys.push(("Esc".to_owned(), "Pause"));
    // A town's line has room for all that the wild's leaves out.
    let spare = match world.progress.hero.points() {
        _ if world.attempt.is_some() => ["Move", "Skill", "Jump", "Weapon"],
        0 => ["Map", "Character", "Move", "Weapon"],
        _ => ["Map", "Move", "Weapon", "Skill"],
    };
    surface.key_line(&keys, &spare);
}
