//! The bars above and below a level, its two buttons, and the words that come and go over it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::results::Results;
use crate::games::DrawContext;
use crate::games::david::content::Act;
use crate::games::david::controls::{Controls, DUCK, LEFT, LET_GO, NEXT, PRACTICE, RESTART, RIGHT};
use crate::games::david::rules::{Giant, Phase, Round, Shoot};
use crate::games::david::view::whirl::power_paint;
use crate::games::david::view::{View, draw_enemy_icons, draw_rock_icons};
use crate::games::sling::hud::{Panels, clicked_action, field, is_roomy, notice};
use crate::games::sling::{self, Outcome, Rules};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::time::{TICKS_PER_SECOND, minutes};
use crate::ui::{PushButton, Surface, bold, bottom_row, key_line, span, thousands, top_row};

/// How long Goliath's taunt stays up, before the advice that follows it.
const TAUNT: u32 = 150;
/// The range's clock turns red for so many seconds.
const LAST_SECONDS: u32 = 10;

type Play = sling::Play<Round, Controls, View, Results>;

pub struct HudButtons {
    pub restart: PushButton,
    /// At the range, it starts or stops the clock.
    pub next: PushButton,
}

impl HudButtons {
    pub fn new(play: &Play, ctx: DrawContext) -> Self {
        let (round, foot) = (&play.round, bottom_row(ctx.area()));
        let next = match round.range().map(|range| range.time_left) {
            Some(Some(_)) => PushButton::new(ctx.key(PRACTICE), "Practice"),
            Some(None) => PushButton::new(ctx.key(PRACTICE), "Timed"),
            None => {
                let label = if round.level().then.is_some() { "Next Camp" } else { "Next Level" };
                let button = PushButton::new(ctx.key(NEXT), label);
                button.enabled(round.can_next()).focused(round.can_next())
            }
        };
        let next = next.before(foot.right(), foot.y);
        let restart = PushButton::new(ctx.key(RESTART), "Restart Level");
        let restart = restart.before(next.area().x.saturating_sub(1), foot.y);
        Self { restart: restart.enabled(round.can_restart() && play.may_restart()), next }
    }
}

pub fn draw_top(surface: &mut Surface, play: &Play) {
    let (round, card) = (&play.round, play.card());
    let rock = round.rocks().first().map_or("none", |rock| &rock.tuning().name);
    let ammo = match round.range() {
        Some(range) => streak(range),
        // A small window shows them only in their row, beside David.
        None if !is_roomy(surface.area()) => Vec::new(),
        None => vec![span("ROCKS ", Paint::Ash), bold(rock, Paint::White)],
    };
    let is_yet_to_win = play.chosen.number.is_some() && round.outcome() != Some(Outcome::Won);
    let has_records = is_yet_to_win || card.standing.best.is_some();
    let best = if has_records { card.best() } else { Line::default() };
    let panels = Panels {
        number: play.chosen.number,
        title: &round.level().title,
        records: [best, card.pars(Some(round.shown_score()))],
        ammo: ammo.into(),
        enemies: foes(play).into(),
        score: round.shown_score(),
        remark: "",
    };
    panels.draw(
        surface,
        |canvas, scale| draw_rock_icons(canvas, scale, round),
        |canvas, scale| draw_enemy_icons(canvas, scale, round),
    );
}

fn streak(range: &Shoot) -> Vec<Span<'static>> {
    vec![span("Streak ", Paint::Ash), bold(format!("×{}", range.multiplier()), Paint::Gold)]
}

/// What is left to beat: enemies, Goliath's wounds, or the clock.
fn foes(play: &Play) -> Span<'static> {
    let round = &play.round;
    if let Some(range) = round.range() {
        return match range.time_left.map(|left| left.0.div_ceil(TICKS_PER_SECOND)) {
            Some(left @ ..=LAST_SECONDS) => bold(minutes(left), Paint::Red),
            Some(left) => bold(minutes(left), Paint::White),
            None => span(format!("Hits {}", range.hits), Paint::White),
        };
    }
    let foes = match round.camp().giant.filter(|giant| !giant.has_fallen()) {
        Some(giant) => "♥".repeat(giant.wounds_left() as usize),
        None => format!("Foes {}", round.camp().enemies().count()),
    };
    span(raid_stage(round).map_or(foes.clone(), |stage| format!("{stage}  {foes}")), Paint::Red)
}

/// Such as `Camp 2/3`.
fn raid_stage(round: &Round) -> Option<String> {
    let later = std::iter::successors(round.level().then.as_ref(), |level| level.then.as_ref());
    let stage = round.rocks_by_camp().len();
    let all = stage + later.count();
    (all > 1).then(|| format!("Camp {stage}/{all}"))
}

pub fn draw_foot(surface: &mut Surface, play: &Play, ctx: DrawContext) {
    let HudButtons { restart, next } = HudButtons::new(play, ctx);
    let keys = keys(&play.round, restart.area().x.saturating_sub(2), ctx);
    surface.bar(bottom_row(surface.area()), keys, "");
    restart.draw(surface);
    next.draw(surface);
}

/// The action in the line of keys that `event` clicks.
pub fn clicked_key(play: &Play, event: &InputEvent, ctx: DrawContext) -> Option<String> {
    event.click()?;
    let width = HudButtons::new(play, ctx).restart.area().x.saturating_sub(2);
    let area = Rect { x: 1, width, ..bottom_row(ctx.area()) };
    clicked_action(&keys(&play.round, width, ctx), area, event).map(str::to_owned)
}

/// A line at the top of the field, and the feats at its foot.
pub fn draw_notices(surface: &mut Surface, play: &Play, ctx: DrawContext) {
    let (round, field) = (&play.round, field(surface.area()));
    let level = round.level();
    let words = match round.camp().giant.filter(|_| round.has_thrown()) {
        _ if round.can_next() => Some((invitation(round, ctx), Paint::Gold)),
        Some(giant) => duel_words(round, giant, ctx),
        None if level.lesson && round.loaded().is_some() => Some((lesson(play, ctx), Paint::Cream)),
        None if round.has_thrown() || level.hint.is_empty() || play.daily.is_some() => None,
        None => Some((level.hint.clone(), Paint::Cream)),
    };
    if let Some((words, paint)) = words {
        notice(surface, top_row(field), &words, paint);
    }
    let feats = play.feats();
    if feats.width() > 0 && round.phase() != Phase::Spinning {
        let width = (feats.width() as u16 + 2).min(field.width);
        let area = Rect { x: field.right() - width, width, ..bottom_row(field) };
        surface.bar(area, feats, "");
    }
}

/// What the first camp says at each step of a throw.
fn lesson(play: &Play, ctx: DrawContext) -> String {
    let (round, let_go) = (&play.round, ctx.key(LET_GO));
    match round.phase() {
        Phase::Spinning if !round.whirl().now().can_throw() => {
            "Faster! Fill the bar under David".into()
        }
        Phase::Spinning if ctx.is_dragging() => {
            "Keep circling, and let go when the dots touch him".into()
        }
        Phase::Spinning => format!("Keep it up, and press {let_go} when the dots touch him"),
        _ if round.has_thrown() => "Too high? Let go later. Too low? Sooner. Try again".into(),
        _ => {
            let taps =
                format!("tap {} {} in turn and press {let_go}", ctx.key(LEFT), ctx.key(RIGHT));
            format!("Hold, circle and let go, like this. Or {taps}")
        }
    }
}

fn duel_words(round: &Round, giant: Giant, ctx: DrawContext) -> Option<(String, Paint)> {
    let [taunt, advice] = &giant.phase()?.words;
    let is_expected = round.phase() == Phase::Spinning && giant.expects(round.whirl().now());
    Some(match giant.act() {
        _ if giant.spear().is_some() => {
            (format!("Duck! {} or right click", ctx.key(DUCK)), Paint::Coral)
        }
        Act::Stagger => ("He is staggered. Now, the head!".into(), Paint::Gold),
        _ if is_expected => ("He is ready for that throw. Change it".into(), Paint::Mist),
        _ if giant.wounds > 0 && giant.since_wound.frame(TAUNT) == 0 => {
            (taunt.clone(), Paint::Peach)
        }
        _ if giant.wounds == 0 && giant.act() == Act::Stride => (taunt.clone(), Paint::Peach),
        _ => (advice.clone(), Paint::Cream),
    })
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

fn keys(round: &Round, width: u16, ctx: DrawContext) -> Line<'static> {
    let (let_go, duck, next) = (ctx.key(LET_GO), ctx.key(DUCK), ctx.key(NEXT));
    let is_practice = round.range().is_some_and(|range| range.time_left.is_none());
    let extra =
        [round.can_duck().then_some((&*duck, "Duck")), is_practice.then_some((&*next, "Skip"))];
    let line = |pairs: &[(&str, &str)], width| {
        let rest = extra.into_iter().flatten().chain([("Esc", "Pause")]);
        let pairs: Vec<_> = pairs.iter().copied().chain(rest).collect();
        key_line(&pairs, &["Pause", "Let go"], width, ctx.device())
    };
    match round.phase() {
        Phase::Start => key_line(&[("Enter", "Skip"), ("Esc", "Pause")], &[], width, ctx.device()),
        Phase::Spinning => {
            let power = round.whirl().now().power();
            let percent = format!("{:.0}%", power * 100.0);
            let mut gauge = Line::from(vec![
                span("Power ", Paint::Ash),
                bold(format!("{percent:6}"), power_paint(power)),
            ]);
            let room = width.saturating_sub(gauge.width() as u16);
            let let_go = if ctx.is_dragging() { "Release" } else { &let_go };
            gauge.extend(line(&[(let_go, "Let go")], room));
            gauge
        }
        _ => {
            let whirl = format!("Drag/{}{}", ctx.key(LEFT), ctx.key(RIGHT));
            line(&[(&whirl, "Whirl"), (&let_go, "Let go")], width)
        }
    }
}
