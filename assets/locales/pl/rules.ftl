mode-classic = Klasyka
    .about = Ściany dookoła i punkt za każde jabłko.
mode-arcade = Arcade
    .about = Jabłka z czasem tracą na wartości, a każde cię przyspiesza.
mode-pocket = Mini
    .about = Plansza jak w komórce, z przelotowymi krawędziami.

twist-feast = Uczta
    .about = Kilka jabłek naraz.
twist-bricks = Cegły
    .about = Co drugie jabłko zostawia po sobie ścianę.
twist-portal = Portal
    .about = Jabłka leżą parami. Zjesz jedno, wyjdziesz z drugiego.
twist-flip = Zamiana
    .about = Gdy jesz, głowa i ogon zamieniają się miejscami.
twist-drift = Dryf
    .about = Jabłka toczą się i odbijają.
twist-mirror = Lustro
    .about = Drugi wąż to twoje odbicie. Jest zabójczy.
twist-poison = Trucizna
    .about = Muchomory skracają cię o trzy pola.
twist-dark = Mrok
    .about = Widzisz tylko okolice głowy i tego, czego szukasz.
twist-zen = Zen
    .about = Kraksa tylko cię zatrzymuje, dopóki nie skręcisz.
twist-shield = Kolce
    .about = Jabłka mają kolce. Jedz je od odsłoniętej strony.
twist-crates = Skrzynie
    .about = Wepchnij skrzynię na znacznik, aby wydobyć jabłko.
twist-keys = Klucze
    .about = Zdobądź klucz, aby wydostać jabłko z zamknięcia.
twist-cheese = Ser
    .about = Twoje ciało jest pełne dziur, przez które możesz przechodzić.
twist-statues = Posągi
    .about = Każde jabłko zostawia twój kształt w kamieniu, który z czasem się kruszy.
twist-mines = Miny
    .about = Każdy kęs podkłada minę. Zbliż się, a zapalisz lont.
twist-arrows = Strzałki
    .about = Każdy skręt zostawia strzałkę, która cię obróci, gdy na nią wrócisz.
twist-magnet = Magnes
    .about = Jabłka suną w twoją stronę.
twist-phase = Fazy
    .about = Każdy kęs zmienia przeszkody w widma, a widma w przeszkody.
twist-order = Kolejność
    .about = Zjedz pięć jabłek po kolei. Te, które czekają, są zabójcze.
twist-hurdles = Płotki
    .about = Skaczesz przez płotki, więc patrz, gdzie lądujesz.
twist-hedges = Żywopłoty
    .about = Żywopłoty rosną wzdłuż twoich boków i usychają za tobą.

edges = Krawędzie
    .detail = Rozbijasz się o krawędź planszy albo wychodzisz z drugiej strony.
edges-solid = Twarde
edges-wrap = Przelotowe

scoring-flat = { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
    .about = Każde jabłko jest warte tyle samo.
scoring-decay = 100 i maleje
    .about = Jabłko jest warte 100, a z każdym krokiem o 1 mniej, aż do 10.
scoring-level = Wg prędkości
    .about = Jabłko daje tyle punktów, ile wynosi prędkość.
bonus-every = Co { $apples }

theme-copper = Miedź
theme-meadow = Łąka
theme-lcd = LCD
theme-high-contrast = Kontrastowy

rules-twisted = { $mode } + { $twists }
rules-of = { $name }: { $rules }

rules-size = { $columns } × { $rows }
rules-speed = prędkość { $speed }
rules-length = długość { $length }
rules-wrap = na przelot
rules-speed-up = wzrost tempa { $percent }%
rules-scoring = punktacja: { LOWER_FIRST($scoring) }
rules-bonus = { $apples ->
        [one] bonus co { $apples } jabłko
        [few] bonus co { $apples } jabłka
       *[many] bonus co { $apples } jabłek
    }
rules-amount = { $amount } naraz
