//! What comes of a talk.

#[cfg(test)]
#[path = "../../../../tests/unit/semoga/story.rs"]
mod tests;

use super::progress::{FortuneChange, Progress, Refusal};
use super::{Event, World};
use crate::games::semoga::content::{CONTENT, Effect, PersonId};

pub fn end(world: &mut World, person: PersonId, answer: Option<usize>) -> Result<(), Refusal> {
    let Some(talk) = world.progress.talk_of(person) else { return Ok(()) };
    let answer = answer.and_then(|index| talk.ask.get(index));
    if answer.is_some_and(|answer| !world.progress.can_afford(answer)) {
        return Err(Refusal::TooDear);
    }
    let before = world.progress.clone();
    for &effect in talk.then.iter().chain(answer.iter().flat_map(|answer| &answer.then)) {
        world.events.extend(world.progress.apply(effect).into_iter().map(Event::Noticed));
        world.events.push(match effect {
            Effect::Shop(shop) => Event::ShopOpened(shop),
            Effect::Scene(scene) => Event::SceneBegan(scene),
            Effect::Ending => Event::Cured,
            _ => continue,
        });
    }
    world.events.extend(newly_logged(&before, &world.progress).map(Event::Noticed));
    Ok(())
}

/// Of clues to what he still seeks, and of notes on quests that go on.
fn newly_logged(before: &Progress, now: &Progress) -> impl Iterator<Item = FortuneChange> {
    let clues = CONTENT.story.clues.keys().copied().filter(|&material| {
        now.hero.count(material) == 0
            && now.clues_to(material).len() > before.clues_to(material).len()
    });
    let noted = now.quests_under_way().into_iter().filter(|quest| {
        before.journal.quests.contains_key(quest)
            && now.known(&quest.notes).len() > before.known(&quest.notes).len()
    });
    clues.map(FortuneChange::Clue).chain(noted.map(FortuneChange::Noted))
}
