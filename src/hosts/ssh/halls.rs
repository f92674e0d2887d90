//! Runs each game's hall on a clock of its own, and carries letters to and from it.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use crate::games::CARTRIDGES;
use crate::games::rooms::{Message, Presence, RoomServer};
use crate::script::{Player, PlayerId};
use crate::time::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall of the server, the lost time is skipped.
const MOST_CAUGHT_UP: Duration = Duration::from_millis(250);
const MAILBOX_LETTERS: usize = 128;

enum Post {
    Presence(Arc<Player>, Presence, Address),
    Letter(Arc<Player>, Message),
}

/// Where a hall's letters for one player go. A hall never waits for it.
type Address = mpsc::Sender<Message>;

/// By the id of their game.
#[derive(Clone)]
pub struct Halls(HashMap<&'static str, mpsc::UnboundedSender<Post>>);

impl Halls {
    pub fn start(mut seeds: impl FnMut() -> u64) -> Self {
        let halls = CARTRIDGES.iter().filter_map(|game| {
            let (sender, posts) = mpsc::unbounded_channel();
            tokio::spawn(run(game.rooms?, seeds(), posts));
            Some((game.id, sender))
        });
        Self(halls.collect())
    }

    pub fn enter(&self, game: &str, player: Arc<Player>) -> Option<Mailbox> {
        let hall = self.0.get(game)?.clone();
        let (address, letters) = mpsc::channel(MAILBOX_LETTERS);
        Some(Mailbox { hall, player, address, letters, presence: Presence::Gone })
    }
}

/// One player's place in one hall, which they leave when it is dropped.
pub struct Mailbox {
    hall: mpsc::UnboundedSender<Post>,
    player: Arc<Player>,
    address: Address,
    letters: mpsc::Receiver<Message>,
    presence: Presence,
}

impl Mailbox {
    pub fn report(&mut self, presence: Presence) {
        if std::mem::replace(&mut self.presence, presence) != presence {
            self.post(Post::Presence(self.player.clone(), presence, self.address.clone()));
        }
    }

    pub fn send(&self, message: Message) {
        if self.presence == Presence::Here {
            self.post(Post::Letter(self.player.clone(), message));
        }
    }

    pub fn take(&mut self) -> Option<Message> {
        self.letters.try_recv().ok()
    }

    fn post(&self, post: Post) {
        // A hall outlives every sender.
        let _ = self.hall.send(post);
    }
}

impl Drop for Mailbox {
    fn drop(&mut self) {
        self.report(Presence::Gone);
    }
}

struct Keeper {
    hall: Box<dyn RoomServer>,
    present: HashMap<PlayerId, Address>,
}

impl Keeper {
    fn take(&mut self, post: Post) {
        match post {
            Post::Letter(player, message) => self.hall.receive(&player, &message),
            Post::Presence(player, presence, address) => {
                match presence {
                    Presence::Here => self.present.insert(player.id.clone(), address),
                    Presence::Away | Presence::Gone => self.present.remove(&player.id),
                };
                self.hall.notice(&player, presence);
            }
        }
    }

    fn step(&mut self) {
        for (to, message) in self.hall.step() {
            if let Some(address) = self.present.get(&to) {
                // A full mailbox is its owner's loss alone.
                let _ = address.try_send(message);
            }
        }
    }
}

async fn run(
    open: fn(u64) -> Box<dyn RoomServer>,
    seed: u64,
    mut posts: mpsc::UnboundedReceiver<Post>,
) {
    let mut keeper = Keeper { hall: open(seed), present: HashMap::new() };
    let mut due = Instant::now();
    loop {
        let mut first = None;
        if keeper.hall.is_still() {
            let Some(post) = posts.recv().await else { return };
            (first, due) = (Some(post), due.max(Instant::now()));
        }
        sleep_until(due).await;
        due = if due.elapsed() > MOST_CAUGHT_UP { Instant::now() } else { due } + TICK;
        let waiting = posts.len();
        let tick = AssertUnwindSafe(|| {
            let rest = (0..waiting).map_while(|_| posts.try_recv().ok());
            first.into_iter().chain(rest).for_each(|post| keeper.take(post));
            keeper.step();
        });
        if catch_unwind(tick).is_err() {
            keeper.hall = open(seed);
        }
    }
}
