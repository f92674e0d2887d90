//! One level on the screen: its round, the player's aim, and the view of both.

use glam::Vec2;
use ratatui::layout::Rect;

use crate::games::slimes::content::campaign::Entry;
use crate::games::slimes::content::{Piece, shield_of};
use crate::games::slimes::controls::Controls;
use crate::games::slimes::rules::{Command, Pull, Round};
use crate::games::slimes::view::View;
use crate::games::{Context, EntityState, State};
use crate::gfx::{Camera, Viewport};
use crate::input::InputEvent;
use crate::ui::playfield;

pub struct Play {
    pub entry: Entry,
    pub round: Round,
    pub view: View,
    controls: Controls,
}

impl Play {
    pub fn new(entry: Entry, seed: u64) -> Self {
        let round = Round::new(entry.level.clone(), seed);
        Self { view: View::new(&entry.level, seed), entry, round, controls: Controls::new() }
    }

    pub fn viewport(screen: Rect) -> Viewport {
        Viewport::new(playfield(screen))
    }

    pub fn camera(&self, screen: Rect) -> Camera {
        self.view.camera(Self::viewport(screen))
    }

    pub fn pull(&self, screen: Rect) -> Option<Pull> {
        self.controls.pull(&self.round, self.camera(screen))
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &Context) {
        self.controls.input(event, &ctx.input, &self.round, self.camera(ctx.area()));
    }

    /// A tick with the player in control.
    pub fn tick(&mut self, ctx: &mut Context) {
        let command = self.controls.command(&ctx.input, &self.round);
        self.advance(command, ctx);
    }

    /// A tick behind a message.
    pub fn idle(&mut self, ctx: &mut Context) {
        self.advance(Command::default(), ctx);
    }

    fn advance(&mut self, command: Command, ctx: &mut Context) {
        let events = self.round.step(command);
        for cue in self.view.tick(&self.round, &events, self.pull(ctx.area())) {
            ctx.sounds.play(cue);
        }
    }

    pub fn state(&self, screen: Rect) -> State {
        let (round, camera) = (&self.round, self.camera(screen));
        let entity = |id, kind, pos, vel| EntityState::new(id, kind, pos, vel, camera.cell_of(pos));
        let mouth = round.level().sling;
        let loaded = self.pull(screen).map(|pull| {
            entity(round.next_shot_id(), "projectile", mouth + pull.offset(), Vec2::ZERO)
                .with("ammo", round.ammo().next())
        });
        let bodies = round.siege().things().map(|thing| {
            let named = |kind| entity(thing.id, kind, thing.pos, thing.vel);
            match thing.kind {
                Piece::Block => {
                    named("block").with("size", thing.shape.size).with("angle", thing.angle)
                }
                Piece::Slime { explosive, .. } => {
                    named("slime").with("shield", shield_of(&thing)).with("explosive", explosive)
                }
                Piece::Barrier => named("barrier").with("size", thing.shape.size),
                Piece::Shot(shot) => named("projectile").with("ammo", shot.ammo),
                Piece::Boulder(_) => named("boulder"),
            }
        });
        let score = round.score();
        State::new(self.entry.number, score.total().into())
            .with("ammo", round.ammo().collect::<Vec<_>>())
            .with("ammo_used", score.ammo_used)
            .with("kills", score.kills)
            .with("blocks_broken", score.blocks_broken)
            .with_entities(bodies.chain(loaded).chain([entity(
                round.sling_id(),
                "sling",
                mouth,
                Vec2::ZERO,
            )]))
    }
}
