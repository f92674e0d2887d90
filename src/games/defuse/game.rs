//! The game as the arcade sees it, and every move from one screen to another.

use super::career::Job;
use super::kit::Kit;
use super::options;
use super::rules::{Adjustment, Bomb};
use super::screens::{
    Creator, Dossier, Go, MainMenu, Page, Play, ProfileEditor, Roster, SettingsPage, Wall,
};
use crate::audio::Tune;
use crate::games::{ArcadeScreen, Context, DrawContext, Game, Launch, LaunchError, Pace, State};
use crate::input::{InputEvent, PadButton};
use crate::time::Ticks;
use crate::ui::Surface;

enum Screen {
    /// Any of the menus.
    Page(Box<dyn Page>),
    Play(Box<Play>),
}

pub struct Defuser {
    kit: Kit,
    screen: Screen,
    has_moved: bool,
}

impl Defuser {
    pub fn launch(launch: &Launch, ctx: &mut Context) -> Result<Self, LaunchError> {
        let kit = Kit::new(launch.seed, options::profile(launch)?, ctx);
        let mut game = Self { screen: page(MainMenu::new(&kit)), kit, has_moved: true };
        if launch.level.is_some() {
            game.go(Go::QuickGame, ctx);
        }
        Ok(game)
    }

    pub fn bomb(&self) -> Option<&Bomb> {
        self.play().map(|play| &play.bomb)
    }

    fn play(&self) -> Option<&Play> {
        match &self.screen {
            Screen::Play(play) => Some(play),
            Screen::Page(_) => None,
        }
    }

    fn stillness(&self) -> Option<impl PartialEq + use<>> {
        self.play()?.stillness(&self.kit)
    }

    fn go(&mut self, to: Go, ctx: &mut Context) -> Option<ArcadeScreen> {
        let kit = &mut self.kit;
        // Another running arcade may have moved a career on, or ended it.
        kit.records = ctx.saves.load();
        kit.age = Ticks::ZERO;
        let living = |kit: &Kit, id| kit.records.living().find(|own| own.id == id).cloned();
        self.screen = match to {
            Go::Arcade(screen) => return Some(screen),
            Go::Menu => page(MainMenu::new(kit)),
            Go::Creator => page(Creator::new(kit, ctx.for_draw())),
            Go::Roster => page(Roster::default()),
            Go::Wall => page(Wall::default()),
            Go::Settings => page(SettingsPage::default()),
            Go::EditProfile(profile) => page(ProfileEditor::new(profile, &kit.records)),
            Go::Dossier(id) => match living(kit, id) {
                Some(operator) => page(Dossier::new(operator)),
                None => page(Roster::default()),
            },
            Go::Mission(id) => match living(kit, id) {
                Some(operator) => {
                    let bomb = operator.next_bomb(kit.records.preferences.assist, &mut kit.random);
                    let job = Job::Career { operator: id, mission: operator.mission() };
                    Screen::Play(Play::begin(job, bomb, operator.look, kit, ctx))
                }
                None => page(Roster::default()),
            },
            Go::QuickGame => {
                let kept = kit.kept_quick_bomb().cloned();
                let bomb = kept.unwrap_or_else(|| kit.new_quick_bomb(Adjustment::default()));
                Screen::Play(Play::begin(Job::Quick, bomb, kit.usual_look(), kit, ctx))
            }
            Go::Again => match &self.screen {
                Screen::Play(play) => Screen::Play(play.again(kit, ctx)),
                Screen::Page(_) => return None,
            },
        };
        None
    }
}

fn page(page: impl Page + 'static) -> Screen {
    Screen::Page(Box::new(page))
}

impl Game for Defuser {
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen> {
        let next = match &mut self.screen {
            Screen::Page(page) if *event == InputEvent::Pad(PadButton::East) => {
                ctx.sounds.play("back");
                Some(page.parent())
            }
            Screen::Page(page) => page.input(event, &mut self.kit, ctx),
            Screen::Play(play) => play.input(event, &mut self.kit, ctx),
        };
        self.go(next?, ctx)
    }

    fn tick(&mut self, ctx: &mut Context) {
        let before = self.stillness();
        self.kit.age.count_up();
        if let Screen::Play(play) = &mut self.screen {
            play.tick(&mut self.kit, ctx);
        }
        self.has_moved = before.is_none() || before != self.stillness();
    }

    fn has_moved(&self) -> bool {
        self.has_moved
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match &self.screen {
            Screen::Page(page) => page.draw(surface, &self.kit, ctx),
            Screen::Play(play) => play.draw(surface, &self.kit, ctx),
        }
    }

    fn draw_preview(&self, surface: &mut Surface, ctx: DrawContext) {
        match &self.screen {
            Screen::Page(page) => page.draw(surface, &self.kit, ctx),
            Screen::Play(play) => play.draw_preview(surface, &self.kit),
        }
    }

    fn state(&self, ctx: DrawContext) -> State {
        super::screens::state(self.play(), &self.kit, ctx)
    }

    fn screen(&self) -> &'static str {
        match &self.screen {
            Screen::Page(page) => page.name(),
            Screen::Play(play) => play.name(),
        }
    }

    fn pace(&self) -> Pace {
        match &self.screen {
            Screen::Page(page) => page.pace(),
            Screen::Play(play) => play.pace(),
        }
    }

    fn music(&self) -> Option<Tune> {
        self.play().map_or_else(|| Some(Tune::new("briefing")), Play::music)
    }

    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen> {
        let to = match &self.screen {
            Screen::Page(page) => page.parent(),
            Screen::Play(play) if play.is_over() => Go::Menu,
            Screen::Play(_) => {
                self.keep(ctx);
                return Some(ArcadeScreen::Pause);
            }
        };
        self.go(to, ctx)
    }

    fn go_to_menu(&mut self, ctx: &mut Context) {
        self.go(Go::Menu, ctx);
    }

    fn can_restart(&self) -> bool {
        self.play().is_some_and(|play| !matches!(play.job, Job::Career { .. }))
    }

    fn restart(&mut self, ctx: &mut Context) {
        self.go(Go::Again, ctx);
    }

    fn keep(&mut self, ctx: &mut Context) {
        if let Screen::Play(play) = &self.screen
            && play.bomb.outcome().is_none()
        {
            self.kit.record(play.job, &play.bomb, ctx);
        }
    }

    fn takes_text(&self) -> bool {
        matches!(&self.screen, Screen::Page(page) if page.takes_text())
    }
}
