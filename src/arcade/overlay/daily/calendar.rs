//! A month of days, each marked with how many of its challenges were played.

use ratatui::layout::Rect;

use crate::data::Date;
use crate::games::{CARTRIDGES, DailyHistory};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key};
use crate::ui::{Dialog, Nav, PushButton, Surface, bold, centred, row, span};

const DAY_COLUMNS: u16 = 4;
pub const COLUMNS: u16 = 7 * DAY_COLUMNS;
pub const ROWS: u16 = 9;

pub struct Calendar {
    area: Rect,
    cursor: Date,
    today: Date,
}

impl Calendar {
    pub fn dialog(screen: Rect) -> Dialog<'static> {
        Dialog::new("Calendar", screen, COLUMNS, ROWS).accented(Paint::Violet)
    }

    pub fn new(area: Rect, cursor: Date, today: Date) -> Self {
        Self { area: centred(area, COLUMNS, ROWS), cursor, today }
    }

    pub fn clicked(&self, event: &InputEvent) -> Option<Date> {
        self.days().find(|&(date, area)| date <= self.today && event.clicks(area)).map(|it| it.0)
    }

    /// Where the cursor is after `event`.
    pub fn moved(&self, event: &InputEvent) -> Date {
        let ([earlier, later], first) = (self.arrows(), self.cursor.first_of_month());
        let key = event.struck_key();
        let date = match Nav::of(event) {
            Some(Nav::Left) => self.cursor.plus(-1),
            Some(Nav::Right) => self.cursor.plus(1),
            Some(Nav::Up) => self.cursor.plus(-7),
            Some(Nav::Down) => self.cursor.plus(7),
            _ if key == Some(Key::PageUp) || earlier.is_clicked(event) => first.plus(-1),
            _ if key == Some(Key::PageDown) || later.is_clicked(event) => {
                first.plus(31).first_of_month()
            }
            _ => self.cursor,
        };
        date.min(self.today)
    }

    pub fn draw(&self, surface: &mut Surface, history: &DailyHistory) {
        surface.centred_text(row(self.area, 0), bold(self.cursor.month_in_words(), Paint::White));
        self.arrows().iter().for_each(|arrow| arrow.draw(surface));
        surface.text(row(self.area, 1), span(" Mo  Tu  We  Th  Fr  Sa  Su", Paint::Ash));
        for (date, area) in self.days() {
            let (mark, paint) = match history.played_on(date) {
                _ if date > self.today => (" ", Paint::Slate),
                0 => (" ", Paint::Mist),
                games if games < CARTRIDGES.len() => ("•", Paint::Lime),
                _ => ("★", Paint::Gold),
            };
            if date == self.cursor {
                surface.fill(area, Paint::Purple);
            }
            let lead = if date == self.cursor { "▶" } else { " " };
            let day = span(format!("{:2}{mark}", date.day_of_month()), paint);
            surface.text(area, vec![span(lead, Paint::Gold), day]);
        }
        let key = vec![span("• played   ", Paint::Lime), span("★ all five", Paint::Gold)];
        surface.centred_text(row(self.area, ROWS - 1), key);
    }

    fn days(&self) -> impl Iterator<Item = (Date, Rect)> {
        let (first, area) = (self.cursor.first_of_month(), self.area);
        let days = (0..31).map(move |day| (first.plus(day.into()), day + first.weekday() as u16));
        days.filter(move |(date, _)| date.first_of_month() == first).map(move |(date, place)| {
            let cell =
                Rect::new(area.x + place % 7 * DAY_COLUMNS, area.y + 2 + place / 7, DAY_COLUMNS, 1);
            (date, cell.intersection(area))
        })
    }

    fn arrows(&self) -> [PushButton; 2] {
        PushButton::arrows(self.area)
    }
}
