//! The row of buttons under the logo, for what the arcade has beside its games.

use ratatui::layout::{Flex, Layout, Rect};

use crate::arcade::Request;
use crate::games::made::Drafts;
use crate::games::{CARTRIDGES, DailyHistory, DrawContext, Trophies};
use crate::input::{InputEvent, Key, PadButton};
use crate::ui::{Action, PushButton, Surface};

#[derive(Clone, Copy)]
enum Shortcut {
    Daily,
    Achievements,
    Workshop,
    Watch,
}

pub fn respond(area: Rect, event: &InputEvent, ctx: DrawContext) -> Option<Request> {
    let mut shortcuts = shortcuts(area, ctx).into_iter();
    let (action, _) =
        shortcuts.find(|(action, button)| action.is_pressed(event) || button.is_clicked(event))?;
    Some(match action.value() {
        Shortcut::Daily => Request::Daily(None),
        Shortcut::Achievements => Request::Achievements,
        Shortcut::Workshop => Request::Workshop(None),
        Shortcut::Watch => Request::Watch,
    })
}

pub fn draw(surface: &mut Surface, area: Rect, ctx: DrawContext) {
    shortcuts(area, ctx).iter().for_each(|(_, button)| button.draw(surface));
}

fn shortcuts(area: Rect, ctx: DrawContext) -> Vec<(Action<Shortcut>, PushButton)> {
    let (history, today) = (ctx.saved::<DailyHistory>(), ctx.today().date);
    let daily = match (history.played_on(today), history.streak(today)) {
        (played, 0 | 1) => format!("{played}/{}", CARTRIDGES.len()),
        (played, streak) => format!("{played}/{} ★{streak}", CARTRIDGES.len()),
    };
    let (earned, all) = ctx.saved::<Trophies>().count_all();
    let drafts = match ctx.saved::<Drafts>().0.len() {
        0 => String::new(),
        1 => "1 draft".to_owned(),
        count => format!("{count} drafts"),
    };
    let mut shortcuts = vec![
        (Action::new(Shortcut::Daily, Key::Char('d'), PadButton::Rb, "Daily"), daily),
        (
            Action::new(Shortcut::Achievements, Key::Char('a'), PadButton::Rt, "Achievements"),
            format!("{earned}/{all}"),
        ),
        (Action::new(Shortcut::Workshop, Key::Char('e'), PadButton::Right, "Workshop"), drafts),
    ];
    if ctx.player().seat.is_remote() {
        let live = match ctx.server().activity.live.len() {
            0 => String::new(),
            count => format!("{count} live"),
        };
        shortcuts
            .push((Action::new(Shortcut::Watch, Key::Char('w'), PadButton::Lt, "Watch"), live));
    }
    let shortcuts = shortcuts.into_iter().map(|(action, note)| {
        let button = PushButton::new(
            action.keys(ctx.device()),
            format!("{} {note}", action.label()).trim_end(),
        );
        (action, button)
    });
    let shortcuts: Vec<_> = shortcuts.collect();
    let widths = shortcuts.iter().map(|(_, button)| button.area().width);
    let areas = Layout::horizontal(widths).spacing(2).flex(Flex::Center).split(area);
    shortcuts
        .into_iter()
        .zip(areas.iter())
        .map(|((action, button), &area)| (action, button.filling(area)))
        .collect()
}
