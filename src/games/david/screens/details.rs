//! What the map says of the level on which David stands.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::games::david::content::Level;
use crate::games::david::content::campaign::{self, MapPage};
use crate::games::david::rules::Round;
use crate::games::david::save::Progress;
use crate::games::david::view::View;
use crate::games::sling::{Preview, preview_size, stars};
use crate::gfx::Paint;
use crate::ui::{Surface, between, bold, row, span, thousands, wrap};

/// In a small window: two rows under the map, and the last score in its corner.
pub fn draw_scores(surface: &mut Surface, place: u32, progress: &Progress) {
    let (area, last) = (surface.area(), last_score(progress));
    if let Some(card) = progress.card(place) {
        card.draw_strip(surface, between(area, area.height - 3, 1));
    }
    if let Some(last) = last {
        let width = last.width() as u16 + 2;
        surface.bar(Rect { x: area.right() - width, width, ..row(area, 1) }, last, "");
    }
}

/// In a large one: the level's picture, all that is known of it, and the scores of its page.
pub fn draw(
    surface: &mut Surface,
    preview: &Preview<Round, View>,
    place: u32,
    progress: &Progress,
) {
    let Some((level, card)) = campaign::level(place).zip(progress.card(place)) else { return };
    let (area, size) = (surface.area(), preview_size(surface.area()));
    let panel = Rect { y: area.bottom() - 1 - size.height, height: size.height, ..area };
    surface.fill(panel, Paint::Night);
    let widths = [
        Constraint::Length(size.width),
        Constraint::Fill(1),
        Constraint::Length(36),
        Constraint::Length(0),
    ];
    let [picture, words, table, _] = Layout::horizontal(widths).spacing(2).areas(panel);
    preview.draw(surface, picture, Level::SIZE);

    let rocks: Vec<_> = level.rocks.iter().map(|&rock| <&str>::from(rock)).collect();
    let rocks = wrap(&format!("Rocks: {}", rocks.join(", ")), words.width);
    let rocks = rocks.into_iter().map(|line| span(line, Paint::Ash).into());
    card.draw_details(
        surface,
        between(words, 1, 0),
        last_score(progress).into_iter().chain(rocks).collect(),
    );
    draw_page(surface, between(table, 1, 0), place, progress);
}

fn draw_page(surface: &mut Surface, table: Rect, place: u32, progress: &Progress) {
    let (page, pitch) = (MapPage::of(place), (table.height / 9).max(1));
    surface.text(row(table, 0), bold(page.title(), Paint::White));
    let mut stops: Vec<_> = page.stops().iter().collect();
    stops.sort_by_key(|stop| stop.level);
    for (index, stop) in (1..).zip(stops) {
        let number = stop.level;
        let title = campaign::level(number).map_or("", |level| &level.title);
        let (paint, score) = match progress.best.get(number) {
            _ if !progress.is_open(number) && stop.stars > 0 => {
                (Paint::Steel, format!("needs {}★", stop.stars))
            }
            _ if !progress.is_open(number) => (Paint::Steel, "locked".to_owned()),
            best => {
                let score = best.map_or("new".to_owned(), thousands);
                let paint = if number == place { Paint::Gold } else { Paint::Mist };
                (paint, format!("{score} {}", stars(progress.stars_of(number))))
            }
        };
        let title = format!("{}{number:>2} {title}", if number == place { "▶" } else { " " });
        surface.ends(row(table, index * pitch), span(title, paint), span(score, paint));
    }
}

fn last_score(progress: &Progress) -> Option<Line<'static>> {
    let win = progress.last?;
    let line = vec![
        span("Last score ", Paint::Ash),
        bold(thousands(win.score), Paint::White),
        span(format!(" on level {} ", win.level), Paint::Ash),
        span(stars(campaign::level(win.level)?.par.stars(win.score)), Paint::Gold),
    ];
    Some(line.into())
}
