//! The cabinet takes events and ticks, and gives back frames, sounds and save requests.
//!
//! It touches no clock, terminal, socket, file or global, so one start and one series of events
//! give the same frames whichever host drives it.

mod events;
mod requests;

use ratatui::layout::Size;
use serde_json::{Map, Value, json};

use super::foreground::{Foreground, Suspended};
use super::jukebox::Jukebox;
use super::notices::Notices;
use super::on_air::OnAir;
use super::overlay::Overlay;
use super::workshop::{Workshop, playtest};
use super::{Request, activity, too_small};
use crate::data::Date;
use crate::games::made::Pack;
use crate::games::{BroadcastId, Context, LaunchError, Output, Pace, WatcherView};
use crate::gfx::{Look, finish};
use crate::input::InputEvent;
use crate::script::{Event, LevelChoice, SetError, Start, Today};
use crate::settings::Settings;
use crate::store::Saves;
use crate::term::FrameBuffer;
use crate::time::Ticks;
use crate::ui::Surface;

/// Ticks go on this long after input, so that the gaps between key repeats are measured.
const SETTLING: Ticks = Ticks::seconds(1.25);
/// Over SSH, idle animation stops after this long.
const REMOTE_IDLE: Ticks = Ticks::seconds(30.0);
/// A larger window gets a frame of this size.
const LARGEST: Size = Size::new(1000, 1000);

pub struct Cabinet {
    ctx: Context,
    foreground: Foreground,
    /// The last is on top, and has the input.
    overlays: Vec<Overlay>,
    /// What started the listed level that is being played.
    waiting: Option<(Suspended, Vec<Overlay>)>,
    notices: Notices,
    jukebox: Jukebox,
    seed: u64,
    queue: Vec<Event>,
    now: Ticks,
    idle: Ticks,
    has_quit: bool,
    frame: FrameBuffer,
    frame_is_stale: bool,
}

impl Cabinet {
    pub fn new(start: &Start) -> Result<Self, LaunchError> {
        let mut ctx = Context::new(start);
        ctx.set_size(bounded(start.size));
        report_damage(&mut ctx, |_| true);
        let foreground = Foreground::new(start, &mut ctx)?;
        let page = match (&start.level, start.daily_date()) {
            _ if start.edit.is_some() => {
                Some(Overlay::Workshop(Box::new(Workshop::at_start(start, &mut ctx)?)))
            }
            (Some(LevelChoice::File(source)), _) if Pack::is_in(source) => {
                let (pack, levels) = Pack::read(source)?;
                levels.iter().try_for_each(|level| crate::games::of_level(level).map(drop))?;
                Some(Overlay::of_pack(&pack))
            }
            (_, day @ Some(_)) if start.game.is_none() => {
                Overlay::open(Request::Daily(day), None, &foreground, &mut ctx)
            }
            _ => None,
        };
        ctx.set_covered(page.is_some());
        Ok(Self {
            jukebox: Jukebox::new(ctx.sounds.bank(), foreground.music()),
            ctx,
            foreground,
            overlays: page.into_iter().collect(),
            waiting: None,
            notices: Notices::default(),
            seed: start.seed,
            queue: Vec::new(),
            now: Ticks::ZERO,
            idle: Ticks::ZERO,
            has_quit: false,
            frame: FrameBuffer::default(),
            frame_is_stale: true,
        })
    }

    /// Takes effect on the next tick, in order. News of the terminal is taken at once if nothing
    /// is ahead of it, so that no frame is drawn at a size or depth known to be wrong.
    pub fn send(&mut self, event: impl Into<Event>) {
        match event.into() {
            event @ (Event::Terminal(_) | Event::Input(InputEvent::Resize(_)))
                if self.queue.is_empty() =>
            {
                self.handle(event);
            }
            // It changes no rule, and "saved" then shows with the frame of the tick that saved.
            event @ (Event::Written(_) | Event::Job(_)) => {
                self.handle(event);
                self.show_notices();
            }
            event => self.queue.push(event),
        }
    }

    pub fn tick(&mut self) -> Output {
        self.now.count_up();
        self.idle.count_up();
        self.follow_pad();
        for event in std::mem::take(&mut self.queue) {
            if !self.has_quit {
                self.handle(event);
            }
        }
        if self.foreground_runs() {
            if self.is_covered() {
                self.ctx.input.interrupt();
            }
            let may_move = self.foreground.pace(self.ctx.for_draw()) != Pace::Still;
            self.foreground.tick(&mut self.ctx, self.idle);
            self.follow_playtest();
            self.frame_is_stale |= may_move && self.foreground.has_moved();
        }
        if let Some(overlay) = self.overlays.last_mut().filter(|overlay| overlay.is_moving()) {
            overlay.tick(&mut self.ctx);
            self.frame_is_stale = true;
        }
        self.ctx.input.end_tick();
        self.collect_output()
    }

    /// A script's `set` step.
    pub fn set(&mut self, field: &str, value: &Value) -> Result<(), SetError> {
        self.foreground.game().ok_or(SetError::Fixed(&[]))?.set(field, value)?;
        self.ctx.stage();
        self.frame_is_stale = true;
        Ok(())
    }

    /// Whether [`Cabinet::draw`] may give another frame than it last did.
    pub fn needs_drawing(&self) -> bool {
        self.frame_is_stale
    }

    /// Whether ticks change nothing until the next event, so that a host may sleep and skip them.
    pub fn is_still(&self) -> bool {
        let moves =
            self.foreground_runs() && self.foreground.pace(self.ctx.for_draw()) != Pace::Still;
        let moves = moves || self.overlays.last().is_some_and(Overlay::is_moving);
        // A watcher's pictures are fetched by ticks.
        let moves = moves || self.watching().is_some();
        !moves && self.queue.is_empty() && self.notices.is_empty() && self.idle > SETTLING
    }

    pub fn draw(&mut self) -> &FrameBuffer {
        if std::mem::take(&mut self.frame_is_stale) {
            let look = self.ctx.look();
            let mut frame = std::mem::take(&mut self.frame);
            self.compose(&mut frame, look);
            finish(&mut frame, look);
            self.frame = frame;
        }
        &self.frame
    }

    /// The frame in palette colours, for a host that adds to it before it is finished.
    pub fn compose(&self, frame: &mut FrameBuffer, look: Look) {
        frame.reset(self.ctx.size());
        let mut surface = Surface::new(frame, look).naming_keys_of(self.ctx.input.device());
        if too_small::applies(self.ctx.size()) {
            return too_small::draw(&mut surface);
        }
        match self.overlays.iter().rfind(|overlay| overlay.is_opaque()) {
            Some(page) => page.draw(&mut surface, self.ctx.for_draw()),
            None => self.foreground.draw(&mut surface, self.ctx.for_draw()),
        }
        if self.on_air().is_some()
            && (self.ctx.server.allows_watchers || self.ctx.server.watchers > 0)
        {
            activity::draw_sign(&mut surface, self.ctx.for_draw());
        }
        if self.is_playtest() && self.overlays.is_empty() {
            playtest::draw_way_back(&mut surface);
        }
        if let Some(overlay) = self.overlays.last().filter(|overlay| !overlay.is_opaque()) {
            surface.dim();
            overlay.draw(&mut surface, self.ctx.for_draw());
        }
        self.notices.draw(&mut surface);
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Ticks since the start.
    pub fn now(&self) -> Ticks {
        self.now
    }

    pub fn size(&self) -> Size {
        self.ctx.size()
    }

    /// With this run's flags applied.
    pub fn settings(&self) -> &Settings {
        self.ctx.settings()
    }

    pub fn today(&self) -> Today {
        self.ctx.today()
    }

    pub fn saves(&self) -> &Saves {
        self.ctx.saves.all()
    }

    /// The id of the game that is running.
    pub fn game(&self) -> Option<&'static str> {
        self.foreground.cartridge().map(|cartridge| cartridge.id)
    }

    /// The day whose challenge is being played.
    pub fn daily(&self) -> Option<Date> {
        self.foreground.daily()
    }

    /// The running game, if others may watch it.
    pub fn on_air(&self) -> Option<OnAir<'_>> {
        let game = self.foreground.running()?;
        (self.ctx.server.allows_watchers || game.is_public()).then_some(OnAir {
            is_on_show: game.is_on_show() && !game.takes_text() && !self.is_covered(),
            id: self.game()?,
            daily: self.daily(),
            game,
            ctx: self.ctx.for_draw(),
        })
    }

    /// The game that this player is watching, and how they want it drawn.
    pub fn watching(&self) -> Option<(BroadcastId, WatcherView)> {
        let watched = self.overlays.iter().find_map(|overlay| overlay.as_watch()?.watched())?;
        Some((watched, WatcherView { size: self.size(), look: self.ctx.look() }))
    }

    pub fn screen(&self) -> &'static str {
        match self.overlays.last() {
            _ if too_small::applies(self.ctx.size()) => "too_small",
            Some(overlay) => overlay.screen(),
            None => self.foreground.screen(),
        }
    }

    /// The state that scripts see, but for `sounds`, which depends on when they last looked.
    pub fn state(&self) -> Map<String, Value> {
        let mut fields = self.foreground.state(self.ctx.for_draw()).into_fields();
        fields.insert("tick".to_owned(), self.now.0.into());
        fields.insert("game".to_owned(), self.game().into());
        fields.insert("screen".to_owned(), self.screen().into());
        fields.insert("music".to_owned(), self.jukebox.state());
        fields.insert("daily".to_owned(), json!(self.daily()));
        self.overlays.iter().for_each(|overlay| overlay.describe(&mut fields));
        fields
    }

    /// Of the rules' state only. The seed stands in for the random streams, which no state shows.
    pub fn checksum(&self) -> u64 {
        self.foreground.state(self.ctx.for_draw()).checksum(self.screen()) ^ self.seed
    }

    fn is_covered(&self) -> bool {
        !self.overlays.is_empty() || too_small::applies(self.ctx.size())
    }

    fn foreground_runs(&self) -> bool {
        match self.foreground.pace(self.ctx.for_draw()) {
            _ if self.has_quit => false,
            Pace::Shared => true,
            Pace::Ambient if self.ctx.player().seat.is_remote() && self.idle > REMOTE_IDLE => false,
            _ => !self.is_covered(),
        }
    }

    fn show_notices(&mut self) {
        for notice in self.ctx.take_notices() {
            if self.notices.add(notice) {
                self.ctx.sounds.play("notice");
            }
        }
    }

    fn collect_output(&mut self) -> Output {
        self.show_notices();
        self.frame_is_stale |= self.notices.tick();
        let mut output = self.ctx.take_output();
        let watched = self.overlays.iter().find_map(|overlay| overlay.as_watch()?.music());
        let music = watched.or_else(|| Some((self.ctx.sounds.bank(), self.foreground.music()?)));
        output.sounds.splice(..0, self.jukebox.follow(&self.ctx, music, self.now));
        output
    }
}

/// For documents that a script gave as text. A store reports on its own.
fn report_damage(ctx: &mut Context, is_new: impl Fn(&str) -> bool) {
    for format in crate::games::formats().into_iter().filter(|format| is_new(format.name)) {
        ctx.saves.all().complaint(format).into_iter().for_each(|text| ctx.notify(text));
    }
}

fn bounded(size: Size) -> Size {
    Size::new(size.width.min(LARGEST.width), size.height.min(LARGEST.height))
}
