desktop-generic-name = Jeu du serpent
desktop-comment = Dirige un serpent affamé sans te mordre la queue
desktop-keywords = serpent;arcade;jeu;snake;
desktop-description = Le jeu du serpent, avec une animation fluide et des commandes qui répondent au doigt et à l’œil. Au menu : Rush et trois autres modes, des variantes, des médailles et des serpents à gagner, un défi du jour, une campagne, des énigmes, un éditeur de niveaux, des replays, des matchs jusqu’à huit et un pilote auto qui gagne toujours.
desktop-replay = Replay Copperhead
