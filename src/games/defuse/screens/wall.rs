//! The Wall of Fame: the active and the fallen, side by side.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::card::{self, fact};
use super::{Go, Page};
use crate::data::plain_within;
use crate::games::defuse::career::fame::{self, Plaque};
use crate::games::defuse::career::rank;
use crate::games::defuse::kit::Kit;
use crate::games::defuse::view::{Figure, Mood, SPRITES, shots};
use crate::games::{Context, DrawContext};
use crate::gfx::{Layer, Paint, Stamp, Viewport};
use crate::input::{InputEvent, Key};
use crate::ui::{
    Cursor, Dialog, Item, Menu, Nav, Surface, bold, centred, row, span, thousands, wrap,
};

struct List {
    alive: bool,
    title: &'static str,
    empty: &'static str,
    emblem: &'static str,
    accent: Paint,
    backing: Paint,
}

const LISTS: [List; 2] = [
    List {
        alive: true,
        title: "Active",
        empty: "Nobody is on duty.",
        emblem: "medal",
        accent: Paint::Jade,
        backing: Paint::Pine,
    },
    List {
        alive: false,
        title: "Fallen",
        empty: "Nobody has fallen.",
        emblem: "candle",
        accent: Paint::Rose,
        backing: Paint::Dusk,
    },
];

#[derive(Default)]
pub struct Wall {
    /// Which of [`LISTS`] the keys move in.
    side: usize,
    cursors: [Cursor; 2],
}

impl Wall {
    fn panel(screen: Rect, side: usize) -> Rect {
        let zoom = card::zoom(screen);
        let both = centred(card::body(screen), 24 + 56 * zoom, 4 + 18 * zoom);
        let width = both.width / 2;
        Rect { x: both.x + width * side as u16, width, ..both }
    }

    fn menu(screen: Rect, side: usize, plaques: &[Plaque]) -> Menu<usize> {
        let inner = Self::panel(screen, side).inner(Margin::new(1, 1));
        let photo = card::photo_size(screen).height;
        let area = Rect { y: inner.y + photo, height: inner.height.saturating_sub(photo), ..inner };
        let items = plaques.iter().enumerate().map(|(index, plaque)| {
            let difficulty = plain_within(&plaque.difficulty, 8);
            let note = format!("{difficulty} {:>6}", thousands(plaque.score));
            Item::noted(index, format!("{} {}", index + 1, plaque.name), note)
        });
        Menu::new(area, items)
    }

    fn draw_list(&self, surface: &mut Surface, side: usize, plaques: &[Plaque]) {
        let (screen, list) = (surface.area(), &LISTS[side]);
        let panel = Self::panel(screen, side);
        let focused = side == self.side;
        let title = if focused { format!("▶ {}", list.title) } else { list.title.to_owned() };
        Dialog::at(&title, panel)
            .accented(if focused { Paint::Gold } else { list.accent })
            .draw(surface);
        let (inner, menu) = (panel.inner(Margin::new(1, 1)), Self::menu(screen, side, plaques));
        let Some(plaque) = menu.selected(self.cursors[side]).and_then(|index| plaques.get(index))
        else {
            return surface
                .centred_text(row(inner, inner.height / 2), span(list.empty, Paint::Ash));
        };
        let figure = Figure::new(&plaque.particulars.look, Mood::Calm);
        let photo = card::photograph(surface, inner, &figure, list.backing);
        let width = inner.width.saturating_sub(photo.width + 1);
        let beside = Rect { x: photo.right() + 1, width, ..photo };
        let defused = plaque.particulars.defused;
        let name =
            wrap(&plaque.name, width).into_iter().map(|line| bold(line, Paint::White).into());
        let facts = [
            span(rank(defused), list.accent).into(),
            Line::default(),
            bold(thousands(plaque.score), Paint::Gold).into(),
            span(&plaque.difficulty, Paint::Mist).into(),
            fact("Defused", defused, 8),
        ];
        card::lines(surface, beside, name.chain(facts));
        let zoom = card::zoom(screen);
        let corner = Rect::new(beside.x, beside.bottom() - 4 * zoom, 5 * zoom, 4 * zoom);
        surface.picture(Viewport::zoomed(corner, zoom.into()), |canvas| {
            canvas.clear(Paint::Night);
            canvas.set_layer(Layer::Actor);
            canvas.sprite(SPRITES.get(list.emblem), canvas.size() / 2, Stamp::CENTRE);
        });
        menu.draw(surface, self.cursors[side]);
    }
}

impl Page for Wall {
    fn name(&self) -> &'static str {
        "wall"
    }

    fn input(&mut self, event: &InputEvent, kit: &mut Kit, ctx: &mut Context) -> Option<Go> {
        let screen = ctx.area();
        if let InputEvent::Mouse(mouse) = event {
            self.side = usize::from(mouse.at.is_in(Self::panel(screen, 1)));
        }
        if matches!(Nav::of(event), Some(Nav::Left | Nav::Right))
            || event.pressed_key() == Some(Key::Tab)
        {
            self.side = 1 - self.side;
            ctx.sounds.play("move");
        }
        let plaques = fame::plaques(LISTS[self.side].alive, &kit.records, ctx.for_draw());
        ctx.menu(&Self::menu(screen, self.side, &plaques), &mut self.cursors[self.side], event);
        None
    }

    fn draw(&self, surface: &mut Surface, kit: &Kit, ctx: DrawContext) {
        let look = kit.usual_look();
        surface.picture(Viewport::new(card::body(surface.area())), |canvas| {
            kit.set("square", &look).draw_site(canvas, shots::WIDE);
        });
        for (side, list) in LISTS.iter().enumerate() {
            self.draw_list(surface, side, &fame::plaques(list.alive, &kit.records, ctx));
        }
        let scope = if fame::is_shared(ctx) { "This server; presets, no assist" } else { "" };
        card::heading(surface, "Wall of Fame", scope);
        surface.hints(&[("↑↓", "Move"), ("←→", "Other list"), ("Esc", "Back")]);
    }
}
