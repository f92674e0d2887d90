//! The screens of Sling David, and what the arcade asks of them.

mod go;

use serde_json::Value;
use strum::{IntoStaticStr, VariantNames};

use super::achievements::Credited;
use super::rules::{Phase, Round};
use super::save::Progress;
use super::screens::{Cutscene, Go, Map, NewPage, Play, Title, Volumes};
use super::state;
use crate::audio::Tune;
use crate::games::made::Verdict;
use crate::games::sling::{ChosenLevel, Failures, Outcome, Rules, Venue};
use crate::games::{
    ArcadeScreen, Context, DrawContext, Game, Launch, LaunchError, Pace, SetError, State,
};
use crate::input::InputEvent;
use crate::sim::{Random, Stream};
use crate::ui::Surface;

pub struct David {
    screen: Screen,
    /// Where David stands on this arcade's map, wherever another has moved him in the save.
    place: u32,
    /// What winning has earned the right to see, on the way back to the map.
    reward: Option<Go>,
    /// Whether the level came from the list of made levels, to which it leads back.
    is_listed: bool,
    failures: Failures,
    credited: Credited,
    random: Random,
}

enum Screen {
    Title(Title),
    Map(Map),
    Options(Map, Volumes),
    NewPage(NewPage),
    Cutscene(Cutscene),
    Play(Box<Play>),
}

/// The state's `screen`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum ScreenId {
    Splash,
    Map,
    Options,
    Start,
    EmptySling,
    Loaded,
    Spinning,
    OutOfRocks,
    EndLevel,
    LoseLevel,
    NewPage,
    Cutscene,
}

impl David {
    pub fn launch(launch: &Launch, ctx: &mut Context) -> Result<Self, LaunchError> {
        let progress = ctx.saves.get::<Progress>();
        let place = Some(progress.current).filter(|&level| progress.is_open(level));
        let mut game = Self {
            screen: Screen::Title(Title::default()),
            place: place.unwrap_or_else(|| progress.furthest()),
            reward: None,
            is_listed: launch.is_listed,
            failures: Failures::default(),
            credited: Credited::default(),
            random: Random::new(launch.seed, Stream::Rules),
        };
        let mode = launch.choice("mode", &[("range", Go::Range), ("practice", Go::Practice)])?;
        if let Some(play) = Play::launched(launch, ctx, &mut game.random) {
            game.begin(play, ctx);
        } else if let Some(chosen) = launch.level.as_ref().map(ChosenLevel::open).transpose()? {
            if mode.is_some() {
                return Err(LaunchError::Usage("the target range has no levels".to_owned()));
            }
            game.move_to(chosen.number.unwrap_or(game.place), ctx);
            let play = Play::new(chosen, &ctx.saves, &mut game.random);
            game.begin(play, ctx);
        } else if let Some(mode) = mode {
            game.go(mode, ctx);
        }
        Ok(game)
    }

    pub fn play(&self) -> Option<&Play> {
        match &self.screen {
            Screen::Play(play) => Some(play),
            _ => None,
        }
    }

    /// On the tick that a try is won or lost.
    fn conclude(&mut self, ctx: &mut Context) {
        let Screen::Play(play) = &self.screen else { return };
        if play.venue() == Some(Venue::Range) {
            let score = Some(play.round.score());
            ctx.saves.update(move |saved: &mut Progress| saved.range = saved.range.max(score));
        }
        self.credited.settle(play, ctx);
    }

    fn screen_id(&self) -> ScreenId {
        match &self.screen {
            Screen::Title(_) => ScreenId::Splash,
            Screen::Map(_) => ScreenId::Map,
            Screen::Options(..) => ScreenId::Options,
            Screen::NewPage(_) => ScreenId::NewPage,
            Screen::Cutscene(_) => ScreenId::Cutscene,
            Screen::Play(play) => match play.round.phase() {
                Phase::Start => ScreenId::Start,
                Phase::EmptySling => ScreenId::EmptySling,
                Phase::Loaded => ScreenId::Loaded,
                Phase::Spinning => ScreenId::Spinning,
                Phase::OutOfRocks => ScreenId::OutOfRocks,
                Phase::EndLevel => ScreenId::EndLevel,
                Phase::LoseLevel => ScreenId::LoseLevel,
            },
        }
    }
}

impl Game for David {
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen> {
        let to = match &mut self.screen {
            Screen::Title(_) => Title::input(event),
            Screen::Map(map) => map.input(event, ctx),
            Screen::Options(_, options) => options.input(event, ctx),
            Screen::NewPage(_) => NewPage::input(event),
            Screen::Cutscene(cutscene) => cutscene.input(event),
            Screen::Play(play) => play.input(event, ctx),
        };
        self.go(to?, ctx)
    }

    fn tick(&mut self, ctx: &mut Context) {
        let to = match &mut self.screen {
            Screen::Title(title) => title.tick(&mut ctx.sounds),
            Screen::Map(map) => map.tick(ctx.area()),
            Screen::Options(..) => None,
            Screen::NewPage(new_page) => new_page.tick(&mut ctx.sounds),
            Screen::Cutscene(cutscene) => cutscene.tick(&mut ctx.sounds),
            Screen::Play(play) => play.tick(ctx),
        };
        let has_just_ended = |round: &Round| round.is_over() && round.age().is_zero();
        if self.play().is_some_and(|play| has_just_ended(&play.round)) {
            self.conclude(ctx);
        }
        to.and_then(|to| self.go(to, ctx));
    }

    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen> {
        let to = match &self.screen {
            Screen::Title(_) | Screen::Map(_) => Go::Arcade(ArcadeScreen::Launcher),
            Screen::Options(..) => Go::Map,
            Screen::NewPage(_) => Go::Story,
            Screen::Cutscene(cutscene) => cutscene.then,
            Screen::Play(play) if play.round.is_over() && self.is_listed => Go::Map,
            Screen::Play(play) if play.round.is_over() => Go::Next,
            Screen::Play(_) => Go::Arcade(ArcadeScreen::Pause),
        };
        self.go(to, ctx)
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match &self.screen {
            Screen::Title(title) => title.draw(surface),
            Screen::Map(map) => map.draw(surface, ctx),
            Screen::Options(map, options) => {
                map.draw(surface, ctx);
                options.draw(surface, ctx);
            }
            Screen::NewPage(new_page) => new_page.draw(surface, &ctx.saved()),
            Screen::Cutscene(cutscene) => cutscene.draw(surface),
            Screen::Play(play) => play.draw(surface, ctx),
        }
    }

    fn draw_preview(&self, surface: &mut Surface, ctx: DrawContext) {
        match self.play() {
            Some(play) => play.draw_preview(surface),
            None => self.draw(surface, ctx),
        }
    }

    fn state(&self, ctx: DrawContext) -> State {
        state::of(self.play(), self.place, ctx)
    }

    fn screen(&self) -> &'static str {
        self.screen_id().into()
    }

    fn pace(&self) -> Pace {
        match &self.screen {
            Screen::Map(_) => Pace::Ambient,
            Screen::Options(..) => Pace::Still,
            Screen::Play(play) if !play.round.is_over() => Pace::Playing,
            _ => Pace::Animated,
        }
    }

    fn music(&self) -> Option<Tune> {
        match &self.screen {
            Screen::Title(_) | Screen::NewPage(_) => None,
            Screen::Play(play) => play.music(),
            _ => Some(Tune::new("map")),
        }
    }

    fn go_to_menu(&mut self, ctx: &mut Context) {
        self.go(Go::Map, ctx);
    }

    fn can_restart(&self) -> bool {
        self.play().is_some_and(Play::can_restart)
    }

    fn restart(&mut self, ctx: &mut Context) {
        self.go(Go::Restart, ctx);
    }

    fn keep(&mut self, ctx: &mut Context) {
        if let Screen::Play(play) = &self.screen {
            play.keep(ctx);
            self.credited.settle(play, ctx);
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        let round = &self.play().filter(|play| play.venue().is_none())?.round;
        Some(Verdict { is_won: round.outcome()? == Outcome::Won, score: round.score().into() })
    }

    fn set(&mut self, field: &str, value: &Value) -> Result<(), SetError> {
        let play = if let Screen::Play(play) = &mut self.screen { Some(&mut **play) } else { None };
        state::set(play, field, value)
    }
}
