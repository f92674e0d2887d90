//! Plays a list of commands in windows of several sizes.

use ratatui::layout::Size;

use super::level::SlingLevel;
use super::{ChosenLevel, Controls, Outcome, Play, Rated, Results, Saved, View};
use crate::games::{Context, DrawContext, State};
use crate::script::Start;
use crate::sim::{Random, Stream};
use crate::term::FrameBuffer;
use crate::ui::Surface;

const TICKS_A_FRAME: usize = 15;

/// Asserts that `commands` win `level`, by way of the same states at every size.
pub fn assert_won_alike<R, C, V, E>(
    game: &'static str,
    level: u32,
    commands: &[R::Command],
    draw: impl Fn(&Play<R, C, V, E>, &mut Surface, DrawContext) -> State,
) where
    R: Rated<Level: SlingLevel, Command: Copy> + Saved,
    C: Controls<R>,
    V: View<R>,
    E: Results<R>,
{
    let [small, medium, large] = [(80, 24), (120, 40), (190, 50)].map(|(width, height)| {
        let mut ctx = Context::new(&Start { size: Size::new(width, height), ..Start::scripted() });
        ctx.sounds.set_bank(game);
        let entry = ChosenLevel::built_in(level).unwrap();
        let mut play = Play::new(entry, &ctx.saves, &mut Random::new(1, Stream::Rules));
        let mut checksums = Vec::new();
        for commands in commands.chunks(TICKS_A_FRAME) {
            commands.iter().for_each(|&command| play.step(command, &mut ctx.sounds));
            let mut buffer = FrameBuffer::new(ctx.size());
            let mut surface = Surface::new(&mut buffer, ctx.look());
            checksums.push(draw(&play, &mut surface, ctx.for_draw()).checksum(""));
        }
        assert_eq!(play.round.outcome(), Some(Outcome::Won));
        checksums
    });
    assert_eq!((&small, &small), (&medium, &large));
}
