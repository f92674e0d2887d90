//! What the hero carries for someone, and may not bring whole.

use super::progress::FortuneChange;
use super::{Event, World};
use crate::games::semoga::content::Peril;
use crate::time::TICKS_PER_SECOND;

pub fn spoil(world: &mut World) {
    let (hero, events) = (&mut world.progress.hero, &mut world.events);
    world.progress.journal.perishing.retain(|&item, age| {
        let Some(spoils) = item.spoils.filter(|_| hero.count(item) > 0) else { return false };
        age.count_up();
        let is_spoilt = match spoils.by {
            Peril::Blow => events.iter().any(|event| matches!(event, Event::Hurt(..))),
            Peril::Time(keeps) => {
                let left = (keeps - *age).0;
                if left > 0 && left.is_multiple_of(TICKS_PER_SECOND) {
                    events.push(Event::Noticed(FortuneChange::Perishing(left / TICKS_PER_SECOND)));
                }
                left == 0
            }
        };
        if is_spoilt {
            hero.lose(item, 1);
            hero.gain(spoils.into, 1);
            events.push(Event::Noticed(FortuneChange::Spoilt(item, spoils.into)));
        }
        !is_spoilt
    });
}
