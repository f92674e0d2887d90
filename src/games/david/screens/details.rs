//! What the map says of the level on which David stands.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;

use super::hud::par_line;
use crate::games::david::content::Level;
use crate::games::david::content::campaign::{self, Page};
use crate::games::david::rules::Round;
use crate::games::david::save::Progress;
use crate::games::david::view::View;
use crate::games::david::view::map::stars;
use crate::games::sling::{Preview, preview_size};
use crate::gfx::Paint;
use crate::ui::{Surface, bold, row, span, thousands, wrap};

/// In a small window: two rows, with the level against its pars, and the last score.
pub fn draw_scores(surface: &mut Surface, place: u32, progress: &Progress) {
    let Some(level) = campaign::level(place) else { return };
    let (area, best) = (surface.area(), progress.best.get(place));
    surface.bar(row(area, area.height - 3), name(place, level), par_line(level.par, best));
    surface.bar(row(area, area.height - 2), best_score(best), last_score(progress));
}

/// In a large one: the level's picture, all that is known of it, and the scores of its page.
pub fn draw(
    surface: &mut Surface,
    preview: &Preview<Round, View>,
    place: u32,
    progress: &Progress,
) {
    let Some(level) = campaign::level(place) else { return };
    let (area, size) = (surface.area(), preview_size(surface.area()));
    let panel = Rect { y: area.bottom() - 1 - size.height, height: size.height, ..area };
    surface.fill(panel, Paint::Night);
    let widths = [
        Constraint::Length(size.width),
        Constraint::Fill(1),
        Constraint::Length(35),
        Constraint::Length(0),
    ];
    let [picture, words, table, _] = Layout::horizontal(widths).spacing(2).areas(panel);
    preview.draw(surface, picture, Level::SIZE);

    let (best, pitch) = (progress.best.get(place), size.height / 10);
    let rocks: Vec<_> = level.rocks.iter().map(|&rock| <&str>::from(rock)).collect();
    let pars = par_line(level.par, best).spans;
    let wrapped = |text: &str, paint| {
        wrap(text, words.width).into_iter().map(move |line| vec![span(line, paint)])
    };
    let lines = [name(place, level), pars, best_score(best), last_score(progress)]
        .into_iter()
        .chain(wrapped(&format!("Rocks: {}", rocks.join(", ")), Paint::Ash))
        .chain([Vec::new()])
        .chain(wrapped(&level.hint, Paint::Cream));
    (1..).zip(lines).for_each(|(index, line)| surface.text(row(words, index * pitch), line));

    surface.text(row(table, pitch), bold(Page::of(place).title(), Paint::White));
    for (index, number) in (3..).zip(Page::of(place).levels()) {
        let title = campaign::level(number).map_or("", |level| &level.title);
        let (paint, score) = match progress.best.get(number) {
            _ if number > progress.unlocked => (Paint::Steel, "locked".to_owned()),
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

fn name(number: u32, level: &Level) -> Vec<Span<'_>> {
    vec![bold(format!("{number}  "), Paint::Gold), bold(&level.title, Paint::White)]
}

fn best_score(best: Option<u32>) -> Vec<Span<'static>> {
    match best {
        Some(best) => vec![span("Best ", Paint::Ash), bold(thousands(best), Paint::White)],
        None => vec![span("Not won yet", Paint::Ash)],
    }
}

fn last_score(progress: &Progress) -> Vec<Span<'static>> {
    let Some(win) = progress.last else { return Vec::new() };
    let Some(level) = campaign::level(win.level) else { return Vec::new() };
    vec![
        span("Last score ", Paint::Ash),
        bold(thousands(win.score), Paint::White),
        span(format!(" on level {} ", win.level), Paint::Ash),
        span(stars(level.par.stars(win.score)), Paint::Gold),
    ]
}
