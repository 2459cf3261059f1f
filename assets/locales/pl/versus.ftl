lobby-start = Rozpocznij mecz
lobby-join = Aby dołączyć, naciśnij przycisk pada lub swoje klawisze: { $keys }. Tylko lewo i prawo: { $pairs }.
lobby-full = Wszystkie osiem miejsc zajmują ludzie.
lobby-seat = Miejsce { $number }
    .detail = Zmień gracza albo jego imię, węża, sterowanie i drużynę.
lobby-empty = Wolne
lobby-add = + Bot
    .detail = Dodaj tu bota. Człowiek dołącza, naciskając jeden ze swoich klawiszy.
lobby-pad-away = Pad odłączony
lobby-controller = Kto gra
lobby-name = Imię
lobby-name-taken = Imię „{ $name }” jest już zajęte.
lobby-snake = Wąż
lobby-own-snake = Domyślny
lobby-no-snakes = Nie ma innych węży do wyboru. Zdobądź kolejne w Kolekcji.
lobby-team = Drużyna
lobby-remove = Zwolnij miejsce
lobby-mode = Gra
lobby-arena = Arena
    .detail = Po ośmiu arenach są twoje poziomy z co najmniej dwoma startami. Możesz też upuścić tu plik poziomu.
    .level = { $starts ->
            [one] Ma starty dla { $starts } węża.
            [few] Ma starty dla { $starts } węży.
           *[many] Ma starty dla { $starts } węży.
        }
lobby-one-start = Ten poziom ma tylko jeden start, a w meczu każdy wąż potrzebuje własnego.
lobby-rounds = Rundy do wygrania
    .detail = W kooperacji tyle samo porażek kończy mecz.
lobby-pickups = Znajdźki
    .detail = Zbroja chroni przed jedną kraksą, zjawa przenika przez ciała, a nożyce skracają resztę o połowę.
lobby-teams = Drużyny
    .detail = Słońce kontra Księżyc. Wybierz miejsce, aby zmienić drużynę.
    .coop = W kooperacji wszyscy są w jednej drużynie.
lobby-twists = Zmień zasady wszystkich rund.

arena-shuffle = Losowo
    .detail = Każda runda toczy się na innej z ośmiu aren.

match-mode-survival = Przetrwanie
    .about = Ściany się zaciskają, a wygrywa ostatni żywy wąż. Ze zderzenia głowami cało wychodzi dłuższy.
match-mode-feast = Na punkty
    .about = Wygrywa, kto w minutę zdobędzie najwięcej punktów. Jabłko daje 1, rywal, który na ciebie wpadnie – 3. Pokonani wracają.
match-mode-co-op = Kooperacja
    .about = W minutę zjedzcie razem tyle, ile wynosi cel. Życia macie wspólne, a cel rośnie z każdą wygraną.

team-sun = Słońce
team-moon = Księżyc

skill-easy = Łatwy bot
    .about = Widzi tylko jedzenie i popełnia błędy.
skill-normal = Średni bot
    .about = Uważa na siebie i nie zastawia pułapek.
skill-hard = Trudny bot
    .about = Myśli naprzód, odcina ci drogę i łapie w pułapki.
skill-expert = Bot ekspert
    .about = Analizuje ruchy wszystkich węży.

rival-name-1 = Grzechot
rival-name-2 = Kieł
rival-name-3 = Kluska
rival-name-4 = Zygzak
rival-name-5 = Precel
rival-name-6 = Syczek
rival-name-7 = Sznurek
rival-name-8 = Budyń

help-pickups = Znajdźki w Starciu
pickup-shield = Zbroja
    .about = Następna kraksa tylko cię na chwilę zatrzyma. Skręć!
pickup-ghost = Zjawa
    .about = Przez jakiś czas przenikasz przez ciała, ale nie przez ściany.
pickup-scissors = Nożyce
    .about = Pozostali tracą połowę długości, która zmienia się w jabłka.

panel-walls = Ściany ruszają
panel-shared-apples = Jabłka
panel-lives = Zapas żyć

match-player = Gracz { $number }
match-name-and-keys = { $name }: { $keys }
match-length = Długość { $length }
match-points = { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
match-wins = { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    }
match-knockout = { $name } eliminuje: { $other }
match-fate-rival = Zderzenie: { $name }
match-fate-itself = We własny ogon
match-fate-edge = Prosto w krawędź
match-fate-wall = Prosto w ścianę
match-fate-other = Poza grą
match-fast = Przewijanie
match-slow = Decydujący moment
match-computers-only = Same boty
match-skipping = Dogrywanie rundy…
match-skip = { $key } – pomiń
match-coop-terms = Wygrane: { $won } z { $wins }, porażki: { $lost } z { $wins }
match-coop-round-won = Cel osiągnięty!
match-coop-round-lost = Runda przegrana
match-coop-won = Wspólna wygrana!
match-coop-lost = Mecz przegrany
match-first-to = { $wins ->
        [one] Do { $wins } wygranej
        [few] Do { $wins } wygranych
       *[many] Do { $wins } wygranych
    }
match-snake = Wąż { $number }
match-eaten = Zjedzone: { $apples }
match-eaten-and-out = Zjedzone: { $apples }, poza grą
match-won = Mecz wygrywa { $name }!
match-round-won = Rundę wygrywa { $name }
match-draw = Remis
match-time-up = Koniec czasu.
match-next-round = Następna runda
match-rematch = Rewanż
match-in-progress = Dokończ lub opuść mecz, zanim otworzysz plik.
match-leave-question = Opuścić mecz?
    .warning = Mecz wciąż trwa i nie da się do niego później wrócić.
    .no = Zostań
    .yes = Wyjdź

honour-hunter = Łowca
    .deed = { $count ->
            [one] { $name } ma na koncie { $count } rywala.
            [few] { $name } ma na koncie { $count } rywali.
           *[many] { $name } ma na koncie { $count } rywali.
        }
honour-glutton = Łakomczuch
    .deed = { $count ->
            [one] { $name } ma w brzuchu { $count } jabłko.
            [few] { $name } ma w brzuchu { $count } jabłka.
           *[many] { $name } ma w brzuchu { $count } jabłek.
        }
honour-collector = Sroka
    .deed = { $count ->
            [one] { $name } zgarnia { $count } znajdźkę.
            [few] { $name } zgarnia { $count } znajdźki.
           *[many] { $name } zgarnia { $count } znajdziek.
        }
honour-giant = Olbrzym
    .deed = { $name } osiąga długość { $count }.
honour-knot = Supełek
    .deed = { $count ->
            [one] { $name } gryzie się w ogon.
            [few] { $name } gryzie się w ogon { $count } razy.
           *[many] { $name } gryzie się w ogon { $count } razy.
        }
honour-daredevil = Ryzykant
    .deed = { $count ->
            [one] { $name } zalicza jedną kraksę.
            [few] { $name } zalicza { $count } kraksy.
           *[many] { $name } zalicza { $count } kraks.
        }

notice-thing-lobby = poczekalnia
notice-lobby-unreadable = { $error }. Ustawienia poczekalni nie są zapamiętywane.
notice-lobby-damaged = Plik poczekalni był uszkodzony, więc wraca ona do ustawień domyślnych. Plik zachowano jako { $kept }.

error-not-skill = { $text } nie jest poziomem trudności (easy, normal, hard lub expert)
error-not-seat = { $text } nie jest miejscem ({ $seats })
error-not-arena = { $text } nie jest areną ({ $arenas })
error-not-match-mode = { $text } nie jest rodzajem meczu (survival, feast lub co-op)
error-match-snakes = mecz wymaga od 2 do { $most } węży, a ten ma ich { $snakes }
error-match-starts = { $starts ->
        [one] poziom „{ $level }” ma { $starts } start, a liczba węży to { $snakes }
        [few] poziom „{ $level }” ma { $starts } starty, a liczba węży to { $snakes }
       *[many] poziom „{ $level }” ma { $starts } startów, a liczba węży to { $snakes }
    }
error-match-one-team = wszystkie węże są w jednej drużynie
error-match-seat-twice = { $seat } można przypisać tylko do jednego miejsca
error-setup-party = runda Starcia wymaga co najmniej dwóch węży, węża w każdej drużynie i poziomu bez celu
