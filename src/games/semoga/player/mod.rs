//! A player of the game, who looks at the world but changes it only by keys.
use crate::script::Level;
pub fn solve(_level: &Level) -> Result<String, String> { Err(String::new()) }
