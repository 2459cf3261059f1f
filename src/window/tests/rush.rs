//! Rush in the window.
