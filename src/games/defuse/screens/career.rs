//! One operator's career: the next briefing, statistics, and the mission log.

use glam::ivec2;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::Go;
use super::career_layout::CareerLayout;
use super::page::{self, MENU_HINTS, fact};
use super::resources::Resources;
use super::statistics;
use crate::games::Context;
use crate::games::defuse::content::{Mission, Profile};
use crate::games::defuse::rules::{Bomb, Clock};
use crate::games::defuse::save::Operator;
use crate::games::defuse::view::{DeskState, draw_bomb};
use crate::gfx::{Layer, Paint};
use crate::input::InputEvent;
use crate::time::minutes;
use crate::ui::{Column, Cursor, Menu, MenuItem, Reply, Scroll, SizeClass, Surface, Table};
use crate::ui::{between, bold, meter, span, thousands, wrap};

const BOMB_PICTURE: Size = Size::new(29, 10);
const LOG_COLUMNS: [Column; 5] = [
    Column::number("No.", 3),
    Column::text("Mission"),
    Column::number("Tries", 5),
    Column::number("Time", 5),
    Column::number("Score", 7),
];
const WIDE_LOG_COLUMNS: [Column; 7] = [
    Column::number("No.", 3),
    Column::text("Mission"),
    Column::text("Place"),
    Column::text("Code"),
    Column::number("Tries", 5),
    Column::number("Time", 5),
    Column::number("Score", 7),
];
/// The least width of a log that has those.
const WIDE_LOG: u16 = 100;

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
        let back = |label| MenuItem::action(Choice::Show(Tab::Briefing), label);
        let items = match self.tab {
            Tab::Briefing => vec![
                MenuItem::action(Choice::Start, start),
                MenuItem::action(Choice::Show(Tab::Statistics), "Statistics"),
                MenuItem::action(Choice::Show(Tab::Log), "Mission log"),
                MenuItem::action(Choice::Show(Tab::Delete), "Delete operator"),
            ],
            Tab::Statistics | Tab::Log => vec![back("Back")],
            Tab::Delete => vec![back("Keep"), MenuItem::action(Choice::Delete, "Delete for good")],
        };
        let layout = CareerLayout::new(screen);
        let (inner, height) = (layout.inner(), layout.size.menu_rows(items.len()));
        let (tab, width) = (between(inner, 0, height + 1), layout.size.pick([21, 30, 40]));
        let menu = Rect { y: tab.bottom() + 1, width, height, ..inner };
        (tab, Menu::new(menu, items).roomy(layout.size))
    }

    fn briefing(&self, width: u16) -> Vec<Line<'static>> {
        let (operator, story) = (&self.operator, Mission::story_length());
        let mission = Mission::numbered(operator.mission());
        let stages = operator.next_stages();
        let rules = stages.first().unwrap_or(&operator.profile);
        let mut progress =
            meter(operator.defused() as f32 / story as f32, story as u16, Paint::Lime).to_vec();
        progress.push(span(format!("  {}", mission.site.name()), Paint::Mint));
        let mut lines = vec![progress.into(), Line::default()];
        lines.extend(
            wrap(&mission.briefing, width).into_iter().map(|l| span(l, Paint::Mist).into()),
        );
        lines.push(Line::default());
        if let [only] = &stages[..] {
            lines.push(fact("Bomb", only.summary(), 8));
            lines.extend((!only.twists.is_empty()).then(|| fact("Twists", only.twists.names(), 8)));
        } else {
            let stage = |(number, stage): (u32, &Profile)| {
                let text = format!("{} digits: {}", stage.digits, stage.twists.names());
                fact(&format!("Stage {number}"), text, 8)
            };
            lines.extend((1..).zip(&stages).map(stage));
        }
        for (label, change) in
            [("Reward", operator.reward.as_reward()), ("Misses", rules.punishment.as_punishment())]
        {
            lines.extend((rules.timer && !change.is_empty()).then(|| fact(label, change, 8)));
        }
        lines
    }

    /// The bomb that waits, in the panel's corner.
    fn draw_next_bomb(&self, surface: &mut Surface) {
        let layout = CareerLayout::new(surface.area());
        let (panel, zoom) = (layout.inner(), layout.size.pick([1, 1, 2]));
        let (width, height) = (BOMB_PICTURE.width * zoom, BOMB_PICTURE.height * zoom);
        let area = Rect::new(panel.right() - width, panel.bottom() - height, width, height);
        let stages = self.operator.next_stages();
        let rules = stages.first().unwrap_or(&self.operator.profile);
        let fresh = || Clock::new(rules.seconds, self.operator.reward);
        let clock = self.operator.bomb.as_ref().and_then(Bomb::clock).unwrap_or_else(fresh);
        let reading = if rules.timer { minutes(clock.shown()) } else { "-:--".to_owned() };
        let state = DeskState {
            reading,
            digits: Paint::Gold,
            lamp: Paint::Red,
            finger: None,
            twists: rules.twists,
            beat: 0,
            stages_to_come: stages.len().saturating_sub(1),
            outfit: None,
        };
        surface.fine_picture(area, |canvas| {
            let foot = canvas.size() / ivec2(2, 1);
            canvas.clear(Paint::Night);
            canvas.set_layer(Layer::Actor);
            draw_bomb(canvas, foot, i32::from(zoom) * canvas.viewport().detail(), &state);
        });
    }

    /// The latest mission first.
    fn log(&self, area: Rect) -> Table<'static> {
        self.missions(area, (1..self.operator.mission()).rev())
    }

    /// The missions round the next one, done and to come, for as many as fit.
    fn route(&self, area: Rect) -> Table<'static> {
        let last = self.operator.mission().max(Mission::story_length());
        let rows = u32::from(area.height.saturating_sub(1));
        let first = (last + 1).saturating_sub(rows).clamp(1, self.operator.mission());
        self.missions(area, (first..=last).take(rows as usize))
    }

    fn missions(&self, area: Rect, numbers: impl Iterator<Item = u32>) -> Table<'static> {
        let is_wide = area.width >= WIDE_LOG;
        let cells = |number: u32| {
            let Mission { title, site, .. } = Mission::numbered(number);
            let (entry, next) =
                (self.operator.log.get(number as usize - 1), self.operator.mission());
            let mut cells = vec![span(number.to_string(), Paint::Ash)];
            match entry {
                Some(entry) => cells.extend([
                    // A long title is cut at its end.
                    span(
                        if entry.assisted { format!("(assist) {title}") } else { title },
                        Paint::White,
                    ),
                    span(entry.guesses.to_string(), Paint::Mist),
                    span(minutes(entry.seconds), Paint::Mist),
                    bold(thousands(entry.score), Paint::Gold),
                ]),
                None if number == next => cells.push(bold(title + " (next)", Paint::Mint)),
                None => cells.push(span(title, Paint::Steel)),
            }
            if is_wide {
                let code = entry.map(|entry| entry.code.to_string()).unwrap_or_default();
                cells.splice(2..2, [span(site.name(), Paint::Ash), span(code, Paint::Mist)]);
            }
            cells.into_iter().map(Line::from).collect()
        };
        Table::new(area, if is_wide { &WIDE_LOG_COLUMNS } else { &LOG_COLUMNS }, numbers.map(cells))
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
            Reply::Chosen(Choice::Start) => return Some(Go::Prepare(id)),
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
                self.draw_next_bomb(surface);
                let briefing = self.briefing(area.width.min(70));
                let below = between(
                    area,
                    briefing.len() as u16 + 1,
                    SizeClass::of(surface.area()).pick([0, 2, 7]),
                );
                surface.lines(area, briefing);
                if SizeClass::of(surface.area()) > SizeClass::Small {
                    self.route(below).draw(surface, Scroll::default());
                }
            }
            Tab::Statistics => statistics::draw(surface, area, &self.operator),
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
