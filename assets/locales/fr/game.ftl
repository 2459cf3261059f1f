ready-invitation = Choisis une direction pour commencer
ready-drag = Glisse dans un sens pour commencer
ready-twist = { $name } : { LOWER_FIRST($about) }
ready-start = Démarrer
ready-spoken = { $game }. Choisis une direction pour commencer.

goal-foods = { $apples ->
        [1] Mange une pomme.
       *[other] Mange { $apples } pommes.
    }
goal-all = Mange toutes les pommes.
goal-exit = Atteins la sortie.
goal-survive = Tiens pendant { $time }. Chaque pomme écourte l’attente.
goal-length = Atteins une longueur d’exactement { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }.
goal-outscore = { $apples ->
        [1] Mange une pomme avant ton rival.
       *[other] Mange { $apples } pommes avant ton rival.
    }
goal-boss = Bats le boss. Les flèches annoncent son trajet, les cases rouges ses attaques.
goal-then-exit = Puis atteins la sortie.

pieces = Dans les niveaux
piece-next-food = Pomme suivante
    .about = Dans la campagne, un cercle pointillé montre où elle apparaîtra.
piece-exits = Sorties
    .about = Une case à damier s’allume une fois l’objectif atteint. File dessus.
piece-enemies = Rivaux et boss
    .about = Mange plus vite qu’un rival. Épuise un boss pour vider sa barre, puis mords sa queue qui brille.
piece-numbers = Numéros
    .about = Mange-les dans l’ordre. Avant son tour, une bogue est mortelle.
piece-doors = Portes
    .about = Elles s’ouvrent quand tu as toutes les clés de leur couleur.
piece-arrows = Flèches
    .about = Elles t’imposent leur direction. Jamais à contresens !
piece-patrols = Scarabées
    .about = Ils suivent leur trajet et font demi-tour devant ton corps.
piece-switches = Leviers
    .about = Passe dessus, et chaque grille s’ouvre ou se ferme.
piece-plates = Dalles
    .about = Elles actionnent les grilles tant qu’un poids repose dessus.
piece-crates = Caisses
    .about = Pousse-les, mais jamais dans un mur.
piece-hurdles = Barrières
    .about = Tu les sautes, et peux donc y croiser ton propre corps.
piece-poison = Poison
    .about = Il te raccourcit de trois cases.

panel-own-best = Ton record : { $score }
panel-steps = Pas
panel-stars-within = { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } jusqu’à { $steps }
panel-one-star = 1 étoile à l’arrivée
panel-next-apple = Pomme suivante
panel-time-left = Temps restant
panel-length = Longueur
panel-rival = Rival
panel-bites = Morsures
panel-exit-open = Sortie ouverte !
panel-too-long = { $by } de trop
panel-split = À { $apples }
panel-split-best = record { $time }
panel-split-sooner = { $time } −{ $seconds },{ $tenths }
panel-split-later = { $time } +{ $seconds },{ $tenths }

meal-points = +{ $points }
meal-poison = Beurk !

pause-title = Pause
pause-resume = Reprendre
pause-leave = Quitter

crash-edge = Tu as heurté le bord
    .other = Il a heurté le bord.
crash-wall = Tu as heurté un mur
    .other = Il a heurté un mur.
crash-itself = Tu t’es mordu la queue
    .other = Il s’est mordu la queue.
crash-rival = Tu as heurté un serpent
    .other = Il a heurté un autre serpent.
crash-guard = Tu as heurté les piques
    .other = Il a heurté les piques.
crash-crate = Tu as heurté une caisse coincée
    .other = Il a heurté une caisse coincée.
crash-statue = Tu as heurté une statue
    .other = Il a heurté une statue.
crash-mine = Tu as sauté sur une mine
    .other = Il a sauté sur une mine.
crash-hedge = Tu as heurté une haie
    .other = Il a heurté une haie.
crash-door = Tu as heurté une porte fermée
    .other = Il a heurté une porte fermée.
crash-gate = Tu as heurté une grille fermée
    .other = Il a heurté une grille fermée.
crash-arrow = Tu as pris une flèche à contresens
    .other = Il a pris une flèche à contresens.
crash-patrol = Tu as heurté un scarabée
    .other = Il a heurté un scarabée.
crash-enemy = Tu as heurté l’autre serpent
    .other = Il a heurté l’autre serpent.

results = Résultats
results-goal = Objectif atteint !
results-lost = Ton rival a été plus rapide
results-full = Plateau rempli !
results-score = score { $score }
results-place = numéro { $place } au classement
results-figures = Longueur { $length } · { $time }
results-practice = Graine choisie : partie non classée.
results-no-score = Une pomme suffit pour être au classement.
results-first = En tête du classement !
results-over-best = Record battu de { $points } !
results-under-best = À { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de ton record
results-equals-best = Record égalé
results-short-of-goal = À { $apples ->
        [one] { $apples } pomme
       *[other] { $apples } pommes
    } de l’objectif
results-sign = Ajouter ton nom
results-level = Niveau terminé !
results-steps = { $steps } pas
results-next-star = { $steps } pas de moins pour une étoile de plus.
results-next-level = Niveau suivant

race-about = Le serpent pâle est un fantôme. Il ne peut pas te toucher : à toi de battre son score.
race-ghost = À battre
race-ghost-of = À battre : { $name }
race-ahead = { $points } d’avance
race-behind = { $points } de retard
race-level = À égalité
race-won = { $points ->
    [0] Tu bats le fantôme, en moins de pas !
    [one] Tu bats le fantôme de { $points } point !
   *[other] Tu bats le fantôme de { $points } points !
}
race-lost = { $points ->
    [0] Le fantôme gagne, en moins de pas
    [one] Le fantôme gagne de { $points } point
   *[other] Le fantôme gagne de { $points } points
}
race-drawn = Ex æquo avec le fantôme

checking = Vérification du replay

viewer-replay = Replay
viewer-replay-by = Replay signé { $name }
viewer-play = Lecture
viewer-again = Revoir
viewer-lost = Le rival a été plus rapide.
viewer-seek = Naviguer
viewer-step = Pas { $step }
viewer-step-back = Reculer
viewer-step-on = Avancer
viewer-rate = ×{ $rate }
viewer-half-rate = ×½
viewer-path = Voir le trajet
viewer-goal = Objectif atteint en { $steps } pas.
viewer-won = Il a rempli le plateau en { $steps } pas.
viewer-unfinished = La partie s’est arrêtée ici.
viewer-autopilot-won = Partie parfaite ! Le pilote auto a rempli le plateau en { $steps } pas.
viewer-autopilot-gave-up = Le pilote auto ne voit aucun chemin vers la pomme et abandonne.
