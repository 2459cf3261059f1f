### Medals, feats, and the looks that they unlock.
