//! Patrols, the rival and the bosses.
