//! Fighters as they stand in the world: their parachutes, bars and names, and the viewer's guides.

use glam::{IVec2, Vec2};

use super::art::{SPRITES, health_paint};
use super::feedback::HIT_STOP;
use super::soldier::{Expression, OUTLINE, Posture, Soldier, draw_outlined, is_light};
use super::{OWN_MARK, View};
use crate::games::royale::controls::Crosshair;
use crate::games::royale::rules::{Fighter, Snapshot};
use crate::gfx::{Camera, Canvas, LabelRows, Paint, Stamp};
use crate::sim::platform::tile_floor;
use crate::term::ColorDepth;
use crate::time::Ticks;

const FLASH: Ticks = Ticks(3);
/// For this long at the start, the viewer's soldier is named.
const INTRODUCTION: Ticks = Ticks::seconds(2.5);
/// For this long after a hit, an arrow beside the viewer points to where it came from.
const WARNING: Ticks = Ticks::seconds(0.8);
/// In pixels.
const WIDE_VIEW: i32 = 240;
const BAR: i32 = 6;
/// In pixels above the feet: clear of a hat, and of a parachute.
const OVERHEAD: i32 = 12;
const OVER_CANOPY: i32 = 16;

impl View {
    pub fn soldier(&self, fighter: &Fighter) -> Soldier {
        let uniform = self.disco_uniform(fighter).unwrap_or_else(|| self.uniform(fighter));
        Soldier { hat: self.hat(fighter), ..Soldier::of(fighter, uniform) }
    }

    /// For a portrait.
    pub fn at_ease(&self, fighter: &Fighter) -> Soldier {
        let soldier = Soldier::new(fighter.class, self.uniform(fighter), Some(fighter.weapon()));
        Soldier { hat: self.hat(fighter), ..soldier }
    }

    pub(super) fn draw_fighter(&self, canvas: &mut Canvas, camera: Camera, fighter: &Fighter) {
        let (feet, soldier) = (camera.snap(fighter.body.feet), self.soldier(fighter));
        if fighter.parachute.is_some_and(|parachute| parachute.diving.is_zero()) {
            let swaps = soldier.uniform.swaps(false);
            let stamp = Stamp::FEET.swapping(&swaps);
            canvas.sprite(SPRITES.get("parachute"), feet - IVec2::Y * 7, stamp);
        }
        let hurt = self.since(self.moments.get(&fighter.id).and_then(|moments| moments.hurt));
        let flashing = hurt < FLASH && !canvas.look().reduced_motion;
        let mood = if fighter.is_open() { Expression::Hurt } else { self.mood(fighter.id) };
        // Only the viewer has a bright outline, wherever a dark one would be lost.
        let shines = fighter.id == self.subject && !is_light(canvas, feet - IVec2::Y * 5);
        let own_time = self.clock + Ticks(fighter.id.0 % 16 * 7);
        Soldier { mood, flashing, shines, ..soldier }.draw(canvas, feet, own_time);
        if fighter.healing().is_some() {
            let ahead = IVec2::X * 4 * fighter.aim.side().sign() as i32;
            let kit = SPRITES.frame("medkit", self.clock.frame(10));
            draw_outlined(canvas, kit, feet + ahead - IVec2::Y * 2, Stamp::FEET);
        }
    }

    /// Bars for an enemy's health, a medkit and a worn shield, and then any words.
    pub(super) fn draw_tag(
        &self,
        canvas: &mut Canvas,
        camera: Camera,
        fighter: &Fighter,
        words: Option<(String, Paint)>,
        rows: &mut LabelRows,
    ) {
        let rise = if fighter.parachute.is_some() { OVER_CANOPY } else { OVERHEAD };
        let mut corner = camera.snap(fighter.body.feet) - IVec2::new(BAR / 2, rise - 1);
        let health = Some(fighter.health_share()).filter(|_| fighter.id != self.subject);
        let bars = [
            (health, health_paint(fighter)),
            (Some(fighter.shield_share()), Paint::Ice),
            (fighter.healing(), Paint::Mint),
        ];
        for (share, paint) in bars {
            if let Some(share) = share.filter(|&share| share < 1.0) {
                canvas.rect(corner, IVec2::new(BAR, 1), Paint::Night);
                canvas.rect(corner, IVec2::new((share * BAR as f32).ceil() as i32, 1), paint);
                corner.y -= canvas.viewport().scroll_step().y / 2;
            }
        }
        if let Some((words, paint)) = words {
            let viewport = canvas.viewport();
            let over = viewport.cell_of((corner + IVec2::X * BAR / 2).as_vec2() - Vec2::Y * 0.5);
            canvas.label(viewport.pixel_at(rows.place(over, &words)), words, paint);
        }
    }

    /// People, rivals and the `nearest` bot are named.
    pub(super) fn words_over(&self, other: &Fighter, is_nearest: bool) -> Option<(String, Paint)> {
        let is_named = is_nearest || other.persona.is_none_or(|persona| persona.is_rival());
        match other.is_open() {
            true => Some(("OPEN".to_owned(), Paint::Gold)),
            false => is_named.then(|| (self.name(other).to_owned(), Paint::White)),
        }
    }

    pub(super) fn own_mark(&self, canvas: &Canvas, own: &Fighter) -> (String, Paint) {
        // Without colour every soldier is alike, and in a very wide view each is a speck.
        let is_hard_to_find =
            canvas.look().depth == ColorDepth::Mono || canvas.size().x >= WIDE_VIEW;
        let word = match own.is_in_cover(&self.arena.tiles) && !own.is_conspicuous() {
            true => "hidden",
            false if own.is_open() => "open",
            false if self.clock < INTRODUCTION || is_hard_to_find => self.name(own),
            false => return (OWN_MARK.to_owned(), Paint::Gold),
        };
        (format!("{OWN_MARK} {word} {OWN_MARK}"), Paint::Gold)
    }

    pub(super) fn draw_knockouts(&self, canvas: &mut Canvas, camera: Camera, snapshot: &Snapshot) {
        let fresh = self.knockouts.iter().filter(|k| self.clock - k.when < HIT_STOP);
        for fallen in fresh.filter_map(|knockout| snapshot.fighter(knockout.who)) {
            let (stance, mood) = (Posture::Fall, Expression::Hurt);
            let soldier = Soldier { stance, mood, flashing: true, ..self.soldier(fallen) };
            soldier.draw(canvas, camera.snap(fallen.body.feet), self.clock);
        }
    }

    pub(super) fn draw_guides(&self, canvas: &mut Canvas, camera: Camera, own: &Fighter) {
        if own.parachute.is_some() {
            let spot = self.arena.grounds().below(own.body.feet).next().map(tile_floor);
            if let Some(spot) = spot.map(|spot| spot.with_x(own.body.feet.x)) {
                canvas.fine_line(
                    camera.project(own.body.feet),
                    camera.project(spot),
                    4,
                    Paint::White,
                );
                draw_outlined(canvas, SPRITES.get("landing_spot"), camera.snap(spot), Stamp::FEET);
            }
            return;
        }
        if let Some((source, _)) = self.shot_from.filter(|shot| self.since(shot.1) < WARNING) {
            let (along, middle) = (source * Vec2::new(1.0, -1.0), camera.project(own.pos()));
            let (tip, base) = (middle + along * 13.0, middle + along * 9.0);
            for (spread, paint) in [(4.0, OUTLINE), (2.6, Paint::Red)] {
                let (wing, more) = (along.perp() * spread, along * (spread - 2.6));
                canvas.polygon(&[tip + more, base - more + wing, base - more - wing], paint);
            }
        }
        let Some(crosshair) = self.crosshair else { return };
        let at = camera.project(crosshair.in_world(camera)).floor().as_ivec2();
        let locked = matches!(crosshair, Crosshair::Locked(_));
        let reach = if locked { 5 } else { 2 };
        if !locked {
            draw_outlined(canvas, SPRITES.get("crosshair"), at, Stamp::CENTRE);
        }
        for arm in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            for spot in (reach..reach + 2).map(|reach| at + arm * reach) {
                canvas
                    .plot(spot, if is_light(canvas, spot) { Paint::Crimson } else { Paint::White });
            }
        }
    }
}
