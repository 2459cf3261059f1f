code-not-found = w tekście nie ma kodu gry Copperhead
code-cut-short = kod jest ucięty, więc skopiuj go ponownie w całości
code-damaged = kod jest uszkodzony (suma kontrolna się nie zgadza), więc skopiuj go ponownie w całości
code-malformed = kod nie zawiera ani gry, ani poziomu
code-newer = kod pochodzi z nowszej wersji (format kodu { $version }), więc zaktualizuj grę
code-unknown = kod pochodzi zapewne z nowszej wersji, więc zaktualizuj grę
code-too-large = przekroczono limit kodu ({ $letters } znaków lub { $megabytes } MB po rozpakowaniu), więc trzeba wysłać plik
code-holds-level = kod zawiera poziom, a nie grę
code-holds-game = kod zawiera grę, a nie poziom
code-unwritable-level = poziom ma zasady, których nie da się zapisać w pliku poziomu
code-bad-level = w poziom z tego kodu nie da się grać ({ $cause })

gif-daily = Gra dnia, { $date }

share-named = Udostępnij: { $name }
share-how = { $letters ->
        [one] Ten kod ma { $letters } znak. Wyślij go dowolnym czatem, a znajomi wkleją go w menu głównym.
        [few] Ten kod ma { $letters } znaki. Wyślij go dowolnym czatem, a znajomi wkleją go w menu głównym.
       *[many] Ten kod ma { $letters } znaków. Wyślij go dowolnym czatem, a znajomi wkleją go w menu głównym.
    }
share-copy = Kopiuj kod
share-copied = Kod skopiowany.
share-no-code = Brak kodu: { $cause }.
share-unreadable = Nie można udostępnić tej gry: { $cause }.
share-gif = Zapisz GIF
share-gif-cancel = Anuluj GIF (postęp: { $percent }%)
share-gif-cancel-other = Anuluj GIF z innej gry
share-gif-show = Pokaż GIF
share-gif-saved = GIF zapisano jako { $path }
share-gif-failed = Nie zapisano GIF-a. { $cause }
share-gif-broke = Podczas tworzenia wystąpił błąd.
share-show-file = Pokaż plik
share-file-is = Plik: { $path }
clipboard-failed = Nie można użyć schowka: { $cause }.
no-file-manager = Żaden menedżer plików nie odpowiada. Plik: { $path }

paste-nothing = W schowku nie ma kodu. Najpierw skopiuj kod od znajomych albo całą wiadomość.
paste-refused = Nie można otworzyć: { $cause }.
paste-game = Gra od znajomych
paste-level = Poziom od znajomych
keep-level = Zachowaj poziom
keep-done = Jest już wśród twoich poziomów.
keep-foreign = Tego poziomu nie da się zapisać w pliku .level. Zachowaj jego kod lub oryginalny plik.
