error-file-read = Nie można odczytać pliku { $path }: { $cause }
error-file-save = Nie można zapisać pliku { $path }: { $cause }
error-file-save-in = Nie można zapisać w folderze { $path }: { $cause }
error-file-move = Nie można przenieść uszkodzonego pliku { $path }: { $cause }
error-file-newer = plik pochodzi z nowszej wersji gry
error-file-too-large = plik przekracza limit { $megabytes } MB

error-not-boss = { $text } nie jest bossem ({ $names })
error-not-cell = { $text } nie jest polem, takim jak 2,0 (wiersz,kolumna)
error-not-direction = { $text } nie jest kierunkiem (U, D, L lub R)
error-not-edges = { $text } nie jest rodzajem krawędzi (solid lub wrap)
error-not-goal = { $text } nie jest celem (N, czyli liczba jabłek, all, exit, puzzle, survive N, length N, outscore N lub boss NAZWA, gdzie N wynosi od 1 do { $most })
error-not-mode = { $text } nie jest trybem (classic, arcade, pocket lub rush)
error-not-revision = { $text } nie jest znaną wersją zasad
error-not-scoring = { $text } nie jest rodzajem punktacji (count, decay, level, rush lub flat:N, gdzie N wynosi od 1 do 1000000)
error-not-size = { $text } nie jest rozmiarem planszy, takim jak 17x15 (kolumny na wiersze, najwyżej 10000)
error-not-speed = { $text } nie jest prędkością od 1 do 9
error-not-strategy = { $text } nie jest strategią (perfect, cycle lub general)
error-not-theme = { $text } nie jest motywem (copper, meadow, lcd lub high-contrast)
error-not-twist = { $text } nie jest wariantem ({ $names })
error-not-world = { $text } nie jest światem ({ $names })

error-setup-size = plansza ma rozmiar { $size }, a każdy bok musi mieć od { $least } do { $most } pól
error-setup-off-board = ściana, start, portal lub element na polu { $cell } leży poza planszą
error-setup-crowded = na polu { $cell } jest więcej niż jedna ściana, start, portal lub element
error-setup-too-many-snakes = { $starts ->
        [one] poziom ma { $starts } start, a limit węży w grze to { $most }
        [few] poziom ma { $starts } starty, a limit węży w grze to { $most }
       *[many] poziom ma { $starts } startów, a limit węży w grze to { $most }
    }
error-setup-too-many-pieces = jabłek, skrzyń i znaczników jest na poziomie { $pieces }, a limit to { $most }
error-setup-zero = { $rule } musi wynosić co najmniej 1
error-setup-zero-length = długość węża
error-setup-zero-bonus = liczba jabłek i kroków dla bonusu
error-setup-scoring = punktacja to { $scoring }, a jabłko musi być warte od 1 do 1000000
error-setup-twists-in-match = warianty są tylko dla jednego węża

error-clash = wariantów „{ $one }” i „{ $other }” nie można łączyć, bo { $reason }
error-clash-crates-portal = skrzynia otwiera się zbyt blisko głowy, by zobaczyć, dokąd prowadzi jej jabłko
error-clash-order-feast = następne może być tylko jedno z jabłek z numerami
error-clash-portal-mirror = skok mógłby się skończyć w lustrzanym wężu, bez szans na unik
error-one-snake = wariant „{ $twist }” jest tylko dla jednego węża, bo { $reason }
error-one-snake-mirror = lustrzany wąż leżałby tam, gdzie startuje rywal

error-replay-other-file = to nie jest powtórka z gry Copperhead
error-replay-newer = zapis pochodzi z nowszej wersji (format { $version }), więc zaktualizuj grę
error-replay-unknown = zapis pochodzi zapewne z nowszej wersji, więc zaktualizuj grę ({ $detail })
error-replay-too-long = { $moves ->
        [one] zapis ma { $moves } ruch, a limit to { $most }
        [few] zapis ma { $moves } ruchy, a limit to { $most }
       *[many] zapis ma { $moves } ruchów, a limit to { $most }
    }
error-replay-diverged = zapisany wynik ({ $recorded }) różni się od tego, do którego prowadzą ruchy ({ $found })
error-replay-cancelled = wczytywanie anulowano
error-replay-damaged = zapis jest uszkodzony: { $damage }
error-replay-cut-short = brakuje końcówki
error-replay-no-header = brakuje nagłówka
error-replay-header-cut-short = nagłówek jest ucięty lub przekracza 1 MB
error-replay-snake-count = wynik nie ma po jednym wpisie dla każdego węża
error-replay-garbled-moves = ruchy są nieczytelne
error-replay-step-count = ruchy nie zgadzają się z liczbą kroków
error-replay-checksum = suma kontrolna się nie zgadza

error-level-in-file = { $file }: { $cause }
error-level-in-file-at = { $file }:{ $line }:{ $column }: { $cause }
error-level-at = { $line }:{ $column }: { $cause }

error-level-too-large = plik przekracza limit 1 MB
error-level-newer = poziom pochodzi z nowszej wersji, więc zaktualizuj grę
error-level-late-header = wiersz nagłówka musi być przed rysunkiem
error-level-key-twice = klucz { $key } podano dwa razy
error-level-unknown-key = { $text } nie jest kluczem nagłówka. Dostępne klucze: { $keys }
error-level-number = wartość { $key } musi być liczbą od { $least } do { $most }
error-level-stars = w stars podaj limit kroków na trzy gwiazdki, a potem na dwie, np. 90 130
error-level-no-guards = jabłko z kolcami (%) wymaga podania stron w nagłówku, np. „guards: up left”
error-level-guards = w guards podaj od jednej do trzech wartości spośród up, down, left i right, a kolejne jabłka oddziel przecinkami
error-level-guards-count = { $given ->
        [one] w guards podano strony { $given } jabłka, a na rysunku jest ich { $drawn } (%)
        [few] w guards podano strony { $given } jabłek, a na rysunku jest ich { $drawn } (%)
       *[many] w guards podano strony { $given } jabłek, a na rysunku jest ich { $drawn } (%)
    }

error-level-no-picture = brakuje rysunku planszy
error-level-too-wide = rysunek ma za dużo kolumn (limit to { $most })
error-level-too-high = rysunek ma za dużo wierszy (limit to { $most })
error-level-tab = tabulator może oznaczać dowolną liczbę pól, więc użyj spacji lub kropek
error-level-control = { $character } to znak sterujący, a poziom musi być zwykłym tekstem
error-level-character = { $character } nie jest podłogą (.), ścianą (#), startem (^ > v <), portalem (od 1 do 9), jabłkiem (*) ani literą innego elementu
error-level-needs-latest = { $character } jest elementem tylko z wpisem „version: { $version }” na górze. Podłoga to kropka, a ściana to #
error-level-character-version-1 = { $character } nie jest podłogą (.), ścianą (#), startem (^ > v <) ani portalem (od 1 do 9)
error-level-needs-version = { $character } wymaga wpisu „version: { $version }” na górze. Wtedy * to jabłko, % to jabłko z kolcami, $ to skrzynia, a + to znacznik. Ściana to #

error-level-portal-one-end = portal { $portal } nie ma drugiego końca
error-level-portal-third-end = portal { $portal } ma trzeci koniec
error-level-capital-portal = { $cause }. Wielka litera to portal, a ściana to #
error-level-no-start = brakuje startu dla węża
error-level-start-faces-edge = start jest skierowany na krawędź
error-level-start-faces-wall = start jest skierowany na ścianę
error-level-start-faces-spikes = start jest skierowany na kolce
error-level-start-faces-crate = start jest skierowany na skrzynię, której nie da się ruszyć
error-level-too-many-pieces = jest za dużo elementów (limit to { $most })
error-level-too-many-crates = skrzyń ($) jest więcej niż znaczników (+)
error-level-no-crate = brakuje skrzyni ($) do tego znacznika
error-level-unreachable-food = wąż nie dotrze do tego jabłka
error-level-unreachable-side = wąż nie dotrze do tego jabłka od strony bez kolców
error-level-unreachable-crate = wąż nie dotrze do tej skrzyni
error-level-second-enemy = jest więcej niż jeden wrogi wąż (&)
error-level-idle-enemy = wrogi wąż (&) wymaga celu outscore lub boss
error-level-no-enemy = ten cel wymaga wrogiego węża (&)
error-level-no-exit = ten cel wymaga wyjścia (@)
error-level-no-food = ten cel wymaga rozłożenia jabłek (*)
error-level-length-at-start = wąż już na starcie ma docelową długość
error-level-no-key = brakuje klucza do tych drzwi
error-level-no-door = brakuje drzwi do tego klucza
error-level-no-switch = brakuje dźwigni (s) lub płyty (o) do tej bramy
error-level-no-gate = brakuje bramy (| lub _), którą ten element mógłby przełączać
error-level-unreachable-key = wąż nie dotrze do tego klucza
error-level-unreachable-exit = wąż nie dotrze do tego wyjścia
error-level-unreachable-mark = wąż nie dotrze do tego znacznika

error-nsnake-no-line = brakuje wiersza ze słowem { $word }
error-nibbles-character = { $character } nic nie znaczy w poziomie z gry Nibbles
error-nibbles-too-many-warps = jest za dużo teleportów (limit to { $most })
error-nibbles-warp-one-end = teleport { $warp } nie ma drugiego końca
error-nibbles-warp-third-end = teleport { $warp } ma więcej niż dwa końce
error-nibbles-warp-no-room = teleport { $warp } musi mieć podłogę nad sobą i po lewej stronie

-warning-keep-as-drawn = Aby zachować rysunek bez zmian, zacznij plik od „version: 1”

warning-level-text-skipped = ten wiersz jest pomijany, jak każdy tekst wokół rysunku. Tytuł wpisz po „name:”, a komentarz po „;”
warning-level-quoted = znak „>” na początku każdego wiersza jest traktowany jako oznaczenie cytatu
warning-level-blank-lines = puste wiersze w rysunku są pomijane. { -warning-keep-as-drawn }
warning-level-blank-row = ten pusty wiersz jest traktowany jako podłoga
warning-level-indent = wcięcie przed każdym wierszem jest pomijane. { -warning-keep-as-drawn }
warning-level-row-indent = wcięcie tego wiersza jest traktowane jako podłoga
warning-level-spaces = spacje między polami są pomijane. { -warning-keep-as-drawn }
warning-level-portal-like-wall = { $portal } to portal. Ściana to #
warning-level-stuck-crate = nie znaleziono sposobu, by dopchać tę skrzynię do znacznika, więc trafi ona w inne miejsce

startup-no-display = błąd: nie można otworzyć okna, bo brakuje ekranu. Uruchom grę z pulpitu albo ustaw DISPLAY lub WAYLAND_DISPLAY. copperhead-cli działa bez ekranu.
startup-no-gpu = błąd: nie znaleziono działającego sterownika grafiki z obsługą DirectX 12, Metal, Vulkan lub OpenGL. Zainstaluj lub zaktualizuj sterownik karty graficznej. W Linuksie wystarczą libvulkan1 i mesa-vulkan-drivers, nawet bez karty graficznej.
startup-no-surface = błąd: sterownik grafiki nie może rysować w tym oknie. Zaktualizuj go albo wybierz inny, ustawiając WGPU_BACKEND na vulkan, dx12 lub gl.
startup-no-library = błąd: brakuje biblioteki systemu okien. Zainstaluj libxkbcommon-x11, libXcursor i libXi (w Debianie: libxkbcommon-x11-0 libxcursor1 libxi6).
startup-no-fonts = błąd: na tym komputerze nie ma czcionek. Zainstaluj dowolną (w Debianie: fonts-dejavu-core).
startup-panic = błąd: Copperhead nie może dalej działać. { $message }
startup-driver-fails = błąd: sterownik grafiki ciągle zawodzi ({ $cause }), więc gra Copperhead została zamknięta.
