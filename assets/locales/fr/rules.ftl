mode-classic = Classique
    .about = Des murs tout autour, et un point par pomme.
mode-arcade = Arcade
    .about = Les pommes valent moins si tu traînes, et chacune te fait accélérer.
mode-pocket = Pocket
    .about = Un plateau de poche dont les bords se traversent.

twist-feast = Festin
    .about = Plusieurs pommes à la fois.
twist-bricks = Briques
    .about = Un mur pousse toutes les deux pommes.
twist-portal = Portail
    .about = Les pommes vont par deux. Mange l’une, ressors par l’autre.
twist-flip = Volte-face
    .about = Tête et queue s’inversent quand tu manges.
twist-drift = Dérive
    .about = Les pommes roulent et ricochent.
twist-mirror = Miroir
    .about = Un second serpent t’imite. Le toucher est mortel.
twist-poison = Poison
    .about = Un champignon te raccourcit de trois cases.
twist-dark = Nuit
    .about = Tu ne vois qu’autour de ta tête et de ce que tu cherches.
twist-zen = Zen
    .about = Un choc t’arrête juste le temps de tourner.
twist-shield = Bouclier
    .about = Les pommes ont des piques. Mange-les par un côté libre.
twist-crates = Caisses
    .about = Pousse la caisse sur sa cible pour en sortir la pomme.
twist-keys = Clés
    .about = Va chercher la clé pour libérer la pomme de son bloc.
twist-cheese = Gruyère
    .about = Ton corps est plein de trous, et tu peux y passer.
twist-statues = Statues
    .about = Chaque pomme laisse une statue de toi, qui finit par s’effriter.
twist-mines = Mines
    .about = Chaque repas pose une mine. Approche, et sa mèche s’allume.
twist-arrows = Flèches
    .about = Chaque virage laisse une flèche, qui te fait tourner à ton retour.
twist-magnet = Aimant
    .about = Les pommes glissent vers toi.
twist-phase = Phase
    .about = Manger inverse ce qui est solide et ce qui est immatériel.
twist-order = Ordre
    .about = Mange cinq pommes dans l’ordre. Avant leur tour, elles sont mortelles.
twist-hurdles = Barrières
    .about = Tu sautes les barrières : regarde où tu retombes.
twist-hedges = Haies
    .about = Des haies poussent sur tes flancs et se fanent derrière toi.

edges = Bords
    .detail = Te cogner au bord du plateau, ou ressortir de l’autre côté.
edges-solid = Pleins
edges-wrap = Ouverts

scoring-flat = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
    .about = Toutes les pommes se valent.
scoring-decay = 100, dégressif
    .about = Une pomme vaut 100, moins 1 par pas effectué, jusqu’à 10.
scoring-level = Selon la vitesse
    .about = Une pomme vaut autant de points que la vitesse.
bonus-every = Toutes les { $apples }

theme-copper = Cuivre
theme-meadow = Prairie
theme-lcd = LCD
theme-high-contrast = Contrasté

rules-twisted = { $mode } + { $twists }
rules-of = { $name } : { $rules }

rules-size = { $columns } × { $rows }
rules-speed = vitesse { $speed }
rules-length = longueur { $length }
rules-wrap = bords ouverts
rules-speed-up = accélération { $percent } %
rules-scoring = barème : { $scoring }
rules-bonus = { $apples ->
        [1] un bonus par pomme
       *[other] un bonus toutes les { $apples } pommes
    }
rules-amount = { $amount } à la fois
