//! The bars above and below a level, its two buttons, and the words that come and go over it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::games::DrawContext;
use crate::games::david::content::Par;
use crate::games::david::controls::{LEFT, LET_GO, NEXT, RESTART, RIGHT};
use crate::games::david::rules::{Giant, Phase, Round};
use crate::games::david::view::map::stars;
use crate::games::david::view::whirl::power_paint;
use crate::games::david::view::{draw_enemy_icons, draw_rock_icons};
use crate::games::sling::hud::{Panels, field, is_roomy, notice};
use crate::gfx::Paint;
use crate::ui::{
    Dialog, PushButton, Surface, bold, bottom_row, centred, key_line, row, span, thousands, top_row,
};

/// What Goliath says after each wound that he survives, and then what to do about it.
const TAUNTS: [[&str; 2]; 2] = [
    ["Goliath: Am I a dog, that you come at me with stones?", "Throw while his shield is down"],
    [
        "Goliath: Come here, boy! The birds shall have you!",
        "One more. He is nearer now, so aim higher",
    ],
];
const TAUNT: u32 = 180;

pub struct Buttons {
    pub restart: PushButton,
    pub next: PushButton,
}

impl Buttons {
    pub fn new(round: &Round, ctx: DrawContext) -> Self {
        let foot = bottom_row(ctx.area());
        let next = PushButton::new(ctx.key(NEXT), "Next Level").before(foot.right(), foot.y);
        let restart = PushButton::new(ctx.key(RESTART), "Restart Level");
        Self {
            restart: restart
                .before(next.area().x.saturating_sub(1), foot.y)
                .enabled(round.can_restart()),
            next: next.enabled(round.can_next()).focused(round.can_next()),
        }
    }
}

pub fn draw(
    surface: &mut Surface,
    round: &Round,
    number: Option<u32>,
    best: Option<u32>,
    ctx: DrawContext,
) {
    let (area, level) = (surface.area(), round.level());
    let foes = match round.camp().giant.filter(|giant| !giant.has_fallen()) {
        Some(giant) => "♥".repeat((Giant::WOUNDS - giant.wounds) as usize),
        None => format!("Foes {}", round.camp().enemies().count()),
    };
    let record = vec![
        span("Best ", Paint::Ash),
        span(best.map_or_else(|| "-".to_owned(), thousands), Paint::White),
        span(format!(" {}", stars(best.map_or(0, |best| level.par.stars(best)))), Paint::Gold),
    ];
    let (score, lead) =
        (round.shown_score(), number.map_or_else(String::new, |number| format!("{number}  ")));
    if is_roomy(area) {
        let next = round.rocks().first().map_or("none", |rock| &rock.tuning().name);
        let panels = Panels {
            number,
            title: &level.title,
            records: [record.into(), par_line(level.par, Some(score))],
            ammo: vec![span("ROCKS ", Paint::Ash), bold(next, Paint::White)].into(),
            enemies: span(foes, Paint::Red).into(),
            score,
            remark: "",
        };
        panels.draw(
            surface,
            |canvas, scale| draw_rock_icons(canvas, scale, round),
            |canvas, scale| draw_enemy_icons(canvas, scale, round),
        );
    } else {
        let name = vec![
            bold(&lead, Paint::Gold),
            bold(&level.title, Paint::White),
            span(format!("  {foes}"), Paint::Red),
        ];
        let score = vec![
            span("Score ", Paint::Ash),
            bold(thousands(score), Paint::Gold),
            span("   ", Paint::Ash),
        ];
        surface.bar(top_row(area), name, [score, record].concat());
    }

    let Buttons { restart, next } = Buttons::new(round, ctx);
    surface.bar(bottom_row(area), keys(round, restart.area().x.saturating_sub(2), ctx), "");
    restart.draw(surface);
    next.draw(surface);

    let above = top_row(field(area));
    match round.phase() {
        Phase::Start => draw_briefing(surface, round, &lead, best),
        Phase::LoseLevel => {
            notice(surface, above, "Out of rocks, and the camp still stands", Paint::White)
        }
        Phase::EndLevel => {}
        _ if round.can_next() => notice(surface, above, &invitation(round, ctx), Paint::Gold),
        _ if !round.has_thrown() && !level.hint.is_empty() => {
            notice(surface, above, &level.hint, Paint::Cream)
        }
        _ => {
            if let Some(taunt) = round.camp().giant.and_then(taunt) {
                notice(surface, above, taunt, Paint::Cream);
            }
        }
    }
}

/// Asks for Next Level, and says what it pays.
fn invitation(round: &Round, ctx: DrawContext) -> String {
    let worth = thousands(round.worth_of_rocks());
    let pay = match round.rocks().len() {
        0 => String::new(),
        1 => format!(": your last rock pays {worth}"),
        count => format!(": your {count} rocks pay {worth}"),
    };
    format!("The camp is beaten! Press {}{pay}", ctx.key(NEXT))
}

fn taunt(giant: Giant) -> Option<&'static str> {
    let lines = TAUNTS.get(giant.wounds.checked_sub(1)? as usize)?;
    lines.get(giant.since_wound.frame(TAUNT)).copied()
}

fn keys(round: &Round, width: u16, ctx: DrawContext) -> Line<'static> {
    let (let_go, pause) = (ctx.key(LET_GO), ("Esc", "Pause"));
    match round.phase() {
        Phase::Start => key_line(&[("Enter", "Skip"), pause], &[], width, ctx.device()),
        Phase::EndLevel | Phase::LoseLevel => {
            key_line(&[("Enter", "Go on")], &[], width, ctx.device())
        }
        Phase::Spinning => {
            let power = round.whirl().now().power();
            let percent = format!("{:.0}%", power * 100.0);
            let mut line = Line::from(vec![
                span("Power ", Paint::Ash),
                bold(format!("{percent:6}"), power_paint(power)),
            ]);
            let room = width.saturating_sub(line.width() as u16);
            let let_go = if ctx.is_dragging() { "Release" } else { &let_go };
            line.extend(key_line(&[(let_go, "Let go"), pause], &[], room, ctx.device()));
            line
        }
        _ => {
            let whirl = format!("Drag/{}{}", ctx.key(LEFT), ctx.key(RIGHT));
            key_line(&[(&whirl, "Whirl"), (&let_go, "Let go"), pause], &[], width, ctx.device())
        }
    }
}

/// The level's best, its rating and its pars, during the fly-over.
fn draw_briefing(surface: &mut Surface, round: &Round, number: &str, best: Option<u32>) {
    let level = round.level();
    let title = format!("{number}{}", level.title);
    let dialog = Dialog::at(&title, centred(Rect { height: 4, ..field(surface.area()) }, 50, 4));
    dialog.draw(surface);
    let standing = vec![
        span("Best ", Paint::Ash),
        bold(best.map_or_else(|| "none yet".to_owned(), thousands), Paint::White),
        span("   Rating ", Paint::Ash),
        span(stars(best.map_or(0, |best| level.par.stars(best))), Paint::Gold),
    ];
    surface.centred_text(row(dialog.inner(), 0), standing);
    surface.centred_text(row(dialog.inner(), 1), par_line(level.par, best));
}

/// The three pars, with those that `best` has reached in gold.
pub fn par_line(par: Par, best: Option<u32>) -> Line<'static> {
    let pars = (1..).zip(par.0).map(|(count, par)| {
        let (star, paint) =
            if best >= Some(par) { ("★", Paint::Gold) } else { ("☆", Paint::Ash) };
        span(format!("  {} {}", star.repeat(count), thousands(par)), paint)
    });
    [span("Par", Paint::Ash)].into_iter().chain(pars).collect()
}
