//! The built-in effects and tracks, each parsed when it is first wanted.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use super::effect::SoundEffect;
use super::track::{Band, Track};
use crate::data::{SOUNDS, Source};

/// The bank that every other falls back on.
const SHARED: &str = "arcade";

pub static BAND: LazyLock<Band> = LazyLock::new(|| SOUNDS.parse("arcade/band.ron"));
static BANKS: LazyLock<BTreeMap<&str, Bank>> =
    LazyLock::new(|| SOUNDS.folders().map(|name| (name, Bank::new(name))).collect());

struct Bank {
    effects: Option<ParsedOnce<BTreeMap<String, SoundEffect>>>,
    tracks: BTreeMap<String, ParsedOnce<Option<Track>>>,
}

type ParsedOnce<T> = (Source, OnceLock<T>);

impl Bank {
    fn new(name: &str) -> Self {
        let effects = SOUNDS.get(&format!("{name}/effects.ron"));
        let tracks = SOUNDS.list(&format!("{name}/music"), ".ron").into_iter().map(|source| {
            let file = source.name.rsplit('/').next().unwrap_or_default();
            (file.trim_end_matches(".ron").to_owned(), (source, OnceLock::new()))
        });
        Self { effects: effects.map(|source| (source, OnceLock::new())), tracks: tracks.collect() }
    }

    fn effects(&self) -> Option<&BTreeMap<String, SoundEffect>> {
        let (source, parsed) = self.effects.as_ref()?;
        Some(parsed.get_or_init(|| source.parse_builtin()))
    }
}

fn banks_for(bank: &str) -> impl Iterator<Item = &'static Bank> {
    [BANKS.get(bank), BANKS.get(SHARED)].into_iter().flatten()
}

pub fn effect(bank: &str, name: &str) -> Option<&'static SoundEffect> {
    banks_for(bank).find_map(|bank| bank.effects()?.get(name))
}

pub fn track(bank: &str, track: &str) -> Option<&'static Track> {
    let (source, parsed) = banks_for(bank).find_map(|bank| bank.tracks.get(track))?;
    parsed.get_or_init(|| Track::parse(source, &BAND).ok()).as_ref()
}

pub fn has_effect(bank: &str, name: &str) -> bool {
    effect(bank, name).is_some()
}

pub fn has_track(bank: &str, track: &str) -> bool {
    banks_for(bank).any(|bank| bank.tracks.contains_key(track))
}

/// Every effect, with its bank and name.
#[cfg(test)]
pub fn all_effects() -> impl Iterator<Item = (&'static str, &'static str, &'static SoundEffect)> {
    BANKS.iter().flat_map(|(&bank, sounds)| {
        sounds.effects().into_iter().flatten().map(move |(name, e)| (bank, name.as_str(), e))
    })
}

/// Every track's text, with its bank and name.
#[cfg(test)]
pub fn all_tracks() -> impl Iterator<Item = (&'static str, &'static str, &'static Source)> {
    BANKS.iter().flat_map(|(&bank, sounds)| {
        sounds.tracks.iter().map(move |(name, (source, _))| (bank, name.as_str(), source))
    })
}
