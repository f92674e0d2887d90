//! The cabinet takes events and ticks, and gives back frames, sounds and save requests.
//!
//! It touches no clock, terminal, socket, file or global, so one start and one series of events
//! give the same frames whichever host drives it.

use ratatui::layout::Size;
use serde_json::{Map, Value, json};

use super::foreground::{Foreground, Suspended};
use super::jukebox::Jukebox;
use super::notices::Notices;
use super::on_air::OnAir;
use super::overlay::{Overlay, WatchScreen};
use super::workshop::{Workshop, playtest};
use super::{Request, activity, too_small};
use crate::data::Date;
use crate::games::made::Pack;
use crate::games::{BroadcastId, Context, LaunchError, Output, Pace, ServerNews, WatcherView};
use crate::gfx::{Look, finish};
use crate::input::{Device, InputEvent, Key, KeyEvent, KeyPhase};
use crate::script::{Event, Level, SetError, Start, Today};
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

const WATCHERS_KEY: Key = Key::Ctrl('o');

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
    has_focus: bool,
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
            (Some(Level::File(source)), _) if Pack::is_in(source) => {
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
            has_focus: true,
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

    fn handle(&mut self, event: Event) {
        self.frame_is_stale |= !matches!(event, Event::LinkDelay(_));
        match event {
            Event::Input(input) => {
                self.input(input);
                self.follow_pad();
            }
            Event::Terminal(traits) => self.ctx.set_terminal(traits),
            Event::LinkDelay(delay) => self.ctx.set_link_delay(delay),
            Event::Stalled => {
                self.ctx.input.interrupt();
                self.keep();
                self.pause_if_playing();
            }
            Event::NewKeyboard => {
                self.ctx.input.forget_keyboard();
                self.idle = Ticks::ZERO;
            }
            Event::Message { game, message } if game == ServerNews::ADDRESS => {
                message.read().into_iter().for_each(|news| self.hear(news));
            }
            Event::Message { game: id, message } => {
                if let Some(game) = self.foreground.game().filter(|_| self.ctx.sounds.bank() == id)
                {
                    game.receive(&message, &mut self.ctx);
                }
            }
            Event::Notice(text) => self.ctx.notify(text),
            Event::Saved { name, contents } => {
                self.ctx.refresh(&name, contents);
                report_damage(&mut self.ctx, |document| document == name);
            }
            Event::Written(name) => self.ctx.written(&name),
            Event::LevelEdited(source) => match self.workshop() {
                Some((workshop, ctx)) => workshop.follow_file(source, ctx),
                None => self.foreground.reload(source, &mut self.ctx),
            },
            Event::Job(report) => {
                if let Some((workshop, ctx)) = self.workshop() {
                    workshop.hear(report, ctx);
                }
            }
            Event::NewDay(today) => self.ctx.set_today(today),
            Event::Replay { id, replay } => self.ctx.receive_replay(id, replay),
            Event::Quit => self.grant(Request::Quit),
        }
    }

    fn hear(&mut self, news: &ServerNews) {
        let (ctx, mut overlays) = (&mut self.ctx, self.overlays.iter_mut());
        let watch = overlays.find_map(Overlay::as_watch_mut);
        match news {
            ServerNews::Activity(activity) => {
                ctx.server.activity = activity.clone();
                watch.into_iter().for_each(|watch| watch.follow_activity(ctx));
            }
            ServerNews::Watchers(count) => ctx.server.watchers = *count,
            ServerNews::Picture(picture) => watch.into_iter().for_each(|it| it.show(picture, ctx)),
            ServerNews::Sound(sound) => {
                ctx.server.sound = sound.clone();
                self.jukebox.repeat();
            }
            ServerNews::Gallery(news) => {
                ctx.hear_gallery(news);
                let levels = self.overlays.iter_mut().find_map(Overlay::as_made_levels);
                let request = levels.and_then(|levels| levels.follow(ctx));
                request.into_iter().for_each(|request| self.grant(request));
            }
            ServerNews::Watch => {
                self.overlays = vec![Overlay::Watch(WatchScreen::waiting(ctx))];
                ctx.set_covered(true);
            }
        }
    }

    fn input(&mut self, event: InputEvent) {
        // Unlike keys, a pad is heard by every window.
        match &event {
            InputEvent::Focus(has_focus) => self.has_focus = *has_focus,
            InputEvent::Key(stroke) if stroke.key.device() == Device::Pad && !self.has_focus => {
                return;
            }
            InputEvent::Key(_) => self.has_focus = true,
            _ => {}
        }
        (self.idle, self.frame_is_stale) = (Ticks::ZERO, true);
        if let Some(key) = self.clicked_key(&event) {
            for phase in [KeyPhase::Press, KeyPhase::Release] {
                self.route(&InputEvent::Key(KeyEvent::new(key, phase)));
            }
            return;
        }
        let event = self.ctx.input.read(event);
        self.route(&event);
    }

    /// In play a click is the game's own, wherever it lands; and the launcher and the arcade's
    /// pages answer clicks on their keys in their own ways.
    fn clicked_key(&self, event: &InputEvent) -> Option<Key> {
        let at = event.click()?.cell().filter(|at| at.y + 1 == self.ctx.size().height)?;
        let is_at_rest = match self.overlays.last() {
            Some(overlay) => !overlay.is_opaque(),
            None => {
                let pace = self.foreground.pace(self.ctx.for_draw());
                self.game().is_some() && !matches!(pace, Pace::Playing | Pace::Shared)
            }
        };
        let mut frame = is_at_rest.then(FrameBuffer::default)?;
        self.compose(&mut frame, self.ctx.look());
        super::key_clicks::key_at(&frame, at)
    }

    fn follow_pad(&mut self) {
        self.ctx.input.take_implied().into_iter().for_each(|stroke| self.input(stroke));
    }

    fn route(&mut self, event: &InputEvent) {
        match *event {
            InputEvent::Resize(size) => self.resize(size),
            InputEvent::Focus(true) => {}
            InputEvent::Focus(false) => self.pause_if_playing(),
            _ if event.struck_key() == Some(Key::Ctrl('c')) => self.grant(Request::Quit),
            _ if too_small::applies(self.ctx.size()) => {}
            _ if self.is_playtest()
                && matches!(self.overlays[..], [] | [Overlay::Pause(_)])
                && playtest::goes_back(event, self.ctx.area()) =>
            {
                self.grant(Request::GameMenu);
            }
            _ if event.pressed_key() == Some(WATCHERS_KEY)
                && self.ctx.player().seat.is_remote() =>
            {
                self.toggle_watchers();
            }
            _ => {
                let request = match self.overlays.last_mut() {
                    Some(overlay) => overlay.input(event, &mut self.ctx),
                    None => self.foreground.input(event, &mut self.ctx),
                };
                request.into_iter().for_each(|request| self.grant(request));
            }
        }
    }

    fn resize(&mut self, size: Size) {
        if too_small::applies(self.ctx.size()) {
            self.ctx.input.interrupt();
        }
        self.ctx.set_size(bounded(size));
    }

    fn pause_if_playing(&mut self) {
        if self.overlays.is_empty() && self.foreground.pace(self.ctx.for_draw()) == Pace::Playing {
            self.grant(Request::Pause);
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Launch(cartridge, launch) if launch.is_listed => {
                // Every try from the workshop starts alike, so that only the edit differs.
                let seed =
                    matches!(self.overlays.last(), Some(Overlay::Workshop(_))).then_some(self.seed);
                let before = self.foreground.step_aside(cartridge, *launch, seed, &mut self.ctx);
                self.waiting = before.map(|before| (before, std::mem::take(&mut self.overlays)));
            }
            Request::GameMenu | Request::MadeLevels if self.foreground.is_listed() => {
                self.go_back_from_level()
            }
            Request::Pause
            | Request::Help
            | Request::Settings
            | Request::Controls
            | Request::Scores(_)
            | Request::Daily(_)
            | Request::Achievements
            | Request::MadeLevels
            | Request::Watch
            | Request::Replay { .. } => {
                let subject = self.overlays.iter().rev().find_map(Overlay::subject);
                let subject = subject.or(self.foreground.subject());
                self.overlays.extend(Overlay::open(
                    request,
                    subject,
                    &self.foreground,
                    &mut self.ctx,
                ));
            }
            Request::ToggleWatchers => self.toggle_watchers(),
            Request::Workshop(copied) => {
                let game = self.foreground.subject();
                let workshop = Workshop::new(game, copied, self.seed, &mut self.ctx);
                self.overlays.push(Overlay::Workshop(Box::new(workshop)));
            }
            Request::Close => {
                if let Some(Overlay::Workshop(_)) = self.overlays.pop() {
                    self.overlays.iter_mut().for_each(|overlay| overlay.resume(&mut self.ctx));
                }
            }
            Request::Quit => {
                self.keep();
                self.has_quit = true;
            }
            // A daily's menu is the list of its day.
            Request::GameMenu | Request::LeaveDaily if self.daily().is_some() => {
                let day = self.daily();
                self.grant(Request::Launcher);
                self.grant(Request::Daily(day));
            }
            Request::LeaveDaily => self.grant(Request::Launcher),
            Request::Play(_)
            | Request::Launch(..)
            | Request::Restart
            | Request::GameMenu
            | Request::Launcher => {
                self.overlays.clear();
                self.waiting.take_if(|_| !matches!(request, Request::Restart));
                self.foreground.change(request, &mut self.ctx);
            }
        }
        self.ctx.input.interrupt();
        self.ctx.set_covered(!self.overlays.is_empty());
        self.frame_is_stale = true;
    }

    fn keep(&mut self) {
        self.foreground.keep(&mut self.ctx);
        if let Some((workshop, ctx)) = self.workshop() {
            workshop.keep(ctx);
        }
    }

    /// Whether it is up, or waits for a level to be left.
    fn workshop(&mut self) -> Option<(&mut Workshop, &mut Context)> {
        let waiting = self.waiting.iter_mut().flat_map(|(_, overlays)| overlays);
        let workshop = self.overlays.iter_mut().chain(waiting).find_map(Overlay::as_workshop)?;
        Some((workshop, &mut self.ctx))
    }

    fn is_playtest(&self) -> bool {
        let started_by = self.waiting.as_ref().and_then(|(_, overlays)| overlays.last());
        matches!(started_by, Some(Overlay::Workshop(_)))
    }

    fn follow_playtest(&mut self) {
        let started_by = self.waiting.as_mut().and_then(|(_, overlays)| overlays.last_mut());
        if let Some(workshop) = started_by.and_then(Overlay::as_workshop)
            && let Some(game) = self.foreground.running()
        {
            workshop.follow_playtest(game, self.ctx.for_draw());
        }
    }

    fn go_back_from_level(&mut self) {
        if let Some((before, overlays)) = self.waiting.take() {
            self.foreground.resume(before, &mut self.ctx);
            self.overlays = overlays;
            self.overlays.iter_mut().for_each(|overlay| overlay.resume(&mut self.ctx));
        }
    }

    fn toggle_watchers(&mut self) {
        self.ctx.server.allows_watchers ^= true;
        let is_public = self.foreground.running().is_some_and(|game| game.is_public());
        self.ctx.notify(match self.ctx.server.allows_watchers {
            true => "Others may watch you play. Ctrl-O stops that.",
            false if is_public => "Your own games can't be watched, but a public room's can.",
            false => "Nobody can watch you now.",
        });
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
