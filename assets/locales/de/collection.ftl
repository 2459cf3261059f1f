collection = Sammlung
collection-snakes = Schlangen
collection-foods = Futter
collection-next = Bald: { $look }, { $standing }
collection-complete = Du hast jede Schlange und jedes Futter
collection-worn = Aktiv
collection-wear = Zum Anlegen auswählen. Looks ändern nie die Regeln.
collection-locked = Gesperrt
collection-how-medals = Unter „Spiele“ gibt es je Modus, Variante und Labyrinth drei Medaillen.
collection-how-feats = Was es zu tun gibt, steht oben auf dieser Seite unter „Erfolge“.
collection-how-stars = In jedem Level der Kampagne gibt es drei Sterne.
collection-still-locked = „{ $look }“ ist noch gesperrt: { $standing }.

feats = Erfolge
feats-next = Zum Greifen nah
feats-done = Geschafft
    .one = Geschafft
feats-to-do = Noch offen
feats-button = Erfolge: { $part } von { $whole }
    .detail = Zum Ausprobieren: von der ersten Kehrtwende bis zum vollen Spielfeld.

medal-bronze = Bronzemedaille
    .first = Bronze
    .within = Bronze
    .short-of = Bronze
medal-silver = Silbermedaille
    .first = Silber
    .within = Silber
    .short-of = Silber
medal-gold = Goldmedaille
    .first = Gold
    .within = Gold
    .short-of = Gold

target-at-apples = { $medal } ab { $count ->
    [one] { $count } Apfel
   *[other] { $count } Äpfeln
}
target-at-points = { $medal } ab { $count }
target-more-apples = { $count ->
    [one] Noch ein Apfel bis { $medal }
   *[other] Noch { $count } Äpfel bis { $medal }
}
target-more-points = Noch { $count } bis { $medal }
target-short-apples = { $count ->
    [one] Ein Apfel fehlte zu { $medal }
   *[other] { $count } Äpfel fehlten zu { $medal }
}
target-short-points = { $medal } um { $count } verpasst
target-speed = Silber und Gold ab Tempo { $speed }
    .sentence = Unter Tempo { $speed } gibt es nur Bronze.
target-none-left = Gold gehört dir
home-target = { $game } · { $target }

standing-medals = { $part } von { $whole ->
    [one] { $whole } Medaille
   *[other] { $whole } Medaillen
}
standing-golds = { $part } von { $whole ->
    [one] { $whole } Goldmedaille
   *[other] { $whole } Goldmedaillen
}
standing-feats = { $part } von { $whole ->
    [one] { $whole } Erfolg
   *[other] { $whole } Erfolgen
}
standing-stars = { $part } von { $whole ->
    [one] { $whole } Stern
   *[other] { $whole } Sternen
}

award-medal = { $medal }!
award-feat = Erfolg: { $name }
award-two-feats = Erfolge: „{ $one }“ und „{ $other }“
award-feats = { $count ->
    [one] { $count } neuer Erfolg
   *[other] { $count } neue Erfolge
}
    .cut = { $names } …
    .detail = Erklärt den nächsten Erfolg.
award-snake = Neue Schlange: { $name }
award-food = Neues Futter: { $name }
award-use = Ausprobieren
award-use-and-more = Ausprobieren · noch { $count }
award-many = Du hast dir { $things } verdient.
award-earlier = Aus deinen früheren Spielen, jetzt in der Sammlung. { $awards }
count-medals = { $count ->
    [one] eine Medaille
   *[other] { $count } Medaillen
}
count-feats = { $count ->
    [one] einen Erfolg
   *[other] { $count } Erfolge
}
count-looks = { $count ->
    [one] den Look „{ $name }“
   *[other] { $count } neue Looks
}

snake-copperhead = Copperhead
snake-garter = Natter
snake-candy = Bonbon
snake-adder = Kreuzotter
snake-tiger = Tiger
snake-racer = Flitzer
snake-coral = Koralle
snake-express = Express
snake-python = Python
snake-bones = Gerippe
snake-circuit = Platine
snake-midnight = Mitternacht
snake-rainbow = Regenbogen
snake-dragon = Drache
snake-midas = Midas

food-apple = Apfel
food-cherries = Kirschen
food-strawberry = Erdbeere
food-melon = Melone
food-chilli = Chili
food-heart = Herz
food-herring = Toller Hecht

feat-u-turn = Kommando zurück
    .about = Mach eine Kehrtwende in zwei Schritten.
feat-corners = Angeeckt
    .about = Besuche in einem Spiel alle vier Ecken.
feat-stairs = Serpentine
    .about = Krieche { $count } Schritte am Stück im Zickzack.
feat-close-shave = Haarscharf
    .about = Biege in einem Spiel { $count }-mal im letzten Moment ab.
feat-right-turns = Rechts vor links
    .about = Friss { $count } Äpfel vor deiner ersten Linkskurve. Nicht in Rush.
feat-wraps = Grenzgänger
    .about = Komm in einem Spiel { $count }-mal heil über den Rand.
feat-ouroboros = Ouroboros
    .about = Folge deinem Schwanz ohne Lücke, mit Länge { $count } oder mehr.
feat-grand-tour = Rundreise
    .about = Besuche { $count } % eines Spielfelds mit mindestens 200 Feldern.
feat-false-start = Kommt vor
    .about = Bau einen Crash vor deinem ersten Apfel.
feat-five-a-day = Fünf am Tag
    .about = Friss { $count } Äpfel in einem Spiel.
feat-fast-food = Fast Food
    .about = Friss { $count } Äpfel mit je höchstens 2 s Abstand. Nicht in Rush.
feat-fasting = Ich schau nur
    .about = Komm { $count } Schritte ohne einen Bissen aus.
feat-bonuses = Sterntaler
    .about = Fange { $count } Bonussterne in einem Spiel.
feat-late-bonus = Fünf vor zwölf
    .about = Fange einen Bonusstern, kurz bevor sein Ring abläuft.
feat-top-speed = Geölter Blitz
    .about = Friss { $count } Äpfel bei Tempo 9. Nicht in Rush oder Zen.
feat-long = Lange Rede
    .about = Wachse auf Länge { $count }. Nicht in Rush oder Zen.
feat-snug = Passt genau
    .about = Fülle irgendein freies Spielfeld, ohne Zen. Kleine gibt es unter „Eigenes Spiel“.
feat-half-full = Halb voll
    .about = Bedecke in Klassik { $count } % des Spielfelds.
feat-full-board = Ausgebucht
    .about = Fülle in Klassik { $count } % des Spielfelds.
feat-perks = Mit allem
    .about = Nimm { $count } Vorteile in einem Rush.
feat-multiplier = Achterbahn
    .about = Erreiche ×{ $count } in Rush.
feat-grazes = Lackschaden
    .about = Schaffe { $count } Streifer in einem Rush.
feat-chain = Nahrungskette
    .about = Halte in Rush eine Kette über { $count } Äpfel.
feat-clean-rush = Unfallfrei
    .about = Beende einen Rush ohne Crash.
feat-poisons = Glückspilz
    .about = Friss { $count } Giftpilze in einem Spiel.
feat-dark = Betthupferl
    .about = Friss { $count } Äpfel in der Variante Dunkel. Nicht in Rush oder Zen.
feat-mix = Cocktail
    .about = Friss { $count } Äpfel mit drei Varianten zugleich, ohne Zen.
feat-modes = Multitalent
    .about = Hol in { $count } Modi eine Medaille.
feat-some-twists = Abwechslung
    .about = Hol in { $count } Varianten eine Medaille.
feat-many-twists = Aalglatt
    .about = Hol in { $count } Varianten eine Medaille.
feat-mazes = Minotaurus
    .about = Hol in { $count } Labyrinthen eine Medaille.
feat-gold = Goldrichtig
    .about = Hol Gold in einem Modus, einer Variante oder einem Labyrinth.
feat-three-stars = Ohne Umschweife
    .about = Hol drei Sterne in einem Level der Kampagne.
feat-half-way = Durchgeschlängelt
    .about = Schaffe { $count } Level der Kampagne.
feat-campaign = Gekrönt
    .about = Schaffe { $count } Level der Kampagne.
feat-boss = Hackordnung
    .about = Besiege den Boss einer Welt.
feat-perfect-world = Lokalmatador
    .about = Hol alle { $count } Sterne einer Welt.
feat-ending = Es lebe die Schlange
    .about = Besiege den Kupferkönig.
feat-all-levels = Alles abgegrast
    .about = Schaffe alle { $count } Level der Kampagne.
feat-all-stars = Sternstunde
    .about = Hol alle { $count } Sterne der Kampagne.
feat-friend = Unter vier Zähnen
    .about = Spiele ein Match gegen einen anderen Menschen zu Ende.
feat-rounds = Wer zuletzt zischt
    .about = Gewinne { $count } Runden in Versus.
feat-hard = Beschwörer
    .about = Gewinne ein Match gegen den Computer auf „schwer“ oder „Profi“.
feat-three-days = Gewohnheitstier
    .about = Hol an { $count } Tagen in Folge Punkte im Tagesspiel.
feat-week = Ein Apfel am Tag
    .about = Hol an { $count } Tagen in Folge Punkte im Tagesspiel.
feat-month = Arzt gespart
    .about = Hol an { $count } Tagen in Folge Punkte im Tagesspiel.
feat-games = Nur noch eins
    .about = Spiele { $count } Spiele.
feat-orchard = Die ganze Ernte
    .about = Friss insgesamt { $count } Äpfel.
feat-daily-gold = Goldener Tag
    .about = Hol Gold in einem Tagesspiel.
