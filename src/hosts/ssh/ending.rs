//! Why a session ended or never began, and what the player is told.

use strum::IntoStaticStr;

use crate::games::CARTRIDGES;
use crate::store::Unsaved;

#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum LeaveReason {
    Quit,
    /// The connection or its channel closed.
    Dropped,
    /// The client stopped reading.
    Stalled,
    Idle,
    Flooded,
    TakenOver,
    ShuttingDown,
    Crashed,
    /// However it ended, these saves then failed.
    Unsaved(Unsaved),
    Full,
    NoTerminal,
    UnknownCommand,
    Banned,
    Forgotten,
    /// Sound was asked for, and would go to the terminal. This is the right command.
    SoundOnScreen(String),
}

impl LeaveReason {
    pub fn message(&self) -> Option<String> {
        let text = match self {
            Self::Quit | Self::Dropped | Self::Stalled => return None,
            Self::Idle => "You were idle for too long, so the arcade has closed your game.",
            Self::Flooded => "Your terminal sent input faster than this server allows.",
            Self::TakenOver => "Your game has moved to another login with the same key.",
            Self::ShuttingDown => "The server is shutting down. Thanks for playing!",
            Self::Crashed => "Sorry: a bug stopped your game. The server's log has the details.",
            Self::Full => "The arcade is full. Please try again later.",
            Self::Banned => "This server's host has banned your key.",
            Self::Forgotten => "This server's host is deleting your saves and scores.",
            Self::SoundOnScreen(command) => {
                return Some(format!(
                    "Sound comes on stderr, so that must go to a player. In bash or zsh:\r\n\r\n    \
                     {command}\r\n\r\nFor `aplay -q` you can put sox's `play -q -`, or \
                     `ffplay -v 0 -nodisp -autoexit -probesize 32 -`."
                ));
            }
            Self::NoTerminal => {
                "Glyphcade needs a terminal. Connect with `ssh -t`, as in: ssh -t -p PORT HOST royale"
            }
            Self::Unsaved(unsaved) => {
                let documents = unsaved.documents();
                return Some(format!(
                    "Sorry: the server couldn't save {documents}. It will try again."
                ));
            }
            Self::UnknownCommand => {
                let ids: String = CARTRIDGES.iter().map(|game| format!("{}, ", game.id)).collect();
                return Some(format!(
                    "This is an arcade, with no shell. The commands are: {ids}daily, watch, doctor. \
                     `sound` may come before any."
                ));
            }
        };
        Some(text.to_owned())
    }

    /// As `glyphcade` itself would exit.
    pub fn exit_status(&self) -> u32 {
        match self {
            Self::Quit | Self::TakenOver | Self::ShuttingDown => 0,
            Self::NoTerminal | Self::UnknownCommand | Self::SoundOnScreen(_) => 2,
            _ => 1,
        }
    }

    /// Whether the player may want the game again at once.
    pub fn keeps_the_game(&self) -> bool {
        matches!(self, Self::Dropped | Self::Stalled | Self::Flooded | Self::Full | Self::TakenOver)
    }

    /// Whether there is anyone left to write to.
    pub fn is_heard(&self) -> bool {
        !matches!(self, Self::Dropped | Self::Stalled)
    }
}
