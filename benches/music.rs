//! What the music costs.

fn main() {}
