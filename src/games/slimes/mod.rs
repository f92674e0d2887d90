//! Slime Siege.
