//! The last look before a bomb: what its twists do, and which tool to take.

use ratatui::layout::{Constraint, Layout, Rect};

use super::page;
use super::resources::Resources;
use crate::games::Context;
use crate::games::defuse::content::{BombTool, BombTwist, DailyBomb, Mission, Profile, SiteId};
use crate::games::defuse::save::{Operator, OperatorId};
use crate::games::defuse::view::{ICON, Pose, cameras, draw_icon};
use crate::gfx::Paint;
use crate::input::InputEvent;
use crate::ui::{Cursor, Dialog, Menu, MenuItem, SizeClass, Surface};
use crate::ui::{between, bold, centred, playfield, row, span};

pub struct Preparation {
    /// None for the daily bomb.
    pub operator: Option<OperatorId>,
    title: String,
    remark: String,
    site: SiteId,
    stages: Vec<Profile>,
    tools: Vec<BombTool>,
    cursor: Cursor,
}

impl Preparation {
    /// None if there is nothing to choose.
    pub fn for_mission(operator: &Operator, assisted: bool) -> Option<Self> {
        let Mission { title, site, mut tools, .. } = Mission::numbered(operator.mission());
        tools.retain(|tool| tool.suits(&operator.profile, assisted));
        (operator.bomb.is_none() && !tools.is_empty()).then(|| Self {
            operator: Some(operator.id),
            title: format!("Mission {}: {title}", operator.mission()),
            remark: "One explosion ends the career".to_owned(),
            site,
            stages: operator.next_stages(),
            tools,
            cursor: Cursor::default(),
        })
    }

    pub fn for_daily(bomb: DailyBomb, is_ranked: bool) -> Self {
        Self {
            operator: None,
            title: format!("Daily bomb: {}", bomb.title),
            remark: if is_ranked { "Ranked: one try" } else { "Practice" }.to_owned(),
            site: bomb.site,
            stages: vec![bomb.profile],
            tools: bomb.tools,
            cursor: Cursor::default(),
        }
    }

    /// The panels of the twists and of the tools, and the pictures' zoom.
    fn layout(screen: Rect) -> ([Rect; 2], u16) {
        let (width, upper, lower, zoom) =
            SizeClass::of(screen).pick([(80, 13, 7, 1), (116, 19, 12, 2), (140, 20, 12, 2)]);
        let whole = centred(playfield(screen), width, upper + lower);
        (Layout::vertical([upper, lower]).areas(whole), zoom)
    }

    fn menu(&self, screen: Rect) -> Menu<BombTool> {
        let ([_, panel], _) = Self::layout(screen);
        let items = self.tools.iter().map(|&tool| MenuItem::action(tool, &tool.info().name));
        Menu::new(Rect { width: 18, ..Dialog::at("", panel).inner() }, items)
            .roomy(SizeClass::of(screen).max(SizeClass::Medium))
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<BombTool> {
        ctx.menu(&self.menu(ctx.area()), &mut self.cursor, event)?.chosen()
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources) {
        let screen = surface.area();
        surface.fine_picture(playfield(screen), |canvas| {
            res.site_view(self.site, res.usual_appearance()).draw_site(canvas, cameras::WIDE);
        });
        let ([upper, lower], zoom) = Self::layout(screen);
        let dialog = Dialog::at(&self.title, upper).accented(Paint::Orange);
        dialog.draw(surface);
        self.draw_twists(surface, dialog.inner(), zoom);

        let (dialog, menu) = (Dialog::at("Take one tool", lower), self.menu(screen));
        dialog.draw(surface);
        menu.draw(surface, self.cursor);
        if let Some(tool) = menu.selected(self.cursor) {
            let [_, picture, words] =
                Layout::horizontal([18.into(), (ICON.0 * zoom).into(), Constraint::Fill(1)])
                    .spacing(2)
                    .areas(dialog.inner());
            surface.fine_picture(picture, |canvas| draw_icon(canvas, tool));
            let rest = surface.paragraph(words, &tool.info().help, Paint::White);
            surface.paragraph(rest, "It works once. Bring it back unused for a bonus.", Paint::Ash);
        }
        page::heading(surface, "Preparation", &self.remark);
        surface.hints(&[("↑↓", "Move"), ("Enter", "Take it and go"), ("Esc", "Back")]);
    }

    pub fn draw_preview(&self, surface: &mut Surface, res: &Resources) {
        let mut site = res.site_view(self.site, res.usual_appearance());
        site.twists = self.stages.first().map(|stage| stage.twists).unwrap_or_default();
        surface.fine_picture(surface.area(), |canvas| {
            site.draw_scene(canvas, cameras::TITLE, Pose::Standing, Paint::Red);
        });
    }

    /// A card for each twist; or for each stage, if there are several.
    fn draw_twists(&self, surface: &mut Surface, area: Rect, zoom: u16) {
        let rules = |stage: &Profile| {
            stage.twists.iter().map(|it| it.info().rule.clone() + ".\n").collect::<String>()
        };
        let (summary, cards): (String, Vec<(Option<BombTwist>, String, String)>) = match &self
            .stages[..]
        {
            [only] if only.twists.is_empty() => {
                (only.summary(), vec![(None, "No twists".to_owned(), String::new())])
            }
            [only] => {
                let card =
                    |it: BombTwist| (Some(it), it.info().name.clone(), it.info().help.clone());
                (only.summary(), only.twists.iter().map(card).collect())
            }
            all => {
                let card = |(number, stage): (u32, &Profile)| {
                    let title =
                        format!("Stage {number}\n{} digits\nof {}", stage.digits, stage.range());
                    (stage.twists.iter().last(), title, rules(stage))
                };
                (format!("{} stages on one clock", all.len()), (1..).zip(all).map(card).collect())
            }
        };
        surface.text(row(area, 0), bold(summary, Paint::Mint));
        let columns = Layout::horizontal(vec![Constraint::Fill(1); cards.len()]).spacing(1);
        let columns = columns.split(between(area, zoom, 0));
        for ((twist, title, words), &card) in cards.into_iter().zip(columns.iter()) {
            let picture = Rect { width: ICON.0 * zoom, height: ICON.1 * zoom, ..card };
            if let Some(twist) = twist {
                surface.fine_picture(picture, |canvas| draw_icon(canvas, twist));
            }
            let width = card.width.saturating_sub(picture.width + 1);
            let beside = between(Rect { x: picture.right() + 1, width, ..card }, 1, 0);
            let lines = title.lines().enumerate().map(|(index, line)| match index {
                0 => bold(line, Paint::Gold).into(),
                _ => span(line, Paint::Mist).into(),
            });
            surface.lines(beside, lines);
            surface.paragraph(between(card, picture.height + zoom - 1, 0), &words, Paint::White);
        }
    }
}
