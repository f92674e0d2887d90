//! What can differ from one time in a region to another, and the tasks that change it.

use glam::IVec2;
use strum::VariantArray;

use crate::games::semoga::content::{
    Abilities, Ability, LandSwitch, Region, SwitchKind, Thing, TileKind,
};
use crate::sim::platform::TileMap;

/// A set of bits: one for each switch, then the boss, the item of a lesson, and each ability.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Stage(u32);

impl Stage {
    pub const BOSS: Self = Self(1 << LandSwitch::MOST);
    pub const FETCHED: Self = Self(2 << LandSwitch::MOST);

    pub fn switch(index: usize) -> Self {
        Self(1 << index)
    }

    pub fn knowing(abilities: impl IntoIterator<Item = Ability>) -> Self {
        abilities.into_iter().map(|ability| Self(4 << LandSwitch::MOST << ability as u32)).collect()
    }

    pub fn abilities(self) -> Abilities {
        Ability::VARIANTS.iter().copied().filter(|&it| self.has(Self::knowing([it]))).collect()
    }

    pub fn has(self, other: Self) -> bool {
        self.shared_with(other) == other
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Self> for Stage {
    fn from_iter<I: IntoIterator<Item = Self>>(stages: I) -> Self {
        stages.into_iter().fold(Self::default(), Self::with)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    Switch(usize),
    Boss,
    Fetch,
    Learn,
}

#[derive(Clone, Debug)]
pub struct Task {
    pub kind: TaskKind,
    /// Where he stands to do it.
    pub tile: IVec2,
    pub needs: Stage,
    /// What tells that it is done, and all that comes of it.
    pub mark: Stage,
    pub gives: Stage,
    pub is_fleeting: bool,
    pub writes: Vec<(IVec2, char)>,
}

impl Task {
    pub fn all(region: &Region) -> Vec<Self> {
        let (layout, mut tasks) = (&region.layout, Vec::new());
        let task = |kind, tile, mark| {
            let needs = Stage::default();
            Self { kind, tile, needs, mark, gives: mark, is_fleeting: false, writes: Vec::new() }
        };
        for (index, switch) in
            layout.switches.iter().enumerate().filter(|it| !it.1.shifts.is_empty())
        {
            tasks.push(Self {
                needs: Stage::knowing((switch.kind == SwitchKind::Pound).then_some(Ability::Pound)),
                is_fleeting: switch.lasts().is_some(),
                writes: switch.shifts.iter().map(|&(tile, shift)| (tile, shift.to)).collect(),
                ..task(TaskKind::Switch(index), switch.tile, Stage::switch(index))
            });
        }
        if let Some(boss) = layout.placed.iter().find(|it| matches!(it.thing, Thing::Boss(_))) {
            tasks.push(Self {
                gives: Stage::BOSS.with(Stage::knowing(region.boss().and_then(|it| it.teaches))),
                writes: layout.tiles.find('G').map(|tile| (tile, '.')).collect(),
                ..task(TaskKind::Boss, boss.tile, Stage::BOSS)
            });
        }
        let tile_of = |letter| Some(layout.placed.iter().find(|it| it.id.letter == letter)?.tile);
        if let Some(lesson) = region.lesson
            && let Some((item, teacher)) = tile_of(lesson.after).zip(tile_of(lesson.by))
        {
            let learnt = task(TaskKind::Learn, teacher, Stage::knowing([lesson.ability]));
            tasks.extend([
                task(TaskKind::Fetch, item, Stage::FETCHED),
                Self { needs: Stage::FETCHED, ..learnt },
            ]);
        }
        tasks
    }

    pub fn is_open_at(&self, stage: Stage) -> bool {
        stage.has(self.needs) && !stage.has(self.mark)
    }
}

/// The tiles at a stage, with cracked blocks broken and the way into the arena open.
pub fn map_at(region: &Region, tasks: &[Task], stage: Stage) -> TileMap {
    let (mut map, middle) = (region.layout.tiles.clone(), region.arena.map(|arena| arena.middle()));
    let is_way_in =
        |tile: &IVec2| region.boss().is_none() || middle.is_none_or(|it| (tile.x as f32) < it);
    let tiles = &region.layout.tiles;
    let open = tiles.find('x').chain(tiles.find('G').filter(is_way_in)).map(|tile| (tile, '.'));
    let done = tasks.iter().filter(|task| stage.has(task.mark)).flat_map(|task| &task.writes);
    open.chain(done.copied()).for_each(|(tile, symbol)| TileKind::write(&mut map, tile, symbol));
    map
}
