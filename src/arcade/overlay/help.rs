//! A game's goal and controls, with the keys and the keyboard scheme that are in force.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::arcade::Request;
use crate::games::{Cartridge, DrawContext};
use crate::gfx::Paint;
use crate::input::{Device, InputEvent, KeyScheme};
use crate::ui::{Dialog, Nav, Surface, bold, row, span, wrap};

const WIDTH: u16 = 74;
const KEY_WIDTH: u16 = 14;
const EVERYWHERE: [(&str, &str); 3] =
    [("Esc", "Pause, or go back"), ("?", "This help"), ("Ctrl-C", "Save and quit")];
const ON_EVERY_PAD: [(&str, &str); 3] =
    [("Start", "Pause"), ("(B)", "Go back, in a menu"), ("Select", "This help")];

pub struct Help {
    cartridge: Option<&'static Cartridge>,
}

impl Help {
    pub fn new(cartridge: Option<&'static Cartridge>) -> Self {
        Self { cartridge }
    }

    pub fn input(event: &InputEvent) -> Option<Request> {
        (Nav::skips(event) || Nav::asks_for_help(event)).then_some(Request::Close)
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let goal = wrap(self.cartridge.map_or("", |cartridge| cartridge.help.goal), WIDTH);
        let controls = self.controls(ctx);
        let scheme = wrap(self.scheme(ctx), WIDTH);
        let controls_top = goal.len() as u16 + 1;
        let per_column = controls.len().div_ceil(2) as u16;
        let scheme_top = controls_top + per_column + 1;

        let title = self
            .cartridge
            .map_or("Help".to_owned(), |cartridge| format!("Help: {}", cartridge.title));
        let dialog = Dialog::new(&title, surface.area(), WIDTH, scheme_top + scheme.len() as u16)
            .accented(Paint::Violet);
        let inner = dialog.inner();
        dialog.draw(surface);
        for (index, line) in (0..).zip(goal) {
            surface.text(row(inner, index), span(line, Paint::White));
        }
        for (index, (keys, action)) in (0..).zip(controls) {
            let line = row(inner, controls_top + index % per_column);
            let x = line.x + index / per_column * (WIDTH / 2);
            surface.text(
                Rect { x, width: KEY_WIDTH, ..line },
                Line::from(bold(keys, Paint::Gold)).right_aligned(),
            );
            surface.text(
                Rect { x: x + KEY_WIDTH + 2, width: WIDTH / 2 - KEY_WIDTH - 2, ..line },
                span(action, Paint::Mist),
            );
        }
        for (index, line) in (scheme_top..).zip(scheme) {
            surface.text(row(inner, index), span(line, Paint::Ash));
        }
        surface.hints(&[("Esc", "Back")]);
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
