//! Last One Standing.
