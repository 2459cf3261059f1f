solve-no-solution = il n’existe aucune solution
solve-limit = aucune solution trouvée dans la limite de { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    }, mais il en existe peut-être une
solve-cancelled = la recherche a été annulée
solve-not-a-puzzle = ce n’est pas une énigme, faute de « goal: puzzle »

notice-thing-puzzles = tes énigmes
notice-puzzles-unreadable = { $error }. Ta progression dans les énigmes n’est pas enregistrée.
notice-puzzles-rescued = Le fichier des énigmes était endommagé. Copperhead a récupéré { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    } et conservé le fichier sous { $kept }.

puzzles = Énigmes
puzzles-total = { $solved ->
        [one] { $solved } résolue
       *[other] { $solved } résolues
    } sur { $count }{ $par ->
        [0] {""}
        [one] , { $par } idéale
       *[other] , { $par } idéales
    }
puzzles-title = { $number }. { $name }
puzzles-begun = En cours
puzzles-solved = Résolue
puzzles-at-par = Idéal atteint

puzzle = Énigme
puzzle-number = Énigme { $number } sur { $count }
puzzle-par = Idéal : { $par }
puzzle-par-and-best = Idéal { $par }, record { $best }
puzzle-step = Avancer
puzzle-go-there = Y aller
puzzle-undo = Annuler
puzzle-redo = Rétablir
puzzle-hint = Indice
help-undo = Énigme : annuler
help-redo = Énigme : rétablir
help-hint = Énigme : indice
puzzle-stuck = Impasse. Annule ou relance.
puzzle-thinking = Réflexion…
puzzle-thinking-long = Réflexion… { $percent } %
puzzle-go = { $steps ->
        [1] { $way }. C’est le dernier pas.
       *[other] { $way }. Encore { $steps } pas.
    }
puzzle-go-over-par = { $steps ->
        [1] { $way }. C’est le dernier pas, pour finir à { $over } de l’idéal.
       *[other] { $way }. Encore { $steps } pas, pour finir à { $over } de l’idéal.
    }
puzzle-go-back = C’est sans issue. Annule { $steps } pas.
puzzle-unsolvable = Cette énigme n’a pas de solution.
puzzle-too-large = Il y a trop de chemins à explorer depuis ici.

puzzle-solved = Énigme résolue !
puzzle-at-par = Solution idéale !
puzzle-shortest = Impossible de faire plus court.
puzzle-over-par = { $steps } de plus que l’idéal ({ $par })
puzzle-all-solved = Les { $count } énigmes sont résolues !
puzzle-next = Énigme suivante

puzzle-spoken = { $name }, une énigme. Chaque direction fait avancer d’un pas. Retour arrière annule, et H donne un indice.
puzzle-row = Ligne { $row } : { $cells }
puzzle-place = Ligne { $row }, colonne { $column }. { $around }
puzzle-beside = { $way } : { $thing }
puzzle-refused = Passage bloqué. { $beside }

thing-on = { $over } sur { $under }
thing-floor = sol
thing-wall = mur
thing-head = tête
thing-body = corps
thing-tail = queue
thing-apple = pomme
thing-spiked = pomme à piques
thing-husk = bogue { $number }
thing-poison = poison
thing-crate = caisse
thing-mark = cible
thing-key = clé { $number }
thing-door = porte { $number }
thing-portal = portail { $number }
thing-arrow = flèche { LOWER_FIRST($way) }
thing-hurdle = barrière
thing-plate = dalle
thing-switch = levier
thing-shut-gate = grille fermée
thing-open-gate = grille ouverte
thing-exit = sortie
thing-obstacle = obstacle
thing-item = objet

level-one-step-at-a-time = Pas à pas
    .hint = Rien ne bouge sans toi. Mange toutes les pommes, puis prends la sortie.
level-last-things-last = Le mot de la faim
    .hint = Un serpent ne recule pas, mais toi si : annule autant que tu veux.
level-full-house = Salle comble
    .hint = Pendant que tu manges, ta queue reste en place.
level-room-to-turn = Manœuvre
    .hint = Ta tête peut suivre ta queue de tout près.
level-fire-doors = Coupe-feu
    .hint = Une clé ouvre les portes de sa couleur. Regarde avant d’entrer.
level-elbow-room = À l’étroit
    .hint = Pourquoi fermer à clé un placard vide ?
level-by-the-numbers = Un, deux, trois
    .hint = Mange-les dans l’ordre. Avant son tour, chaque pomme est dure comme un mur.
level-back-stairs = Porte dérobée
    .hint = On ne ressort pas toujours par la grande porte.
level-wrong-way = Contresens
    .hint = Une flèche t’impose sa direction et ne se prend pas à l’envers.
level-the-scenic-route = L’école buissonnière
    .hint = La queue ne bouge que si la tête avance.
level-bitter-medicine = Pilule amère
    .hint = Un champignon te raccourcit de trois cases, mais t’en laisse toujours deux.
level-whirlpool = Tourbillon
    .hint = À quelque chose poison est bon.
level-no-pulling = Poussez
    .hint = Pousse la caisse sur sa cible, et elle devient une pomme.
level-uncorked = Bouchon
    .hint = Une caisse sans cible ne fait que gêner.
level-mind-your-tail = Gare à la queue
    .hint = Comme ta tête, une caisse peut entrer sur une case au moment où elle se libère.
level-removals = Déménagement
    .hint = Chaque caisse peut aller sur l’une ou l’autre cible.
level-a-long-reach = Le bras long
    .hint = Une dalle actionne les grilles tant qu’un bout de toi repose dessus.
level-dawdle = Flânerie
    .hint = Cette grille reste ouverte tant que rien ne pèse sur la dalle.
level-foot-in-the-door = Pied dans la porte
    .hint = Une grille ne se ferme jamais sur un serpent.
level-paperweight = Presse-papiers
    .hint = Une caisse pèse autant qu’un serpent, et elle a plus de patience.
level-side-entrance = Par la bande
    .hint = Tu sors d’un portail dans le même sens qu’en y entrant.
level-special-delivery = Envoi spécial
    .hint = Les portails ne sont pas réservés aux serpents.
level-airlock = Le sas
    .hint = Un levier inverse toutes les grilles : ces deux-là ne sont jamais ouvertes ensemble. À moins que…
level-the-last-door = L’ultime porte
    .hint = Ici, rien de nouveau.
