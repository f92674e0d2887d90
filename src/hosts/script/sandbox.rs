//! A cabinet with nothing round it, for a script that is only watched. What it saves is dropped.

use std::io;

use crate::arcade::Cabinet;
use crate::audio::Sound;
use crate::games::LaunchError;
use crate::hosts::jobs;
use crate::script::{Event, Host, Start, Subject};

pub struct Sandbox {
    pub cabinet: Cabinet,
    /// Of the latest tick.
    pub sounds: Vec<Sound>,
    /// It holds the reports of its jobs, so they are not done again.
    is_recording: bool,
}

impl Sandbox {
    pub fn new(start: &Start) -> Result<Self, LaunchError> {
        Ok(Self {
            cabinet: Cabinet::new(start)?,
            sounds: Vec::new(),
            is_recording: start.recorded_by.is_some(),
        })
    }
}

impl Host for Sandbox {
    fn subject(&mut self) -> &mut dyn Subject {
        &mut self.cabinet
    }

    fn send(&mut self, event: Event) {
        self.cabinet.send(event);
    }

    fn tick(&mut self) -> io::Result<Vec<Sound>> {
        let output = self.cabinet.tick();
        let jobs = output.jobs.into_iter().filter(|_| !self.is_recording);
        for report in jobs.filter_map(|job| jobs::carry_out(job, None)) {
            self.cabinet.send(Event::Job(report));
        }
        self.sounds = output.sounds;
        Ok(self.sounds.clone())
    }
}
