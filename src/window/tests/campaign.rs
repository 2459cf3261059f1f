//! The campaign's maps, results and ending.
