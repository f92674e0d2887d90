//! Every effect and track is rendered whole, and measured.

use std::fs::File;
use std::io::BufWriter;

use super::*;
use crate::audio::effect::EffectPlayer;
use crate::audio::library::{self, BAND};
use crate::audio::mixer::CEILING;
use crate::audio::sequencer::Sequencer;
use crate::audio::track::Track;
use crate::audio::{Cue, Sound, Tune, WavWriter};
use crate::time::Ticks;

fn loop_seconds(track: &Track) -> f32 {
    track.beats as f32 * 60.0 / track.tempo
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_effect_is_audible_ends_cleanly_and_leaves_headroom() {
    let mut faults = Vec::new();
    for (bank, name, effect) in library::all_effects() {
        let mut player = EffectPlayer::default();
        player.play(effect, &Cue::new(name));
        let mut frames = Vec::new();
        while !player.is_idle() && frames.len() < frames_in(10.0) {
            frames.extend(render(&mut player, BLOCK_SECONDS));
        }
        let loudest = peak(&frames);
        // The limiter can take a few decibels off a blast without being heard.
        if !(0.01..=2.0 * CEILING).contains(&loudest) {
            faults.push(format!("{bank}/{name} peaks at {loudest}"));
        } else if !player.is_idle() || peak(&frames[frames.len() - 1..]) > 0.001 {
            faults.push(format!("{bank}/{name} doesn't fade out within 10 s"));
        }
    }
    assert_none(&faults);
}

#[test]
fn every_track_is_long_level_unclipped_unbroken_and_loops_without_a_click() {
    let mut faults = Vec::new();
    for (bank, name, source) in library::all_tracks() {
        let Some(track) = library::track(bank, name) else {
            faults.push(Track::parse(source, &BAND).unwrap_err().to_string());
            continue;
        };
        let seconds = loop_seconds(track);
        let mut sequencer = Sequencer::default();
        sequencer.play(track, 1.0);
        let frames = render(&mut sequencer, seconds + 1.0);

        let (loudness, loudest) = (level(&frames), peak(&frames));
        let quietest = frames.chunks_exact(frames_in(1.0)).map(level).fold(0.0, f32::min);
        let seam = frames_in(seconds);
        let around = |reach| steepest(&frames[seam - frames_in(reach)..seam + frames_in(reach)]);
        let restart = level(&frames[seam..]) - level(&frames[..frames_in(1.0)]);
        println!("{bank}/{name}: {seconds:.0} s, {loudness:.1} dB, peak {loudest:.2}");
        let checks = [
            (seconds >= 30.0, "repeats within 30 s"),
            ((-24.0..=-19.0).contains(&loudness), "is not between -24 and -19 dB"),
            (loudest < CEILING, "needs the limiter"),
            (quietest > -40.0, "has a second of silence"),
            (around(0.001) < around(0.5), "is at its steepest on the seam"),
            (restart > -1.0, "doesn't start again"),
        ];
        let failed = checks.iter().filter(|(holds, _)| !holds);
        faults.extend(failed.map(|(_, fault)| format!("{bank}/{name} {fault}")));
    }
    assert_none(&faults);
}

#[test]
#[ignore = "writes every track and each bank's effects to target/sounds/, to listen to"]
fn export() {
    let dir = concat!(env!("CARGO_MANIFEST_DIR"), "/target/sounds");
    std::fs::create_dir_all(dir).unwrap();
    let write = |name: String, sound: Sound, seconds: f32| {
        let file = BufWriter::new(File::create(format!("{dir}/{name}.wav")).unwrap());
        let mut wav = WavWriter::new(file).unwrap();
        wav.tick([&sound]).unwrap();
        (0..Ticks::seconds(seconds).0).for_each(|_| wav.tick([]).unwrap());
        wav.finish().unwrap();
    };
    for (bank, name, _) in library::all_tracks() {
        let seconds = loop_seconds(library::track(bank, name).unwrap());
        write(
            format!("{bank}-music-{name}"),
            Sound::Music { bank, tune: Tune::new(name) },
            seconds,
        );
    }
    for (bank, name, effect) in library::all_effects() {
        let ends = effect.notes.iter().map(|note| note.delay + note.held + note.instrument.release);
        let sound = Sound::Effect { bank, cue: Cue::new(name) };
        write(format!("{bank}-{name}"), sound, ends.fold(0.0, f32::max));
    }
}
