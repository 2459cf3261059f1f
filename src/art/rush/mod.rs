//! What Rush draws.
