//! The size of the window changes nothing in a match.

use crate::term::FrameBuffer;
use ratatui::layout::Size;

use super::*;
use crate::games::Context;
use crate::games::royale::bot::Temperament;
use crate::games::royale::content::ARENAS;
use crate::games::royale::rules::MatchStart;
use crate::games::royale::screens::Play;
use crate::gfx::Look;
use crate::script::Start;
use crate::ui::Surface;

#[test]
fn one_list_of_commands_gives_one_match_at_every_size() {
    let setup = MatchSetup { arena: ARENAS[0].clone(), options: MatchOptions::default() };
    let (seed, mut commands) = (1, Vec::new());
    let (mut rules, mut brain) =
        (start(setup.arena.clone(), setup.options, &[Class::Tank], seed), Brain::new(0));
    while rules.snapshot().outcome(ME).is_none() {
        let (now, me) = (rules.snapshot(), &rules.snapshot().fighters[0]);
        commands.push(brain.think(me, now, &setup.arena, &Temperament::of_bot(me, None, now)).0);
        bot::step(&mut rules, &[(ME, commands[commands.len() - 1])]);
    }
    for size in [(80, 24), (120, 40), (190, 50)].map(Size::from) {
        let mut ctx = Context::new(&Start { size, ..Start::scripted() });
        ctx.sounds.set_bank("royale");
        let mut play = Play::single(
            MatchStart { setup: setup.clone(), entrants: vec![Class::Tank.into()], seed },
            &ctx,
        )
        .unwrap();
        let mut frame = FrameBuffer::new(ctx.area().as_size());
        for second in commands.chunks(60) {
            second.iter().for_each(|&command| play.step(command, &mut ctx));
            play.draw(&mut Surface::new(&mut frame, Look::default()), ctx.for_draw());
        }
        assert_eq!(play.snapshot(), &**rules.snapshot(), "{size}");
    }
}
