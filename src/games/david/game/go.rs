//! Every way from one screen to another.

use std::sync::Arc;

use super::{David, Screen};
use crate::games::david::achievements::Credited;
use crate::games::david::content::campaign::{self, LAST_LEVEL, MapPage};
use crate::games::david::save::Progress;
use crate::games::david::screens::{Cutscene, Go, Map, NewPage, Play, Volumes};
use crate::games::sling::{ChosenLevel, Venue};
use crate::games::{ArcadeScreen, Context, Game};

impl David {
    pub(super) fn go(&mut self, to: Go, ctx: &mut Context) -> Option<ArcadeScreen> {
        if let Go::Arcade(screen) = to {
            return Some(screen);
        }
        self.leave_level(ctx);
        match (to, &mut self.screen) {
            (Go::Map | Go::Next, Screen::Play(play)) if play.daily.is_some() => {
                return Some(ArcadeScreen::Daily);
            }
            (Go::Map, _) if self.is_listed => return Some(ArcadeScreen::MadeLevels),
            (Go::Next, Screen::Play(play)) if play.venue().is_some() => {
                return self.go(Go::Map, ctx);
            }
            // A new page is turned, and its story told, on the way.
            (Go::Onward, _) if self.reward.is_some() => return self.go(Go::Map, ctx),
            (Go::Onward, Screen::Play(play)) => {
                let next = ctx.saves.get::<Progress>().after(play.chosen.number?);
                return self.go(Go::Level(next), ctx);
            }
            (Go::Map, _) => {
                let from = self.play().and_then(|play| play.chosen.number);
                self.screen = Screen::Map(Map::new(from.unwrap_or(self.place), self.place));
                return self.reward.take().and_then(|reward| self.go(reward, ctx));
            }
            (Go::Place(level), Screen::Map(map)) => {
                map.hop_to(level);
                self.move_to(level, ctx);
            }
            (Go::Level(level), _) => {
                self.move_to(level, ctx);
                if ctx.saves.get::<Progress>().stories.contains(&MapPage::of(level).number()) {
                    self.visit(Venue::Level(level), ctx);
                } else {
                    self.tell_story(to, ctx);
                }
            }
            (Go::Range, _) => self.visit(Venue::Range, ctx),
            (Go::Practice, _) => {
                let chosen =
                    ChosenLevel { number: None, level: Arc::new(campaign::practice_range()) };
                let play = Play::new(chosen, &ctx.saves, &mut self.random);
                self.begin(play, ctx);
            }
            // A level file has no place on the map, so it starts again.
            (Go::Restart | Go::Next, Screen::Play(play)) => {
                let play = play.again(ctx, &mut self.random);
                self.begin(play, ctx);
            }
            (Go::Options, Screen::Map(map)) => {
                self.screen = Screen::Options(std::mem::take(map), Volumes::default());
            }
            (Go::Story, _) => self.tell_story(Go::Map, ctx),
            (Go::NewPage, _) => {
                self.screen = Screen::NewPage(NewPage::new(MapPage::of(self.place)))
            }
            (Go::Ending, _) => {
                self.screen = Screen::Cutscene(Cutscene::new(campaign::ending(), Go::Map));
            }
            (
                Go::Place(_) | Go::Next | Go::Onward | Go::Restart | Go::Options | Go::Arcade(_),
                _,
            ) => {}
        }
        None
    }

    /// Keeps any win, and moves David on from it.
    fn leave_level(&mut self, ctx: &mut Context) {
        self.keep(ctx);
        let Screen::Play(play) = &self.screen else { return };
        play.add_to(&mut self.failures);
        let Some(level) = play.won_level() else { return };
        self.place = ctx.saves.get::<Progress>().after(level);
        let turns_page =
            MapPage::of(self.place) != MapPage::of(level) && !campaign::is_side_camp(level);
        if level == LAST_LEVEL {
            self.reward = Some(Go::Ending);
        } else if turns_page && !play.standing.was_won {
            self.reward = Some(Go::NewPage);
        }
    }

    /// David can't stand on a level that is locked.
    pub(super) fn move_to(&mut self, level: u32, ctx: &mut Context) {
        if level != self.place && ctx.saves.get::<Progress>().is_open(level) {
            self.place = level;
            ctx.saves.update(move |saved: &mut Progress| {
                saved.current = if saved.is_open(level) { level } else { saved.furthest() };
            });
        }
    }

    fn tell_story(&mut self, then: Go, ctx: &mut Context) {
        let page = MapPage::of(self.place);
        ctx.saves.update(move |saved: &mut Progress| saved.stories.extend([page.number()]));
        self.screen = Screen::Cutscene(Cutscene::new(page.story(), then));
    }

    fn visit(&mut self, venue: Venue, ctx: &mut Context) {
        if let Some(play) = Play::at(venue, ctx, &mut self.random) {
            self.begin(play, ctx);
        }
    }

    pub(super) fn begin(&mut self, mut play: Play, ctx: &Context) {
        if play.venue() == Some(Venue::Range) {
            let best = ctx.saves.get::<Progress>().range;
            (play.standing.is_open, play.standing.best) = (true, best);
        }
        play.view.wear(ctx.for_draw().outfit());
        self.credited = Credited::from_now(&play.round);
        self.screen = Screen::Play(Box::new(play.after(&self.failures)));
    }
}
