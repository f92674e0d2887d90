//! The host for the process's own terminal.

#[cfg(any(windows, test))]
mod console;
mod panics;
mod run;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod terminal;
#[cfg(test)]
#[cfg(unix)]
#[path = "../../../tests/unit/hosts/local.rs"]
mod tests;
mod watch;

use std::path::Path;
use std::sync::mpsc::Receiver;

use anyhow::Context;

use super::{HostHooks, LiveCabinet, Recorder};
use crate::arcade::{Cabinet, Output};
use crate::audio::{Sound, Speaker};
use crate::data::{Date, Source};
use crate::games;
use crate::script::{EditTarget, Event, LevelChoice, Start, Today};
use crate::store::{Store, Writer};
use crate::time::TICKS_PER_SECOND;
pub use terminal::Terminal;

/// Runs the arcade from `start`, at the terminal's size and with the saves in `data_dir`.
pub fn play(start: Start, data_dir: &Path, record: Option<&Path>) -> anyhow::Result<()> {
    let terminal = Terminal::find();
    let (store, loaded) = Store::open(data_dir, &games::formats());
    let size = terminal.as_ref().map_or(start.size, Terminal::size);
    let start =
        Start { size, today: Today { date: Date::now(), salt: 0 }, saves: loaded.saves, ..start };
    // A wrong level or option is worth knowing of even where there is no terminal.
    let (cabinet, terminal) = (Cabinet::new(&start)?, terminal?);

    let recorder = record.map(|path| {
        Recorder::create(path, &start, &cabinet)
            .with_context(|| format!("{}: can't be written", path.display()))
    });
    let edited = match start.edit {
        Some(EditTarget::File(source)) => Some(source),
        Some(EditTarget::NewFile(name)) => Some(Source::new(name, "")),
        Some(EditTarget::Library) | None => None,
    };
    let file = edited.as_ref().map(|source| source.name.clone().into());
    let level_edits = match (edited, start.level) {
        (Some(source), _) | (_, Some(LevelChoice::File(source))) => Some(watch::watch(source)?),
        _ => None,
    };
    let devices = Devices { sound: LazySpeaker::default(), level_edits };
    let store = Writer::start()?.attach(store).watching();
    let mut live =
        LiveCabinet::new(cabinet, Some(store), recorder.transpose()?, devices).editing(file);
    loaded.notices.into_iter().for_each(|notice| live.send(Event::Notice(notice)));
    let outcome = terminal.run(&mut live);
    super::both(outcome, live.finish())
}

struct Devices {
    sound: LazySpeaker,
    level_edits: Option<Receiver<Event>>,
}

impl HostHooks for Devices {
    fn frames_per_second(&self) -> u32 {
        TICKS_PER_SECOND
    }

    fn before_tick(&mut self) -> Vec<Event> {
        self.level_edits.iter().flat_map(Receiver::try_iter).collect()
    }

    fn after_tick(&mut self, cabinet: &Cabinet, output: Output) {
        self.sound.play(output.sounds, cabinet.settings().mute);
    }
}

/// Leaves the sound system alone for as long as the player has muted the arcade.
#[derive(Debug, Default)]
pub struct LazySpeaker {
    speaker: Option<Speaker>,
    /// The latest volumes and music, for when it starts.
    volumes: Option<Sound>,
    music: Option<Sound>,
}

impl LazySpeaker {
    pub fn play(&mut self, sounds: Vec<Sound>, muted: bool) {
        if !muted && self.speaker.is_none() {
            let speaker = self.speaker.insert(Speaker::start());
            self.volumes
                .take()
                .into_iter()
                .chain(self.music.take())
                .for_each(|it| speaker.play(it));
        }
        for sound in sounds {
            match (&self.speaker, &sound) {
                (Some(speaker), _) => speaker.play(sound),
                (None, Sound::Volumes { .. }) => self.volumes = Some(sound),
                (None, Sound::Music { .. } | Sound::StopMusic) => self.music = Some(sound),
                (None, Sound::Effect { .. }) => {}
            }
        }
    }
}
