//! Earning achievements. Ids are those of the running game's `achievements.ron`; name them with an
//! enum that derives `IntoStaticStr`. Award nothing for a cheat, a level file or a locked level.

use super::{Context, DrawContext, Notice, SharedRequest};
use crate::games::achievements::{AchievementList, Trophies};

impl Context {
    /// Does nothing the second time.
    pub fn achieve(&mut self, id: impl Into<&'static str>) {
        let (game, id, today) = (self.game(), id.into(), self.today.date);
        let achievement = AchievementList::of(game).find(id);
        debug_assert!(achievement.is_some(), "no achievement is called `{id}`");
        let is_new = !self.saves.get::<Trophies>().of(game).earned.contains_key(id);
        let Some(achievement) = achievement.filter(|_| is_new && !self.is_staged) else { return };
        self.saves.update(move |trophies: &mut Trophies| {
            trophies.of_mut(game).earned.entry(id.to_owned()).or_insert(today);
        });
        let outfit = achievement.outfit.as_ref().map(|outfit| format!(" · new look: {outfit}"));
        self.notices.push(Notice::Cheer(format!(
            "★ {}{}",
            achievement.title,
            outfit.unwrap_or_default()
        )));
        self.share(SharedRequest::Feat { game, text: format!("earned {}", achievement.title) });
    }

    /// Adds to a total. Each call is a save, so make it at the end of a run.
    pub fn tally(&mut self, id: impl Into<&'static str>, amount: u64) {
        let (game, id) = (self.game(), id.into());
        let list = AchievementList::of(game);
        debug_assert!(list.totals.iter().any(|(known, _)| known == id), "no total is `{id}`");
        if amount == 0 {
            return;
        }
        self.saves.update(move |trophies: &mut Trophies| {
            let total = trophies.of_mut(game).totals.entry(id.to_owned()).or_default();
            *total = total.saturating_add(amount);
        });
        let total = self.saves.get::<Trophies>().of(game).total(id);
        for achievement in &list.achievements {
            if achievement.at.as_ref().is_some_and(|(of, goal)| of == id && total >= *goal) {
                self.achieve(achievement.id.as_str());
            }
        }
    }
}

impl DrawContext<'_> {
    /// The id of the achievement whose look the player wears in this game. Rules never read it.
    pub fn outfit(self) -> Option<&'static str> {
        let (game, trophies) = (self.0.game(), self.saved::<Trophies>());
        let own = trophies.of(game);
        let id = own.outfit.as_ref().filter(|&id| own.earned.contains_key(id))?;
        AchievementList::of(game).find(id).map(|achievement| achievement.id.as_str())
    }
}
