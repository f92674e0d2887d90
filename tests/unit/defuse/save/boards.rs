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
    let mut seeded = Operator { id: OperatorId(4), ..living.clone() };
    seeded.log[0].known_seed = true;
    let (mut recruits, mut later) = (Save::default(), Save::default());
    later.operators = vec![fallen.clone(), living.clone(), custom, assisted, seeded];
    let recruit = |own: &Operator| Operator { log: Vec::new(), ..own.clone() };
    recruits.operators = later.operators.iter().map(recruit).collect();
    follow(&Save::default(), &recruits, &mut poster);
    follow(&recruits, &later, &mut poster);
    reader.refresh(Boards::NAME, poster.saves.all().contents(Boards::NAME).unwrap().clone());
    assert_eq!(
        entries(true, League::Standard, &sample, reader.for_draw()),
        [WallEntry::from(&living)]
    );
    assert_eq!(
        entries(false, League::Standard, &sample, reader.for_draw()),
        [WallEntry::from(fallen)]
    );
}
