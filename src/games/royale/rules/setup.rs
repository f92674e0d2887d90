//! The choices made before a match, and the scattering of fighters and gear.

use std::sync::Arc;

use glam::IVec2;
use hecs::Component;
use serde::{Deserialize, Serialize};

use super::Match;
use super::command::Aim;
use super::components::{Medkits, Parachute};
use super::options::MatchOptions;
use super::records::{Fighter, Pickup};
use super::snapshot::Snapshot;
use super::zone::Storm;
use crate::games::royale::content::level::{SPAWN, START};
use crate::games::royale::content::{
    ARENAS, Arena, Class, Gear, Gift, Perks, Persona, TUNING, Team,
};
use crate::sim::platform::{Side, Walker, tile_floor};
use crate::sim::{Id, Ids, Random, Stream};
use crate::time::Ticks;

/// However small the field, a map with the places for them has this many upgrades.
const FEWEST_UPGRADES: usize = 3;

/// In a replay the map is a number, since those have only the built-in ones.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "(u32, MatchOptions)", try_from = "(u32, MatchOptions)")]
pub struct MatchSetup {
    pub arena: Arc<Arena>,
    pub options: MatchOptions,
}

impl Default for MatchSetup {
    fn default() -> Self {
        Self { arena: ARENAS[0].clone(), options: MatchOptions::default() }
    }
}

impl From<MatchSetup> for (u32, MatchOptions) {
    fn from(setup: MatchSetup) -> Self {
        (setup.arena.number.unwrap_or(0), setup.options)
    }
}

impl TryFrom<(u32, MatchOptions)> for MatchSetup {
    type Error = String;

    fn try_from((map, options): (u32, MatchOptions)) -> Result<Self, String> {
        let arena = Arena::builtin(map).ok_or_else(|| format!("there is no map {map}"))?;
        Ok(Self { arena, options })
    }
}

/// Someone who is to play a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub class: Class,
    /// With none that the match has, they join the smallest.
    pub team: Option<Team>,
    pub perks: Perks,
    /// Makes it that bot, and no person.
    pub persona: Option<Persona>,
}

impl From<Class> for Entrant {
    fn from(class: Class) -> Self {
        Self { class, ..Self::default() }
    }
}

/// All that a match follows from, but for its people's commands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchStart {
    pub setup: MatchSetup,
    pub entrants: Vec<Entrant>,
    pub seed: u64,
}

impl Match {
    /// Seats the people among `entrants` in their order, and adds the bots that the options ask
    /// for. Every fighter gets the component that `brain` makes from a seed.
    pub fn new<B: Component>(
        MatchSetup { arena, options }: MatchSetup,
        entrants: &[impl Into<Entrant> + Copy],
        seed: u64,
        brain: impl Fn(u64) -> B,
    ) -> Self {
        let (mut ids, mut random) = (Ids::default(), Random::new(seed, Stream::Rules));
        let mut field = field(entrants.iter().map(|&it| it.into()).collect(), options, &mut random);
        let spawns = arena.tiles.find(START).chain(shuffled(&arena, SPAWN, &mut random));
        let mut spawns: Vec<_> = spawns.take(field.len()).collect();
        field.truncate(spawns.len());
        // Schaub waits for no parachute.
        let lands = arena.has_landing() && field.iter().all(|entrant| entrant.class != Class::Boss);
        if lands && !options.sides().is_empty() {
            spawns = grouped(spawns, &field);
        }
        let mut seats = 0..;
        let mut fighters: Vec<_> = (field.iter().zip(&spawns))
            .map(|(entrant, &spawn)| Fighter {
                seat: entrant.persona.is_none().then(|| seats.next()).flatten(),
                ..fighter(ids.fresh(), entrant, (spawn, lands), &arena, options)
            })
            .collect();
        if lands {
            spread_out(&mut fighters, &arena);
        }
        let brains: Vec<_> = field.iter().map(|_| brain(random.seed())).collect();
        let pickups = (scatter_gear(&arena, &spawns, options, &mut random).into_iter())
            .map(|(gear, tile)| Pickup { id: ids.fresh(), gear, tile, falling: Ticks::ZERO })
            .collect();
        let start = Snapshot {
            options,
            time_left: options.time(),
            fighters,
            pickups,
            storm: Storm::over(&arena, &mut random),
            truce: if lands { TUNING.landing.truce } else { Ticks::ZERO },
            ..Snapshot::default()
        };
        Self::restore(arena, Arc::new(start), brains, ids, random)
    }
}

/// Everyone, bots included, each with their team and all of their perks.
fn field(mut field: Vec<Entrant>, options: MatchOptions, random: &mut Random) -> Vec<Entrant> {
    let people = field.iter().filter(|entrant| entrant.persona.is_none()).count();
    let wanted = (people + options.bots_beside(people)).saturating_sub(field.len());
    let mut regulars: Vec<_> = Persona::regulars().collect();
    random.shuffle(&mut regulars);
    for &persona in regulars.iter().cycle().take(wanted) {
        let class = random.pick(&Class::FAIR).copied().unwrap_or_default();
        field.push(Entrant { persona: Some(persona), ..class.into() });
    }
    let champion = field.iter().position(|entrant| entrant.persona.is_some());
    for index in 0..field.len() {
        let size = |team: &Team| field.iter().filter(|it| it.team == Some(*team)).count();
        let smallest = options.sides().iter().copied().min_by_key(size);
        let Entrant { team, perks, .. } = &mut field[index];
        *team = team.filter(|team| options.sides().contains(team)).or(smallest);
        for twist in options.twists.iter() {
            let own = twist.champion.iter().filter(|_| champion == Some(index));
            *perks = perks.with(twist.everyone.iter().chain(own));
        }
    }
    field
}

/// The same spawns, dealt out so that each team has one stretch of the map.
fn grouped(mut spawns: Vec<IVec2>, field: &[Entrant]) -> Vec<IVec2> {
    spawns.sort_by_key(|spawn| spawn.x);
    let mut order: Vec<_> = (0..field.len()).collect();
    order.sort_by_key(|&index| field[index].team);
    let mut dealt: Vec<_> = order.into_iter().zip(spawns).collect();
    dealt.sort_by_key(|&(index, _)| index);
    dealt.into_iter().map(|(_, spawn)| spawn).collect()
}

fn fighter(
    id: Id,
    entrant: &Entrant,
    (spawn, lands): (IVec2, bool),
    arena: &Arena,
    options: MatchOptions,
) -> Fighter {
    let (Entrant { class, team, perks, persona }, tweaks) = (*entrant, entrant.perks.tweaks());
    let parachute = lands.then(Parachute::default);
    let mut body = Walker::new(tile_floor(spawn), &TUNING.physique);
    match parachute {
        Some(_) => body.feet.y = arena.summit + TUNING.landing.height,
        None => body.on_ground = true,
    }
    let aim = Aim::toward(Side::of((arena.tiles.size().x / 2 - spawn.x) as f32));
    let medkits = Medkits { count: tweaks.medkits.min(TUNING.medkit.most), ..Medkits::default() };
    let bare = Fighter {
        id,
        class,
        team,
        perks,
        persona,
        body,
        aim,
        parachute,
        medkits,
        ..Fighter::default()
    };
    let upgrades = if bare.can_take(Gift::Upgrade, options) { tweaks.upgrades } else { 0 };
    let upgrades = upgrades.min(class.most_upgrades());
    Fighter { health: bare.full_health(), boxes: bare.box_stock(options), upgrades, ..bare }
}

/// Spawns on different floors may share a column, and all parachutes open at one height.
fn spread_out(fighters: &mut [Fighter], arena: &Arena) {
    let mut columns: Vec<_> = fighters.iter_mut().map(|it| &mut it.body.feet.x).collect();
    columns.sort_by(|a, b| a.total_cmp(b));
    let right_edge = arena.tiles.size().x as f32 - 0.5;
    let apart = TUNING.landing.apart.min(right_edge / columns.len() as f32);
    let (mut least, mut most) = (0.0, right_edge);
    for x in &mut columns {
        **x = x.max(least);
        least = **x + apart;
    }
    for x in columns.into_iter().rev() {
        *x = x.min(most);
        most = *x - apart;
    }
}

/// Upgrades are scarce, and lie one to a spawn: a second gun has to be won from someone.
fn scatter_gear(
    arena: &Arena,
    spawns: &[IVec2],
    options: MatchOptions,
    random: &mut Random,
) -> Vec<(Gear, IVec2)> {
    let challenge = options.difficulty.challenge();
    let (mut placed, mut spare) = (Vec::new(), Vec::new());
    for gear in Gear::all().filter(|_| !options.has_twist(|twist| twist.bare_ground)) {
        let mut places = shuffled(arena, gear.symbol, random);
        let mut count = (places.len() as f32 * challenge.gear).ceil() as usize;
        if Some(gear) == Gear::giving(Gift::Upgrade) {
            let most = (spawns.len() as f32 * challenge.upgrades_each).round() as usize;
            count = count.min(most.max(FEWEST_UPGRADES));
            count *= usize::from(!options.has_twist(|twist| twist.no_guns));
            for (dealt, &spawn) in spawns.iter().enumerate().take(count) {
                places[dealt..].sort_by_key(|place| place.distance_squared(spawn));
            }
            let rest = &mut places[spawns.len().min(count)..];
            rest.sort_by_key(|place| spawns.iter().map(|it| it.distance_squared(*place)).min());
            rest.reverse();
        }
        spare.extend(places.split_off(count.min(places.len())));
        placed.extend(places.into_iter().map(|place| (gear, place)));
    }
    random.shuffle(&mut spare);
    let medkits = Gear::giving(Gift::Medkit).into_iter().cycle();
    placed.extend(medkits.zip(spare).take(challenge.medkits));
    placed
}

fn shuffled(arena: &Arena, symbol: char, random: &mut Random) -> Vec<IVec2> {
    let mut places: Vec<_> = arena.tiles.find(symbol).collect();
    random.shuffle(&mut places);
    places
}
