//! Tile maps, movement and navigation, shared by the two platformers.
