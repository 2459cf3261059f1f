home-best = rekord { $score }
home-games = { $games } do wyboru
home-versus = 2–8 węży
home-daily-new = Nowa na dziś
home-daily-streak = Utrzymaj serię: { $days }
home-daily-played = Rekord { $score }, seria { $days }
home-next-unfinished = Następna niedokończona gra
home-continue-one-of = Kontynuuj · { $part } z { $whole }
home-paste = Wklej kod
home-paste-hint = Otwórz kod od znajomych

games-surprise = Zaskocz mnie
    .detail = Klasyka, Arcade lub Mini z jednym albo dwoma wariantami.
games-mix = Własna gra
    .detail = Ustaw po swojemu wszystkie zasady i warianty.
games-best-at = Rekord: { $score } przy prędkości { $speed }
games-mazes = Labirynty
games-maze = Tryb Mini ze ścianami: { $terms }.
games-speed = { $mode }: krok co { $milliseconds } ms. Każda prędkość ma osobne wyniki.

custom-sides = Od { $least } do { $most }.
custom-length = Długość węża. Co nie zmieści się na starcie, rozwinie się po drodze.
custom-speed = Krok co { $milliseconds } ms.
custom-speed-up = Wzrost tempa
    .detail = O ile każde jabłko przyspiesza grę, aż do prędkości 9.
custom-scoring = Punktacja
custom-bonus = Gwiazdka, która pojawia się co tyle jabłek i nie czeka długo.
custom-clash = Albo jedno, albo drugie: { $cause }.

campaign-level = Poziom { $number }: { $name }
campaign-marks = { $three ->
        [one] Trzy gwiazdki: do { $three } kroku, dwie: do { $two }.
        [few] Trzy gwiazdki: do { $three } kroków, dwie: do { $two }.
       *[many] Trzy gwiazdki: do { $three } kroków, dwie: do { $two }.
    }
campaign-best = Twój rekord: { $steps }.
campaign-locked = Zablokowany
    .detail = Aby odblokować, ukończ wcześniejszy poziom.

levels-title = Twoje poziomy
levels-paste = Wklej kod
levels-none = Na razie pusto. Stwórz poziom w edytorze albo wklej kod od znajomych.
levels-more = Pokaż więcej
levels-folder = Upuść plik .level, .nsnake lub .gnl na okno albo umieść go w folderze { $path }
levels-unplayable = Nie da się grać
levels-edit = Edytuj
levels-edit-named = Edytuj: { $name }
levels-menu = Więcej
levels-menu-named = Więcej: { $name }
levels-rename = Zmień nazwę
levels-duplicate = Powiel
levels-duplicated = Kopia nazywa się „{ $name }”.
levels-delete = Usuń
levels-was-deleted = Usunięto poziom „{ $name }”. Możesz go przywrócić na końcu tej listy.
levels-deleted = Usunięte
levels-deleted-folder = Zostaną w folderze { $path }, dopóki ich stamtąd nie skasujesz.
levels-bring-back = Przywróć
levels-bring-back-named = Przywróć: { $name }
levels-brought-back = Przywrócono poziom „{ $name }”.
levels-cannot-move = Nie można przenieść pliku { $path }: { $cause }

scores-none = Jeszcze nie ma wyników
    .detail = Każdy zestaw zasad ma własną najlepszą dziesiątkę.
scores-turn = Inne tabele
scores-finished = { $name } – ukończono
scores-recent = Ostatnie gry
scores-daily = Gry dnia
scores-game = Gra
scores-name = Imię
scores-date = Data
scores-row = wynik { $score }, długość { $length }, czas { $time }

stats-in-all = Łącznie
stats-games = Gry
stats-time = Czas gry
stats-streak = Seria gier dnia
stats-endings = Jak kończyły się gry
stats-edge = Na krawędzi
stats-obstacle = Na przeszkodzie
stats-snake = Na sobie lub innym wężu
stats-timed-out = Po upływie czasu
stats-given-up = Rezygnacją
stats-won = Wygraną
stats-plot = Ostatnie wyniki, od najstarszego; najwyższy to { $highest }. { $game }
stats-no-plot = Po trzech grach na tych samych zasadach pojawi się tu wykres wyników.
stats-clear = Wyczyść wyniki
stats-clear-question = Wyczyścić wszystkie wyniki?
    .warning = Wszystkie tabele, ich powtórki, seria gier dnia i statystyki znikną na zawsze. Medale, wyczyny i skórki zostaną.
    .no = Zachowaj
    .yes = Wyczyść

settings-language = Język (Language)
    .detail = Zmienia się od razu.
settings-theme = Motyw
    .detail = „Wg trybu” to LCD w trybie Mini, a Miedź w pozostałych.
settings-theme-by-mode = Wg trybu
settings-volume = Głośność
    .detail = Klawisz { $key } wycisza grę na każdym ekranie.
settings-muted = Wyciszono
settings-scale = Skala interfejsu
    .detail = Rozmiar tekstu i menu.
settings-fullscreen = Pełny ekran
    .detail = Klawisz F11 przełącza go w każdej chwili.
settings-reduced-motion = Mniej animacji
    .detail = Bez wstrząsów, błysków i cząsteczek, a w menu nic się nie rusza.
settings-crash-grace = Ostatnia szansa
    .detail = Dodatkowe 80 ms na skręt tuż przed kraksą.
settings-two-keys = Steruj dwoma klawiszami
    .detail = Lewo i prawo działają z perspektywy węża.
settings-reverse-swipe = Odwróć gest dwoma palcami
    .detail = Gdy na touchpadzie wąż skręca przeciwnie do ruchu palców.
settings-splits = Międzyczasy
    .detail = Twój czas do 25, 50 i 100 jabłek na tle rekordu.
settings-keys = Zmień klawisze
    .detail = Cztery zestawy do sterowania oraz klawisze pauzy, gry od nowa i wyciszania.
settings-unsigned = Twoje wyniki nie są jeszcze podpisane.
settings-signed = Podpis przy twoich wynikach: { $name }.

languages = Język
languages-system = Jak w systemie: { $name }
languages-no-font = Na tym komputerze brakuje czcionki dla języków: { $languages }. Zainstaluj np. Noto Sans CJK.
languages-unchecked = Tłumaczenia przygotował model językowy. Nie sprawdzili ich jeszcze rodzimi użytkownicy tych języków.

keys = Klawisze
    .detail = Przy sterowaniu liczy się miejsce klawisza, a przy P, R i M – litera.
keys-set = Zestaw { $number }
keys-others = Inne klawisze
keys-steering = { $direction } (zestaw { $set })
keys-waiting = Naciśnij klawisz
keys-press = Naciśnij klawisz dla akcji „{ $name }” albo Esc, aby nic nie zmieniać.
keys-reserved = Klawisz { $key } obsługuje menu, więc nie można go użyć.
keys-swapped = Klawisz { $key } służył do akcji „{ $other }”, więc nastąpiła zamiana: „{ $other }” to teraz { $given }.
keys-reset = Przywróć domyślne
keys-were-reset = Przywrócono wszystkie domyślne klawisze.

name-yours = Twoje imię
name-how = Pisz na klawiaturze lub wybieraj litery.
name-how-number = Wpisz liczbę lub wybierz cyfry. Puste pole oznacza brak.
name-done = Gotowe
name-delete = Usuń

help-title = Jak grać
help-eating = Jedz
    .about = Jabłka dają punkty i cię wydłużają. Zapełnij planszę, aby wygrać.
help-turning = Skręcaj zawczasu
    .about = Dwa skręty mogą czekać w kolejce, więc szybki nawrót jest bezpieczny.
help-crashing = Unikaj kraks
    .about = Ściany, twarde krawędzie i własne ciało kończą grę.
help-wrapping = Na przelot
    .about = Kropkowana krawędź prowadzi na drugą stronę.
help-bonus = Gwiazdki bonusowe
    .about = Dają punkty i nie wydłużają. Łap, nim zniknie pierścień.
help-portals = Portale
    .about = Wejdź w portal, a wyjdziesz z drugiego z pary.
help-controls = Sterowanie
help-mouse = Mysz lub touchpad
