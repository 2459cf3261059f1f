notice-file-error = { $error }.

notice-unsaved = Ancora da salvare: { $things }
notice-retrying = { $error }. Copperhead riproverà a salvare { $things }.
notice-closed-unsaved = Copperhead si è chiuso senza salvare { $things }. { $error }.
notice-all-saved = Ora è tutto salvato.
notice-thing-campaign = le stelle della campagna
notice-thing-progress = la collezione
notice-thing-draft = il livello nell’editor
notice-thing-scores = i punteggi
notice-thing-settings = le impostazioni
notice-thing-unfinished = la partita in sospeso

notice-scores-newer = { $error }. Il file resta com’è e i nuovi punteggi non vengono salvati.
notice-scores-rescued =
    { $games ->
        [one] I punteggi erano danneggiati. Copperhead ha recuperato { $games } partita e conservato il file come { $kept }.
       *[other] I punteggi erano danneggiati. Copperhead ha recuperato { $games } partite e conservato il file come { $kept }.
    }
notice-progress-unreadable = { $error }. Il file resta com’è e le nuove medaglie e imprese non vengono salvate.
notice-progress-rescued = Il file di medaglie e imprese era danneggiato. Copperhead ha recuperato il possibile e conservato il file come { $kept }.
notice-campaign-unreadable = { $error }. I progressi nella campagna non vengono salvati.
notice-campaign-rescued =
    { $levels ->
        [one] Il file della campagna era danneggiato. Copperhead ha recuperato { $levels } livello e conservato il file come { $kept }.
       *[other] Il file della campagna era danneggiato. Copperhead ha recuperato { $levels } livelli e conservato il file come { $kept }.
    }
notice-draft-unreadable = Impossibile leggere la bozza dell’editor ({ $cause }). È conservata come { $kept }.

notice-unfinished-taken = Quella partita è stata ripresa in un’altra finestra.
notice-unfinished-kept = Impossibile caricare il file di una partita in sospeso, perché { $cause }. È conservato come { $kept }.
notice-unfinished-not-kept = Impossibile caricare il file di una partita in sospeso, perché { $cause }. { $error }.
notice-unfinished-left = Il file { $path } resta com’è, perché { $cause }.

notice-settings-unreadable = { $error }. Sono in uso le impostazioni predefinite.
notice-settings-newer = { $path } proviene da una versione più recente di Copperhead, quindi resta com’è e le modifiche non vengono salvate.
notice-settings-set-aside = Impossibile leggere le impostazioni (riga { $line }: { $cause }). Il file è conservato come { $kept }.
notice-settings-skipped =
    { $count ->
        [1] settings.toml: la riga { $line } viene ignorata ({ $cause }).
       *[other] settings.toml: le righe { $lines } vengono ignorate (riga { $line }: { $cause }).
    }
notice-settings-not-key-value = non è nella forma chiave = valore
notice-settings-set-again = la riga { $line } ripete la stessa impostazione
notice-settings-unknown = settings.toml: { $name } non è un’impostazione.
notice-settings-misplaced = settings.toml: { $name } non è un’impostazione. Sposta la riga in alto, prima di ogni [tabella].
notice-settings-same-key = settings.toml: { $one } e { $other } indicano lo stesso tasto.
notice-settings-bad-value = settings.toml: { $name } non può essere { $text }. Accetta { $choices }.

notice-choices-range = valori da { $least } a { $most }
notice-choices-switch = true o false
notice-choices-name = fino a { $letters } lettere
notice-choices-monitor = l’ultimo monitor su cui si trovava la finestra
notice-choices-key = un tasto come W, Up o Num8, ma non Esc, Enter, Space, Tab o F11
notice-choices-twists = none, o nomi come feast:5 dark, ma non portal insieme a mirror
notice-choices-edges = solid o wrap
notice-choices-scoring = count, flat:N, decay, level o rush
notice-choices-size = colonne per righe, da 5x5 a 128x128
notice-choices-snake = un serpente della Collezione, come copperhead o garter
notice-choices-food = un cibo della Collezione, come apple o cherries
notice-choices-theme = auto, copper, meadow, lcd o high-contrast
notice-choices-mode = classic, arcade, pocket, rush o custom
notice-choices-bonus = none, arcade o pocket
