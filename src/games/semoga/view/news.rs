//! The lines that tell of levels, finds and quests.

use super::View;
use super::feedback::BURSTS;
use crate::games::DrawContext;
use crate::games::semoga::content::{CONTENT, Quest};
use crate::games::semoga::controls::CHARACTER;
use crate::games::semoga::rules::World;
use crate::games::semoga::rules::progress::Notice;
use crate::gfx::Paint;
use crate::time::Ticks;

impl View {
    /// Gives back the sound that goes with it.
    pub(super) fn show_notice(
        &mut self,
        notice: &Notice,
        world: &World,
        ctx: DrawContext,
    ) -> &'static str {
        let title = |id: &str| CONTENT.story.quests.get(id).map_or("", |quest| &quest.title);
        let (text, paint, sound) = match *notice {
            Notice::Gained(ref item, 1) => {
                (format!("Got {}", CONTENT.item_name(item)), Paint::White, "item")
            }
            Notice::Gained(ref item, count) => {
                (format!("Got {} ×{count}", CONTENT.item_name(item)), Paint::White, "item")
            }
            Notice::Gold(change) => (format!("{change:+} gold"), Paint::Gold, "coin"),
            Notice::Healed => ("You are rested.".to_owned(), Paint::Lime, "heal"),
            Notice::Level(level) => {
                let centre = world.hero().0.centre();
                self.effects.burst(&BURSTS.glitter, centre);
                self.effects.glow(centre, 3.5, Ticks(30));
                let text = format!("Level {level}! Press {} to spend points", ctx.key(CHARACTER));
                (text, Paint::Gold, "level")
            }
            Notice::Rank(class, rank) => {
                (format!("Your {class} mastery is {rank}"), Paint::Sky, "rank")
            }
            Notice::QuestStarted(id) => {
                (format!("New quest: {}", title(id)), Paint::Cream, "quest")
            }
            Notice::QuestMoved(id) => {
                let (done, needed) = world.progress.tally(id);
                (format!("{}: {done}/{needed}", title(id)), Paint::Cream, "rank")
            }
            Notice::QuestDone(id) => {
                let pay = CONTENT.story.quests.get(id).and_then(Quest::pay);
                let pay = pay.map(|pay| format!(" ({pay})")).unwrap_or_default();
                (format!("Quest done: {}{pay}", title(id)), Paint::Gold, "level")
            }
        };
        self.toast(text, paint);
        sound
    }
}
