//! What tracks and cues ask for is what comes out.

use std::io::Cursor;

use super::*;
use crate::audio::effect::{EffectPlayer, SoundEffect};
use crate::audio::library::{self, BAND};
use crate::audio::mixer::{CEILING, Mixer};
use crate::audio::sequencer::Sequencer;
use crate::audio::track::Track;
use crate::audio::{Cue, Sound, Tune, WavWriter, has_effect, has_track};
use crate::data::{Problem, Source};

/// One bar of one second, on a plain tone.
fn track(pattern: &str, section: &str) -> Result<Track, Problem> {
    let text = format!(
        r#"(tempo: 240, beats: 4, volume: 1,
instruments: {{"tone": (wave: Sine, gate: 1, release: 0)}},
patterns: {{"c": "Am", "p": "{pattern}"}},
order: [(chords: "c", {section})])"#
    );
    Track::parse(&Source::new("a.ron", text), &BAND)
}

fn playing(pattern: &str, section: &str) -> (Sequencer, &'static Track) {
    let track = Box::leak(Box::new(track(pattern, section).unwrap()));
    let mut sequencer = Sequencer::default();
    sequencer.play(track, 1.0);
    (sequencer, track)
}

fn effect(layers: &str) -> &'static SoundEffect {
    Box::leak(Box::new(Source::new("a.ron", layers).parse().unwrap()))
}

fn frequency(frames: &[Frame]) -> f32 {
    let cycles = frames.windows(2).filter(|pair| pair[0][0] <= 0.0 && pair[1][0] > 0.0).count();
    cycles as f32 * SAMPLE_RATE as f32 / frames.len() as f32
}

#[track_caller]
fn assert_plays(sequencer: &mut Sequencer, seconds_each: f32, expected: &[f32]) {
    for hertz in expected {
        let heard = frequency(&render(sequencer, seconds_each));
        assert!((heard - hertz).abs() <= 2.0 / seconds_each, "{heard} Hz, not {hertz}");
    }
}

fn music(track: &'static str) -> Sound {
    Sound::Music { bank: "arcade", tune: Tune::new(track) }
}

fn pull(mixer: &mut Mixer, seconds: f32) -> Vec<Frame> {
    (0..frames_in(seconds)).map(|_| mixer.next_frame()).collect()
}

#[test]
fn notes_degrees_and_transpositions_are_in_tune_and_loop() {
    let (mut sequencer, _) = playing("a4 a5 1 5", r#"play: {"tone": "p"}"#);
    assert_plays(&mut sequencer, 0.25, &[440.0, 880.0, 220.0, 329.6, 440.0]);
    let (mut sequencer, _) = playing("a4 1", r#"transpose: 3, play: {"tone": "p +12"}"#);
    assert_plays(&mut sequencer, 0.5, &[1046.5, 523.3]);
}

#[test]
fn a_new_tempo_goes_on_from_the_same_place() {
    let (mut sequencer, track) = playing("a4 a5 a3 e5", r#"play: {"tone": "p"}"#);
    assert_plays(&mut sequencer, 0.25, &[440.0]);
    render(&mut sequencer, 0.25 - BLOCK_SECONDS);
    sequencer.play(track, 2.0);
    assert_plays(&mut sequencer, 0.125, &[220.0, 659.3, 440.0]);
}

#[test]
fn no_note_loop_or_stop_makes_a_click() {
    let (mut sequencer, _) = playing("a2 c3 . e3", r#"play: {"tone": "p"}"#);
    let mut frames = render(&mut sequencer, 1.1);
    sequencer.stop();
    frames.extend(render(&mut sequencer, 0.5));
    assert!(steepest(&frames) < peak(&frames) / 10.0);
    assert!(sequencer.is_idle());
}

#[test]
fn a_faulty_score_names_the_place_and_the_cause() {
    let error = |pattern, section| track(pattern, section).unwrap_err().to_string();
    let tone = r#"play: {"tone": "p"}"#;
    assert_eq!(
        error("a4 | a4 - -", tone),
        "a.ron:3:28: bar 2 has 3 steps, which don't fit 4 beats"
    );
    assert_eq!(error("h4", tone), "a.ron:4:38: `h4` is not a note such as c4, f#5 or bb2");
    assert!(error("a4 | a4", tone).ends_with("2 bars don't fit the section's 1"));
    assert!(error("a4", r#"play: {"kazoo": "p"}"#).ends_with("no instrument `kazoo`"));
    assert!(error("a4", r#"play: {"tone": "q"}"#).ends_with("pattern `q`: there is none"));
}

#[test]
fn an_effect_slides_and_follows_its_cue() {
    let mut player = EffectPlayer::default();
    let sweep = effect("[(wave: Triangle, hz: 250, to: 1000, length: 1, hold: 1)]");
    player.play(sweep, &Cue::new("").pitch(2.0).loudness(0.5));
    let frames = render(&mut player, 1.0);
    let [start, end] = [0.0, 0.9].map(|at| frequency(&frames[frames_in(at)..][..frames_in(0.1)]));
    assert!((500.0..570.0).contains(&start) && (1780.0..1950.0).contains(&end), "{start} {end}");
    assert!((peak(&frames) / EffectPlayer::GAIN - 0.25).abs() < 0.02);
}

#[test]
fn effects_vary_a_little_in_pitch() {
    let mut player = EffectPlayer::default();
    let beep = effect("[(wave: Pulse(0.25), hz: 1000, length: 0.5, hold: 1)]");
    let heard = [(); 6].map(|()| {
        player.play(beep, &Cue::new(""));
        frequency(&render(&mut player, 0.5))
    });
    assert!(heard.iter().all(|hertz| (960.0..1040.0).contains(hertz)), "{heard:?}");
    assert!(heard.iter().any(|hertz| (hertz - heard[0]).abs() > 10.0), "{heard:?}");
}

#[test]
fn everything_at_once_never_clips_whatever_the_cues_say() {
    let mut mixer = Mixer::default();
    mixer.play(&Sound::Music { bank: "arcade", tune: Tune::new("arcade").tempo(f32::NAN) });
    let mut frames = Vec::new();
    for odd in [1.0, 0.0, -1.0, f32::NAN, f32::INFINITY, 1e30, 1e-30, 0.5, 2.0, 1.0] {
        for (bank, name, _) in library::all_effects() {
            mixer.play(&Sound::Effect { bank, cue: Cue::new(name).pitch(odd).loudness(odd) });
        }
        frames.extend(pull(&mut mixer, 0.04));
    }
    assert!(frames.as_flattened().iter().all(|sample| sample.abs() <= CEILING + 1e-6));
    assert!(peak(&frames) > 0.1);
}

#[test]
fn each_volume_turns_down_its_own_sounds() {
    let heard = |sound: &Sound, music: u8, effects: u8| {
        let mut mixer = Mixer::default();
        mixer.play(&Sound::Volumes { music: music.into(), effects: effects.into() });
        mixer.play(sound);
        (mixer.is_silent(), peak(&pull(&mut mixer, 0.2)))
    };
    let (tune, beep) = (music("arcade"), Sound::Effect { bank: "arcade", cue: "choose".into() });
    assert_eq!([heard(&tune, 0, 10), heard(&beep, 10, 0)], [(true, 0.0); 2]);
    assert!(heard(&tune, 10, 0).1 > 2.0 * heard(&tune, 5, 0).1);
    assert!(heard(&beep, 0, 10).1 > 2.0 * heard(&beep, 0, 5).1);
}

#[test]
fn every_bank_falls_back_on_the_arcades() {
    assert!(has_effect("slimes", "denied") && has_track("slimes", "arcade"));
    assert!(!has_effect("slimes", "no such") && !has_track("arcade", "slimes"));
}

#[test]
fn a_wav_file_has_one_tick_of_audio_a_tick_and_is_the_same_every_time() {
    let record = || {
        let mut bytes = Cursor::new(Vec::new());
        let mut wav = WavWriter::new(&mut bytes).unwrap();
        wav.tick([]).unwrap();
        wav.tick(&[music("arcade"), Sound::Effect { bank: "arcade", cue: "type".into() }]).unwrap();
        (2..30).for_each(|_| wav.tick([]).unwrap());
        wav.finish().unwrap();
        bytes.into_inner()
    };
    let bytes = record();
    let (header, pcm) = bytes.split_at(44);
    assert_eq!(
        (&header[..4], &header[40..]),
        (&b"RIFF"[..], &(pcm.len() as u32).to_le_bytes()[..])
    );
    // The music's fade comes after the thirty ticks.
    assert_eq!(pcm.len(), (30 + 19) * 3200);
    assert_eq!(pcm.iter().position(|&byte| byte != 0).map(|at| at / 3200), Some(1));
    assert!(bytes == record());
}
