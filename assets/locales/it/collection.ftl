collection = Collezione
collection-snakes = Serpenti
collection-foods = Cibi
collection-next = In arrivo: { $look }, { $standing }
collection-complete = Hai tutti i serpenti e tutti i cibi
collection-worn = In uso
collection-wear = Scegli questo aspetto per usarlo. Le regole non cambiano.
collection-locked = Da sbloccare
collection-how-medals = In Giochi, ogni modalità, variante e labirinto ha tre medaglie.
collection-how-feats = In Imprese, in cima alla pagina, trovi cosa c’è da fare.
collection-how-stars = Ogni livello della campagna ha tre stelle.
collection-still-locked = L’aspetto { $look } è ancora da sbloccare: { $standing }.

feats = Imprese
feats-next = A portata di mano
feats-done = Compiute
    .one = Compiuta
feats-to-do = Da compiere
feats-button = Imprese, { $part } di { $whole }
    .detail = Cose da provare, dalla prima inversione a U al campo pieno.

medal-bronze = Medaglia di bronzo
    .first = Bronzo
    .within = il bronzo
    .short-of = dal bronzo
medal-silver = Medaglia d’argento
    .first = Argento
    .within = l’argento
    .short-of = dall’argento
medal-gold = Medaglia d’oro
    .first = Oro
    .within = l’oro
    .short-of = dall’oro

target-at-apples = { $medal } a { $count ->
        [one] { $count } mela
       *[other] { $count } mele
    }
target-at-points = { $medal } a { $count }
target-more-apples = { $count ->
        [one] Ancora una mela per { $medal }
       *[other] Ancora { $count } mele per { $medal }
    }
target-more-points = Ancora { $count } per { $medal }
target-short-apples = { $count ->
        [one] A una mela { $medal }
       *[other] A { $count } mele { $medal }
    }
target-short-points = { $count ->
        [one] A un punto { $medal }
       *[other] A { $count } punti { $medal }
    }
target-speed = Argento e oro da velocità { $speed }
    .sentence = A velocità inferiori a { $speed } si vince solo il bronzo.
target-none-left = L’oro è tuo
home-target = { $game } · { $target }

standing-medals = { $part ->
        [one] { $part } medaglia
       *[other] { $part } medaglie
    } su { $whole }
standing-golds = { $part ->
        [one] { $part } oro
       *[other] { $part } ori
    } su { $whole }
standing-feats = { $part ->
        [one] { $part } impresa
       *[other] { $part } imprese
    } su { $whole }
standing-stars = { $part ->
        [one] { $part } stella
       *[other] { $part } stelle
    } su { $whole }

award-medal = { $medal }!
award-feat = Impresa: { $name }
award-two-feats = Imprese: «{ $one }» e «{ $other }»
award-feats = { $count ->
        [one] { $count } nuova impresa
       *[other] { $count } nuove imprese
    }
    .cut = { $names }…
    .detail = Spiega l’impresa successiva.
award-snake = Nuovo serpente: { $name }
award-food = Nuovo cibo: { $name }
award-use = Prova subito
award-use-and-more = Prova subito · +{ $count }
award-many = Hai ottenuto { $things }.
award-earlier = Dalle tue partite passate, ora in Collezione. { $awards }
count-medals = { $count ->
        [one] una medaglia
       *[other] { $count } medaglie
    }
count-feats = { $count ->
        [one] un’impresa
       *[other] { $count } imprese
    }
count-looks = { $count ->
        [one] l’aspetto { $name }
       *[other] { $count } nuovi aspetti
    }

snake-copperhead = Copperhead
snake-garter = Biscia
snake-candy = Confetto
snake-adder = Vipera
snake-tiger = Tigre
snake-racer = Bolide
snake-coral = Corallo
snake-express = Espresso
snake-python = Pitone
snake-bones = Ossa
snake-circuit = Circuito
snake-midnight = Notturno
snake-rainbow = Arcobaleno
snake-dragon = Drago
snake-midas = Mida

food-apple = Mela
food-cherries = Ciliegie
food-strawberry = Fragola
food-melon = Anguria
food-chilli = Peperoncino
food-heart = Cuore
food-herring = Pesce d’aprile

feat-u-turn = Ripensamento
    .about = Fai un’inversione a U in due passi.
feat-corners = Quattro cantoni
    .about = Passa per i quattro angoli in una partita.
feat-stairs = Serpentina
    .about = Vai a zigzag per { $count } passi di fila.
feat-close-shave = Per un pelo
    .about = Svolta all’ultimo istante { $count } volte in una partita.
feat-right-turns = Che destrezza
    .about = Mangia { $count } mele prima di svoltare a sinistra. Non in Rush.
feat-wraps = Frontaliere
    .about = Attraversa il bordo e sopravvivi { $count } volte in una partita.
feat-ouroboros = Uroboro
    .about = Passa dove un attimo prima c’era la tua coda, a lunghezza { $count } o più.
feat-grand-tour = Grand tour
    .about = Percorri il { $count }% di un campo di almeno 200 caselle.
feat-false-start = Capita
    .about = Schiantati senza aver mangiato una mela.
feat-five-a-day = Spuntino
    .about = Mangia { $count } mele in una partita.
feat-fast-food = Mordi e fuggi
    .about = Mangia { $count } mele, ognuna entro 2 s dalla precedente. Non in Rush.
feat-fasting = A stecchetto
    .about = Fai { $count } passi senza toccare cibo.
feat-bonuses = San Lorenzo
    .about = Prendi { $count } stelle bonus in una partita.
feat-late-bonus = Zona Cesarini
    .about = Prendi una stella bonus mentre il suo anello si esaurisce.
feat-top-speed = A tavoletta
    .about = Mangia { $count } mele a velocità 9. Non in Rush o Zen.
feat-long = Per le lunghe
    .about = Arriva a lunghezza { $count }. Non in Rush o Zen.
feat-snug = A pennello
    .about = Riempi un campo sgombro qualsiasi, senza Zen. In Su misura ce ne sono di piccoli.
feat-half-full = Mezzo pieno
    .about = Copri il { $count }% del campo in Classica.
feat-full-board = Tutto esaurito
    .about = Riempi il { $count }% del campo in Classica.
feat-perks = Full optional
    .about = Prendi { $count } vantaggi in un solo Rush.
feat-multiplier = Otto volante
    .about = Arriva a ×{ $count } in Rush.
feat-grazes = A filo muro
    .about = Fai { $count } sfioramenti in un solo Rush.
feat-chain = Effetto domino
    .about = Mantieni una catena per { $count } mele in Rush.
feat-clean-rush = Senza un graffio
    .about = Finisci un Rush senza schianti.
feat-poisons = Stomaco di ferro
    .about = Mangia { $count } funghi in una partita.
feat-dark = Cena al buio
    .about = Mangia { $count } mele con la variante Buio. Non in Rush o Zen.
feat-mix = Macedonia
    .about = Mangia { $count } mele con tre varianti insieme, senza Zen.
feat-modes = Tuttofare
    .about = Vinci una medaglia in { $count } modalità.
feat-some-twists = Variazioni
    .about = Vinci una medaglia in { $count } varianti.
feat-many-twists = Trasformista
    .about = Vinci una medaglia in { $count } varianti.
feat-mazes = Minotauro
    .about = Vinci una medaglia in { $count } labirinti.
feat-gold = Oro colato
    .about = Vinci l’oro in una modalità, una variante o un labirinto.
feat-three-stars = Senza passi falsi
    .about = Ottieni tre stelle in un livello della campagna.
feat-half-way = Strada facendo
    .about = Completa { $count } livelli della campagna.
feat-campaign = Testa coronata
    .about = Completa { $count } livelli della campagna.
feat-boss = Pezzo grosso
    .about = Batti il boss di un mondo.
feat-perfect-world = Gloria locale
    .about = Ottieni tutte le { $count } stelle di un mondo.
feat-ending = Scacco al Re
    .about = Batti il Re di Rame.
feat-all-levels = Da cima a fondo
    .about = Completa tutti e { $count } i livelli della campagna.
feat-all-stars = Costellazione
    .about = Ottieni tutte le { $count } stelle della campagna.
feat-friend = Parenti serpenti
    .about = Finisci un incontro sfidando un’altra persona.
feat-rounds = Pelle dura
    .about = Vinci { $count } round in Versus.
feat-hard = Incantatore
    .about = Vinci un incontro battendo la CPU difficile o esperta.
feat-three-days = Non c’è due senza tre
    .about = Fai punti nella sfida giornaliera per { $count } giorni di fila.
feat-week = Una mela al giorno
    .about = Fai punti nella sfida giornaliera per { $count } giorni di fila.
feat-month = Addio, dottore
    .about = Fai punti nella sfida giornaliera per { $count } giorni di fila.
feat-games = L’ultima, giuro
    .about = Gioca { $count } partite.
feat-orchard = Tutto il frutteto
    .about = Mangia { $count } mele in totale.
feat-daily-gold = Giornata d’oro
    .about = Vinci l’oro in una sfida giornaliera.
