//! Untimed levels, and the search that solves them.
