//! One player's requests about published levels. The keeper gets them one at a time, so nobody can
//! crowd out another's.

use std::collections::{BTreeMap, VecDeque};
use std::mem::discriminant;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use rusqlite::Result;
use tracing::{error, info};

use super::SharedData;
use super::keeper::KeeperJob;
use super::view::board_for;
use crate::data::Date;
use crate::games::made::{GalleryNews, GalleryRequest, MadeLevel, OpenedLevel, PublishedId};
use crate::games::{Ranking, ServerNews};
use crate::hosts::ssh::database::{CheckedLevel, Database, LevelQuota};
use crate::script::{Event, Player, PlayerId};

const LEAST_GAP: Duration = Duration::from_millis(50);
/// Later requests than these are lost.
const MOST_WAITING: usize = 32;
const GONE: &str = "That level is no longer published.";
const TOO_MANY_LIKES: &str = "There is no room for another like. Take one back first.";
const OUT_OF_ORDER: &str = "The server can't reach its levels just now.";

pub struct GalleryLine {
    data: SharedData,
    player: Arc<Player>,
    answers: Sender<Event>,
    waiting: VecDeque<GalleryRequest>,
    /// The keeper holds a clone for as long as it has a request.
    turn: Arc<()>,
    last_sent: Option<Instant>,
}

impl GalleryLine {
    pub fn new(data: SharedData, player: Arc<Player>, answers: Sender<Event>) -> Self {
        let (waiting, turn) = Default::default();
        Self { data, player, answers, waiting, turn, last_sent: None }
    }

    /// Only the latest list is wanted, and the latest level.
    pub fn ask(&mut self, request: GalleryRequest) {
        if matches!(request, GalleryRequest::List(_) | GalleryRequest::Open(_)) {
            self.waiting.retain(|earlier| discriminant(earlier) != discriminant(&request));
        }
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(request);
        }
        self.send_next();
    }

    pub fn send_next(&mut self) {
        let is_free = Arc::strong_count(&self.turn) == 1
            && self.last_sent.is_none_or(|sent| sent.elapsed() >= LEAST_GAP);
        let Some(request) = is_free.then(|| self.waiting.pop_front()).flatten() else { return };
        let (player, answers, turn) =
            (self.player.clone(), self.answers.clone(), self.turn.clone());
        self.last_sent = Some(Instant::now());
        self.data.send(KeeperJob::Errand(Box::new(move |database| {
            let _turn = turn;
            match answer(database, &player.id, request) {
                Ok(news) => news.into_iter().for_each(|news| tell(&answers, news)),
                Err(error) => {
                    error!(%error, "database");
                    drop(answers.send(Event::Notice(OUT_OF_ORDER.to_owned())));
                }
            }
        })));
    }

    /// The player hears that it is published only once it is on disk.
    pub fn publish(&self, level: MadeLevel, score: Option<u64>) {
        let (data, author, answers) =
            (self.data.clone(), self.player.clone(), self.answers.clone());
        let conclude = move |checked: Result<CheckedLevel, String>| match checked {
            Err(why) => tell(&answers, GalleryNews::Publication(Err(why))),
            Ok(level) => {
                let quota = data.level_quota;
                data.send(KeeperJob::Errand(Box::new(move |database| {
                    let outcome = store(database, &author, &level, score, quota);
                    tell(&answers, GalleryNews::Publication(outcome));
                })));
            }
        };
        self.data.checker.submit(level, Box::new(conclude));
    }
}

fn tell(answers: &Sender<Event>, news: GalleryNews) {
    // They may have left.
    drop(answers.send(ServerNews::Gallery(news).into()));
}

fn answer(
    database: &Database,
    player: &PlayerId,
    request: GalleryRequest,
) -> Result<Option<GalleryNews>> {
    let refusal = |why: &str| GalleryNews::Refusal(why.to_owned());
    Ok(match request {
        GalleryRequest::List(query) => {
            Some(GalleryNews::Page(database.gallery_page(query, player)?.into()))
        }
        GalleryRequest::Open(id) => {
            let Some(level) = database.level(id)? else { return Ok(Some(refusal(GONE))) };
            let board = id.board().key();
            let rows = board_for(database, &board, [player.clone()])?;
            let boards = BTreeMap::from([(board, rows)]).into();
            Some(GalleryNews::Opened(OpenedLevel { id, level, boards }.into()))
        }
        GalleryRequest::Like { id, is_liked: true } => {
            (!database.at_once(|| database.like(id, player))?).then(|| refusal(TOO_MANY_LIKES))
        }
        GalleryRequest::Like { id, is_liked: false } => {
            database.unlike(id, player).map(|()| None)?
        }
        GalleryRequest::Withdraw(id) => {
            let title = database.at_once(|| database.unpublish(id, Some(player)))?;
            title.inspect(|_| info!(number = id.0, key = player.0, "withdrawn"));
            None
        }
    })
}

fn store(
    database: &Database,
    author: &Player,
    level: &CheckedLevel,
    score: Option<u64>,
    quota: LevelQuota,
) -> Result<PublishedId, String> {
    let stored = database.at_once(|| {
        let outcome = database.publish(author, level, quota, Date::now())?;
        if let (Ok(id), Some(score)) = (outcome, score) {
            let ranking = Ranking { score, ..Ranking::default() };
            database.enter(&id.board().key(), author, &ranking, None)?;
        }
        Ok(outcome)
    });
    let stored = stored.inspect_err(|error| error!(%error, "database"));
    let id =
        stored.map_err(|_| "the server can't save just now")?.map_err(|why| why.to_string())?;
    info!(number = id.0, key = author.id.0, title = level.title, "published");
    Ok(id)
}
