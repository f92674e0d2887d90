//! What one server allows. Each limit is a flag of `glyphcade serve`.

use std::time::Duration;

use clap::value_parser;
use ratatui::layout::Size;

const SMALLEST_WINDOW: Size = Size::new(80, 24);
const LONGEST_WAIT: Duration = Duration::from_secs(366 * 24 * 3600);

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Players at once
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = count(1))]
    pub max_players: u32,
    /// Players who get sound at once; the rest play without
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = count(0))]
    pub max_listeners: u32,
    /// Open connections, those still logging in included
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = count(1))]
    pub max_connections: u32,
    /// Connections from one address or IPv6 /64; loopback is exempt
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = count(1))]
    pub max_per_address: u32,
    /// Channels on one connection
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = count(1))]
    pub max_channels: u32,
    /// Bytes of input a second from one player
    #[arg(long, value_name = "BYTES", default_value_t = 65536, value_parser = count(1024))]
    pub max_input_rate: u32,
    /// The largest picture; a larger window has a margin
    #[arg(long, value_name = "COLSxROWS", default_value = "320x100", value_parser = window)]
    pub max_window: Size,
    /// Keys that have saves; past it, a new key replaces one with no progress, or is a guest
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = count(0))]
    pub max_stored_players: u32,
    /// New keys stored from one address within --new-key-time; loopback counts too
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = count(0))]
    pub max_new_keys_per_address: u32,
    /// How long a new key counts against its address
    #[arg(long, value_name = "SECONDS", default_value = "604800", value_parser = seconds)]
    pub new_key_time: Duration,
    /// Dropped players whose games are kept paused; past it, they are only saved
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count(0))]
    pub max_parked: u32,
    /// The same, from one address; loopback counts too
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = count(0))]
    pub max_parked_per_address: u32,
    /// How long a dropped player's game is kept paused
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = seconds)]
    pub park_time: Duration,
    /// The size of the --record folder; past it, nothing more is recorded
    #[arg(long, value_name = "MIB", default_value_t = 1024, value_parser = count(1))]
    pub max_recorded_mib: u32,
    /// Published levels; `admin publishing off` stops publishing altogether
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = count(1))]
    pub max_levels: u32,
    /// The same, of one key
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = count(1))]
    pub max_levels_per_key: u32,
    /// The text of one published level
    #[arg(long, value_name = "KIB", default_value_t = 128, value_parser = value_parser!(u32).range(1..=512))]
    pub max_level_kib: u32,
    /// How long the check of a level to be published may take
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    pub level_check_time: Duration,
    /// How long a connection may take to log in and start playing
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub handshake_time: Duration,
    /// How long a player may do nothing
    #[arg(long, value_name = "SECONDS", default_value = "1800", value_parser = seconds)]
    pub idle_time: Duration,
    /// How long a client may leave our output unread
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub stall_time: Duration,
}

impl Limits {
    /// The part of a window that gets a picture.
    pub fn picture(&self, window: Size) -> Size {
        let Size { width, height } = self.max_window;
        Size::new(window.width.min(width), window.height.min(height))
    }
}

fn count(least: i64) -> clap::builder::RangedI64ValueParser<u32> {
    value_parser!(u32).range(least..=100_000_000)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero() && *time <= LONGEST_WAIT)
        .ok_or("expected a number of seconds, more than 0 and up to a year")
}

fn window(text: &str) -> Result<Size, String> {
    let size = text
        .split_once('x')
        .and_then(|(cols, rows)| Some(Size::new(cols.parse().ok()?, rows.parse().ok()?)));
    size.filter(|size| size.width >= SMALLEST_WINDOW.width && size.height >= SMALLEST_WINDOW.height)
        .ok_or_else(|| format!("expected a size such as 200x60, and at least {SMALLEST_WINDOW}"))
}
