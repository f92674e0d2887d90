//! Key rebinding, one game at a time.

use ratatui::layout::Rect;

use crate::arcade::{Request, icon};
use crate::games::{CARTRIDGES, Cartridge, Context, DrawContext};
use crate::gfx::Paint;
use crate::input::{Control, Device, InputEvent, Key, PadButton};
use crate::ui::{
    Cursor, Dialog, Menu, MenuItem, Reply, SizeClass, Surface, between, bold, bottom_row,
};

const MENU_COLUMNS: u16 = 52;

#[derive(Clone, Copy)]
enum MenuChoice {
    Game,
    Control(Control),
    Reset,
    Back,
}

pub struct ControlsScreen {
    cartridge: &'static Cartridge,
    cursor: Cursor,
    awaiting: Option<Control>,
}

impl ControlsScreen {
    pub fn new(cartridge: &'static Cartridge) -> Self {
        Self { cartridge, cursor: Cursor::default(), awaiting: None }
    }

    pub fn awaits_key(&self) -> bool {
        self.awaiting.is_some()
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        if let Some(control) = self.awaiting {
            self.bind(control, event, ctx);
            return None;
        }
        let controls = self.cartridge.help.controls;
        match ctx.menu(&self.menu(ctx.for_draw()), &mut self.cursor, event)? {
            Reply::Turned(_, turn) => self.cartridge = turn.among(CARTRIDGES, self.cartridge),
            Reply::Chosen(MenuChoice::Control(control)) => self.awaiting = Some(control),
            Reply::Chosen(MenuChoice::Reset) => {
                ctx.change_settings(move |settings| settings.bindings.reset(controls))
            }
            Reply::Chosen(MenuChoice::Back) => return Some(Request::Close),
            _ => {}
        }
        None
    }

    fn bind(&mut self, control: Control, event: &InputEvent, ctx: &mut Context) {
        let siblings = self.cartridge.help.controls;
        match event.pressed_key() {
            _ if event.click().is_some() => ctx.sounds.play("back"),
            Some(Key::Esc | Key::Pad(PadButton::Start)) => ctx.sounds.play("back"),
            Some(key @ (Key::Char('?') | Key::Ctrl('z' | 'l') | Key::Pad(PadButton::Select))) => {
                ctx.notify(format!("{} is the arcade's own key", key.label()))
            }
            Some(key) => {
                ctx.change_settings(move |settings| settings.bindings.bind(control, key, siblings));
                ctx.sounds.play("choose");
            }
            None => return,
        }
        self.awaiting = None;
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let dialog = dialog(ctx.area());
        dialog.draw(surface);
        self.menu(ctx).draw(surface, self.cursor);
        if SizeClass::of(ctx.area()) > SizeClass::Small {
            self.draw_fixed(surface, dialog.inner());
        }
        if let Some(control) = self.awaiting {
            let prompt =
                bold(format!("Press the key or button for: {}", control.label), Paint::Gold);
            surface.centred_text(bottom_row(dialog.inner()), prompt);
            surface.hints(&[(if ctx.device() == Device::Pad { "Start" } else { "Esc" }, "Cancel")]);
        } else {
            surface.hints(&[
                ("↑↓", "Move"),
                ("←→", "Other games"),
                ("Enter", "Rebind"),
                ("Esc", "Back"),
            ]);
        }
    }

    /// Beside the menu: whose keys these are, and the controls that can't be rebound.
    fn draw_fixed(&self, surface: &mut Surface, inner: Rect) {
        let x = MENU_COLUMNS + 4;
        let side = Rect { x: inner.x + x, width: inner.width.saturating_sub(x), ..inner };
        let picture = Rect { width: 3 * icon::COLUMNS, height: 9, ..side };
        icon::draw(surface, picture, self.cartridge, Paint::Night);
        let gestures = self.cartridge.help.gestures.iter();
        let fixed: Vec<_> = gestures.map(|&(keys, action)| (keys.to_owned(), action)).collect();
        let heading = if fixed.is_empty() { "" } else { "These are fixed:" };
        let rest = surface.paragraph(between(side, picture.height + 1, 1), heading, Paint::Ash);
        surface.key_list(rest, 1, &fixed);
    }

    fn menu(&self, ctx: DrawContext) -> Menu<MenuChoice> {
        let controls = self.cartridge.help.controls.iter().map(|&control| {
            let keys = if self.awaiting == Some(control) {
                "…".into()
            } else {
                ctx.settings().bindings.labels(control, ctx.device())
            };
            MenuItem::noted(MenuChoice::Control(control), control.label, keys)
        });
        let items = [MenuItem::choice(MenuChoice::Game, "Game", self.cartridge.title)]
            .into_iter()
            .chain(controls)
            .chain([
                MenuItem::action(MenuChoice::Reset, "Reset to defaults"),
                MenuItem::action(MenuChoice::Back, "Back"),
            ]);
        let inner = dialog(ctx.area()).inner();
        let area = Rect { width: MENU_COLUMNS, ..between(inner, 0, 1) };
        Menu::new(area, items).roomy(SizeClass::of(ctx.area()))
    }
}

fn dialog(screen: Rect) -> Dialog<'static> {
    let (side, rows) = SizeClass::of(screen).pick([(0, 18), (44, 30), (52, 40)]);
    Dialog::roomy("Settings: keys", screen, MENU_COLUMNS + side, rows).accented(Paint::Violet)
}
