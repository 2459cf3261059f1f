mode-rush = Rush
    .about = Tre minuti. Mangia le scie d’un fiato, tieni viva la catena e scegli i vantaggi.
scoring-rush = Rush
    .about = Le mele di fila valgono sempre di più, e si applica il moltiplicatore.

error-rush-snakes = Rush è per un solo serpente
error-rush-twist = Rush non si può combinare con la variante { $twist }: ha regole sue per mele e schianti, e ammette solo { $allowed }

rush-lines = Mangia la scia d’un fiato
    .about = Ogni mela di fila vale di più. Tutte senza buchi: linea perfetta e ricco bonus.
rush-chain = Non spezzare la catena
    .about = Mangiando, il moltiplicatore sale fino a ×8. Cala se finisce la carica.
rush-grazes = Sfiora
    .about = Fai punti anche rasentando un muro o il tuo corpo.
rush-perks = Scegli un vantaggio
    .about = Ne appaiono tre ogni mezzo minuto.
rush-crash = Uno schianto non è la fine
    .about = Costa la catena, metà lunghezza e quattro secondi, e il tempo continua a scorrere.

rush-multiplier = ×{ $times }
rush-chain-of = Catena di { $apples }
rush-clean-line = Linea perfetta! +{ $points }
rush-perks-held = I tuoi vantaggi
rush-helmet-used = Schianto gratis · Svolta!
rush-time-lost = −{ $seconds } s · Svolta!

rush-over = Tempo scaduto!
rush-length = Lunghezza { $length }
tally-apples = { $count ->
    [one] { $count } mela
   *[other] { $count } mele
}
tally-lines = { $count ->
    [one] { $count } linea perfetta
   *[other] { $count } linee perfette
}
tally-grazes = { $count ->
    [one] { $count } sfioramento
   *[other] { $count } sfioramenti
}
tally-summary = Catena max { $chain } · { $crashes ->
    [0] zero schianti
    [one] { $crashes } schianto
   *[other] { $crashes } schianti
}

perk-slow-burn = Lunga carica
    .about = La carica cala più lentamente di un terzo.
perk-hot-streak = Catena rapida
    .about = Il moltiplicatore sale 2 volte più in fretta, la carica dura meno.
perk-turbo = Veloce, +20%
    .about = Più velocità e il 20% di punti in più.
perk-cruise = Lento, +10%
    .about = Meno velocità e il 10% di punti in più.
perk-diet = Coda corta
    .about = Perdi metà lunghezza e cresci meno.
perk-heavyweight = Crescere paga
    .about = Cresci il doppio. Ogni casella dà l’1% in più.
perk-helmet = 2 schianti gratis
    .about = I prossimi due schianti non costano nulla.
perk-scissors = Taglia la coda
    .about = Se ti mordi, perdi solo la coda.
perk-bumpers = Muri sicuri
    .about = I muri ti deviano, senza danni.
perk-daredevil = Sfiorare paga
    .about = Gli sfioramenti valgono il triplo e mantengono la carica.
perk-cherry = Ultima mela ×3
    .about = L’ultima mela di una scia vale il triplo.
perk-long-trails = Scie lunghe
    .about = Hanno due mele in più, ma sono più lontane.
perk-twin-trails = Due scie
    .about = Ne hai sempre due tra cui scegliere.
perk-next-door = Scie vicine
    .about = Le scie iniziano vicino a te.
perk-overtime = Linee = tempo
    .about = Ogni linea perfetta dà un po’ di tempo in più.
perk-cornering = Svolte ×2
    .about = Una mela subito dopo una svolta vale doppio.
perk-all-in = +25%, a rischio
    .about = Il 25% di punti in più. Uno schianto costa 12 s.
perk-loose-line = Buchi ammessi
    .about = Le mele contano come consecutive anche dopo quattro passi a vuoto.
