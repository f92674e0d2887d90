//! The keys, and how they become one command a tick.

use super::rules::Command;
use crate::input::{Button, Control, Input, Key, KeyScheme};
use crate::sim::platform::{MoveControls, Steering, Walker};
use crate::time::Ticks;

pub const MOVES: MoveControls = MoveControls {
    left: Control::new("semoga.left", "Move left", &[Key::Left]),
    right: Control::new("semoga.right", "Move right", &[Key::Right]),
    jump: Control::new("semoga.jump", "Jump", &[Key::Up]),
    down: Control::new("semoga.down", "Stop, drop down", &[Key::Down]),
};
pub const ATTACK: Control = Control::new("semoga.attack", "Attack", &[Key::Space]);
pub const SKILL: Control = Control::new("semoga.skill", "Weapon skill", &[Key::Char('x')]);
pub const SWAP: Control = Control::new("semoga.swap", "Change weapon", &[Key::Tab]);
pub const POTION: Control = Control::new("semoga.potion", "Drink a potion", &[Key::Char('q')]);
pub const USE: Control = Control::new("semoga.use", "Talk, enter, use", &[Key::Enter]);
pub const CHARACTER: Control = Control::new("semoga.character", "Character", &[Key::Char('b')]);
pub const MAP: Control = Control::new("semoga.map", "World map", &[Key::Char('m')]);

pub const ALL: &[Control] = &[
    MOVES.left,
    MOVES.right,
    MOVES.jump,
    MOVES.down,
    ATTACK,
    SKILL,
    SWAP,
    POTION,
    USE,
    CHARACTER,
    MAP,
];

/// How long the attack key is held to use the skill, where releases tell.
const CHARGE: Ticks = Ticks::seconds(0.45);

#[derive(Default)]
pub struct Controls {
    steering: Steering,
    attack_held: Ticks,
    /// With presses only: he has attacked since a direction was last struck.
    is_coasting: bool,
}

impl Controls {
    pub fn command(&mut self, input: &Input, hero: &Walker) -> Command {
        let is_clicking = input.button_held(Button::Left);
        let is_held = input.held(ATTACK) || is_clicking;
        let attack = input.pressed(ATTACK) || (is_clicking && self.attack_held.is_zero());
        self.attack_held = match is_held {
            false => Ticks::ZERO,
            true if attack => Ticks(1),
            // With presses only, a key counts as held once it repeats, which is wait enough.
            true if input.scheme() == KeyScheme::PressesOnly && !is_clicking => CHARGE,
            true => self.attack_held + Ticks(1),
        };
        if attack || input.pressed(SKILL) {
            self.plant_feet(hero);
            self.is_coasting =
                input.scheme() == KeyScheme::PressesOnly && !input.is_latched() && !is_clicking;
        }
        let steers = |key| {
            [MOVES.left, MOVES.right].iter().any(|&side| input.bindings().keys(side).contains(&key))
        };
        self.is_coasting &= !input.strokes().last().is_some_and(|stroke| steers(stroke.key));
        Command {
            motion: self.steering.read(input, &MOVES, hero.on_ground || hero.in_water),
            attack,
            skill: input.pressed(SKILL) || self.attack_held >= CHARGE,
            swap: input.pressed(SWAP),
            drink: input.pressed(POTION),
            interact: input.pressed(USE),
            choice: None,
        }
    }

    /// With presses only, any key keeps a run going, which would carry a fighter through his foe
    /// and off the next edge. So a blow that lands, or a second blow, ends the run.
    pub fn plant_feet(&mut self, hero: &Walker) {
        if self.is_coasting && hero.on_ground {
            self.steering.stop();
        }
    }

    /// How near a held attack key is to using the skill, from 0 to 1.
    pub fn charge(&self) -> f32 {
        self.attack_held.share_of(CHARGE)
    }
}
