settings-music = Muzyka
    .detail = Każdy świat ma melodię, która rośnie razem z tobą. 0% ją wyłącza.
settings-effects = Efekty
    .detail = Dźwięki jedzenia, skrętów, kraks i menu.
