ready-invitation = Drücke zum Start eine Richtung
ready-drag = Zieh zum Start in eine Richtung
ready-twist = { $name }: { $about }
ready-start = Loslegen
ready-spoken = { $game }. Drücke zum Start eine Richtung.

goal-foods = { $apples ->
    [one] Friss einen Apfel.
   *[other] Friss { $apples } Äpfel.
}
goal-all = Friss alle Äpfel.
goal-exit = Erreiche den Ausgang.
goal-survive = Halte { $time } lang durch. Jeder Apfel verkürzt die Zeit.
goal-length = Erreiche genau Länge { $length }.
goal-outscore = { $apples ->
    [one] Friss einen Apfel, bevor dein Rivale es tut.
   *[other] Friss { $apples } Äpfel, bevor dein Rivale es tut.
}
goal-boss = Besiege den Boss. Pfeile zeigen seinen Weg, rote Felder seine Angriffe.
goal-then-exit = Dann ab zum Ausgang.

pieces = In Leveln
piece-next-food = Nächster Apfel
    .about = In der Kampagne zeigt ein gepunkteter Ring, wo er erscheint.
piece-exits = Ausgänge
    .about = Ist das Ziel erreicht, leuchtet ein kariertes Feld auf. Dann nichts wie hin.
piece-enemies = Rivalen und Bosse
    .about = Friss mehr als der Rivale. Ermüde den Boss, bis sein Balken leer ist, und beiß ihn in den leuchtenden Schwanz.
piece-numbers = Zahlen
    .about = Friss sie der Reihe nach. Noch in der Schale sind sie tödlich.
piece-doors = Türen
    .about = Sie gehen auf, sobald du alle Schlüssel ihrer Farbe hast.
piece-arrows = Pfeile
    .about = Sie geben die Richtung vor. Kriech nie dagegen an.
piece-patrols = Käfer
    .about = Sie bleiben auf ihrer Bahn und machen an deinem Körper kehrt.
piece-switches = Schalter
    .about = Kriech darüber, und jedes Tor geht auf oder zu.
piece-plates = Platten
    .about = Sie schalten die Tore um, solange etwas darauf liegt.
piece-crates = Kisten
    .about = Schieb sie, aber nie gegen eine Wand.
piece-hurdles = Hürden
    .about = Du springst darüber und kannst dort deinen Körper kreuzen.
piece-poison = Gift
    .about = Es macht dich drei Felder kürzer.

panel-own-best = Dein Rekord: { $score }
panel-steps = Schritte
panel-stars-within = { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
} bis { $steps }
panel-one-star = Ein Stern fürs Ziel
panel-next-apple = Nächster Apfel
panel-time-left = Restzeit
panel-length = Länge
panel-rival = Rivale
panel-bites = Bisse
panel-exit-open = Der Ausgang ist offen!
panel-too-long = Um { $by } zu lang
panel-split = Bis { $apples }
panel-split-best = Rekord { $time }
panel-split-sooner = { $time } −{ $seconds },{ $tenths }
panel-split-later = { $time } +{ $seconds },{ $tenths }

meal-points = +{ $points }
meal-poison = Igitt!

pause-title = Pause
pause-resume = Weiter
pause-leave = Verlassen

crash-edge = Am Rand war Schluss
    .other = Sie ist gegen den Rand geprallt.
crash-wall = Da war eine Wand
    .other = Sie ist gegen eine Wand geprallt.
crash-itself = Du hast dich gebissen
    .other = Sie hat sich selbst gebissen.
crash-rival = Da war eine andere Schlange
    .other = Sie hat eine andere Schlange gerammt.
crash-guard = Da waren Stacheln
    .other = Sie ist in die Stacheln geraten.
crash-crate = Die Kiste saß fest
    .other = Sie hat eine blockierte Kiste gerammt.
crash-statue = Da stand eine Statue
    .other = Sie ist gegen eine Statue geprallt.
crash-mine = Eine Mine hat dich erwischt
    .other = Eine Mine hat sie erwischt.
crash-hedge = Da war eine Hecke
    .other = Sie ist in einer Hecke gelandet.
crash-door = Die Tür war verschlossen
    .other = Sie hat eine verschlossene Tür gerammt.
crash-gate = Das Tor war zu
    .other = Sie hat ein geschlossenes Tor gerammt.
crash-arrow = Der Pfeil zeigte andersherum
    .other = Sie ist gegen die Pfeilrichtung gekrochen.
crash-patrol = Da war ein Käfer
    .other = Sie hat einen Käfer gerammt.
crash-enemy = Da war die andere Schlange
    .other = Sie hat die andere Schlange gerammt.

results = Ergebnis
results-goal = Ziel erreicht!
results-lost = Dein Rivale war schneller
results-full = Das Spielfeld ist voll!
results-score = { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
results-place = Rang { $place } in der Bestenliste
results-figures = Länge { $length } · { $time }
results-practice = Mit gewähltem Seed gibt es keinen Eintrag.
results-no-score = Ein Apfel reicht für die Bestenliste.
results-first = Erster Eintrag der Liste!
results-over-best = Rekord um { $points } verbessert!
results-under-best = { $points } unter deinem Rekord
results-equals-best = Rekord eingestellt
results-short-of-goal = { $apples ->
    [one] Ein Apfel fehlte zum Ziel
   *[other] { $apples } Äpfel fehlten zum Ziel
}
results-sign = Namen eintragen
results-level = Level geschafft!
results-steps = { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
}
results-next-star = { $steps ->
    [one] Ein Schritt weniger bringt noch einen Stern.
   *[other] { $steps } weniger bringen noch einen Stern.
}
results-next-level = Nächstes Level

race-about = Die blasse Schlange ist ein Geist. Er kann dir nichts tun: Hol einfach mehr Punkte.
race-ghost = Zu schlagen
race-ghost-of = Gegen { $name }
race-ahead = { $points } Vorsprung
race-behind = { $points } Rückstand
race-level = Gleichauf mit dem Geist
race-won = { $points ->
    [0] Geist geschlagen, mit weniger Schritten!
   *[other] Geist geschlagen, mit { $points } Vorsprung!
}
race-lost = { $points ->
    [0] Der Geist siegt mit weniger Schritten
   *[other] Der Geist siegt mit { $points } Vorsprung
}
race-drawn = Unentschieden gegen den Geist

checking = Replay wird geprüft

viewer-replay = Replay
viewer-replay-by = Replay von { $name }
viewer-play = Abspielen
viewer-again = Von vorn
viewer-lost = Der Rivale war schneller.
viewer-seek = Spulen
viewer-step = Schritt { $step }
viewer-step-back = Schritt zurück
viewer-step-on = Schritt vor
viewer-rate = { $rate }×
viewer-half-rate = ½×
viewer-path = Weg zeigen
viewer-goal = Ziel in { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritten
} erreicht.
viewer-won = Sie hat das Spielfeld in { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritten
} gefüllt.
viewer-unfinished = Hier wurde das Spiel verlassen.
viewer-autopilot-won = Ein perfektes Spiel! Der Autopilot hat das Spielfeld in { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritten
} gefüllt.
viewer-autopilot-gave-up = Der Autopilot sieht keinen Weg zum Futter und gibt auf.
