daily-about = La stessa partita per tutti. Riprova quanto vuoi: batti il fantasma e l’oro è tuo.
daily-of = Giornaliera, { $date }
    .practice = Allenamento, { $date }
daily-medal = { $medal } ({ $date })
daily-next = Prossima sfida tra { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-new-day = È iniziato un nuovo giorno: ecco la sua sfida.
daily-streak = { $days ->
        [0] Fai punti oggi e inizia una serie
        [one] Serie: { $days } giorno
       *[other] Serie: { $days } giorni
    }
daily-earlier = Mese precedente
daily-later = Mese successivo
daily-day = { $date }: { $title }. { $best }. { $medals } Ora vale solo come allenamento.
    .today = Oggi: { $title }. { $best }. { $medals }
daily-marks = Medaglie a quota { $bronze }, { $silver } e { $gold }.
    .waiting = Il fantasma sta stabilendo le medaglie…
daily-copy = Copia risultato
    .detail = Il tuo record del giorno, in una riga da mandare in chat.
daily-copied = Il risultato è negli appunti.
daily-result = Copperhead { $date } · { $title } · { $medal } { $score } · serie { $streak }

date-figures = { TWO_DIGITS($day) }/{ TWO_DIGITS($month) }/{ $year }
date-day-month = { $day ->
    [1] 1º { $month }
   *[other] { $day } { $month }
}
date-with-weekday = { UPPER_FIRST($weekday) } { $date }
date-month-year = { UPPER_FIRST($month) } { $year }
month-1 = gennaio
    .with-day = gennaio
month-2 = febbraio
    .with-day = febbraio
month-3 = marzo
    .with-day = marzo
month-4 = aprile
    .with-day = aprile
month-5 = maggio
    .with-day = maggio
month-6 = giugno
    .with-day = giugno
month-7 = luglio
    .with-day = luglio
month-8 = agosto
    .with-day = agosto
month-9 = settembre
    .with-day = settembre
month-10 = ottobre
    .with-day = ottobre
month-11 = novembre
    .with-day = novembre
month-12 = dicembre
    .with-day = dicembre
weekday-1 = lunedì
    .letter = L
weekday-2 = martedì
    .letter = M
weekday-3 = mercoledì
    .letter = M
weekday-4 = giovedì
    .letter = G
weekday-5 = venerdì
    .letter = V
weekday-6 = sabato
    .letter = S
weekday-7 = domenica
    .letter = D

day-plain-1 = Come una volta
day-plain-2 = Solo tu e le mele
day-maze-1 = Occhio ai muri
day-maze-2 = Il giro lungo
day-rush-solid-1 = Ora di punta
day-rush-solid-2 = Tre minuti di gloria
day-rush-wrap-1 = Né muri né freni
day-rush-wrap-2 = Giro del mondo
day-rush-mirror-1 = Passo doppio
day-rush-mirror-2 = Prontezza di riflessi
day-rush-dark-1 = Turno di notte
day-rush-dark-2 = A fari spenti
day-feast-1 = Facciamo il bis
day-feast-2 = La grande abbuffata
day-bricks-1 = Lavori in corso
day-bricks-2 = Mattone su mattone
day-portal-1 = Entri qui, esci là
day-portal-2 = Scorciatoie
day-flip-1 = Né capo né coda
day-flip-2 = Dietrofront
day-drift-1 = Pranzo al volo
day-drift-2 = Festa mobile
day-mirror-1 = Gemello cattivo
day-mirror-2 = Vederci doppio
day-poison-1 = Boccone amaro
day-poison-2 = Andar per funghi
day-dark-1 = Buio pesto
day-dark-2 = A lume di candela
day-zen-1 = Calma e gesso
day-zen-2 = Dolce far niente
day-shield-1 = Sulle spine
day-shield-2 = Il lato debole
day-crates-1 = Pacco in arrivo
day-crates-2 = Armi e bagagli
day-keys-1 = Sotto chiave
day-keys-2 = Apriti sesamo
day-cheese-1 = Un colabrodo
day-cheese-2 = La cruna dell’ago
day-statues-1 = Restare di sasso
day-statues-2 = Le belle statuine
day-mines-1 = Piedi di piombo
day-mines-2 = Miccia corta
day-arrows-1 = Senso unico
day-arrows-2 = Segui i cartelli
day-magnet-1 = Attrazione fatale
day-magnet-2 = Cena a domicilio
day-phase-1 = Vedo, non vedo
day-phase-2 = Due mondi
day-order-1 = Dare i numeri
day-order-2 = Cinque portate
day-hurdles-1 = Salti mortali
day-hurdles-2 = Di palo in frasca
day-hedges-1 = Selva oscura
day-hedges-2 = Pollice verde
