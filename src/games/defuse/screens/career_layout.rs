//! The frame of the career pages: the operator's identity card on the left, and a panel.

use ratatui::layout::{Constraint, Layout, Rect};

use super::page::{fact, photo_area, photograph};
use super::resources::Resources;
use super::statistics;
use crate::games::defuse::content::Mission;
use crate::games::defuse::save::Operator;
use crate::games::defuse::view::cameras;
use crate::gfx::Paint;
use crate::ui::{Dialog, SizeClass, Surface, between, centred, playfield, thousands};

pub struct CareerLayout {
    pub size: SizeClass,
    photo: Rect,
    card: Rect,
    panel: Rect,
}

impl CareerLayout {
    pub fn new(screen: Rect) -> Self {
        let size = SizeClass::of(screen);
        let (width, height, zoom) = size.pick([(80, 22, 1), (118, 36, 2), (160, 48, 2)]);
        let whole = centred(playfield(screen), width, height);
        let photo = photo_area((whole.x + 2, whole.y + 1), zoom);
        let [card, panel] =
            Layout::horizontal([Constraint::Length(photo.width + 4), Constraint::Fill(1)])
                .areas(whole);
        Self { size, photo, card, panel }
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
        surface.fine_picture(playfield(surface.area()), |canvas| {
            site.draw_site(canvas, cameras::WIDE);
        });
        Dialog::at(title, self.panel).draw(surface);
        let Some(operator) = operator else { return };
        let card = Dialog::at(&operator.name, self.card).accented(Paint::Jade);
        card.draw(surface);
        photograph(surface, self.photo, &site.figure(), Paint::Pine);
        let indent = self.size.pick([8, 22, 22]);
        let mut facts = vec![
            fact("Rank", operator.rank(), indent),
            fact("Rules", &operator.profile.name, indent),
        ];
        facts.extend(match self.size {
            SizeClass::Large => statistics::totals(operator),
            _ => vec![
                fact("Defused", operator.defused(), indent),
                fact("Score", thousands(operator.score()), indent),
            ],
        });
        surface.lines(between(card.inner(), self.photo.height + 1, 0), facts);
    }
}
