//! The game's screens, and every way from one to another.

use serde_json::Value;

use super::content::Class;
use super::controls::MENU;
use super::online::ClientMessage;
use super::rules::{MatchSetup, MatchStart, Outcome};
use super::save::{CircuitRun, SavedCircuit, Unranked};
use super::screens::{
    Briefing, Choices, ClassSelect, Cutscene, Go, Ladder, Mode, Online, PerkChoice, Play, Results,
    ScreenId, Stakes, Title, request,
};
use super::state;
use crate::audio::Tune;
use crate::games::made::Verdict;
use crate::games::rooms::Message;
use crate::games::{
    ArcadeScreen, Context, Daily, DrawContext, Game, Launch, LaunchError, Pace, SetError, State,
};
use crate::input::InputEvent;
use crate::sim::{Random, Stream};
use crate::time::Ticks;
use crate::ui::Surface;

enum Screen {
    Title(Title),
    ClassSelect(ClassSelect),
    Cutscene(Cutscene),
    Play(Box<Play>),
    Results(Results),
    Circuit(Ladder),
    Perks(PerkChoice),
    Briefing(Briefing),
    Online(Box<Online>),
}

pub struct Royale {
    screen: Screen,
    choices: Choices,
    seeds: Random,
    clock: Ticks,
    daily: Option<Daily>,
    /// Where every way out of the match leads, if the arcade started it.
    exit: Option<ArcadeScreen>,
}

impl Royale {
    pub fn launch(launch: &Launch, ctx: &mut Context) -> Result<Self, LaunchError> {
        let mut game = Self {
            screen: Screen::Title(Title::default()),
            choices: Choices::of(launch)?,
            seeds: Random::new(launch.seed, Stream::Rules),
            clock: Ticks::ZERO,
            daily: launch.daily,
            exit: (launch.daily.map(|_| ArcadeScreen::Daily))
                .or(launch.is_listed.then_some(ArcadeScreen::MadeLevels)),
        };
        let first = match (game.choices.mode, launch.level.is_some()) {
            _ if launch.daily.is_some() => Some(Go::Again),
            (Mode::Circuit, at_once) => Some(if at_once { Go::Round } else { Go::Circuit }),
            (Mode::Match, at_once) => at_once.then(|| Go::Start(game.choices.fighter())),
        };
        first.map(|first| game.go(first, ctx));
        Ok(game)
    }

    /// The solo match, if one is on or just over.
    pub fn play(&self) -> Option<&Play> {
        match &self.screen {
            Screen::Play(play)
            | Screen::Cutscene(Cutscene { play, .. })
            | Screen::Briefing(Briefing { play })
            | Screen::Results(Results { play, .. }) => Some(play),
            _ => None,
        }
    }

    pub fn is_in_circuit(&self) -> bool {
        self.choices.mode == Mode::Circuit
    }

    fn unfinished(&mut self) -> Option<&mut Play> {
        match &mut self.screen {
            Screen::Play(play) | Screen::Cutscene(Cutscene { play, .. })
                if play.outcome().is_none() =>
            {
                Some(play)
            }
            _ => None,
        }
    }

    pub fn screen_id(&self) -> ScreenId {
        match &self.screen {
            Screen::Title(_) => ScreenId::Menu,
            Screen::ClassSelect(_) => ScreenId::ClassSelect,
            Screen::Cutscene(_) => ScreenId::Cutscene,
            Screen::Play(_) => ScreenId::Playing,
            Screen::Results(end) if end.play.outcome() == Some(Outcome::Won) => ScreenId::Won,
            Screen::Results(_) => ScreenId::Lost,
            Screen::Circuit(_) => ScreenId::Circuit,
            Screen::Perks(_) => ScreenId::Perks,
            Screen::Briefing(_) => ScreenId::Briefing,
            Screen::Online(online) => online.screen_id(),
        }
    }

    fn online(&self) -> Option<&Online> {
        if let Screen::Online(online) = &self.screen { Some(online) } else { None }
    }

    fn go(&mut self, to: Go, ctx: &mut Context) -> Option<ArcadeScreen> {
        match to {
            Go::Again if self.daily.is_none() => {
                return self.go(Go::Start(self.play()?.solo.player.class), ctx);
            }
            Go::Start(_) => self.unfinished().into_iter().for_each(|play| play.finish(ctx)),
            Go::ClassSelect if self.choices.cheat => return self.go(Go::Opening(Class::Boss), ctx),
            Go::Title if self.online().is_some() => request(ClientMessage::Exit, ctx),
            Go::Title => {
                self.keep(ctx);
                self.choices.mode = Mode::Match;
                if self.exit.is_some() {
                    return self.exit;
                }
            }
            Go::Circuit => self.choices.mode = Mode::Circuit,
            Go::Arcade(screen) => return Some(screen),
            // The click that restores a match must not also fire a shot in it.
            Go::Continue | Go::Resume(_) | Go::Round => ctx.input.interrupt(),
            _ => {}
        }
        let Self { screen, choices, seeds, daily, .. } = self;
        let mut start = |class: Class| {
            let (setup, entrants) = (choices.setup.clone(), vec![class.into()]);
            Play::single(MatchStart { setup, entrants, seed: seeds.seed() }, ctx)
        };
        // With nothing else to show, it is the title.
        let next = match (to, std::mem::replace(screen, Screen::Title(Title::default()))) {
            (Go::ClassSelect, _) => Screen::ClassSelect(ClassSelect),
            (Go::Opening(class), _) => Screen::Cutscene(Cutscene::new(start(class)?)),
            (Go::Start(class), _) => Screen::Play(start(class)?),
            (Go::Again, _) => Screen::Briefing(Briefing { play: Play::daily((*daily)?, ctx)? }),
            (Go::Circuit | Go::Round, _) if is_owed_perk(ctx) => {
                Screen::Perks(PerkChoice::default())
            }
            (Go::Circuit, _) => Screen::Circuit(Ladder::default()),
            (Go::Round, _) => {
                Screen::Play(Play::circuit(&run_to_play(choices.class, seeds, ctx), ctx)?)
            }
            (Go::Continue, _) => Screen::Play(Play::reload(ctx)?),
            (Go::Resume(point), _) => Screen::Play(Play::resume(&point, ctx)?),
            (
                Go::Play,
                Screen::Cutscene(Cutscene { play, .. }) | Screen::Briefing(Briefing { play }),
            ) => Screen::Play(play),
            (Go::Recap, Screen::Results(end)) => Screen::Cutscene(Cutscene::recap(end.play, ctx)),
            (Go::Closing, Screen::Play(play)) => Screen::Cutscene(Cutscene::new(play)),
            (Go::Results, Screen::Cutscene(closing)) => Screen::Results(Results::new(closing.play)),
            (Go::Online(first), _) => Screen::Online(Box::new(Online::open(first, ctx))),
            _ => return None,
        };
        if let Screen::Play(play) = &next
            && matches!(play.stakes, Stakes::Single(_))
        {
            choices.setup = MatchSetup {
                arena: play.solo.view.arena.clone(),
                options: play.snapshot().options,
            };
            choices.class = if play.is_cheating() { choices.class } else { play.solo.player.class };
        }
        *screen = next;
        None
    }
}

fn is_owed_perk(ctx: &Context) -> bool {
    ctx.saves.get::<SavedCircuit>().0.as_ref().is_some_and(|run| !run.offer().is_empty())
}

/// The run of the circuit that is under way, or else a new one.
fn run_to_play(class: Class, seeds: &mut Random, ctx: &mut Context) -> CircuitRun {
    let saved = ctx.saves.get::<SavedCircuit>().0.clone();
    saved.filter(|run| run.next_round().is_some()).unwrap_or_else(|| {
        let unranked = ctx.is_seed_known().then_some(Unranked::KnownSeed);
        let run = CircuitRun::new(seeds.seed(), class, unranked);
        ctx.saves.replace(SavedCircuit(Some(run.clone())));
        run
    })
}

impl Game for Royale {
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen> {
        if self.play().is_some() && ctx.input.presses(event, MENU) {
            return self.go(Go::Title, ctx);
        }
        let to = match &mut self.screen {
            Screen::Title(title) => title.input(event, &mut self.choices, ctx),
            Screen::ClassSelect(select) => select.input(event, &mut self.choices, ctx),
            Screen::Cutscene(cutscene) => cutscene.input(event, ctx),
            Screen::Circuit(ladder) => ladder.input(event, &mut self.choices, ctx),
            Screen::Perks(perks) => perks.input(event, ctx),
            Screen::Briefing(briefing) => briefing.input(event, ctx),
            Screen::Play(play) => play.input(event, ctx),
            Screen::Results(results) => results.input(event, ctx),
            Screen::Online(online) => online.input(event, ctx),
        };
        self.go(to?, ctx)
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.clock.count_up();
        let to = match &mut self.screen {
            Screen::Cutscene(cutscene) => cutscene.tick(ctx),
            Screen::Play(play) => play.tick(ctx),
            Screen::Online(online) => return online.tick(ctx),
            _ => None,
        };
        to.map(|to| self.go(to, ctx));
    }

    fn receive(&mut self, message: &Message, ctx: &mut Context) {
        if let (Screen::Online(online), Some(message)) = (&mut self.screen, message.read()) {
            online.receive(message, ctx);
        }
    }

    fn takes_text(&self) -> bool {
        self.online().is_some_and(Online::takes_text)
    }

    fn is_on_show(&self) -> bool {
        self.online().map_or(self.play().is_some(), Online::is_on_show)
    }

    fn is_public(&self) -> bool {
        self.online().is_some_and(Online::is_public)
    }

    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen> {
        let to = match &mut self.screen {
            Screen::Title(_) => Go::Arcade(ArcadeScreen::Launcher),
            Screen::Circuit(_) | Screen::Perks(_) | Screen::Briefing(_) => Go::Title,
            Screen::ClassSelect(_) | Screen::Results(_) => Go::Title,
            Screen::Online(online) => online.back(ctx)?,
            _ => Go::Arcade(ArcadeScreen::Pause),
        };
        self.go(to, ctx)
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let Self { choices, clock, .. } = self;
        match &self.screen {
            Screen::Title(title) => title.draw(surface, choices, *clock, ctx),
            Screen::ClassSelect(select) => select.draw(surface, choices, *clock),
            Screen::Cutscene(cutscene) => cutscene.draw(surface),
            Screen::Play(play) => play.draw(surface, ctx),
            Screen::Circuit(ladder) => ladder.draw(surface, choices, *clock, ctx),
            Screen::Perks(perks) => perks.draw(surface, *clock, ctx),
            Screen::Briefing(briefing) => briefing.draw(surface, *clock),
            Screen::Results(results) => results.draw(surface, *clock, ctx),
            Screen::Online(online) => online.draw(surface, *clock, ctx),
        }
    }

    fn draw_preview(&self, surface: &mut Surface, _: DrawContext) {
        match self.play() {
            Some(play) => play.solo.view.draw_preview(surface, play.snapshot()),
            None => Title::draw_poster(surface, &self.choices, self.clock),
        }
    }

    fn state(&self, ctx: DrawContext) -> State {
        match &self.screen {
            Screen::Online(online) => {
                online.shared_play().map_or(State::new(None, 0), |play| state::shared(play, ctx))
            }
            _ => state::solo(self.play(), &self.choices, ctx),
        }
    }

    fn screen(&self) -> &'static str {
        self.screen_id().into()
    }

    fn pace(&self) -> Pace {
        match &self.screen {
            Screen::Play(_) => Pace::Playing,
            Screen::Online(online) if online.running().is_some() => Pace::Shared,
            Screen::Cutscene(_) => Pace::Animated,
            _ => Pace::Ambient,
        }
    }

    fn music(&self) -> Option<Tune> {
        let snapshot = match &self.screen {
            Screen::Cutscene(end) if end.play.outcome().is_some() => return None,
            Screen::Play(play) | Screen::Cutscene(Cutscene { play, .. }) => play.snapshot(),
            Screen::Online(online) if let Some(play) = online.running() => play.snapshot(),
            _ => return Some(Tune::new("lobby")),
        };
        Some(Tune::new(if snapshot.is_showdown() { "showdown" } else { "battle" }))
    }

    fn go_to_menu(&mut self, ctx: &mut Context) {
        self.go(Go::Title, ctx);
    }

    fn can_restart(&self) -> bool {
        self.play().is_some_and(Play::can_restart)
    }

    fn restart(&mut self, ctx: &mut Context) {
        self.go(Go::Again, ctx);
    }

    fn keep(&mut self, ctx: &mut Context) {
        if let Some(play) = self.unfinished() {
            play.keep(ctx);
        }
    }

    fn set(&mut self, field: &str, value: &Value) -> Result<(), SetError> {
        state::set(&mut self.unfinished().ok_or(SetError::Fixed(&[]))?.solo, field, value)
    }

    fn verdict(&self) -> Option<Verdict> {
        let play = self.play().filter(|play| !play.is_cheating())?;
        Some(Verdict { is_won: play.outcome()? == Outcome::Won, score: play.score().into() })
    }
}
