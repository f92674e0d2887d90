//! A game's made levels: the player's own, and those of installed packs.

use std::cell::OnceCell;

use ratatui::layout::{Constraint, Layout, Rect};

use crate::arcade::Request;
use crate::games::made::{InstalledPacks, LevelKey, MadeBests, MadeLevel, OwnLevels, Pack};
use crate::games::{self, BareGame, Cartridge, Context, DrawContext, Game, Launch};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key, PadButton};
use crate::script::{Level, Start};
use crate::ui::{Action, Actions, Column, Dialog, Nav, Surface, Table, Turn};
use crate::ui::{between, bold, playfield, row, span, thousands, top_row};

const COLUMNS: [Column; 3] =
    [Column::number("", 3), Column::text("Level"), Column::number("Best", 9)];
const NONE_YET: &str = "Nothing here yet. Make a level in the launcher's Workshop, or install a \
                        pack with `glyphcade packs add FILE`.";

pub struct MadeLevelsScreen {
    heading: String,
    entries: Vec<Listed>,
    chosen: usize,
    /// The chosen level at its start, or why it can't be played. Made when first drawn.
    picture: OnceCell<Result<Box<BareGame<dyn Game>>, String>>,
}

struct Listed {
    game: &'static Cartridge,
    level: MadeLevel,
    title: String,
    key: LevelKey,
    /// Its pack's title and author.
    pack: String,
    /// In its pack, from 1.
    number: usize,
}

#[derive(Clone, Copy)]
enum Choice {
    Move(Turn),
    Play,
    Back,
}

impl MadeLevelsScreen {
    pub fn of_game(game: &'static Cartridge, ctx: DrawContext) -> Self {
        let levels = ctx.saved::<OwnLevels>().0.values().cloned().collect();
        let own = Pack { title: "Your own levels".to_owned(), author: String::new(), levels };
        let mut screen = Self::of_packs([&own].into_iter().chain(&ctx.saved::<InstalledPacks>().0));
        screen.entries.retain(|listed| listed.game == game);
        Self { heading: game.title.to_owned(), ..screen }
    }

    pub fn of_packs<'a>(packs: impl IntoIterator<Item = &'a Pack>) -> Self {
        let (mut heading, mut entries) = (String::new(), Vec::new());
        for Pack { title, author, levels } in packs {
            heading = crate::data::plain(&if author.is_empty() {
                title.clone()
            } else {
                format!("{title}, by {author}")
            });
            for (number, level) in (1..).zip(levels) {
                let Ok(game) = games::of_level(&level.source()) else { continue };
                let (title, key, pack) = (level.title(), level.key(), heading.clone());
                entries.push(Listed { game, level: level.clone(), title, key, pack, number });
            }
        }
        Self { heading, entries, chosen: 0, picture: OnceCell::new() }
    }

    pub fn cartridge(&self) -> Option<&'static Cartridge> {
        self.entries.get(self.chosen).map(|listed| listed.game)
    }

    /// Back from a level: if it is won, the next is the one to play.
    pub fn move_on(&mut self, ctx: DrawContext) {
        let is_won = |listed: &Listed| ctx.saved::<MadeBests>().best(listed.key).is_some();
        if self.entries.get(self.chosen).is_some_and(is_won) && self.chosen + 1 < self.entries.len()
        {
            self.chosen += 1;
            self.picture.take();
        }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        let [list, panel] = areas(ctx.area());
        let clicked = self.table(list, ctx.for_draw()).clicked(self.chosen, event);
        let choice = match Nav::of(event) {
            Some(Nav::Up) => Some(Choice::Move(Turn::Back)),
            Some(Nav::Down) => Some(Choice::Move(Turn::Forward)),
            _ if clicked == Some(self.chosen) || event.clicks(panel) => Some(Choice::Play),
            _ => self.actions().chosen(ctx.area(), event),
        };
        let chosen = match choice {
            Some(Choice::Move(turn)) => turn.index(self.chosen, self.entries.len()),
            Some(Choice::Play) => {
                let Listed { game, level, .. } = self.entries.get(self.chosen)?;
                ctx.sounds.play("choose");
                return Some(Request::Launch(game, Box::new(Launch::listed(level))));
            }
            Some(Choice::Back) => return Some(Request::Close),
            None => clicked?,
        };
        if std::mem::replace(&mut self.chosen, chosen) != chosen {
            self.picture.take();
            ctx.sounds.play("move");
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (screen, bests) = (surface.area(), ctx.saved::<MadeBests>());
        let [list, panel] = areas(screen);
        let progress = |pack: Option<&String>| {
            let levels = self.entries.iter().filter(|it| pack.is_none_or(|pack| it.pack == *pack));
            let won = levels.clone().filter(|listed| bests.best(listed.key).is_some()).count();
            span(format!("{won} of {} won", levels.count()), Paint::Mint)
        };
        surface.fill(screen, Paint::Night);
        let heading = vec![bold("MADE LEVELS  ", Paint::Gold), bold(&self.heading, Paint::White)];
        surface.bar(top_row(screen), heading, progress(None));
        self.actions().draw(surface);
        let Some(listed) = self.entries.get(self.chosen) else {
            let dialog = Dialog::new("", screen, 50, 3);
            dialog.draw(surface);
            surface.paragraph(dialog.inner(), NONE_YET, Paint::Mist);
            return;
        };
        self.table(list, ctx).draw_choosing(surface, self.chosen);
        let dialog = Dialog::at(&listed.title, panel).accented(Paint::Violet);
        dialog.draw(surface);
        let (inner, picture) = (dialog.inner(), between(dialog.inner(), 0, 2));
        match self.picture.get_or_init(|| start(listed)) {
            Ok(start) => {
                start.game().draw_preview(&mut surface.within(picture), start.context().for_draw())
            }
            Err(fault) => drop(surface.paragraph(picture, fault, Paint::Orange)),
        }
        surface.text(row(inner, picture.height), span(&listed.pack, Paint::Mist));
        surface.ends(
            row(inner, picture.height + 1),
            span(listed.game.title, Paint::Ash),
            progress(Some(&listed.pack)),
        );
    }

    fn table(&self, area: Rect, ctx: DrawContext) -> Table<'_> {
        let bests = ctx.saved::<MadeBests>();
        let cells = self.entries.iter().map(|Listed { title, key, number, .. }| {
            let best = bests
                .best(*key)
                .map_or(span("-", Paint::Steel), |it| bold(thousands(it), Paint::Gold));
            vec![
                span(number.to_string(), Paint::Ash).into(),
                span(title, Paint::White).into(),
                best.into(),
            ]
        });
        Table::new(area, &COLUMNS, cells)
    }

    fn actions(&self) -> Actions<Choice> {
        let playing = [
            Action::new(Choice::Move(Turn::Forward), Key::Down, PadButton::Down, "Choose")
                .shown_as("↑↓"),
            Action::choose(Choice::Play, "Play"),
        ];
        Actions::new(playing.into_iter().filter(|_| !self.entries.is_empty()))
            .and([Action::back(Choice::Back)])
    }
}

fn start(Listed { game, level, .. }: &Listed) -> Result<Box<BareGame<dyn Game>>, String> {
    let (id, level) = (Some(game.id.to_owned()), Some(Level::File(level.source())));
    let start = Start { game: id, level, ..Start::scripted() };
    BareGame::new(&start, game.launch).map(Box::new).map_err(|error| error.to_string())
}

/// The list, and the chosen level's panel.
fn areas(screen: Rect) -> [Rect; 2] {
    let list = Constraint::Length((screen.width * 2 / 5).min(52));
    Layout::horizontal([list, Constraint::Fill(1)]).areas(playfield(screen))
}
