//! What the pages have in common: their frame, an operator's photograph, and lines of facts.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::Line;

use crate::games::defuse::career::Operator;
use crate::games::defuse::kit::Kit;
use crate::games::defuse::rules::{Adjustment, Mission};
use crate::games::defuse::view::{Figure, PORTRAIT, shots, zoom_for};
use crate::gfx::{Paint, Viewport};
use crate::ui::{Dialog, Surface, bold, centred, row, span, thousands, top_row};

/// The site behind the menus.
pub const HOME_SITE: &str = "harbour";
pub const MENU_HINTS: [(&str, &str); 3] = [("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Back")];

/// The screen between the heading and the line of keys.
pub fn body(screen: Rect) -> Rect {
    screen.inner(Margin::new(0, 1))
}

/// How many times pictures are magnified on this screen.
pub fn zoom(screen: Rect) -> u16 {
    let fitting = (screen.width / 76).min(screen.height / 20).max(1);
    fitting.min(zoom_for(Viewport::new(body(screen)).size()) as u16)
}

/// The cells that a photograph takes.
pub fn photo_size(screen: Rect) -> Size {
    Size::new(PORTRAIT.x as u16 * zoom(screen), PORTRAIT.y as u16 / 2 * zoom(screen))
}

pub fn heading(surface: &mut Surface, title: &str, remark: &str) {
    let title = vec![bold("CODE DEFUSER  ", Paint::Mint), bold(title, Paint::White)];
    surface.bar(top_row(surface.area()), title, span(remark, Paint::Ash));
}

/// Draws a photograph with its top left at that of `area`, and returns the cells that it took.
pub fn photograph(surface: &mut Surface, area: Rect, figure: &Figure, backing: Paint) -> Rect {
    let screen = surface.area();
    let taken = Rect::from((area.as_position(), photo_size(screen)));
    let viewport = Viewport::zoomed(taken, zoom(screen).into());
    surface.picture(viewport, |canvas| figure.portrait(canvas, backing));
    taken
}

/// One line a row, for as many as fit.
pub fn lines<'a>(surface: &mut Surface, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
    for (index, line) in (0..area.height).zip(lines) {
        surface.text(row(area, index), line);
    }
}

/// A label, and a value that starts `indent` columns in.
pub fn fact(label: &str, value: impl ToString, indent: usize) -> Line<'static> {
    vec![span(format!("{label:indent$}"), Paint::Ash), bold(value.to_string(), Paint::White)].into()
}

/// Such as `+30s, 8% slower`, leaving out a half that is off.
pub fn clock_change(change: Adjustment, sign: char, pace: &str) -> Vec<String> {
    let time = (change.seconds > 0).then(|| format!("{sign}{}s", change.seconds));
    time.into_iter()
        .chain((change.percent > 0).then(|| format!("{}% {pace}", change.percent)))
        .collect()
}

/// A career page: the operator's identity card on the left, and a panel on the right.
pub struct Folder {
    card: Rect,
    pub panel: Rect,
}

impl Folder {
    pub fn new(screen: Rect) -> Self {
        let (photo, zoom) = (photo_size(screen), zoom(screen));
        let whole = centred(body(screen), photo.width + 30 + 28 * zoom, photo.height + 10);
        let card = Rect { width: photo.width + 4, ..whole };
        Self { card, panel: Rect { x: card.right(), width: whole.width - card.width, ..whole } }
    }

    pub fn inner(&self) -> Rect {
        Dialog::at("", self.panel).inner()
    }

    /// The operator's next site behind, their card, and the empty panel.
    pub fn draw(&self, surface: &mut Surface, title: &str, operator: Option<&Operator>, kit: &Kit) {
        let look = operator.map(|operator| operator.look.clone()).unwrap_or_default();
        let mission = Mission::numbered(operator.map_or(1, Operator::mission));
        let set = kit.set(&mission.site, &look);
        surface.picture(Viewport::new(body(surface.area())), |canvas| {
            set.draw_site(canvas, shots::WIDE);
        });
        Dialog::at(title, self.panel).draw(surface);
        let Some(operator) = operator else { return };
        let card = Dialog::at(&operator.name, self.card).accented(Paint::Jade);
        card.draw(surface);
        let photo = photograph(surface, card.inner(), &set.figure(), Paint::Pine);
        let facts = [
            fact("Rank", operator.rank(), 8),
            fact("Rules", &operator.profile.name, 8),
            fact("Defused", operator.defused(), 8),
            fact("Score", thousands(operator.score()), 8),
        ];
        lines(surface, Rect { y: photo.bottom() + 1, height: 4, ..photo }, facts);
    }
}
