//! Answers a client's requests. Whatever isn't granted here is refused: russh's default for
//! passwords, forwarding and every other kind of channel.

use std::collections::HashMap;
use std::sync::Arc;

use ratatui::layout::Size;
use russh::keys::PublicKey;
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelOpenFailure, Error, MethodKind, MethodSet, Pty};
use tokio::sync::{mpsc, watch};
use tracing::{Instrument, info};

use super::connection::Usage;
use super::ending::Ending;
use super::identity::{Command, Identity};
use super::pipe::{Incoming, Pipe};
use super::{House, visit};
use crate::hosts::link::Window;
use crate::term::Environment;

/// `none` is never among them: a client that gets in with it doesn't offer its key.
pub fn methods(admits_guests: bool) -> MethodSet {
    let guests = admits_guests.then_some(MethodKind::KeyboardInteractive);
    [MethodKind::PublicKey].into_iter().chain(guests).collect::<Vec<_>>().as_slice().into()
}

pub struct Requests {
    house: Arc<House>,
    usage: watch::Sender<Usage>,
    /// Read at this connection's first offer of a key.
    listed_keys: Option<Vec<PublicKey>>,
    identity: Option<Identity>,
    channels: HashMap<ChannelId, Stage>,
}

enum Stage {
    Preparing { environment: Environment, window: Option<Window> },
    Running(mpsc::Sender<Incoming>),
}

impl Requests {
    pub fn new(house: Arc<House>, usage: watch::Sender<Usage>) -> Self {
        Self { house, usage, listed_keys: None, identity: None, channels: HashMap::new() }
    }

    fn admits(&mut self, key: &PublicKey) -> bool {
        let Some(file) = &self.house.authorized_keys else { return true };
        let listed = self.listed_keys.get_or_insert_with(|| file.current());
        let is_listed = listed.iter().any(|other| other.key_data() == key.key_data());
        if !is_listed {
            info!(key = %key.fingerprint(Default::default()), "key not listed");
        }
        is_listed
    }

    fn verdict(&self, accepts: bool) -> Auth {
        let proceed_with_methods = Some(self.house.config.methods.clone());
        if accepts {
            Auth::Accept
        } else {
            Auth::Reject { proceed_with_methods, partial_success: false }
        }
    }

    fn log_in(&mut self, accepts: bool, user: &str, key: Option<&PublicKey>) -> Auth {
        self.identity = accepts.then(|| Identity::new(user, key));
        self.verdict(accepts)
    }

    fn start(&mut self, id: ChannelId, command: &[u8], session: &mut Session) -> Result<(), Error> {
        let (Some(stage), Some(identity)) = (self.channels.get_mut(&id), &self.identity) else {
            return session.channel_failure(id);
        };
        let Stage::Preparing { environment, window } = stage else {
            return session.channel_failure(id);
        };
        let terminal = window.filter(|_| !environment.is_dumb()).ok_or(Ending::NoTerminal);
        let wish = Command::parse(command)
            .and_then(|command| Ok((command, environment.clone(), terminal?)));
        let (sender, pipe) = Pipe::open(session.handle(), id, self.usage.clone(), window.is_some());
        *stage = Stage::Running(sender);
        let visit = visit::run(self.house.clone(), identity.clone(), wish, pipe);
        tokio::spawn(visit.in_current_span());
        session.channel_success(id)
    }

    /// Waits while the visit is behind, which holds back the client in turn.
    async fn pass_on(&mut self, id: ChannelId, incoming: Incoming) -> Result<(), Error> {
        match (self.channels.get_mut(&id), incoming) {
            (Some(Stage::Running(visit)), incoming) => drop(visit.send(incoming).await),
            (Some(Stage::Preparing { window: Some(window), .. }), Incoming::Resize(new)) => {
                *window = new;
            }
            _ => {}
        }
        Ok(())
    }
}

fn window(cols: u32, rows: u32, width: u32, height: u32) -> Window {
    let side = |length: u32| u16::try_from(length).unwrap_or(u16::MAX);
    let size = |width, height| Size::new(side(width), side(height));
    // Zero means that the client doesn't know (RFC 4254, 6.2).
    let cells = if (cols, rows) == (0, 0) { size(80, 24) } else { size(cols, rows) };
    Window { cells, pixels: size(width, height) }
}

impl Handler for Requests {
    type Error = Error;

    async fn auth_publickey_offered(
        &mut self,
        _user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Error> {
        let admits = self.admits(offer.public_key);
        Ok(self.verdict(admits))
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Error> {
        let admits = self.admits(key.public_key);
        Ok(self.log_in(admits, user, Some(key.public_key)))
    }

    /// The way in for guests: it succeeds without asking anything.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _submethods: &str,
        _response: Option<Response<'a>>,
    ) -> Result<Auth, Error> {
        Ok(self.log_in(self.house.authorized_keys.is_none(), user, None))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _session: &mut Session,
    ) -> Result<(), Error> {
        // russh doesn't tell us when a channel that we closed is gone.
        self.channels.retain(|_, stage| !matches!(stage, Stage::Running(v) if v.is_closed()));
        let most = self.house.limits.max_channels;
        if self.channels.len() >= most as usize {
            info!(limit = "channels", "refused");
            let reason = format!("This server allows {most} channels on one connection.");
            // 4 is "resource shortage".
            reply.reject(ChannelOpenFailure::Other { code: 4, reason }).await;
        } else {
            // `channel` is dropped: left unread, it would fill up and freeze the connection.
            let stage = Stage::Preparing { environment: Environment::default(), window: None };
            self.channels.insert(channel.id(), stage);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        cols: u32,
        rows: u32,
        width: u32,
        height: u32,
        _modes: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        let Some(Stage::Preparing { environment, window: slot }) = self.channels.get_mut(&id)
        else {
            return session.channel_failure(id);
        };
        environment.set("TERM", term);
        *slot = Some(window(cols, rows, width, height));
        session.channel_success(id)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        let Some(Stage::Preparing { environment, .. }) = self.channels.get_mut(&id) else {
            return session.channel_failure(id);
        };
        environment.set(name, value);
        session.channel_success(id)
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result<(), Error> {
        self.start(id, b"", session)
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.start(id, command, session)
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _name: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _single_connection: bool,
        _protocol: &str,
        _cookie: &str,
        _screen: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        session.channel_failure(id)
    }

    async fn window_change_request(
        &mut self,
        id: ChannelId,
        cols: u32,
        rows: u32,
        width: u32,
        height: u32,
        _session: &mut Session,
    ) -> Result<(), Error> {
        self.pass_on(id, Incoming::Resize(window(cols, rows, width, height))).await
    }

    async fn data(&mut self, id: ChannelId, data: &[u8], _: &mut Session) -> Result<(), Error> {
        self.pass_on(id, Incoming::Bytes(data.to_vec())).await
    }

    async fn channel_close(&mut self, id: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.channels.remove(&id);
        Ok(())
    }
}
