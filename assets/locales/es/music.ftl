settings-music = Música
    .detail = Una melodía por mundo, que crece contigo. Al 0 % se apaga.
settings-effects = Efectos
    .detail = Los sonidos al comer, girar y chocar, y los de los menús.
