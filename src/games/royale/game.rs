//! The game's screens, and every way from one to another.

use super::controls::{MENU, SAVE};
use super::rules::{Class, Match, SavedMatch};
use super::save::Kept;
use super::screens::choices::Choices;
use super::screens::play::{Outcome, Play};
use super::screens::{ClassSelect, Cutscene, MenuChoice, Results, ResultsChoice, Title};
use crate::audio::{Cue, Tune};
use crate::games::{ArcadeScreen, Context, DrawContext, Game, Launch, LaunchError, Pace, State};
use crate::input::InputEvent;
use crate::sim::{Random, Stream};
use crate::time::Ticks;
use crate::ui::Surface;

enum Screen {
    Menu(Title),
    ClassSelect(ClassSelect),
    Match(Box<Play>, Phase),
}

enum Phase {
    Opening(Cutscene),
    Playing,
    Closing(Cutscene, Results),
    Results(Results),
}

pub struct Royale {
    screen: Screen,
    choices: Choices,
    kept: Kept,
    seeds: Random,
    clock: Ticks,
    wants_company: bool,
}

impl Royale {
    pub fn launch(launch: &Launch, ctx: &mut Context) -> Result<Self, LaunchError> {
        let mut game = Self {
            screen: Screen::Menu(Title::default()),
            choices: Choices::of(launch)?,
            kept: Kept {
                progress: ctx.saves.load(),
                saved: ctx.saves.load(),
                resume: ctx.saves.load(),
            },
            seeds: Random::new(launch.seed, Stream::Rules),
            clock: Ticks::ZERO,
            wants_company: false,
        };
        if launch.level.is_some() {
            game.start(game.choices.fighter(), Phase::Playing);
        }
        Ok(game)
    }

    pub fn solo(&self) -> Option<&Play> {
        if let Screen::Match(solo, _) = &self.screen { Some(solo) } else { None }
    }

    /// True once after "Play together" is chosen, which only a server's menu offers.
    pub fn take_online_wish(&mut self) -> bool {
        std::mem::take(&mut self.wants_company)
    }

    fn start(&mut self, class: Class, phase: Phase) {
        let Choices { arena, settings, .. } = self.choices.clone();
        if let Some(solo) = Play::new(Match::new(arena, settings, &[class], self.seeds.seed())) {
            self.screen = Screen::Match(Box::new(solo), phase);
        }
    }

    fn drop_in(&mut self, class: Class) {
        self.start(class, Phase::Opening(Cutscene::default()));
    }

    fn restore(&mut self, saved: Option<SavedMatch>, is_resume_point: bool) {
        let Some(mut solo) = saved.and_then(|saved| Play::new(saved.restore()?)) else { return };
        solo.holds_resume_point = is_resume_point;
        self.choices.arena = solo.arena().clone();
        (self.choices.settings, self.choices.class) =
            (solo.snapshot().settings, solo.player().class);
        self.screen = Screen::Match(Box::new(solo), Phase::Playing);
    }

    fn choose_class(&mut self) {
        match self.choices.cheat {
            true => self.drop_in(Class::Boss),
            false => self.screen = Screen::ClassSelect(ClassSelect::new(self.choices.class)),
        }
    }

    fn obey_menu(&mut self, choice: MenuChoice, ctx: &mut Context) -> Option<ArcadeScreen> {
        // The click that restores a match must not also fire a shot in it.
        ctx.input.interrupt();
        match choice {
            MenuChoice::Play => self.choose_class(),
            MenuChoice::Together => self.wants_company = true,
            MenuChoice::Continue => self.restore(self.kept.saved.0.clone(), false),
            MenuChoice::Resume => self.restore(self.kept.resume.0.clone(), true),
            MenuChoice::Schaub => self.drop_in(Class::Boss),
            MenuChoice::Arcade(screen) => return Some(screen),
        }
        None
    }

    fn match_input(&mut self, event: &InputEvent, ctx: &mut Context) {
        let Screen::Match(solo, phase) = &mut self.screen else { return };
        if ctx.input.presses(event, MENU) {
            self.keep(ctx);
            return self.go_to_menu(ctx);
        }
        match phase {
            Phase::Opening(cutscene) | Phase::Closing(cutscene, _) => cutscene.input(event),
            Phase::Playing if ctx.input.presses(event, SAVE) => match solo.save() {
                Some(match_now) => {
                    ctx.saves.change(&mut self.kept.saved, move |saved| {
                        saved.0 = Some(match_now.clone())
                    });
                    ctx.notify("Match saved");
                    ctx.sounds.play("saved");
                }
                None => {
                    ctx.notify("Schaub Mode can't be saved");
                    ctx.sounds.play("denied");
                }
            },
            Phase::Playing => {}
            Phase::Results(results) => match results.input(event, ctx) {
                Some(ResultsChoice::Again) => {
                    let class = solo.player().class;
                    self.drop_in(class);
                }
                Some(ResultsChoice::ChangeClass) => self.choose_class(),
                Some(ResultsChoice::Menu) => self.go_to_menu(ctx),
                None => {}
            },
        }
    }
}

impl Game for Royale {
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen> {
        match &mut self.screen {
            Screen::Menu(menu) => {
                if let Some(choice) = menu.input(event, &mut self.choices, &self.kept, ctx) {
                    return self.obey_menu(choice, ctx);
                }
            }
            Screen::ClassSelect(select) => {
                if let Some(class) = select.input(event, ctx) {
                    self.choices.class = class;
                    self.drop_in(class);
                }
            }
            Screen::Match(..) => self.match_input(event, ctx),
        }
        None
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.clock.count_up();
        let Screen::Match(solo, phase) = &mut self.screen else { return };
        match phase {
            Phase::Opening(cutscene) | Phase::Closing(cutscene, _) if !cutscene.is_over() => {
                cutscene.tick(solo, ctx);
            }
            Phase::Opening(_) => *phase = Phase::Playing,
            Phase::Closing(_, results) => *phase = Phase::Results(*results),
            Phase::Results(_) => {}
            Phase::Playing => {
                solo.tick(ctx);
                let Some(outcome) = solo.outcome() else { return };
                ctx.sounds.play(
                    Cue::new(if outcome == Outcome::Won { "won" } else { "lost" }).with_bell(),
                );
                if solo.holds_resume_point {
                    ctx.saves.change(&mut self.kept.resume, |resume| resume.0 = None);
                }
                let is_best = self.kept.progress.record(solo, ctx);
                let best = self.kept.progress.best(solo.snapshot().settings.difficulty);
                *phase = Phase::Closing(Cutscene::default(), Results::new(best, is_best));
            }
        }
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match &self.screen {
            Screen::Menu(menu) => menu.draw(surface, &self.choices, &self.kept, self.clock, ctx),
            Screen::ClassSelect(select) => select.draw(surface, &self.choices, self.clock),
            Screen::Match(solo, Phase::Playing) => solo.draw(surface, ctx),
            Screen::Match(solo, Phase::Opening(scene) | Phase::Closing(scene, _)) => {
                scene.draw(surface, solo);
            }
            Screen::Match(solo, Phase::Results(results)) => results.draw(surface, solo, self.clock),
        }
    }

    fn draw_preview(&self, surface: &mut Surface, _: DrawContext) {
        match self.solo() {
            Some(solo) => solo.view().draw_bare(surface, solo.snapshot()),
            None => Title::draw_poster(surface, &self.choices, self.clock),
        }
    }

    fn state(&self, ctx: DrawContext) -> State {
        let solo = self.solo();
        let settings = solo.map_or(self.choices.settings, |solo| solo.snapshot().settings);
        let arena = solo.map_or(&self.choices.arena, Play::arena);
        let limit = settings.difficulty.challenge().time;
        let state = State::new(arena.number(), solo.map_or(0, Play::score).into())
            .with("time_left", solo.map_or(limit, |solo| solo.snapshot().time_left).as_seconds())
            .with("difficulty", settings.difficulty)
            .with("build", settings.building)
            .with("cheat", solo.map_or(self.choices.cheat, Play::is_cheating))
            .with("high_score", self.kept.progress.best(settings.difficulty));
        let Some(solo) = solo else { return state };
        state
            .with("fighters_left", solo.snapshot().fighters.len())
            .with("eliminations", solo.player().eliminations)
            .with("showdown", solo.snapshot().is_showdown())
            .with("outcome", solo.outcome())
            .with("secrets", solo.view().eggs())
            .with_entities(solo.view().entities(solo.snapshot(), ctx.area()))
    }

    fn screen(&self) -> &'static str {
        match &self.screen {
            Screen::Menu(_) => "menu",
            Screen::ClassSelect(_) => "class_select",
            Screen::Match(_, Phase::Opening(_) | Phase::Closing(..)) => "cutscene",
            Screen::Match(_, Phase::Playing) => "playing",
            Screen::Match(solo, _) if solo.outcome() == Some(Outcome::Won) => "won",
            Screen::Match(..) => "lost",
        }
    }

    fn pace(&self) -> Pace {
        match &self.screen {
            Screen::Match(_, Phase::Playing) => Pace::Playing,
            Screen::Match(_, Phase::Opening(_) | Phase::Closing(..)) => Pace::Animated,
            _ => Pace::Ambient,
        }
    }

    fn music(&self) -> Option<Tune> {
        match &self.screen {
            Screen::Match(solo, Phase::Opening(_) | Phase::Playing) => {
                Some(Tune::new(if solo.snapshot().is_showdown() { "showdown" } else { "battle" }))
            }
            Screen::Match(_, Phase::Closing(..)) => None,
            _ => Some(Tune::new("lobby")),
        }
    }

    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen> {
        match &self.screen {
            Screen::Menu(_) => Some(ArcadeScreen::Launcher),
            Screen::ClassSelect(_) | Screen::Match(_, Phase::Results(_)) => {
                self.go_to_menu(ctx);
                None
            }
            Screen::Match(..) => Some(ArcadeScreen::Pause),
        }
    }

    fn go_to_menu(&mut self, _: &mut Context) {
        self.screen = Screen::Menu(Title::default());
    }

    fn can_restart(&self) -> bool {
        self.solo().is_some()
    }

    fn restart(&mut self, _: &mut Context) {
        if let Some(solo) = self.solo() {
            self.start(solo.player().class, Phase::Playing);
        }
    }

    fn keep(&mut self, ctx: &mut Context) {
        if let Screen::Match(solo, Phase::Opening(_) | Phase::Playing) = &mut self.screen
            && let Some(match_now) = solo.save()
        {
            solo.holds_resume_point = true;
            ctx.saves
                .change(&mut self.kept.resume, move |resume| resume.0 = Some(match_now.clone()));
        }
    }
}
