mode-rush = Rush
    .about = Drei Minuten. Friss Spuren in einer Linie, halte die Kette und wähle Vorteile.
scoring-rush = Rush
    .about = Äpfel in Folge sind immer mehr wert, malgenommen mit dem Faktor.

error-rush-snakes = Rush gibt es nur für eine Schlange allein
error-rush-twist = Rush passt nicht zu „{ $twist }“: Es hat eigene Äpfel und eigene Crashs und verträgt sich nur mit { $allowed }

rush-lines = Friss Spuren in sauberer Linie
    .about = Jeder Apfel in Folge ist mehr wert. Alle ohne Lücke bringen einen dicken Bonus.
rush-chain = Halte die Kette
    .about = Fressen hebt den Faktor bis auf ×8. Läuft der Timer ab, sinkt er.
rush-grazes = Streifer
    .about = Du punktest auch, wenn du eine Wand oder deinen Körper streifst.
rush-perks = Wähle einen Vorteil
    .about = Alle 30 Sekunden erscheinen drei.
rush-crash = Ein Crash ist nicht das Ende
    .about = Er kostet die Kette, die halbe Länge und vier Sekunden, und die Uhr läuft weiter.

rush-multiplier = ×{ $times }
rush-chain-of = Kette: { $apples }
rush-clean-line = Saubere Linie! +{ $points }
rush-perks-held = Deine Vorteile
rush-helmet-used = Gratis-Crash · Bieg ab!
rush-time-lost = −{ $seconds } s · Bieg ab!

rush-over = Zeit um!
rush-length = Länge { $length }
tally-apples = { $count ->
    [one] { $count } Apfel
   *[other] { $count } Äpfel
}
tally-lines = { $count ->
    [one] { $count } saubere Linie
   *[other] { $count } saubere Linien
}
tally-grazes = { $count } Streifer
tally-summary = Beste Kette { $chain } · { $crashes ->
    [0] kein Crash
    [one] { $crashes } Crash
   *[other] { $crashes } Crashs
}

perk-slow-burn = Träger Timer
    .about = Der Timer läuft ein Drittel langsamer ab.
perk-hot-streak = Flinker Faktor
    .about = Er steigt doppelt so schnell, aber der Timer läuft früher ab.
perk-turbo = Schneller, +20 %
    .about = Mehr Tempo und 20 % mehr Punkte.
perk-cruise = Langsamer, +10 %
    .about = Weniger Tempo und 10 % mehr Punkte.
perk-diet = Kurz bleiben
    .about = Verliere die halbe Länge und bleib kürzer.
perk-heavyweight = Länge zählt
    .about = Wachse doppelt so schnell. Jedes Feld bringt +1 %.
perk-helmet = 2 Crashs gratis
    .about = Deine nächsten zwei Crashs kosten nichts.
perk-scissors = Schwanz kappen
    .about = Beißt du dich, fällt nur der Schwanz ab.
perk-bumpers = Sichere Wände
    .about = Wände lenken dich straflos zur Seite.
perk-daredevil = Streifer 3×
    .about = Streifer zählen dreifach und halten den Timer auf.
perk-cherry = Letzter Apfel 3×
    .about = Der letzte Apfel einer Spur zählt dreifach.
perk-long-trails = Längere Spuren
    .about = Jede hat zwei Äpfel mehr, liegt aber weiter weg.
perk-twin-trails = Zwei Spuren
    .about = Du hast immer zwei zur Auswahl.
perk-next-door = Nähere Spuren
    .about = Spuren beginnen in deiner Nähe.
perk-overtime = Zeit für Linien
    .about = Jede saubere Linie bringt etwas Zeit.
perk-cornering = Kurven 2×
    .about = Ein Apfel direkt nach einer Kurve zählt doppelt.
perk-all-in = +25 % mit Risiko
    .about = 25 % mehr Punkte. Ein Crash kostet 12 s.
perk-loose-line = Mut zur Lücke
    .about = Äpfel zählen auch nach vier leeren Schritten noch als Folge.
