//! Breakable structures on rapier, shared by the two sling games.
