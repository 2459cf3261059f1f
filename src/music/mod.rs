//! Tunes as note data, and the synthesiser that plays them.
