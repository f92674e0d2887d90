//! The first screen: the games, a live preview of one, and attract mode when nobody plays.

mod demo;
mod layout;
mod shortcuts;
mod view;

use demo::Demo;
use layout::LauncherAreas;

use super::{BoardSet, Request};
use crate::games::{CARTRIDGES, Cartridge, Context, DrawContext, Summary};
use crate::input::{InputEvent, Key, MouseAction, MouseEvent, PadButton};
use crate::time::Ticks;
use crate::ui::{Nav, Turn, clicked_hint};

const ATTRACT_AFTER: Ticks = Ticks::seconds(20.0);
/// How long attract mode stays on one game.
const ATTRACT_TURN: Ticks = Ticks::seconds(15.0);

const HINTS: [(&str, &str); 6] = [
    ("↑↓", "Choose"),
    ("Enter", "Play"),
    ("S", "Scores"),
    ("O", "Settings"),
    ("?", "Help"),
    ("Q", "Quit"),
];
const PAD_HINTS: [(&str, &str); 6] = [
    ("↑↓", "Choose"),
    ("Enter", "Play"),
    ("(X)", "Scores"),
    ("(Y)", "Settings"),
    ("?", "Help"),
    ("LB", "Quit"),
];
/// The key that a click on each hint stands for.
const HINT_KEYS: [Key; 6] =
    [Key::Down, Key::Enter, Key::Char('s'), Key::Char('o'), Key::Char('?'), Key::Char('q')];

pub struct Launcher {
    selected: usize,
    summaries: Vec<Summary>,
    demo: Demo,
    /// In attract mode, the game whose demo fills the screen.
    attract: Option<usize>,
    age: Ticks,
}

impl Launcher {
    pub fn new(selected: Option<&'static Cartridge>, ctx: &Context) -> Self {
        let selected = CARTRIDGES.iter().position(|&game| Some(game) == selected).unwrap_or(0);
        let summaries = CARTRIDGES.iter().map(|game| (game.summary)(ctx.saves.all())).collect();
        Self { selected, summaries, demo: Demo::of(selected), attract: None, age: Ticks::ZERO }
    }

    pub fn selected(&self) -> Option<&'static Cartridge> {
        CARTRIDGES.get(self.selected).copied()
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        if self.attract.take().is_some() {
            // Whatever wakes the launcher does nothing else: the player couldn't see what it would.
            self.demo = Demo::of(self.selected);
            return None;
        }
        let layout = LauncherAreas::new(ctx.area());
        if let Some(request) = shortcuts::respond(layout.shortcuts, event, ctx.for_draw()) {
            ctx.sounds.play("choose");
            return Some(request);
        }
        if let InputEvent::Mouse(MouseEvent {
            action: MouseAction::Move | MouseAction::Down(_),
            at,
        }) = *event
        {
            let pointed = layout.entries().position(|entry| at.is_in(entry));
            self.select(pointed.unwrap_or(self.selected), ctx);
            if event.click().is_some() && (pointed.is_some() || at.is_in(layout.panel)) {
                return self.play(ctx);
            }
        }
        let key = clicked_hint(&HINTS, ctx.area(), event)
            .map(|hint| HINT_KEYS[hint])
            .or(event.pressed_key());
        match (Nav::of(event), key) {
            (Some(Nav::Up), _) => {
                self.select(Turn::Back.index(self.selected, CARTRIDGES.len()), ctx)
            }
            (Some(Nav::Down), _) | (_, Some(Key::Down)) => {
                self.select(Turn::Forward.index(self.selected, CARTRIDGES.len()), ctx);
            }
            (Some(Nav::Choose), _) | (_, Some(Key::Enter | Key::Space)) => return self.play(ctx),
            (_, Some(Key::Char('s') | Key::Pad(PadButton::West))) => {
                return Some(Request::Scores(BoardSet::Standing));
            }
            (_, Some(Key::Char('o') | Key::Pad(PadButton::North))) => {
                return Some(Request::Settings);
            }
            (_, Some(Key::Char('?') | Key::Pad(PadButton::Select))) => return Some(Request::Help),
            (_, Some(Key::Pad(PadButton::Start))) => return self.play(ctx),
            (_, Some(Key::Char('q') | Key::Pad(PadButton::Lb))) => return Some(Request::Quit),
            _ => {}
        }
        None
    }

    pub fn tick(&mut self, ctx: DrawContext, idle: Ticks) {
        if ctx.settings().reduced_motion {
            return;
        }
        self.age.count_up();
        if idle >= ATTRACT_AFTER {
            let shown = (self.selected + (idle - ATTRACT_AFTER).frame(ATTRACT_TURN.0))
                % CARTRIDGES.len().max(1);
            if self.attract.replace(shown).unwrap_or(self.selected) != shown {
                self.demo = Demo::of(shown);
            }
        }
        self.demo.tick();
    }

    fn select(&mut self, index: usize, ctx: &mut Context) {
        if std::mem::replace(&mut self.selected, index) != index {
            self.demo = Demo::of(index);
            ctx.sounds.play("move");
        }
    }

    fn play(&self, ctx: &mut Context) -> Option<Request> {
        ctx.sounds.play("start");
        self.selected().map(Request::Play)
    }
}
