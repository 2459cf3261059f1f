error-file-read = { $path } lässt sich nicht lesen: { $cause }
error-file-save = { $path } lässt sich nicht speichern: { $cause }
error-file-save-in = In { $path } lässt sich nichts speichern: { $cause }
error-file-move = Die beschädigte Datei { $path } lässt sich nicht verschieben: { $cause }
error-file-newer = Die Datei stammt aus einer neueren Copperhead-Version
error-file-too-large = Die Datei ist größer als die erlaubten { $megabytes } MB

error-not-boss = { $text } ist kein Boss ({ $names })
error-not-cell = { $text } ist kein Feld wie 2,0 (Zeile,Spalte)
error-not-direction = { $text } ist keine Richtung (U, D, L oder R)
error-not-edges = { $text } ist keine Art von Rand (solid oder wrap)
error-not-goal = { $text } ist kein Ziel (N für die Zahl der Äpfel, all, exit, puzzle, survive N, length N, outscore N oder boss NAME, mit N von 1 bis { $most })
error-not-mode = { $text } ist kein Modus (classic, arcade, pocket oder rush)
error-not-revision = { $text } ist keine bekannte Fassung der Regeln
error-not-scoring = { $text } ist keine Wertung (count, decay, level, rush oder flat:N mit N von 1 bis 1000000)
error-not-size = { $text } ist keine Spielfeldgröße wie 17x15 (Spalten mal Zeilen, höchstens 10000)
error-not-speed = { $text } ist kein Tempo von 1 bis 9
error-not-strategy = { $text } ist keine Strategie (perfect, cycle oder general)
error-not-theme = { $text } ist kein Design (copper, meadow, lcd oder high-contrast)
error-not-twist = { $text } ist keine Variante ({ $names })
error-not-world = { $text } ist keine Welt ({ $names })

error-setup-size = Das Spielfeld misst { $size }, aber jede Seite muss { $least } bis { $most } Felder lang sein
error-setup-off-board = Wand, Start, Portal oder Objekt bei { $cell } liegt außerhalb des Spielfelds
error-setup-crowded = Das Feld { $cell } ist mehrfach belegt (Wand, Start, Portal oder Objekt)
error-setup-too-many-snakes = Das Level hat { $starts } Starts, aber ein Spiel hat höchstens { $most } Schlangen
error-setup-too-many-pieces = Das Level hat { $pieces } Äpfel, Kisten und Marken, erlaubt sind { $most }
error-setup-zero = { $rule } muss mindestens 1 sein
error-setup-zero-length = Die Länge der Schlange
error-setup-zero-bonus = Die Zahl der Äpfel und der Schritte für einen Bonus
error-setup-scoring = Die Wertung ist { $scoring }, aber ein Apfel muss 1 bis 1000000 Punkte wert sein
error-setup-twists-in-match = Varianten gibt es nur für eine Schlange allein

error-clash = Die Varianten „{ $one }“ und „{ $other }“ passen nicht zusammen, denn { $reason }
error-clash-crates-portal = eine Kiste öffnet sich zu nah am Kopf, als dass du sehen könntest, wohin ihr Apfel führt
error-clash-order-feast = nur einer der Zahlenäpfel kann der nächste sein
error-clash-portal-mirror = ein Sprung könnte unausweichlich in der Spiegelschlange enden
error-one-snake = Die Variante „{ $twist }“ gibt es nur für eine Schlange allein, denn { $reason }
error-one-snake-mirror = die Spiegelschlange läge auf dem Start eines Rivalen

error-replay-other-file = Das ist kein Copperhead-Replay
error-replay-newer = Das Replay stammt aus einer neueren Copperhead-Version (Format { $version }). Aktualisiere das Spiel
error-replay-unknown = Das Replay stammt wohl aus einer neueren Copperhead-Version. Aktualisiere das Spiel ({ $detail })
error-replay-too-long = Das Replay hat { $moves } Züge, erlaubt sind { $most }
error-replay-diverged = Die Züge führen nicht zum gespeicherten Ergebnis (gespeichert: { $recorded }; erreicht: { $found })
error-replay-cancelled = Der Vorgang wurde abgebrochen
error-replay-damaged = Das Replay ist beschädigt ({ $damage })
error-replay-cut-short = es ist unvollständig
error-replay-no-header = der Header fehlt
error-replay-header-cut-short = der Header ist unvollständig oder größer als 1 MB
error-replay-snake-count = das Ergebnis hat nicht genau einen Eintrag pro Schlange
error-replay-garbled-moves = die Züge sind unlesbar
error-replay-step-count = die Züge passen nicht zur Zahl der Schritte
error-replay-checksum = die Prüfsumme stimmt nicht

error-level-in-file = { $file }: { $cause }
error-level-in-file-at = { $file }:{ $line }:{ $column }: { $cause }
error-level-at = { $line }:{ $column }: { $cause }

error-level-too-large = Die Datei ist größer als erlaubt (1 MB)
error-level-newer = Das Level stammt aus einer neueren Copperhead-Version. Aktualisiere das Spiel
error-level-late-header = Header-Zeilen müssen vor der Zeichnung stehen
error-level-key-twice = { $key } ist doppelt angegeben
error-level-unknown-key = { $text } gehört nicht in den Header. Möglich sind { $keys }
error-level-number = { $key } muss eine Zahl von { $least } bis { $most } sein
error-level-stars = stars erwartet die Höchstzahl an Schritten für drei und dann für zwei Sterne, etwa 90 130
error-level-no-guards = Für Stacheläpfel (%) müssen die Seiten im Header stehen, etwa „guards: up left“
error-level-guards = guards erwartet pro Apfel ein bis drei der Werte up, down, left und right, mit Kommas zwischen den Äpfeln
error-level-guards-count = guards nennt die Seiten für { $given ->
    [one] { $given } Apfel
   *[other] { $given } Äpfel
}, aber die Zeichnung hat { $drawn } (%)

error-level-no-picture = Die Zeichnung des Spielfelds fehlt
error-level-too-wide = Die Zeichnung ist breiter als { $most } Spalten
error-level-too-high = Die Zeichnung ist höher als { $most } Zeilen
error-level-tab = Ein Tabulator könnte beliebig viele Felder bedeuten. Nimm Leerzeichen oder Punkte
error-level-control = { $character } ist ein Steuerzeichen, ein Level ist aber reiner Text
error-level-character = { $character } ist weder Boden (.) noch Wand (#), Start (^ > v <), Portal (1 bis 9), Apfel (*) oder das Zeichen eines anderen Objekts
error-level-needs-latest = { $character } ist nur mit „version: { $version }“ am Anfang ein Objekt. Boden ist . und eine Wand ist #
error-level-character-version-1 = { $character } ist weder Boden (.) noch Wand (#), Start (^ > v <) oder Portal (1 bis 9)
error-level-needs-version = { $character } braucht „version: { $version }“ am Anfang. Dann ist * ein Apfel, % ein Stachelapfel, $ eine Kiste und + eine Marke. Eine Wand ist #

error-level-portal-one-end = Portal { $portal } hat kein zweites Ende
error-level-portal-third-end = Portal { $portal } hat ein drittes Ende
error-level-capital-portal = { $cause }. Ein Großbuchstabe ist ein Portal, eine Wand ist #
error-level-no-start = Es gibt keinen Start für die Schlange
error-level-start-faces-edge = Der Start zeigt auf den Rand
error-level-start-faces-wall = Der Start zeigt auf eine Wand
error-level-start-faces-spikes = Der Start zeigt auf Stacheln
error-level-start-faces-crate = Der Start zeigt auf eine blockierte Kiste
error-level-too-many-pieces = Es gibt mehr als { $most } Objekte
error-level-too-many-crates = Es gibt mehr Kisten ($) als Marken (+)
error-level-no-crate = Zu dieser Marke fehlt eine Kiste ($)
error-level-unreachable-food = Die Schlange kommt nicht an diesen Apfel
error-level-unreachable-side = Die Schlange kommt an keine freie Seite dieses Apfels
error-level-unreachable-crate = Die Schlange kommt nicht an diese Kiste
error-level-second-enemy = Es gibt mehr als eine gegnerische Schlange (&)
error-level-idle-enemy = Eine gegnerische Schlange (&) braucht das Ziel outscore oder boss
error-level-no-enemy = Dieses Ziel braucht eine gegnerische Schlange (&)
error-level-no-exit = Dieses Ziel braucht einen Ausgang (@)
error-level-no-food = Für dieses Ziel müssen Äpfel (*) ausliegen
error-level-length-at-start = Die Schlange hat schon am Start die Ziellänge
error-level-no-key = Zu dieser Tür fehlt der Schlüssel
error-level-no-door = Zu diesem Schlüssel fehlt die Tür
error-level-no-switch = Zu diesem Tor fehlt ein Schalter (s) oder eine Platte (o)
error-level-no-gate = Hierzu fehlt ein Tor (| oder _)
error-level-unreachable-key = Die Schlange kommt nicht an diesen Schlüssel
error-level-unreachable-exit = Die Schlange kommt nicht zu diesem Ausgang
error-level-unreachable-mark = Die Schlange kommt nicht zu dieser Marke

error-nsnake-no-line = Es fehlt eine Zeile mit { $word }
error-nibbles-character = { $character } hat in einem Nibbles-Level keine Bedeutung
error-nibbles-too-many-warps = Es gibt mehr als { $most } Warps
error-nibbles-warp-one-end = Warp { $warp } hat kein zweites Ende
error-nibbles-warp-third-end = Warp { $warp } hat mehr als zwei Enden
error-nibbles-warp-no-room = Warp { $warp } braucht Boden darüber und links daneben

-warning-keep-as-drawn = Soll alles bleiben wie gezeichnet, beginne die Datei mit „version: 1“

warning-level-text-skipped = Diese Zeile wird übersprungen, wie jeder Text rund um die Zeichnung. Ein Titel steht nach „name:“, ein Kommentar nach „;“
warning-level-quoted = Das „>“ vor jeder Zeile wird als Zitatzeichen gelesen
warning-level-blank-lines = Die Leerzeilen zwischen den Zeilen entfallen. { -warning-keep-as-drawn }
warning-level-blank-row = Diese Leerzeile wird als Boden gelesen
warning-level-indent = Der Einzug vor jeder Zeile entfällt. { -warning-keep-as-drawn }
warning-level-row-indent = Der Einzug dieser Zeile wird als Boden gelesen
warning-level-spaces = Die Leerzeichen zwischen den Feldern entfallen. { -warning-keep-as-drawn }
warning-level-portal-like-wall = { $portal } ist ein Portal. Eine Wand ist #
warning-level-stuck-crate = Für diese Kiste fand sich kein Weg zu einer Marke, darum wird sie versetzt

startup-no-display = Fehler: Ohne Display lässt sich kein Fenster öffnen. Starte das Spiel von einem Desktop aus oder setze DISPLAY oder WAYLAND_DISPLAY. copperhead-cli läuft auch ohne.
startup-no-gpu = Fehler: Kein funktionierender Grafiktreiber für DirectX 12, Metal, Vulkan oder OpenGL gefunden. Installiere oder aktualisiere den Treiber deiner Grafikkarte. Unter Linux genügen libvulkan1 und mesa-vulkan-drivers, auch ohne Grafikkarte.
startup-no-surface = Fehler: Der Grafiktreiber kann in diesem Fenster nicht zeichnen. Aktualisiere ihn oder wähle einen anderen, indem du WGPU_BACKEND auf vulkan, dx12 oder gl setzt.
startup-no-library = Fehler: Eine Bibliothek des Fenstersystems fehlt. Installiere libxkbcommon-x11, libXcursor und libXi (unter Debian: libxkbcommon-x11-0 libxcursor1 libxi6).
startup-no-fonts = Fehler: Auf diesem Computer gibt es keine Schriftarten. Installiere eine beliebige (unter Debian: fonts-dejavu-core).
startup-panic = Fehler: Copperhead kann nicht weiterlaufen. { $message }
startup-driver-fails = Fehler: Der Grafiktreiber fällt immer wieder aus ({ $cause }), darum wurde Copperhead beendet.
