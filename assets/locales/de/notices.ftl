notice-file-error = { $error }.

notice-unsaved = Noch nicht gespeichert: { $things }
notice-retrying = { $error }. Copperhead versucht weiter, Folgendes zu speichern: { $things }.
notice-closed-unsaved = Copperhead wurde beendet, ohne Folgendes zu speichern: { $things }. { $error }.
notice-all-saved = Jetzt ist alles gespeichert.
notice-thing-campaign = Sterne der Kampagne
notice-thing-progress = Sammlung
notice-thing-draft = Level im Editor
notice-thing-scores = Rekorde
notice-thing-settings = Optionen
notice-thing-unfinished = angefangenes Spiel

notice-scores-newer = { $error }. Sie bleibt unverändert, und neue Rekorde werden nicht gespeichert.
notice-scores-rescued = Die Datei mit den Rekorden war beschädigt. Copperhead hat { $games ->
    [one] { $games } Spiel
   *[other] { $games } Spiele
} gerettet und die Datei als { $kept } aufbewahrt.
notice-progress-unreadable = { $error }. Die Datei bleibt unverändert, und neue Medaillen und Erfolge werden nicht gespeichert.
notice-progress-rescued = Die Datei mit Medaillen und Erfolgen war beschädigt. Copperhead hat gerettet, was zu retten war, und die Datei als { $kept } aufbewahrt.
notice-campaign-unreadable = { $error }. Der Fortschritt in der Kampagne wird nicht gespeichert.
notice-campaign-rescued = Die Datei der Kampagne war beschädigt. Copperhead hat { $levels } Level gerettet und die Datei als { $kept } aufbewahrt.
notice-draft-unreadable = Der Entwurf im Editor lässt sich nicht lesen ({ $cause }). Er wird als { $kept } aufbewahrt.

notice-unfinished-taken = Dieses Spiel wurde in einem anderen Fenster fortgesetzt.
notice-unfinished-kept = Ein angefangenes Spiel lässt sich nicht fortsetzen: { $cause }. Es wird als { $kept } aufbewahrt.
notice-unfinished-not-kept = Ein angefangenes Spiel lässt sich nicht fortsetzen: { $cause }. { $error }.
notice-unfinished-left = { $path } bleibt unverändert: { $cause }.

notice-settings-unreadable = { $error }. Es gelten die Standardoptionen.
notice-settings-newer = { $path } stammt aus einer neueren Copperhead-Version und bleibt unverändert. Änderungen werden nicht gespeichert.
notice-settings-set-aside = Die Optionen lassen sich nicht lesen (Zeile { $line }: { $cause }). Aufbewahrt als { $kept }.
notice-settings-skipped = { $count ->
    [1] settings.toml: Zeile { $line } wird übersprungen ({ $cause }).
   *[other] settings.toml: Die Zeilen { $lines } werden übersprungen (Zeile { $line }: { $cause }).
}
notice-settings-not-key-value = nicht in der Form Name = Wert
notice-settings-set-again = Zeile { $line } setzt den Wert erneut
notice-settings-unknown = settings.toml: { $name } ist keine Option.
notice-settings-misplaced = settings.toml: { $name } steht an der falschen Stelle. Verschiebe die Zeile über die erste [Tabelle].
notice-settings-same-key = settings.toml: { $one } und { $other } nennen dieselbe Taste.
notice-settings-bad-value = settings.toml: { $name } kann nicht { $text } sein. Erlaubt: { $choices }.

notice-choices-range = { $least } bis { $most }
notice-choices-switch = true oder false
notice-choices-name = bis zu { $letters } Buchstaben
notice-choices-monitor = der Monitor, auf dem das Fenster zuletzt war
notice-choices-key = eine Taste wie W, Up oder Num8, aber nicht Esc, Enter, Space, Tab oder F11
notice-choices-twists = none oder Namen wie feast:5 dark, aber nicht portal mit mirror
notice-choices-edges = solid oder wrap
notice-choices-scoring = count, flat:N, decay, level oder rush
notice-choices-size = Spalten mal Zeilen, 5x5 bis 128x128
notice-choices-snake = eine Schlange aus der Sammlung, etwa copperhead oder garter
notice-choices-food = ein Futter aus der Sammlung, etwa apple oder cherries
notice-choices-theme = auto, copper, meadow, lcd oder high-contrast
notice-choices-mode = classic, arcade, pocket, rush oder custom
notice-choices-bonus = none, arcade oder pocket
