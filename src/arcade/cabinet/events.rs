//! Where each event goes: to the context, an overlay or the game.

use ratatui::layout::Size;

use super::{Cabinet, bounded, report_damage};
use crate::arcade::overlay::{Overlay, WatchScreen};
use crate::arcade::workshop::playtest;
use crate::arcade::{Request, key_clicks, too_small};
use crate::games::{Pace, ServerNews};
use crate::input::{InputEvent, Key, KeyEvent, KeyPhase};
use crate::script::Event;
use crate::term::FrameBuffer;
use crate::time::Ticks;

const WATCHERS_KEY: Key = Key::Ctrl('o');

impl Cabinet {
    pub(super) fn handle(&mut self, event: Event) {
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
        if self.ctx.input.ignores(&event) {
            self.ctx.input.read(event);
            return;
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
        key_clicks::key_at(&frame, at)
    }

    pub(super) fn follow_pad(&mut self) {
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
}
