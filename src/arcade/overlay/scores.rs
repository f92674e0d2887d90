//! Every game's leaderboards: the best of each at a glance, and one of them in full.

use ratatui::layout::{Constraint, Layout, Rect};

use super::board_table;
use crate::arcade::{BoardSet, Request, icon};
use crate::games::{Board, BoardId, CARTRIDGES, Cartridge, Context, DrawContext, Row};
use crate::gfx::{GOLD_BANDS, Paint};
use crate::input::{InputEvent, Key, PadButton};
use crate::ui::{Action, Actions, Dialog, Nav, PushButton, SizeClass, Surface, Turn};
use crate::ui::{between, bold, row, span, thousands};

/// The top twenty, and the player's own.
const MOST_ROWS: usize = 21;

pub struct ScoresScreen {
    boards: Vec<(&'static Cartridge, Board)>,
    shown: usize,
    /// Of a board that has a page for each.
    level: u32,
    chosen_row: usize,
}

#[derive(Clone, Copy)]
enum Choice {
    Board(Turn),
    Level(Turn),
    Row(Turn),
    Watch,
    Back,
}

struct BoardAreas {
    dialog: Dialog<'static>,
    size: SizeClass,
    /// Each board's best. A small window has room only for the shown game's.
    overview: Rect,
    heading: Rect,
    best: Rect,
    table: Rect,
}

impl ScoresScreen {
    pub(in crate::arcade) fn new(set: BoardSet, first: Option<&'static Cartridge>) -> Self {
        let boards_of = |game: &Cartridge| match set {
            BoardSet::Standing => game.boards.to_vec(),
            BoardSet::OfDay(date, _) => vec![
                Board { id: BoardId::day(game.id, date), title: "The day", levels: None },
                Board { id: BoardId::week(game.id, date), title: "The week", levels: None },
            ],
        };
        let of_game = |&game| boards_of(game).into_iter().map(move |board| (game, board));
        let boards: Vec<_> = CARTRIDGES.iter().flat_map(of_game).collect();
        let first = if let BoardSet::OfDay(_, game) = set { Some(game) } else { first };
        let shown = boards.iter().position(|&(game, _)| Some(game) == first).unwrap_or(0);
        Self { boards, shown, level: 1, chosen_row: 0 }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        let (areas, places) = (self.areas(ctx.for_draw()), self.places(ctx.for_draw()));
        let [previous, next] = PushButton::arrows(areas.heading);
        let table = board_table::table(areas.table, &places, ctx.for_draw());
        let (rows, clicked_row) = (places.len(), table.clicked(self.chosen_row, event));
        let before = (self.shown, self.level, self.chosen_row);
        let choice = match (Nav::of(event), event.struck_key()) {
            (nav, _) if nav == Some(Nav::Left) || previous.is_clicked(event) => {
                Choice::Board(Turn::Back)
            }
            (nav, _) if nav == Some(Nav::Right) || next.is_clicked(event) => {
                Choice::Board(Turn::Forward)
            }
            (Some(Nav::Up), _) => Choice::Row(Turn::Back),
            (Some(Nav::Down), _) => Choice::Row(Turn::Forward),
            (_, Some(Key::BackTab | Key::PageUp | Key::Pad(PadButton::Lb))) => {
                Choice::Level(Turn::Back)
            }
            (_, Some(Key::Tab | Key::PageDown)) => Choice::Level(Turn::Forward),
            _ if clicked_row == Some(self.chosen_row) => Choice::Watch,
            _ => match self.actions(ctx.for_draw()).chosen(ctx.area(), event) {
                Some(choice) => choice,
                None if Nav::skips(event) && !event.clicks(areas.dialog.area()) => Choice::Back,
                None => {
                    let line = self.lines(&areas).into_iter().find(|&(_, line)| event.clicks(line));
                    self.chosen_row = clicked_row.unwrap_or(self.chosen_row);
                    self.show(line.map_or(self.shown, |(board, _)| board));
                    return None;
                }
            },
        };
        let (game, board) = *self.boards.get(self.shown)?;
        match choice {
            Choice::Board(turn) => self.show(turn.index(self.shown, self.boards.len())),
            Choice::Level(turn) => {
                let level = turn.index(self.level as usize - 1, board.levels? as usize) as u32 + 1;
                (self.level, self.chosen_row) = (level, 0);
            }
            Choice::Row(turn) => self.chosen_row = turn.index(self.chosen_row, rows),
            Choice::Watch => {
                let (_, row) = places.get(self.chosen_row)?;
                let name = board_table::name(row, 20, ctx.for_draw()).content;
                let label = format!("{name} · {}", thousands(row.score));
                return Some(Request::Replay { game, id: row.replay?, label });
            }
            Choice::Back => return Some(Request::Close),
        }
        if before != (self.shown, self.level, self.chosen_row) {
            ctx.sounds.play("move");
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (areas, places) = (self.areas(ctx), self.places(ctx));
        areas.dialog.draw(surface);
        self.draw_overview(surface, &areas, ctx);
        if let Some((game, board)) = self.boards.get(self.shown) {
            let level = board.levels.map(|_| format!(" · level {}", self.level));
            let title =
                span(format!(" · {}{}", board.title, level.unwrap_or_default()), Paint::Mist);
            surface.fill(areas.heading, Paint::Dusk);
            surface.centred_text(areas.heading, vec![bold(game.title, Paint::White), title]);
            match places.first() {
                Some((_, leader)) => {
                    surface.headline(areas.best, &thousands(leader.score), GOLD_BANDS)
                }
                None => surface.centred_text(
                    row(areas.table, 3),
                    span("No scores yet. Be the first!", Paint::Ash),
                ),
            }
            // A short table leaves room to say how the game is won.
            let rows = 2 * places.len().max(2) as u16;
            if areas.size > SizeClass::Small && rows + 10 < areas.table.height {
                let goal = game.help.goal.replace('\n', " ");
                surface.paragraph(between(areas.table, rows + 3, 0), &goal, Paint::Ash);
            }
        }
        PushButton::arrows(areas.heading).iter().for_each(|arrow| arrow.draw(surface));
        board_table::table(areas.table, &places, ctx).draw_choosing(surface, self.chosen_row);
        self.actions(ctx).draw(surface);
    }

    fn show(&mut self, board: usize) {
        if board != self.shown {
            (self.shown, self.level, self.chosen_row) = (board, 1, 0);
        }
    }

    fn places<'a>(&self, ctx: DrawContext<'a>) -> Vec<(usize, &'a Row)> {
        let id = |board: &Board| board.levels.map_or(board.id, |_| board.id.level(self.level));
        let board = self.boards.get(self.shown).map(|(_, board)| id(board));
        board.map(|board| board_table::places(board, MOST_ROWS, ctx)).unwrap_or_default()
    }

    fn actions(&self, ctx: DrawContext) -> Actions<Choice> {
        let has_levels =
            self.boards.get(self.shown).is_some_and(|(_, board)| board.levels.is_some());
        let has_replay =
            self.places(ctx).get(self.chosen_row).is_some_and(|it| it.1.replay.is_some());
        Actions::new([
            Action::new(Choice::Board(Turn::Forward), Key::Right, PadButton::Right, "Other boards")
                .shown_as("←→"),
            Action::new(Choice::Row(Turn::Forward), Key::Down, PadButton::Down, "Choose")
                .shown_as("↑↓"),
        ])
        .and(has_levels.then(|| {
            Action::new(Choice::Level(Turn::Forward), Key::Tab, PadButton::Rb, "Next level")
        }))
        .and(has_replay.then(|| Action::choose(Choice::Watch, "Watch")))
        .and([Action::back(Choice::Back)])
    }

    fn draw_overview(&self, surface: &mut Surface, areas: &BoardAreas, ctx: DrawContext) {
        for (game, card) in self.cards(areas) {
            let [picture, words] = split_card(card, areas.size);
            let rows = areas.size.pick([3, 3, 5]).min(picture.height);
            icon::draw(surface, Rect { height: rows, ..picture }, game, Paint::Night);
            surface.text(row(words, 0), bold(format!(" {}", game.title), Paint::White));
        }
        for (index, line) in self.lines(areas) {
            let Some((_, board)) = self.boards.get(index) else { continue };
            let is_shown = index == self.shown;
            surface.fill(line, if is_shown { Paint::Purple } else { Paint::Night });
            let cursor = span(if is_shown { " ▶ " } else { "   " }, Paint::Gold);
            let has_rows = |&level: &u32| !ctx.boards().rows(board.id.level(level)).is_empty();
            let best = match (board.levels, ctx.boards().rows(board.id).first()) {
                (Some(levels), _) => span(
                    format!("{}/{levels} ", (1..=levels).filter(has_rows).count()),
                    Paint::Mint,
                ),
                (None, Some(leader)) => bold(thousands(leader.score) + " ", Paint::Gold),
                (None, None) => span("- ", Paint::Steel),
            };
            surface.ends(line, vec![cursor, span(board.title, Paint::Mist)], best);
        }
    }

    /// Where a game's boards are among all.
    fn indexes_of(&self, game: &'static Cartridge) -> impl Iterator<Item = usize> {
        self.boards
            .iter()
            .enumerate()
            .filter(move |(_, (of, _))| *of == game)
            .map(|(index, _)| index)
    }

    /// Each game's part of the overview.
    fn cards(&self, areas: &BoardAreas) -> Vec<(&'static Cartridge, Rect)> {
        if areas.size == SizeClass::Small {
            let shown = self.boards.get(self.shown).filter(|_| !areas.overview.is_empty());
            return shown.map(|&(game, _)| (game, areas.overview)).into_iter().collect();
        }
        let least = |&game| Constraint::Min(self.indexes_of(game).count() as u16 + 2);
        let cards = Layout::vertical(CARTRIDGES.iter().map(least)).split(areas.overview);
        CARTRIDGES.iter().copied().zip(cards.iter().copied()).collect()
    }

    /// The boards in the overview, each with its line.
    fn lines(&self, areas: &BoardAreas) -> Vec<(usize, Rect)> {
        let of_card = |(game, card)| {
            self.indexes_of(game).zip(split_card(card, areas.size)[1].rows().skip(1))
        };
        self.cards(areas).into_iter().flat_map(of_card).collect()
    }

    fn areas(&self, ctx: DrawContext) -> BoardAreas {
        let (size, is_remote) = (SizeClass::of(ctx.area()), ctx.player().seat.is_remote());
        let title = if is_remote { "Scores on this server" } else { "Scores" };
        let (width, height) = size.pick([(74, 19), (112, 30), (146, 40)]);
        let dialog = Dialog::roomy(title, ctx.area(), width, height).accented(Paint::Violet);
        let split = match size {
            // A server's long tables need the overview's room.
            SizeClass::Small => {
                let most = CARTRIDGES.iter().map(|game| self.indexes_of(game).count()).max();
                let rows = if is_remote { 0 } else { most.unwrap_or(0) as u16 + 2 };
                Layout::vertical([Constraint::Length(rows), Constraint::Fill(1)])
            }
            _ => Layout::horizontal([Constraint::Percentage(38), Constraint::Fill(1)]).spacing(3),
        };
        let [overview, board] = split.areas(dialog.inner());
        let best = Constraint::Length(size.pick([0, 6, 6]));
        let [heading, best, table] =
            Layout::vertical([Constraint::Length(1), best, Constraint::Fill(1)]).areas(board);
        BoardAreas { dialog, size, overview, heading, best, table }
    }
}

/// The room for the icon, and for the words.
fn split_card(card: Rect, size: SizeClass) -> [Rect; 2] {
    let icon = Constraint::Length(icon::COLUMNS * size.pick([1, 1, 2]));
    Layout::horizontal([icon, Constraint::Fill(1)]).spacing(1).areas(card)
}
