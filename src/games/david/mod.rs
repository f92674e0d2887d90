//! Sling David.
