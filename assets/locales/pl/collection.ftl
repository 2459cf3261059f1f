collection = Kolekcja
collection-snakes = Węże
collection-foods = Przysmaki
collection-next = Dalej: { $look }, { $standing }
collection-complete = Masz wszystkie węże i przysmaki
collection-worn = W użyciu
collection-wear = Wybierz, aby użyć. Skórki nigdy nie zmieniają zasad.
collection-locked = Do zdobycia
collection-how-medals = Każdy tryb, wariant i labirynt na ekranie „Gry” ma trzy medale.
collection-how-feats = Listę zadań znajdziesz pod przyciskiem „Wyczyny” u góry strony.
collection-how-stars = Na każdym poziomie kampanii czekają trzy gwiazdki.
collection-still-locked = Skórka „{ $look }” jest jeszcze zablokowana: { $standing }.

feats = Wyczyny
feats-next = Na wyciągnięcie ręki
feats-done = Zaliczone
    .one = Zaliczony
feats-to-do = Do zaliczenia
feats-button = Wyczyny: { $part } z { $whole }
    .detail = Sprawdź się: od pierwszego nawrotu po pełną planszę.

medal-bronze = Brązowy medal
    .first = Brąz
    .within = brązu
    .short-of = brązu
medal-silver = Srebrny medal
    .first = Srebro
    .within = srebra
    .short-of = srebra
medal-gold = Złoty medal
    .first = Złoto
    .within = złota
    .short-of = złota

target-at-apples = { $count ->
        [one] { $medal } za { $count } jabłko
        [few] { $medal } za { $count } jabłka
       *[many] { $medal } za { $count } jabłek
    }
target-at-points = { $medal } za { $count } pkt
target-more-apples = { $count ->
        [one] Jeszcze { $count } jabłko do { $medal }
        [few] Jeszcze { $count } jabłka do { $medal }
       *[many] Jeszcze { $count } jabłek do { $medal }
    }
target-more-points = Jeszcze { $count } pkt do { $medal }
target-short-apples = { $count ->
        [one] Do { $medal } zabrakło { $count } jabłka
        [few] Do { $medal } zabrakło { $count } jabłek
       *[many] Do { $medal } zabrakło { $count } jabłek
    }
target-short-points = Do { $medal } zabrakło { $count } pkt
target-speed = Srebro i złoto od prędkości { $speed }
    .sentence = Poniżej prędkości { $speed } zdobędziesz tylko brąz.
target-none-left = Złoto jest twoje
home-target = { $game } · { $target }

standing-medals = { $whole ->
        [one] { $part } z { $whole } medalu
        [few] { $part } z { $whole } medali
       *[many] { $part } z { $whole } medali
    }
standing-golds = { $whole ->
        [one] { $part } z { $whole } złotego medalu
        [few] { $part } z { $whole } złotych medali
       *[many] { $part } z { $whole } złotych medali
    }
standing-feats = { $whole ->
        [one] { $part } z { $whole } wyczynu
        [few] { $part } z { $whole } wyczynów
       *[many] { $part } z { $whole } wyczynów
    }
standing-stars = { $whole ->
        [one] { $part } z { $whole } gwiazdki
        [few] { $part } z { $whole } gwiazdek
       *[many] { $part } z { $whole } gwiazdek
    }

award-medal = { $medal }!
award-feat = Wyczyn: { $name }
award-two-feats = Wyczyny: „{ $one }” i „{ $other }”
award-feats = { $count ->
        [one] { $count } nowy wyczyn
        [few] { $count } nowe wyczyny
       *[many] { $count } nowych wyczynów
    }
    .cut = { $names }…
    .detail = Pokazuje opis następnego wyczynu.
award-snake = Nowy wąż: { $name }
award-food = Nowy przysmak: { $name }
award-use = Wypróbuj
award-use-and-more = Wypróbuj · jeszcze { $count }
award-many = Zdobywasz { $things }.
award-earlier = W Kolekcji czekają nagrody za wcześniejsze gry. { $awards }
count-medals = { $count ->
        [one] medal
        [few] { $count } medale
       *[many] { $count } medali
    }
count-feats = { $count ->
        [one] wyczyn
        [few] { $count } wyczyny
       *[many] { $count } wyczynów
    }
count-looks = { $count ->
        [one] skórkę „{ $name }”
        [few] { $count } nowe skórki
       *[many] { $count } nowych skórek
    }

snake-copperhead = Copperhead
snake-garter = Zaskroniec
snake-candy = Cukierek
snake-adder = Żmija
snake-tiger = Tygrys
snake-racer = Bolid
snake-coral = Koral
snake-express = Ekspres
snake-python = Pyton
snake-bones = Kostek
snake-circuit = Scalak
snake-midnight = Nokturn
snake-rainbow = Tęcza
snake-dragon = Smok
snake-midas = Midas

food-apple = Jabłko
food-cherries = Wiśnie
food-strawberry = Truskawka
food-melon = Arbuz
food-chilli = Chili
food-heart = Serce
food-herring = Śledzik

feat-u-turn = A jednak nie
    .about = Zawróć w dwóch krokach.
feat-corners = Cztery kąty
    .about = Odwiedź wszystkie cztery rogi w jednej grze.
feat-stairs = Wężykiem!
    .about = { $count ->
            [one] Pełznij zygzakiem przez { $count } krok z rzędu.
            [few] Pełznij zygzakiem przez { $count } kroki z rzędu.
           *[many] Pełznij zygzakiem przez { $count } kroków z rzędu.
        }
feat-close-shave = O włos
    .about = { $count ->
            [one] Skręć w ostatniej chwili { $count } raz w jednej grze.
            [few] Skręć w ostatniej chwili { $count } razy w jednej grze.
           *[many] Skręć w ostatniej chwili { $count } razy w jednej grze.
        }
feat-right-turns = Prawo ponad wszystko
    .about = { $count ->
            [one] Zjedz { $count } jabłko przed pierwszym skrętem w lewo. Poza Sprintem.
            [few] Zjedz { $count } jabłka przed pierwszym skrętem w lewo. Poza Sprintem.
           *[many] Zjedz { $count } jabłek przed pierwszym skrętem w lewo. Poza Sprintem.
        }
feat-wraps = Bez granic
    .about = { $count ->
            [one] Przejdź cało przez krawędź { $count } raz w jednej grze.
            [few] Przejdź cało przez krawędź { $count } razy w jednej grze.
           *[many] Przejdź cało przez krawędź { $count } razy w jednej grze.
        }
feat-ouroboros = Uroboros
    .about = Wejdź tam, gdzie przed chwilą był ogon, mając długość co najmniej { $count }.
feat-grand-tour = Obieżyświat
    .about = Odwiedź { $count }% planszy, która ma co najmniej 200 pól.
feat-false-start = Bywa i tak
    .about = Rozbij się przed pierwszym jabłkiem.
feat-five-a-day = Samo zdrowie
    .about = { $count ->
            [one] Zjedz { $count } jabłko w jednej grze.
            [few] Zjedz { $count } jabłka w jednej grze.
           *[many] Zjedz { $count } jabłek w jednej grze.
        }
feat-fast-food = Fast food
    .about = { $count ->
            [one] Zjedz { $count } jabłko w odstępach do 2 s. Poza Sprintem.
            [few] Zjedz { $count } jabłka w odstępach do 2 s. Poza Sprintem.
           *[many] Zjedz { $count } jabłek w odstępach do 2 s. Poza Sprintem.
        }
feat-fasting = Tylko oglądam
    .about = { $count ->
            [one] Zrób { $count } krok bez jedzenia.
            [few] Zrób { $count } kroki bez jedzenia.
           *[many] Zrób { $count } kroków bez jedzenia.
        }
feat-bonuses = Gwiazdka z nieba
    .about = { $count ->
            [one] Złap { $count } gwiazdkę bonusową w jednej grze.
            [few] Złap { $count } gwiazdki bonusowe w jednej grze.
           *[many] Złap { $count } gwiazdek bonusowych w jednej grze.
        }
feat-late-bonus = Rzutem na taśmę
    .about = Złap gwiazdkę bonusową tuż przed zniknięciem jej pierścienia.
feat-top-speed = Jak błyskawica
    .about = { $count ->
            [one] Zjedz { $count } jabłko przy prędkości 9. Poza Sprintem i Zen.
            [few] Zjedz { $count } jabłka przy prędkości 9. Poza Sprintem i Zen.
           *[many] Zjedz { $count } jabłek przy prędkości 9. Poza Sprintem i Zen.
        }
feat-long = Tasiemiec
    .about = Urośnij do długości { $count }. Poza Sprintem i Zen.
feat-snug = Jak ulał
    .about = Zapełnij dowolną planszę bez ścian i bez Zen. Małą ustawisz we „Własnej grze”.
feat-half-full = Do połowy pełna
    .about = Zajmij { $count }% planszy w Klasyce.
feat-full-board = Brak miejsc
    .about = Zapełnij { $count }% planszy w Klasyce.
feat-perks = Pełna opcja
    .about = { $count ->
            [one] Weź { $count } atut w jednym Sprincie.
            [few] Weź { $count } atuty w jednym Sprincie.
           *[many] Weź { $count } atutów w jednym Sprincie.
        }
feat-multiplier = Ósmy cud
    .about = Osiągnij ×{ $count } w Sprincie.
feat-grazes = Zdarty lakier
    .about = { $count ->
            [one] Zalicz { $count } muśnięcie w jednym Sprincie.
            [few] Zalicz { $count } muśnięcia w jednym Sprincie.
           *[many] Zalicz { $count } muśnięć w jednym Sprincie.
        }
feat-chain = Łańcuch pokarmowy
    .about = { $count ->
            [one] Utrzymaj łańcuch w Sprincie przez { $count } jabłko.
            [few] Utrzymaj łańcuch w Sprincie przez { $count } jabłka.
           *[many] Utrzymaj łańcuch w Sprincie przez { $count } jabłek.
        }
feat-clean-rush = Bez draśnięcia
    .about = Ukończ Sprint bez kraksy.
feat-poisons = Kwestia smaku
    .about = { $count ->
            [one] Zjedz { $count } muchomora w jednej grze.
            [few] Zjedz { $count } muchomory w jednej grze.
           *[many] Zjedz { $count } muchomorów w jednej grze.
        }
feat-dark = Nocny głód
    .about = { $count ->
            [one] Zjedz { $count } jabłko w Mroku. Poza Sprintem i Zen.
            [few] Zjedz { $count } jabłka w Mroku. Poza Sprintem i Zen.
           *[many] Zjedz { $count } jabłek w Mroku. Poza Sprintem i Zen.
        }
feat-mix = Koktajl
    .about = { $count ->
            [one] Zjedz { $count } jabłko z trzema wariantami naraz, bez Zen.
            [few] Zjedz { $count } jabłka z trzema wariantami naraz, bez Zen.
           *[many] Zjedz { $count } jabłek z trzema wariantami naraz, bez Zen.
        }
feat-modes = Omnibus
    .about = { $count ->
            [one] Zdobądź medal w { $count } trybie.
            [few] Zdobądź medal w { $count } trybach.
           *[many] Zdobądź medal w { $count } trybach.
        }
feat-some-twists = Zwrot akcji
    .about = { $count ->
            [one] Zdobądź medal w { $count } wariancie.
            [few] Zdobądź medal w { $count } wariantach.
           *[many] Zdobądź medal w { $count } wariantach.
        }
feat-many-twists = Istne wariactwo
    .about = { $count ->
            [one] Zdobądź medal w { $count } wariancie.
            [few] Zdobądź medal w { $count } wariantach.
           *[many] Zdobądź medal w { $count } wariantach.
        }
feat-mazes = Minotaur
    .about = { $count ->
            [one] Zdobądź medal w { $count } labiryncie.
            [few] Zdobądź medal w { $count } labiryntach.
           *[many] Zdobądź medal w { $count } labiryntach.
        }
feat-gold = Żyła złota
    .about = Zdobądź złoto w dowolnym trybie, wariancie lub labiryncie.
feat-three-stars = Ani kroku za dużo
    .about = Zdobądź trzy gwiazdki na poziomie kampanii.
feat-half-way = Węże i drabiny
    .about = { $count ->
            [one] Ukończ { $count } poziom kampanii.
            [few] Ukończ { $count } poziomy kampanii.
           *[many] Ukończ { $count } poziomów kampanii.
        }
feat-campaign = Koronacja
    .about = { $count ->
            [one] Ukończ { $count } poziom kampanii.
            [few] Ukończ { $count } poziomy kampanii.
           *[many] Ukończ { $count } poziomów kampanii.
        }
feat-boss = Kto tu rządzi?
    .about = Pokonaj bossa dowolnego świata.
feat-perfect-world = Lokalna sława
    .about = { $count ->
            [one] Zdobądź komplet { $count } gwiazdki w jednym świecie.
            [few] Zdobądź komplet { $count } gwiazdek w jednym świecie.
           *[many] Zdobądź komplet { $count } gwiazdek w jednym świecie.
        }
feat-ending = Niech żyje wąż!
    .about = Pokonaj Miedzianego Króla.
feat-all-levels = Od deski do deski
    .about = { $count ->
            [one] Ukończ całą kampanię: { $count } poziom.
            [few] Ukończ całą kampanię: { $count } poziomy.
           *[many] Ukończ całą kampanię: { $count } poziomów.
        }
feat-all-stars = Gwiazdozbiór
    .about = { $count ->
            [one] Zdobądź komplet { $count } gwiazdki w kampanii.
            [few] Zdobądź komplet { $count } gwiazdek w kampanii.
           *[many] Zdobądź komplet { $count } gwiazdek w kampanii.
        }
feat-friend = Kto się czubi…
    .about = Rozegraj do końca mecz z inną osobą.
feat-rounds = Wąż na placu boju
    .about = { $count ->
            [one] Wygraj { $count } rundę w Starciu.
            [few] Wygraj { $count } rundy w Starciu.
           *[many] Wygraj { $count } rund w Starciu.
        }
feat-hard = Zaklinacz węży
    .about = Wygraj mecz z trudnym botem lub botem ekspertem.
feat-three-days = Siła nawyku
    .about = { $count ->
            [one] Punktuj w grze dnia przez { $count } dzień z rzędu.
            [few] Punktuj w grze dnia przez { $count } dni z rzędu.
           *[many] Punktuj w grze dnia przez { $count } dni z rzędu.
        }
feat-week = Jabłko dziennie
    .about = { $count ->
            [one] Punktuj w grze dnia przez { $count } dzień z rzędu.
            [few] Punktuj w grze dnia przez { $count } dni z rzędu.
           *[many] Punktuj w grze dnia przez { $count } dni z rzędu.
        }
feat-month = Zdrów jak wąż
    .about = { $count ->
            [one] Punktuj w grze dnia przez { $count } dzień z rzędu.
            [few] Punktuj w grze dnia przez { $count } dni z rzędu.
           *[many] Punktuj w grze dnia przez { $count } dni z rzędu.
        }
feat-games = Jeszcze tylko raz
    .about = { $count ->
            [one] Zagraj { $count } raz.
            [few] Zagraj { $count } razy.
           *[many] Zagraj { $count } razy.
        }
feat-orchard = Cały sad
    .about = { $count ->
            [one] Zjedz łącznie { $count } jabłko.
            [few] Zjedz łącznie { $count } jabłka.
           *[many] Zjedz łącznie { $count } jabłek.
        }
feat-daily-gold = Wielki dzień
    .about = Zdobądź złoto w grze dnia.
