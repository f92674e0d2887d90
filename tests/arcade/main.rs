//! The arcade from outside: its own screens, the command line, scripts, recordings and saves.
#![cfg(test)]

mod command_line;
#[path = "../common/mod.rs"]
mod common;
mod dailies;
mod exports;
mod graphics;
mod imports;
mod layers;
mod levels;
mod made_levels;
mod monkey;
mod mutations;
mod pad;
mod recordings;
mod routes;
mod saves;
mod screens;
mod scripts;
mod steps;
mod strangers;
mod support;
mod test_command;
