### Music.
