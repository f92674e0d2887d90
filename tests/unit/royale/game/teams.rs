//! Sides, and the number of bots.

use super::*;
use crate::games::royale::content::Class::Gunner;
use crate::games::royale::content::{ARENAS, Team};
use crate::games::royale::rules::Outcome;

#[test]
fn a_bullet_passes_an_ally_and_the_last_team_wins_whole() {
    let duel = Duel::new(&["@  S  S"], [Gunner; 2]).upgraded(ME, 1);
    let mut duel = duel.with(|now| {
        now.fighters.iter_mut().for_each(|fighter| {
            fighter.team = Some(if fighter.pos().x < 5.0 { Team::Red } else { Team::Blue });
        });
    });
    let still = [(ME, fire(Side::Right)), (Id(2), Command::default()), (Id(3), Command::default())];
    (0..600).for_each(|_| drop(bot::step(&mut duel.0, &still)));
    assert_eq!((duel.now().winning_team(), duel.now().fighters.len()), (Some(Team::Red), 2));
    for ally in &duel.now().fighters {
        assert_eq!((ally.health, duel.now().outcome(ally.id)), (100, Some(Outcome::Won)));
    }
}

#[test]
fn bots_come_in_the_number_asked_for_and_even_the_teams() {
    for (bots, sizes) in [(Some(0), [1, 1]), (Some(3), [3, 2]), (None, [4, 4])] {
        let options = MatchOptions { teams: 2, bots, ..MatchOptions::default() };
        let rules = start(ARENAS[0].clone(), options, &[Gunner; 2], 0);
        let size = |team| rules.snapshot().everyone().filter(|it| it.team == Some(team)).count();
        assert_eq!([Team::Red, Team::Blue].map(size), sizes);
    }
}
