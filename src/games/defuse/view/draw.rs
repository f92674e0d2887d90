//! Draws each phase of a round.

use glam::{Vec2, Vec3, vec3};

use super::banner::draw_banner;
use super::desk::{Desk, DeskState, SCREEN_ROWS};
use super::explosion::{self, in_scene};
use super::operator::Pose;
use super::parts::Expression;
use super::projection::{CameraPose, Projection, flat_camera};
use super::site_view::{Lighting, SiteView};
use super::{LAST_SECONDS, View, cameras};
use crate::games::defuse::rules::{Clock, Danger, Phase, Round};
use crate::gfx::{Canvas, Paint};
use crate::time::{Ticks, minutes};

const BANNER_BANDS: [Paint; 3] = [Paint::White, Paint::Sprout, Paint::Lime];
const BANNER_DELAY: Ticks = Ticks::seconds(0.6);
/// Floating words start from here when the camera is not in close-up.
const ABOVE_BOMB: Vec3 = vec3(-14.0, 14.0, 24.0);

impl View {
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        round: &Round,
        site: SiteView,
        desk: Desk,
        finger: Option<i32>,
    ) {
        let (viewport, age) = (canvas.viewport(), round.age());
        let desk = desk.on(viewport);
        let (state, mut camera) = (self.desk_state(round, finger), self.camera(round));
        let steady = flat_camera(viewport, Vec2::ZERO, 1.0);
        let jolt = self.effects.shaken(steady, canvas.look()).project(Vec2::ZERO);
        camera.framing += jolt / viewport.detail() as f32;
        let projection = Projection::new(camera, viewport);
        let camera_at = |point| {
            let spot = projection.project(point);
            spot.map_or(steady, |spot| flat_camera(viewport, spot.pixel, spot.scale))
        };
        let settling = cameras::settling(age).filter(|_| viewport.area().height > SCREEN_ROWS);
        let effects_camera = match (round.phase(), &self.ragdoll, settling) {
            (Phase::Laptop, ..) => {
                site.draw_behind_desk(canvas, &self.site);
                desk.draw(canvas, &site.figure(), &state);
                flat_camera(viewport, desk.bomb, projection.zoom)
            }
            (Phase::Intro, _, Some(share)) => {
                site.draw_behind_desk(canvas, &self.site);
                return desk.arriving(projection, share).draw(canvas, &site.figure(), &state);
            }
            (Phase::Intro | Phase::Overview | Phase::Interlude, ..) => {
                site.draw_scene(canvas, camera, Pose::Typing(age), state.lamp);
                if round.phase() == Phase::Interlude {
                    draw_banner(canvas, &format!("STAGE {}", round.bomb().stage()), &BANNER_BANDS);
                }
                camera_at(ABOVE_BOMB)
            }
            (_, Some(ragdoll), _) => {
                explosion::light_site(&mut site.draw_site(canvas, camera), self.burning);
                explosion::draw_fire(canvas, projection, self.burning);
                explosion::draw_pieces(canvas, projection, ragdoll, &site.figure());
                camera_at(in_scene(Vec2::ZERO))
            }
            _ => {
                let pose = if self.is_at_rest() { Pose::Standing } else { Pose::Cheering(age) };
                site.draw_scene(canvas, camera, pose, Paint::Lime);
                if round.phase() == Phase::Ending && age > BANNER_DELAY {
                    draw_banner(canvas, "DEFUSED!", &BANNER_BANDS);
                }
                camera_at(Vec3::ZERO)
            }
        };
        self.effects.draw(canvas, effects_camera);
    }

    pub fn camera(&self, round: &Round) -> CameraPose {
        match (round.phase(), &self.ragdoll) {
            (Phase::Intro, _) => cameras::fly_in(round.age()),
            (Phase::Laptop, _) => cameras::SHOULDER,
            (Phase::Overview | Phase::Interlude, _) => cameras::pull_back(round.age()),
            (_, Some(ragdoll)) => cameras::explosion(round.age(), ragdoll.operator().pos.x),
            (_, None) => cameras::celebration(round.age()),
        }
    }

    /// `site`, with the operator's face and the light that go with this moment.
    pub fn with_tension(&self, mut site: SiteView, round: &Round) -> SiteView {
        let bomb = round.bomb();
        site.twists = bomb.profile.twists;
        site.mood = match bomb.outcome() {
            Some(_) if bomb.is_defused() => Expression::Joy,
            Some(_) if self.burning > 1.0 => Expression::Dazed,
            None if bomb.danger() == Danger::Low => Expression::Calm,
            _ => Expression::Tense,
        };
        let flashes = |clock: Clock| clock.shown() <= LAST_SECONDS && clock.seconds().fract() > 0.5;
        site.lighting = match round.phase() {
            Phase::Intro | Phase::Ending | Phase::Results => Lighting::Normal,
            _ if bomb.clock().is_some_and(flashes) => Lighting::Alarm,
            _ if bomb.danger() == Danger::Low => Lighting::Normal,
            _ => Lighting::Dim,
        };
        site
    }

    pub fn desk_state(&self, round: &Round, finger: Option<i32>) -> DeskState {
        let bomb = round.bomb();
        let (digits, blink_ticks) = match bomb.danger() {
            Danger::Low => (Paint::Gold, 30),
            Danger::High => (Paint::Orange, 15),
            Danger::Dire => (Paint::Red, 10),
        };
        let lamp = [Paint::Red, Paint::Wine][round.age().frame(blink_ticks) % 2];
        let time = bomb.clock().map(|clock| minutes(clock.shown()));
        let reading = time.unwrap_or_else(|| bomb.attempts_left().to_string());
        DeskState {
            reading,
            digits: if bomb.is_frozen() { Paint::Ice } else { digits },
            lamp,
            finger,
            twists: bomb.profile.twists,
            beat: round.age().frame(30) % 2,
            stages_to_come: bomb.stage_count() - bomb.stage(),
            outfit: self.outfit,
        }
    }

    pub fn has_effects(&self) -> bool {
        !self.effects.are_over()
    }
}
