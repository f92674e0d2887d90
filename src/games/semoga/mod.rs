//! Semoga Menang.
