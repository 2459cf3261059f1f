mode-rush = Sprint
    .about = Trzy minuty. Zjadaj szlaki jedną linią, utrzymuj łańcuch i wybieraj atuty.
scoring-rush = Sprint
    .about = Jabłka z rzędu są warte coraz więcej, a do tego działa mnożnik.

error-rush-snakes = Sprint jest tylko dla jednego węża
error-rush-twist = Sprintu nie można łączyć z wariantem „{ $twist }”: ma własne jabłka i własne kraksy, a pasują do niego tylko { $allowed }

rush-lines = Zjedz szlak czystą linią
    .about = Każde jabłko z rzędu jest warte więcej. Cały szlak bez przerwy to duża premia.
rush-chain = Utrzymuj łańcuch
    .about = Jedzenie podbija mnożnik do ×8. Gdy wskaźnik się wyczerpie, mnożnik spada.
rush-grazes = Muskaj
    .about = Przejście tuż obok ściany lub własnego ciała też daje punkty.
rush-perks = Wybierz atut
    .about = Co pół minuty pojawiają się trzy.
rush-crash = Kraksa to nie koniec
    .about = Tracisz łańcuch, połowę długości i cztery sekundy, a zegar tyka dalej.

rush-multiplier = ×{ $times }
rush-chain-of = Łańcuch: { $apples }
rush-clean-line = Czysta linia! +{ $points }
rush-perks-held = Twoje atuty
rush-helmet-used = Kraksa gratis · Skręć!
rush-time-lost = −{ $seconds } s · Skręć!

rush-over = Koniec czasu!
rush-length = Długość { $length }
tally-apples = { $count ->
        [one] { $count } jabłko
        [few] { $count } jabłka
       *[many] { $count } jabłek
    }
tally-lines = { $count ->
        [one] { $count } czysta linia
        [few] { $count } czyste linie
       *[many] { $count } czystych linii
    }
tally-grazes = { $count ->
        [one] { $count } muśnięcie
        [few] { $count } muśnięcia
       *[many] { $count } muśnięć
    }
tally-summary = Najdłuższy łańcuch: { $chain } · { $crashes ->
        [0] bez kraksy
        [one] { $crashes } kraksa
        [few] { $crashes } kraksy
       *[many] { $crashes } kraks
    }

perk-slow-burn = Trwały wskaźnik
    .about = Wskaźnik opada o jedną trzecią wolniej.
perk-hot-streak = Szybki mnożnik
    .about = Rośnie dwa razy szybciej, ale wskaźnik prędzej opada.
perk-turbo = Szybciej, +20%
    .about = Większa prędkość i 20% więcej punktów.
perk-cruise = Wolniej, +10%
    .about = Mniejsza prędkość i 10% więcej punktów.
perk-diet = Krótki wąż
    .about = Tracisz połowę długości i mniej rośniesz.
perk-heavyweight = Cenna długość
    .about = Rośniesz dwa razy szybciej. Każde pole to +1%.
perk-helmet = 2 kraksy gratis
    .about = Dwie następne kraksy nic cię nie kosztują.
perk-scissors = Odgryź ogon
    .about = Gdy się ugryziesz, tracisz tylko ogon.
perk-bumpers = Miękkie ściany
    .about = Ściany odbijają cię w bok, bez strat.
perk-daredevil = Muśnięcia 3×
    .about = Muśnięcia liczą się potrójnie i wstrzymują wskaźnik.
perk-cherry = Ostatnie 3×
    .about = Ostatnie jabłko szlaku liczy się potrójnie.
perk-long-trails = Dłuższe szlaki
    .about = Każdy ma o dwa jabłka więcej, ale leży dalej.
perk-twin-trails = Dwa szlaki
    .about = Zawsze masz dwa do wyboru.
perk-next-door = Bliższe szlaki
    .about = Szlaki zaczynają się blisko ciebie.
perk-overtime = Czas za linie
    .about = Każda czysta linia dodaje trochę czasu.
perk-cornering = Skręty 2×
    .about = Jabłko tuż po skręcie liczy się podwójnie.
perk-all-in = +25% i ryzyko
    .about = 25% więcej punktów. Kraksa kosztuje 12 s.
perk-loose-line = Linie z lukami
    .about = Jabłka liczą się z rzędu nawet po czterech pustych krokach.
