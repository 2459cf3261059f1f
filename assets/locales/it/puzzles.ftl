solve-no-solution = non ha soluzione
solve-limit = nessuna soluzione trovata entro il limite di { $positions } posizioni, ma potrebbe essercene una
solve-cancelled = la ricerca è stata annullata
solve-not-a-puzzle = non è un enigma, perché manca «goal: puzzle»

notice-thing-puzzles = gli enigmi
notice-puzzles-unreadable = { $error }. I progressi negli enigmi non vengono salvati.
notice-puzzles-rescued =
    { $count ->
        [one] Il file degli enigmi era danneggiato. Copperhead ha recuperato { $count } risultato e conservato il file come { $kept }.
       *[other] Il file degli enigmi era danneggiato. Copperhead ha recuperato { $count } risultati e conservato il file come { $kept }.
    }

puzzles = Enigmi
puzzles-total = { $par ->
    [0] Risolti: { $solved } su { $count }
   *[other] Risolti: { $solved } su { $count }, { $par } in par
}
puzzles-title = { $number }. { $name }
puzzles-begun = Iniziato
puzzles-solved = Risolto
puzzles-at-par = In par

puzzle = Enigma
puzzle-number = Enigma { $number } di { $count }
puzzle-par = Par { $par }
puzzle-par-and-best = Par { $par }, record { $best }
puzzle-step = Passo
puzzle-go-there = Vai lì
puzzle-undo = Annulla
puzzle-redo = Ripeti
puzzle-hint = Indizio
help-undo = Enigma: annulla
help-redo = Enigma: ripeti
help-hint = Enigma: indizio
puzzle-stuck = Vicolo cieco. Annulla o ricomincia.
puzzle-thinking = Ci penso…
puzzle-thinking-long = Ci penso… { $percent }%
puzzle-go = { $steps ->
    [one] { $way }. È l’ultimo passo.
   *[other] { $way }. Mancano { $steps } passi.
}
puzzle-go-over-par = { $steps ->
    [one] { $way }. È l’ultimo passo: chiudi { $over } sopra il par.
   *[other] { $way }. Mancano { $steps } passi: chiudi { $over } sopra il par.
}
puzzle-go-back = { $steps ->
    [one] Da qui non se ne esce. Annulla un passo.
   *[other] Da qui non se ne esce. Annulla { $steps } passi.
}
puzzle-unsolvable = Questo enigma non ha soluzione.
puzzle-too-large = Da qui le strade da esaminare sono troppe.

puzzle-solved = Risolto!
puzzle-at-par = Risolto in par!
puzzle-shortest = Non c’è via più breve.
puzzle-over-par = { $steps } sopra il par di { $par }
puzzle-all-solved = Hai risolto tutti e { $count } gli enigmi!
puzzle-next = Prossimo enigma

puzzle-spoken = { $name }, un enigma. Ogni direzione è un passo. Backspace annulla e H dà un indizio.
puzzle-row = Riga { $row }: { $cells }
puzzle-place = Riga { $row }, colonna { $column }. { $around }
puzzle-beside = { $way }: { $thing }
puzzle-refused = Non si passa. { $beside }

thing-on = { $over } su { $under }
thing-floor = terreno
thing-wall = muro
thing-head = testa
thing-body = corpo
thing-tail = coda
thing-apple = mela
thing-spiked = mela spinosa
thing-husk = guscio { $number }
thing-poison = veleno
thing-crate = cassa
thing-mark = segno
thing-key = chiave { $number }
thing-door = porta { $number }
thing-portal = portale { $number }
thing-arrow = freccia { LOWER_FIRST($way) }
thing-hurdle = transenna
thing-plate = pedana
thing-switch = leva
thing-shut-gate = cancello chiuso
thing-open-gate = cancello aperto
thing-exit = uscita
thing-obstacle = ostacolo
thing-item = oggetto

level-one-step-at-a-time = Un passo alla volta
    .hint = Nulla si muove se non ti muovi tu. Mangia tutte le mele, poi vai all’uscita.
level-last-things-last = Dulcis in fundo
    .hint = Un serpente non fa retromarcia, ma tu sì: annulla quanto vuoi.
level-full-house = Al completo
    .hint = Mentre mangi, la coda resta dov’è.
level-room-to-turn = Fare manovra
    .hint = La testa può stare subito dietro alla coda.
level-fire-doors = Tagliafuoco
    .hint = Una chiave apre le porte del suo colore. Guarda bene prima di entrare.
level-elbow-room = Sgabuzzino
    .hint = Perché mai chiudere a chiave un ripostiglio vuoto?
level-by-the-numbers = La conta
    .hint = Mangiale in ordine. Finché non è il suo turno, ognuna è dura come un muro.
level-back-stairs = Scala segreta
    .hint = Dall’ingresso principale non sempre si può uscire.
level-wrong-way = Contromano
    .hint = Una freccia ti fa svoltare e non si può prendere contromano.
level-the-scenic-route = Giro panoramico
    .hint = La coda si muove solo se si muove la testa.
level-bitter-medicine = Pillola amara
    .hint = Un fungo ti accorcia di tre caselle, ma te ne lascia sempre almeno due.
level-whirlpool = Mulinello
    .hint = Non tutto il veleno vien per nuocere.
level-no-pulling = Vietato tirare
    .hint = Spingi la cassa sul suo segno e diventerà una mela.
level-uncorked = Via il tappo
    .hint = Una cassa senza segno è solo d’intralcio.
level-mind-your-tail = Occhio alla coda
    .hint = Una cassa, come la testa, può entrare in una casella proprio mentre si libera.
level-removals = Trasloco
    .hint = Ogni cassa può andare su uno qualsiasi dei due segni.
level-a-long-reach = Lunga gittata
    .hint = Una pedana aziona i cancelli finché ha sopra una parte qualsiasi di te.
level-dawdle = Fare melina
    .hint = Questo cancello resta aperto finché sulla pedana non c’è nulla.
level-foot-in-the-door = Piede nella porta
    .hint = Un cancello non si chiude mai su un serpente.
level-paperweight = Fermacarte
    .hint = Una cassa pesa quanto un serpente, e ha più pazienza.
level-side-entrance = Vie traverse
    .hint = Da un portale esci nella stessa direzione in cui entri.
level-special-delivery = Pacco celere
    .hint = I portali non sono solo per i serpenti.
level-airlock = La chiusa
    .hint = Una leva inverte tutti i cancelli, quindi questi due non sono mai aperti insieme. O sì?
level-the-last-door = L’ultima porta
    .hint = Qui non c’è niente di nuovo.
