//! The `-o` options, which set the rules of a quick game.

use strum::VariantArray;

use super::{BombTool, BombTwist, BombTwists, Profile};
use crate::games::{Launch, LaunchError};

pub const KEYS: &[&str] =
    &["difficulty", "digits", "symbols", "attempts", "timer", "twists", "tool", "mission"];
const MISSIONS: std::ops::RangeInclusive<u32> = 1..=99;

#[derive(Clone, Debug, Default)]
pub struct BombOptions {
    pub profile: Option<Profile>,
    pub tool: Option<BombTool>,
    /// To be practised, in place of a quick game.
    pub mission: Option<u32>,
}

impl BombOptions {
    pub fn of(launch: &Launch) -> Result<Self, LaunchError> {
        let tools: Vec<_> = BombTool::VARIANTS.iter().map(|&tool| (tool.into(), tool)).collect();
        let tool = launch.choice("tool", &tools)?;
        let mission = launch.number("mission", MISSIONS)?;
        let mut profile = profile(launch)?;
        if tool.is_some() && mission.is_none() {
            // No preset has a tool, so this game must not be ranked as one.
            Profile::CUSTOM.clone_into(&mut profile.get_or_insert_default().name);
        }
        Ok(Self { profile, tool, mission })
    }
}

fn twists(launch: &Launch) -> Result<Option<BombTwists>, LaunchError> {
    let ids: Vec<&str> = BombTwist::VARIANTS.iter().map(|&twist| twist.into()).collect();
    let expected = format!("up to {} of {}, with commas between", BombTwists::MOST, ids.join(", "));
    launch.option("twists", &expected, |text| {
        let twists: Option<BombTwists> = text.split(',').map(|id| id.trim().parse().ok()).collect();
        twists.filter(|twists| twists.len() <= BombTwists::MOST)
    })
}

/// Normal, but for what the options say. With no level and no option, Settings decides instead.
fn profile(launch: &Launch) -> Result<Option<Profile>, LaunchError> {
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
        twists: twists(launch)?.unwrap_or_default(),
        ..base.clone()
    }
    .fitted();
    if digits.is_some_and(|n| n != profile.digits) || symbols.is_some_and(|n| n != profile.symbols)
    {
        let (digits, range) = (profile.digits, profile.range());
        let refusal = format!("these twists don't allow that code; try {digits} digits of {range}");
        return Err(LaunchError::Usage(refusal));
    }
    if profile != base {
        Profile::CUSTOM.clone_into(&mut profile.name);
    }
    let asked = launch.level.is_some() || preset.is_some() || profile != base;
    Ok(asked.then_some(profile))
}
