//! Listing published levels, removing one, and turning publishing off.

use anyhow::Context;

use super::{Admin, short_key, table};
use crate::data::plain;
use crate::games::made::PublishedId;

impl Admin {
    /// Those whose title or author's name holds `words`, in any case.
    pub fn levels(&self, words: &str) -> anyhow::Result<String> {
        let holds = |text: &str| text.to_lowercase().contains(&words.to_lowercase());
        let levels = self.database.levels()?.into_iter();
        let rows = levels.filter(|level| holds(&level.title) || holds(&level.name)).map(|level| {
            let (id, likes) = (level.id.0.to_string(), level.likes.to_string());
            let note = if level.is_shown { "" } else { "hidden by a ban" }.to_owned();
            let key = short_key(&level.author);
            [id, level.game, level.date, likes, key, level.name, level.title, note]
        });
        Ok(table(["LEVEL", "GAME", "PUBLISHED", "LIKES", "KEY", "NAME", "TITLE", ""], rows))
    }

    pub fn unpublish(&self, level: u32) -> anyhow::Result<String> {
        let title = self.database.at_once(|| self.database.unpublish(PublishedId(level), None))?;
        let title =
            title.with_context(|| format!("there is no level {level}; see `admin levels`"))?;
        Ok(format!("Removed level {level}, \"{}\", with its board and likes.", plain(&title)))
    }

    /// With no setting, only says how it stands.
    pub fn publishing(&self, is_on: Option<bool>) -> anyhow::Result<String> {
        is_on.map(|is_on| self.database.allow_publishing(is_on)).transpose()?;
        Ok(match self.database.allows_publishing()? {
            true => "Publishing is on.",
            false => "Publishing is off. Levels that are published can still be played.",
        }
        .to_owned())
    }
}
