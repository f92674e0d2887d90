//! The pictures: a site in perspective, the operator in it, and the close-up of the desk.

mod art;
mod banner;
pub mod cameras;
mod desk;
mod draw;
mod explosion;
mod feedback;
mod figure;
mod gadgets;
mod operator;
mod palette_swap;
mod parts;
mod projection;
mod ragdoll;
mod renderer;
mod sampling;
mod scenery;
mod site_view;
mod table;

pub use art::SPRITES;
pub use banner::draw_banner;
pub use desk::{Desk, DeskState, SCREEN_ROWS, draw_bomb};
pub use explosion::in_scene;
pub use figure::{Figure, PORTRAIT};
pub use gadgets::{ICON, draw_icon};
pub use operator::Pose;
pub use parts::Expression;
pub use projection::{CameraPose, Projection, eased, zoom_for};
pub use ragdoll::{Ragdoll, RagdollBody};
pub use sampling::draw_sprite;
pub use site_view::SiteView;

use super::content::Appearance;
use super::rules::{Bomb, Round};
use crate::games::Sounds;
use crate::gfx::{Effects, Paint};
use crate::sim::{Random, Stream};
use crate::time::Ticks;

/// By then the wreck lies still and the fireworks are over.
const AT_REST: Ticks = Ticks::seconds(8.0);
/// From here on every second is a beep, and the site flashes red.
const LAST_SECONDS: u32 = 10;

/// All of one round that is only for show.
pub struct View {
    pub appearance: Appearance,
    /// What the laptop says of the last thing done, in one line or two.
    pub notice: Option<(String, Paint)>,
    /// The achievement whose laptop is used.
    pub outfit: Option<&'static str>,
    effects: Effects,
    site: site_view::SiteCache,
    random: Random,
    ragdoll: Option<Ragdoll>,
    /// How much of the ending has been run.
    ending: Ticks,
    /// Seconds of the explosion's own time, which starts slowly.
    burning: f32,
}

impl View {
    pub fn new(bomb: &Bomb, appearance: Appearance, seed: u64) -> Self {
        let mut random = Random::new(seed, Stream::Cosmetics);
        let notice = match bomb.elapsed().is_zero() {
            true if bomb.head_start.is_off() => None,
            true => Some(format!("Reward: {}", bomb.head_start.as_reward())),
            false => Some("The bomb is as you left it".to_owned()),
        };
        Self {
            appearance,
            notice: notice.map(|text| (text, Paint::Lime)),
            outfit: None,
            effects: Effects::new(random.seed()),
            site: Default::default(),
            random,
            ragdoll: None,
            ending: Ticks::ZERO,
            burning: 0.0,
        }
    }

    pub fn tick(&mut self, round: &Round, sounds: &mut Sounds) {
        if round.bomb().outcome().is_none() {
            return self.effects.tick();
        }
        // An ending that was skipped is run through at once, and in silence.
        let mut sound = None;
        while self.ending < round.age() && !self.is_at_rest() {
            self.ending.count_up();
            self.effects.tick();
            sound = if self.ragdoll.is_some() { self.run_explosion() } else { self.celebrate() };
        }
        sound.into_iter().for_each(|sound| sounds.play(sound));
    }

    pub fn is_at_rest(&self) -> bool {
        self.ending >= AT_REST
    }

    pub fn ragdoll(&self) -> Option<&Ragdoll> {
        self.ragdoll.as_ref()
    }
}
