//! The hero's body: running, jumping, swinging and drinking.

use glam::Vec2;

use super::casting::{self, Caster};
use super::{Event, Team, World};
use crate::games::semoga::content::{CONTENT, Technique};
use crate::sim::platform::{Gait, Jump, Motion, Physique, Side, Terrain, Walker};
use crate::time::Ticks;

/// A press of the attack key this early still counts.
const ATTACK_BUFFER: Ticks = Ticks(12);
/// A combo is dropped after this long without a blow.
const COMBO_PATIENCE: Ticks = Ticks(24);
const DASH_TIME: Ticks = Ticks(14);
const SKILL_RECOVERY: Ticks = Ticks(24);
/// A landing any softer raises no dust.
const HARD_LANDING: f32 = 8.0;

/// All that a player can do in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Command {
    pub motion: Motion,
    pub attack: bool,
    pub skill: bool,
    pub swap: bool,
    pub drink: bool,
    pub interact: bool,
}

impl Command {
    /// This command with the presses of an `earlier` one that could not be acted on.
    pub(super) fn after(self, earlier: Self) -> Self {
        let jump = if earlier.motion.jump == Jump::Start { Jump::Start } else { self.motion.jump };
        Self {
            motion: Motion { jump, drop: self.motion.drop || earlier.motion.drop, ..self.motion },
            attack: self.attack || earlier.attack,
            skill: self.skill || earlier.skill,
            swap: self.swap || earlier.swap,
            drink: self.drink || earlier.drink,
            interact: self.interact || earlier.interact,
        }
    }
}

/// What the weapon is doing, and for how much longer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Action {
    #[default]
    Ready,
    Windup(Ticks),
    Recovery(Ticks),
    Dash(Ticks),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Fighter {
    pub facing: Side,
    pub action: Action,
    /// Until the skill can be used again, and how long that was at first.
    pub cooldown: (Ticks, Ticks),
    /// Until he can be hurt again.
    pub mercy: Ticks,
    /// Until he can move again after a fall.
    pub winded: Ticks,
    pub(super) firm_ground: Vec2,
    combo: usize,
    idle: Ticks,
    wants_attack: Ticks,
}

impl Fighter {
    pub(super) fn at(feet: Vec2, facing: Side) -> Self {
        Self { facing, firm_ground: feet, idle: COMBO_PATIENCE, ..Self::default() }
    }

    pub fn is_vulnerable(&self) -> bool {
        self.mercy.is_zero() && !matches!(self.action, Action::Dash(_))
    }
}

pub(super) fn step(world: &mut World, command: Command) {
    let (mut body, mut fighter) = world.hero();
    let command = if fighter.winded.is_zero() { command } else { Command::default() };
    fighter.winded.count_down();
    fighter.mercy.count_down();
    if fighter.cooldown.0.count_down() {
        world.tell(Event::SkillReady);
    }
    use_bag(world, &mut fighter, command);
    if let Some(technique) = CONTENT.tuning.techniques.get(&world.progress.hero.class()) {
        travel(world, &mut body, &mut fighter, command.motion, technique);
        fight(world, &body, &mut fighter, command, technique);
    }
    world.write(world.hero, body, fighter);
}

fn use_bag(world: &mut World, fighter: &mut Fighter, command: Command) {
    if command.swap {
        world.progress.hero.next_weapon();
        fighter.combo = 0;
        // A blow is wound up and struck with one weapon.
        if matches!(fighter.action, Action::Windup(_) | Action::Dash(_)) {
            fighter.action = Action::Ready;
        }
        world.tell(Event::Swapped);
    }
    if command.drink {
        let event = world.progress.hero.drink().map_or_else(Event::Refused, Event::Healed);
        world.tell(event);
    }
}

fn travel(
    world: &mut World,
    body: &mut Walker,
    fighter: &mut Fighter,
    mut motion: Motion,
    technique: &Technique,
) {
    let mut physique = Physique::default();
    if let Action::Dash(left) = fighter.action {
        let speed = if left > Ticks(1) { technique.skill.dash } else { 0.0 };
        // A walk, however fast, stops at an edge.
        motion = Motion { gait: Gait::Walk(u8::MAX), ..Motion::run(fighter.facing) };
        physique.run_speed = speed;
        body.velocity = Vec2::X * fighter.facing.sign() * speed;
    }
    fighter.facing = motion.heading.unwrap_or(fighter.facing);
    let stepped = body.step(motion, &physique, Terrain::of(world.land.map()));
    let landed = stepped.landed.is_some_and(|speed| speed > HARD_LANDING);
    let events = [
        (stepped.jumped, Event::Jumped),
        (stepped.bounced, Event::Bounced),
        (landed, Event::Landed),
    ];
    world.events.extend(events.into_iter().filter_map(|(did, event)| did.then_some(event)));
}

fn fight(
    world: &mut World,
    body: &Walker,
    fighter: &mut Fighter,
    command: Command,
    technique: &'static Technique,
) {
    let hero = &world.progress.hero;
    let (windup, recovery) = (hero.quickened(technique.windup), hero.quickened(technique.recovery));
    let cooldown = hero.hastened(technique.skill.cooldown);
    let facing = fighter.facing;
    let strike = |world: &mut World, attack: &str| {
        let damage = world.progress.hero.damage();
        let team = Team::Hero(world.progress.hero.class());
        casting::cast(
            world,
            attack,
            Caster { entity: world.hero, feet: body.feet, facing, team, damage },
        );
    };
    fighter.wants_attack.count_down();
    if command.attack {
        fighter.wants_attack = ATTACK_BUFFER;
    }
    if command.skill && fighter.cooldown.0.is_zero() {
        let skill = &technique.skill;
        fighter.cooldown = (cooldown, cooldown);
        fighter.action = if skill.dash > 0.0 {
            Action::Dash(DASH_TIME)
        } else {
            Action::Recovery(SKILL_RECOVERY)
        };
        skill.attacks.iter().for_each(|attack| strike(world, attack));
        return world.tell(Event::SkillUsed);
    }
    fighter.idle.count_up();
    fighter.action = match fighter.action {
        Action::Ready if fighter.wants_attack.is_zero() => Action::Ready,
        Action::Ready => {
            fighter.wants_attack = Ticks::ZERO;
            fighter.combo = if fighter.idle > COMBO_PATIENCE { 0 } else { fighter.combo + 1 };
            Action::Windup(windup)
        }
        Action::Windup(Ticks(..=1)) => {
            if let Some(attack) = technique.combo.get(fighter.combo % technique.combo.len().max(1))
            {
                strike(world, attack);
            }
            Action::Recovery(recovery)
        }
        Action::Recovery(Ticks(..=1)) | Action::Dash(Ticks(..=1)) => {
            fighter.idle = Ticks::ZERO;
            Action::Ready
        }
        Action::Windup(left) => Action::Windup(left - Ticks(1)),
        Action::Recovery(left) => Action::Recovery(left - Ticks(1)),
        Action::Dash(left) => Action::Dash(left - Ticks(1)),
    };
}
