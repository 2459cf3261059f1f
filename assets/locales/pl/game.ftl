ready-invitation = Naciśnij kierunek, aby ruszyć
ready-drag = Przeciągnij, aby ruszyć
ready-twist = { $name }: { LOWER_FIRST($about) }
ready-start = Steruj, aby ruszyć
ready-spoken = { $game }. Naciśnij kierunek, aby ruszyć.

goal-foods = { $apples ->
        [one] Zjedz jabłko.
        [few] Zjedz { $apples } jabłka.
       *[many] Zjedz { $apples } jabłek.
    }
goal-all = Zjedz wszystkie jabłka.
goal-exit = Dotrzyj do wyjścia.
goal-survive = Przetrwaj { $time }. Każde jabłko skraca ten czas.
goal-length = Osiągnij długość dokładnie { $length }.
goal-outscore = { $apples ->
        [one] Zjedz jabłko, zanim zrobi to rywal.
        [few] Zjedz { $apples } jabłka, zanim zrobi to rywal.
       *[many] Zjedz { $apples } jabłek, zanim zrobi to rywal.
    }
goal-boss = Pokonaj bossa. Strzałki pokazują jego trasę, a czerwone pola – ataki.
goal-then-exit = Potem dotrzyj do wyjścia.

pieces = Na poziomach
piece-next-food = Następne jabłko
    .about = W kampanii kropkowany krąg wskazuje, gdzie się pojawi.
piece-exits = Wyjścia
    .about = Pole w szachownicę zapala się po osiągnięciu celu. Wtedy na nie wpełznij.
piece-enemies = Rywale i bossowie
    .about = Zjedz więcej niż rywal. Męcz bossa, aż zejdzie mu pasek, i ugryź go w świecący ogon.
piece-numbers = Numery
    .about = Jedz po kolei. Póki jabłko tkwi w łupinie, jest zabójcze.
piece-doors = Drzwi
    .about = Otwierają się, gdy masz wszystkie klucze w ich kolorze.
piece-arrows = Strzałki
    .about = Nadają ci swój kierunek. Nigdy nie idź pod prąd.
piece-patrols = Żuki
    .about = Trzymają się swoich tras i zawracają przed twoim ciałem.
piece-switches = Dźwignie
    .about = Wpełznij na jedną, a każda brama się otworzy lub zamknie.
piece-plates = Płyty
    .about = Przełączają bramy, dopóki coś na nich leży.
piece-crates = Skrzynie
    .about = Pchaj je, byle nie na ścianę.
piece-hurdles = Płotki
    .about = Przeskakujesz je, więc możesz tam minąć własne ciało.
piece-poison = Trucizna
    .about = Skraca cię o trzy pola.

panel-own-best = Twój rekord: { $score }
panel-steps = Kroki
panel-stars-within = { $stars } gwiazdki: do { $steps }
panel-one-star = Gwiazdka za ukończenie
panel-next-apple = Następne jabłko
panel-time-left = Zostało
panel-length = Długość
panel-rival = Rywal
panel-bites = Ugryzienia
panel-exit-open = Wyjście otwarte!
panel-too-long = O { $by } za dużo
panel-split = Do { $apples }
panel-split-best = rekord { $time }
panel-split-sooner = { $time } −{ $seconds },{ $tenths }
panel-split-later = { $time } +{ $seconds },{ $tenths }

meal-points = +{ $points }
meal-poison = Fuj!

pause-title = Pauza
pause-resume = Wznów
pause-leave = Wyjdź

crash-edge = Prosto w krawędź
    .other = Wąż uderzył w krawędź.
crash-wall = Prosto w ścianę
    .other = Wąż uderzył w ścianę.
crash-itself = Prosto we własny ogon
    .other = Wąż sam się ugryzł.
crash-rival = Prosto w innego węża
    .other = Wąż wpadł na innego węża.
crash-guard = Prosto na kolce
    .other = Wąż nadział się na kolce.
crash-crate = Skrzynia ani drgnie
    .other = Wąż uderzył w zablokowaną skrzynię.
crash-statue = Prosto w posąg
    .other = Wąż uderzył w posąg.
crash-mine = Dopadła cię mina
    .other = Węża dopadła mina.
crash-hedge = Prosto w żywopłot
    .other = Wąż wpadł na żywopłot.
crash-door = Drzwi były zamknięte
    .other = Wąż uderzył w zamknięte drzwi.
crash-gate = Brama była zamknięta
    .other = Wąż uderzył w zamkniętą bramę.
crash-arrow = Pod prąd na strzałce
    .other = Wąż wszedł na strzałkę pod prąd.
crash-patrol = Prosto w żuka
    .other = Wąż wpadł na żuka.
crash-enemy = Prosto w drugiego węża
    .other = Wąż wpadł na drugiego węża.

results = Podsumowanie
results-goal = Cel osiągnięty!
results-lost = Rywal był szybszy
results-full = Plansza zapełniona!
results-score = wynik { $score }
results-place = { $place }. miejsce w tabeli
results-figures = Długość { $length } · { $time }
results-practice = Gra z wybranym ziarnem nie trafia do tabeli.
results-no-score = Wystarczy jedno jabłko, by trafić do tabeli.
results-first = Pierwszy wynik w tej tabeli!
results-over-best = Rekord pobity o { $points }!
results-under-best = Do rekordu zabrakło { $points }
results-equals-best = Rekord wyrównany
results-short-of-goal = { $apples ->
        [one] Do celu zabrakło { $apples } jabłka
        [few] Do celu zabrakło { $apples } jabłek
       *[many] Do celu zabrakło { $apples } jabłek
    }
results-sign = Podpisz się
results-level = Poziom ukończony!
results-steps = { $steps ->
        [one] { $steps } krok
        [few] { $steps } kroki
       *[many] { $steps } kroków
    }
results-next-star = { $steps ->
        [one] Kolejna gwiazdka: o { $steps } krok mniej.
        [few] Kolejna gwiazdka: o { $steps } kroki mniej.
       *[many] Kolejna gwiazdka: o { $steps } kroków mniej.
    }
results-next-level = Następny poziom

race-about = Ten blady wąż to duch. Nic ci nie zrobi: po prostu pobij jego wynik.
race-ghost = Do pobicia
race-ghost-of = Do pobicia: { $name }
race-ahead = Przewaga: { $points }
race-behind = Strata: { $points }
race-level = Łeb w łeb z duchem
race-won = { $points ->
        [0] Wygrywasz z duchem mniejszą liczbą kroków!
       *[other] Wygrywasz z duchem o { $points } pkt!
    }
race-lost = { $points ->
        [0] Duch wygrywa mniejszą liczbą kroków
       *[other] Duch wygrywa o { $points } pkt
    }
race-drawn = Remis z duchem

checking = Sprawdzanie powtórki

viewer-replay = Powtórka
viewer-replay-by = Powtórka: { $name }
viewer-play = Odtwórz
viewer-again = Od nowa
viewer-lost = Rywal był szybszy.
viewer-seek = Przewiń
viewer-step = Krok { $step }
viewer-step-back = Krok wstecz
viewer-step-on = Krok dalej
viewer-rate = { $rate }×
viewer-half-rate = ½×
viewer-path = Pokaż trasę
viewer-goal = { $steps ->
        [one] Cel osiągnięty w { $steps } kroku.
        [few] Cel osiągnięty w { $steps } krokach.
       *[many] Cel osiągnięty w { $steps } krokach.
    }
viewer-won = { $steps ->
        [one] Wąż zapełnił planszę w { $steps } kroku.
        [few] Wąż zapełnił planszę w { $steps } krokach.
       *[many] Wąż zapełnił planszę w { $steps } krokach.
    }
viewer-unfinished = Tu gra została przerwana.
viewer-autopilot-won = { $steps ->
        [one] Gra doskonała! Autopilot zapełnił planszę w { $steps } kroku.
        [few] Gra doskonała! Autopilot zapełnił planszę w { $steps } krokach.
       *[many] Gra doskonała! Autopilot zapełnił planszę w { $steps } krokach.
    }
viewer-autopilot-gave-up = Autopilot nie widzi drogi do jabłka i się poddaje.
