//! The circuit between matches: the nine rivals, the next one face to face, and how a run ended.

use glam::{IVec2, Vec2};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::panels::{draw_map_card, map_card_size};
use super::{Choices, Go, backdrop};
use crate::games::royale::content::{Arena, CIRCUIT, CircuitRound, Class, Perks, Theme};
use crate::games::royale::save::{CircuitRun, SavedCircuit};
use crate::games::royale::view::{Expression, Posture, Soldier};
use crate::games::{Context, DrawContext};
use crate::gfx::{Font, Paint, RED_BANDS};
use crate::input::{InputEvent, Key, PadButton};
use crate::time::Ticks;
use crate::ui::{
    Action, Actions, Dialog, Nav, SizeClass, Surface, Turn, above_hints, between, bold, bottom_row,
    centred, span, thousands, top_row, wrap,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Fight,
    TurnClass,
    GiveUp,
    Back,
}

#[derive(Default)]
pub struct Ladder {
    /// Whether the key to give up has been pressed once.
    is_asking: bool,
}

impl Ladder {
    fn actions(&self, run: Option<&CircuitRun>) -> Actions<Choice> {
        let give_up = if self.is_asking { "Again, to give up this run" } else { "Give up" };
        let [first, second] = match run.filter(|run| run.next_round().is_some()) {
            Some(run) => [
                Action::choose(
                    Choice::Fight,
                    if run.unfinished.is_some() { "Go on" } else { "Fight" },
                ),
                Action::new(Choice::GiveUp, Key::Char('n'), PadButton::North, give_up),
            ],
            None => [
                Action::choose(Choice::Fight, "Begin a run"),
                Action::new(Choice::TurnClass, Key::Right, PadButton::Right, "Class")
                    .shown_as("←→"),
            ],
        };
        Actions::new([first, second, Action::back(Choice::Back)])
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        choices: &mut Choices,
        ctx: &mut Context,
    ) -> Option<Go> {
        let saved = ctx.saves.get::<SavedCircuit>();
        let run = saved.0.as_ref().filter(|run| run.next_round().is_some());
        let turns_back = run.is_none() && Nav::of(event) == Some(Nav::Left);
        let choice = self
            .actions(run)
            .chosen(ctx.area(), event)
            .or(turns_back.then_some(Choice::TurnClass))?;
        ctx.sounds.play(if choice == Choice::TurnClass { "adjust" } else { "choose" });
        let was_asking = std::mem::replace(&mut self.is_asking, false);
        match choice {
            Choice::Fight => return Some(Go::Round),
            Choice::Back => return Some(Go::Title),
            Choice::TurnClass => {
                let turn = if turns_back { Turn::Back } else { Turn::Forward };
                choices.class = turn.among(&Class::FAIR, choices.class);
            }
            Choice::GiveUp if was_asking => {
                run?.update(&mut ctx.saves, |run| (run.lives, run.unfinished) = (0, None));
            }
            Choice::GiveUp => self.is_asking = true,
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, choices: &Choices, time: Ticks, ctx: DrawContext) {
        let (screen, saved) = (surface.area(), ctx.saved::<SavedCircuit>());
        let fresh = CircuitRun::new(0, choices.class, None);
        let run = saved.0.as_ref().unwrap_or(&fresh);
        let Some(round) = CIRCUIT.rounds.get(run.won as usize).or(CIRCUIT.rounds.last()) else {
            return;
        };
        let class = if run.next_round().is_some() { run.class } else { choices.class };
        draw_scene(surface, run, round, class, time, ctx);
        draw_bar(surface, run, class);

        let (size, card) = (SizeClass::of(screen), map_card_size(screen));
        let (widths, height) = size.pick([([30, 48], 11), ([30, 42], 15), ([40, 60], 19)]);
        let widths = [widths[0], widths[1], card.0];
        let all = centred(screen, widths.iter().sum::<u16>() + 2, height);
        let all = Rect { y: screen.y + size.pick([1, 2, 3]), ..all };
        let [list, rival, map] =
            Layout::horizontal(widths.map(Constraint::Length)).spacing(1).areas(all);
        draw_rounds(surface, list, run);
        match run.next_round() {
            Some(round) => draw_rival(surface, rival, round),
            None => draw_ending(surface, rival, run, round),
        }
        if let Some(start) = run.next_match().or(fresh.next_match()).filter(|_| !map.is_empty()) {
            draw_map_card(surface, map, &start.setup);
        }
        self.actions(saved.0.as_ref()).draw(surface);
    }
}

/// The run's lives and score at the top, and its perks above the line of keys.
pub fn draw_bar(surface: &mut Surface, run: &CircuitRun, class: Class) {
    let screen = surface.area();
    let lives = (0..CIRCUIT.lives).map(|life| match life < run.lives {
        true => span("♥ ", Paint::Red),
        false => span("· ", Paint::Steel),
    });
    let score = bold(format!("  ★ {}", thousands(run.score)), Paint::Gold);
    let title = vec![bold("The circuit", Paint::White), span(format!(" · {class}"), Paint::Ash)];
    surface.bar(top_row(screen), title, lives.chain([score]).collect::<Vec<_>>());
    let lines = wrap(&format!("Your perks: {}", names(run.perks)), screen.width - 2);
    for (row, line) in above_hints(screen).rows().rev().zip(lines.into_iter().rev()) {
        if !run.perks.is_empty() {
            surface.fill(row, Paint::Night);
            surface.centred_text(row, span(line, Paint::Mint));
        }
    }
}

pub fn theme_of(round: &CircuitRound) -> Theme {
    Arena::builtin(round.map).map(|arena| arena.file.theme).unwrap_or_default()
}

fn names(perks: Perks) -> String {
    let named = perks.iter().map(|perk| &*perk.0.name).filter(|name| !name.is_empty());
    named.collect::<Vec<_>>().join(", ")
}

fn draw_scene(
    surface: &mut Surface,
    run: &CircuitRun,
    round: &CircuitRound,
    class: Class,
    time: Ticks,
    ctx: DrawContext,
) {
    let (theme, character) = (theme_of(round), round.rival.character);
    backdrop::draw(surface, theme, time, |canvas, ground| {
        let (middle, apart) = (IVec2::new(canvas.size().x / 2, ground + 3), canvas.size().x / 3);
        let own = Soldier::new(class, theme.scenery().own, Some(class.weapon(1)));
        let own = Soldier { hat: ctx.outfit(), ..own };
        let rival =
            Soldier::new(round.class, theme.enemy(character.index()), Some(round.class.weapon(2)));
        let rival = Soldier { hat: Some(character.key()), aim: Vec2::NEG_X, ..rival };
        let beaten = |soldier| Soldier {
            stance: Posture::Sit,
            mood: Expression::Hurt,
            weapon: None,
            ..soldier
        };
        let (own, rival, word, bands) = match (run.is_won(), run.lives) {
            (true, _) => (own, beaten(rival), "WON", None),
            (false, 0) => (beaten(own), rival, "OUT", Some(RED_BANDS)),
            _ => (own, rival, "VS", None),
        };
        if run.is_won() {
            backdrop::confetti(canvas, time);
        }
        own.draw_portrait(canvas, middle - IVec2::X * apart, time);
        rival.draw_portrait(canvas, middle + IVec2::X * apart, time + Ticks(35));
        backdrop::headline(canvas, word, middle - IVec2::Y * 10, Font::Bold, bands);
    });
}

fn draw_rounds(surface: &mut Surface, area: Rect, run: &CircuitRun) {
    let dialog = Dialog::at("Rivals", area);
    dialog.draw(surface);
    let pitch =
        if usize::from(dialog.inner().height) + 1 >= CIRCUIT.rounds.len() * 2 { 2 } else { 1 };
    for ((index, round), row) in
        (0..).zip(&CIRCUIT.rounds).zip(dialog.inner().rows().step_by(pitch))
    {
        let (mark, paint) = match index {
            _ if index < run.won => ('✓', Paint::Lime),
            _ if index > run.won => ('·', Paint::Ash),
            _ if run.lives == 0 => ('✗', Paint::Red),
            _ => ('▶', Paint::Gold),
        };
        let name = span(format!("{mark} {}", round.rival.name), paint);
        surface.ends(
            row,
            name,
            span(&round.twist.0.name, if index == run.won { paint } else { Paint::Steel }),
        );
    }
}

fn draw_rival(surface: &mut Surface, area: Rect, round: &CircuitRound) {
    let (rival, twist) = (round.rival, round.twist);
    let title = format!("{}, {} and {}", rival.name, round.class, rival.character.key());
    let dialog = Dialog::at(&title, area).accented(Paint::Gold);
    dialog.draw(surface);
    let map = Arena::builtin(round.map).map(|arena| arena.file.title.clone()).unwrap_or_default();
    let perks = Some(names(round.perks)).filter(|names| !names.is_empty());
    let paragraphs = [
        (format!("\"{}\"", round.taunt), Paint::Cream),
        (format!("{}: {}", twist.name, twist.blurb), Paint::White),
        (format!("{} {}.", rival.name, rival.character.blurb), Paint::Mist),
        (perks.map(|perks| format!("Has: {perks}.")).unwrap_or_default(), Paint::Mist),
    ];
    let (inner, mut lines) = (dialog.inner(), Vec::new());
    for (index, (text, paint)) in paragraphs.into_iter().enumerate() {
        lines
            .extend(wrap(&text, inner.width).into_iter().map(|line| Line::from(span(line, paint))));
        lines.extend((index == 0 || inner.height > 9).then(Line::default));
    }
    surface.lines(between(inner, 0, 1), lines);
    surface
        .text(bottom_row(inner), span(format!("{map} · {} fighters", round.bots + 1), Paint::Sky));
}

fn draw_ending(surface: &mut Surface, area: Rect, run: &CircuitRun, last: &CircuitRound) {
    let (title, words) = match run.is_won() {
        true => (
            "Champion of the circuit",
            format!(
                "{} gives up the seat. The crown is yours: wear it from the arcade's achievements.",
                last.rival.name
            ),
        ),
        false => {
            ("The run is over", format!("{} stopped you, after {} wins.", last.rival.name, run.won))
        }
    };
    let dialog = Dialog::at(title, area).accented(Paint::Gold);
    dialog.draw(surface);
    let rest = surface.paragraph(dialog.inner(), &words, Paint::White);
    let ranked = if run.unranked.is_some() { ", not ranked" } else { "" };
    let rest = surface.paragraph(
        rest,
        &format!("★ {} as a {}{ranked}", thousands(run.score), run.class),
        Paint::Gold,
    );
    surface.paragraph(rest, "Another run deals other perks.", Paint::Ash);
}
