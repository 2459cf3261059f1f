collection = Collection
collection-snakes = Serpents
collection-foods = Aliments
collection-next = À venir : { $look }, { $standing }
collection-complete = Tu as tous les serpents et aliments
collection-worn = Équipé
collection-wear = Choisis-le pour l’équiper. Un style ne change jamais les règles.
collection-locked = Verrouillé
collection-how-medals = Dans Jeux, chaque mode, variante et labyrinthe a trois médailles.
collection-how-feats = Dans Exploits, en haut de cette page, tu verras tout ce qu’il y a à faire.
collection-how-stars = Chaque niveau de la campagne a trois étoiles.
collection-still-locked = Le style { $look } est encore verrouillé : { $standing }.

feats = Exploits
feats-next = À ta portée
feats-done = Accomplis
    .one = Accompli
feats-to-do = À accomplir
feats-button = Exploits : { $part } sur { $whole }
    .detail = De quoi t’occuper, du premier demi-tour au plateau rempli.

medal-bronze = Médaille de bronze
    .first = Bronze
    .within = le bronze
    .short-of = du bronze
medal-silver = Médaille d’argent
    .first = Argent
    .within = l’argent
    .short-of = de l’argent
medal-gold = Médaille d’or
    .first = Or
    .within = l’or
    .short-of = de l’or

target-at-apples = { $medal } à { $count ->
        [one] { $count } pomme
       *[other] { $count } pommes
    }
target-at-points = { $medal } à { $count }
target-more-apples = Encore { $count ->
        [one] { $count } pomme
       *[other] { $count } pommes
    } pour { $medal }
target-more-points = Encore { $count } pour { $medal }
target-short-apples = À { $count ->
        [one] { $count } pomme
       *[other] { $count } pommes
    } { $medal }
target-short-points = À { $count ->
        [one] { $count } point
       *[other] { $count } points
    } { $medal }
target-speed = Argent et or dès la vitesse { $speed }
    .sentence = En dessous de la vitesse { $speed }, seul le bronze est en jeu.
target-none-left = L’or est à toi
home-target = { $game } · { $target }

standing-medals = { $part ->
        [one] { $part } médaille
       *[other] { $part } médailles
    } sur { $whole }
standing-golds = { $part ->
        [one] { $part } médaille d’or
       *[other] { $part } médailles d’or
    } sur { $whole }
standing-feats = { $part ->
        [one] { $part } exploit
       *[other] { $part } exploits
    } sur { $whole }
standing-stars = { $part ->
        [one] { $part } étoile
       *[other] { $part } étoiles
    } sur { $whole }

award-medal = { $medal } !
award-feat = Exploit : { $name }
award-two-feats = Exploits : « { $one } » et « { $other } »
award-feats = { $count ->
        [one] { $count } nouvel exploit
       *[other] { $count } nouveaux exploits
    }
    .cut = { $names }…
    .detail = Explique l’exploit suivant.
award-snake = Nouveau serpent : { $name }
award-food = Nouvel aliment : { $name }
award-use = Essayer
award-use-and-more = Essayer · { $count ->
        [one] { $count } autre
       *[other] { $count } autres
    }
award-many = Tu as gagné { $things }.
award-earlier = Tes anciennes parties enrichissent ta Collection. { $awards }
count-medals = { $count ->
        [1] une médaille
       *[other] { $count } médailles
    }
count-feats = { $count ->
        [1] un exploit
       *[other] { $count } exploits
    }
count-looks = { $count ->
        [1] le style { $name }
       *[other] { $count } nouveaux styles
    }

snake-copperhead = Copperhead
snake-garter = Couleuvre
snake-candy = Bonbon
snake-adder = Vipère
snake-tiger = Tigre
snake-racer = Bolide
snake-coral = Corail
snake-express = Express
snake-python = Python
snake-bones = Sac d’os
snake-circuit = Circuit
snake-midnight = Minuit
snake-rainbow = Arc-en-ciel
snake-dragon = Dragon
snake-midas = Midas

food-apple = Pomme
food-cherries = Cerises
food-strawberry = Fraise
food-melon = Pastèque
food-chilli = Piment
food-heart = Cœur
food-herring = Poisson d’avril

feat-u-turn = Girouette
    .about = Fais demi-tour en deux pas.
feat-corners = Au coin !
    .about = Passe par les quatre coins en une partie.
feat-stairs = En lacets
    .about = Zigzague pendant { $count } pas de suite.
feat-close-shave = À un cheveu
    .about = Tourne au dernier moment { $count } fois en une partie.
feat-right-turns = Priorité à droite
    .about = Mange { $count ->
            [one] { $count } pomme
           *[other] { $count } pommes
        } avant ton premier virage à gauche. Hors Rush.
feat-wraps = Grand voyageur
    .about = Traverse le bord sans mourir { $count } fois en une partie.
feat-ouroboros = Ouroboros
    .about = Entre sur la case que quitte ta queue, avec une longueur de { $count } ou plus.
feat-grand-tour = État des lieux
    .about = Visite { $count } % d’un plateau d’au moins 200 cases.
feat-false-start = Ça arrive
    .about = Subis un choc avant ta première pomme.
feat-five-a-day = Cinq par jour
    .about = Mange { $count ->
            [one] { $count } pomme
           *[other] { $count } pommes
        } en une partie.
feat-fast-food = Sur le pouce
    .about = Mange { $count ->
            [one] { $count } pomme
           *[other] { $count } pommes
        } à 2 s d’écart au plus. Hors Rush.
feat-fasting = Lèche-vitrine
    .about = Fais { $count } pas sans rien manger.
feat-bonuses = Astronome
    .about = Attrape { $count ->
            [one] { $count } étoile
           *[other] { $count } étoiles
        } bonus en une partie.
feat-late-bonus = In extremis
    .about = Attrape une étoile bonus juste avant que son anneau s’efface.
feat-top-speed = Ventre à terre
    .about = Mange { $count ->
            [one] { $count } pomme
           *[other] { $count } pommes
        } à la vitesse 9. Hors Rush et Zen.
feat-long = À rallonge
    .about = Atteins une longueur de { $count }. Hors Rush et Zen.
feat-snug = Sur mesure
    .about = Remplis un plateau sans obstacles, même petit (voir Partie perso). Hors Zen.
feat-half-full = À moitié plein
    .about = Couvre { $count } % du plateau en Classique.
feat-full-board = Complet !
    .about = Remplis { $count } % du plateau en Classique.
feat-perks = Toutes options
    .about = Prends { $count ->
            [one] { $count } atout
           *[other] { $count } atouts
        } en un seul Rush.
feat-multiplier = Grand huit
    .about = Atteins ×{ $count } en Rush.
feat-grazes = Rase-mottes
    .about = Réussis { $count ->
            [one] { $count } frôlement
           *[other] { $count } frôlements
        } en un seul Rush.
feat-chain = À la chaîne
    .about = Tiens un combo de { $count ->
            [one] { $count } pomme
           *[other] { $count } pommes
        } en Rush.
feat-clean-rush = Comme neuf
    .about = Termine un Rush sans aucun choc.
feat-poisons = Goût du risque
    .about = Mange { $count ->
            [one] { $count } champignon
           *[other] { $count } champignons
        } en une partie.
feat-dark = Creux de minuit
    .about = Mange { $count ->
            [one] { $count } pomme
           *[other] { $count } pommes
        } avec la variante Nuit. Hors Rush et Zen.
feat-mix = Cocktail
    .about = Mange { $count ->
            [one] { $count } pomme
           *[other] { $count } pommes
        } avec trois variantes à la fois, sans Zen.
feat-modes = Touche-à-tout
    .about = Gagne une médaille dans { $count ->
            [one] { $count } mode
           *[other] { $count } modes
        }.
feat-some-twists = Variations
    .about = Gagne une médaille dans { $count ->
            [one] { $count } variante
           *[other] { $count } variantes
        }.
feat-many-twists = Caméléon
    .about = Gagne une médaille dans { $count ->
            [one] { $count } variante
           *[other] { $count } variantes
        }.
feat-mazes = Minotaure
    .about = Gagne une médaille dans { $count ->
            [one] { $count } labyrinthe
           *[other] { $count } labyrinthes
        }.
feat-gold = Le bon filon
    .about = Décroche l’or dans un mode, une variante ou un labyrinthe.
feat-three-stars = Pas un pas de trop
    .about = Gagne trois étoiles dans un niveau de la campagne.
feat-half-way = Chemin faisant
    .about = Termine { $count ->
            [one] { $count } niveau
           *[other] { $count } niveaux
        } de la campagne.
feat-campaign = Lauriers
    .about = Termine { $count ->
            [one] { $count } niveau
           *[other] { $count } niveaux
        } de la campagne.
feat-boss = C’est qui le chef ?
    .about = Bats le boss d’un monde.
feat-perfect-world = Gloire locale
    .about = Gagne les { $count } étoiles d’un monde.
feat-ending = Vive le serpent !
    .about = Bats le Roi de Cuivre.
feat-all-levels = De fond en comble
    .about = Termine les { $count } niveaux de la campagne.
feat-all-stars = Constellation
    .about = Gagne les { $count } étoiles de la campagne.
feat-friend = Sans rancune
    .about = Termine un match contre une autre personne.
feat-rounds = La peau dure
    .about = Gagne { $count ->
            [one] { $count } manche
           *[other] { $count } manches
        } en Versus.
feat-hard = Fakir
    .about = Gagne un match contre l’ordi difficile ou expert.
feat-three-days = Jamais deux sans trois
    .about = Marque des points au défi du jour { $count ->
            [one] { $count } jour
           *[other] { $count } jours
        } de suite.
feat-week = Une pomme par jour
    .about = Marque des points au défi du jour { $count ->
            [one] { $count } jour
           *[other] { $count } jours
        } de suite.
feat-month = Adieu, docteur
    .about = Marque des points au défi du jour { $count ->
            [one] { $count } jour
           *[other] { $count } jours
        } de suite.
feat-games = Une dernière !
    .about = Joue { $count ->
            [one] { $count } partie
           *[other] { $count } parties
        }.
feat-orchard = Tout le verger
    .about = Mange { $count ->
            [one] { $count } pomme
           *[other] { $count } pommes
        } en tout.
feat-daily-gold = Jour de gloire
    .about = Décroche l’or à un défi du jour.
