settings-music = Musica
    .detail = Un brano per ogni mondo, che cresce insieme a te. Con 0% si spegne.
settings-effects = Effetti
    .detail = I suoni di bocconi, svolte, schianti e menu.
