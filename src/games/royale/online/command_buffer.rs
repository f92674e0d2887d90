//! Turns one person's commands, which come in bursts and gaps, into exactly one a tick.

use std::collections::VecDeque;

use crate::games::royale::rules::Command;
use crate::sim::platform::{Jump, Motion};
use crate::time::Ticks;

/// A cabinet at 30 frames a second sends two at a time. Any more would only be lag.
const MOST_QUEUED: usize = 2;
/// The last command is repeated over a gap this long, and then the fighter stands still.
const LONGEST_GAP: Ticks = Ticks::seconds(0.25);

#[derive(Debug, Default)]
pub struct CommandBuffer {
    queue: VecDeque<Command>,
    last: Command,
    gap: Ticks,
}

impl CommandBuffer {
    pub fn push(&mut self, mut command: Command) {
        if self.queue.len() >= MOST_QUEUED
            && let Some(skipped) = self.queue.pop_back()
        {
            if skipped.motion.jump == Jump::Start || command.motion.jump == Jump::Keep {
                command.motion.jump = skipped.motion.jump;
            }
            command.motion.drop |= skipped.motion.drop;
            command.fire |= skipped.fire;
            command.toggle_shield ^= skipped.toggle_shield;
            command.build |= skipped.build;
            command.heal |= skipped.heal;
        }
        self.queue.push_back(command);
    }

    pub fn take(&mut self) -> Command {
        self.gap.count_up();
        let Command { motion, aim, fire, .. } = self.last;
        match self.queue.pop_front() {
            Some(command) => {
                (self.last, self.gap) = (command, Ticks::ZERO);
                command
            }
            None if self.gap > LONGEST_GAP => Command::aiming(aim),
            None => {
                let motion = Motion { jump: Jump::Keep, ..motion };
                Command { motion, aim, fire, ..Command::default() }
            }
        }
    }
}
