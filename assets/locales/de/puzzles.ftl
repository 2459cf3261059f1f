solve-no-solution = Es gibt keine Lösung
solve-limit = Bis zum Limit von { $positions ->
    [one] { $positions } Stellung
   *[other] { $positions } Stellungen
} fand sich keine Lösung, es kann aber eine geben
solve-cancelled = Die Suche wurde abgebrochen
solve-not-a-puzzle = Das ist kein Rätsel, dazu fehlt „goal: puzzle“

notice-thing-puzzles = Rätsel
notice-puzzles-unreadable = { $error }. Der Fortschritt bei den Rätseln wird nicht gespeichert.
notice-puzzles-rescued = Die Datei der Rätsel war beschädigt. Copperhead hat { $count ->
    [one] { $count } Ergebnis
   *[other] { $count } Ergebnisse
} gerettet und die Datei als { $kept } aufbewahrt.

puzzles = Rätsel
puzzles-total = { $par ->
    [0] { $solved } von { $count } gelöst
   *[other] { $solved } von { $count } gelöst, { $par } mit Par
}
puzzles-title = { $number }. { $name }
puzzles-begun = Angefangen
puzzles-solved = Gelöst
puzzles-at-par = Mit Par

puzzle = Rätsel
puzzle-number = Rätsel { $number } von { $count }
puzzle-par = Par { $par }
puzzle-par-and-best = Par { $par }, Rekord { $best }
puzzle-step = Schritt
puzzle-go-there = Dorthin
puzzle-undo = Rückgängig
puzzle-redo = Wiederholen
puzzle-hint = Tipp
help-undo = Rätsel: rückgängig
help-redo = Rätsel: wiederholen
help-hint = Rätsel: Tipp
puzzle-stuck = Sackgasse. Rückgängig oder Neustart?
puzzle-thinking = Moment …
puzzle-thinking-long = Moment … { $percent } %
puzzle-go = { $steps ->
    [one] Nach { LOWER_FIRST($way) }. Das ist der letzte Schritt.
   *[other] Nach { LOWER_FIRST($way) }. Noch { $steps } Schritte.
}
puzzle-go-over-par = { $steps ->
    [one] Nach { LOWER_FIRST($way) }. Der letzte Schritt, macht { $over } über Par.
   *[other] Nach { LOWER_FIRST($way) }. Noch { $steps } Schritte, macht { $over } über Par.
}
puzzle-go-back = { $steps ->
    [one] Hier geht es nicht weiter. Nimm einen Schritt zurück.
   *[other] Hier geht es nicht weiter. Nimm { $steps } Schritte zurück.
}
puzzle-unsolvable = Dieses Rätsel hat keine Lösung.
puzzle-too-large = Von hier aus gibt es zu viele Wege für die Suche.

puzzle-solved = Gelöst!
puzzle-at-par = Mit Par gelöst!
puzzle-shortest = Kürzer geht es nicht.
puzzle-over-par = { $steps } über dem Par von { $par }
puzzle-all-solved = Alle { $count } Rätsel sind gelöst!
puzzle-next = Nächstes Rätsel

puzzle-spoken = { $name }, ein Rätsel. Jede Richtung ist ein Schritt. Die Rücktaste nimmt ihn zurück, H gibt einen Tipp.
puzzle-row = Zeile { $row }: { $cells }
puzzle-place = Zeile { $row }, Spalte { $column }. { $around }
puzzle-beside = { $way }: { $thing }
puzzle-refused = Blockiert. { $beside }

thing-on = { $over } auf { $under }
thing-floor = Boden
thing-wall = Wand
thing-head = Kopf
thing-body = Körper
thing-tail = Schwanz
thing-apple = Apfel
thing-spiked = Stachelapfel
thing-husk = Schale { $number }
thing-poison = Gift
thing-crate = Kiste
thing-mark = Marke
thing-key = Schlüssel { $number }
thing-door = Tür { $number }
thing-portal = Portal { $number }
thing-arrow = Pfeil nach { LOWER_FIRST($way) }
thing-hurdle = Hürde
thing-plate = Platte
thing-switch = Schalter
thing-shut-gate = Tor (zu)
thing-open-gate = Tor (offen)
thing-exit = Ausgang
thing-obstacle = Hindernis
thing-item = Gegenstand

level-one-step-at-a-time = Schritt für Schritt
    .hint = Nichts bewegt sich, bevor du es tust. Friss alle Äpfel, dann ab zum Ausgang.
level-last-things-last = Das Beste zuletzt
    .hint = Eine Schlange kann nicht rückwärts, du schon: Nimm Schritte zurück, so oft du willst.
level-full-house = Volles Haus
    .hint = Während du frisst, bleibt dein Schwanz, wo er ist.
level-room-to-turn = Wendekreis
    .hint = Dein Kopf darf deinem Schwanz direkt folgen.
level-fire-doors = Fluchttüren
    .hint = Ein Schlüssel öffnet die Türen seiner Farbe. Erst schauen, dann eintreten.
level-elbow-room = Spielraum
    .hint = Wer schließt denn eine leere Kammer ab?
level-by-the-numbers = Der Reihe nach
    .hint = Folge den Zahlen. Jeder Apfel ist hart wie eine Wand, bis er dran ist.
level-back-stairs = Hintertreppe
    .hint = Wo es hineingeht, geht es nicht immer hinaus.
level-wrong-way = Falschfahrer
    .hint = Ein Pfeil lenkt deinen Kopf um. Gegen seine Richtung geht es nicht.
level-the-scenic-route = Panoramaweg
    .hint = Der Schwanz bewegt sich nur, wenn der Kopf es tut.
level-bitter-medicine = Bittere Pille
    .hint = Ein Giftpilz macht dich drei Felder kürzer, aber zwei bleiben dir immer.
level-whirlpool = Strudel
    .hint = Nicht alles, was giftig ist, schadet dir.
level-no-pulling = Nicht ziehen
    .hint = Schieb die Kiste auf ihre Marke, und sie wird zum Apfel.
level-uncorked = Entkorkt
    .hint = Eine Kiste ohne Marke steht nur im Weg.
level-mind-your-tail = Schwanz einziehen
    .hint = Wie dein Kopf kann auch eine Kiste auf ein Feld, das gerade frei wird.
level-removals = Möbelpacker
    .hint = Jede Kiste darf auf jede Marke.
level-a-long-reach = Langer Arm
    .hint = Eine Platte schaltet die Tore um, solange irgendein Teil von dir darauf liegt.
level-dawdle = Trödeln
    .hint = Dieses Tor ist offen, bis etwas auf der Platte liegt.
level-foot-in-the-door = Fuß in der Tür
    .hint = Ein Tor klemmt nie eine Schlange ein.
level-paperweight = Gegengewicht
    .hint = Eine Kiste wiegt so viel wie eine Schlange und hat mehr Geduld.
level-side-entrance = Nebeneingang
    .hint = Du verlässt ein Portal in derselben Richtung, in der du hineinkriechst.
level-special-delivery = Rohrpost
    .hint = Portale sind nicht nur für Schlangen da.
level-airlock = Schleuse
    .hint = Ein Schalter stellt alle Tore um, also sind diese zwei nie zugleich offen. Oder doch?
level-the-last-door = Die letzte Tür
    .hint = Nichts hier ist neu.
