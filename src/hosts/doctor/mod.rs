//! The doctor's screen: what was detected, a test card, live input, and what to change.

mod card;
mod report;

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use super::link::App;
use crate::audio::{Sound, Speaker, SpeakerStatus};
use crate::gfx::{self, Paint};
use crate::input::{CellPos, InputEvent, Key, KeyEvent, KeyPhase, MouseAction, MouseEvent};
use crate::settings::Settings;
use crate::term::{Environment, FrameBuffer, Probe};
use crate::ui::{Surface, bold, row, span, top_row, wrap};
pub use report::Report;

const EVENTS_SHOWN: usize = 7;

#[derive(Debug)]
pub struct Doctor {
    report: Report,
    speaker: Option<Speaker>,
    /// For a host that carries sound itself, to take.
    pub sounds: Vec<Sound>,
    /// The latest first.
    events: VecDeque<String>,
    pointer: Option<CellPos>,
    frame: FrameBuffer,
    changed: bool,
    has_quit: bool,
}

impl Doctor {
    /// Tries this machine's sound, unless the player has muted it.
    pub fn new(size: Size, settings: Settings) -> Self {
        let mut doctor = Self::silent(size, settings.clone(), "muted");
        if !settings.mute {
            doctor.speaker = Some(Speaker::start());
            (doctor.report.settings, doctor.report.sound) = (settings, SpeakerStatus::Starting);
        }
        doctor
    }

    /// Leaves the sound system alone, and gives this reason.
    pub fn silent(size: Size, settings: Settings, reason: &str) -> Self {
        let probe = Probe::new(Environment::default());
        let (settings, sound) =
            (Settings { mute: true, ..settings }, SpeakerStatus::Silent(reason.into()));
        Self {
            report: Report { probe, settings, size, sound, round_trip: None, releases: None },
            speaker: None,
            sounds: Vec::new(),
            events: VecDeque::new(),
            pointer: None,
            frame: FrameBuffer::default(),
            changed: true,
            has_quit: false,
        }
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Says where the host sends [`Doctor::sounds`].
    pub fn report_sound(&mut self, status: SpeakerStatus) {
        self.report.sound = status;
    }

    fn play_sound(&mut self) {
        let Settings { music_volume: music, effects_volume: effects, .. } = self.report.settings;
        let start = Sound::Effect { bank: "arcade", cue: "start".into() };
        self.sounds = vec![Sound::Volumes { music, effects }, start];
        if let Some(speaker) = &self.speaker {
            self.sounds.drain(..).for_each(|sound| speaker.play(sound));
        }
    }

    fn draw_on(&self, surface: &mut Surface) {
        use Constraint::{Fill, Length};
        let area = surface.area();
        surface.fill(area, Paint::Night);
        let title = bold("GLYPHCADE DOCTOR", Paint::White);
        surface.bar(top_row(area), title, span(env!("CARGO_PKG_VERSION"), Paint::Ash));
        surface.hints(&[("Any key", "or the mouse: try it"), ("S", "sound"), ("Esc", "quit")]);

        let bands = Layout::vertical([Length(10), Fill(1)]).margin(2).spacing(1);
        let columns = Layout::horizontal([Fill(1), Length(card::WIDTH)]).spacing(2);
        let [upper, lower] = bands.areas(area);
        let ([facts, card], [advice, events]) = (columns.areas(upper), columns.areas(lower));

        let fact = |(label, value)| {
            Line::from_iter([span(format!("{label:<10}"), Paint::Ash), span(value, Paint::White)])
        };
        section(surface, facts, "DETECTED", self.report.facts().into_iter().map(fact));
        card::draw(surface, section_body(card));
        section(surface, card, "TEST CARD", []);

        let tips = self.report.advice();
        let tips = tips
            .iter()
            .flat_map(|tip| wrap(tip, advice.width.saturating_sub(2)).into_iter().zip(0..));
        let tip_line = |(text, index)| {
            let bullet = if index == 0 { "• " } else { "  " };
            Line::from_iter([span(bullet, Paint::Orange), span(text, Paint::Mist)])
        };
        section(
            surface,
            Rect { height: advice.height + 1, ..advice },
            "WHAT TO CHANGE",
            tips.map(tip_line),
        );

        let pointer = self.pointer.map_or("Press a key, move the mouse.".to_owned(), |at| {
            format!("pointer at {:.2}, {:.2}", at.col, at.row)
        });
        let shades = [Paint::White, Paint::Mist].into_iter().chain(std::iter::repeat(Paint::Ash));
        let recent = self.events.iter().zip(shades).map(|(text, paint)| span(text, paint).into());
        section(
            surface,
            events,
            "INPUT",
            [span(pointer, Paint::Mint).into()].into_iter().chain(recent),
        );
    }
}

fn section_body(area: Rect) -> Rect {
    Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area }
}

fn section<'a>(
    surface: &mut Surface,
    area: Rect,
    title: &str,
    lines: impl IntoIterator<Item = Line<'a>>,
) {
    surface.text(top_row(area), bold(title, Paint::Sky));
    (1..).zip(lines).for_each(|(index, line)| surface.text(row(area, index), line));
}

fn describe(event: &InputEvent) -> Option<String> {
    Some(match event {
        InputEvent::Key(KeyEvent { key, text, phase, .. }) => match text {
            Some(text) if Some(*text) != key.text() => format!("{phase} {key} (types {text})"),
            _ => format!("{phase} {key}"),
        },
        InputEvent::Mouse(MouseEvent { action, .. }) => match action {
            MouseAction::Move => return None,
            MouseAction::Down(button) => format!("{button:?} button down").to_lowercase(),
            MouseAction::Up(button) => format!("{button:?} button up").to_lowercase(),
            MouseAction::Wheel(way) => format!("wheel {way}"),
        },
        InputEvent::Stick(stick, lean) => format!("{stick} stick {:.1} {:.1}", lean.x, lean.y),
        InputEvent::Paste(text) => format!("paste of {} characters", text.chars().count()),
        InputEvent::Focus(gained) => format!("focus {}", if *gained { "on" } else { "off" }),
        InputEvent::Resize(size) => format!("resize {size}"),
    })
}

impl App for Doctor {
    fn input(&mut self, event: InputEvent) {
        self.changed = true;
        describe(&event).into_iter().for_each(|text| self.events.push_front(text));
        self.events.truncate(EVENTS_SHOWN);
        match (&event, event.pressed_key()) {
            (_, Some(Key::Esc | Key::Char('q') | Key::Ctrl('c'))) => self.quit(),
            (_, Some(Key::Char('s'))) => self.play_sound(),
            (InputEvent::Key(key), _) if key.phase == KeyPhase::Release => {
                self.report.releases = self.report.releases.max(Some(!key.press_only));
            }
            (InputEvent::Mouse(mouse), _) => self.pointer = Some(mouse.at),
            (InputEvent::Resize(size), _) => self.report.size = *size,
            _ => {}
        }
    }

    fn learn(&mut self, probe: &Probe) {
        self.report.probe.clone_from(probe);
        self.changed = true;
    }

    fn learn_delay(&mut self, round_trip: Duration) {
        self.report.round_trip = Some(round_trip);
        self.changed = true;
    }

    fn tick(&mut self) {
        if let Some(sound) = self.speaker.as_ref().map(Speaker::output) {
            self.changed |= sound != self.report.sound;
            self.report.sound = sound;
        }
    }

    fn is_still(&self) -> bool {
        true
    }

    fn has_changed(&self) -> bool {
        self.changed
    }

    fn draw(&mut self) -> &FrameBuffer {
        let look = self.report.look();
        let mut frame = FrameBuffer::new(self.report.size);
        self.draw_on(&mut Surface::new(&mut frame, look));
        gfx::finish(&mut frame, look);
        (self.frame, self.changed) = (frame, false);
        &self.frame
    }

    fn quit(&mut self) {
        self.has_quit = true;
    }

    fn has_quit(&self) -> bool {
        self.has_quit
    }
}
