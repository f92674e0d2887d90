//! The size of the window changes nothing in a match.

use crate::term::FrameBuffer;
use ratatui::layout::Size;

use super::*;
use crate::games::Context;
use crate::games::royale::content::{ARENAS, Difficulty};
use crate::games::royale::rules::Outcome;
use crate::games::royale::screens::Play;
use crate::gfx::Look;
use crate::script::Start;
use crate::ui::Surface;

#[test]
fn one_list_of_commands_gives_one_match_at_every_size() {
    let setup = MatchSetup { arena: ARENAS[0].clone(), options: MatchOptions::default() };
    let played = |seed| {
        let mut rules = Match::new(setup.clone(), &[Class::Tank], seed, Brain::new);
        let (mut brain, skill) = (Brain::new(seed), &Difficulty::Hardcore.challenge().skill);
        let mut commands = Vec::new();
        while rules.snapshot().outcome(ME).is_none() {
            let command =
                brain.think(&rules.snapshot().fighters[0], rules.snapshot(), &setup.arena, skill);
            bot::step(&mut rules, &[(ME, command)]);
            commands.push(command);
        }
        (seed, rules, commands)
    };
    let (seed, rules, commands) = (0..20)
        .map(played)
        .find(|(_, rules, _)| rules.snapshot().outcome(ME) == Some(Outcome::Won))
        .unwrap();
    for size in [(80, 24), (120, 40), (190, 50)].map(Size::from) {
        let mut ctx = Context::new(&Start { size, ..Start::scripted() });
        ctx.sounds.set_bank("royale");
        let mut play = Play::start(setup.clone(), Class::Tank, seed, &ctx).unwrap();
        let mut frame = FrameBuffer::new(ctx.area().as_size());
        for second in commands.chunks(60) {
            second.iter().for_each(|&command| play.step(command, &mut ctx));
            play.draw(&mut Surface::new(&mut frame, Look::default()), ctx.for_draw());
        }
        assert_eq!(play.snapshot(), &**rules.snapshot(), "{size}");
    }
}
