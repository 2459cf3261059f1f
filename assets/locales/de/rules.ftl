mode-classic = Klassik
    .about = Ringsum Wände, ein Punkt pro Apfel.
mode-arcade = Arcade
    .about = Äpfel verlieren mit der Zeit an Wert, und jeder macht dich schneller.
mode-pocket = Pocket
    .about = Ein Spielfeld im Handyformat mit offenen Rändern.

twist-feast = Festmahl
    .about = Mehrere Äpfel auf einmal.
twist-bricks = Ziegel
    .about = Nach jedem zweiten Apfel wächst eine Wand.
twist-portal = Portal
    .about = Äpfel kommen paarweise. Friss einen und tauche beim anderen auf.
twist-flip = Wende
    .about = Beim Fressen tauschen Kopf und Schwanz die Plätze.
twist-drift = Drift
    .about = Äpfel wandern und prallen ab.
twist-mirror = Spiegel
    .about = Eine zweite Schlange spiegelt dich und ist tödlich.
twist-poison = Gift
    .about = Giftpilze machen dich drei Felder kürzer.
twist-dark = Dunkel
    .about = Licht gibt es nur um deinen Kopf und das, was du suchst.
twist-zen = Zen
    .about = Ein Crash hält dich nur an, bis du abbiegst.
twist-shield = Schild
    .about = Äpfel haben Stacheln. Friss sie von einer freien Seite.
twist-crates = Kisten
    .about = Schieb die Kiste auf ihre Marke, um an den Apfel zu kommen.
twist-keys = Schlüssel
    .about = Hol den Schlüssel, um den Apfel aus dem Block zu befreien.
twist-cheese = Käse
    .about = Dein Körper ist voller Löcher, durch die du kriechen kannst.
twist-statues = Statuen
    .about = Jeder Apfel hinterlässt dein Abbild in Stein, bis es zerbröckelt.
twist-mines = Minen
    .about = Jeder Bissen legt eine Mine. Kommst du ihr nah, brennt die Lunte.
twist-arrows = Pfeile
    .about = Jede Kurve hinterlässt einen Pfeil, der dich beim nächsten Mal umlenkt.
twist-magnet = Magnet
    .about = Äpfel kriechen auf dich zu.
twist-phase = Phase
    .about = Beim Fressen wird Festes durchlässig und umgekehrt.
twist-order = Abfolge
    .about = Friss fünf Äpfel der Reihe nach. Die noch warten, sind tödlich.
twist-hurdles = Hürden
    .about = Du springst über Hürden. Pass auf, wo du landest.
twist-hedges = Hecken
    .about = Neben dir wachsen Hecken, hinter dir welken sie.

edges = Ränder
    .detail = Am Rand anstoßen oder auf der anderen Seite herauskommen.
edges-solid = Fest
edges-wrap = Offen

scoring-flat = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
    .about = Jeder Apfel ist gleich viel wert.
scoring-decay = 100, fallend
    .about = Ein Apfel ist 100 wert, mit jedem Schritt 1 weniger, mindestens aber 10.
scoring-level = Nach Tempo
    .about = Ein Apfel ist so viel wert wie die Tempostufe.
bonus-every = Alle { $apples }

theme-copper = Kupfer
theme-meadow = Wiese
theme-lcd = LCD
theme-high-contrast = Hoher Kontrast

rules-twisted = { $mode } + { $twists }
rules-of = { $name }: { $rules }

rules-size = { $columns } × { $rows }
rules-speed = Tempo { $speed }
rules-length = Länge { $length }
rules-wrap = offene Ränder
rules-speed-up = Tempozuwachs { $percent } %
rules-scoring = Wertung: { $scoring }
rules-bonus = { $apples ->
    [one] Bonus nach jedem Apfel
   *[other] Bonus alle { $apples } Äpfel
}
rules-amount = { $amount } auf einmal
