//! One operator's career: the next briefing, statistics, and the mission log.

use glam::ivec2;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::card::{self, Folder, MENU_HINTS, clock_change, fact};
use super::{Go, Page};
use crate::games::defuse::career::{Entry, Operator, fame};
use crate::games::defuse::kit::Kit;
use crate::games::defuse::rules::{Bomb, Clock, Mission, minutes};
use crate::games::defuse::view::{Activity, Site, draw_bomb};
use crate::games::{Context, DrawContext};
use crate::gfx::{Layer, Paint, Viewport};
use crate::input::InputEvent;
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
enum Sheet {
    Briefing,
    Statistics,
    Log,
    /// Asks before a career is deleted.
    Leaving,
}

#[derive(Clone, Copy)]
enum Action {
    Start,
    Show(Sheet),
    Delete,
}

pub struct Dossier {
    operator: Operator,
    sheet: Sheet,
    cursor: Cursor,
    scroll: Scroll,
}

impl Dossier {
    pub fn new(operator: Operator) -> Self {
        Self {
            operator,
            sheet: Sheet::Briefing,
            cursor: Cursor::default(),
            scroll: Scroll::default(),
        }
    }

    /// The room for the sheet, and the menu at its foot.
    fn layout(&self, screen: Rect) -> (Rect, Menu<Action>) {
        let start =
            if self.operator.bomb.is_some() { "Return to the bomb" } else { "Start mission" };
        let back = |label| Item::action(Action::Show(Sheet::Briefing), label);
        let items = match self.sheet {
            Sheet::Briefing => vec![
                Item::action(Action::Start, start),
                Item::action(Action::Show(Sheet::Statistics), "Statistics"),
                Item::action(Action::Show(Sheet::Log), "Mission log"),
                Item::action(Action::Show(Sheet::Leaving), "Delete operator"),
            ],
            Sheet::Statistics | Sheet::Log => vec![back("Back")],
            Sheet::Leaving => vec![back("Keep"), Item::action(Action::Delete, "Delete for good")],
        };
        let (inner, height) = (Folder::new(screen).inner(), items.len() as u16);
        let sheet = Rect { height: inner.height.saturating_sub(height + 1), ..inner };
        (
            sheet,
            Menu::new(Rect { y: sheet.bottom() + 1, width: MENU_WIDTH, height, ..inner }, items),
        )
    }

    fn briefing(&self, width: u16) -> Vec<Line<'static>> {
        let (operator, story) = (&self.operator, Mission::story_length());
        let mission = Mission::numbered(operator.mission());
        let rules = mission.profile(&operator.profile);
        let site = Site::named(&mission.site).map_or("", |site| &site.name);
        let mut progress =
            meter(operator.defused() as f32 / story as f32, story as u16, Paint::Lime).to_vec();
        progress.push(span(format!("  {site}"), Paint::Mint));
        let mut lines = vec![progress.into(), Line::default()];
        lines.extend(
            wrap(&mission.briefing, width).into_iter().map(|l| span(l, Paint::Mist).into()),
        );
        lines.extend([Line::default(), fact("Bomb", rules.summary(), 8)]);
        for (label, change) in [
            ("Reward", clock_change(operator.reward, '+', "slower")),
            ("Misses", clock_change(rules.punishment, '-', "faster")),
        ] {
            lines.extend(
                (rules.timer && !change.is_empty()).then(|| fact(label, change.join(", "), 8)),
            );
        }
        lines
    }

    /// The bomb that waits, in the panel's corner.
    fn draw_exhibit(&self, surface: &mut Surface) {
        let (panel, zoom) = (Folder::new(surface.area()).inner(), card::zoom(surface.area()));
        let zoom = zoom.min(panel.width.saturating_sub(MENU_WIDTH) / BOMB_PICTURE.width).max(1);
        let (width, height) = (BOMB_PICTURE.width * zoom, BOMB_PICTURE.height * zoom);
        let area = Rect::new(panel.right() - width, panel.bottom() - height, width, height);
        let rules = Mission::numbered(self.operator.mission()).profile(&self.operator.profile);
        let fresh = || Clock::new(rules.seconds, self.operator.reward);
        let clock = self.operator.bomb.as_ref().and_then(Bomb::clock).unwrap_or_else(fresh);
        let reading = if rules.timer { &minutes(clock.shown()) } else { "-:--" };
        surface.picture(Viewport::zoomed(area, zoom.into()), |canvas| {
            let foot = canvas.size() / ivec2(2, 1);
            canvas.clear(Paint::Night);
            canvas.set_layer(Layer::Actor);
            draw_bomb(
                canvas,
                foot,
                1,
                Activity { reading, digits: Paint::Gold, lamp: Paint::Red, finger: None },
            );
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
        let cells = |(index, entry): (usize, &Entry)| {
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
        match self.sheet {
            Sheet::Briefing => format!("{kind} {number}: {}", Mission::numbered(number).title),
            Sheet::Statistics => "Statistics".to_owned(),
            Sheet::Log => "Mission log".to_owned(),
            Sheet::Leaving => "Delete this operator?".to_owned(),
        }
    }
}

impl Page for Dossier {
    fn name(&self) -> &'static str {
        "career"
    }

    fn input(&mut self, event: &InputEvent, kit: &mut Kit, ctx: &mut Context) -> Option<Go> {
        let ((area, menu), id) = (self.layout(ctx.area()), self.operator.id);
        if self.sheet == Sheet::Log && self.log(area).respond(&mut self.scroll, event) {
            return None;
        }
        match ctx.menu(&menu, &mut self.cursor, event)? {
            Reply::Chosen(Action::Start) => return Some(Go::Mission(id)),
            Reply::Chosen(Action::Show(sheet)) => {
                (self.sheet, self.cursor) = (sheet, Cursor::default())
            }
            Reply::Chosen(Action::Delete) => {
                fame::withdraw(&self.operator, ctx);
                kit.save(ctx, move |records| {
                    records.operators.retain(|operator| operator.id != id)
                });
                return Some(Go::Roster);
            }
            _ => {}
        }
        None
    }

    fn draw(&self, surface: &mut Surface, kit: &Kit, _: DrawContext) {
        let (area, menu) = self.layout(surface.area());
        Folder::new(surface.area()).draw(surface, &self.title(), Some(&self.operator), kit);
        let remark = |text: &'static str| [Line::default(), span(text, Paint::Mist).into()];
        match self.sheet {
            Sheet::Briefing => {
                card::lines(surface, area, self.briefing(area.width));
                self.draw_exhibit(surface);
            }
            Sheet::Statistics => card::lines(surface, area, self.statistics()),
            Sheet::Log if self.operator.log.is_empty() => {
                card::lines(surface, area, remark("No missions yet."))
            }
            Sheet::Log => self.log(area).draw(surface, self.scroll),
            Sheet::Leaving => {
                card::lines(surface, area, remark("The career and its score will be gone."))
            }
        }
        menu.draw(surface, self.cursor);
        card::heading(surface, "Career", "One explosion ends it");
        surface.hints(&MENU_HINTS);
    }

    fn parent(&self) -> Go {
        if self.sheet == Sheet::Briefing { Go::Menu } else { Go::Dossier(self.operator.id) }
    }
}
