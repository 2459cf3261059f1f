lobby-start = Inizia l’incontro
lobby-join = Per unirti, premi un pulsante del pad o i tuoi tasti: { $keys }. Solo sinistra e destra: { $pairs }.
lobby-full = Tutti e otto i posti sono occupati da persone.
lobby-seat = Posto { $number }
    .detail = Cambia chi gioca qui, oppure nome, serpente, comandi e squadra.
lobby-empty = Libero
lobby-add = + CPU
    .detail = Aggiungi qui una CPU. Una persona si unisce premendo uno dei suoi tasti.
lobby-pad-away = Pad assente
lobby-controller = Chi gioca
lobby-name = Nome
lobby-name-taken = Il nome { $name } è già di un altro posto.
lobby-snake = Serpente
lobby-own-snake = Predefinito
lobby-no-snakes = Non ci sono altri serpenti da scegliere. Sbloccane altri in Collezione.
lobby-team = Squadra
lobby-remove = Libera il posto
lobby-mode = Gioco
lobby-arena = Arena
    .detail = Dopo le otto arene trovi i tuoi livelli con almeno due partenze. Puoi anche trascinare qui un file di livello.
    .level = { $starts ->
        [one] Ha la partenza per un serpente.
       *[other] Ha partenze per { $starts } serpenti.
    }
lobby-one-start = Quel livello ha una sola partenza, e in un incontro ne serve una per serpente.
lobby-rounds = Round da vincere
    .detail = In Co-op, l’incontro finisce anche se ne perdete altrettanti.
lobby-pickups = Poteri
    .detail = La corazza para uno schianto, lo spettro attraversa i corpi e le forbici dimezzano tutti gli altri.
lobby-teams = Squadre
    .detail = Sole contro Luna. Scegli un posto per cambiarne la squadra.
    .coop = In Co-op siete tutti nella stessa squadra.
lobby-twists = Cambia le regole di tutti i round.

arena-shuffle = A caso
    .detail = A ogni round, un’altra delle otto arene.

match-mode-survival = Superstite
    .about = I muri si stringono e vince l’ultimo serpente vivo. Nei frontali si salva il più lungo.
match-mode-feast = Ai punti
    .about = Vince chi fa più punti in un minuto. Una mela vale 1, un rivale che ti urta 3, e chi muore ritorna.
match-mode-co-op = Co-op
    .about = Mangiate insieme le mele richieste in un minuto. Le vite sono in comune e l’obiettivo sale a ogni vittoria.

team-sun = Sole
team-moon = Luna

skill-easy = CPU facile
    .about = Vede solo il cibo e fa pasticci.
skill-normal = CPU normale
    .about = Bada a sé e non tende trappole.
skill-hard = CPU difficile
    .about = Anticipa, ti taglia la strada e ti intrappola.
skill-expert = CPU esperta
    .about = Calcola le mosse di tutti i serpenti.

rival-name-1 = Sonaglio
rival-name-2 = Zanna
rival-name-3 = Bucatino
rival-name-4 = Zigzag
rival-name-5 = Tarallo
rival-name-6 = Sibilla
rival-name-7 = Stringa
rival-name-8 = Budino

help-pickups = Poteri in Versus
pickup-shield = Corazza
    .about = Il prossimo schianto ti ferma solo per un attimo. Svolta!
pickup-ghost = Spettro
    .about = Per un po’ attraversi i corpi, ma non i muri.
pickup-scissors = Forbici
    .about = Gli altri perdono metà lunghezza, che si trasforma in mele.

panel-walls = Muri in arrivo
panel-shared-apples = Mele
panel-lives = Vite extra

match-player = Giocatore { $number }
match-name-and-keys = { $name }: { $keys }
match-length = Lunghezza { $length }
match-points = { $points ->
    [one] { $points } punto
   *[other] { $points } punti
}
match-wins = { $wins ->
    [one] { $wins } vittoria
   *[other] { $wins } vittorie
}
match-knockout = { $name } elimina { $other }
match-fate-rival = Ha urtato { $name }
match-fate-itself = Si è morso
match-fate-edge = Contro il bordo
match-fate-wall = Contro un muro
match-fate-other = Fuori
match-fast = Avanti veloce
match-slow = Il momento decisivo
match-computers-only = Solo CPU
match-skipping = Simulazione…
match-skip = { $key } per saltare
match-coop-terms = Vinti: { $won } su { $wins }, persi: { $lost } su { $wins }
match-coop-round-won = Obiettivo raggiunto!
match-coop-round-lost = Round perso
match-coop-won = Avete vinto insieme!
match-coop-lost = Incontro perso
match-first-to = Si vince a { $wins }
match-snake = Serpente { $number }
match-eaten = { $apples ->
    [one] { $apples } mela
   *[other] { $apples } mele
}
match-eaten-and-out = { $apples ->
    [one] { $apples } mela, fuori
   *[other] { $apples } mele, fuori
}
match-won = { $name } vince l’incontro!
match-round-won = { $name } vince il round
match-draw = Pareggio
match-time-up = Tempo scaduto.
match-next-round = Prossimo round
match-rematch = Rivincita
match-in-progress = Finisci o abbandona l’incontro prima di aprire un file.
match-leave-question = Uscire dall’incontro?
    .warning = Non è finito e non potrai riprenderlo.
    .no = Resta
    .yes = Esci

honour-hunter = Predatore
    .deed = { $count ->
        [one] { $name } ha eliminato { $count } rivale.
       *[other] { $name } ha eliminato { $count } rivali.
    }
honour-glutton = Buona forchetta
    .deed = { $count ->
        [one] { $name } ha mangiato { $count } mela.
       *[other] { $name } ha mangiato { $count } mele.
    }
honour-collector = Gazza ladra
    .deed = { $count ->
        [one] { $name } ha raccolto { $count } potere.
       *[other] { $name } ha raccolto { $count } poteri.
    }
honour-giant = Gigante
    .deed = { $name } ha raggiunto lunghezza { $count }.
honour-knot = Groviglio
    .deed = { $count ->
        [one] { $name } ha morso la propria coda.
       *[other] { $name } ha morso la propria coda { $count } volte.
    }
honour-daredevil = Temerario
    .deed = { $count ->
        [one] { $name } ha sbattuto una volta.
       *[other] { $name } ha sbattuto { $count } volte.
    }

notice-thing-lobby = la sala
notice-lobby-unreadable = { $error }. La sala non viene memorizzata.
notice-lobby-damaged = Il file della sala era danneggiato, quindi la sala riparte da zero. Il file è conservato come { $kept }.

error-not-skill = { $text } non è una difficoltà (easy, normal, hard o expert)
error-not-seat = { $text } non è un posto ({ $seats })
error-not-arena = { $text } non è un’arena ({ $arenas })
error-not-match-mode = { $text } non è un tipo di incontro (survival, feast o co-op)
error-match-snakes = un incontro richiede da 2 a { $most } serpenti, e questo ne ha { $snakes }
error-match-starts = { $starts ->
    [one] { $level } ha { $starts } partenza, e i serpenti sono { $snakes }
   *[other] { $level } ha { $starts } partenze, e i serpenti sono { $snakes }
}
error-match-one-team = tutti i serpenti sono nella stessa squadra
error-match-seat-twice = solo un posto può usare { $seat }
error-setup-party = un round di Versus richiede almeno due serpenti, un serpente in ogni squadra e un livello senza obiettivo
