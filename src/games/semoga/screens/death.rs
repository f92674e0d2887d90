//! What follows the hero's death: a word on what beat him, and the offer of an easier game.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{Go, Play};
use crate::games::semoga::content::Difficulty;
use crate::games::semoga::rules::{Duel, WindowCommand, World};
use crate::games::semoga::save::SaveFile;
use crate::games::{Context, DrawContext};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key, PadButton};
use crate::time::Ticks;
use crate::ui::{Action, Actions, Dialog, Nav, SizeClass, Surface, Turn, row, span, wrap};

/// Long enough for keys struck in the fight to be spent.
pub const SILENCE: Ticks = Ticks(36);
const COLUMNS: u16 = 50;

#[derive(Default)]
pub struct Death {
    time: Ticks,
}

#[derive(Clone, Copy, PartialEq)]
enum DeathKey {
    GetUp,
    Difficulty,
    Pause,
}

fn actions() -> Actions<DeathKey> {
    Actions::new([
        Action::choose(DeathKey::GetUp, "Get up"),
        Action::new(DeathKey::Difficulty, Key::Char('d'), PadButton::Lt, "Difficulty"),
        Action::new(DeathKey::Pause, Key::Esc, PadButton::Start, "Pause"),
    ])
}

/// The `nth` piece of advice on the boss that he is fighting.
pub fn hint(world: &World, nth: u32) -> Option<&'static str> {
    let (boss, _) = world.boss().filter(|_| world.duel == Duel::Fighting)?;
    let hints = &boss.id.entry().hints;
    hints.get((nth as usize).checked_rem(hints.len())?).map(String::as_str)
}

/// For every game from now on.
pub fn turn_difficulty(turn: Turn, ctx: &mut Context) {
    let chosen = turn.among(Difficulty::VARIANTS, ctx.saves.get::<SaveFile>().difficulty);
    ctx.saves.update(move |saves: &mut SaveFile| saves.difficulty = chosen);
}

impl Death {
    pub fn input(&self, event: &InputEvent, play: &mut Play, ctx: &mut Context) -> Option<Go> {
        if actions().chosen(ctx.area(), event) == Some(DeathKey::Difficulty) {
            // The easier one comes first.
            turn_difficulty(Turn::Back, ctx);
            ctx.sounds.play("adjust");
            return None;
        }
        let is_heard = self.time > SILENCE || Nav::of(event) == Some(Nav::Choose);
        (is_heard && Nav::skips(event)).then(|| {
            play.choose(WindowCommand::Revive, ctx);
            Go::Play
        })
    }

    pub fn tick(&mut self) {
        self.time.count_up();
    }

    pub fn draw(&self, surface: &mut Surface, play: &Play, ctx: DrawContext) {
        let screen = surface.area();
        let height = SizeClass::of(screen).pick([screen.height * 2 / 3, 36, 48]);
        let comfort = match play.refunded {
            0 => "You rise at the checkpoint, with all you had.",
            _ => "You rise at the checkpoint, with your potions back.",
        };
        let advice =
            hint(&play.world, play.duels_lost.saturating_sub(1)).map(|it| wrap(it, COLUMNS));
        let difficulty = ctx.saved::<SaveFile>().difficulty;
        let lines = [span("But she is still waiting.", Paint::White), span(comfort, Paint::Ash)];
        let advice = advice.into_iter().flatten().map(|line| span(line, Paint::Sky));
        let setting = span(format!("Difficulty: {difficulty}"), Paint::Ash);
        let lines: Vec<_> = lines.into_iter().chain(advice).chain([setting]).collect();
        let dialog =
            Dialog::roomy("You fell", Rect { height, ..screen }, COLUMNS + 2, lines.len() as u16);
        let dialog = dialog.accented(Paint::Crimson);
        dialog.draw(surface);
        for (index, line) in (0..).zip(lines) {
            surface.centred_text(row(dialog.inner(), index), line);
        }
        actions().draw(surface);
    }
}
