//! Copies of the world, on which the test player tries out what might happen.

use std::sync::Arc;

use hecs::EntityBuilder;

use super::World;
use super::brains::ACTIVE_REACH;
use super::components::{
    Active, Boss, Bulk, Caster, ContactDamage, Cooldown, Cover, Drive, Drunk, Health, Hunter,
    Locomotion, Loot, Mercy, Move, Pose, Power, Reflexes, Rescue, Species, Stagger, Strike, Struck,
    Swing,
};
use super::progress::{Journal, Progress};
use crate::games::semoga::content::Agility;
use crate::sim::Id;
use crate::sim::platform::{Side, Walker};

impl World {
    /// The hero, the foes near him and all strikes, and nothing else.
    pub fn forecast(&self) -> Self {
        let (mut ecs, mut parts) = (hecs::World::new(), EntityBuilder::new());
        let feet = self.hero_body().feet;
        let is_near = |body: hecs::Ref<Walker>| (body.feet - feet).abs().cmple(ACTIVE_REACH).all();
        for entity in &self.ecs {
            let fights = entity.has::<Swing>() || entity.has::<Health>();
            if entity.has::<Strike>() || fights && entity.get::<&Walker>().is_some_and(is_near) {
                macro_rules! copy {
                    ($($part:ty),*) => {$(
                        entity.get::<&$part>().map(|part| parts.add(<$part>::clone(&part)));
                    )*};
                }
                copy!(Id, Walker, Side, Swing, Cooldown, Mercy, Rescue, Strike, Caster, Struck);
                copy!(Species, Active, Health, Power, ContactDamage, Cover, Move, Pose, Drive);
                copy!(Locomotion, Hunter, Boss, Stagger, Bulk, Loot, Agility, Reflexes, Drunk);
                debug_assert_eq!(parts.component_types().count(), entity.len(), "list them all");
                ecs.spawn_at(entity.entity(), parts.build());
            }
        }
        Self {
            region: Arc::clone(&self.region),
            progress: Progress { hero: self.progress.hero.clone(), journal: Journal::default() },
            land: self.land.clone(),
            ids: self.ids.clone(),
            random: self.random.clone(),
            seeds: self.seeds.clone(),
            events: Vec::new(),
            ecs,
            ..*self
        }
    }
}
