//! The card before a challenge, and the one after it.

use ratatui::text::Line;

use super::challenge_run::{ChallengeRun, detail};
use super::death::{SILENCE, hint};
use super::{Go, Play};
use crate::games::semoga::content::{Abilities, CONTENT, ItemKind};
use crate::games::semoga::controls::{DODGE, MOVES, POUND};
use crate::games::semoga::rules::{Challenge, Outcome};
use crate::games::{ArcadeScreen, Context, DrawContext};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key, PadButton};
use crate::time::{Ticks, minutes};
use crate::ui::{Action, Actions, Dialog, Surface, bold, row, span, thousands, wrap};

const COLUMNS: u16 = 56;

#[derive(Clone, Copy)]
enum CardKey {
    Fight,
    Again,
    Scores,
    Leave,
}

#[derive(Default)]
pub struct ChallengeCard {
    time: Ticks,
}

pub fn is_over(play: &Play) -> bool {
    play.world.attempt.is_some_and(|it| it.outcome != Outcome::Open)
}

fn actions(play: &Play, run: &ChallengeRun) -> Actions<CardKey> {
    let scores = Action::new(CardKey::Scores, Key::Char('s'), PadButton::West, "Scores");
    let first = match (is_over(play), run.daily.is_some()) {
        (false, _) => vec![Action::choose(CardKey::Fight, "Begin")],
        (true, true) => {
            let again = Action::new(CardKey::Again, Key::Char('r'), PadButton::North, "Practise");
            vec![Action::choose(CardKey::Leave, "Go on"), again]
        }
        (true, false) => vec![Action::choose(CardKey::Again, "Again"), scores],
    };
    Actions::new(first).and([Action::back(CardKey::Leave)])
}

impl ChallengeCard {
    pub fn input(&self, event: &InputEvent, play: &Play, ctx: &mut Context) -> Option<Go> {
        // On a pad, the buttons of a fight are those of this card.
        if is_over(play) && self.time < SILENCE && event.pressed_key() != Some(Key::Enter) {
            return None;
        }
        let answer = actions(play, play.run.as_ref()?).chosen(ctx.area(), event)?;
        ctx.sounds.play("choose");
        Some(match answer {
            CardKey::Fight => Go::Play,
            CardKey::Again => Go::Again,
            CardKey::Scores => Go::Arcade(ArcadeScreen::Scores),
            CardKey::Leave => Go::Title,
        })
    }

    pub fn tick(&mut self) {
        self.time.count_up();
    }

    pub fn draw(&self, surface: &mut Surface, play: &Play, ctx: DrawContext) {
        let Some(run) = &play.run else { return };
        let title = match run.challenge() {
            Challenge::Duel(_) => "Duel",
            Challenge::Rush => "Boss Rush",
            Challenge::Trial(_) => "Daily Trial",
        };
        let mut lines =
            if is_over(play) { result(play) } else { terms(play, run.challenge(), ctx) };
        lines.push(Line::default());
        lines.push(
            if run.is_ranked { bold("Ranked", Paint::Gold) } else { span("Practice", Paint::Ash) }
                .into(),
        );
        let dialog =
            Dialog::roomy(title, surface.area(), COLUMNS, lines.len() as u16).accented(Paint::Tan);
        dialog.draw(surface);
        for (index, line) in (0..).zip(lines) {
            surface.centred_text(row(dialog.inner(), index), line);
        }
        actions(play, run).draw(surface);
    }
}

fn paragraph(text: &str, paint: Paint) -> impl Iterator<Item = Line<'static>> + use<> {
    wrap(text, COLUMNS).into_iter().map(move |line| span(line, paint).into())
}

fn terms(play: &Play, challenge: Challenge, ctx: DrawContext) -> Vec<Line<'static>> {
    let hero = &play.world.progress.hero;
    let boss = |tier| CONTENT.wild(tier).and_then(|it| it.boss()).map_or("", |it| &it.entry().name);
    let aim = match challenge {
        Challenge::Duel(tier) => format!("{}, with every class of weapon to hand.", boss(tier)),
        Challenge::Rush => {
            "All seven, one after another, on one life. Each that falls mends half your health."
                .to_owned()
        }
        Challenge::Trial(plan) => format!(
            "Cross {} rooms and beat {}, on one life.",
            plan.rooms().count(),
            boss(plan.tier)
        ),
    };
    let mut lines: Vec<_> = paragraph(&aim, Paint::White).collect();
    if let Challenge::Trial(plan) = challenge {
        let rooms: Vec<_> = plan.rooms().map(|room| room.name.as_str()).collect();
        lines.extend(paragraph(&rooms.join(" · "), Paint::Ash));
    }
    lines.push(Line::default());
    let kit = format!("{}, level {}, {} potions", hero.weapon.name, hero.level, hero.potions());
    lines.push(span(kit, Paint::Sky).into());
    if let Some(item) = hero.charm
        && let ItemKind::Charm(charm) = item.kind
        && let Some(effect) = charm.effect
    {
        lines.extend(paragraph(&format!("{}: {}", item.name, effect.about()), Paint::Sky));
    }
    // It may be his first sight of them.
    if hero.abilities == Abilities::ALL {
        let [dash, glide, pound] = [DODGE, MOVES.jump, POUND].map(|control| ctx.key(control));
        let moves = format!("{dash} dashes. In the air {glide} glides and {pound} pounds.");
        lines.extend(
            [moves.as_str(), "Jump at a wall with holds to climb it."]
                .into_iter()
                .flat_map(|it| paragraph(it, Paint::Cream)),
        );
    }
    let limit = minutes(challenge.time_limit().as_seconds() as u32);
    lines.push(span(format!("Win within {limit}. Time to spare is score."), Paint::Mist).into());
    lines
}

fn result(play: &Play) -> Vec<Line<'static>> {
    let world = &play.world;
    let mut lines = vec![
        bold(format!("You {}", detail(world)), Paint::White).into(),
        vec![span("Score ", Paint::Ash), bold(thousands(world.score()), Paint::Gold)].into(),
    ];
    if let Some(hint) = hint(world, world.clock.0) {
        lines.push(Line::default());
        lines.extend(paragraph(hint, Paint::Sky));
    }
    lines
}
