lobby-start = Lancer le match
lobby-join = Pour jouer, appuie sur un bouton de manette ou sur tes touches : { $keys }. Pour gauche et droite seulement : { $pairs }.
lobby-full = Les huit places sont prises.
lobby-seat = Place { $number }
    .detail = Change qui joue ici, ou son nom, son serpent, ses commandes et son équipe.
lobby-empty = Libre
lobby-add = + Ordi
    .detail = Ajoute un ordi ici. Une personne s’installe en appuyant sur une de ses touches.
lobby-pad-away = Sans manette
lobby-controller = Qui joue
lobby-name = Nom
lobby-name-taken = Le nom { $name } est déjà pris.
lobby-snake = Serpent
lobby-own-snake = Par défaut
lobby-no-snakes = Aucun autre serpent à choisir. Gagnes-en dans la Collection.
lobby-team = Équipe
lobby-remove = Libérer la place
lobby-mode = Jeu
lobby-arena = Arène
    .detail = Tes niveaux à deux départs ou plus suivent les huit arènes. Tu peux aussi déposer un fichier de niveau ici.
    .level = Il y a des départs pour { $starts ->
            [one] { $starts } serpent
           *[other] { $starts } serpents
        }.
lobby-one-start = Ce niveau n’a qu’un départ, et il en faut un par serpent pour un match.
lobby-rounds = Manches à gagner
    .detail = En coop, en perdre autant met fin au match.
lobby-pickups = Objets
    .detail = L’armure pare un choc, le spectre traverse les corps et les ciseaux coupent les autres en deux.
lobby-teams = Équipes
    .detail = Soleil contre Lune. Choisis une place pour changer son équipe.
    .coop = En coop, il n’y a qu’une équipe.
lobby-twists = Change les règles de toutes les manches.

arena-shuffle = Aléatoire
    .detail = Chaque manche se joue dans une autre des huit arènes.

match-mode-survival = Survie
    .about = Les murs se resserrent, et le dernier serpent en vie gagne. Tête contre tête, le plus long l’emporte.
match-mode-feast = Aux points
    .about = Une minute pour faire le meilleur score. Une pomme vaut 1, un rival qui te percute 3, et les morts reviennent.
match-mode-co-op = Coop
    .about = Une minute pour manger ensemble assez de pommes. Les vies sont communes, et l’objectif monte à chaque victoire.

team-sun = Soleil
team-moon = Lune

skill-easy = Ordi facile
    .about = Ne voit que les pommes et fait des gaffes.
skill-normal = Ordi normal
    .about = Reste prudent et ne tend pas de pièges.
skill-hard = Ordi difficile
    .about = Anticipe, te coupe la route et te piège.
skill-expert = Ordi expert
    .about = Calcule les coups de tous les serpents.

rival-name-1 = Grelot
rival-name-2 = Croc
rival-name-3 = Nouille
rival-name-4 = Zigzag
rival-name-5 = Bretzel
rival-name-6 = Merguez
rival-name-7 = Lacet
rival-name-8 = Flan

help-pickups = Objets en Versus
pickup-shield = Armure
    .about = Ton prochain choc ne fait que t’arrêter un instant. Tourne !
pickup-ghost = Spectre
    .about = Tu traverses les corps pendant un moment, mais pas les murs.
pickup-scissors = Ciseaux
    .about = Les autres perdent la moitié de leur corps, qui se change en pommes.

panel-walls = Les murs avancent
panel-shared-apples = Pommes
panel-lives = Vies en réserve

match-player = Joueur { $number }
match-name-and-keys = { $name } : { $keys }
match-length = Longueur { $length }
match-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
match-wins = { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
match-knockout = { $name } élimine { $other }
match-fate-rival = A heurté { $name }
match-fate-itself = S’est mordu la queue
match-fate-edge = A heurté le bord
match-fate-wall = A heurté un mur
match-fate-other = K.-O.
match-fast = Avance rapide
match-slow = Le moment décisif
match-computers-only = Entre ordis
match-skipping = Fin de la manche…
match-skip = { $key } pour passer
match-coop-terms = Victoires : { $won } sur { $wins }, défaites : { $lost } sur { $wins }
match-coop-round-won = Objectif atteint !
match-coop-round-lost = Manche perdue
match-coop-won = Victoire collective !
match-coop-lost = Match perdu
match-first-to = En { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
match-snake = Serpent { $number }
match-eaten = { $apples ->
        [one] { $apples } pomme
       *[other] { $apples } pommes
    }
match-eaten-and-out = { $apples ->
        [one] { $apples } pomme
       *[other] { $apples } pommes
    }, K.-O.
match-won = Match pour { $name } !
match-round-won = Manche pour { $name }
match-draw = Égalité
match-time-up = Temps écoulé.
match-next-round = Manche suivante
match-rematch = Revanche
match-in-progress = Termine ou quitte le match avant d’ouvrir un fichier.
match-leave-question = Quitter le match ?
    .warning = Il n’est pas terminé, et tu ne pourras pas le reprendre.
    .no = Rester
    .yes = Quitter

honour-hunter = Terreur
    .deed = { $name } a éliminé { $count ->
            [one] { $count } rival
           *[other] { $count } rivaux
        }.
honour-glutton = Goinfre
    .deed = { $name } a mangé { $count ->
            [one] { $count } pomme
           *[other] { $count } pommes
        }.
honour-collector = Pie voleuse
    .deed = { $name } a ramassé { $count ->
            [one] { $count } objet
           *[other] { $count } objets
        }.
honour-giant = Colosse
    .deed = { $name } a atteint { $count ->
            [one] { $count } case
           *[other] { $count } cases
        } de long.
honour-knot = Sac de nœuds
    .deed = { $count ->
            [1] { $name } s’est mordu la queue.
           *[other] { $name } s’est mordu la queue { $count } fois.
        }
honour-daredevil = Casse-cou
    .deed = { $name } a subi { $count ->
            [one] { $count } choc
           *[other] { $count } chocs
        }.

notice-thing-lobby = ton salon
notice-lobby-unreadable = { $error }. Le salon n’est pas mémorisé.
notice-lobby-damaged = Le fichier du salon était endommagé : le salon repart de zéro. Le fichier est conservé sous { $kept }.

error-not-skill = { $text } n’est pas une difficulté (easy, normal, hard ou expert)
error-not-seat = { $text } n’est pas une place ({ $seats })
error-not-arena = { $text } n’est pas une arène ({ $arenas })
error-not-match-mode = { $text } n’est pas un type de match (survival, feast ou co-op)
error-match-snakes = un match demande de 2 à { $most } serpents, et celui-ci en a { $snakes }
error-match-starts = le niveau { $level } a { $starts ->
        [one] { $starts } départ
       *[other] { $starts } départs
    } pour { $snakes } serpents
error-match-one-team = tous les serpents sont dans la même équipe
error-match-seat-twice = une seule place peut utiliser { $seat }
error-setup-party = une manche de Versus demande au moins deux serpents, un serpent dans chaque équipe et un niveau sans objectif
