//! Code Defuser.
