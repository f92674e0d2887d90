//! The `glyphcade` command.

fn main() {}
