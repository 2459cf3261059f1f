mode-rush = Rush
    .about = Trois minutes. Avale les pistes d’un trait, tiens le combo et choisis tes atouts.
scoring-rush = Rush
    .about = Les pommes d’affilée valent de plus en plus, et le multiplicateur s’applique.

error-rush-snakes = Rush se joue avec un seul serpent
error-rush-twist = Rush est incompatible avec « { $twist } » : il a ses propres pommes et ses propres chocs, et n’accepte que { $allowed }

rush-lines = Fais des lignes parfaites
    .about = Chaque pomme d’affilée vaut plus. Toute une piste sans trou : gros bonus.
rush-chain = Tiens le combo
    .about = Manger porte le multiplicateur jusqu’à ×8. Il baisse si la jauge se vide.
rush-grazes = Frôle
    .about = Passer au ras d’un mur ou de ton corps rapporte aussi.
rush-perks = Choisis un atout
    .about = Trois au choix, toutes les 30 s.
rush-crash = Un choc n’est pas la fin
    .about = Tu perds le combo, la moitié de ta longueur et quatre secondes, et le chrono tourne.

rush-multiplier = ×{ $times }
rush-chain-of = Combo de { $apples }
rush-clean-line = Ligne parfaite ! +{ $points }
rush-perks-held = Tes atouts
rush-helmet-used = Choc gratuit · Tourne !
rush-time-lost = −{ $seconds } s · Tourne !

rush-over = Terminé !
rush-length = Longueur { $length }
tally-apples = { $count ->
        [one] { $count } pomme
       *[other] { $count } pommes
    }
tally-lines = { $count ->
        [one] { $count } ligne parfaite
       *[other] { $count } lignes parfaites
    }
tally-grazes = { $count ->
        [one] { $count } frôlement
       *[other] { $count } frôlements
    }
tally-summary = Combo max { $chain } · { $crashes ->
    [0] aucun choc
    [one] { $crashes } choc
   *[other] { $crashes } chocs
}

perk-slow-burn = Jauge lente
    .about = La jauge se vide un tiers moins vite.
perk-hot-streak = Multi rapide
    .about = Le multiplicateur monte deux fois plus vite, la jauge dure moins.
perk-turbo = Plus vite, +20 %
    .about = Plus de vitesse, 20 % de points en plus.
perk-cruise = Plus lent, +10 %
    .about = Moins de vitesse, 10 % de points en plus.
perk-diet = Format court
    .about = Raccourcis de moitié, et grandis moins.
perk-heavyweight = Grandir paie
    .about = Grandis deux fois plus vite. +1 % par case.
perk-helmet = 2 chocs gratuits
    .about = Tes deux prochains chocs ne coûtent rien.
perk-scissors = Coupe-queue
    .about = Te mordre ne fait que te couper la queue.
perk-bumpers = Murs mous
    .about = Les murs te dévient, sans pénalité.
perk-daredevil = Frôler paie
    .about = Les frôlements valent triple et figent la jauge.
perk-cherry = Pomme finale ×3
    .about = La dernière pomme d’une piste vaut triple.
perk-long-trails = Pistes longues
    .about = Chacune a deux pommes de plus, mais part plus loin.
perk-twin-trails = Deux pistes
    .about = Tu en as toujours deux au choix.
perk-next-door = Pistes proches
    .about = Les pistes partent près de toi.
perk-overtime = Prolongations
    .about = Chaque ligne parfaite ajoute un peu de temps.
perk-cornering = Virages ×2
    .about = Une pomme juste après un virage vaut double.
perk-all-in = +25 %, risqué
    .about = 25 % de points en plus. Un choc coûte 12 s.
perk-loose-line = Trous permis
    .about = Les pommes comptent d’affilée même après quatre pas à vide.
