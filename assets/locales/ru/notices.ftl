notice-file-error = { $error }.

notice-unsaved = Пока не сохранено: { $things }
notice-retrying = { $error }. Copperhead попробует снова. Ждут сохранения: { $things }.
notice-closed-unsaved = Игра Copperhead закрыта. Не сохранено: { $things }. { $error }.
notice-all-saved = Теперь всё сохранено.
notice-thing-campaign = звёзды кампании
notice-thing-progress = коллекция
notice-thing-draft = уровень в редакторе
notice-thing-scores = рекорды
notice-thing-settings = настройки
notice-thing-unfinished = неоконченная игра

notice-scores-newer = { $error }. Файл оставлен как есть, а новые рекорды не сохраняются.
notice-scores-rescued = Файл рекордов был повреждён. Удалось спасти { $games ->
        [one] { $games } игру
        [few] { $games } игры
       *[many] { $games } игр
    }, а сам файл сохранён как { $kept }.
notice-progress-unreadable = { $error }. Файл оставлен как есть, а новые медали и подвиги не сохраняются.
notice-progress-rescued = Файл медалей и подвигов был повреждён. Всё, что можно, спасено, а сам файл сохранён как { $kept }.
notice-campaign-unreadable = { $error }. Прогресс кампании не сохраняется.
notice-campaign-rescued = Файл кампании был повреждён. Удалось спасти { $levels ->
        [one] { $levels } уровень
        [few] { $levels } уровня
       *[many] { $levels } уровней
    }, а сам файл сохранён как { $kept }.
notice-draft-unreadable = Не удалось прочитать черновик редактора ({ $cause }). Он сохранён как { $kept }.

notice-unfinished-taken = Эту игру уже продолжили в другом окне.
notice-unfinished-kept = Неоконченную игру не продолжить: { $cause }. Она сохранена как { $kept }.
notice-unfinished-not-kept = Неоконченную игру не продолжить: { $cause }. { $error }.
notice-unfinished-left = Файл { $path } оставлен как есть: { $cause }.

notice-settings-unreadable = { $error }. Действуют настройки по умолчанию.
notice-settings-newer = Файл { $path } создан в более новой версии Copperhead, поэтому оставлен как есть, а изменения не сохраняются.
notice-settings-set-aside = Не удалось прочитать настройки (строка { $line }: { $cause }). Файл сохранён как { $kept }.
notice-settings-skipped =
    { $count ->
        [1] settings.toml: строка { $line } пропущена ({ $cause }).
       *[other] settings.toml: строки { $lines } пропущены (строка { $line }: { $cause }).
    }
notice-settings-not-key-value = нужна запись вида параметр = значение
notice-settings-set-again = параметр задан заново в строке { $line }
notice-settings-unknown = settings.toml: настройки { $name } не существует.
notice-settings-misplaced = settings.toml: настройки { $name } не существует. Перенеси строку выше первой [таблицы].
notice-settings-same-key = settings.toml: в { $one } и { $other } указана одна клавиша.
notice-settings-bad-value = settings.toml: значение { $text } не подходит для { $name }. Допустимо: { $choices }.

notice-choices-range = от { $least } до { $most }
notice-choices-switch = true или false
notice-choices-name = до { $letters ->
        [one] { $letters } буквы
        [few] { $letters } букв
       *[many] { $letters } букв
    }
notice-choices-monitor = монитор, на котором окно было в последний раз
notice-choices-key = клавиша вроде W, Up или Num8, кроме Esc, Enter, Space, Tab и F11
notice-choices-twists = none или названия вроде feast:5 dark, но не portal вместе с mirror
notice-choices-edges = solid или wrap
notice-choices-scoring = count, flat:N, decay, level или rush
notice-choices-size = столбцы на строки, от 5x5 до 128x128
notice-choices-snake = змейка из Коллекции, например copperhead или garter
notice-choices-food = еда из Коллекции, например apple или cherries
notice-choices-theme = auto, copper, meadow, lcd или high-contrast
notice-choices-mode = classic, arcade, pocket, rush или custom
notice-choices-bonus = none, arcade или pocket
