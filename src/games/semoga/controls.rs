//! The keys, and how they become one command a tick.

use super::content::Maneuver;
use super::rules::{Command, World};
use crate::input::Key::Pad;
use crate::input::{Button, Control, Input, Key, KeyScheme, PadButton};
use crate::sim::platform::{Jump, KeyHabit, Motion, MoveControls, Steering, Walker};
use crate::time::Ticks;

pub const MOVES: MoveControls = MoveControls {
    left: Control::new("semoga.left", "Move left", &[Key::Left, Pad(PadButton::Left)]),
    right: Control::new("semoga.right", "Move right", &[Key::Right, Pad(PadButton::Right)]),
    jump: Control::new("semoga.jump", "Jump", &[Key::Up, Pad(PadButton::South)]),
    down: Control::new("semoga.down", "Stop, drop down", &[Key::Down, Pad(PadButton::Down)]),
};
pub const ATTACK: Control =
    Control::new("semoga.attack", "Attack", &[Key::Space, Pad(PadButton::West)]);
/// On a pad it shares its button with [`USE`], which wins when something is at hand.
pub const DODGE: Control =
    Control::new("semoga.dodge", "Dodge, dash", &[Key::Char('z'), Pad(PadButton::East)]);
pub const POUND: Control =
    Control::new("semoga.pound", "Ground pound", &[Key::Char('c'), Pad(PadButton::Down)]);
pub const SKILL: Control =
    Control::new("semoga.skill", "Weapon skill", &[Key::Char('x'), Pad(PadButton::North)]);
pub const SWAP: Control =
    Control::new("semoga.swap", "Change weapon", &[Key::Tab, Pad(PadButton::Lb)]);
pub const POTION: Control =
    Control::new("semoga.potion", "Drink a potion", &[Key::Char('q'), Pad(PadButton::Rb)]);
pub const USE: Control =
    Control::new("semoga.use", "Talk, enter, use", &[Key::Enter, Pad(PadButton::East)]);
pub const CHARACTER: Control =
    Control::new("semoga.character", "Character", &[Key::Char('b'), Pad(PadButton::Rt)]);
pub const MAP: Control = Control::new("semoga.map", "Map", &[Key::Char('m'), Pad(PadButton::Lt)]);

pub const ALL: &[Control] = &[
    MOVES.left,
    MOVES.right,
    MOVES.jump,
    MOVES.down,
    DODGE,
    POUND,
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

/// A direction struck this soon after an attack is a move within a fight.
const FIGHT: Ticks = Ticks::seconds(1.5);

pub struct Controls {
    steering: Steering,
    attack_held: Ticks,
    /// Runs down after each attack made near a foe.
    fight: Ticks,
    /// With presses only, an attack hides whether the direction is still held. A run that began in
    /// a fight is taken to have ended with it; any other goes on until a blow lands.
    ran_in_fight: bool,
    is_coasting: bool,
    /// False in the tick of the key that came back to play, which the hero must not act on.
    listens: bool,
}

impl Default for Controls {
    fn default() -> Self {
        Self::new(Steering::new(KeyHabit::Holding))
    }
}

impl Controls {
    fn new(steering: Steering) -> Self {
        let (attack_held, fight) = (Ticks::ZERO, Ticks::ZERO);
        Self {
            steering,
            attack_held,
            fight,
            ran_in_fight: false,
            is_coasting: false,
            listens: true,
        }
    }

    /// Lets go of everything, and ignores the next tick's keys.
    pub fn interrupt(&mut self) {
        self.steering.stop();
        *self = Self { listens: false, ..Self::new(self.steering.clone()) };
    }

    pub fn command(&mut self, input: &Input, world: &World) -> Command {
        if !std::mem::replace(&mut self.listens, true) {
            return Command::default();
        }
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
        let mover = world.hero_mover();
        // A wall is steered from as the ground is: the other way is a leap, not a brake.
        let mut hero = mover.body;
        hero.on_ground |= matches!(mover.agility.maneuver, Maneuver::Cling(_));
        let rolls = input.pressed(DODGE) && mover.body.on_ground;
        let strikes = (attack && !is_clicking) || input.pressed(SKILL) || rolls;
        let motion = self.steer(input, &hero, strikes);
        if strikes && world.is_near_a_foe() {
            self.fight = FIGHT;
        }
        Command {
            motion,
            dodge: input.pressed(DODGE),
            pound: input.pressed(POUND) || (input.pressed(MOVES.down) && motion.drop),
            attack,
            skill: input.pressed(SKILL) || self.attack_held >= CHARGE,
            swap: input.pressed(SWAP),
            drink: input.pressed(POTION),
            interact: input.pressed(USE),
            choice: None,
        }
    }

    fn steer(&mut self, input: &Input, hero: &Walker, strikes: bool) -> Motion {
        let steers =
            |key| [MOVES.left, MOVES.right].iter().any(|&side| input.bindings().binds(side, key));
        self.fight.count_down();
        if input.strokes().last().is_some_and(|stroke| steers(stroke.key)) {
            self.is_coasting = false;
        } else if strikes {
            self.is_coasting = input.scheme() == KeyScheme::PressesOnly && !input.is_latched();
            if self.ran_in_fight {
                self.plant_feet(hero);
            }
        }
        let before = self.steering.heading();
        let motion = self.steering.read(input, &MOVES, hero);
        if motion.heading != before || motion.jump == Jump::Start {
            self.ran_in_fight = !self.fight.is_zero() && motion.heading != before;
        }
        motion
    }

    /// Ends a run that only an attack has kept going, lest it carry the hero through his foe.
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
