//! Watching the run behind a board's row.

use crate::arcade::Request;
use crate::games::{Cartridge, Context, Daily, DailyHistory, DrawContext, Launch, Reel, Sounds};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key, PadButton};
use crate::script::{Replay, ReplayId};
use crate::time::{TICKS_PER_SECOND, Ticks, minutes};
use crate::ui::{Action, Actions, Dialog, Seek, Surface, Transport, TransportKey};
use crate::ui::{above_hints, bottom_row, meter};

/// So many of a replay's ticks are checked in each of the arcade's, which keeps a server smooth.
const CHECKED_A_TICK: u32 = 120;
const PATIENCE: Ticks = Ticks::seconds(10.0);

pub struct ReplayScreen {
    game: &'static Cartridge,
    /// Whose run it is, and its score.
    label: String,
    progress: ViewerState,
}

enum ViewerState {
    Fetching(ReplayId, Ticks),
    /// Run through unseen first, since under other rules it would end another way.
    Checking(Showing),
    Playing(Showing, Transport),
    Refused(String),
}

struct Showing {
    replay: Replay,
    reel: Box<dyn Reel>,
    at: Ticks,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Transport(TransportKey),
    Race,
    Back,
}

impl ReplayScreen {
    pub fn new(game: &'static Cartridge, id: ReplayId, label: String, ctx: &mut Context) -> Self {
        ctx.fetch_replay(id);
        Self { game, label, progress: ViewerState::Fetching(id, PATIENCE) }
    }

    pub fn cartridge(&self) -> &'static Cartridge {
        self.game
    }

    pub fn is_moving(&self) -> bool {
        match &self.progress {
            ViewerState::Fetching(..) | ViewerState::Checking(_) => true,
            ViewerState::Playing(_, transport) => transport.is_playing(),
            ViewerState::Refused(_) => false,
        }
    }

    /// For the state: how far it has got, and the tick that is shown.
    pub fn status(&self) -> (&'static str, Ticks) {
        match &self.progress {
            ViewerState::Fetching(..) | ViewerState::Checking(_) => ("loading", Ticks::ZERO),
            ViewerState::Playing(showing, _) if showing.at == showing.reel.length() => {
                ("ended", showing.at)
            }
            ViewerState::Playing(showing, transport) if transport.is_playing() => {
                ("playing", showing.at)
            }
            ViewerState::Playing(showing, _) => ("paused", showing.at),
            ViewerState::Refused(_) => ("refused", Ticks::ZERO),
        }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        let (choice, game) = (self.actions().chosen(ctx.area(), event), self.game);
        let (showing, transport) = match (&mut self.progress, choice) {
            (_, Some(Choice::Back)) => return Some(Request::Close),
            (ViewerState::Playing(Showing { replay, .. }, _), Some(Choice::Race)) => {
                let daily = replay.daily.map(|date| Daily::new(date, ctx.today()));
                return Some(Request::Launch(game, Box::new(Launch::race(replay.clone(), daily))));
            }
            (ViewerState::Playing(showing, transport), _) => (showing, transport),
            _ => return None,
        };
        let key =
            choice.and_then(|it| if let Choice::Transport(key) = it { Some(key) } else { None });
        match transport.respond(event, key)? {
            Seek::Step => showing.play(1, game, transport, ctx),
            Seek::Rewind => *showing = Showing::new(game, showing.replay.clone(), ctx.for_draw())?,
        }
        None
    }

    pub fn tick(&mut self, ctx: &mut Context) {
        let game = self.game;
        self.progress = match &mut self.progress {
            ViewerState::Fetching(id, patience) => match ctx.take_replay(*id) {
                Some(Some(replay)) => open(game, replay, ctx.for_draw()),
                Some(None) => {
                    ViewerState::Refused("This replay is no longer kept. Its score stays.".into())
                }
                None if patience.count_down() => {
                    ViewerState::Refused("The replay didn't come.".into())
                }
                None => return,
            },
            ViewerState::Checking(showing) => {
                let unheard = &mut Sounds::new(game.id);
                if (0..CHECKED_A_TICK).all(|_| showing.step(unheard, ctx.for_draw())) {
                    return;
                }
                let is_true = showing.reel.checksum() == showing.replay.checksum;
                match Showing::new(game, showing.replay.clone(), ctx.for_draw()) {
                    Some(fresh) if is_true => ViewerState::Playing(fresh, Transport::default()),
                    _ => other_rules(&showing.replay),
                }
            }
            ViewerState::Playing(showing, transport) => {
                return showing.play(transport.due(), game, transport, ctx);
            }
            ViewerState::Refused(_) => return,
        };
    }

    /// Whether it hides all that is under it.
    pub fn is_opaque(&self) -> bool {
        matches!(self.progress, ViewerState::Playing(..))
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        if let ViewerState::Playing(showing, transport) = &self.progress {
            // The game leaves a row for its keys, which the transport takes.
            showing.reel.draw(&mut surface.within(above_hints(surface.area())), ctx);
            let clock = |ticks: Ticks| minutes(ticks.0 / TICKS_PER_SECOND);
            let position = format!("{} of {}", clock(showing.at), clock(showing.reel.length()));
            transport.draw(surface, &self.label, &position);
        } else {
            let dialog = Dialog::new("Replay", surface.area(), 52, 5).accented(Paint::Violet);
            dialog.draw(surface);
            let rest = surface.paragraph(dialog.inner(), &self.label, Paint::White);
            match &self.progress {
                ViewerState::Refused(why) => drop(surface.paragraph(rest, why, Paint::Mist)),
                ViewerState::Checking(Showing { at, reel, .. }) => {
                    let bar = meter(at.share_of(reel.length()), rest.width, Paint::Gold);
                    surface.text(bottom_row(rest), bar.to_vec());
                }
                _ => {}
            }
        }
        self.actions().draw(surface);
    }

    fn actions(&self) -> Actions<Choice> {
        let ViewerState::Playing(showing, transport) = &self.progress else {
            return Actions::new([Action::back(Choice::Back)]);
        };
        let race = Action::new(Choice::Race, Key::Char('g'), PadButton::North, "Race its ghost");
        let race = showing.reel.can_be_raced().then_some(race);
        transport.actions(Choice::Transport).and(race).and([Action::back(Choice::Back)])
    }
}

impl Showing {
    fn new(game: &Cartridge, replay: Replay, ctx: DrawContext) -> Option<Self> {
        Some(Self { reel: game.replays?(&replay, ctx)?, replay, at: Ticks::ZERO })
    }

    fn step(&mut self, sounds: &mut Sounds, ctx: DrawContext) -> bool {
        let has_stepped = self.reel.step(sounds, ctx);
        self.at += Ticks(has_stepped.into());
        has_stepped
    }

    fn play(&mut self, ticks: u32, game: &Cartridge, transport: &mut Transport, ctx: &mut Context) {
        let mut sounds = Sounds::new(game.id);
        if !(0..ticks).all(|_| self.step(&mut sounds, ctx.for_draw())) {
            transport.end();
        }
        ctx.sounds.append(sounds);
    }
}

fn open(game: &Cartridge, replay: Replay, ctx: DrawContext) -> ViewerState {
    if replay.daily.is_some_and(|date| !ctx.saved::<DailyHistory>().has_played(game.id, date)) {
        return ViewerState::Refused(
            "Play this daily yourself first: its replay would spoil it.".into(),
        );
    }
    Showing::new(game, replay.clone(), ctx)
        .map_or_else(|| other_rules(&replay), ViewerState::Checking)
}

fn other_rules(replay: &Replay) -> ViewerState {
    let version = crate::data::plain_within(&replay.version, 16);
    ViewerState::Refused(format!(
        "This run was played in Glyphcade {version}, under other rules than today's, so it can't \
         be shown. Its score stays."
    ))
}
