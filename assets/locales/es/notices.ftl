notice-file-error = { $error }.

notice-unsaved = Falta guardar { $things }
notice-retrying = { $error }. Copperhead seguirá intentando guardar { $things }.
notice-closed-unsaved = Copperhead se cerró sin guardar { $things }. { $error }.
notice-all-saved = Ya está todo guardado.
notice-thing-campaign = tus estrellas de la campaña
notice-thing-progress = tu colección
notice-thing-draft = tu nivel del editor
notice-thing-scores = tus récords
notice-thing-settings = tus ajustes
notice-thing-unfinished = tu partida pendiente

notice-scores-newer = { $error }. Se deja como está, y los nuevos récords no se guardan.
notice-scores-rescued = { $games ->
    [one] Los récords estaban dañados. Copperhead rescató { $games } partida y conservó el archivo como { $kept }.
   *[other] Los récords estaban dañados. Copperhead rescató { $games } partidas y conservó el archivo como { $kept }.
}
notice-progress-unreadable = { $error }. Se deja como está, y no se guardan nuevas medallas ni logros.
notice-progress-rescued = El archivo de medallas y logros estaba dañado. Copperhead rescató lo que pudo y conservó el archivo como { $kept }.
notice-campaign-unreadable = { $error }. El progreso de la campaña no se guarda.
notice-campaign-rescued = { $levels ->
    [one] El archivo de la campaña estaba dañado. Copperhead rescató { $levels } nivel y conservó el archivo como { $kept }.
   *[other] El archivo de la campaña estaba dañado. Copperhead rescató { $levels } niveles y conservó el archivo como { $kept }.
}
notice-draft-unreadable = No se puede leer el borrador del editor ({ $cause }). Se conserva como { $kept }.

notice-unfinished-taken = Esa partida se ha continuado en otra ventana.
notice-unfinished-kept = No se puede continuar una partida pendiente, porque { $cause }. Se conserva como { $kept }.
notice-unfinished-not-kept = No se puede continuar una partida pendiente, porque { $cause }. { $error }.
notice-unfinished-left = { $path } se deja como está, porque { $cause }.

notice-settings-unreadable = { $error }. Se usan los ajustes predeterminados.
notice-settings-newer = { $path } es de un Copperhead más reciente, así que se deja como está y los cambios no se guardan.
notice-settings-set-aside = No se pueden leer los ajustes (línea { $line }: { $cause }). Se conservan como { $kept }.
notice-settings-skipped =
    { $count ->
        [1] settings.toml: se omite la línea { $line } ({ $cause }).
       *[other] settings.toml: se omiten las líneas { $lines } (línea { $line }: { $cause }).
    }
notice-settings-not-key-value = no tiene la forma clave = valor
notice-settings-set-again = la línea { $line } repite ese ajuste
notice-settings-unknown = settings.toml: { $name } no es un ajuste.
notice-settings-misplaced = settings.toml: { $name } no es un ajuste. Súbelo por encima de la primera [tabla].
notice-settings-same-key = settings.toml: { $one } y { $other } indican la misma tecla.
notice-settings-bad-value = settings.toml: { $name } no puede ser { $text }. Admite { $choices }.

notice-choices-range = de { $least } a { $most }
notice-choices-switch = true o false
notice-choices-name = { $letters ->
    [one] hasta { $letters } letra
   *[other] hasta { $letters } letras
}
notice-choices-monitor = el último monitor en el que estuvo la ventana
notice-choices-key = una tecla como W, Up o Num8, pero no Esc, Enter, Space, Tab ni F11
notice-choices-twists = none, o nombres como feast:5 dark, pero no portal con mirror
notice-choices-edges = solid o wrap
notice-choices-scoring = count, flat:N, decay, level o rush
notice-choices-size = columnas por filas, de 5x5 a 128x128
notice-choices-snake = una serpiente de la Colección, como copperhead o garter
notice-choices-food = una comida de la Colección, como apple o cherries
notice-choices-theme = auto, copper, meadow, lcd o high-contrast
notice-choices-mode = classic, arcade, pocket, rush o custom
notice-choices-bonus = none, arcade o pocket
