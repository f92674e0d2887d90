//! One operator's career: the next briefing, statistics, and the mission log.

use glam::ivec2;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::Go;
use super::page::{self, CareerLayout, MENU_HINTS, fact};
use super::resources::Resources;
use crate::games::Context;
use crate::games::defuse::content::Mission;
use crate::games::defuse::rules::{Bomb, Clock};
use crate::games::defuse::save::{LogEntry, Operator};
use crate::games::defuse::view::{DeskState, draw_bomb};
use crate::gfx::{Layer, Paint, Viewport};
use crate::input::InputEvent;
use crate::time::minutes;
use crate::ui::{Column, Cursor, Item, Menu, Reply, Scroll, Surface, Table};
use crate::ui::{bold, meter, span, thousands, wrap};

const MENU_WIDTH: u16 = 22;
const BOMB_PICTURE: Size = Size::new(27, 7);
const LOG_COLUMNS: [Column; 5] = [
    Column::number("No.", 3),
    Column::text("Mission"),
    Column::number("Tries", 5),
    Column::number("Time", 5),
    Column::number("Score", 6),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Briefing,
    Statistics,
    Log,
    /// Asks before a career is deleted.
    Delete,
}

#[derive(Clone, Copy)]
enum Choice {
    Start,
    Show(Tab),
    Delete,
}

pub struct Career {
    operator: Operator,
    tab: Tab,
    cursor: Cursor,
    scroll: Scroll,
}

impl Career {
    pub fn new(operator: Operator) -> Self {
        Self { operator, tab: Tab::Briefing, cursor: Cursor::default(), scroll: Scroll::default() }
    }

    /// The room for the tab, and the menu at its foot.
    fn layout(&self, screen: Rect) -> (Rect, Menu<Choice>) {
        let start =
            if self.operator.bomb.is_some() { "Return to the bomb" } else { "Start mission" };
        let back = |label| Item::action(Choice::Show(Tab::Briefing), label);
        let items = match self.tab {
            Tab::Briefing => vec![
                Item::action(Choice::Start, start),
                Item::action(Choice::Show(Tab::Statistics), "Statistics"),
                Item::action(Choice::Show(Tab::Log), "Mission log"),
                Item::action(Choice::Show(Tab::Delete), "Delete operator"),
            ],
            Tab::Statistics | Tab::Log => vec![back("Back")],
            Tab::Delete => vec![back("Keep"), Item::action(Choice::Delete, "Delete for good")],
        };
        let (inner, height) = (CareerLayout::new(screen).inner(), items.len() as u16);
        let tab = Rect { height: inner.height.saturating_sub(height + 1), ..inner };
        (tab, Menu::new(Rect { y: tab.bottom() + 1, width: MENU_WIDTH, height, ..inner }, items))
    }

    fn briefing(&self, width: u16) -> Vec<Line<'static>> {
        let (operator, story) = (&self.operator, Mission::story_length());
        let mission = Mission::numbered(operator.mission());
        let rules = mission.profile(&operator.profile);
        let mut progress =
            meter(operator.defused() as f32 / story as f32, story as u16, Paint::Lime).to_vec();
        progress.push(span(format!("  {}", mission.site.name()), Paint::Mint));
        let mut lines = vec![progress.into(), Line::default()];
        lines.extend(
            wrap(&mission.briefing, width).into_iter().map(|l| span(l, Paint::Mist).into()),
        );
        lines.extend([Line::default(), fact("Bomb", rules.summary(), 8)]);
        for (label, change) in
            [("Reward", operator.reward.as_reward()), ("Misses", rules.punishment.as_punishment())]
        {
            lines.extend((rules.timer && !change.is_empty()).then(|| fact(label, change, 8)));
        }
        lines
    }

    /// The bomb that waits, in the panel's corner.
    fn draw_next_bomb(&self, surface: &mut Surface) {
        let (panel, zoom) = (CareerLayout::new(surface.area()).inner(), page::zoom(surface.area()));
        let zoom = zoom.min(panel.width.saturating_sub(MENU_WIDTH) / BOMB_PICTURE.width).max(1);
        let (width, height) = (BOMB_PICTURE.width * zoom, BOMB_PICTURE.height * zoom);
        let area = Rect::new(panel.right() - width, panel.bottom() - height, width, height);
        let rules = Mission::numbered(self.operator.mission()).profile(&self.operator.profile);
        let fresh = || Clock::new(rules.seconds, self.operator.reward);
        let clock = self.operator.bomb.as_ref().and_then(Bomb::clock).unwrap_or_else(fresh);
        let reading = if rules.timer { minutes(clock.shown()) } else { "-:--".to_owned() };
        let state = DeskState { reading, digits: Paint::Gold, lamp: Paint::Red, finger: None };
        surface.picture(Viewport::zoomed(area, zoom.into()), |canvas| {
            let foot = canvas.size() / ivec2(2, 1);
            canvas.clear(Paint::Night);
            canvas.set_layer(Layer::Actor);
            draw_bomb(canvas, foot, 1, &state);
        });
    }

    fn statistics(&self) -> Vec<Line<'static>> {
        let (operator, totals) = (&self.operator, self.operator.statistics());
        let average =
            |total: u32| (operator.defused() > 0).then(|| total as f32 / operator.defused() as f32);
        let facts = [
            ("Bombs defused", Some(operator.defused().to_string())),
            ("Career score", Some(thousands(operator.score()))),
            ("Best bomb", totals.best_score.map(thousands)),
            ("Longest code", totals.longest_code.map(|digits| format!("{digits} digits"))),
            ("Guesses made", Some(totals.guesses.to_string())),
            ("Guesses a bomb", average(totals.guesses).map(|guesses| format!("{guesses:.1}"))),
            ("Fewest guesses", totals.fewest_guesses.map(|guesses| guesses.to_string())),
            ("Time at the table", Some(minutes(totals.seconds))),
            ("Time a bomb", average(totals.seconds).map(|seconds| minutes(seconds as u32))),
            ("Quickest defusal", totals.quickest.map(minutes)),
        ];
        let line =
            |(label, value): (_, Option<String>)| fact(label, value.as_deref().unwrap_or("-"), 22);
        [Line::default()].into_iter().chain(facts.map(line)).collect()
    }

    /// The latest mission first.
    fn log(&self, area: Rect) -> Table<'static> {
        let cells = |(index, entry): (usize, &LogEntry)| {
            let number = index as u32 + 1;
            let assisted = if entry.assisted { " (assist)" } else { "" };
            let cells = [
                span(number.to_string(), Paint::Ash),
                span(Mission::numbered(number).title + assisted, Paint::White),
                span(entry.guesses.to_string(), Paint::Mist),
                span(minutes(entry.seconds), Paint::Mist),
                bold(thousands(entry.score), Paint::Gold),
            ];
            cells.map(Line::from).to_vec()
        };
        Table::new(area, &LOG_COLUMNS, self.operator.log.iter().enumerate().rev().map(cells))
    }

    fn title(&self) -> String {
        let number = self.operator.mission();
        let kind = if number > Mission::story_length() { "Endless mission" } else { "Mission" };
        match self.tab {
            Tab::Briefing => format!("{kind} {number}: {}", Mission::numbered(number).title),
            Tab::Statistics => "Statistics".to_owned(),
            Tab::Log => "Mission log".to_owned(),
            Tab::Delete => "Delete this operator?".to_owned(),
        }
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Option<Go> {
        let ((area, menu), id) = (self.layout(ctx.area()), self.operator.id);
        if self.tab == Tab::Log && self.log(area).respond(&mut self.scroll, event) {
            return None;
        }
        match ctx.menu(&menu, &mut self.cursor, event)? {
            Reply::Chosen(Choice::Start) => return Some(Go::Mission(id)),
            Reply::Chosen(Choice::Show(tab)) => (self.tab, self.cursor) = (tab, Cursor::default()),
            Reply::Chosen(Choice::Delete) => {
                res.change(ctx, move |save| save.delete_operator(id));
                return Some(Go::Roster);
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources) {
        let (area, menu) = self.layout(surface.area());
        CareerLayout::new(surface.area()).draw(surface, &self.title(), Some(&self.operator), res);
        let remark = |text: &'static str| [Line::default(), span(text, Paint::Mist).into()];
        match self.tab {
            Tab::Briefing => {
                surface.lines(area, self.briefing(area.width));
                self.draw_next_bomb(surface);
            }
            Tab::Statistics => surface.lines(area, self.statistics()),
            Tab::Log if self.operator.log.is_empty() => {
                surface.lines(area, remark("No missions yet."))
            }
            Tab::Log => self.log(area).draw(surface, self.scroll),
            Tab::Delete => surface.lines(area, remark("The career and its score will be gone.")),
        }
        menu.draw(surface, self.cursor);
        page::heading(surface, "Career", "One explosion ends it");
        surface.hints(&MENU_HINTS);
    }

    pub fn back(&self) -> Option<Go> {
        Some(if self.tab == Tab::Briefing { Go::Title } else { Go::Career(self.operator.id) })
    }
}
