//! How breakable structures look, shared by the two sling games.
