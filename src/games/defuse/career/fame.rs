//! The Wall of Fame's lists: this player's own operators, or over SSH the whole server's.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Look, Operator, Records};
use crate::games::defuse::rules::{Bomb, Score};
use crate::games::{Board, BoardId, Context, DrawContext, Ranking, Row};

const ACTIVE: Board = Board::new("defuse.active", "Active operators").needing_secret_seed();
const FALLEN: Board = Board::new("defuse.fallen", "Fallen operators").needing_secret_seed();
const QUICK: Board = Board::new("defuse.quick", "Quick game").needing_secret_seed();
pub const BOARDS: &[Board] = &[ACTIVE, FALLEN, QUICK];

/// One place on the wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plaque {
    pub name: String,
    pub score: u64,
    pub difficulty: String,
    pub particulars: Particulars,
}

/// What a board's row carries as its extra text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Particulars {
    pub look: Look,
    pub defused: u32,
}

impl From<&Operator> for Plaque {
    fn from(operator: &Operator) -> Self {
        Self {
            name: operator.name.clone(),
            score: operator.score().into(),
            difficulty: operator.profile.name.clone(),
            particulars: Particulars { look: operator.look.clone(), defused: operator.defused() },
        }
    }
}

impl From<&Row> for Plaque {
    fn from(row: &Row) -> Self {
        Self {
            name: row.name.clone(),
            score: row.score,
            difficulty: row.detail.clone(),
            particulars: ron::from_str(&row.extra).unwrap_or_default(),
        }
    }
}

pub fn is_shared(ctx: DrawContext) -> bool {
    ctx.player().seat.is_remote()
}

/// The living or the fallen, best first.
pub fn plaques(alive: bool, records: &Records, ctx: DrawContext) -> Vec<Plaque> {
    if is_shared(ctx) {
        return ctx.boards().rows(board(alive)).iter().map(Plaque::from).collect();
    }
    let listed = records.operators.iter().filter(|operator| operator.is_alive() == alive);
    let mut plaques: Vec<_> = listed.map(Plaque::from).collect();
    plaques.sort_by_key(|plaque| Reverse(plaque.score));
    plaques
}

/// Puts an operator on the board where they now belong, if they keep to the standard rules.
pub fn post(operator: &Operator, ctx: &mut Context) {
    withdraw(operator, ctx);
    if operator.is_standard() {
        let Plaque { name, score, difficulty, particulars } = operator.into();
        ctx.rank(
            board(operator.is_alive()),
            Ranking {
                slot: operator.id.0.to_string(),
                name: Some(name),
                score,
                detail: difficulty,
                extra: ron::to_string(&particulars).unwrap_or_default(),
            },
        );
    }
}

/// Takes an operator off the active list.
pub fn withdraw(operator: &Operator, ctx: &mut Context) {
    ctx.unrank(ACTIVE.id, operator.id.0.to_string());
}

pub fn post_quick_game(bomb: &Bomb, ctx: &mut Context) {
    let score = Score::of(bomb).total().into();
    if score > 0 && bomb.profile.is_preset() && !bomb.assisted {
        let detail = bomb.profile.name.clone();
        ctx.rank(QUICK.id, Ranking { score, detail, ..Ranking::default() });
    }
}

fn board(alive: bool) -> BoardId {
    if alive { ACTIVE.id } else { FALLEN.id }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Boards;
    use crate::games::defuse::career::OperatorId;
    use crate::games::defuse::rules::Profile;
    use crate::script::{Player, PlayerId, Seat, Start};
    use crate::store::{Document, decode};

    fn member(id: &str) -> Context {
        let player =
            Player { id: PlayerId(id.to_owned()), seat: Seat::Member, ..Player::default() };
        Context::new(&Start { player, ..Start::scripted() })
    }

    #[test]
    fn a_servers_wall_shows_other_players_standard_careers_with_their_portraits() {
        let sample: Records =
            decode(include_str!("../../../../tests/saves/v1/defuse.ron")).unwrap();
        let fallen = sample.operators.iter().find(|own| !own.is_alive()).unwrap();
        let living =
            Operator { id: OperatorId(1), log: fallen.log[..1].to_vec(), ..fallen.clone() };
        let profile = Profile { name: "Easy".to_owned(), ..Profile::default() };
        let custom = Operator { id: OperatorId(2), profile, ..living.clone() };
        let mut assisted = Operator { id: OperatorId(3), ..living.clone() };
        assisted.log[0].assisted = true;

        let (mut poster, mut reader) = (member("poster"), member("reader"));
        post(&Operator { log: Vec::new(), ..fallen.clone() }, &mut poster);
        post(&Operator { log: Vec::new(), ..assisted.clone() }, &mut poster);
        for operator in [fallen, &living, &custom, &assisted] {
            post(operator, &mut poster);
        }
        reader.refresh(Boards::NAME, poster.saves.texts().text(Boards::NAME).unwrap().to_owned());
        assert_eq!(plaques(true, &sample, reader.for_draw()), [Plaque::from(&living)]);
        assert_eq!(plaques(false, &sample, reader.for_draw()), [Plaque::from(fallen)]);
    }
}
