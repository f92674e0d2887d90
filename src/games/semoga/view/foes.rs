//! Draws monsters and bosses, and the marks that say what they are about to do.

use glam::{IVec2, Vec2};

use super::painter::mirrored;
use super::{Painter, SCALE};
use crate::games::semoga::content::{BossId, MoveStep, Trajectory};
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::components::{
    Active, Boss, Bulk, Cover, Health, Locomotion, Move, Pose, Species, Stance,
};
use crate::gfx::{Layer, Paint, Sprite, Stamp, noise};
use crate::sim::platform::{Side, Walker, overlap};

const HEALTH_BAR: u32 = 6;
/// How far the line before a charge or a swoop reaches, in tiles.
const PATH_SHOWN: f32 = 9.0;

pub fn draw(painter: &mut Painter, world: &World) {
    type Looks<'a> = (&'a Species, &'a Pose, Option<&'a Active>, &'a Locomotion, Option<&'a Boss>);
    let (hero, is_behind_hero) = (world.hero_body(), is_behind_hero(world));
    let sees = painter.sight(6.0);
    let is_seen = |body: &Walker| sees(body.centre());
    world.each_where::<(&Walker, &Side, Looks, &Health, &Cover, &Move)>(is_seen, |parts| {
        let (body, &facing, (&species, &pose, active, locomotion, boss), health, cover, under_way) =
            parts;
        // One too far off to act must not be seen to run on the spot.
        let (pose, flies) = (active.map_or(Pose::Idle, |_| pose), locomotion.is_airborne());
        let Some(sprite) = sprite_of(painter, species, pose, flies) else { return };
        let foe = FoeAppearance {
            body,
            facing,
            sprite,
            hidden: cover.hidden,
            stance: under_way.stance(),
            paint: paint_of(species),
            boss,
            is_great: species.braces(),
        };
        // Where colours are few, the hero then keeps his own, and is the only thing that is solid.
        painter.canvas.set_layer(if is_behind_hero && species.braces() {
            Layer::Terrain
        } else {
            Layer::Actor
        });
        if foe.hidden > 0.0 && !flies {
            painter.put_sunk(sprite, body.feet, facing, foe.hidden);
        } else {
            draw_body(
                painter,
                &foe,
                pose,
                health,
                foe.is_great && overlap(&hero.bounds(), &body.bounds()),
            );
        }
        painter.canvas.set_layer(Layer::Actor);
        draw_marks(painter, &foe, under_way, health, &hero);
    });
}

/// Whether a boss or an elite is right behind the hero.
pub fn is_behind_hero(world: &World) -> bool {
    let (hero, mut meets) = (world.hero_body().bounds().add_half_extents(Vec2::splat(0.6)), false);
    world.each_where::<&Bulk>(|body| overlap(&hero, &body.bounds()), |_| meets = true);
    meets
}

pub fn paint_of(species: Species) -> Paint {
    match species {
        Species::Monster(id) => id.paint,
        Species::Boss(id) => id.paint,
    }
}

/// A foe as it looks in this frame.
struct FoeAppearance<'a> {
    body: &'a Walker,
    facing: Side,
    sprite: &'a Sprite,
    hidden: f32,
    stance: Stance,
    paint: Paint,
    boss: Option<&'a Boss>,
    /// A boss or an elite.
    is_great: bool,
}

fn sprite_of<'a>(
    painter: &Painter<'a>,
    species: Species,
    pose: Pose,
    flies: bool,
) -> Option<&'a Sprite> {
    let (time, is_boss) = (painter.time, matches!(species, Species::Boss(_)));
    let (pose, frame) = match pose {
        Pose::Idle if flies && !is_boss => ("move", time.frame(9)),
        Pose::Idle => ("idle", time.frame(22)),
        Pose::Move => ("move", time.frame(9)),
        Pose::Windup if is_boss => ("windup", time.frame(6)),
        Pose::Attack if is_boss => ("attack", time.frame(6)),
        Pose::Windup => ("attack", 0),
        Pose::Attack => ("attack", 1),
        Pose::Hurt => ("hurt", time.frame(12)),
    };
    let id = species.id();
    [pose, "idle"].into_iter().find_map(|pose| painter.figure(&format!("{id}.{pose}"), frame))
}

/// One that `is_overlapped` by the hero stands in shadow, so that he shows even in its own colours.
fn draw_body(
    painter: &mut Painter,
    foe: &FoeAppearance,
    pose: Pose,
    health: &Health,
    is_overlapped: bool,
) {
    let look = painter.canvas.look();
    let trembles = pose == Pose::Windup && look.allows_jolts() && painter.blinks(3);
    let at = painter.camera.snap(foe.body.feet);
    // On whole cells a small foe keeps its colours as it moves.
    let at =
        if painter.is_small() { at.with_x(at.x & !1) } else { at } + IVec2::X * i32::from(trembles);
    let stamp = Stamp::FEET.flipped(foe.facing == Side::Left);
    let is_enraged = foe.boss.is_some_and(|boss| boss.is_enraged) && foe.hidden == 0.0;
    let aura = match foe.stance {
        Stance::Parrying => Some([Paint::White, Paint::Mist]),
        Stance::Gathering => Some([Paint::Cream, Paint::Gold]),
        _ => is_enraged.then_some([Paint::Red, Paint::Crimson]),
    };
    if let Some([bright, dim]) = aura {
        let aura = if painter.blinks(10) { bright } else { dim };
        for offset in [IVec2::X, IVec2::NEG_X, IVec2::NEG_Y] {
            painter.canvas.sprite(foe.sprite, at + offset, stamp.solid(aura));
        }
    }
    // A boss is hit so often that a full flash would hide its wind-ups.
    let stamp = match (!health.flash.is_zero() && !look.reduced_motion, foe.is_great) {
        (true, true) => stamp.shaded(1),
        (true, false) => stamp.solid(Paint::White),
        (false, _) => stamp.shaded((foe.hidden * 5.0) as i32 - i32::from(is_overlapped)),
    };
    if foe.hidden < 0.85 {
        painter.canvas.sprite(foe.sprite, at, stamp);
    }
}

/// A beaten boss, of which the share `gone` has crumbled away.
pub fn draw_fallen(painter: &mut Painter, boss: BossId, feet: Vec2, facing: Side, gone: f32) {
    let Some(sprite) = sprite_of(painter, Species::Boss(boss), Pose::Hurt, false) else { return };
    let size = sprite.size();
    let corner = painter.camera.snap(feet) - size.with_x(size.x / 2);
    painter.canvas.shade(corner, corner + size, |pixel| {
        let texel = pixel - corner;
        let lasts = noise(texel.x / 2, texel.y as u32 / 2) * 0.3
            + 0.3
            + texel.y as f32 / size.y as f32 * 0.4;
        let paint = sprite.paint_at(mirrored(texel, size, facing)).filter(|_| gone < lasts)?;
        Some(if gone > lasts - 0.06 { Paint::White } else { paint })
    });
}

fn draw_marks(
    painter: &mut Painter,
    foe: &FoeAppearance,
    under_way: &Move,
    health: &Health,
    hero: &Walker,
) {
    let (body, is_boss) = (foe.body, foe.is_great);
    let head = painter.camera.snap(body.feet) - IVec2::Y * (foe.sprite.size().y + 2);
    match under_way.steps {
        [MoveStep::Tell(_), rest @ ..] => {
            draw_alarm(painter, head.with_y(head.y.max(3)));
            if let Some(next) = rest.first().filter(|_| is_boss) {
                mark_reach(painter, foe, next, hero);
            }
        }
        [MoveStep::Dazed(_), ..] => {
            for star in 0..3 {
                let turn = Vec2::from_angle(painter.time.as_seconds() * 6.0 + star as f32 * 2.1);
                painter.canvas.plot(head + (turn * Vec2::new(5.0, 1.5)).as_ivec2(), Paint::Gold);
            }
        }
        [MoveStep::Rest(_), ..] if is_boss => {
            let tip = head.with_y(head.y.max(3)).as_vec2()
                - Vec2::Y * f32::from(u8::from(painter.blinks(10)));
            for side in [-2.0, 2.0] {
                painter.canvas.line(tip, tip + Vec2::new(side, -2.0), Paint::Gold);
            }
        }
        [MoveStep::Parry { .. }, ..] => {
            let spines = body.size.max_element() * SCALE * 0.6;
            draw_omen(
                painter,
                body,
                head,
                "WAIT",
                spines + f32::from(u8::from(painter.blinks(8))),
                Paint::Red,
            );
        }
        [MoveStep::Gather { time, .. }, ..] => {
            let left = 1.0 - under_way.age.share_of(*time);
            draw_omen(
                painter,
                body,
                head,
                "STRIKE!",
                (body.size.x * 0.5 + left * 3.0) * SCALE,
                Paint::Gold,
            );
        }
        [MoveStep::Leap { .. }, ..] if is_boss => {
            mark_floor(painter, under_way.target, body.size.x)
        }
        [MoveStep::Erupt(_), ..] if foe.hidden > 0.9 => {
            heap_earth(painter, foe, 4.0);
            mark_floor(painter, body.feet, body.size.x + 1.0);
        }
        [MoveStep::Burrow { .. }, ..] => heap_earth(painter, foe, 2.5),
        _ if !is_boss && health.hp < health.max => {
            let corner = head - IVec2::X * HEALTH_BAR as i32 / 2;
            let left = (health.hp * HEALTH_BAR).div_ceil(health.max);
            painter.canvas.rect(corner, IVec2::new(HEALTH_BAR as i32, 1), Paint::Ink);
            painter.canvas.rect(corner, IVec2::new(left as i32, 1), Paint::Red);
        }
        _ => {}
    }
}

/// A ring round a foe, and a word over it, for a move that asks for more than getting clear.
fn draw_omen(
    painter: &mut Painter,
    body: &Walker,
    head: IVec2,
    word: &str,
    radius: f32,
    paint: Paint,
) {
    let centre = painter.camera.project(body.centre());
    for (wider, paint) in [(0.0, paint), (1.0, Paint::White)] {
        painter.canvas.fine_circle(centre, radius + wider, 1 + wider as usize * 2, paint);
    }
    painter.canvas.label(head.with_y(head.y.max(2)).as_vec2(), word, paint.lighter());
}

/// An exclamation mark with its foot at `at`, edged to show on any backdrop.
fn draw_alarm(painter: &mut Painter, at: IVec2) {
    let paint = if painter.blinks(5) { Paint::White } else { Paint::Red };
    let (edge, height) = if painter.is_small() { (paint, 4) } else { (Paint::Wine, 2) };
    for (shift, paint) in [(1, edge), (0, paint)] {
        painter.canvas.rect(at + IVec2::new(shift - 1, -1 - height), IVec2::new(1, height), paint);
        painter.canvas.plot(at + IVec2::X * (shift - 1), paint);
    }
}

/// Shows the ground or the path that a boss's `next` step will cover.
fn mark_reach(painter: &mut Painter, foe: &FoeAppearance, next: &MoveStep, hero: &Walker) {
    let (body, ahead) = (foe.body, Vec2::X * foe.facing.sign());
    let (from, heading) = match next {
        MoveStep::Cast(blow) if blow.flight == Trajectory::Held => {
            return mark_floor(painter, body.feet + ahead * blow.offset.x, blow.size.x);
        }
        MoveStep::Charge { .. } => (body.feet + Vec2::Y * 0.8, ahead),
        MoveStep::Swoop { .. } => {
            (body.centre(), (hero.centre() - body.centre()).normalize_or(ahead))
        }
        _ => return,
    };
    let march = (painter.time.frame(3) % 8) as f32 / SCALE;
    for step in (3..PATH_SHOWN as i32).step_by(2) {
        let tip = painter.camera.project(from + heading * (step as f32 + march));
        for barb in [-2.4, 2.4] {
            let back = Vec2::from_angle(barb).rotate(heading * Vec2::new(1.0, -1.0)) * 1.5;
            painter.canvas.line(tip, tip + back, Paint::Red);
        }
    }
}

/// A stripe on the floor where something is about to land or burst out.
pub fn mark_floor(painter: &mut Painter, at: Vec2, width: f32) {
    let corner = painter.camera.snap(at - Vec2::X * width / 2.0) - IVec2::Y;
    let paint = if painter.blinks(6) { Paint::Red } else { Paint::Orange };
    painter.canvas.rect(corner, IVec2::new((width * SCALE) as i32, 1), paint);
}

fn heap_earth(painter: &mut Painter, foe: &FoeAppearance, height: f32) {
    let feet = painter.camera.snap(foe.body.feet);
    for across in -5..=5_i32 {
        let churn = noise(across, painter.time.frame(4) as u32);
        let rise = (height * (1.2 - across.abs() as f32 / 6.0) * (0.6 + churn * 0.6)) as i32;
        let paint = if churn > 0.5 { foe.paint.lighter() } else { Paint::Mist };
        painter.canvas.rect(feet + IVec2::new(across, -rise), IVec2::new(1, rise), paint);
    }
}
