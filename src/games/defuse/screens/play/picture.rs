//! Draws each phase of a bomb, with its captions and line of keys.

use glam::{IVec2, Vec2, Vec3, ivec2, vec3};
use ratatui::layout::{Rect, Size};

use super::feel::LAST_SECONDS;
use super::{Phase, Play};
use crate::games::defuse::career::Job;
use crate::games::defuse::kit::Kit;
use crate::games::defuse::rules::{Clock, Danger, Mission, minutes};
use crate::games::defuse::screens::card;
use crate::games::defuse::screens::laptop::history;
use crate::games::defuse::view::{Activity, Dread, Lens, Mood, Pose, SCREEN_ROWS, Set, Shot};
use crate::games::defuse::view::{draw_banner, draw_bomb, flat_camera, in_scene, shots};
use crate::games::defuse::{MARK, VIEW};
use crate::games::{DrawContext, Pace};
use crate::gfx::{Canvas, Layer, Paint, Viewport};
use crate::time::Ticks;
use crate::ui::{Surface, bold, bottom_row, hints, span};

const BANNER_BANDS: [Paint; 3] = [Paint::White, Paint::Sprout, Paint::Lime];
const BANNER_DELAY: Ticks = Ticks::seconds(0.6);
/// A preview with less room than this shows the guesses without the laptop.
const ROOM_FOR_LAPTOP: Size = Size::new(72, SCREEN_ROWS + 3);
/// Floating words start from here when the camera is not in close-up.
const ABOVE_BOMB: Vec3 = vec3(-14.0, 14.0, 24.0);

impl Play {
    pub fn draw(&self, surface: &mut Surface, kit: &Kit, ctx: DrawContext) {
        let viewport = Self::viewport(surface.area());
        if ctx.is_covered() && self.bomb.outcome().is_none() {
            // A pause is no time to think: the laptop is out of sight.
            let pose = Pose::Standing;
            surface
                .picture(viewport, |c| self.set(kit).draw_scene(c, shots::WIDE, pose, Paint::Red));
        } else {
            self.draw_action(surface, viewport, kit);
        }
        if self.phase == Phase::Results {
            self.draw_results(surface, kit);
        }
        self.draw_keys(surface, kit, ctx);
    }

    pub fn draw_preview(&self, surface: &mut Surface, kit: &Kit) {
        let area = surface.area();
        let roomy = area.width >= ROOM_FOR_LAPTOP.width && area.height >= ROOM_FOR_LAPTOP.height;
        if roomy || self.phase != Phase::CloseUp {
            return self.draw_action(surface, Viewport::new(area), kit);
        }
        let width = (self.bomb.profile.digits as u16 * 2 + 3).min(area.width);
        let list = Rect { x: area.right() - width, width, ..area };
        surface.picture(Viewport::new(Rect { width: area.width - width, ..area }), |canvas| {
            self.set(kit).draw_site(canvas, shots::SHOULDER);
            let foot = ivec2(canvas.size().x / 2, canvas.size().y - 2);
            canvas.rect(foot.with_x(0) - IVec2::Y * 2, canvas.size(), Paint::Wood);
            canvas.set_layer(Layer::Actor);
            draw_bomb(canvas, foot, 1, self.activity(&self.reading()));
        });
        surface.fill(list, Paint::Ink);
        let guesses =
            self.bomb.guesses().map(|guess| history::guess_spans(&self.bomb, &guess.digits, ""));
        let lines: Vec<_> =
            guesses.chain([vec![bold(format!("{}_", self.bomb.entry()), Paint::Gold)]]).collect();
        let unseen = lines.len().saturating_sub(list.height.into());
        let inside = Rect { x: list.x + 1, width: width.saturating_sub(1), ..list };
        card::lines(surface, inside, lines.into_iter().skip(unseen).map(Into::into));
    }

    /// All that time alone can change in the close-up, where the picture mostly stands still.
    pub fn stillness(&self, kit: &Kit) -> Option<impl PartialEq + use<>> {
        (self.phase == Phase::CloseUp && self.effects.are_over()).then(|| {
            let Activity { digits, lamp, finger, .. } = self.activity("");
            (self.bomb.clock().map(Clock::shown), digits, lamp, finger, self.set(kit).moment())
        })
    }

    fn draw_action(&self, surface: &mut Surface, viewport: Viewport, kit: &Kit) {
        surface.picture(viewport, |canvas| self.paint(canvas, self.set(kit)));
        if self.phase == Phase::CloseUp {
            self.laptop.draw(surface, self.desk(viewport).screen, &self.bomb);
        }
    }

    fn paint(&self, canvas: &mut Canvas, set: Set) {
        let (viewport, reading) = (canvas.viewport(), self.reading());
        let (desk, activity, mut shot) =
            (self.desk(viewport), self.activity(&reading), self.shot());
        let steady = flat_camera(viewport, Vec2::ZERO, 1.0);
        shot.framing += self.effects.shaken(steady, canvas.look()).project(Vec2::ZERO);
        let lens = Lens::new(shot, canvas.size());
        let camera_at = |point| {
            lens.project(point).map_or(steady, |spot| flat_camera(viewport, spot.pixel, spot.scale))
        };
        let settling =
            shots::settling(self.age).filter(|_| viewport.area().height >= ROOM_FOR_LAPTOP.height);
        let camera = match (self.phase, &self.blast, settling) {
            (Phase::CloseUp, ..) => {
                set.draw_close_up(canvas, desk, activity);
                flat_camera(viewport, desk.bomb, lens.zoom)
            }
            (Phase::Intro, _, Some(share)) => {
                return set.draw_close_up(canvas, desk.arriving(lens, share), activity);
            }
            (Phase::Intro | Phase::Overview, ..) => {
                set.draw_scene(canvas, shot, Pose::Typing(self.age), activity.lamp);
                camera_at(ABOVE_BOMB)
            }
            (_, Some(blast), _) => {
                set.draw_wreck(canvas, shot, blast, self.burning);
                camera_at(in_scene(Vec2::ZERO))
            }
            _ => {
                let pose = if self.pace() == Pace::Still {
                    Pose::Standing
                } else {
                    Pose::Cheering(self.age)
                };
                set.draw_scene(canvas, shot, pose, Paint::Lime);
                if self.phase == Phase::Ending && self.age > BANNER_DELAY {
                    draw_banner(canvas, "DEFUSED!", &BANNER_BANDS);
                }
                camera_at(Vec3::ZERO)
            }
        };
        self.effects.draw(canvas, camera);
    }

    pub(super) fn shot(&self) -> Shot {
        let thrown = self.blast.as_ref().and_then(|blast| blast.operator());
        match (self.phase, thrown) {
            (Phase::Intro, _) => shots::fly_in(self.age),
            (Phase::CloseUp, _) => shots::SHOULDER,
            (Phase::Overview, _) => shots::pull_back(self.age),
            (_, Some(operator)) => shots::explosion(self.age, operator.pos.x),
            (_, None) => shots::celebration(self.age),
        }
    }

    fn set<'a>(&'a self, kit: &Kit) -> Set<'a> {
        let mut set = kit.set(&self.bomb.site, &self.look);
        set.mood = match self.bomb.outcome() {
            Some(_) if self.is_defused() => Mood::Joy,
            Some(_) if self.burning > 1.0 => Mood::Dazed,
            Some(_) => Mood::Tense,
            None if self.bomb.danger() != Danger::Low => Mood::Tense,
            None => Mood::Calm,
        };
        let flashes = |clock: Clock| clock.shown() <= LAST_SECONDS && clock.seconds().fract() > 0.5;
        set.dread = match self.phase {
            Phase::Intro | Phase::Ending | Phase::Results => Dread::None,
            _ if self.bomb.clock().is_some_and(flashes) => Dread::Alarm,
            _ if self.bomb.danger() == Danger::Low => Dread::None,
            _ => Dread::Gloom,
        };
        set
    }

    /// The bomb's display: the time, or with no timer the attempts left.
    fn reading(&self) -> String {
        self.bomb
            .clock()
            .map_or_else(|| self.bomb.attempts_left().to_string(), |clock| minutes(clock.shown()))
    }

    fn activity<'a>(&self, reading: &'a str) -> Activity<'a> {
        let (digits, blink_ticks) = match self.bomb.danger() {
            Danger::Low => (Paint::Gold, 30),
            Danger::High => (Paint::Orange, 15),
            Danger::Dire => (Paint::Red, 10),
        };
        let lamp = [Paint::Red, Paint::Wine][self.age.frame(blink_ticks) % 2];
        Activity { reading, digits, lamp, finger: self.laptop.finger() }
    }

    fn draw_keys(&self, surface: &mut Surface, kit: &Kit, ctx: DrawContext) {
        let (mark, view, digits) = (ctx.key(MARK), ctx.key(VIEW), self.bomb.profile.range());
        let job = match self.job {
            Job::Quick => "Quick Game".to_owned(),
            Job::Career { mission, .. } => format!("Mission {mission}"),
            Job::Practice { .. } => "Practice".to_owned(),
        };
        let (caption, keys): (_, &[_]) = match self.phase {
            Phase::Intro => {
                let title = self.job.mission().map(|number| Mission::numbered(number).title);
                let title = title.unwrap_or_else(|| self.bomb.profile.name.clone());
                (format!("{title}, {}", self.set(kit).site_name()), &[("Enter", "Skip")])
            }
            Phase::CloseUp => (
                String::new(),
                &[
                    (&digits, "Type"),
                    ("Enter", "Try"),
                    (&mark, "Rule out"),
                    (&view, "View"),
                    ("?", "Help"),
                    ("Esc", "Pause"),
                ],
            ),
            Phase::Overview => {
                let time = self
                    .bomb
                    .clock()
                    .map(|clock| minutes(clock.shown()) + "  ")
                    .unwrap_or_default();
                (
                    format!("{time}Attempts left {}", self.bomb.attempts_left()),
                    &[(&view, "Laptop"), ("Esc", "Pause")],
                )
            }
            Phase::Ending => (self.verdict().to_owned(), &[("Enter", "Skip")]),
            Phase::Results => {
                (String::new(), &[("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Menu")])
            }
        };
        let caption = vec![bold(job, Paint::Mint), span(format!("  {caption}"), Paint::White)];
        let area = bottom_row(surface.area());
        surface.bar(area, caption, hints(keys, area.width.saturating_sub(12)));
    }
}
