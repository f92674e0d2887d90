//! Tile drawing and the follow camera, shared by the two platformers.
