//! The panel's figures for a puzzle.
