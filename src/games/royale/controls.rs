//! The game's controls, and their default keys.

use super::rules::{Class, Settings};
use crate::games::DrawContext;
use crate::input::{Control, Key};
use crate::sim::platform::MoveControls;

const LEFT: Control = Control::new("royale.left", "Move left", &[Key::Char('a')]);
const RIGHT: Control = Control::new("royale.right", "Move right", &[Key::Char('d')]);
const JUMP: Control = Control::new("royale.jump", "Jump", &[Key::Space, Key::Char('w')]);
const DOWN: Control = Control::new("royale.down", "Stop, drop through", &[Key::Char('s')]);
pub const FIRE: Control = Control::new("royale.fire", "Shoot", &[Key::Char('e')]);
pub const SHIELD: Control = Control::new("royale.shield", "Tank's shield", &[Key::Char('f')]);
pub const BUILD: Control = Control::new("royale.build", "Build a box (if on)", &[Key::Char('q')]);
pub const AIM_LEFT: Control = Control::new("royale.aim_left", "Aim left", &[Key::Left]);
pub const AIM_RIGHT: Control = Control::new("royale.aim_right", "Aim right", &[Key::Right]);
pub const AIM_UP: Control = Control::new("royale.aim_up", "Aim up", &[Key::Up]);
pub const AIM_DOWN: Control = Control::new("royale.aim_down", "Aim down", &[Key::Down]);
pub const SAVE: Control = Control::new("royale.save", "Save", &[Key::F(1), Key::Char('k')]);
pub const MENU: Control = Control::new("royale.menu", "Exit to menu", &[Key::F(2), Key::Char('m')]);

pub const MOVE: MoveControls = MoveControls { left: LEFT, right: RIGHT, jump: JUMP, down: DOWN };

pub const ALL: &[Control] = &[
    LEFT, RIGHT, JUMP, DOWN, FIRE, SHIELD, BUILD, AIM_LEFT, AIM_RIGHT, AIM_UP, AIM_DOWN, SAVE, MENU,
];

/// The actions that a full line of keys leaves out, in order.
pub const SPARE_HINTS: &[&str] = &["Menu", "Aim", "Save", "Leave"];

/// The keys that a fighter needs, each with what it does.
pub fn hints(
    class: Class,
    settings: Settings,
    aims_by_mouse: bool,
    ctx: DrawContext,
) -> Vec<(String, &'static str)> {
    let arrows = || [AIM_LEFT, AIM_UP, AIM_DOWN, AIM_RIGHT].map(|arrow| ctx.key(arrow)).concat();
    // With presses only, a key to shoot would end the repeats of the key that runs.
    let (aim, fire) = match aims_by_mouse {
        true => ("Mouse".to_owned(), "Click".to_owned()),
        false => (arrows(), ctx.key(FIRE)),
    };
    let hints = [
        Some((format!("{} {}", ctx.key(LEFT), ctx.key(RIGHT)), "Move")),
        Some((ctx.key(JUMP), "Jump")),
        Some((aim, "Aim")),
        Some((fire, "Shoot")),
        (class == Class::Tank).then(|| (ctx.key(SHIELD), "Shield")),
        settings.building.then(|| (ctx.key(BUILD), "Box")),
    ];
    hints.into_iter().flatten().collect()
}
