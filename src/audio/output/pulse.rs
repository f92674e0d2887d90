//! A playback stream on a PulseAudio or PipeWire server, spoken to without any C library.

use std::io::{self, BufReader, Read};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, mem};

use pulseaudio::protocol::stream::{BufferAttr, CorkStreamParams, StreamFlags};
use pulseaudio::protocol::{self as wire, Command, CommandReply, ProtocolError};

use super::pcm::{FRAME_BYTES, PcmDevice};
use super::routes::Connection;
use crate::audio::{CHANNELS, SAMPLE_RATE};

const BYTES_PER_MILLISECOND: u32 = SAMPLE_RATE / 1000 * FRAME_BYTES as u32;
const LATENCY_MILLISECONDS: u32 = 50;
const CHUNK_MILLISECONDS: u32 = 10;
/// A server that is quiet for this long has hung. A wireless headset takes seconds to wake.
const PATIENCE: Duration = Duration::from_secs(6);
/// Servers that trust the socket's owner ignore the cookie, but still insist on its length.
const COOKIE_BYTES: usize = 256;

struct Pulse {
    socket: BufReader<UnixStream>,
    version: u16,
    channel: u32,
    wanted_bytes: usize,
}

pub fn open() -> io::Result<Box<dyn Connection>> {
    // `PULSE_SERVER` may be a bare path, which the crate doesn't take.
    let bare = env::var_os("PULSE_SERVER").map(PathBuf::from).filter(|path| path.is_absolute());
    let path = bare.or_else(pulseaudio::socket_path_from_env);
    let socket = UnixStream::connect(path.ok_or_else(|| io::Error::other("no server"))?)?;
    socket.set_read_timeout(Some(PATIENCE))?;
    socket.set_write_timeout(Some(PATIENCE))?;
    let socket = BufReader::new(socket);
    let mut pulse = Pulse { socket, version: wire::MAX_VERSION, channel: 0, wanted_bytes: 0 };
    pulse.start_stream().map_err(io::Error::other)?;
    Ok(Box::new(pulse))
}

fn cookie() -> Vec<u8> {
    // The server keeps it under `XDG_CONFIG_HOME`, where the crate doesn't look.
    let configured = env::var_os("XDG_CONFIG_HOME").map(|dir| Path::new(&dir).join("pulse/cookie"));
    let named = env::var_os("PULSE_COOKIE").map(PathBuf::from);
    let mut paths = [named, configured, pulseaudio::cookie_path_from_env()].into_iter().flatten();
    let mut cookie = paths.find_map(|path| fs::read(path).ok()).unwrap_or_default();
    cookie.resize(COOKIE_BYTES, 0);
    cookie
}

impl Pulse {
    fn start_stream(&mut self) -> Result<(), ProtocolError> {
        let (version, cookie) = (self.version, cookie());
        let auth = wire::AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        self.version = version.min(self.ask::<wire::AuthReply>(&Command::Auth(auth))?.version);

        let mut props = wire::Props::new();
        props.set(wire::Prop::ApplicationName, c"Glyphcade");
        props.set(wire::Prop::MediaName, c"Glyphcade");
        props.set(wire::Prop::MediaRole, c"game");
        self.ask::<wire::SetClientNameReply>(&Command::SetClientName(props.clone()))?;

        let stream = wire::PlaybackStreamParams {
            sample_spec: wire::SampleSpec {
                format: wire::SampleFormat::S16Le,
                channels: CHANNELS as u8,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: wire::ChannelMap::stereo(),
            buffer_attr: BufferAttr {
                target_length: LATENCY_MILLISECONDS * BYTES_PER_MILLISECOND,
                minimum_request_length: CHUNK_MILLISECONDS * BYTES_PER_MILLISECOND,
                ..BufferAttr::default()
            },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            props,
            ..Default::default()
        };
        let reply: wire::CreatePlaybackStreamReply =
            self.ask(&Command::CreatePlaybackStream(stream))?;
        (self.channel, self.wanted_bytes) = (reply.channel, reply.requested_bytes as usize);
        Ok(())
    }

    fn tell(&mut self, command: &Command) -> Result<(), ProtocolError> {
        wire::write_command_message(self.socket.get_mut(), 0, command, self.version)
    }

    fn ask<R: CommandReply>(&mut self, command: &Command) -> Result<R, ProtocolError> {
        self.tell(command)?;
        Ok(wire::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Reads a message whole, so that one which the crate can't parse is skipped cleanly.
    fn listen(&mut self) -> Result<Option<Command>, ProtocolError> {
        let length = wire::read_descriptor(&mut self.socket)?.length;
        let mut message = Vec::new();
        self.socket.by_ref().take(length.into()).read_to_end(&mut message)?;
        let parsed = Command::read_tag_prefixed(&mut message.as_slice(), self.version);
        Ok(parsed.ok().map(|(_, command)| command))
    }
}

impl PcmDevice for Pulse {
    fn wait_for_room(&mut self) -> io::Result<usize> {
        while self.wanted_bytes < FRAME_BYTES {
            match self.listen().map_err(io::Error::other)? {
                Some(Command::Request(request)) => self.wanted_bytes += request.length as usize,
                Some(Command::PlaybackStreamKilled(_)) => {
                    return Err(io::Error::other("the server ended the stream"));
                }
                _ => {}
            }
        }
        Ok((mem::take(&mut self.wanted_bytes) / FRAME_BYTES).min(SAMPLE_RATE as usize))
    }

    fn write(&mut self, pcm: &[u8]) -> io::Result<()> {
        wire::write_memblock(self.socket.get_mut(), self.channel, pcm, 0).map_err(io::Error::other)
    }

    fn set_paused(&mut self, cork: bool) -> io::Result<()> {
        let command = Command::CorkPlaybackStream(CorkStreamParams { channel: self.channel, cork });
        self.tell(&command).map_err(io::Error::other)
    }
}
