settings-music = Música
    .detail = Uma música para cada mundo, que cresce com você. 0% desliga.
settings-effects = Efeitos
    .detail = Os sons de comer, virar e bater, e os dos menus.
