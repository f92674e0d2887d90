//! The screens of Slime Siege, and every way from one to another.

use super::content::Ammo;
use super::content::campaign::{Campaign, Entry};
use super::controls::RESTART;
use super::rules::Phase;
use super::save::Progress;
use super::screens::Play;
use super::screens::{Banner, Choice, Closing, Message, Title, draw_play};
use crate::audio::{Cue, Tune};
use crate::games::{
    ArcadeScreen, Context, DrawContext, Game, Launch, LaunchError, Pace, Ranking, State,
};
use crate::gfx::Viewport;
use crate::input::InputEvent;
use crate::sim::{Random, Stream};
use crate::time::Ticks;
use crate::ui::Surface;

const INTRO: Ticks = Ticks::seconds(2.0);
const VERDICT: Ticks = Ticks::seconds(3.0);

pub struct SlimeSiege {
    screen: Screen,
    progress: Progress,
    random: Random,
}

enum Screen {
    Title(Title),
    Level(Box<Play>, Showing),
    Finished(Box<Closing>),
}

enum Showing {
    Intro(Banner),
    Action,
    Won(Banner, Next),
    Lost(Banner),
}

/// Where a win leads.
#[derive(Clone)]
enum Next {
    Level(Entry),
    Closing(Campaign),
}

impl SlimeSiege {
    pub fn launch(launch: &Launch, ctx: &mut Context) -> Result<Self, LaunchError> {
        let progress: Progress = ctx.saves.load();
        let unwon = Campaign::BOTH.into_iter().find_map(|campaign| progress.first_unwon(campaign));
        let screen = Screen::Title(Title::new(unwon.unwrap_or(1)));
        let mut game = Self { screen, progress, random: Random::new(launch.seed, Stream::Rules) };
        if let Some(level) = &launch.level {
            game.begin(Entry::open(level)?, ctx);
        }
        Ok(game)
    }

    pub fn play(&self) -> Option<&Play> {
        match &self.screen {
            Screen::Level(play, _) => Some(play),
            Screen::Title(_) | Screen::Finished(_) => None,
        }
    }

    fn begin(&mut self, entry: Entry, ctx: &mut Context) {
        let play = Box::new(Play::new(entry, self.random.seed()));
        self.screen = Screen::Level(play, Showing::Intro(Banner::new(Message::Intro, INTRO)));
        ctx.sounds.play("level");
    }

    fn go_on(&mut self, next: Next, ctx: &mut Context) {
        match next {
            Next::Level(entry) => self.begin(entry, ctx),
            Next::Closing(campaign) => {
                self.screen =
                    Screen::Finished(Box::new(Closing::new(campaign, self.random.seed())));
                ctx.sounds.play("fanfare");
            }
        }
    }
}

/// Records a win, and decides what follows it.
fn win(play: &Play, progress: &mut Progress, random: &mut Random, ctx: &mut Context) -> Showing {
    let score = play.round.score();
    let is_best = play.entry.number.is_some_and(|level| progress.is_beaten_by(level, score));
    let banner = Banner::new(Message::won(random, is_best), VERDICT);
    ctx.sounds.play(Cue::new("win").with_bell());
    let Some(level) = play.entry.number else {
        return Showing::Won(banner, Next::Level(play.entry.clone()));
    };

    let (campaign, is_first_win) = (Campaign::of(level), progress.latest(level).is_none());
    ctx.saves.change(progress, move |progress| progress.record(level, score));
    if is_best {
        let (score, count) = (progress.bests(campaign).sum(), progress.bests(campaign).count());
        let detail = format!("{count} of {} levels", campaign.levels().count());
        ctx.rank(campaign.board().id, Ranking { score, detail, ..Ranking::default() });
    }
    // Replaying a finished campaign leads through its levels again, not straight to its end.
    let following = Some(level + 1).filter(|next| campaign.levels().contains(next));
    let next = match progress.first_unwon(campaign) {
        Some(unwon) => following.or(Some(unwon)),
        None => following.filter(|_| !is_first_win),
    };
    Showing::Won(
        banner,
        next.and_then(Entry::built_in).map_or(Next::Closing(campaign), Next::Level),
    )
}

impl Game for SlimeSiege {
    fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<ArcadeScreen> {
        if self.can_restart() && ctx.input.presses(event, RESTART) {
            self.restart(ctx);
            return None;
        }
        match &mut self.screen {
            Screen::Title(title) => match title.input(event, ctx) {
                Some(Choice::Level(entry)) => self.begin(entry, ctx),
                Some(Choice::Arcade(screen)) => return Some(screen),
                None => {}
            },
            Screen::Level(play, Showing::Action) => play.input(event, ctx),
            Screen::Finished(closing) if closing.is_dismissed_by(event, ctx.for_draw()) => {
                self.go_to_menu(ctx)
            }
            Screen::Level(..) | Screen::Finished(_) => {}
        }
        None
    }

    fn tick(&mut self, ctx: &mut Context) {
        let (play, phase) = match &mut self.screen {
            Screen::Title(title) => return title.tick(),
            Screen::Finished(closing) => return closing.tick(),
            Screen::Level(play, phase) => (play, phase),
        };
        if let Showing::Intro(banner) | Showing::Won(banner, _) | Showing::Lost(banner) = phase {
            play.idle(ctx);
            if !banner.tick() {
                return;
            }
        }
        match phase {
            Showing::Intro(_) => *phase = Showing::Action,
            Showing::Action => {
                play.tick(ctx);
                if play.round.phase() == Phase::Won {
                    *phase = win(play, &mut self.progress, &mut self.random, ctx);
                } else if play.round.phase() == Phase::Lost {
                    *phase = Showing::Lost(Banner::new(Message::Lost, VERDICT));
                    ctx.sounds.play("lose");
                }
            }
            Showing::Won(_, next) => {
                let next = next.clone();
                self.go_on(next, ctx);
            }
            Showing::Lost(_) => self.restart(ctx),
        }
    }

    fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        match &self.screen {
            Screen::Title(title) => title.draw(surface, &self.progress),
            Screen::Finished(closing) => closing.draw(surface, &self.progress),
            Screen::Level(play, Showing::Action) => draw_play(surface, play, None, ctx),
            Screen::Level(
                play,
                Showing::Intro(banner) | Showing::Won(banner, _) | Showing::Lost(banner),
            ) => {
                draw_play(surface, play, Some(banner), ctx);
            }
        }
    }

    fn draw_preview(&self, surface: &mut Surface, ctx: DrawContext) {
        let Some(play) = self.play() else { return self.draw(surface, ctx) };
        let viewport = Viewport::new(surface.area());
        surface.picture(viewport, |canvas| {
            play.view.draw(
                canvas,
                play.view.close_up(viewport),
                &play.round,
                play.pull(ctx.area()),
            );
        });
    }

    fn state(&self, ctx: DrawContext) -> State {
        let outside = match &self.screen {
            Screen::Level(play, _) => return play.state(ctx.area()),
            Screen::Title(title) => State::new(Some(title.level()), 0),
            Screen::Finished(closing) => {
                State::new(None, self.progress.latest_total(closing.campaign))
            }
        };
        let counts = ["ammo_used", "kills", "blocks_broken"];
        counts
            .into_iter()
            .fold(outside.with("ammo", [Ammo::Normal; 0]), |state, field| state.with(field, 0))
    }

    fn screen(&self) -> &'static str {
        match &self.screen {
            Screen::Title(_) => "title",
            Screen::Level(_, Showing::Intro(_)) => "intro",
            Screen::Level(play, Showing::Action) if play.round.phase() == Phase::Aiming => "aiming",
            Screen::Level(_, Showing::Action) => "flying",
            Screen::Level(_, Showing::Won(..)) => "won",
            Screen::Level(_, Showing::Lost(_)) => "lost",
            Screen::Finished(_) => "finished",
        }
    }

    fn pace(&self) -> Pace {
        match self.screen {
            Screen::Title(_) | Screen::Finished(_) => Pace::Ambient,
            Screen::Level(..) => Pace::Playing,
        }
    }

    fn music(&self) -> Option<Tune> {
        Some(Tune::new("slimes"))
    }

    fn back(&mut self, ctx: &mut Context) -> Option<ArcadeScreen> {
        match self.screen {
            Screen::Title(_) => Some(ArcadeScreen::Launcher),
            Screen::Level(..) => Some(ArcadeScreen::Pause),
            Screen::Finished(_) => {
                self.go_to_menu(ctx);
                None
            }
        }
    }

    fn go_to_menu(&mut self, _ctx: &mut Context) {
        let level = match &self.screen {
            Screen::Title(title) => Some(title.level()),
            Screen::Level(play, _) => play.entry.number,
            Screen::Finished(_) => {
                Campaign::BOTH.into_iter().find_map(|campaign| self.progress.first_unwon(campaign))
            }
        };
        self.screen = Screen::Title(Title::new(level.unwrap_or(1)));
    }

    fn can_restart(&self) -> bool {
        matches!(
            self.screen,
            Screen::Level(_, Showing::Intro(_) | Showing::Action | Showing::Lost(_))
        )
    }

    fn restart(&mut self, ctx: &mut Context) {
        if let Some(play) = self.play() {
            self.begin(play.entry.clone(), ctx);
        }
    }
}
