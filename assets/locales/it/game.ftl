ready-invitation = Premi una direzione per partire
ready-drag = Trascina per partire
ready-twist = { $name }: { $about }
ready-start = Muovi per partire
ready-spoken = { $game }. Premi una direzione per partire.

goal-foods = { $apples ->
    [one] Mangia una mela.
   *[other] Mangia { $apples } mele.
}
goal-all = Mangia tutte le mele.
goal-exit = Raggiungi l’uscita.
goal-survive = Resisti per { $time }. Ogni mela accorcia l’attesa.
goal-length = Arriva esattamente a lunghezza { $length }.
goal-outscore = { $apples ->
    [one] Mangia una mela prima del rivale.
   *[other] Mangia { $apples } mele prima del rivale.
}
goal-boss = Batti il boss. Le frecce indicano il suo percorso, i quadrati rossi i suoi attacchi.
goal-then-exit = Poi raggiungi l’uscita.

pieces = Nei livelli
piece-next-food = Prossima mela
    .about = Nella campagna, un cerchio tratteggiato indica dove apparirà.
piece-exits = Uscite
    .about = Raggiunto l’obiettivo, si accende una casella a scacchi. Passaci sopra.
piece-enemies = Rivali e boss
    .about = Mangia più del rivale. Stanca il boss fino a svuotargli la barra e mordigli la coda che brilla.
piece-numbers = Numeri
    .about = Mangiali in ordine. Un guscio è letale finché non è il suo turno.
piece-doors = Porte
    .about = Si aprono quando hai tutte le chiavi del loro colore.
piece-arrows = Frecce
    .about = Ti mandano dove puntano. Mai prenderle contromano.
piece-patrols = Scarabei
    .about = Seguono la loro pista e tornano indietro se incontrano il tuo corpo.
piece-switches = Leve
    .about = Passa su una leva e ogni cancello si apre o si chiude.
piece-plates = Pedane
    .about = Azionano i cancelli finché hanno qualcosa sopra.
piece-crates = Casse
    .about = Spingile, ma mai contro un muro.
piece-hurdles = Transenne
    .about = Le salti, quindi lì puoi scavalcare il tuo corpo.
piece-poison = Veleno
    .about = Ti accorcia di tre caselle.

panel-own-best = Il tuo record è { $score }
panel-steps = Passi
panel-stars-within = { $stars ->
    [one] { $stars } stella entro { $steps }
   *[other] { $stars } stelle entro { $steps }
}
panel-one-star = Finire vale 1 stella
panel-next-apple = Prossima mela
panel-time-left = Tempo rimasto
panel-length = Lunghezza
panel-rival = Rivale
panel-bites = Morsi
panel-exit-open = L’uscita è aperta!
panel-too-long = { $by } di troppo
panel-split = A { $apples }
panel-split-best = record { $time }
panel-split-sooner = { $time } −{ $seconds },{ $tenths }
panel-split-later = { $time } +{ $seconds },{ $tenths }

meal-points = +{ $points }
meal-poison = Bleah!

pause-title = In pausa
pause-resume = Riprendi
pause-leave = Esci

crash-edge = Hai urtato il bordo
    .other = Ha urtato il bordo.
crash-wall = Hai urtato un muro
    .other = Ha urtato un muro.
crash-itself = Hai morso la tua coda
    .other = Si è morso la coda.
crash-rival = Hai urtato un altro serpente
    .other = Ha urtato un altro serpente.
crash-guard = Hai urtato le spine
    .other = Ha urtato le spine.
crash-crate = Hai urtato una cassa incastrata
    .other = Ha urtato una cassa incastrata.
crash-statue = Hai urtato una statua
    .other = Ha urtato una statua.
crash-mine = Ti è esplosa una mina
    .other = È saltato su una mina.
crash-hedge = Hai urtato una siepe
    .other = Ha urtato una siepe.
crash-door = Hai urtato una porta chiusa
    .other = Ha urtato una porta chiusa.
crash-gate = Hai urtato un cancello chiuso
    .other = Ha urtato un cancello chiuso.
crash-arrow = Hai preso una freccia contromano
    .other = Ha preso una freccia contromano.
crash-patrol = Hai urtato uno scarabeo
    .other = Ha urtato uno scarabeo.
crash-enemy = Hai urtato l’altro serpente
    .other = Ha urtato l’altro serpente.

results = Risultati
results-goal = Obiettivo raggiunto!
results-lost = Il rivale ha fatto prima
results-full = Hai riempito il campo!
results-score = punteggio { $score }
results-place = { $place }º posto in classifica
results-figures = Lunghezza { $length } · { $time }
results-practice = Con un seed scelto non si va in classifica.
results-no-score = Basta una mela per entrare in classifica.
results-first = In testa alla classifica!
results-over-best = Record battuto di { $points }!
results-under-best = A { $points } dal tuo record
results-equals-best = Record eguagliato
results-short-of-goal = { $apples ->
    [one] A una mela dall’obiettivo
   *[other] A { $apples } mele dall’obiettivo
}
results-sign = Scrivi il tuo nome
results-level = Livello completato!
results-steps = { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passi
}
results-next-star = { $steps ->
    [one] Un passo in meno vale un’altra stella.
   *[other] { $steps } passi in meno valgono un’altra stella.
}
results-next-level = Prossimo livello

race-about = Il serpente sbiadito è un fantasma. Non può toccarti: basta batterlo ai punti.
race-ghost = Da battere
race-ghost-of = Batti { $name }
race-ahead = Avanti di { $points }
race-behind = Indietro di { $points }
race-level = Pari con il fantasma
race-won = { $points ->
    [0] Hai battuto il fantasma, con meno passi!
   *[other] Hai battuto il fantasma di { $points }!
}
race-lost = { $points ->
    [0] Ha vinto il fantasma, con meno passi
   *[other] Il fantasma ha vinto di { $points }
}
race-drawn = Pari merito con il fantasma

checking = Verifica del replay

viewer-replay = Replay
viewer-replay-by = Replay di { $name }
viewer-play = Avvia
viewer-again = Da capo
viewer-lost = Il rivale ha fatto prima.
viewer-seek = Scorri
viewer-step = Passo { $step }
viewer-step-back = Passo indietro
viewer-step-on = Passo avanti
viewer-rate = { $rate }×
viewer-half-rate = ½×
viewer-path = Mostra percorso
viewer-goal = { $steps ->
    [one] Obiettivo raggiunto in un passo.
   *[other] Obiettivo raggiunto in { $steps } passi.
}
viewer-won = { $steps ->
    [one] Ha riempito il campo in un passo.
   *[other] Ha riempito il campo in { $steps } passi.
}
viewer-unfinished = La partita si è interrotta qui.
viewer-autopilot-won = { $steps ->
    [one] Partita perfetta! L’autopilota ha riempito il campo in un passo.
   *[other] Partita perfetta! L’autopilota ha riempito il campo in { $steps } passi.
}
viewer-autopilot-gave-up = L’autopilota non sa come arrivare al cibo e si è arreso.
