//! Five complete games in one terminal arcade.

#[allow(dead_code, unused_imports)]
mod audio;
#[allow(dead_code, unused_imports)]
mod data;
#[allow(unused_imports)]
mod games;
#[allow(dead_code, unused_imports)]
mod gfx;
#[allow(dead_code, unused_imports)]
mod input;
#[allow(dead_code, unused_imports)]
mod script;
#[allow(dead_code)]
mod settings;
#[allow(dead_code, unused_imports)]
mod sim;
#[allow(dead_code, unused_imports)]
mod store;
#[allow(dead_code, unused_imports)]
mod term;
#[allow(dead_code)]
mod time;
#[allow(dead_code, unused_imports)]
mod ui;
