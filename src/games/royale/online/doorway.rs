//! The game as a server offers it: the solo game, with the lobby behind one entry of its menu.

use super::visitor::Visitor;
use crate::audio::Tune;
use crate::games::rooms::Message;
use crate::games::royale::game::Royale;
use crate::games::{ArcadeScreen, Context, DrawContext, Game, Pace, State};
use crate::input::InputEvent;
use crate::ui::Surface;

pub struct Doorway {
    solo: Royale,
    visitor: Option<Visitor>,
}

impl Doorway {
    pub fn new(solo: Royale) -> Self {
        Self { solo, visitor: None }
    }

    fn shown(&self) -> &dyn Game {
        self.visitor.as_ref().map_or(&self.solo, |visitor| visitor)
    }

    /// Lets the side that is shown act, and then goes through the door if it asked to.
    fn act<T>(
        &mut self,
        ctx: &mut Context,
        act: impl FnOnce(&mut dyn Game, &mut Context) -> T,
    ) -> T {
        let result = match &mut self.visitor {
            Some(visitor) => act(visitor, ctx),
            None => act(&mut self.solo, ctx),
        };
        self.visitor.take_if(|visitor| visitor.has_left());
        if self.solo.take_online_wish() {
            self.visitor = Some(Visitor::enter(ctx));
        }
        result
    }
}

impl Game for Doorway {
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen> {
        self.act(ctx, |game, ctx| game.input(event, ctx))
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.act(ctx, |game, ctx| game.tick(ctx));
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        self.shown().draw(surface, ctx);
    }

    fn draw_preview(&self, surface: &mut Surface, ctx: DrawContext) {
        self.shown().draw_preview(surface, ctx);
    }

    fn state(&self, ctx: DrawContext) -> State {
        self.shown().state(ctx)
    }

    fn screen(&self) -> &'static str {
        self.shown().screen()
    }

    fn pace(&self) -> Pace {
        self.shown().pace()
    }

    fn music(&self) -> Option<Tune> {
        self.shown().music()
    }

    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen> {
        self.act(ctx, |game, ctx| game.back(ctx))
    }

    fn go_to_menu(&mut self, ctx: &mut Context) {
        self.act(ctx, |game, ctx| game.go_to_menu(ctx));
    }

    fn can_restart(&self) -> bool {
        self.shown().can_restart()
    }

    fn restart(&mut self, ctx: &mut Context) {
        self.act(ctx, |game, ctx| game.restart(ctx));
    }

    fn keep(&mut self, ctx: &mut Context) {
        self.act(ctx, |game, ctx| game.keep(ctx));
    }

    fn receive(&mut self, message: &Message, ctx: &mut Context) {
        self.act(ctx, |game, ctx| game.receive(message, ctx));
    }
}
