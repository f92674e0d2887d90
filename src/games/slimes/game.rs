//! The screens of Slime Siege, and every way from one to another.

use serde_json::Value;
use strum::{IntoStaticStr, VariantNames};

use super::content::Level;
use super::content::campaign::Campaign;
use super::rules::Phase;
use super::save::Progress;
use super::screens::{Closing, Go, Play, Title};
use super::{achievements, state};
use crate::audio::Tune;
use crate::games::made::Verdict;
use crate::games::sling::{ChosenLevel, Failures, Outcome, Rules};
use crate::games::{
    ArcadeScreen, Context, DrawContext, Game, Launch, LaunchError, Pace, SetError, State,
};
use crate::input::InputEvent;
use crate::sim::{Random, Stream};
use crate::ui::Surface;

pub struct SlimeSiege {
    pub screen: Screen,
    random: Random,
    failures: Failures,
    /// It was launched from the list of made levels, to which every way out leads.
    is_listed: bool,
}

pub enum Screen {
    Title(Box<Title>),
    Play(Box<Play>),
    Closing(Box<Closing>),
}

/// The state's `screen`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum ScreenId {
    Title,
    Intro,
    Aiming,
    Flying,
    Won,
    Lost,
    Finished,
}

impl SlimeSiege {
    pub fn launch(launch: &Launch, ctx: &mut Context) -> Result<Self, LaunchError> {
        let title = Box::new(Title::new(ctx.saves.get::<Progress>().suggestion()));
        let random = Random::new(launch.seed, Stream::Rules);
        let mut game = Self {
            screen: Screen::Title(title),
            random,
            failures: Failures::default(),
            is_listed: launch.is_listed,
        };
        if let Some(play) = Play::launched(launch, ctx, &mut game.random) {
            game.begin(play, ctx);
        } else if let Some(level) = &launch.level {
            game.open(ChosenLevel::open(level)?, ctx);
        }
        Ok(game)
    }

    fn go(&mut self, to: Go, ctx: &mut Context) -> Option<ArcadeScreen> {
        if let Go::Arcade(screen) = to {
            return Some(screen);
        }
        if self.is_listed && matches!(to, Go::Next | Go::Title) {
            return Some(ArcadeScreen::MadeLevels);
        }
        if let (Go::Next, Screen::Play(play)) = (to, &self.screen) {
            return self.go(after_win(play, &ctx.saves.get()), ctx);
        }
        self.leave_level(ctx);
        let progress = ctx.saves.get::<Progress>();
        match (to, &self.screen) {
            (Go::Level(number), _) => self.open(ChosenLevel::built_in(number)?, ctx),
            (Go::Title, Screen::Play(play)) if play.daily.is_some() => {
                return Some(ArcadeScreen::Daily);
            }
            (Go::Restart, Screen::Play(play)) => {
                let play = play.again(ctx, &mut self.random);
                self.begin(play, ctx);
            }
            (Go::Closing(campaign), _) => {
                self.screen = Screen::Closing(Box::new(Closing::new(campaign, self.random.seed())));
                ctx.sounds.play("fanfare");
            }
            (Go::Title, Screen::Play(play)) => self.show_title(play.chosen.number.unwrap_or(1)),
            (Go::Title, Screen::Closing(_)) => self.show_title(progress.suggestion()),
            (Go::Next | Go::Restart | Go::Title | Go::Arcade(_), _) => {}
        }
        None
    }

    fn leave_level(&mut self, ctx: &mut Context) {
        self.keep(ctx);
        let Screen::Play(play) = &self.screen else { return };
        play.add_to(&mut self.failures);
        // A try that was decided has had its due, and a ranked one is only put aside.
        if play.round.outcome().is_none() && play.may_restart() {
            achievements::award(play, ctx);
        }
    }

    fn open(&mut self, chosen: ChosenLevel<Level>, ctx: &mut Context) {
        let play = Play::new(chosen, &ctx.saves, &mut self.random);
        self.begin(play, ctx);
    }

    fn begin(&mut self, mut play: Play, ctx: &mut Context) {
        play.view.wear(ctx.for_draw().outfit());
        self.screen = Screen::Play(Box::new(play.after(&self.failures)));
        ctx.sounds.play("level");
    }

    fn show_title(&mut self, level: u32) {
        self.screen = Screen::Title(Box::new(Title::new(level)));
    }

    fn screen_id(&self) -> ScreenId {
        match &self.screen {
            Screen::Title(_) => ScreenId::Title,
            Screen::Closing(_) => ScreenId::Finished,
            Screen::Play(play) => match play.round.phase() {
                Phase::Intro | Phase::Interval => ScreenId::Intro,
                Phase::Aiming => ScreenId::Aiming,
                Phase::Flying => ScreenId::Flying,
                Phase::Won => ScreenId::Won,
                Phase::Lost => ScreenId::Lost,
            },
        }
    }
}

fn after_win(play: &Play, progress: &Progress) -> Go {
    let Some(level) = play.chosen.number else { return Go::Restart };
    let campaign = Campaign::of(level);
    let following = Some(level + 1).filter(|next| campaign.levels().contains(next));
    // Replaying a finished campaign leads through its levels again, not straight to its end.
    let next = match progress.first_unwon(campaign.levels()) {
        Some(unwon) => following.or(Some(unwon)),
        None => following.filter(|_| play.standing.was_won),
    };
    match next {
        Some(next) if progress.is_open(next) => Go::Level(next),
        Some(_) => Go::Title,
        None => Go::Closing(campaign),
    }
}

impl Game for SlimeSiege {
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen> {
        let to = match &mut self.screen {
            Screen::Title(title) => title.input(event, ctx),
            Screen::Play(play) => play.input(event, ctx),
            Screen::Closing(closing) => closing.input(event, ctx),
        };
        self.go(to?, ctx)
    }

    fn tick(&mut self, ctx: &mut Context) {
        let to = match &mut self.screen {
            Screen::Title(title) => title.tick(ctx.area()),
            Screen::Play(play) => play.tick(ctx),
            Screen::Closing(closing) => closing.tick(),
        };
        if let Screen::Play(play) = &self.screen
            && play.round.outcome().is_some()
            && play.round.age().is_zero()
        {
            achievements::award(play, ctx);
        }
        to.and_then(|to| self.go(to, ctx));
    }

    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen> {
        let to = match self.screen {
            Screen::Title(_) => Go::Arcade(ArcadeScreen::Launcher),
            Screen::Play(_) => Go::Arcade(ArcadeScreen::Pause),
            Screen::Closing(_) => Go::Title,
        };
        self.go(to, ctx)
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match &self.screen {
            Screen::Title(title) => title.draw(surface, &ctx.saved()),
            Screen::Play(play) => play.draw(surface, ctx),
            Screen::Closing(closing) => closing.draw(surface, &ctx.saved()),
        }
    }

    fn draw_preview(&self, surface: &mut Surface, ctx: DrawContext) {
        match &self.screen {
            Screen::Play(play) => play.draw_preview(surface),
            _ => self.draw(surface, ctx),
        }
    }

    fn state(&self, ctx: DrawContext) -> State {
        match &self.screen {
            Screen::Title(title) => {
                state::outside_a_level(ctx.saved::<Progress>().card(title.level()), 0)
            }
            Screen::Play(play) => state::of_play(play, ctx.area()),
            Screen::Closing(closing) => {
                let total = ctx.saved::<Progress>().latest.total(closing.campaign.levels());
                state::outside_a_level(None, total)
            }
        }
    }

    fn screen(&self) -> &'static str {
        self.screen_id().into()
    }

    fn pace(&self) -> Pace {
        if matches!(self.screen, Screen::Play(_)) { Pace::Playing } else { Pace::Ambient }
    }

    fn music(&self) -> Option<Tune> {
        Some(Tune::new("slimes"))
    }

    fn go_to_menu(&mut self, ctx: &mut Context) {
        self.go(Go::Title, ctx);
    }

    fn can_restart(&self) -> bool {
        matches!(&self.screen, Screen::Play(play) if play.may_restart())
    }

    fn restart(&mut self, ctx: &mut Context) {
        self.go(Go::Restart, ctx);
    }

    fn keep(&mut self, ctx: &mut Context) {
        if let Screen::Play(play) = &self.screen {
            play.keep(ctx);
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        let Screen::Play(play) = &self.screen else { return None };
        let (outcome, score) = (play.round.outcome()?, play.round.score());
        let verdict = Verdict { is_won: outcome == Outcome::Won, score: score.total().into() };
        (play.venue().is_none() && !score.used_boulder).then_some(verdict)
    }

    fn set(&mut self, field: &str, value: &Value) -> Result<(), SetError> {
        let play = if let Screen::Play(play) = &mut self.screen { Some(&mut **play) } else { None };
        state::set(play, field, value)
    }
}
