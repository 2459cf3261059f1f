home-best = Rekord { $score }
home-games = { $games } insgesamt
home-versus = Für 2–8
home-daily-new = Heute neu
home-daily-streak = Serie halten: { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
home-daily-played = Rekord { $score }, Serie { $days }
home-next-unfinished = Nächstes angefangenes Spiel
home-continue-one-of = Fortsetzen · { $part } von { $whole }
home-paste = Code einfügen
home-paste-hint = Geteilten Code öffnen

games-surprise = Überrasch mich
    .detail = Klassik, Arcade oder Pocket mit ein, zwei Varianten.
games-mix = Eigenes Spiel
    .detail = Bestimme alle Regeln und Varianten selbst.
games-best-at = Rekord { $score } bei Tempo { $speed }
games-mazes = Labyrinthe
games-maze = Pocket mit Wänden: { $terms }.
games-speed = { $mode }: alle { $milliseconds } ms ein Schritt. Jedes Tempo hat eigene Rekorde.

custom-sides = Von { $least } bis { $most }.
custom-length = Die Länge der Schlange. Was am Start keinen Platz hat, entrollt sich unterwegs.
custom-speed = Alle { $milliseconds } ms ein Schritt.
custom-speed-up = Tempozuwachs
    .detail = Um wie viel jeder Apfel das Spiel beschleunigt, bis Tempo 9.
custom-scoring = Wertung
custom-bonus = Ein Stern, der nach so vielen Äpfeln erscheint und nicht lange wartet.
custom-clash = Beides geht nicht: { $cause }.

campaign-level = Level { $number }: { $name }
campaign-marks = Drei Sterne in { $three ->
    [one] { $three } Schritt
   *[other] { $three } Schritten
}, zwei in { $two }.
campaign-best = Dein Rekord: { $steps }.
campaign-locked = Gesperrt
    .detail = Schaffe ein früheres Level, um dieses freizuschalten.

levels-title = Deine Level
levels-paste = Code einfügen
levels-none = Noch keine. Bau eins im Editor oder füge einen geteilten Code ein.
levels-more = Mehr zeigen
levels-folder = Zieh eine Datei (.level, .nsnake oder .gnl) ins Fenster oder leg sie in { $path }
levels-unplayable = Nicht spielbar
levels-edit = Bearbeiten
levels-edit-named = „{ $name }“ bearbeiten
levels-menu = Mehr
levels-menu-named = Mehr zu „{ $name }“
levels-rename = Umbenennen
levels-duplicate = Duplizieren
levels-duplicated = Die Kopie heißt „{ $name }“.
levels-delete = Löschen
levels-was-deleted = „{ $name }“ wurde gelöscht. Am Ende dieser Liste kannst du es zurückholen.
levels-deleted = Gelöscht
levels-deleted-folder = Sie bleiben in { $path }, bis du sie dort entfernst.
levels-bring-back = Zurückholen
levels-bring-back-named = „{ $name }“ zurückholen
levels-brought-back = „{ $name }“ ist wieder da.
levels-cannot-move = { $path } lässt sich nicht verschieben: { $cause }

scores-none = Noch keine Spiele
    .detail = Jede Kombination von Regeln hat ihre eigenen Top Ten.
scores-turn = Andere Listen
scores-finished = { $name }, geschafft
scores-recent = Letzte Spiele
scores-daily = Tagesspiele
scores-game = Spiel
scores-name = Name
scores-date = Datum
scores-row = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}, Länge { $length }, Zeit { $time }

stats-in-all = Insgesamt
stats-games = Spiele
stats-time = Spielzeit
stats-streak = Serie in Tagen
stats-endings = Wie die Spiele endeten
stats-edge = Am Rand
stats-obstacle = An einem Hindernis
stats-snake = An dir oder einer Schlange
stats-timed-out = Mit dem Abpfiff
stats-given-up = Aufgegeben
stats-won = Gewonnen
stats-plot = Letzte Ergebnisse, älteste zuerst, bis { $highest }. { $game }
stats-no-plot = Nach drei Spielen mit denselben Regeln siehst du hier den Verlauf deiner Punkte.
stats-clear = Rekorde löschen
stats-clear-question = Alle Rekorde löschen?
    .warning = Alle Bestenlisten samt Replays, die Serie und die Statistik sind dann für immer weg. Medaillen, Erfolge und Looks bleiben.
    .no = Behalten
    .yes = Löschen

settings-language = Sprache (Language)
    .detail = Sie wechselt sofort.
settings-theme = Design
    .detail = „Nach Modus“ heißt LCD für Pocket und sonst Kupfer.
settings-theme-by-mode = Nach Modus
settings-volume = Lautstärke
    .detail = Die Taste { $key } schaltet überall den Ton aus.
settings-muted = Stumm
settings-scale = Skalierung
    .detail = Die Größe von Text und Menüs.
settings-fullscreen = Vollbild
    .detail = F11 schaltet überall um.
settings-reduced-motion = Weniger Bewegung
    .detail = Kein Wackeln, keine Blitze oder Partikel, und die Menüs stehen still.
settings-crash-grace = Gnadenfrist
    .detail = 80 ms mehr Zeit, um kurz vor einem Crash abzubiegen.
settings-two-keys = Mit zwei Tasten steuern
    .detail = Links und rechts gelten aus Sicht der Schlange.
settings-reverse-swipe = Zwei-Finger-Wischen umkehren
    .detail = Für Touchpads, bei denen die Schlange gegen die Wischrichtung abbiegt.
settings-splits = Splits
    .detail = Deine Zeit für 25, 50 und 100 Äpfel im Vergleich zum Rekord.
settings-keys = Tasten ändern
    .detail = Vier Sätze Steuertasten sowie die Tasten für Pause, Neustart und Ton.
settings-unsigned = Deine Rekorde haben noch keinen Namen.
settings-signed = Deine Rekorde tragen den Namen { $name }.

languages = Sprache
languages-system = Wie das System: { $name }
languages-no-font = Auf diesem Computer fehlt eine Schrift für: { $languages }. Installiere eine, etwa Noto Sans CJK.
languages-unchecked = Die Übersetzungen stammen von einem Sprachmodell und sind noch nicht muttersprachlich geprüft.

keys = Tasten
    .detail = Bei Steuertasten zählt die Lage auf der Tastatur, bei P, R und M der Buchstabe.
keys-set = Satz { $number }
keys-others = Andere Tasten
keys-steering = { $direction } (Satz { $set })
keys-waiting = Taste drücken
keys-press = Drücke die Taste für „{ $name }“ oder Esc zum Abbrechen.
keys-reserved = { $key } bedient die Menüs und lässt sich nicht belegen.
keys-swapped = { $key } war mit „{ $other }“ belegt, darum wurde getauscht: „{ $other }“ liegt jetzt auf { $given }.
keys-reset = Alle zurücksetzen
keys-were-reset = Alle Tasten sind wieder wie am Anfang.

name-yours = Dein Name
name-how = Tippe ihn ein oder wähle die Buchstaben.
name-how-number = Tippe die Zahl ein oder wähle die Ziffern. Leer heißt: keine.
name-done = Fertig
name-delete = Löschen

help-title = So wird gespielt
help-eating = Fressen
    .about = Äpfel bringen Punkte und Länge. Fülle das Spielfeld, um zu gewinnen.
help-turning = Vorab drücken
    .about = Zwei Richtungen werden vorgemerkt. So klappt auch die schnelle Kehrtwende.
help-crashing = Nicht anstoßen
    .about = Wände, feste Ränder und dein eigener Körper beenden das Spiel.
help-wrapping = Offene Ränder
    .about = Ein gepunkteter Rand führt zur anderen Seite.
help-bonus = Bonussterne
    .about = Mehr Punkte ohne mehr Länge, bis der Ring abläuft.
help-portals = Portale
    .about = Kriech in ein Portal, und du kommst aus dem Gegenstück.
help-controls = Steuerung
help-mouse = Maus oder Touchpad
