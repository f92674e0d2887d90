//! The game as the arcade sees it, and every move from one screen to another.

use serde_json::Value;
use strum::{IntoStaticStr, VariantNames};

use super::content::options::BombOptions;
use super::content::{Adjustment, DailyBomb, Mission, Profile};
use super::rules::{Bomb, Phase};
use super::save::BombPurpose;
use super::screens::{Career, Creator, Go, Play, Preparation, ProfileEditor, Resources};
use super::screens::{PreferencesPage, Roster, Title, WallOfFame};
use crate::audio::Tune;
use crate::games::{
    ArcadeScreen, Context, DrawContext, Game, Launch, LaunchError, Pace, State, number_to_set,
};
use crate::input::InputEvent;
use crate::script::SetError;
use crate::sim::{Random, Stream};
use crate::time::Ticks;
use crate::ui::{Nav, Surface};

enum Screen {
    Title(Title),
    Creator(Creator),
    Roster(Roster),
    Career(Box<Career>),
    Preparation(Preparation),
    Wall(WallOfFame),
    Settings(PreferencesPage),
    ProfileEditor(ProfileEditor),
    Play(Box<Play>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum ScreenId {
    Menu,
    Creator,
    Career,
    Wall,
    Settings,
    Briefing,
    Intro,
    Guessing,
    Exploding,
    Defused,
    Results,
}

pub struct Defuser {
    res: Resources,
    screen: Screen,
    has_moved: bool,
}

impl Defuser {
    pub fn launch(launch: &Launch, ctx: &mut Context) -> Result<Self, LaunchError> {
        let res = Resources::new(launch.seed, BombOptions::of(launch)?, ctx);
        let mut game = Self { screen: Screen::Title(Title::new(&res)), res, has_moved: true };
        game.res.daily = launch.daily;
        if launch.daily.is_some() {
            game.go(Go::DailyBriefing, ctx);
        } else if let Some(mission) = game.res.options.mission {
            game.go(Go::Practise(mission), ctx);
        } else if launch.level.is_some() {
            game.go(Go::QuickGame, ctx);
        }
        Ok(game)
    }

    pub fn play(&self) -> Option<&Play> {
        if let Screen::Play(play) = &self.screen { Some(play) } else { None }
    }

    pub fn screen_id(&self) -> ScreenId {
        match &self.screen {
            Screen::Title(_) => ScreenId::Menu,
            Screen::Creator(_) => ScreenId::Creator,
            Screen::Roster(_) | Screen::Career(_) => ScreenId::Career,
            Screen::Preparation(page) if page.operator.is_some() => ScreenId::Career,
            Screen::Preparation(_) => ScreenId::Briefing,
            Screen::Wall(_) => ScreenId::Wall,
            Screen::Settings(_) | Screen::ProfileEditor(_) => ScreenId::Settings,
            Screen::Play(play) => match play.phase() {
                Phase::Intro => ScreenId::Intro,
                Phase::Laptop | Phase::Overview | Phase::Interlude => ScreenId::Guessing,
                Phase::Ending if play.bomb().is_defused() => ScreenId::Defused,
                Phase::Ending => ScreenId::Exploding,
                Phase::Results => ScreenId::Results,
            },
        }
    }

    fn go(&mut self, to: Go, ctx: &mut Context) -> Option<ArcadeScreen> {
        let res = &mut self.res;
        res.refresh(ctx);
        let living = |id| res.save.living().find(|own| own.id == id).cloned();
        self.screen = match to {
            Go::Arcade(screen) => return Some(screen),
            Go::Title if res.daily.is_some() => return Some(ArcadeScreen::Daily),
            Go::Again if res.daily.is_some() => return self.go(Go::DailyBriefing, ctx),
            Go::Title => Screen::Title(Title::new(res)),
            Go::Creator => Screen::Creator(Creator::new(res, ctx.for_draw())),
            Go::Roster => Screen::Roster(Roster::default()),
            Go::Wall => Screen::Wall(WallOfFame::new(&res.save, ctx.for_draw())),
            Go::Settings => Screen::Settings(PreferencesPage::default()),
            Go::NewProfile | Go::EditProfile => {
                let old = Some(res.save.chosen_profile())
                    .filter(|own| to == Go::EditProfile && !own.is_preset());
                Screen::ProfileEditor(ProfileEditor::new(old, &res.save))
            }
            Go::Career(id) => match living(id) {
                Some(operator) => Screen::Career(Box::new(Career::new(operator))),
                None => Screen::Roster(Roster::default()),
            },
            Go::Prepare(id) => {
                let assist = res.save.preferences.assist;
                match living(id).and_then(|operator| Preparation::for_mission(&operator, assist)) {
                    Some(page) => Screen::Preparation(page),
                    None => return self.go(Go::Mission(id, None), ctx),
                }
            }
            Go::Practise(number) => practice(number, &res.quick_profile(), res, ctx),
            Go::Training => practice(1, &Profile { timer: false, ..Profile::default() }, res, ctx),
            Go::DailyBriefing => {
                let attempt = ctx.begin_daily(res.daily?);
                let page = Preparation::for_daily(DailyBomb::of(attempt.daily), attempt.is_ranked);
                match Play::resume_daily(attempt, res, ctx) {
                    Some(play) => Screen::Play(play.held()),
                    None => Screen::Preparation(page),
                }
            }
            Go::Daily(tool) => {
                let daily = res.daily?;
                let DailyBomb { profile, site, .. } = DailyBomb::of(daily);
                let mut random = Random::new(daily.secret_seed(), Stream::Rules);
                let mut bomb =
                    Bomb::new(profile, false, Adjustment::default(), &mut random).at(site);
                bomb.tool = Some(tool);
                let attempt = ctx.begin_daily(daily);
                // Another window may have begun it since the briefing.
                let resumed = Play::resume_daily(attempt.clone(), res, ctx).map(Play::held);
                Screen::Play(resumed.unwrap_or_else(|| Play::begin_daily(attempt, bomb, res, ctx)))
            }
            Go::Mission(id, tool) => match living(id) {
                Some(operator) => {
                    let mode = BombPurpose::Career { operator: id, mission: operator.mission() };
                    let bomb = operator.bomb.clone().unwrap_or_else(|| {
                        let assist = res.save.preferences.assist;
                        let bomb = operator.next_bomb(assist, tool, &mut res.rules_random);
                        res.arm(mode, bomb, ctx)
                    });
                    Screen::Play(Play::begin(mode, bomb, operator.appearance, res, ctx))
                }
                None => Screen::Roster(Roster::default()),
            },
            Go::QuickGame => {
                let kept = res.kept_quick_bomb().cloned();
                let bomb = kept.unwrap_or_else(|| res.arm_quick_bomb(Adjustment::default(), ctx));
                Screen::Play(Play::begin(
                    BombPurpose::Quick,
                    bomb,
                    res.usual_appearance(),
                    res,
                    ctx,
                ))
            }
            Go::Again => {
                let Screen::Play(play) = &mut self.screen else { return None };
                Screen::Play(play.again(res, ctx))
            }
        };
        self.res.age = Ticks::ZERO;
        None
    }
}

fn practice(number: u32, base: &Profile, res: &mut Resources, ctx: &mut Context) -> Screen {
    let (mission, assist) = (Mission::numbered(number), res.save.preferences.assist);
    let stages = mission.stages(base);
    let mut bomb = Bomb::in_stages(stages, assist, Adjustment::default(), &mut res.rules_random);
    bomb.tool = res.options.tool;
    let (mode, appearance) =
        (BombPurpose::Practice { mission: Some(number) }, res.usual_appearance());
    Screen::Play(Play::begin(mode, bomb.at(mission.site), appearance, res, ctx))
}

impl Game for Defuser {
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen> {
        let res = &mut self.res;
        res.refresh(ctx);
        let to = match &mut self.screen {
            Screen::Play(play) => play.input(event, res, ctx),
            _ if Nav::of(event) == Some(Nav::Back) => {
                ctx.sounds.play("back");
                return self.back(ctx);
            }
            Screen::Title(title) => title.input(event, res, ctx),
            Screen::Creator(creator) => creator.input(event, res, ctx),
            Screen::Roster(roster) => roster.input(event, res, ctx),
            Screen::Career(career) => career.input(event, res, ctx),
            Screen::Preparation(page) => page.input(event, ctx).map(|tool| match page.operator {
                Some(id) => Go::Mission(id, Some(tool)),
                None => Go::Daily(tool),
            }),
            Screen::Wall(wall) => wall.input(event, res, ctx),
            Screen::Settings(settings) => settings.input(event, res, ctx),
            Screen::ProfileEditor(editor) => editor.input(event, res, ctx),
        };
        self.go(to?, ctx)
    }

    fn tick(&mut self, ctx: &mut Context) {
        let still_picture = |game: &Self| game.play()?.still_picture(&game.res);
        let before = still_picture(self);
        self.res.age.count_up();
        self.res.refresh(ctx);
        if let Screen::Play(play) = &mut self.screen
            && let Some(to) = play.tick(&mut self.res, ctx)
        {
            self.go(to, ctx);
        }
        self.has_moved = before.is_none() || before != still_picture(self);
    }

    fn has_moved(&self) -> bool {
        self.has_moved
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let res = &self.res;
        match &self.screen {
            Screen::Title(title) => title.draw(surface, res),
            Screen::Creator(creator) => creator.draw(surface, res),
            Screen::Roster(roster) => roster.draw(surface, res),
            Screen::Career(career) => career.draw(surface, res),
            Screen::Preparation(page) => page.draw(surface, res),
            Screen::Wall(wall) => wall.draw(surface, res, ctx),
            Screen::Settings(settings) => settings.draw(surface, res, ctx),
            Screen::ProfileEditor(editor) => editor.draw(surface, res),
            Screen::Play(play) => play.draw(surface, res, ctx),
        }
    }

    fn draw_preview(&self, surface: &mut Surface, _: DrawContext) {
        match &self.screen {
            Screen::Play(play) => play.draw_preview(surface, &self.res),
            Screen::Preparation(page) => page.draw_preview(surface, &self.res),
            _ => {}
        }
    }

    fn state(&self, ctx: DrawContext) -> State {
        super::state::state(self.play(), &self.res.save, ctx)
    }

    fn screen(&self) -> &'static str {
        self.screen_id().into()
    }

    fn pace(&self) -> Pace {
        match &self.screen {
            Screen::Title(_) | Screen::Creator(_) => Pace::Ambient,
            Screen::Play(play) => play.pace(),
            _ => Pace::Still,
        }
    }

    fn music(&self) -> Option<Tune> {
        self.play().map_or_else(|| Some(Tune::new("briefing")), Play::music)
    }

    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen> {
        let to = match &mut self.screen {
            Screen::Title(_) => Go::Arcade(ArcadeScreen::Launcher),
            Screen::Career(career) => career.back()?,
            Screen::Preparation(page) => page.operator.map_or(Go::Title, Go::Career),
            Screen::ProfileEditor(editor) => editor.back()?,
            Screen::Play(play) => play.back(&mut self.res, ctx)?,
            _ => Go::Title,
        };
        self.go(to, ctx)
    }

    fn go_to_menu(&mut self, ctx: &mut Context) {
        self.go(if self.res.daily.is_some() { Go::DailyBriefing } else { Go::Title }, ctx);
    }

    fn set(&mut self, field: &str, value: &Value) -> Result<(), SetError> {
        match &mut self.screen {
            Screen::Play(play) if field == "time_left" && play.bomb().outcome().is_none() => {
                let seconds = number_to_set(value, Profile::SECONDS)?;
                play.defusal.round.bomb_mut().set_time_left(seconds);
                Ok(())
            }
            _ => Err(SetError::Fixed(&["time_left"])),
        }
    }

    fn can_restart(&self) -> bool {
        self.play().is_some_and(|play| {
            !matches!(play.mode, BombPurpose::Career { .. }) && !play.is_ranked_daily()
        })
    }

    fn restart(&mut self, ctx: &mut Context) {
        self.go(Go::Again, ctx);
    }

    fn keep(&mut self, ctx: &mut Context) {
        if let Screen::Play(play) = &mut self.screen {
            play.keep(&mut self.res, ctx);
        }
    }

    fn takes_text(&self) -> bool {
        match &self.screen {
            Screen::Creator(creator) => creator.takes_text(),
            Screen::ProfileEditor(editor) => editor.takes_text(),
            _ => false,
        }
    }
}
