notice-file-error = { $error }.

notice-unsaved = Niezapisane dane: { $things }
notice-retrying = { $error }. Copperhead będzie dalej próbować zapisać te dane: { $things }.
notice-closed-unsaved = Gra Copperhead została zamknięta bez zapisania tych danych: { $things }. { $error }.
notice-all-saved = Wszystko jest już zapisane.
notice-thing-campaign = gwiazdki z kampanii
notice-thing-progress = kolekcja
notice-thing-draft = poziom w edytorze
notice-thing-scores = wyniki
notice-thing-settings = ustawienia
notice-thing-unfinished = niedokończona gra

notice-scores-newer = { $error }. Plik pozostaje bez zmian, a nowe wyniki nie są zapisywane.
notice-scores-rescued = { $games ->
        [one] Plik wyników był uszkodzony. Odzyskano { $games } grę, a plik zachowano jako { $kept }.
        [few] Plik wyników był uszkodzony. Odzyskano { $games } gry, a plik zachowano jako { $kept }.
       *[many] Plik wyników był uszkodzony. Odzyskano { $games } gier, a plik zachowano jako { $kept }.
    }
notice-progress-unreadable = { $error }. Plik pozostaje bez zmian, a nowe medale i wyczyny nie są zapisywane.
notice-progress-rescued = Plik medali i wyczynów był uszkodzony. Odzyskano, co się dało, a plik zachowano jako { $kept }.
notice-campaign-unreadable = { $error }. Postępy w kampanii nie są zapisywane.
notice-campaign-rescued = { $levels ->
        [one] Plik kampanii był uszkodzony. Odzyskano { $levels } poziom, a plik zachowano jako { $kept }.
        [few] Plik kampanii był uszkodzony. Odzyskano { $levels } poziomy, a plik zachowano jako { $kept }.
       *[many] Plik kampanii był uszkodzony. Odzyskano { $levels } poziomów, a plik zachowano jako { $kept }.
    }
notice-draft-unreadable = Nie można odczytać szkicu z edytora ({ $cause }). Zachowano go jako { $kept }.

notice-unfinished-taken = Ta gra została już wznowiona w innym oknie.
notice-unfinished-kept = Nie można wznowić niedokończonej gry, bo { $cause }. Zachowano ją jako { $kept }.
notice-unfinished-not-kept = Nie można wznowić niedokończonej gry, bo { $cause }. { $error }.
notice-unfinished-left = Plik { $path } pozostaje bez zmian, bo { $cause }.

notice-settings-unreadable = { $error }. Używane są ustawienia domyślne.
notice-settings-newer = Plik { $path } pochodzi z nowszej wersji gry, więc pozostaje nietknięty, a zmiany nie są zapisywane.
notice-settings-set-aside = Nie można odczytać ustawień (wiersz { $line }: { $cause }). Zachowano je jako { $kept }.
notice-settings-skipped = { $count ->
        [1] settings.toml: pominięto wiersz { $line } ({ $cause }).
       *[other] settings.toml: pominięto wiersze { $lines } (wiersz { $line }: { $cause }).
    }
notice-settings-not-key-value = nie ma postaci klucz = wartość
notice-settings-set-again = to samo ustawienie powtarza się w wierszu { $line }
notice-settings-unknown = settings.toml: nie ma ustawienia { $name }.
notice-settings-misplaced = settings.toml: nie ma ustawienia { $name }. Przenieś je wyżej, nad pierwszą [tabelę].
notice-settings-same-key = settings.toml: { $one } i { $other } wskazują ten sam klawisz.
notice-settings-bad-value = settings.toml: { $name } nie może mieć wartości { $text }. Dozwolone: { $choices }.

notice-choices-range = od { $least } do { $most }
notice-choices-switch = true lub false
notice-choices-name = { $letters ->
        [one] do { $letters } litery
        [few] do { $letters } liter
       *[many] do { $letters } liter
    }
notice-choices-monitor = monitor, na którym ostatnio było okno
notice-choices-key = klawisz, np. W, Up lub Num8, ale nie Esc, Enter, Space, Tab ani F11
notice-choices-twists = none albo nazwy, np. feast:5 dark, ale nie portal razem z mirror
notice-choices-edges = solid lub wrap
notice-choices-scoring = count, flat:N, decay, level lub rush
notice-choices-size = kolumny na wiersze, od 5x5 do 128x128
notice-choices-snake = wąż z Kolekcji, np. copperhead lub garter
notice-choices-food = przysmak z Kolekcji, np. apple lub cherries
notice-choices-theme = auto, copper, meadow, lcd lub high-contrast
notice-choices-mode = classic, arcade, pocket, rush lub custom
notice-choices-bonus = none, arcade lub pocket
