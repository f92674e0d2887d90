//! The Wall of Fame: the active and the fallen, side by side.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::Go;
use super::page::{self, fact};
use super::resources::Resources;
use crate::data::plain_within;
use crate::games::defuse::content::{Appearance, CAMPAIGN};
use crate::games::defuse::save::boards::{self, WallEntry};
use crate::games::defuse::save::rank;
use crate::games::defuse::view::{Figure, Mood, SPRITES, cameras};
use crate::games::{Context, DrawContext};
use crate::gfx::{Layer, Paint, Stamp, Viewport};
use crate::input::{InputEvent, Key};
use crate::ui::{Cursor, Dialog, Item, Menu, Nav, Surface};
use crate::ui::{bold, centred, playfield, row, span, thousands, wrap};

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
        let zoom = page::zoom(screen);
        let both = centred(playfield(screen), 24 + 56 * zoom, 4 + 18 * zoom);
        let width = both.width / 2;
        Rect { x: both.x + width * side as u16, width, ..both }
    }

    fn menu(screen: Rect, side: usize, entries: &[WallEntry]) -> Menu<usize> {
        let inner = Self::panel(screen, side).inner(Margin::new(1, 1));
        let photo = page::photo_size(screen).height;
        let area = Rect { y: inner.y + photo, height: inner.height.saturating_sub(photo), ..inner };
        let items = entries.iter().enumerate().map(|(index, entry)| {
            let (label, score) = (format!("{} {}", index + 1, entry.name), thousands(entry.score));
            let note = format!("{} {score:>6}", plain_within(&entry.difficulty, 8));
            // The end of a name is the number that tells it from another player's.
            let fits = label.width() + note.width() + 5 <= area.width.into();
            Item::noted(index, label, if fits { note } else { score })
        });
        Menu::new(area, items)
    }

    fn draw_list(&self, surface: &mut Surface, side: usize, entries: &[WallEntry]) {
        let (screen, list) = (surface.area(), &LISTS[side]);
        let panel = Self::panel(screen, side);
        let focused = side == self.side;
        let title = if focused { format!("▶ {}", list.title) } else { list.title.to_owned() };
        Dialog::at(&title, panel)
            .accented(if focused { Paint::Gold } else { list.accent })
            .draw(surface);
        let (inner, menu) = (panel.inner(Margin::new(1, 1)), Self::menu(screen, side, entries));
        let Some(entry) = menu.selected(self.cursors[side]).and_then(|index| entries.get(index))
        else {
            return surface
                .centred_text(row(inner, inner.height / 2), span(list.empty, Paint::Ash));
        };
        let figure = Figure::new(entry.extra.appearance, Mood::Calm);
        let photo = page::photograph(surface, inner, &figure, list.backing);
        let width = inner.width.saturating_sub(photo.width + 1);
        let beside = Rect { x: photo.right() + 1, width, ..photo };
        let defused = entry.extra.defused;
        let name = wrap(&entry.name, width).into_iter().map(|line| bold(line, Paint::White).into());
        let facts = [
            span(rank(defused), list.accent).into(),
            Line::default(),
            bold(thousands(entry.score), Paint::Gold).into(),
            span(&entry.difficulty, Paint::Mist).into(),
            fact("Defused", defused, 8),
        ];
        surface.lines(beside, name.chain(facts));
        let zoom = page::zoom(screen);
        let corner = Rect::new(beside.x, beside.bottom() - 4 * zoom, 5 * zoom, 4 * zoom);
        surface.picture(Viewport::zoomed(corner, zoom.into()), |canvas| {
            canvas.clear(Paint::Night);
            canvas.set_layer(Layer::Actor);
            canvas.sprite(SPRITES.get(list.emblem), canvas.size() / 2, Stamp::CENTRE);
        });
        menu.draw(surface, self.cursors[side]);
    }

    pub fn input(
        &mut self,
        event: &InputEvent,
        res: &mut Resources,
        ctx: &mut Context,
    ) -> Option<Go> {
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
        let entries = boards::entries(LISTS[self.side].alive, &res.save, ctx.for_draw());
        ctx.menu(&Self::menu(screen, self.side, &entries), &mut self.cursors[self.side], event);
        None
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources, ctx: DrawContext) {
        surface.picture(Viewport::new(playfield(surface.area())), |canvas| {
            res.site_view(CAMPAIGN.wall, Appearance::default()).draw_site(canvas, cameras::WIDE);
        });
        for (side, list) in LISTS.iter().enumerate() {
            self.draw_list(surface, side, &boards::entries(list.alive, &res.save, ctx));
        }
        let scope = if boards::is_shared(ctx) { "This server; presets, no assist" } else { "" };
        page::heading(surface, "Wall of Fame", scope);
        surface.hints(&[("↑↓", "Move"), ("←→", "Other list"), ("Esc", "Back")]);
    }
}
