//! The game's screens, and every way from one to another.

use std::sync::Arc;

use super::BOARD;
use super::content::Level;
use super::content::campaign::{self, LAST_LEVEL, Page};
use super::save::{Progress, Win};
use super::screens::{Cutscene, Go, Map, NewPage, Options, Play, Title};
use crate::audio::Tune;
use crate::data::LevelFile;
use crate::games::{
    ArcadeScreen, Context, DrawContext, Game, Launch, LaunchError, Pace, Ranking, State,
};
use crate::input::InputEvent;
use crate::script;
use crate::ui::Surface;

enum Screen {
    Title(Title),
    Map(Map),
    Options(Map, Options),
    NewPage(NewPage),
    /// With the level that follows it, if not the map.
    Cutscene(Cutscene, Option<u32>),
    Play(Box<Play>),
}

/// What winning has earned the right to see, on the way back to the map.
#[derive(Clone, Copy)]
enum Reward {
    NewPage,
    Ending,
}

pub struct David {
    screen: Screen,
    progress: Progress,
    reward: Option<Reward>,
    seed: u64,
}

impl David {
    pub fn launch(launch: &Launch, ctx: &mut Context) -> Result<Self, LaunchError> {
        let screen = Screen::Title(Title::default());
        let mut game = Self { screen, progress: ctx.saves.load(), reward: None, seed: launch.seed };
        match &launch.level {
            None => {}
            Some(script::Level::Number(number)) => game.play_number(*number, ctx),
            Some(script::Level::File(source)) => {
                game.play(Arc::new(Level::load(source)?), None);
            }
        }
        Ok(game)
    }

    /// The level in play, if any.
    pub fn playing(&self) -> Option<&Play> {
        match &self.screen {
            Screen::Play(play) => Some(play),
            _ => None,
        }
    }

    fn follow(&mut self, go: Go, ctx: &mut Context) {
        match (go, &self.screen) {
            (Go::GoTo(level), _) => {
                ctx.saves.change(&mut self.progress, move |saved| saved.go_to(level))
            }
            (Go::Play(level), _) => {
                ctx.saves.change(&mut self.progress, move |saved| saved.go_to(level));
                if self.progress.stories.contains(&self.page().number()) {
                    self.play_number(level, ctx);
                } else {
                    self.tell_story(Some(level), ctx);
                }
            }
            (Go::Options, Screen::Map(map)) => {
                self.screen = Screen::Options(map.clone(), Options::default());
            }
            (Go::Story, _) | (Go::Done, Screen::NewPage(_)) => self.tell_story(None, ctx),
            (Go::Won(win), _) => self.record(win, ctx),
            (Go::Done, &Screen::Cutscene(_, Some(level))) => self.play_number(level, ctx),
            (Go::Done, Screen::Play(play)) if play.number().is_some() => self.show_map(),
            // A level file has no place on the map, so it starts again.
            (Go::Restart | Go::Done, Screen::Play(play)) => {
                self.play(play.round().level().clone(), play.number());
            }
            _ => self.show_map(),
        }
    }

    fn page(&self) -> Page {
        Page::of(self.progress.current)
    }

    fn show_map(&mut self) {
        self.screen = match self.reward.take() {
            Some(Reward::NewPage) => Screen::NewPage(NewPage::new(self.page())),
            Some(Reward::Ending) => Screen::Cutscene(Cutscene::new(campaign::ending()), None),
            None => {
                let from = self.playing().and_then(Play::number);
                Screen::Map(Map::new(from.unwrap_or(self.progress.current), &self.progress))
            }
        };
    }

    fn tell_story(&mut self, then: Option<u32>, ctx: &mut Context) {
        let page = self.page();
        ctx.saves.change(&mut self.progress, move |saved| {
            saved.stories.insert(page.number());
        });
        self.screen = Screen::Cutscene(Cutscene::new(page.story()), then);
    }

    fn play_number(&mut self, number: u32, ctx: &mut Context) {
        if number <= self.progress.unlocked && number != self.progress.current {
            ctx.saves.change(&mut self.progress, move |saved| saved.go_to(number));
        }
        if let Some(level) = campaign::level(number) {
            self.play(level.clone(), Some(number));
        }
    }

    fn play(&mut self, level: Arc<Level>, number: Option<u32>) {
        self.screen = Screen::Play(Box::new(Play::new(level, number, &self.progress, self.seed)));
    }

    fn record(&mut self, win: Win, ctx: &mut Context) {
        let furthest = Page::of(self.progress.unlocked);
        ctx.saves.change(&mut self.progress, move |saved| saved.record(win));
        ctx.rank(
            BOARD.id,
            Ranking {
                score: self.progress.total(),
                detail: self.progress.standing(),
                ..Ranking::default()
            },
        );
        // A win may be recorded twice, and the second time must not take back the reward.
        if win.level == LAST_LEVEL {
            self.reward = Some(Reward::Ending);
        } else if Page::of(self.progress.unlocked) != furthest {
            self.reward = Some(Reward::NewPage);
        }
    }
}

impl Game for David {
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen> {
        let go = match &mut self.screen {
            Screen::Title(_) => Title::input(event),
            Screen::Map(map) => map.input(event, &self.progress, ctx),
            Screen::Options(_, options) => options.input(event, ctx),
            Screen::NewPage(_) => NewPage::input(event),
            Screen::Cutscene(cutscene, _) => cutscene.input(event),
            Screen::Play(play) => play.input(event, ctx),
        };
        self.follow(go?, ctx);
        None
    }

    fn tick(&mut self, ctx: &mut Context) {
        let go = match &mut self.screen {
            Screen::Title(title) => title.tick(ctx),
            Screen::Map(map) => {
                map.tick(&self.progress);
                None
            }
            Screen::Options(..) => None,
            Screen::NewPage(new_page) => new_page.tick(ctx),
            Screen::Cutscene(cutscene, _) => cutscene.tick(ctx),
            Screen::Play(play) => play.tick(ctx),
        };
        if let Some(go) = go {
            self.follow(go, ctx);
        }
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match &self.screen {
            Screen::Title(title) => title.draw(surface),
            Screen::Map(map) => map.draw(surface, &self.progress, ctx),
            Screen::Options(map, options) => {
                map.draw(surface, &self.progress, ctx);
                options.draw(surface, ctx);
            }
            Screen::NewPage(new_page) => new_page.draw(surface, &self.progress),
            Screen::Cutscene(cutscene, _) => cutscene.draw(surface),
            Screen::Play(play) => play.draw(surface, ctx),
        }
    }

    fn draw_preview(&self, surface: &mut Surface, _: DrawContext) {
        match self.playing() {
            Some(play) => play.draw_preview(surface),
            None => Title::draw_title(surface),
        }
    }

    fn state(&self, ctx: DrawContext) -> State {
        let Progress { unlocked, current, last, .. } = self.progress;
        let state = self.playing().map_or_else(
            || {
                State::new(Some(current), last.map_or(0, |win| win.score.into()))
                    .with("rocks", 0)
                    .with("spin", 0.0)
                    .with("bonus", 0)
                    .with("can_next", false)
                    .with("can_restart", false)
            },
            |play| play.state(ctx),
        );
        let level = self.playing().map_or(Some(current), Play::number).unwrap_or(0);
        state
            .with("unlocked", unlocked)
            .with("page", self.page().number())
            .with("best", self.progress.best_of(level))
            .with("stars", self.progress.stars_of(level))
    }

    fn screen(&self) -> &'static str {
        match &self.screen {
            Screen::Title(_) => "splash",
            Screen::Map(_) => "map",
            Screen::Options(..) => "options",
            Screen::NewPage(_) => "new_page",
            Screen::Cutscene(..) => "cutscene",
            Screen::Play(play) => play.round().phase().into(),
        }
    }

    fn pace(&self) -> Pace {
        match &self.screen {
            Screen::Map(_) => Pace::Ambient,
            Screen::Options(..) => Pace::Still,
            Screen::Play(play) if !play.round().is_over() => Pace::Playing,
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

    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen> {
        match &self.screen {
            Screen::Title(_) | Screen::Map(_) => return Some(ArcadeScreen::Launcher),
            Screen::Play(play) if !play.round().is_over() => return Some(ArcadeScreen::Pause),
            _ => self.follow(Go::Done, ctx),
        }
        None
    }

    fn go_to_menu(&mut self, _: &mut Context) {
        self.show_map();
    }

    fn can_restart(&self) -> bool {
        self.playing().is_some_and(|play| play.round().can_restart())
    }

    fn restart(&mut self, ctx: &mut Context) {
        self.follow(Go::Restart, ctx);
    }

    fn keep(&mut self, ctx: &mut Context) {
        if let Some(win) = self.playing().filter(|play| play.round().can_next()).and_then(Play::win)
        {
            self.record(win, ctx);
        }
    }
}
