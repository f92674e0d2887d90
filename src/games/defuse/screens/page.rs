//! What the pages have in common: their frame, an operator's photograph, and lines of facts.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::resources::Resources;
use crate::games::defuse::content::Mission;
use crate::games::defuse::save::Operator;
use crate::games::defuse::view::{Figure, PORTRAIT, cameras, zoom_for};
use crate::gfx::{Paint, Viewport};
use crate::ui::{Dialog, Surface, bold, centred, playfield, span, thousands, top_row};

pub const MENU_HINTS: [(&str, &str); 3] = [("↑↓", "Move"), ("Enter", "Choose"), ("Esc", "Back")];

/// How many times pictures are magnified on this screen.
pub fn zoom(screen: Rect) -> u16 {
    let fitting = (screen.width / 76).min(screen.height / 20).max(1);
    fitting.min(zoom_for(Viewport::new(playfield(screen)).size()) as u16)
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

/// A label, and a value that starts `indent` columns in.
pub fn fact(label: &str, value: impl ToString, indent: usize) -> Line<'static> {
    vec![span(format!("{label:indent$}"), Paint::Ash), bold(value.to_string(), Paint::White)].into()
}

/// A career page: the operator's identity card on the left, and a panel on the right.
pub struct CareerLayout {
    card: Rect,
    pub panel: Rect,
}

impl CareerLayout {
    pub fn new(screen: Rect) -> Self {
        let (photo, zoom) = (photo_size(screen), zoom(screen));
        let whole = centred(playfield(screen), photo.width + 30 + 28 * zoom, photo.height + 10);
        let card = Rect { width: photo.width + 4, ..whole };
        Self { card, panel: Rect { x: card.right(), width: whole.width - card.width, ..whole } }
    }

    pub fn inner(&self) -> Rect {
        Dialog::at("", self.panel).inner()
    }

    /// The operator's next site behind, their card, and the empty panel.
    pub fn draw(
        &self,
        surface: &mut Surface,
        title: &str,
        operator: Option<&Operator>,
        res: &Resources,
    ) {
        let appearance = operator.map(|operator| operator.appearance).unwrap_or_default();
        let mission = Mission::numbered(operator.map_or(1, Operator::mission));
        let site = res.site_view(mission.site, appearance);
        surface.picture(Viewport::new(playfield(surface.area())), |canvas| {
            site.draw_site(canvas, cameras::WIDE);
        });
        Dialog::at(title, self.panel).draw(surface);
        let Some(operator) = operator else { return };
        let card = Dialog::at(&operator.name, self.card).accented(Paint::Jade);
        card.draw(surface);
        let photo = photograph(surface, card.inner(), &site.figure(), Paint::Pine);
        let facts = [
            fact("Rank", operator.rank(), 8),
            fact("Rules", &operator.profile.name, 8),
            fact("Defused", operator.defused(), 8),
            fact("Score", thousands(operator.score()), 8),
        ];
        surface.lines(Rect { y: photo.bottom() + 1, height: 4, ..photo }, facts);
    }
}
