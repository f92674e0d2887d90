//! Every game's achievements, the looks that they unlock, and the player's totals.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use crate::arcade::Request;
use crate::arcade::game_list::GameList;
use crate::games::{Achievement, AchievementList, CARTRIDGES, Cartridge, Context, DailyHistory};
use crate::games::{DrawContext, GameTrophies, Trophies};
use crate::gfx::Paint;
use crate::input::{InputEvent, Key, PadButton};
use crate::ui::{Action, Actions, Dialog, Nav, SizeClass, Surface, Turn};
use crate::ui::{bold, meter, row, span, thousands, top_row};

pub struct AchievementsScreen {
    game: usize,
    chosen: usize,
}

#[derive(Clone, Copy)]
enum Choice {
    Game(Turn),
    Achievement(Turn),
    Wear,
    Back,
}

/// The chosen game's panel. In a small window only the chosen achievement has its hint.
struct PanelAreas {
    dialog: Dialog<'static>,
    entries: Vec<Rect>,
    hint: Rect,
    totals: Rect,
}

impl AchievementsScreen {
    pub fn new(game: Option<&'static Cartridge>) -> Self {
        Self { game: CARTRIDGES.iter().position(|&it| Some(it) == game).unwrap_or(0), chosen: 0 }
    }

    pub fn input(&mut self, event: &InputEvent, ctx: &mut Context) -> Option<Request> {
        let (list, before) = (GameList::new(ctx.area()), (self.game, self.chosen));
        let choice = match Nav::of(event) {
            Some(Nav::Left) => Some(Choice::Game(Turn::Back)),
            Some(Nav::Right) => Some(Choice::Game(Turn::Forward)),
            Some(Nav::Up) => Some(Choice::Achievement(Turn::Back)),
            Some(Nav::Down) => Some(Choice::Achievement(Turn::Forward)),
            _ => self.actions(ctx.for_draw()).chosen(ctx.area(), event),
        };
        match choice {
            Some(Choice::Game(turn)) => self.game = turn.index(self.game, CARTRIDGES.len()),
            Some(Choice::Achievement(turn)) => {
                self.chosen = turn.index(self.chosen, self.list().achievements.len());
            }
            Some(Choice::Wear) => self.wear(ctx),
            Some(Choice::Back) => return Some(Request::Close),
            None => {
                let entries = self.areas(list.panel, ctx.area()).entries;
                self.chosen =
                    entries.iter().position(|&it| event.clicks(it)).unwrap_or(self.chosen);
                self.game = list.clicked(event).unwrap_or(self.game);
            }
        }
        if before != (self.game, self.chosen) {
            self.chosen = if before.0 == self.game { self.chosen } else { 0 };
            ctx.sounds.play("move");
        }
        None
    }

    pub fn draw(&self, surface: &mut Surface, ctx: DrawContext) {
        let (screen, trophies) = (surface.area(), ctx.saved::<Trophies>());
        let list = GameList::new(screen);
        list.draw(surface, self.game, |game| {
            let (earned, all) = trophies.count(game.id);
            let mut bar = meter(earned as f32 / all.max(1) as f32, 10, Paint::Gold).to_vec();
            bar.push(span(format!(" {earned}/{all}"), Paint::Mist));
            [bar.into(), span((game.summary)(ctx.all_saved()).progress, Paint::Ash).into()]
        });
        let (earned, all) = trophies.count_all();
        let history = ctx.saved::<DailyHistory>();
        let won = history.results().filter(|(_, result)| result.is_won).count();
        let dailies = format!("Dailies won {won}   Longest streak {}", history.longest_streak());
        let heading = vec![
            bold("ACHIEVEMENTS  ", Paint::Gold),
            bold(format!("{earned} of {all}"), Paint::White),
        ];
        surface.bar(top_row(screen), heading, span(dailies, Paint::Ash));

        let (areas, own) = (self.areas(list.panel, screen), trophies.of(self.id()));
        areas.dialog.draw(surface);
        for (index, (achievement, &area)) in
            self.list().achievements.iter().zip(&areas.entries).enumerate()
        {
            surface.fill(area, if index == self.chosen { Paint::Purple } else { Paint::Night });
            draw_entry(surface, area, achievement, own, index == self.chosen);
            if index == self.chosen {
                surface.paragraph(areas.hint, &achievement.hint, Paint::Cream);
                surface.text(row(areas.hint, 2), outfit(achievement, own));
            }
        }
        for ((id, label), line) in self.list().totals.iter().zip(areas.totals.rows()) {
            surface.ends(
                line,
                span(label, Paint::Ash),
                bold(thousands(own.total(id)), Paint::Gold),
            );
        }
        self.actions(ctx).draw(surface);
    }

    fn id(&self) -> &'static str {
        CARTRIDGES.get(self.game).map_or("", |game| game.id)
    }

    fn list(&self) -> &'static AchievementList {
        AchievementList::of(self.id())
    }

    /// The chosen achievement's id, if its look can be worn, and whether it is.
    fn wearable(&self, ctx: DrawContext) -> Option<(&'static String, bool)> {
        let Achievement { id, outfit, .. } = self.list().achievements.get(self.chosen)?;
        let trophies = ctx.saved::<Trophies>();
        let own = trophies.of(self.id());
        (outfit.is_some() && own.earned.contains_key(id))
            .then(|| (id, own.outfit.as_ref() == Some(id)))
    }

    fn wear(&self, ctx: &mut Context) {
        let (game, Some((id, is_worn))) = (self.id(), self.wearable(ctx.for_draw())) else {
            return;
        };
        ctx.saves.update(move |it: &mut Trophies| {
            it.of_mut(game).outfit = (!is_worn).then(|| id.clone())
        });
        ctx.sounds.play("choose");
    }

    fn actions(&self, ctx: DrawContext) -> Actions<Choice> {
        let wear =
            |(_, is_worn)| Action::choose(Choice::Wear, if is_worn { "Take off" } else { "Wear" });
        Actions::new([
            Action::new(Choice::Game(Turn::Forward), Key::Right, PadButton::Right, "Game")
                .shown_as("←→"),
            Action::new(Choice::Achievement(Turn::Forward), Key::Down, PadButton::Down, "Choose")
                .shown_as("↑↓"),
        ])
        .and(self.wearable(ctx).map(wear))
        .and([Action::back(Choice::Back)])
    }

    fn areas(&self, panel: Rect, screen: Rect) -> PanelAreas {
        let title = CARTRIDGES.get(self.game).map_or("", |game| game.title);
        let (dialog, list) = (Dialog::at(title, panel).accented(Paint::Violet), self.list());
        let (count, totals) = (list.achievements.len().max(1) as u16, list.totals.len() as u16);
        let room = dialog.inner().height.saturating_sub(totals + 1);
        let pitch =
            if SizeClass::of(screen) == SizeClass::Small { 1 } else { (room / count).clamp(1, 3) };
        let hint = if pitch == 1 { 3 } else { 0 };
        let rows = [count * pitch, 0, hint, 0, totals]
            .map(|rows| if rows == 0 { Constraint::Fill(1) } else { Constraint::Length(rows) });
        let [entries, _, hint_area, _, totals] = Layout::vertical(rows).areas(dialog.inner());
        let entry = |index| {
            Rect { height: pitch.min(2), ..row(entries, index * pitch) }.intersection(entries)
        };
        let hint = Rect { height: hint.min(hint_area.height), ..hint_area };
        PanelAreas { dialog, entries: (0..count).map(entry).collect(), hint, totals }
    }
}

fn draw_entry(
    surface: &mut Surface,
    area: Rect,
    achievement: &Achievement,
    own: &GameTrophies,
    is_chosen: bool,
) {
    let earned = own.earned.get(&achievement.id);
    let (star, title) = match earned {
        Some(_) => (bold("★ ", Paint::Gold), bold(&achievement.title, Paint::White)),
        None => (span("☆ ", Paint::Ash), span(&achievement.title, Paint::Mist)),
    };
    let has_look = span(if achievement.outfit.is_some() { " ◆" } else { "" }, Paint::Pink);
    let progress = match (earned, &achievement.at) {
        (Some(date), _) => date.to_string(),
        (None, Some((total, goal))) => {
            format!("{}/{}", thousands(own.total(total)), thousands(*goal))
        }
        (None, None) => String::new(),
    };
    let cursor = span(if is_chosen { "▶" } else { " " }, Paint::Gold);
    surface.ends(
        row(area, 0),
        vec![cursor, star, title, has_look],
        span(progress + " ", Paint::Ash),
    );
    surface.text(row(area, 1), span(format!("   {}", achievement.hint), Paint::Ash));
    if area.height > 1 {
        let beside = Rect { x: area.x + 30, width: area.width.saturating_sub(42), ..row(area, 0) };
        surface.text(beside, outfit(achievement, own));
    }
}

fn outfit(achievement: &Achievement, own: &GameTrophies) -> Line<'static> {
    let verb = match own.earned.contains_key(&achievement.id) {
        true if own.outfit.as_ref() == Some(&achievement.id) => "Wearing",
        true => "Unlocked",
        false => "Unlocks",
    };
    let line = |name: &String| {
        vec![span(format!("{verb} the look "), Paint::Ash), bold(name.clone(), Paint::Pink)]
    };
    achievement.outfit.as_ref().map(line).unwrap_or_default().into()
}
