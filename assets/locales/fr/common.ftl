separator-list = ,{" "}
separator-sentences = {" "}
separator-items = ,{" "}
separator-and = {" "}et{" "}
separator-or = {" "}ou{" "}

apples = Pommes
autopilot = Pilote auto
back = Retour
bonus = Bonus
campaign = Campagne
cancel = Annuler
change-name = Changer de nom
columns = Colonnes
continue = Continuer
custom = Perso
daily = Défi du jour
editor = Éditeur
games = Jeux
help = Aide
home = Accueil
length = Longueur
mute = Sourdine
unmute = Remettre le son
next = Valeur suivante
previous = Valeur précédente
none = Sans
off = Non
pause = Pause
play = Jouer
play-again = Rejouer
quit = Quitter
race = Défier
restart = Relancer
rows = Lignes
score = Score
scores = Scores
settings = Options
share = Partager
speed = Vitesse
statistics = Statistiques
steer = Diriger
time = Temps
turn = Tourner
twists = Variantes
versus = Versus
watch = Voir
you = Toi

best = Record : { $score }
new-best = Nouveau record !
not-played = Pas encore joué
nothing = –
part-of = { $part } sur { $whole }
percent = { $percent } %
by-author = Par { $name }
unnamed-level = Niveau
game-and-score = { $game }, score { $score }
stars = { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
stars-earned = { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur { $most }

no-folder = Il n’y a aucun dossier où enregistrer.
no-home-folder = Sans dossier personnel, rien n’est enregistré. Indique un dossier dans COPPERHEAD_HOME.
cannot-start = Impossible de lancer cette partie : { $cause }.
cannot-play = Impossible de lancer { $name } : { $cause }.
this-replay = ce replay

hint-choose = Choisir
hint-back = Retour
hint-change = Changer
hint-scroll = Défiler
hint-tip = { $name }. { $about }

key-enter = Entrée
key-escape = Échap
key-space = Espace
key-tab = Tab
key-page = Pg préc/suiv
key-left-right = Gauche/Droite
key-delete = Suppr
key-backspace = Retour arr.
key-insert = Inser
key-home = Début
key-end = Fin
key-page-up = Pg préc
key-page-down = Pg suiv
key-caps-lock = Verr Maj
key-left-shift = Maj gauche
key-right-shift = Maj droite
key-left-ctrl = Ctrl gauche
key-right-ctrl = Ctrl droite
key-left-alt = Alt
key-right-alt = Alt Gr
key-pair = { $one }/{ $other }
key-hold = Maintenir { $key }
key-with-ctrl = Ctrl+{ $key }
key-with-cmd = Cmd+{ $key }
keyset-arrows = Flèches
keyset-numpad = Pavé num.

direction-up = Haut
direction-down = Bas
direction-left = Gauche
direction-right = Droite

pad-south = A
pad-east = B
pad-north = Y
pad-west = X
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-start = Start
pad-directions = Croix
pad-shoulders = LB/RB
pad-triggers = LT/RT
pad-select = Select

mouse-click = Clic
mouse-right-click = Clic droit
mouse-middle-click = Clic molette
mouse-drag = Glisser
mouse-right-drag = Clic droit glissé
mouse-wheel = Molette

device-keyboard = Clavier
device-pad = Manette
device-mouse = Souris
