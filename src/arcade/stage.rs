//! What is under the arcade's own screens: the launcher, or a game.

use super::Request;
use super::launcher::Launcher;
use crate::audio::Tune;
use crate::data::Source;
use crate::games::{self, Cartridge, Context, DrawContext, Game, Launch, LaunchError, Pace, State};
use crate::input::{InputEvent, Key, PadButton};
use crate::script::{Level, Start};
use crate::sim::{Random, Stream};
use crate::time::Ticks;
use crate::ui::Surface;

pub struct Stage {
    act: Act,
    /// For games that start later.
    seeds: Random,
}

enum Act {
    Launcher(Box<Launcher>),
    Game { cartridge: &'static Cartridge, launch: Launch, game: Box<dyn Game> },
}

impl Act {
    fn launcher(selected: Option<&'static Cartridge>, ctx: &mut Context) -> Self {
        ctx.sounds.set_bank("arcade");
        Self::Launcher(Box::new(Launcher::new(selected, ctx)))
    }

    fn game(
        cartridge: &'static Cartridge,
        launch: Launch,
        ctx: &mut Context,
    ) -> Result<Self, LaunchError> {
        launch.check(cartridge)?;
        let bank_before = ctx.sounds.bank();
        ctx.sounds.set_bank(cartridge.id);
        let game =
            (cartridge.launch)(&launch, ctx).inspect_err(|_| ctx.sounds.set_bank(bank_before))?;
        Ok(Self::Game { cartridge, launch, game })
    }
}

impl Stage {
    pub fn new(start: &Start, ctx: &mut Context) -> Result<Self, LaunchError> {
        let act = match &start.game {
            Some(id) => Act::game(games::find(id)?, Launch::of(start), ctx)?,
            None if start.level.is_none() && start.options.is_empty() => Act::launcher(None, ctx),
            None => {
                return Err(LaunchError::Usage(
                    "a level or an option needs a game to go with it".to_owned(),
                ));
            }
        };
        Ok(Self { act, seeds: Random::new(start.seed, Stream::Rules) })
    }

    /// The running game's.
    pub fn cartridge(&self) -> Option<&'static Cartridge> {
        match self.act {
            Act::Launcher(_) => None,
            Act::Game { cartridge, .. } => Some(cartridge),
        }
    }

    /// The running game, or the one picked out in the launcher.
    pub fn subject(&self) -> Option<&'static Cartridge> {
        match &self.act {
            Act::Launcher(launcher) => launcher.selected(),
            Act::Game { cartridge, .. } => Some(cartridge),
        }
    }

    pub fn game(&mut self) -> Option<&mut dyn Game> {
        match &mut self.act {
            Act::Launcher(_) => None,
            Act::Game { game, .. } => Some(game.as_mut()),
        }
    }

    pub fn can_restart(&self) -> bool {
        matches!(&self.act, Act::Game { game, .. } if game.can_restart())
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        let game = match &mut self.act {
            Act::Launcher(launcher) => return launcher.input(event, ctx),
            Act::Game { game, .. } => game,
        };
        match (event, event.pressed_key()) {
            (_, Some(Key::Esc)) => game.back(ctx).map(Request::from),
            (_, Some(Key::Char('?'))) if !game.takes_text() => Some(Request::Help),
            (InputEvent::Pad(PadButton::Start), _) => Some(Request::Pause),
            (InputEvent::Key(stroke), _) if stroke.key == Key::Esc => None,
            _ => game.input(event, ctx).map(Request::from),
        }
    }

    /// `idle` is the time since the player last did anything.
    pub fn tick(&mut self, ctx: &mut Context, idle: Ticks) {
        match &mut self.act {
            Act::Launcher(launcher) => launcher.tick(ctx.for_draw(), idle),
            Act::Game { game, .. } => game.tick(ctx),
        }
    }

    pub fn has_moved(&self) -> bool {
        match &self.act {
            Act::Launcher(_) => true,
            Act::Game { game, .. } => game.has_moved(),
        }
    }

    pub fn change(&mut self, request: Request, ctx: &mut Context) {
        if matches!(request, Request::GameMenu | Request::Launcher) {
            self.keep(ctx);
        }
        match (request, self.game()) {
            (Request::Restart, Some(game)) => game.restart(ctx),
            (Request::GameMenu, Some(game)) => game.go_to_menu(ctx),
            (Request::Launcher, _) => self.act = Act::launcher(self.cartridge(), ctx),
            (Request::Play(cartridge), _) => {
                match Act::game(cartridge, Launch::seeded(self.seeds.seed()), ctx) {
                    Ok(act) => self.act = act,
                    Err(error) => ctx.notify(error.to_string()),
                }
            }
            _ => {}
        }
    }

    pub fn keep(&mut self, ctx: &mut Context) {
        if let Some(game) = self.game() {
            game.keep(ctx);
        }
    }

    /// Starts the level file afresh from its new text. If that is faulty the game goes on as it was.
    pub fn reload(&mut self, source: Source, ctx: &mut Context) {
        if let Act::Game { cartridge, launch, .. } = &self.act
            && matches!(launch.level, Some(Level::File(_)))
        {
            let mut launch = launch.clone();
            launch.level = Some(Level::File(source));
            match Act::game(cartridge, launch, ctx) {
                Ok(act) => {
                    self.act = act;
                    ctx.notify("Level reloaded");
                }
                Err(error) => ctx.notify(error.to_string()),
            }
        }
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match &self.act {
            Act::Launcher(launcher) => launcher.draw(surface, ctx),
            Act::Game { game, .. } => game.draw(surface, ctx),
        }
    }

    pub fn draw_preview(&self, surface: &mut Surface, ctx: DrawContext) {
        if let Act::Game { game, .. } = &self.act {
            game.draw_preview(surface, ctx);
        }
    }

    pub fn pace(&self, ctx: DrawContext) -> Pace {
        match &self.act {
            Act::Launcher(_) if ctx.settings().reduced_motion => Pace::Still,
            Act::Launcher(_) => Pace::Ambient,
            Act::Game { game, .. } => game.pace(),
        }
    }

    pub fn music(&self) -> Option<Tune> {
        match &self.act {
            Act::Launcher(_) => Some(Tune::new("arcade")),
            Act::Game { game, .. } => game.music(),
        }
    }

    pub fn screen(&self) -> &'static str {
        match &self.act {
            Act::Launcher(_) => "launcher",
            Act::Game { game, .. } => game.screen(),
        }
    }

    pub fn state(&self, ctx: DrawContext) -> State {
        match &self.act {
            Act::Launcher(launcher) => {
                State::new(None, 0).with("selected", launcher.selected().map(|game| game.id))
            }
            Act::Game { game, .. } => game.state(ctx),
        }
    }
}
