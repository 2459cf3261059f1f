solve-no-solution = zagadka nie ma rozwiązania
solve-limit = w limicie { $positions } pozycji nie znaleziono rozwiązania, ale może ono istnieć
solve-cancelled = szukanie przerwano
solve-not-a-puzzle = to nie zagadka, bo brakuje wpisu „goal: puzzle”

notice-thing-puzzles = zagadki
notice-puzzles-unreadable = { $error }. Postępy w zagadkach nie są zapisywane.
notice-puzzles-rescued = { $count ->
        [one] Plik zagadek był uszkodzony. Odzyskano { $count } wynik, a plik zachowano jako { $kept }.
        [few] Plik zagadek był uszkodzony. Odzyskano { $count } wyniki, a plik zachowano jako { $kept }.
       *[many] Plik zagadek był uszkodzony. Odzyskano { $count } wyników, a plik zachowano jako { $kept }.
    }

puzzles = Zagadki
puzzles-total = { $par ->
        [0] Rozwiązano { $solved } z { $count }
       *[other] Rozwiązano { $solved } z { $count }, optymalnie { $par }
    }
puzzles-title = { $number }. { $name }
puzzles-begun = Zaczęta
puzzles-solved = Rozwiązana
puzzles-at-par = Optymalnie

puzzle = Zagadka
puzzle-number = Zagadka { $number } z { $count }
puzzle-par = Optimum { $par }
puzzle-par-and-best = Optimum { $par }, rekord { $best }
puzzle-step = Krok
puzzle-go-there = Idź tam
puzzle-undo = Cofnij
puzzle-redo = Ponów
puzzle-hint = Podpowiedź
help-undo = Zagadka: cofnij
help-redo = Zagadka: ponów
help-hint = Zagadka: podpowiedź
puzzle-stuck = Brak ruchu. Cofnij lub zacznij od nowa.
puzzle-thinking = Myślę…
puzzle-thinking-long = Myślę… { $percent }%
puzzle-go = { $steps ->
        [one] { $way }. To ostatni krok.
        [few] { $way }. Jeszcze { $steps } kroki.
       *[many] { $way }. Jeszcze { $steps } kroków.
    }
puzzle-go-over-par = { $steps ->
        [one] { $way }. To ostatni krok, łącznie o { $over } ponad optimum.
        [few] { $way }. Jeszcze { $steps } kroki, łącznie o { $over } ponad optimum.
       *[many] { $way }. Jeszcze { $steps } kroków, łącznie o { $over } ponad optimum.
    }
puzzle-go-back = { $steps ->
        [one] Tędy się nie uda. Cofnij jeden krok.
        [few] Tędy się nie uda. Cofnij { $steps } kroki.
       *[many] Tędy się nie uda. Cofnij { $steps } kroków.
    }
puzzle-unsolvable = Ta zagadka nie ma rozwiązania.
puzzle-too-large = Stąd jest zbyt wiele dróg do sprawdzenia.

puzzle-solved = Rozwiązana!
puzzle-at-par = Optymalnie!
puzzle-shortest = Krócej się nie da.
puzzle-over-par = O { $steps } ponad optimum ({ $par })
puzzle-all-solved = Wszystkie zagadki ({ $count }) rozwiązane!
puzzle-next = Następna zagadka

puzzle-spoken = { $name }, zagadka. Każdy kierunek to jeden krok. Backspace cofa, a H daje podpowiedź.
puzzle-row = Wiersz { $row }: { $cells }
puzzle-place = Wiersz { $row }, kolumna { $column }. { $around }
puzzle-beside = { $way }: { $thing }
puzzle-refused = Nie ma przejścia. { $beside }

thing-on = { $over }, pod spodem { $under }
thing-floor = podłoga
thing-wall = ściana
thing-head = głowa
thing-body = ciało
thing-tail = ogon
thing-apple = jabłko
thing-spiked = jabłko z kolcami
thing-husk = łupina { $number }
thing-poison = trucizna
thing-crate = skrzynia
thing-mark = znacznik
thing-key = klucz { $number }
thing-door = drzwi { $number }
thing-portal = portal { $number }
thing-arrow = strzałka ({ LOWER_FIRST($way) })
thing-hurdle = płotek
thing-plate = płyta
thing-switch = dźwignia
thing-shut-gate = zamknięta brama
thing-open-gate = otwarta brama
thing-exit = wyjście
thing-obstacle = przeszkoda
thing-item = przedmiot

level-one-step-at-a-time = Krok po kroku
    .hint = Nic się nie ruszy, póki ty się nie ruszysz. Zjedz wszystkie jabłka i dotrzyj do wyjścia.
level-last-things-last = Na deser
    .hint = Wąż nie umie się cofać, ale ty tak: cofaj ruchy do woli.
level-full-house = Pełna chata
    .hint = Kiedy jesz, ogon stoi w miejscu.
level-room-to-turn = Plac manewrowy
    .hint = Głowa może iść tuż za ogonem.
level-fire-doors = Ewakuacja
    .hint = Klucz otwiera drzwi w swoim kolorze. Rozejrzyj się, zanim wejdziesz.
level-elbow-room = Trochę luzu
    .hint = Po co ktoś miałby zamykać pusty schowek?
level-by-the-numbers = Po kolei
    .hint = Jedz według numerów. Każde jabłko jest twarde jak ściana, póki nie przyjdzie jego kolej.
level-back-stairs = Tylne schody
    .hint = Frontowym wejściem nie zawsze da się wyjść.
level-wrong-way = Pod prąd
    .hint = Strzałka nadaje ci kierunek i nie da się na nią wejść pod prąd.
level-the-scenic-route = Trasa widokowa
    .hint = Ogon rusza się tylko razem z głową.
level-bitter-medicine = Gorzka pigułka
    .hint = Muchomor skraca cię o trzy pola, ale zawsze zostawia co najmniej dwa.
level-whirlpool = Wir
    .hint = Nie każda trucizna ci zaszkodzi.
level-no-pulling = Tylko pchać
    .hint = Wepchnij skrzynię na znacznik, a zmieni się w jabłko.
level-uncorked = Korek
    .hint = Skrzynia bez znacznika tylko zawadza.
level-mind-your-tail = Pilnuj ogona
    .hint = Skrzynia, tak jak głowa, może zająć pole, które właśnie się zwalnia.
level-removals = Przeprowadzka
    .hint = Każda skrzynia pasuje do każdego znacznika.
level-a-long-reach = Długie ręce
    .hint = Płyta przełącza bramy, dopóki leży na niej choć kawałek ciebie.
level-dawdle = Guzdrała
    .hint = Ta brama jest otwarta, dopóki nic nie leży na płycie.
level-foot-in-the-door = Stopa w drzwiach
    .hint = Brama nigdy nie przytrzaśnie węża.
level-paperweight = Obciążnik
    .hint = Skrzynia waży tyle co wąż, a cierpliwości ma więcej.
level-side-entrance = Boczne wejście
    .hint = Z portalu wychodzisz w tym samym kierunku, w którym wchodzisz.
level-special-delivery = List polecony
    .hint = Portale są nie tylko dla węży.
level-airlock = Śluza
    .hint = Dźwignia przełącza wszystkie bramy, więc te dwie nigdy nie są otwarte naraz. Czyżby?
level-the-last-door = Ostatnie drzwi
    .hint = Nie ma tu nic nowego.
