### Music.

settings-music = Music
    .detail = A tune for each world, which grows as you do. 0% turns it off.
settings-effects = Effects
    .detail = The sounds of eating, turning, crashing and the menus.
