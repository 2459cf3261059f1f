world-garden = Le Jardin
    .story = Les escargots parlent d’une couronne de cuivre, très loin d’ici.
    .finished = Il y a un trou dans la dernière haie et, au-delà, du sable chaud.
    .homeward = Et voici la haie, et son trou, et l’odeur de l’herbe coupée.
world-dunes = Les Dunes
    .story = On a traîné quelque chose de lourd sur ce sable.
    .onward = Vers les Dunes
    .finished = Le sable devient humide. Au loin, des grenouilles coassent.
    .homeward = Le vent a effacé jusqu’au dernier de tes faux pas.
world-marsh = Le Marais
    .story = La trace s’enlise, mais les lucioles connaissent le chemin.
    .onward = Vers le Marais
    .finished = La brume se lève sur une montagne blanche.
    .homeward = Les lucioles t’éclairent jusqu’à l’autre rive. Elles ont toujours cru en toi.
world-glacier = Le Glacier
    .story = Dur, quand on a le sang froid. La neige est poudrée de cuivre.
    .onward = Vers le Glacier
    .finished = De la fumée monte de sous la glace.
    .homeward = Ta trace est encore là, dans la neige. C’est celle d’un serpent bien plus petit.
world-foundry = La Fonderie
    .story = C’est ici qu’on a coulé la couronne, et les feux brûlent encore.
    .onward = Vers la Fonderie
    .finished = Derrière le dernier fourneau, un escalier s’enfonce sous terre.
    .homeward = Un à un, les marteaux se taisent pour regarder passer leur chef-d’œuvre.
world-caverns = Les Cavernes
    .story = Tout au fond, le Roi de Cuivre attend.
    .onward = Vers les Cavernes
    .finished = Le Roi desserre ses anneaux. La couronne roule sur le sol et s’arrête sous ton nez.
    .homeward = La couronne est plus lourde qu’elle n’en avait l’air. Sans elle, le Roi semble plutôt soulagé.

campaign-standing = Niveau { $level }/{ $levels }
campaign-worlds = Autres mondes
campaign-previous = Monde précédent
campaign-next = Monde suivant
campaign-boss = boss
campaign-how-to-open = Termine le niveau { $levels } pour débloquer celui-ci.

campaign-world-finished = Monde terminé !
campaign-finished = Le Roi est vaincu !
campaign-take-crown = Prendre la couronne
campaign-new-best = Record battu de { $steps } pas.
campaign-skip = Passer
campaign-short-of-exit = Il ne restait qu’à sortir
campaign-short-of-steps = Il restait { $steps } pas à tenir
campaign-wrong-length = Ta longueur était de { $length } au lieu de { $needed }
campaign-short-of-boss = { $done ->
        [one] { $done } morsure
       *[other] { $done } morsures
    } sur { $needed }

ending = Épilogue
ending-next = Suite
ending-skip = Passer
ending-title = Retour au bercail
ending-leave = Voir la carte
ending-last-line = Tu laisses la couronne sur la pelouse. Il y a là une pomme, et elle ne va pas se manger toute seule.
ending-totals = { $levels ->
        [one] { $levels } niveau
       *[other] { $levels } niveaux
    } sur { $count } en { $steps } pas, et { $stars }.
ending-levels-left = { $levels ->
        [one] Il reste { $levels } niveau à terminer. La carte te dira lequel.
       *[other] Il reste { $levels } niveaux à terminer. La carte te dira lesquels.
    }
ending-stars-left = { $stars ->
        [one] Il reste { $stars } étoile à gagner en finissant un niveau en moins de pas.
       *[other] Il reste { $stars } étoiles à gagner en finissant des niveaux en moins de pas.
    }
ending-nothing-left = Toutes les étoiles sont à toi. Il te reste tes propres records à battre, et les énigmes.
