desktop-generic-name = Juego de la serpiente
desktop-comment = Guía a una serpiente hambrienta y procura no morderte
desktop-keywords = serpiente;culebra;culebrita;viborita;arcade;snake;
desktop-description = El juego de la serpiente, con movimiento fluido y controles que te siguen el ritmo. Incluye Rush y otros tres modos, variantes, medallas y serpientes que ganar, un reto diario, una campaña, puzles, un editor de niveles, repeticiones, combates para hasta ocho y un autopiloto que siempre gana.
desktop-replay = Repetición de Copperhead
