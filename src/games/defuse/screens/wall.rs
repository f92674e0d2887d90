//! The Wall of Fame: the active and the fallen, side by side.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::Go;
use super::page::{self, fact};
use super::resources::Resources;
use crate::data::plain_within;
use crate::games::defuse::content::{Appearance, CAMPAIGN};
use crate::games::defuse::save::boards::{self, WallEntry};
use crate::games::defuse::save::{League, Save, rank};
use crate::games::defuse::view::{Expression, Figure, SPRITES, cameras, draw_sprite};
use crate::games::{Context, DrawContext};
use crate::gfx::{Layer, Paint};
use crate::input::{InputEvent, Key, PadButton};
use crate::ui::{Action, Actions, Cursor, Dialog, Menu, MenuItem, Nav, SizeClass, Surface, Turn};
use crate::ui::{between, bold, centred, playfield, row, span, thousands, wrap};

struct List {
    alive: bool,
    title: &'static str,
    empty: &'static str,
    emblem: &'static str,
    accent: Paint,
    backing: Paint,
}

impl List {
    fn photograph(&self, surface: &mut Surface, area: Rect, entry: &WallEntry) {
        page::photograph(
            surface,
            area,
            &Figure::new(entry.extra.appearance, Expression::Calm),
            self.backing,
        );
    }
}

const FACTS_COLUMNS: u16 = 18;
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

#[derive(Clone, Copy)]
enum WallKey {
    Down,
    OtherList,
    NextLeague,
    Back,
}

pub struct WallOfFame {
    league: League,
    /// Which of [`LISTS`] the keys move in.
    side: usize,
    cursors: [Cursor; 2],
}

impl WallOfFame {
    /// Opens on the newest operator's league.
    pub fn new(save: &Save, ctx: DrawContext) -> Self {
        let newest = save.operators.last().filter(|_| !boards::is_shared(ctx));
        let league = newest.map_or(League::Standard, |operator| operator.league());
        Self { league, side: 0, cursors: Default::default() }
    }

    fn keys(ctx: DrawContext) -> Actions<WallKey> {
        let league = Action::new(WallKey::NextLeague, Key::Tab, PadButton::North, "Other league");
        Actions::new([
            Action::new(WallKey::Down, Key::Down, PadButton::Down, "Move").shown_as("↑↓"),
            Action::new(WallKey::OtherList, Key::Right, PadButton::Right, "Other list")
                .shown_as("←→"),
        ])
        .and((!boards::is_shared(ctx)).then_some(league))
        .and([Action::back(WallKey::Back)])
    }

    fn panel(screen: Rect, side: usize) -> Rect {
        let (width, height) = SizeClass::of(screen).pick([(80, 22), (116, 36), (186, 46)]);
        let both = centred(playfield(screen), width, height);
        let width = both.width / 2;
        Rect { x: both.x + width * side as u16, width, ..both }
    }

    fn menu(screen: Rect, side: usize, entries: &[WallEntry]) -> Menu<usize> {
        let inner = Self::panel(screen, side).inner(Margin::new(1, 1));
        let area = between(inner, page::photo_area(inner, photo_zoom(screen)).height, 0);
        let items = entries.iter().enumerate().map(|(index, entry)| {
            let (label, score) = (format!("{} {}", index + 1, entry.name), thousands(entry.score));
            let note = format!("{} {score:>6}", plain_within(&entry.difficulty, 8));
            // The end of a name is the number that tells it from another player's.
            let fits = label.width() + note.width() + 5 <= area.width.into();
            MenuItem::noted(index, label, if fits { note } else { score })
        });
        Menu::new(area, items).roomy(SizeClass::of(screen))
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
        let zoom = photo_zoom(screen);
        let photo = page::photo_area(inner, zoom);
        list.photograph(surface, photo, entry);
        // Where there is room, those next in the list look on.
        let small = page::photo_area(inner, 1);
        let shows_next = inner.width >= photo.width + small.width + FACTS_COLUMNS;
        let width = inner.width - photo.width - 1 - if shows_next { small.width } else { 0 };
        let beside = Rect { x: photo.right() + 1, width, ..photo };
        let next = entries.iter().skip(self.cursors[side].index + 1).filter(|_| shows_next);
        for (entry, y) in next.zip((photo.y..photo.bottom()).step_by(small.height.into())) {
            list.photograph(surface, Rect { x: beside.right(), y, ..small }, entry);
        }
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
        let corner = Rect::new(beside.x, beside.bottom() - 4 * zoom, 5 * zoom, 3 * zoom);
        surface.fine_picture(corner, |canvas| {
            let (emblem, zoom) = (SPRITES.get(list.emblem), canvas.size().x / 5);
            canvas.clear(Paint::Night);
            canvas.set_layer(Layer::Actor);
            draw_sprite(canvas, emblem, (canvas.size() - emblem.size() * zoom) / 2, zoom, Some);
        });
        menu.draw(surface, self.cursors[side]);
    }

    pub fn input(&mut self, event: &InputEvent, res: &Resources, ctx: &mut Context) -> Option<Go> {
        let screen = ctx.area();
        let key = Self::keys(ctx.for_draw()).chosen(screen, event);
        match (key.or((Nav::of(event) == Some(Nav::Left)).then_some(WallKey::OtherList)), event) {
            (Some(WallKey::Back), _) => return Some(Go::Title),
            (Some(WallKey::OtherList), _) => {
                self.side = 1 - self.side;
                ctx.sounds.play("move");
            }
            (Some(WallKey::NextLeague), _) => {
                self.league = Turn::Forward.among(League::VARIANTS, self.league);
                self.cursors = Default::default();
                ctx.sounds.play("adjust");
            }
            (None, InputEvent::Mouse(mouse)) => {
                self.side = usize::from(mouse.at.is_in(Self::panel(screen, 1)));
            }
            _ => {}
        }
        let entries =
            boards::entries(LISTS[self.side].alive, self.league, &res.save, ctx.for_draw());
        ctx.menu(&Self::menu(screen, self.side, &entries), &mut self.cursors[self.side], event);
        None
    }

    pub fn draw(&self, surface: &mut Surface, res: &Resources, ctx: DrawContext) {
        surface.fine_picture(playfield(surface.area()), |canvas| {
            res.site_view(CAMPAIGN.wall, Appearance::default()).draw_site(canvas, cameras::WIDE);
        });
        for (side, list) in LISTS.iter().enumerate() {
            self.draw_list(
                surface,
                side,
                &boards::entries(list.alive, self.league, &res.save, ctx),
            );
        }
        let tab = |&league: &League| {
            let count = res.save.operators.iter().filter(|own| own.league() == league).count();
            match league == self.league {
                true => bold(format!("  ▶ {league} {count}"), Paint::Gold),
                false => span(format!("    {league} {count}"), Paint::Ash),
            }
        };
        let scope = match boards::is_shared(ctx) {
            true => Line::from(span("This server; presets, no assist", Paint::Ash)),
            false => League::VARIANTS.iter().map(tab).collect(),
        };
        page::heading(surface, "Wall of Fame", "");
        surface.text(
            Rect { width: surface.area().width - 1, ..row(surface.area(), 0) },
            scope.right_aligned(),
        );
        Self::keys(ctx).draw(surface);
    }
}

fn photo_zoom(screen: Rect) -> u16 {
    SizeClass::of(screen).pick([1, 1, 2])
}
