//! Turns "this is what should be playing" into the changes that a host must make.

use serde_json::{Value, json};

use crate::audio::{self, Sound, Tune};
use crate::games::Context;
use crate::time::Ticks;

pub struct Jukebox {
    playing: Option<(&'static str, Tune)>,
    started: Ticks,
    /// The last of each kind that the host was sent.
    sent_music: Option<Sound>,
    sent_volumes: Option<Sound>,
}

impl Jukebox {
    pub fn new(bank: &'static str, tune: Option<Tune>) -> Self {
        Self {
            playing: tune.map(|tune| (bank, tune)),
            started: Ticks::ZERO,
            sent_music: None,
            sent_volumes: None,
        }
    }

    /// For a listener who has missed what was sent so far.
    pub fn repeat(&mut self) {
        (self.sent_music, self.sent_volumes) = (None, None);
    }

    /// `wanted` is a tune with its bank.
    pub fn follow(
        &mut self,
        ctx: &Context,
        wanted: Option<(&'static str, Tune)>,
        now: Ticks,
    ) -> Vec<Sound> {
        if track(&wanted) != track(&self.playing) {
            debug_assert!(
                track(&wanted).is_none_or(|(bank, track)| audio::has_track(bank, track)),
                "no {wanted:?}"
            );
            self.started = now;
        }
        self.playing = wanted;
        let settings = ctx.settings();
        let [music, effects] = [settings.music_volume, settings.effects_volume]
            .map(|volume| if settings.mute { 0.into() } else { volume });
        let tune = self
            .playing
            .clone()
            .map_or(Sound::StopMusic, |(bank, tune)| Sound::Music { bank, tune });
        [(&mut self.sent_volumes, Sound::Volumes { music, effects }), (&mut self.sent_music, tune)]
            .into_iter()
            .filter(|(sent, sound)| sent.as_ref() != Some(sound))
            .map(|(sent, sound)| sent.insert(sound).clone())
            .collect()
    }

    pub fn state(&self) -> Value {
        track(&self.playing)
            .map(|(_, track)| json!({ "track": track, "started": self.started }))
            .into()
    }
}

fn track<'a>(playing: &'a Option<(&'static str, Tune)>) -> Option<(&'static str, &'a str)> {
    playing.as_ref().map(|(bank, tune)| (*bank, tune.track.as_ref()))
}
