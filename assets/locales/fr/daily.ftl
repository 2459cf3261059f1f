daily-about = La même partie pour tout le monde. Essais illimités : bats le fantôme pour décrocher l’or.
daily-of = Défi du { $date }
    .practice = Entraînement, { $date }
daily-medal = { $medal } du { $date }
daily-next = Prochain défi dans { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-new-day = Un nouveau jour commence, et voici son défi.
daily-streak = { $days ->
        [0] Marque aujourd’hui pour lancer une série
        [one] Série : { $days } jour
       *[other] Série : { $days } jours
    }
daily-earlier = Mois précédent
daily-later = Mois suivant
daily-day = { $date } : { $title }. { $best }. { $medals } Pour l’entraînement seulement.
    .today = Aujourd’hui : { $title }. { $best }. { $medals }
daily-marks = Médailles à { $bronze }, { $silver } et { $gold }.
    .waiting = Le fantôme établit les médailles…
daily-copy = Copier le score
    .detail = Ton record du jour, en une ligne à coller dans une discussion.
daily-copied = Ton score est dans le presse-papiers.
daily-result = Copperhead { $date } · { $title } · { $medal } { $score } · série de { $streak }

date-figures = { TWO_DIGITS($day) }/{ TWO_DIGITS($month) }/{ $year }
date-day-month = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }
date-with-weekday = { UPPER_FIRST($weekday) } { $date }
date-month-year = { UPPER_FIRST($month) } { $year }
month-1 = janvier
    .with-day = janvier
month-2 = février
    .with-day = février
month-3 = mars
    .with-day = mars
month-4 = avril
    .with-day = avril
month-5 = mai
    .with-day = mai
month-6 = juin
    .with-day = juin
month-7 = juillet
    .with-day = juillet
month-8 = août
    .with-day = août
month-9 = septembre
    .with-day = septembre
month-10 = octobre
    .with-day = octobre
month-11 = novembre
    .with-day = novembre
month-12 = décembre
    .with-day = décembre
weekday-1 = lundi
    .letter = L
weekday-2 = mardi
    .letter = M
weekday-3 = mercredi
    .letter = M
weekday-4 = jeudi
    .letter = J
weekday-5 = vendredi
    .letter = V
weekday-6 = samedi
    .letter = S
weekday-7 = dimanche
    .letter = D

day-plain-1 = Retour aux sources
day-plain-2 = Rien que pour ta pomme
day-maze-1 = Au pied du mur
day-maze-2 = Tours et détours
day-rush-solid-1 = Heure de pointe
day-rush-solid-2 = Trois minutes chrono
day-rush-wrap-1 = Ni murs ni freins
day-rush-wrap-2 = Le tour du monde
day-rush-mirror-1 = Bouchées doubles
day-rush-mirror-2 = Sème ton reflet
day-rush-dark-1 = Train de nuit
day-rush-dark-2 = Pleins phares
day-feast-1 = Il y a du rab
day-feast-2 = Buffet à volonté
day-bricks-1 = En travaux
day-bricks-2 = Brique par brique
day-portal-1 = Par ici, par là
day-portal-2 = Raccourcis
day-flip-1 = Tête-à-queue
day-flip-2 = Pile ou face
day-drift-1 = Pomme qui roule
day-drift-2 = Repas à emporter
day-mirror-1 = Faux frère
day-mirror-2 = Voir double
day-poison-1 = Ne mange pas ça
day-poison-2 = Aux champignons
day-dark-1 = Couvre-feu
day-dark-2 = Aux chandelles
day-zen-1 = Restons zen
day-zen-2 = Jour de repos
day-shield-1 = Qui s’y frotte
day-shield-2 = Attaque de flanc
day-crates-1 = Colis express
day-crates-2 = Passage en caisse
day-keys-1 = À double tour
day-keys-2 = Sésame, ouvre-toi
day-cheese-1 = Des petits trous
day-cheese-2 = De fil en aiguille
day-statues-1 = Rester de marbre
day-statues-2 = Le jardin des statues
day-mines-1 = Mine de rien
day-mines-2 = Mèche courte
day-arrows-1 = Sens unique
day-arrows-2 = Parcours fléché
day-magnet-1 = Charme magnétique
day-magnet-2 = Service d’étage
day-phase-1 = Ni vu ni connu
day-phase-2 = Deux mondes
day-order-1 = Chacun son tour
day-order-2 = Menu cinq plats
day-hurdles-1 = Le grand saut
day-hurdles-2 = Saute-mouton
day-hedges-1 = En friche
day-hedges-2 = La main verte
