//! What players connect to, for the commands that they are shown.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

const USUAL_PORT: u16 = 22;
const LONGEST_HOST: usize = 253;

/// Displays as the arguments of `ssh`.
#[derive(Clone, Debug)]
pub struct PublicName {
    host: String,
    port: Option<u16>,
}

impl PublicName {
    /// What the host has left unsaid comes from where the server listens.
    pub fn complete(given: Option<Self>, listening: SocketAddr) -> Self {
        let ip = listening.ip();
        let host = if ip.is_unspecified() { "HOST".to_owned() } else { ip.to_string() };
        let Self { host, port } = given.unwrap_or(Self { host, port: None });
        Self { host, port: port.or(Some(listening.port())) }
    }

    pub fn sound_command(&self) -> String {
        format!("ssh -qt {self} sound 2> >(aplay -q)")
    }
}

impl fmt::Display for PublicName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.port {
            None | Some(USUAL_PORT) => f.write_str(&self.host),
            Some(port) => write!(f, "-p {port} {}", self.host),
        }
    }
}

impl FromStr for PublicName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "expected a host, such as arcade.example.org or arcade.example.org:22";
        if let Ok(address) = text.parse::<SocketAddr>() {
            return Ok(Self { host: address.ip().to_string(), port: Some(address.port()) });
        }
        let (host, port) =
            text.split_once(':').map_or((text, None), |(host, port)| (host, Some(port)));
        let is_host = host.len() <= LONGEST_HOST
            && host.starts_with(|c: char| c.is_ascii_alphanumeric())
            && host.chars().all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c));
        let port = port.map(str::parse).transpose().map_err(|_| EXPECTED)?;
        is_host.then(|| Self { host: host.to_owned(), port }).ok_or(EXPECTED)
    }
}
