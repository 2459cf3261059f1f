//! Choosing and playing puzzles.
