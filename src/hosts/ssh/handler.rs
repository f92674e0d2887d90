//! Answers a client's requests. Whatever isn't granted here is refused: russh's default for
//! passwords, forwarding and every other kind of channel.

use std::collections::HashMap;
use std::sync::Arc;

use ratatui::layout::Size;
use russh::keys::PublicKey;
use russh::server::{
    Auth, ChannelOpenHandle, Handler, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
};
use russh::{Channel, ChannelId, ChannelOpenFailure, Error, Pty};
use tokio::sync::watch;
use tracing::{Instrument, info};

use super::address::Address;
use super::ending::LeaveReason;
use super::identity::{Identity, RemoteCommand};
use super::pipe::{Incoming, Pipe, PipeInlet, Usage};
use super::shared::Shared;
use super::{locked, session};
use crate::hosts::link::Window;
use crate::term::Environment;

pub struct Client {
    shared: Arc<Shared>,
    address: Address,
    is_compressed: bool,
    usage: watch::Sender<Usage>,
    /// Read at this connection's first offer of a key.
    listed_keys: Option<Vec<PublicKey>>,
    identity: Option<Identity>,
    channels: HashMap<ChannelId, ChannelState>,
}

enum ChannelState {
    Preparing { environment: Environment, window: Option<Window> },
    Running(PipeInlet),
}

impl Client {
    pub fn new(
        shared: Arc<Shared>,
        address: Address,
        is_compressed: bool,
        usage: watch::Sender<Usage>,
    ) -> Self {
        Self {
            shared,
            address,
            is_compressed,
            usage,
            listed_keys: None,
            identity: None,
            channels: HashMap::new(),
        }
    }

    fn admits(&mut self, key: &PublicKey) -> bool {
        let Some(file) = &self.shared.authorized_keys else { return true };
        let listed = self.listed_keys.get_or_insert_with(|| file.current());
        let is_listed = listed.iter().any(|other| other.key_data() == key.key_data());
        if !is_listed {
            info!(key = %key.fingerprint(Default::default()), "key not listed");
        }
        is_listed
    }

    fn verdict(&self, accepts: bool) -> Auth {
        let proceed_with_methods = Some(self.shared.config.methods.clone());
        if accepts {
            Auth::Accept
        } else {
            Auth::Reject { proceed_with_methods, partial_success: false }
        }
    }

    fn log_in(&mut self, accepts: bool, user: &str, key: Option<&PublicKey>) -> Auth {
        self.identity = accepts.then(|| Identity::new(user, key, self.address));
        self.verdict(accepts)
    }

    fn start(&mut self, id: ChannelId, command: &[u8], session: &mut Session) -> Result<(), Error> {
        let (Some(state), Some(identity)) = (self.channels.get_mut(&id), &self.identity) else {
            return session.channel_failure(id);
        };
        let ChannelState::Preparing { environment, window } = state else {
            return session.channel_failure(id);
        };
        let terminal = window.filter(|_| !environment.is_dumb()).ok_or(LeaveReason::NoTerminal);
        let request = RemoteCommand::parse(command)
            .and_then(|command| Ok((command, environment.clone(), terminal?, self.is_compressed)));
        let (inlet, pipe) = Pipe::open(session.handle(), id, self.usage.clone(), window.is_some());
        *state = ChannelState::Running(inlet);
        let run = session::run(self.shared.clone(), identity.clone(), request, pipe);
        tokio::spawn(run.in_current_span());
        session.channel_success(id)
    }

    /// Waits while the session is behind, which holds back the client in turn.
    async fn pass_on(&mut self, id: ChannelId, incoming: Incoming) -> Result<(), Error> {
        match (self.channels.get_mut(&id), incoming) {
            (Some(ChannelState::Running(inlet)), incoming) => {
                drop(inlet.incoming.send(incoming).await);
            }
            (Some(ChannelState::Preparing { window: Some(window), .. }), Incoming::Resize(new)) => {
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
    Window::new(size(cols, rows), size(width, height))
}

impl Handler for Client {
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
        Ok(self.log_in(self.shared.authorized_keys.is_none(), user, None))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _session: &mut Session,
    ) -> Result<(), Error> {
        // russh doesn't tell us when a channel that we closed is gone.
        self.channels.retain(
            |_, state| !matches!(state, ChannelState::Running(v) if v.incoming.is_closed()),
        );
        let most = self.shared.limits.max_channels;
        if self.channels.len() >= most as usize {
            info!(limit = "channels", "refused");
            let reason = format!("This server allows {most} channels on one connection.");
            // 4 is "resource shortage".
            reply.reject(ChannelOpenFailure::Other { code: 4, reason }).await;
        } else {
            // `channel` is dropped: left unread, it would fill up and freeze the connection.
            let state =
                ChannelState::Preparing { environment: Environment::default(), window: None };
            self.channels.insert(channel.id(), state);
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
        let Some(ChannelState::Preparing { environment, window: slot }) =
            self.channels.get_mut(&id)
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
        let Some(ChannelState::Preparing { environment, .. }) = self.channels.get_mut(&id) else {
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

    async fn window_adjusted(
        &mut self,
        id: ChannelId,
        size: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        if let Some(ChannelState::Running(inlet)) = self.channels.get(&id) {
            locked(&inlet.backlog).adjusted(size);
        }
        Ok(())
    }

    async fn channel_close(&mut self, id: ChannelId, _: &mut Session) -> Result<(), Error> {
        self.channels.remove(&id);
        Ok(())
    }
}
