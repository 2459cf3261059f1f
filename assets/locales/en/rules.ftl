### Modes, twists and the other rules.
