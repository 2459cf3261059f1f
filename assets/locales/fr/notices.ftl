notice-file-error = { $error }.

notice-unsaved = Reste à enregistrer : { $things }
notice-retrying = { $error }. Copperhead va réessayer d’enregistrer { $things }.
notice-closed-unsaved = Copperhead s’est fermé sans enregistrer { $things }. { $error }.
notice-all-saved = Tout est maintenant enregistré.
notice-thing-campaign = tes étoiles de campagne
notice-thing-progress = ta collection
notice-thing-draft = ton niveau dans l’éditeur
notice-thing-scores = tes scores
notice-thing-settings = tes options
notice-thing-unfinished = ta partie en cours

notice-scores-newer = { $error }. Le fichier reste tel quel, et les nouveaux scores ne sont pas enregistrés.
notice-scores-rescued = Les scores étaient endommagés. Copperhead a récupéré { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } et conservé le fichier sous { $kept }.
notice-progress-unreadable = { $error }. Le fichier reste tel quel, et tes prochains exploits et médailles ne seront pas enregistrés.
notice-progress-rescued = Le fichier des médailles et des exploits était endommagé. Copperhead a récupéré ce qu’il a pu et conservé le fichier sous { $kept }.
notice-campaign-unreadable = { $error }. Ta progression dans la campagne n’est pas enregistrée.
notice-campaign-rescued = Le fichier de la campagne était endommagé. Copperhead a récupéré { $levels ->
        [one] { $levels } niveau
       *[other] { $levels } niveaux
    } et conservé le fichier sous { $kept }.
notice-draft-unreadable = Le brouillon de l’éditeur est illisible ({ $cause }). Il est conservé sous { $kept }.

notice-unfinished-taken = Cette partie a été reprise dans une autre fenêtre.
notice-unfinished-kept = Le fichier d’une partie en cours est inutilisable, car { $cause }. Il est conservé sous { $kept }.
notice-unfinished-not-kept = Le fichier d’une partie en cours est inutilisable, car { $cause }. { $error }.
notice-unfinished-left = Le fichier { $path } reste tel quel, car { $cause }.

notice-settings-unreadable = { $error }. Les options par défaut s’appliquent.
notice-settings-newer = { $path } vient d’une version plus récente de Copperhead : il reste tel quel, et les changements ne sont pas enregistrés.
notice-settings-set-aside = Les options sont illisibles (ligne { $line } : { $cause }). Le fichier est conservé sous { $kept }.
notice-settings-skipped = { $count ->
        [1] settings.toml : la ligne { $line } est ignorée ({ $cause }).
       *[other] settings.toml : les lignes { $lines } sont ignorées (ligne { $line } : { $cause }).
    }
notice-settings-not-key-value = elle n’est pas de la forme option = valeur
notice-settings-set-again = la ligne { $line } redéfinit cette option
notice-settings-unknown = settings.toml : { $name } n’est pas une option.
notice-settings-misplaced = settings.toml : { $name } n’est pas une option. Remonte la ligne au-dessus de la première [table].
notice-settings-same-key = settings.toml : { $one } et { $other } désignent la même touche.
notice-settings-bad-value = settings.toml : { $name } ne peut pas valoir { $text }. Il faut { $choices }.

notice-choices-range = un nombre de { $least } à { $most }
notice-choices-switch = true ou false
notice-choices-name = { $letters } lettres au plus
notice-choices-monitor = le dernier écran où se trouvait la fenêtre
notice-choices-key = une touche comme W, Up ou Num8, sauf Esc, Enter, Space, Tab et F11
notice-choices-twists = none, ou des noms comme feast:5 dark, mais pas portal avec mirror
notice-choices-edges = solid ou wrap
notice-choices-scoring = count, flat:N, decay, level ou rush
notice-choices-size = une taille en colonnes par lignes, de 5x5 à 128x128
notice-choices-snake = un serpent de la Collection, comme copperhead ou garter
notice-choices-food = un aliment de la Collection, comme apple ou cherries
notice-choices-theme = auto, copper, meadow, lcd ou high-contrast
notice-choices-mode = classic, arcade, pocket, rush ou custom
notice-choices-bonus = none, arcade ou pocket
