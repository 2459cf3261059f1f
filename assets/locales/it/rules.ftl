mode-classic = Classica
    .about = Muri tutt’intorno e un punto per ogni mela.
mode-arcade = Arcade
    .about = Le mele perdono valore se aspetti, e ognuna ti fa accelerare.
mode-pocket = Tascabile
    .about = Un campo formato cellulare, con i bordi aperti.

twist-feast = Banchetto
    .about = Più mele alla volta.
twist-bricks = Mattoni
    .about = Ogni due mele spunta un muro.
twist-portal = Portale
    .about = Le mele vanno a coppie. Ne mangi una e sbuchi dall’altra.
twist-flip = Testacoda
    .about = Quando mangi, testa e coda si scambiano.
twist-drift = Deriva
    .about = Le mele si muovono e rimbalzano.
twist-mirror = Specchio
    .about = Un altro serpente ti imita a specchio, ed è letale.
twist-poison = Veleno
    .about = I funghi ti accorciano di tre caselle.
twist-dark = Buio
    .about = Vedi solo intorno alla testa e a ciò che cerchi.
twist-zen = Zen
    .about = Uno schianto ti ferma soltanto, finché non svolti.
twist-shield = Scudo
    .about = Le mele hanno le spine. Mangiale da un lato libero.
twist-crates = Casse
    .about = Spingi la cassa sul suo segno per far uscire la mela.
twist-keys = Chiavi
    .about = Prendi la chiave per liberare la mela dal blocco.
twist-cheese = Groviera
    .about = Il tuo corpo è pieno di buchi, e puoi passarci dentro.
twist-statues = Statue
    .about = Ogni mela lascia la tua sagoma in pietra, finché non si sgretola.
twist-mines = Mine
    .about = Ogni boccone piazza una mina. Se ti avvicini, la miccia si accende.
twist-arrows = Frecce
    .about = Ogni svolta lascia una freccia, che ti fa girare quando ripassi.
twist-magnet = Calamita
    .about = Le mele scivolano verso di te.
twist-phase = Fase
    .about = Quando mangi, ciò che è solido diventa etereo, e viceversa.
twist-order = Ordine
    .about = Mangia cinque mele in ordine. Quelle in attesa sono letali.
twist-hurdles = Transenne
    .about = Le transenne si saltano: occhio a dove atterri.
twist-hedges = Siepi
    .about = Le siepi crescono ai tuoi lati e seccano dietro di te.

edges = Bordi
    .detail = Ti schianti sul lato del campo, oppure sbuchi da quello opposto.
edges-solid = Chiusi
edges-wrap = Aperti

scoring-flat = { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
    .about = Tutte le mele valgono lo stesso.
scoring-decay = 100, a calare
    .about = Una mela vale 100, meno 1 per ogni passo che fai, fino a un minimo di 10.
scoring-level = Per velocità
    .about = Una mela vale quanto il numero della velocità.
bonus-every = Ogni { $apples }

theme-copper = Rame
theme-meadow = Prato
theme-lcd = LCD
theme-high-contrast = Alto contrasto

rules-twisted = { $mode } + { $twists }
rules-of = { $name }: { $rules }

rules-size = { $columns } × { $rows }
rules-speed = velocità { $speed }
rules-length = lunghezza { $length }
rules-wrap = bordi aperti
rules-speed-up = progressione { $percent }%
rules-scoring = punti: { $scoring }
rules-bonus = { $apples ->
    [one] un bonus a ogni mela
   *[other] un bonus ogni { $apples }
}
rules-amount = { $amount } alla volta
