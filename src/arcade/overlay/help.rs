//! A game's goal and controls, with the keys and the keyboard scheme that are in force.

use ratatui::layout::{Flex, Layout, Rect};

use crate::arcade::{Request, icon};
use crate::games::{Cartridge, DrawContext};
use crate::gfx::Paint;
use crate::input::{Device, InputEvent, KeyScheme};
use crate::ui::{Dialog, Nav, SizeClass, Surface, between, wrap};

pub const WIDTH: u16 = 74;
/// The most that a dialog's frame, headline and words take.
const ROWS_BESIDE_KEYS: u16 = 20;
const EVERYWHERE: [(&str, &str); 3] =
    [("Esc", "Pause, or go back"), ("?", "This help"), ("Ctrl-C", "Save and quit")];
const ON_EVERY_PAD: [(&str, &str); 3] =
    [("Start", "Pause"), ("(B)", "Go back, in a menu"), ("Select", "This help")];

pub struct HelpScreen {
    cartridge: Option<&'static Cartridge>,
}

impl HelpScreen {
    pub fn new(cartridge: Option<&'static Cartridge>) -> Self {
        Self { cartridge }
    }

    pub fn input(event: &InputEvent) -> Option<Request> {
        (Nav::skips(event) || Nav::asks_for_help(event)).then_some(Request::Close)
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let title =
            self.cartridge.map_or("Help".to_owned(), |game| format!("Help: {}", game.title));
        let picture = SizeClass::of(ctx.area()).pick([0, 3, 4]) * icon::COLUMNS;
        let dialog =
            Dialog::roomy(&title, ctx.area(), picture + picture / 8 + WIDTH, self.rows(ctx))
                .accented(Paint::Violet);
        dialog.draw(surface);
        let [picture, words] =
            Layout::horizontal([picture, WIDTH]).flex(Flex::SpaceBetween).areas(dialog.inner());
        self.cartridge.inspect(|game| icon::draw(surface, picture, game, Paint::Night));
        self.draw_panel(surface, words, ctx);
        surface.hints(&[("Esc", "Back")]);
    }

    /// The height of its panel, which is [`WIDTH`] wide.
    pub fn rows(&self, ctx: DrawContext) -> u16 {
        let words = wrap(self.goal(), WIDTH).len() + wrap(self.scheme(ctx), WIDTH).len();
        words as u16 + self.key_rows(ctx) + 2
    }

    pub fn draw_panel(&self, surface: &mut Surface, area: Rect, ctx: DrawContext) {
        let (rest, rows) = (surface.paragraph(area, self.goal(), Paint::White), self.key_rows(ctx));
        surface.key_list(Rect { height: rows.min(rest.height), ..rest }, 2, &self.controls(ctx));
        surface.paragraph(between(rest, rows + 1, 0), self.scheme(ctx), Paint::Ash);
    }

    fn key_rows(&self, ctx: DrawContext) -> u16 {
        let rows = self.controls(ctx).len().div_ceil(2) as u16;
        let can_space = SizeClass::of(ctx.area()) > SizeClass::Small
            && 2 * rows + ROWS_BESIDE_KEYS <= ctx.area().height;
        if can_space { 2 * rows - 1 } else { rows }
    }

    fn goal(&self) -> &'static str {
        self.cartridge.map_or("", |cartridge| cartridge.help.goal)
    }

    fn controls(&self, ctx: DrawContext) -> Vec<(String, &'static str)> {
        let is_pad = ctx.device() == Device::Pad;
        let fixed = |&(keys, action): &(&str, &'static str)| (keys.to_owned(), action);
        let of_game = self.cartridge.into_iter().flat_map(|Cartridge { help, .. }| {
            let bound = help.controls.iter().map(|&control| {
                (ctx.settings().bindings.labels(control, ctx.device()), control.label)
            });
            let gestures = if is_pad { &[] } else { help.gestures };
            gestures.iter().map(fixed).chain(bound).filter(|(keys, _)| !keys.is_empty())
        });
        let everywhere = if is_pad { ON_EVERY_PAD } else { EVERYWHERE };
        of_game.chain(everywhere.iter().map(fixed)).collect()
    }

    fn scheme(&self, ctx: DrawContext) -> &'static str {
        let walks = self.cartridge.is_some_and(|cartridge| cartridge.help.walks);
        match ctx.key_scheme() {
            _ if ctx.device() == Device::Pad => {
                "The left stick acts as the d-pad. Where there is aiming, the right one aims."
            }
            _ if walks && ctx.settings().latched => {
                "Key mode: latched. You run until you turn or stop."
            }
            KeyScheme::PressesOnly if walks => {
                "Key mode: presses only. After a jump or an attack you run on until you press the key \
                 that stops. Hold or tap twice to run; after one tap, taps are steps."
            }
            KeyScheme::PressesOnly => "Key mode: presses only.",
            KeyScheme::Releases if walks => {
                "Key mode: releases. You run for as long as you hold a key."
            }
            KeyScheme::Releases => "Key mode: releases.",
        }
    }
}
