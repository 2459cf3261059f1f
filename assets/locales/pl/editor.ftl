editor-tools = Narzędzia
editor-wall = Ściana
    .about = Nie do przejścia. Zamaluj ponownie, aby usunąć.
editor-erase = Gumka
    .about = Zostawia pustą podłogę.
editor-start = Start
    .about = Przenosi start węża. Przeciągnij, aby nadać kierunek.
editor-portal = Portal
    .about = Przeciągnij od końca do końca lub kliknij oba.
editor-food = Jabłko
    .about = Zostaje tam, gdzie je położysz.
editor-exit = Wyjście
    .about = Otwiera się po osiągnięciu celu.
editor-crate = Skrzynia
    .about = Wąż może ją pchać.
editor-mark = Znacznik
    .about = Wepchnięta tu skrzynia zmienia się w jabłko.
editor-spiked = Jabłko z kolcami
    .about = Zabija od tych stron, z których ma kolce.
editor-numbered = Jabłko z numerem
    .about = Jest przeszkodą, póki nie zjesz tych z niższymi numerami.
editor-poison = Trucizna
    .about = Skraca węża o trzy pola.
editor-arrow = Strzałka
    .about = Obraca głowę węża. Nie można wejść na nią pod prąd.
editor-key = Klucz
    .about = Komplet kluczy otwiera drzwi w ich kolorze.
editor-door = Drzwi
    .about = Otwiera je komplet kluczy w ich kolorze.
editor-switch = Dźwignia
    .about = Przełącza wszystkie bramy, gdy wejdzie na nią głowa.
editor-plate = Płyta
    .about = Przełącza bramy, póki leży na niej wąż lub skrzynia.
editor-shut-gate = Zamknięta brama
    .about = Otwiera ją dźwignia lub płyta.
editor-open-gate = Otwarta brama
    .about = Zamyka ją dźwignia lub płyta.
editor-hurdle = Płotek
    .about = Głowa węża go przeskakuje.
editor-patrol-across = Żuk, poziomo
    .about = Rusza w prawo. Jest zabójczy.
editor-patrol-down = Żuk, pionowo
    .about = Rusza w dół. Jest zabójczy.
editor-rival = Rywal
    .about = Wąż, z którym ścigasz się o jabłka. Zmienia cel poziomu.
editor-boss = Boss
    .about = Wąż do pokonania. Zmienia cel poziomu.
editor-extra-start = Dodatkowy start
    .about = Samotny wąż rusza z najwyższego, a w teście – spod kursora.

boss-bramble = Cierń
    .about = Krąży po planszy i sieje ciernie.
boss-sidewinder = Piaskoryj
    .about = Zakopuje się i wyłazi, przecinając wężowi drogę.
boss-spitter = Plujak
    .about = Pluje tam, dokąd zmierza wąż.
boss-charger = Taran
    .about = Bierze węża na cel i szarżuje.
boss-ironback = Żeliwiak
    .about = Ogłusza go brama zamknięta mu przed nosem, więc dodaj bramy i dźwignię.
boss-king = Miedziany Król
    .about = Poluje na węża, a po każdym ugryzieniu zna nową sztuczkę.

editor-floor = Podłoga
editor-brush = { $tool }: { $variants }
editor-colour = Kolor { $number }
editor-spikes-limit = Kolce mogą być z jednej, dwóch lub trzech stron.

editor-pencil = Ołówek
    .about = Maluje tam, gdzie przeciągniesz.
editor-line = Linia
    .about = Przeciągnij od końca do końca lub naciśnij klawisz na obu.
editor-frame = Prostokąt
    .about = Przeciągnij od rogu do rogu lub naciśnij klawisz w obu.
editor-block = Pełny prostokąt
    .about = Przeciągnij od rogu do rogu lub naciśnij klawisz w obu.
editor-fill = Wypełnij
    .about = Maluje cały obszar podłogi, ścian lub takich samych elementów.
editor-move = Przesuń
    .about = Przeciągnij element. Chwyć podłogę, aby przesunąć wszystko.
editor-pick = Pipeta
    .about = Dobiera narzędzie do klikniętego pola.
editor-mirroring = Odbicie: { $way }
    .about = Powtarza każde pociągnięcie po drugiej stronie.
editor-mirror-across = W poziomie
editor-mirror-down = W pionie
editor-mirror-both = Obie osie
editor-undo = Cofnij
    .about = Cofa ostatnie pociągnięcie lub zmianę.
editor-redo = Ponów
    .about = Przywraca cofniętą zmianę.

editor-board = Plansza, wiersz { $row }, kolumna { $column }, { $tile }
editor-title = Nazwa: { $name }
    .about = Wybierz, aby zmienić nazwę poziomu.
editor-unnamed = Poziom bez nazwy
editor-paint = Maluj
editor-to-panel = Panel
editor-tool = Element
editor-variant = Obróć
editor-shape = Kształt
editor-test = Test
    .about = Uruchamia poziom w obecnej postaci. Wynik się nie liczy.
editor-solve = Rozwiąż
    .about = Znajduje najkrótsze rozwiązanie zagadki.
editor-share = Udostępnij
    .about = Zamienia poziom w kod do wysłania.
editor-rules = Zasady
    .about = Cel, świat, rozmiar, prędkość, podpowiedź, progi gwiazdek i warianty.
editor-save = Zapisz
    .about = Dodaje go do twoich poziomów.
editor-file = Plik
    .about = Nowy, otwórz, zmień nazwę, powiel, udostępnij i usuń.
editor-leave = Wróć
    .about = Niezapisana praca tu na ciebie poczeka.

editor-playable = Można grać. Cel: { LOWER_FIRST($goal) }.
editor-problem = Nie da się grać: { $cause }.
editor-warning = Można grać, ale { $cause }.
editor-full = Osiągnięto limit elementów: { $most }.
editor-unsaved = Nie zapisano.
editor-unplayable = Jeszcze nie da się grać: { $cause }.
editor-not-a-puzzle = Rozwiązać można tylko zagadkę.
editor-make-puzzle = Zmień w zagadkę
editor-searching = Trwa szukanie rozwiązania.
editor-positions = { $positions ->
        [one] { $positions } pozycja
        [few] { $positions } pozycje
       *[many] { $positions } pozycji
    }
editor-stop = Przerwij
editor-solved = { $steps ->
        [one] Rozwiązano w { $steps } kroku.
        [few] Rozwiązano w { $steps } krokach.
       *[many] Rozwiązano w { $steps } krokach.
    }
editor-is-par = To optimum tej zagadki.
editor-set-par = Ustaw jako optimum
editor-unsolved = Nie rozwiązano: { $cause }.
editor-search-failed = szukanie przerwał błąd
editor-won = { $steps ->
        [one] Wygrana w { $steps } kroku. Ustawić próg trzech gwiazdek na { $three }, a dwóch na { $two }?
        [few] Wygrana w { $steps } krokach. Ustawić próg trzech gwiazdek na { $three }, a dwóch na { $two }?
       *[many] Wygrana w { $steps } krokach. Ustawić próg trzech gwiazdek na { $three }, a dwóch na { $two }?
    }
editor-set-marks = Ustaw te progi
editor-marks-set = { $three ->
        [one] Trzy gwiazdki: do { $three } kroku, dwie: do { $two }.
        [few] Trzy gwiazdki: do { $three } kroków, dwie: do { $two }.
       *[many] Trzy gwiazdki: do { $three } kroków, dwie: do { $two }.
    }

editor-new = Nowy poziom
editor-new-puzzle = Nowa zagadka
editor-open = Otwórz poziom
editor-no-file = Nie ma jeszcze pliku.
editor-copy-of = Kopia pliku { $path }
editor-blank = Jeszcze nic tu nie ma.
editor-saved = Zapisano jako { $file }
editor-duplicated = Teraz edytujesz kopię: { $name }.
editor-deleted = Poziom usunięty.
editor-set-aside = Twój niezapisany poziom zachowano jako { $path }
editor-draft-kept = Szkic nie został zapisany jako poziom. Czeka w edytorze.
import-copy = To kopia, która zapisze się jako twój własny poziom.
import-lost-random = Pominięto teleporty prowadzące w losowe miejsce.
import-lost-one-way = Pominięto teleporty jednokierunkowe.
import-lost-extra = { $most ->
        [one] Pominięto teleporty ponad limit { $most } pary portali.
        [few] Pominięto teleporty ponad limit { $most } par portali.
       *[many] Pominięto teleporty ponad limit { $most } par portali.
    }
import-refused = poziom ma zasady, których nie da się zapisać w pliku poziomu

editor-name = Nazwa
    .about = Widnieje nad poziomem podczas każdej gry.
editor-author = Autor
    .about = Wyświetla się przed startem poziomu.
editor-hint = Podpowiedź
    .about = Krótka rada wyświetlana przed startem poziomu.
editor-three-stars = Kroki na 3 gwiazdki
    .about = Górny limit albo optimum zagadki. Liczbę podpowie wygrany test lub „Rozwiąż”.
editor-two-stars = Kroki na 2 gwiazdki
    .about = Górny limit. Jedną gwiazdkę daje każda wygrana.
editor-world = Świat
    .about = Podłoga, ściany, sceneria i melodia. Nie wpływa na rozgrywkę.
editor-size = Plansza rośnie i maleje z prawej i od dołu. „Cofnij” przywraca to, co zostało ucięte.
editor-speed = Od 1 do 9.
editor-mode = Tryb
    .about = Określa punktację, bonus i wzrost tempa na tym poziomie.
editor-scoring = Ile warte jest jabłko.
editor-goal = Cel
editor-amount = Liczba
editor-steps = Kroki
editor-final-length = Długość końcowa
editor-goal-none = Zapełnij planszę
    .about = Gra trwa do zapełnienia planszy. Jeśli jest wyjście, trzeba zamiast tego do niego dotrzeć.
editor-goal-foods = Zjedz jabłka
    .about = Zjedz ich tyle. Jeśli jest wyjście, wtedy się otworzy.
editor-goal-all = Zjedz wszystko
    .about = Zjedz wszystkie rozłożone jabłka. Innych nie będzie.
editor-goal-exit = Dotrzyj do wyjścia
    .about = Wyjście jest otwarte od początku. Będą tylko te jabłka, które rozłożysz.
editor-goal-survive = Przetrwaj
    .about = Wytrzymaj tyle kroków. Każde jabłko zmniejsza tę liczbę.
editor-goal-length = Dokładna długość
    .about = Osiągnij dokładnie tę długość. Za długiemu wężowi pomoże trucizna.
editor-goal-outscore = Ubiegnij rywala
    .about = Zjedz tyle jabłek przed rywalem. Postaw go narzędziem „Rywal”.
editor-goal-boss = Pokonaj bossa
    .about = Postaw go narzędziem „Boss”.
editor-goal-puzzle = Zagadka
    .about = Bez zegara: jedno naciśnięcie to jeden krok, można cofać. Zjedz jabłka i dotrzyj do wyjścia.
