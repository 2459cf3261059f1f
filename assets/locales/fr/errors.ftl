error-file-read = Impossible de lire { $path } : { $cause }
error-file-save = Impossible d’enregistrer { $path } : { $cause }
error-file-save-in = Impossible d’enregistrer dans { $path } : { $cause }
error-file-move = Impossible de déplacer le fichier endommagé { $path } : { $cause }
error-file-newer = il vient d’une version plus récente de Copperhead
error-file-too-large = il dépasse la limite de { $megabytes } Mo

error-not-boss = { $text } n’est pas un boss ({ $names })
error-not-cell = { $text } n’est pas une case telle que 2,0 (ligne,colonne)
error-not-direction = { $text } n’est pas une direction (U, D, L ou R)
error-not-edges = { $text } n’est pas un type de bord (solid ou wrap)
error-not-goal = { $text } n’est pas un objectif (N pour un nombre de pommes, all, exit, puzzle, survive N, length N, outscore N ou boss NOM, avec N de 1 à { $most })
error-not-mode = { $text } n’est pas un mode (classic, arcade, pocket ou rush)
error-not-revision = { $text } n’est pas une révision connue des règles
error-not-scoring = { $text } n’est pas un barème (count, decay, level, rush, ou flat:N avec N de 1 à 1000000)
error-not-size = { $text } n’est pas une taille de plateau telle que 17x15 (colonnes par lignes, 10000 au plus)
error-not-speed = { $text } n’est pas une vitesse de 1 à 9
error-not-strategy = { $text } n’est pas une stratégie (perfect, cycle ou general)
error-not-theme = { $text } n’est pas un thème (copper, meadow, lcd ou high-contrast)
error-not-twist = { $text } n’est pas une variante ({ $names })
error-not-world = { $text } n’est pas un monde ({ $names })

error-setup-size = le plateau fait { $size }, mais chaque côté doit mesurer de { $least } à { $most }
error-setup-off-board = le mur, le départ, le portail ou l’élément en { $cell } est hors du plateau
error-setup-crowded = il y a plus d’un mur, départ, portail ou élément en { $cell }
error-setup-too-many-snakes = le niveau a { $starts } départs, mais une partie compte au plus { $most } serpents
error-setup-too-many-pieces = le niveau a { $pieces } pommes, caisses et cibles, pour une limite de { $most }
error-setup-zero = { $rule } doit valoir au moins 1
error-setup-zero-length = la longueur du serpent
error-setup-zero-bonus = le nombre de pommes et de pas d’un bonus
error-setup-scoring = le barème est { $scoring }, mais une pomme doit valoir de 1 à 1000000
error-setup-twists-in-match = les variantes se jouent avec un seul serpent

error-clash = les variantes « { $one } » et « { $other } » sont incompatibles, car { $reason }
error-clash-crates-portal = une caisse s’ouvre trop près de la tête pour qu’on voie où mène sa pomme
error-clash-order-feast = une seule des pommes numérotées peut être la suivante
error-clash-portal-mirror = un saut pourrait finir dans le serpent miroir, sans esquive possible
error-one-snake = la variante « { $twist } » se joue avec un seul serpent, car { $reason }
error-one-snake-mirror = le serpent miroir occuperait le départ d’un rival

error-replay-other-file = il ne s’agit pas d’un replay Copperhead
error-replay-newer = il vient d’une version plus récente de Copperhead (format { $version }), mets donc le jeu à jour
error-replay-unknown = il semble venir d’une version plus récente de Copperhead, mets donc le jeu à jour
error-replay-too-long = il compte { $moves } mouvements, pour une limite de { $most }
error-replay-diverged = ses mouvements ne mènent pas au résultat enregistré
error-replay-cancelled = il a été annulé
error-replay-damaged = il est endommagé ({ $damage })
error-replay-cut-short = il est tronqué
error-replay-no-header = son en-tête est absent
error-replay-header-cut-short = son en-tête est tronqué ou dépasse 1 Mo
error-replay-snake-count = son résultat n’a pas une entrée par serpent
error-replay-garbled-moves = ses mouvements sont illisibles
error-replay-step-count = ses mouvements ne correspondent pas à son nombre de pas
error-replay-checksum = sa somme de contrôle est incorrecte

error-level-in-file = { $file } : { $cause }
error-level-in-file-at = { $file }:{ $line }:{ $column } : { $cause }
error-level-at = { $line }:{ $column } : { $cause }

error-level-too-large = le fichier dépasse la limite de 1 Mo
error-level-newer = le niveau vient d’une version plus récente de Copperhead, mets donc le jeu à jour
error-level-late-header = une ligne d’en-tête doit précéder le dessin
error-level-key-twice = { $key } figure deux fois
error-level-unknown-key = { $text } n’est pas un champ d’en-tête. Les champs sont { $keys }
error-level-number = { $key } doit être un nombre de { $least } à { $most }
error-level-stars = stars attend le maximum de pas pour trois étoiles puis pour deux, par exemple 90 130
error-level-no-guards = les côtés d’une pomme à piques (%) doivent figurer dans l’en-tête, par exemple « guards: up left »
error-level-guards = guards attend un à trois côtés parmi up, down, left et right, avec une virgule d’une pomme à la suivante
error-level-guards-count = guards donne les côtés de { $given ->
        [one] { $given } pomme
       *[other] { $given } pommes
    }, mais le dessin en a { $drawn } (%)

error-level-no-picture = il manque le dessin du plateau
error-level-too-wide = le dessin dépasse { $most } colonnes
error-level-too-high = le dessin dépasse { $most } lignes
error-level-tab = une tabulation n’a pas de largeur fixe, utilise donc des espaces ou des points
error-level-control = { $character } est un caractère de contrôle, or un niveau est du texte brut
error-level-character = { $character } n’est ni du sol (.), ni un mur (#), ni un départ (^ > v <), ni un portail (1 à 9), ni une pomme (*), ni la lettre d’un autre élément
error-level-needs-latest = { $character } n’est un élément qu’avec « version: { $version } » en tête. Le sol s’écrit . et un mur #
error-level-character-version-1 = { $character } n’est ni du sol (.), ni un mur (#), ni un départ (^ > v <), ni un portail (1 à 9)
error-level-needs-version = { $character } exige « version: { $version } » en tête, où * est une pomme, % une pomme à piques, $ une caisse et + une cible. Un mur s’écrit #

error-level-portal-one-end = le portail { $portal } n’a qu’une extrémité
error-level-portal-third-end = le portail { $portal } a une troisième extrémité
error-level-capital-portal = { $cause }. Une majuscule est un portail, et un mur s’écrit #
error-level-no-start = le serpent n’a pas de départ
error-level-start-faces-edge = le départ fait face au bord
error-level-start-faces-wall = le départ fait face à un mur
error-level-start-faces-spikes = le départ fait face à des piques
error-level-start-faces-crate = le départ fait face à une caisse coincée
error-level-too-many-pieces = il y a plus de { $most } éléments
error-level-too-many-crates = il y a plus de caisses ($) que de cibles (+)
error-level-no-crate = il n’y a pas de caisse ($) pour cette cible
error-level-unreachable-food = le serpent ne peut pas atteindre cette pomme
error-level-unreachable-side = le serpent ne peut atteindre aucun côté libre de cette pomme
error-level-unreachable-crate = le serpent ne peut pas atteindre cette caisse
error-level-second-enemy = il y a plus d’un serpent ennemi (&)
error-level-idle-enemy = un serpent ennemi (&) exige l’objectif outscore ou boss
error-level-no-enemy = cet objectif exige un serpent ennemi (&)
error-level-no-exit = cet objectif exige une sortie (@)
error-level-no-food = cet objectif exige de placer des pommes (*)
error-level-length-at-start = le serpent a dès le départ la longueur à atteindre
error-level-no-key = il n’y a pas de clé pour cette porte
error-level-no-door = il n’y a pas de porte pour cette clé
error-level-no-switch = il n’y a ni levier (s) ni dalle (o) pour cette grille
error-level-no-gate = il n’y a pas de grille (| ou _) à actionner
error-level-unreachable-key = le serpent ne peut pas atteindre cette clé
error-level-unreachable-exit = le serpent ne peut pas atteindre cette sortie
error-level-unreachable-mark = le serpent ne peut pas atteindre cette cible

error-nsnake-no-line = il manque la ligne { $word }
error-nibbles-character = { $character } ne signifie rien dans un niveau Nibbles
error-nibbles-too-many-warps = il y a plus de { $most } téléporteurs
error-nibbles-warp-one-end = le téléporteur { $warp } n’a qu’une extrémité
error-nibbles-warp-third-end = le téléporteur { $warp } a plus de deux extrémités
error-nibbles-warp-no-room = il faut du sol au-dessus et à gauche du téléporteur { $warp }

-warning-keep-as-drawn = Pour garder le dessin tel quel, commence le fichier par « version: 1 »

warning-level-text-skipped = cette ligne est ignorée, comme tout texte autour du dessin. Un titre se place après « name: », un commentaire après « ; »
warning-level-quoted = le « > » devant chaque ligne est lu comme une marque de citation
warning-level-blank-lines = les lignes vides au milieu du dessin sont ignorées. { -warning-keep-as-drawn }
warning-level-blank-row = cette ligne vide est lue comme une ligne de sol
warning-level-indent = le retrait devant chaque ligne est ignoré. { -warning-keep-as-drawn }
warning-level-row-indent = le retrait de cette ligne est lu comme du sol
warning-level-spaces = les espaces entre les cases sont ignorés. { -warning-keep-as-drawn }
warning-level-portal-like-wall = { $portal } est un portail. Un mur s’écrit #
warning-level-stuck-crate = cette caisse ne semble pouvoir atteindre aucune cible, et sera donc déplacée

startup-no-display = erreur : impossible d’ouvrir une fenêtre, faute d’affichage. Lance le jeu depuis un bureau, ou définis DISPLAY ou WAYLAND_DISPLAY. copperhead-cli fonctionne sans affichage.
startup-no-gpu = erreur : aucun pilote graphique ne fonctionne avec DirectX 12, Metal, Vulkan ou OpenGL. Installe le pilote de ta carte graphique ou mets-le à jour. Sous Linux, libvulkan1 et mesa-vulkan-drivers suffisent, même sans carte graphique.
startup-no-surface = erreur : le pilote graphique ne peut pas dessiner dans cette fenêtre. Mets-le à jour, ou choisis-en un autre en réglant WGPU_BACKEND sur vulkan, dx12 ou gl.
startup-no-library = erreur : il manque une bibliothèque du système de fenêtrage. Installe libxkbcommon-x11, libXcursor et libXi (sous Debian : libxkbcommon-x11-0 libxcursor1 libxi6).
startup-no-fonts = erreur : cet ordinateur n’a aucune police. Installes-en une, n’importe laquelle (sous Debian : fonts-dejavu-core).
startup-panic = erreur : Copperhead ne peut pas continuer. { $message }
startup-driver-fails = erreur : Copperhead s’est fermé, car le pilote graphique échoue sans cesse ({ $cause }).
