//! What is under the arcade's own screens: the launcher, or a game.

use super::Request;
use super::launcher::Launcher;
use crate::audio::Tune;
use crate::data::{Date, Source};
use crate::games::made::{MadeBests, MadeLevel, Pack};
use crate::games::{self, Cartridge, Context, DrawContext, Game, Launch, LaunchError, Pace, State};
use crate::input::{InputEvent, Key, PadButton};
use crate::script::{LevelChoice, Start};
use crate::sim::{Random, Stream};
use crate::time::Ticks;
use crate::ui::Surface;

pub struct Foreground {
    program: OnScreen,
    /// For games that start later.
    seeds: Random,
}

/// A program that waits, with its bank of sounds.
pub struct Suspended(OnScreen, &'static str);

enum OnScreen {
    Launcher(Box<Launcher>),
    Game { cartridge: &'static Cartridge, launch: Launch, game: Box<dyn Game> },
}

impl OnScreen {
    fn launcher(selected: Option<&'static Cartridge>, ctx: &mut Context) -> Self {
        ctx.sounds.set_bank("arcade");
        Self::Launcher(Box::new(Launcher::new(selected, ctx)))
    }

    fn game(
        cartridge: &'static Cartridge,
        launch: Launch,
        ctx: &mut Context,
    ) -> Result<Self, LaunchError> {
        cartridge.check(&launch)?;
        let bank_before = ctx.sounds.bank();
        ctx.sounds.set_bank(cartridge.id);
        let game =
            (cartridge.launch)(&launch, ctx).inspect_err(|_| ctx.sounds.set_bank(bank_before))?;
        Ok(Self::Game { cartridge, launch, game })
    }
}

impl Foreground {
    pub fn new(start: &Start, ctx: &mut Context) -> Result<Self, LaunchError> {
        let program = match (&start.game, &start.level) {
            _ if start.edit.is_some() => OnScreen::launcher(None, ctx),
            (_, Some(LevelChoice::File(source))) if Pack::is_in(source) => {
                OnScreen::launcher(None, ctx)
            }
            (Some(id), _) => OnScreen::game(games::find(id)?, Launch::of(start), ctx)?,
            (None, Some(LevelChoice::File(source))) => {
                OnScreen::game(games::of_level(source)?, Launch::of(start), ctx)?
            }
            (None, None) if start.options.is_empty() => OnScreen::launcher(None, ctx),
            (None, _) => {
                return Err(LaunchError::Usage(
                    "a level or an option needs a game to go with it".to_owned(),
                ));
            }
        };
        Ok(Self { program, seeds: Random::new(start.seed, Stream::Rules) })
    }

    /// The running game's.
    pub fn cartridge(&self) -> Option<&'static Cartridge> {
        match self.program {
            OnScreen::Launcher(_) => None,
            OnScreen::Game { cartridge, .. } => Some(cartridge),
        }
    }

    /// The running game, or the one picked out in the launcher.
    pub fn subject(&self) -> Option<&'static Cartridge> {
        match &self.program {
            OnScreen::Launcher(launcher) => launcher.selected(),
            OnScreen::Game { cartridge, .. } => Some(cartridge),
        }
    }

    pub fn game(&mut self) -> Option<&mut dyn Game> {
        match &mut self.program {
            OnScreen::Launcher(_) => None,
            OnScreen::Game { game, .. } => Some(game.as_mut()),
        }
    }

    pub fn running(&self) -> Option<&dyn Game> {
        match &self.program {
            OnScreen::Launcher(_) => None,
            OnScreen::Game { game, .. } => Some(game.as_ref()),
        }
    }

    pub fn can_restart(&self) -> bool {
        matches!(&self.program, OnScreen::Game { game, .. } if game.can_restart())
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        let game = match &mut self.program {
            OnScreen::Launcher(launcher) => return launcher.input(event, ctx),
            OnScreen::Game { game, .. } => game,
        };
        match (event, event.pressed_key()) {
            (_, Some(Key::Esc)) => game.back(ctx).map(Request::from),
            (_, Some(Key::Char('?'))) if !game.takes_text() => Some(Request::Help),
            (_, Some(Key::Pad(PadButton::Select))) => Some(Request::Help),
            (_, Some(Key::Pad(PadButton::Start))) => Some(Request::Pause),
            // In play the button is the game's own.
            (_, Some(Key::Pad(PadButton::East)))
                if !matches!(game.pace(), Pace::Playing | Pace::Shared) =>
            {
                game.back(ctx).map(Request::from)
            }
            (InputEvent::Key(stroke), _) if stroke.key == Key::Esc => None,
            _ => game.input(event, ctx).map(Request::from),
        }
    }

    /// `idle` is the time since the player last did anything.
    pub fn tick(&mut self, ctx: &mut Context, idle: Ticks) {
        match &mut self.program {
            OnScreen::Launcher(launcher) => launcher.tick(ctx.for_draw(), idle),
            OnScreen::Game { cartridge, game, launch } => {
                let was_decided = game.verdict().is_some();
                game.tick(ctx);
                if let Some(LevelChoice::File(source)) =
                    launch.level.as_ref().filter(|_| launch.is_listed)
                    && let Some(verdict) = game.verdict().filter(|it| it.is_won && !was_decided)
                {
                    let key = MadeLevel { text: source.text.clone() }.key();
                    ctx.saves.update(move |bests: &mut MadeBests| bests.enter(key, verdict.score));
                    if let Some(id) = launch.published
                        && cartridge.ranks_levels(ctx.is_seed_known())
                    {
                        ctx.rank_published(id, verdict.score);
                    }
                }
            }
        }
    }

    /// Whether a level is being played that one of the arcade's own screens started.
    pub fn is_listed(&self) -> bool {
        matches!(&self.program, OnScreen::Game { launch, .. } if launch.is_listed)
    }

    /// Starts a listed level, and gives back what ran before, to go back to; `None` if it is refused.
    pub fn step_aside(
        &mut self,
        cartridge: &'static Cartridge,
        mut launch: Launch,
        seed: Option<u64>,
        ctx: &mut Context,
    ) -> Option<Suspended> {
        launch.seed = seed.unwrap_or_else(|| self.seeds.seed());
        let bank = ctx.sounds.bank();
        let program =
            OnScreen::game(cartridge, launch, ctx).map_err(|error| ctx.notify(error.to_string()));
        Some(Suspended(std::mem::replace(&mut self.program, program.ok()?), bank))
    }

    pub fn resume(&mut self, Suspended(program, bank): Suspended, ctx: &mut Context) {
        self.program = program;
        ctx.sounds.set_bank(bank);
    }

    pub fn has_moved(&self) -> bool {
        match &self.program {
            OnScreen::Launcher(_) => true,
            OnScreen::Game { game, .. } => game.has_moved(),
        }
    }

    pub fn change(&mut self, request: Request, ctx: &mut Context) {
        if !matches!(request, Request::Restart) {
            self.keep(ctx);
        }
        match (request, self.game()) {
            (Request::Restart, Some(game)) => game.restart(ctx),
            (Request::GameMenu, Some(game)) => game.go_to_menu(ctx),
            (Request::Launcher, _) => self.program = OnScreen::launcher(self.cartridge(), ctx),
            (Request::Play(cartridge), _) => self.launch(cartridge, Launch::default(), ctx),
            (Request::Launch(cartridge, launch), _) => self.launch(cartridge, *launch, ctx),
            _ => {}
        }
    }

    fn launch(&mut self, cartridge: &'static Cartridge, mut launch: Launch, ctx: &mut Context) {
        launch.seed = self.seeds.seed();
        match OnScreen::game(cartridge, launch, ctx) {
            Ok(program) => self.program = program,
            Err(error) => ctx.notify(error.to_string()),
        }
    }

    /// The day whose challenge is being played.
    pub fn daily(&self) -> Option<Date> {
        match &self.program {
            OnScreen::Launcher(_) => None,
            OnScreen::Game { launch, .. } => launch.daily.map(|daily| daily.date),
        }
    }

    pub fn keep(&mut self, ctx: &mut Context) {
        if let Some(game) = self.game() {
            game.keep(ctx);
        }
    }

    /// Starts the level file afresh from its new text. If that is faulty the game goes on as it was.
    pub fn reload(&mut self, source: Source, ctx: &mut Context) {
        self.keep(ctx);
        if let OnScreen::Game { cartridge, launch, .. } = &self.program
            && matches!(launch.level, Some(LevelChoice::File(_)))
        {
            let mut launch = launch.clone();
            launch.level = Some(LevelChoice::File(source));
            match OnScreen::game(cartridge, launch, ctx) {
                Ok(program) => {
                    self.program = program;
                    ctx.notify("Level reloaded");
                }
                Err(error) => ctx.notify(error.to_string()),
            }
        }
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match &self.program {
            OnScreen::Launcher(launcher) => launcher.draw(surface, ctx),
            OnScreen::Game { game, .. } => game.draw(surface, ctx),
        }
    }

    pub fn pace(&self, ctx: DrawContext) -> Pace {
        match &self.program {
            OnScreen::Launcher(_) if ctx.settings().reduced_motion => Pace::Still,
            OnScreen::Launcher(_) => Pace::Ambient,
            OnScreen::Game { game, .. } => game.pace(),
        }
    }

    pub fn music(&self) -> Option<Tune> {
        match &self.program {
            OnScreen::Launcher(_) => Some(Tune::new("arcade")),
            OnScreen::Game { game, .. } => game.music(),
        }
    }

    pub fn screen(&self) -> &'static str {
        match &self.program {
            OnScreen::Launcher(_) => "launcher",
            OnScreen::Game { game, .. } => game.screen(),
        }
    }

    pub fn state(&self, ctx: DrawContext) -> State {
        match &self.program {
            OnScreen::Launcher(launcher) => {
                State::new(None, 0).with("selected", launcher.selected().map(|game| game.id))
            }
            OnScreen::Game { game, .. } => game.state(ctx),
        }
    }
}
