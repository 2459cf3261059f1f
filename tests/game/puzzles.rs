//! The puzzles, and their solver.
