//! The `-o` options, which set the rules of a quick game.

use super::Profile;
use crate::games::{Launch, LaunchError};

pub const KEYS: &[&str] = &["difficulty", "digits", "symbols", "attempts", "timer"];

/// Normal, but for what the options say. With no level and no option, Settings decides instead.
pub fn profile(launch: &Launch) -> Result<Option<Profile>, LaunchError> {
    let preset = launch.option("difficulty", "beginner, normal or expert", Profile::preset)?;
    let digits = launch.number("digits", Profile::DIGITS)?;
    let symbols = launch.number("symbols", Profile::SYMBOLS)?;
    let attempts = launch.number("attempts", Profile::ATTEMPTS)?;
    let (least, most) = Profile::SECONDS.into_inner();
    let expected = format!("off, or seconds from {least} to {most}");
    let timer = launch.option("timer", &expected, |text| match text {
        "off" => Some(None),
        _ => text.parse().ok().filter(|seconds| Profile::SECONDS.contains(seconds)).map(Some),
    })?;

    let base = preset.cloned().unwrap_or_default();
    let mut profile = Profile {
        digits: digits.unwrap_or(base.digits),
        symbols: symbols.unwrap_or(base.symbols),
        attempts: attempts.unwrap_or(base.attempts),
        timer: timer != Some(None),
        seconds: timer.flatten().unwrap_or(base.seconds),
        ..base.clone()
    };
    if profile != base {
        Profile::CUSTOM.clone_into(&mut profile.name);
    }
    let asked = launch.level.is_some() || preset.is_some() || profile != base;
    Ok(asked.then_some(profile))
}
