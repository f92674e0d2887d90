//! Leaves, snow, embers and wind. They keep no state: each mote's place follows from the time.

use glam::Vec2;

use crate::games::semoga::content::Weather;
use crate::games::semoga::rules::{World, is_gusting};
use crate::gfx::{Canvas, Layer, Paint, Viewpoint, noise};
use crate::time::Ticks;

/// The size of picture, in pixels, that the counts are for.
const USUAL_AREA: f32 = 80.0 * 44.0;

struct Motes {
    count: f32,
    /// Pixels a second, with y down.
    velocity: Vec2,
    sway: f32,
    paints: [Paint; 2],
    /// Seconds of its path that show as a streak; with none it is a whole pixel.
    streak: Option<f32>,
}

pub fn draw(canvas: &mut Canvas, weather: Weather, viewpoint: Viewpoint) {
    use Paint::{Cream, Gold, Ice, Leaf, Lime, Mist, Orange, Sand, Sky, Sprout, Tan, White};
    let (count, velocity, sway, paints, streak) = match weather {
        Weather::Clear => return,
        Weather::Stars => (10.0, (0.0, 0.0), 0.0, [White, Cream], Some(0.0)),
        Weather::Leaves => (5.0, (-5.0, 6.0), 3.0, [Lime, Leaf], None),
        Weather::Fireflies => (9.0, (1.5, -1.0), 4.0, [Sprout, Gold], Some(0.0)),
        Weather::Drips => (3.0, (0.0, 34.0), 0.0, [Sky, Ice], Some(0.02)),
        Weather::Sand => (10.0, (-42.0, 3.0), 1.0, [Sand, Tan], Some(0.04)),
        Weather::Snow => (14.0, (-4.0, 9.0), 2.0, [White, Ice], None),
        Weather::Rain => (14.0, (-16.0, 58.0), 0.0, [Mist, Sky], Some(0.03)),
        Weather::Embers => (11.0, (3.0, -9.0), 2.5, [Orange, Gold], Some(0.05)),
    };
    if canvas.look().effects {
        Motes { count, velocity: velocity.into(), sway, paints, streak }.draw(canvas, viewpoint);
    }
}

/// Wind pushes the hero, so it shows even with effects off.
pub fn draw_wind(canvas: &mut Canvas, world: &World, time: Ticks) {
    let (gale, left) = (world.land.gale, world.land.gale_left);
    let gust = if is_gusting(world.clock + Ticks(30)) || is_gusting(world.clock) {
        world.region.wind
    } else {
        0.0
    };
    let speed = if left.is_zero() { gust } else { gale };
    if speed != 0.0 {
        let (velocity, paints) = (Vec2::X * speed.signum() * 90.0, [Paint::White, Paint::Ice]);
        let motes = Motes { count: 9.0, velocity, sway: 1.0, paints, streak: Some(0.07) };
        motes.draw(canvas, Viewpoint { scroll: 0.0, horizon: 0, scale: 1, time });
    }
}

impl Motes {
    fn draw(&self, canvas: &mut Canvas, viewpoint: Viewpoint) {
        let (size, seconds) = (canvas.size().as_vec2().max(Vec2::ONE), viewpoint.time.as_seconds());
        canvas.set_layer(Layer::Backdrop);
        for mote in 0..(self.count * size.x * size.y / USUAL_AREA) as i32 {
            let pace = 0.7 + noise(mote, 3) * 0.6;
            let start = Vec2::new(noise(mote, 1), noise(mote, 2)) * size;
            let sway = libm::sinf(seconds * 2.0 * pace + mote as f32) * self.sway;
            let drift = self.velocity * seconds * pace + Vec2::X * (sway - viewpoint.scroll);
            let (at, paint) = ((start + drift).rem_euclid(size), self.paints[mote as usize % 2]);
            match self.streak {
                Some(streak) => canvas.fine_line(at, at - self.velocity * streak, 1, paint),
                None => canvas.recolor(at.as_ivec2(), at.as_ivec2() + 1, |_, _| paint),
            }
        }
    }
}
