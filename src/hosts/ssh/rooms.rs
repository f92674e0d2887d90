//! Runs each game's room server on a clock of its own, and carries messages to and from it.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::meter::CpuBudget;
use crate::games::CARTRIDGES;
use crate::games::rooms::{Message, Presence, RoomServer};
use crate::script::{Event, Player, PlayerId};
use crate::time::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall of the server, the lost time is skipped.
const MOST_CAUGHT_UP: Duration = Duration::from_millis(250);
const MAILBOX_MESSAGES: usize = 128;

enum Mail {
    Presence(Arc<Player>, Presence, Recipient),
    Message(Arc<Player>, Message, CpuBudget),
}

/// Where one player's messages go. A room server never waits for it.
type Recipient = mpsc::Sender<Message>;

/// By the id of their game.
#[derive(Clone)]
pub struct RoomServers(HashMap<&'static str, mpsc::UnboundedSender<Mail>>);

impl RoomServers {
    pub fn start(mut seeds: impl FnMut() -> u64) -> Self {
        let rooms = CARTRIDGES.iter().filter_map(|game| {
            let (sender, inbox) = mpsc::unbounded_channel();
            tokio::spawn(run(game.rooms?, seeds(), inbox));
            Some((game.id, sender))
        });
        Self(rooms.collect())
    }

    pub fn enter(
        &self,
        game: &'static str,
        player: Arc<Player>,
        budget: CpuBudget,
    ) -> Option<Mailbox> {
        let server = self.0.get(game)?.clone();
        let (recipient, messages) = mpsc::channel(MAILBOX_MESSAGES);
        Some(Mailbox {
            game,
            server,
            player,
            budget,
            recipient,
            messages,
            presence: Presence::Gone,
        })
    }
}

/// One player's place in one room server, which they leave when it is dropped.
pub struct Mailbox {
    game: &'static str,
    server: mpsc::UnboundedSender<Mail>,
    player: Arc<Player>,
    budget: CpuBudget,
    recipient: Recipient,
    messages: mpsc::Receiver<Message>,
    presence: Presence,
}

impl Mailbox {
    pub fn report(&mut self, presence: Presence) {
        if std::mem::replace(&mut self.presence, presence) != presence {
            self.post(Mail::Presence(self.player.clone(), presence, self.recipient.clone()));
        }
    }

    pub fn send(&self, game: &str, message: Message) {
        if game == self.game && self.presence == Presence::Here {
            self.post(Mail::Message(self.player.clone(), message, self.budget.clone()));
        }
    }

    pub fn take(&mut self) -> Option<Event> {
        let message = self.messages.try_recv().ok()?;
        Some(Event::Message { game: self.game.to_owned(), message })
    }

    fn post(&self, mail: Mail) {
        // A room server outlives every sender.
        let _ = self.server.send(mail);
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        self.report(Presence::Gone);
    }
}

struct Dispatcher {
    server: Box<dyn RoomServer>,
    present: HashMap<PlayerId, Recipient>,
}

impl Dispatcher {
    fn take(&mut self, mail: Mail) {
        match mail {
            Mail::Message(player, message, budget) => {
                budget.spend(|| self.server.receive(&player, &message));
            }
            Mail::Presence(player, presence, recipient) => {
                match presence {
                    Presence::Here => self.present.insert(player.id.clone(), recipient),
                    Presence::Away | Presence::Gone => self.present.remove(&player.id),
                };
                self.server.notice(&player, presence);
            }
        }
    }

    fn step(&mut self) {
        for (to, message) in self.server.step() {
            if let Some(recipient) = self.present.get(&to) {
                // A full mailbox is its owner's loss alone.
                let _ = recipient.try_send(message);
            }
        }
    }
}

async fn run(
    open: fn(u64) -> Box<dyn RoomServer>,
    seed: u64,
    mut inbox: mpsc::UnboundedReceiver<Mail>,
) {
    let mut dispatcher = Dispatcher { server: open(seed), present: HashMap::new() };
    let mut due = Instant::now();
    loop {
        let mut first = None;
        if dispatcher.server.is_still() {
            let Some(mail) = inbox.recv().await else { return };
            (first, due) = (Some(mail), due.max(Instant::now()));
        }
        sleep_until(due).await;
        due = if due.elapsed() > MOST_CAUGHT_UP { Instant::now() } else { due } + TICK;
        let waiting = inbox.len();
        let tick = AssertUnwindSafe(|| {
            let rest = (0..waiting).map_while(|_| inbox.try_recv().ok());
            first.into_iter().chain(rest).for_each(|mail| dispatcher.take(mail));
            dispatcher.step();
        });
        if catch_unwind(tick).is_err() {
            dispatcher.server = open(seed);
        }
    }
}
