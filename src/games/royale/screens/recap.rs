//! The last seconds of a match again, and how it ended in words.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::Vec2;

use super::hud;
use super::solo::SoloMatch;
use crate::games::Context;
use crate::games::royale::content::Weapon;
use crate::games::royale::rules::{Event, Fate, Fighter, Harm, Outcome, Snapshot};
use crate::games::royale::view::{View, picture_area};
use crate::gfx::Paint;
use crate::time::Ticks;
use crate::ui::{Surface, bold, top_row};

const KEPT: Ticks = Ticks::seconds(3.5);
/// The end is shown at half speed for the first, and then held for the second.
const SLOWED: Ticks = Ticks::seconds(0.6);
const HELD: Ticks = Ticks::seconds(0.6);

/// The latest ticks of a match, oldest first.
#[derive(Default)]
pub struct Footage(VecDeque<(Arc<Snapshot>, Vec<Event>)>);

impl Footage {
    pub fn record(&mut self, snapshot: Arc<Snapshot>, events: Vec<Event>) {
        self.0.drain(..self.0.len().saturating_sub(KEPT.0 as usize - 1));
        self.0.push_back((snapshot, events));
    }
}

/// Footage being shown, with nobody hidden.
pub struct Recap {
    view: View,
    frame: usize,
    clock: Ticks,
    held: Ticks,
}

impl Recap {
    pub fn new(solo: &SoloMatch, footage: &Footage, ctx: &Context) -> Option<Self> {
        let player = footage.0.front()?.0.fighter(solo.player.id)?;
        let names = vec![solo.view.name(player).to_owned()];
        let mut view = View::new(solo.rules.arena.clone(), player, names);
        view.sees_all = true;
        view.dress(ctx.for_draw().outfit());
        Some(Self { view, frame: 0, clock: Ticks::ZERO, held: Ticks::ZERO })
    }

    /// False once it is over.
    pub fn tick(&mut self, footage: &Footage, ctx: &mut Context) -> bool {
        self.clock.count_up();
        let left = footage.0.len().saturating_sub(self.frame + 1);
        if (1..SLOWED.0 as usize).contains(&left) && self.clock.0.is_multiple_of(2) {
            return true;
        }
        self.frame += usize::from(left > 0);
        self.held += Ticks((left == 0).into());
        if let Some((snapshot, events)) = footage.0.get(self.frame) {
            let events = if left > 0 { &events[..] } else { &[] };
            self.view.advance(snapshot, events, ctx.area(), &mut ctx.sounds);
        }
        self.held < HELD
    }

    pub fn draw(&self, surface: &mut Surface, footage: &Footage, caption: &str) {
        let Some((snapshot, _)) = footage.0.get(self.frame) else { return };
        hud::draw_match(surface, &self.view, snapshot);
        let top = top_row(picture_area(surface.area()));
        surface.fill(top, Paint::Night);
        surface.centred_text(top, bold(caption, Paint::White));
        surface.plate(top, Vec2::ZERO, bold(" ◀◀ AGAIN ", Paint::White).into(), Paint::Crimson);
    }
}

/// Two short sentences: the deciding blow, and what was left.
pub fn story(solo: &SoloMatch) -> [String; 2] {
    let (now, player) = (solo.snapshot(), &solo.player);
    let title = |fighter: &Fighter| match fighter.persona {
        Some(bot) => format!("{} the {}", bot.name, bot.character.key()),
        None => solo.view.name(fighter).to_owned(),
    };
    match (solo.outcome(), now.fallen.last().and_then(|last| Some((last, last.fate?))), player.fate)
    {
        (Some(Outcome::Won), Some((last, Fate { by, harm, .. })), _) => [
            match by == player.id {
                true => format!("You beat {} {}.", title(last), means(harm)),
                false => format!("You outlasted {}.", title(last)),
            },
            format!("You had {} health left.", player.health),
        ],
        (Some(Outcome::Eliminated), _, Some(Fate { by, harm, .. })) => {
            match now.fighter(by).filter(|victor| victor.id != player.id) {
                Some(victor) => [
                    format!("{} got you {}.", title(victor), means(harm)),
                    match victor.health {
                        0 => "You went down together.".to_owned(),
                        left => format!("{} had {left} health left.", solo.view.name(victor)),
                    },
                ],
                None if harm == Harm::Melt => [
                    "The molten metal got you.".to_owned(),
                    "It throws you up: steer away.".to_owned(),
                ],
                None => {
                    ["The storm got you.".to_owned(), "The minimap shows what is safe.".to_owned()]
                }
            }
        }
        (Some(Outcome::OutOfTime), ..) => {
            ["Time ran out.".to_owned(), "Only the last one wins.".to_owned()]
        }
        _ => Default::default(),
    }
}

fn means(harm: Harm) -> String {
    let name = |weapon: Weapon| weapon.art().name.to_lowercase().replace("advanced", "best");
    match harm {
        Harm::Shot(weapon) => format!("with the {}", name(weapon)),
        Harm::Ricochet(_) => "with a ricochet".to_owned(),
        Harm::Storm => "with the storm's help".to_owned(),
        Harm::Melt => "in the molten metal".to_owned(),
    }
}
