//! The frame of the career pages: the operator's identity card on the left, and a panel.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::page::{fact, photo_area, photograph};
use super::resources::Resources;
use crate::games::defuse::content::Mission;
use crate::games::defuse::save::{LogEntry, Operator};
use crate::games::defuse::view::cameras;
use crate::gfx::Paint;
use crate::time::minutes;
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
            SizeClass::Large => statistics(operator),
            _ => vec![
                fact("Defused", operator.defused(), indent),
                fact("Score", thousands(operator.score()), indent),
            ],
        });
        surface.lines(between(card.inner(), self.photo.height + 1, 0), facts);
    }
}

pub fn statistics(operator: &Operator) -> Vec<Line<'static>> {
    let (guesses, seconds) =
        (operator.sum(|entry| entry.guesses), operator.sum(|entry| entry.seconds));
    let wins = |of: fn(&LogEntry) -> u32| operator.defusals().map(of);
    let average =
        |total: u32| (operator.defused() > 0).then(|| total as f32 / operator.defused() as f32);
    let facts = [
        ("Bombs defused", Some(operator.defused().to_string())),
        ("Career score", Some(thousands(operator.score()))),
        ("Best bomb", wins(|entry| entry.score).max().map(thousands)),
        (
            "Longest code",
            wins(|entry| entry.code.len() as u32).max().map(|n| format!("{n} digits")),
        ),
        ("Guesses made", Some(guesses.to_string())),
        ("Guesses a bomb", average(guesses).map(|guesses| format!("{guesses:.1}"))),
        ("Fewest guesses", wins(|entry| entry.guesses).min().map(thousands)),
        ("Time at the table", Some(minutes(seconds))),
        ("Time a bomb", average(seconds).map(|seconds| minutes(seconds as u32))),
        ("Quickest defusal", wins(|entry| entry.seconds).min().map(minutes)),
    ];
    let line =
        |(label, value): (_, Option<String>)| fact(label, value.as_deref().unwrap_or("-"), 22);
    [Line::default()].into_iter().chain(facts.map(line)).collect()
}
