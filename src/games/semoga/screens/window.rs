//! The frame that the character window and the shops share: tabs, a list, and a panel beside it.
//! A larger window has the hero's face and numbers too.

use ratatui::layout::{Constraint, Layout, Rect};

use super::column::TextColumn;
use super::portrait::{self, HERO_NAME, HERO_SPRITE};
use super::status;
use crate::games::Context;
use crate::games::semoga::controls::CHARACTER;
use crate::games::semoga::rules::World;

use crate::gfx::Paint;
use crate::input::{InputEvent, Key};
use crate::sim::platform::Side;
use crate::ui::{
    Dialog, Menu, MenuItem, Nav, PushButton, SizeClass, Surface, Turn, between, bold, bottom_row,
    centred, span, thousands,
};

const GAP: u16 = 3;

pub struct TabbedWindow<'a> {
    pub size: SizeClass,
    dialog: Dialog<'a>,
    tabs: &'a [&'a str],
}

impl<'a> TabbedWindow<'a> {
    pub fn new(title: &'a str, tabs: &'a [&'a str], screen: Rect) -> Self {
        let size = SizeClass::of(screen);
        let (width, height) = size.pick([(78, 20), (118, 32), (156, 36)]);
        let area = centred(status::picture_area(screen), width, height);
        Self { size, dialog: Dialog::at(title, area).accented(Paint::Tan), tabs }
    }

    /// The list, the panel, and the hero's sheet.
    fn parts(&self) -> [Rect; 3] {
        let (list, sheet) = self.size.pick([(35, 0), (38, 24), (48, 36)]);
        let widths = [Constraint::Length(list), Constraint::Fill(1), Constraint::Length(sheet)];
        let mut body = between(self.dialog.inner(), 2, 1);
        body.width += if sheet == 0 { GAP } else { 0 };
        Layout::horizontal(widths).spacing(GAP).areas(body)
    }

    pub fn list(&self) -> Rect {
        self.parts()[0]
    }

    pub fn panel(&self) -> Rect {
        self.parts()[1]
    }

    pub fn menu<T: Copy>(&self, items: impl IntoIterator<Item = MenuItem<T>>) -> Menu<T> {
        Menu::new(self.list(), items).roomy(self.size.min(SizeClass::Medium))
    }

    fn buttons(&self) -> Vec<PushButton> {
        let Rect { mut x, y, .. } = self.dialog.inner();
        let place = |label: &&str| {
            let button = PushButton::new("", *label).at(x, y);
            x = button.area().right() + 1;
            button
        };
        self.tabs.iter().map(place).collect()
    }

    /// Whether `event` shuts the window; if so, with its sound.
    pub fn is_shut_by(event: &InputEvent, ctx: &mut Context) -> bool {
        let shuts = ctx.input.presses(event, CHARACTER) || Nav::of(event) == Some(Nav::Back);
        if shuts {
            ctx.sounds.play("back");
        }
        shuts
    }

    /// The tab that `event` turns to, if it does.
    pub fn turn(&self, tab: usize, event: &InputEvent, ctx: &mut Context) -> Option<usize> {
        let count = self.tabs.len();
        let turned = match (Nav::of(event), event.pressed_key()) {
            (Some(Nav::Left), _) | (_, Some(Key::BackTab)) => Turn::Back.index(tab, count),
            (Some(Nav::Right), _) | (_, Some(Key::Tab)) => Turn::Forward.index(tab, count),
            _ => self.buttons().iter().position(|button| button.is_clicked(event))?,
        };
        ctx.sounds.play("move");
        Some(turned)
    }

    /// `remark` answers the player's last action.
    pub fn draw(&self, surface: &mut Surface, world: &World, tab: usize, remark: &str) {
        surface.dim();
        status::draw(surface, world, &Default::default());
        self.dialog.draw(surface);
        for (index, button) in self.buttons().into_iter().enumerate() {
            button.focused(index == tab).draw(surface);
        }
        let [_, panel, sheet] = self.parts();
        for part in [panel, sheet].into_iter().filter(|part| !part.is_empty()) {
            let rule = Rect { x: part.x - 2, width: 1, ..part };
            rule.rows().for_each(|cell| surface.text(cell, span("│", Paint::Slate)));
        }
        if !sheet.is_empty() {
            draw_sheet(surface, sheet, world);
        }
        surface.text(bottom_row(self.dialog.inner()), span(remark, Paint::Cream));
    }
}

fn draw_sheet(surface: &mut Surface, area: Rect, world: &World) {
    let (hero, zoom) = (&world.progress.hero, area.width / portrait::COLUMNS);
    portrait::draw(surface, area, zoom, &world.region, HERO_SPRITE, Side::Right);
    let mut column = TextColumn::new(surface, between(area, portrait::ROWS * zoom + 1, 0));
    column.line(bold(format!("{HERO_NAME}, level {}", hero.level), Paint::Tan));
    column.field("HP", format!("{} of {}", hero.hp, hero.max_hp()));
    column.field("Attack", hero.attack());
    column.field("Defense", hero.defense());
    column.field("A blow", format!("{:.1}", hero.damage()));
    column.field("Gold", hero.gold);
    column.field("Score", thousands(world.progress.score()));
    column.skip(1);
    column.equipment(hero);
}
