//! A challenge under way, as more than rules: its log, its place on a board, and the ghost that
//! it races. Also the same run, watched again.

use crate::games::semoga::rules::{Challenge, Command, Event, Outcome, World};
use crate::games::semoga::save::RUSHES;
use crate::games::semoga::view::{Ghost, View};
use crate::games::{Context, DailyResult, DailyTry, DrawContext, Ranking, Rerun, RunLog, Sounds};
use crate::script::Replay;
use crate::time::minutes;
use crate::ui::Surface;

type ChallengeLog = RunLog<Challenge, Command>;

pub struct ChallengeRun {
    log: ChallengeLog,
    pub daily: Option<DailyTry>,
    pub is_ranked: bool,
    /// What it was started against, for another try.
    pub raced: Option<Replay>,
    rival: Option<(World, Box<dyn Iterator<Item = Command> + Send>)>,
}

/// What was played, if `replay` is of this game.
pub fn challenge_of(replay: &Replay) -> Option<Challenge> {
    ChallengeLog::of(replay).map(|log| *log.start())
}

impl ChallengeRun {
    /// With its world, in which a ranked daily try that was left has been played again to that point.
    pub fn begin(
        challenge: Challenge,
        daily: Option<DailyTry>,
        is_ranked: bool,
        raced: Option<Replay>,
    ) -> Option<(Self, World)> {
        let (mut world, mut log) = (World::of_challenge(challenge)?, ChallengeLog::new(challenge));
        let so_far = daily.as_ref().and_then(|it| ChallengeLog::of(it.so_far.as_ref()?));
        for command in
            so_far.iter().filter(|it| *it.start() == challenge).flat_map(ChallengeLog::commands)
        {
            log.push(&command);
            world.step(command);
        }
        let rival = raced.as_ref().and_then(ChallengeLog::of).and_then(|log| {
            let commands: Box<dyn Iterator<Item = Command> + Send> = Box::new(log.commands());
            Some((World::of_challenge(*log.start())?, commands))
        });
        Some((Self { log, daily, is_ranked, raced, rival }, world))
    }

    pub fn challenge(&self) -> Challenge {
        *self.log.start()
    }

    /// Whether it is the day's one try, which can't be begun again.
    pub fn is_binding(&self) -> bool {
        self.daily.is_some() && self.is_ranked
    }

    /// Writes a tick down, and steps the ghost.
    pub fn note(&mut self, command: &Command) -> Option<Ghost> {
        self.log.push(command);
        let (world, commands) = self.rival.as_mut()?;
        world.step(commands.next().unwrap_or_default());
        let attempt = world.attempt?;
        let boss_left = world.boss().map(|(_, health)| health.share());
        Some(Ghost {
            mover: world.hero_mover(),
            stage: attempt.stage,
            outcome: attempt.outcome,
            boss_left,
        })
    }

    pub fn keep(&self, world: &World, ctx: &mut Context) {
        let is_open = world.attempt.is_some_and(|it| it.outcome == Outcome::Open);
        if let Some(daily) = self.daily.as_ref().filter(|_| is_open) {
            ctx.keep_daily(daily, self.log.replay(world.checksum()));
        }
    }

    pub fn finish(&self, world: &World, ctx: &mut Context) {
        let Some(attempt) = world.attempt else { return };
        let (is_won, score, detail) =
            (attempt.outcome == Outcome::Won, world.score(), detail(world));
        let replay = self.log.replay(world.checksum());
        if let Some(daily) = &self.daily {
            let fifths = |share: f32| (share * 5.0).ceil() as usize;
            let hero = &world.progress.hero;
            let stages = "◆".repeat(attempt.stage as usize + usize::from(is_won));
            let marks = format!(
                "{stages:◇<2} {:·<5}",
                "♥".repeat(fifths(hero.hp as f32 / hero.max_hp() as f32))
            );
            ctx.finish_daily(daily, DailyResult { is_won, score, detail, marks }, replay);
        } else if self.is_ranked {
            if is_won {
                ctx.achieve("rush");
            }
            ctx.rank_run(RUSHES.id, Ranking { score, detail, ..Ranking::default() }, replay);
        }
    }
}

/// A few words on how a challenge ended.
pub fn detail(world: &World) -> String {
    let time = minutes(world.progress.journal.played.as_seconds() as u32);
    match (world.attempt.map(|it| it.outcome), world.region.boss()) {
        (Some(Outcome::Won), _) => format!("won in {time}"),
        (Some(Outcome::OutOfTime), _) => "ran out of time".to_owned(),
        (_, Some(boss)) => format!("fell to {}", boss.name),
        (_, None) => "fell on the way".to_owned(),
    }
}

pub struct ChallengeRerun {
    world: World,
    view: View,
}

impl Rerun for ChallengeRerun {
    type Start = Challenge;
    type Command = Command;

    fn new(&challenge: &Challenge, _: DrawContext) -> Option<Self> {
        let world = World::of_challenge(challenge)?;
        Some(Self { view: View::new(&world, 0), world })
    }

    fn step(&mut self, command: &Command, sounds: &mut Sounds, _: DrawContext) {
        for event in self.world.step(*command) {
            self.view.react(&event, &self.world, sounds);
            if let Event::Entered = event {
                self.view = View::new(&self.world, 0).fading_in();
            }
        }
        self.view.tick(&self.world);
    }

    fn checksum(&self) -> u64 {
        self.world.checksum()
    }

    fn draw(&self, surface: &mut Surface, _: DrawContext) {
        super::hud::draw(surface, &self.view, &self.world);
    }

    fn can_be_raced(&self) -> bool {
        true
    }
}
