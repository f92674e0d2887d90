//! What reaches a server's Wall of Fame.

use super::*;
use crate::games::Boards;
use crate::games::defuse::content::Profile;
use crate::games::defuse::save::OperatorId;
use crate::script::{Player, PlayerId, Seat, Start};
use crate::store::{Document, decode};

fn member(id: &str) -> Context {
    let player = Player { id: PlayerId(id.to_owned()), seat: Seat::Member, ..Player::default() };
    Context::new(&Start { player, ..Start::scripted() })
}

#[test]
fn a_servers_wall_shows_other_players_standard_careers_with_their_portraits() {
    let sample: Save = decode(include_str!("../../../saves/v1/defuse.ron")).unwrap();
    let fallen = sample.operators.iter().find(|own| !own.is_alive()).unwrap();
    let living = Operator { id: OperatorId(1), log: fallen.log[..1].to_vec(), ..fallen.clone() };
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
    assert_eq!(entries(true, &sample, reader.for_draw()), [WallEntry::from(&living)]);
    assert_eq!(entries(false, &sample, reader.for_draw()), [WallEntry::from(fallen)]);
}
