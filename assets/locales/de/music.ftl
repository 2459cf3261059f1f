settings-music = Musik
    .detail = Jede Welt hat ihre Melodie, die mit dir wächst. Bei 0 % ist sie aus.
settings-effects = Effekte
    .detail = Die Geräusche beim Fressen, Abbiegen, bei Crashs und in Menüs.
