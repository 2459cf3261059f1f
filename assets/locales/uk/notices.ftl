notice-file-error = { $error }.

notice-unsaved = Ще не збережено: { $things }
notice-retrying = { $error }. Copperhead пробуватиме знову. Ще не збережено: { $things }.
notice-closed-unsaved = Copperhead закрито, але дещо не збереглося: { $things }. { $error }.
notice-all-saved = Тепер усе збережено.
notice-thing-campaign = зірки кампанії
notice-thing-progress = колекція
notice-thing-draft = рівень у редакторі
notice-thing-scores = рекорди
notice-thing-settings = параметри
notice-thing-unfinished = незавершена гра

notice-scores-newer = { $error }. Файл лишено як є, а нові рекорди не зберігаються.
notice-scores-rescued = Файл рекордів було пошкоджено. Вдалося врятувати { $games ->
    [one] { $games } гру
    [few] { $games } гри
   *[many] { $games } ігор
}, а сам файл збережено як { $kept }.
notice-progress-unreadable = { $error }. Файл лишено як є, а нові медалі й подвиги не зберігаються.
notice-progress-rescued = Файл медалей і подвигів було пошкоджено. Усе, що можна, врятовано, а сам файл збережено як { $kept }.
notice-campaign-unreadable = { $error }. Прогрес кампанії не зберігається.
notice-campaign-rescued = Файл кампанії було пошкоджено. Вдалося врятувати { $levels ->
    [one] { $levels } рівень
    [few] { $levels } рівні
   *[many] { $levels } рівнів
}, а сам файл збережено як { $kept }.
notice-draft-unreadable = Не вдається прочитати чернетку редактора ({ $cause }). Її збережено як { $kept }.

notice-unfinished-taken = Цю гру вже продовжено в іншому вікні.
notice-unfinished-kept = Не вдається продовжити незавершену гру, бо { $cause }. Її збережено як { $kept }.
notice-unfinished-not-kept = Не вдається продовжити незавершену гру, бо { $cause }. { $error }.
notice-unfinished-left = { $path } лишено як є, бо { $cause }.

notice-settings-unreadable = { $error }. Діють стандартні параметри.
notice-settings-newer = { $path } створено в новішій версії Copperhead, тож його лишено як є, а зміни не зберігаються.
notice-settings-set-aside = Не вдається прочитати параметри (рядок { $line }: { $cause }). Файл збережено як { $kept }.
notice-settings-skipped = { $count ->
    [1] settings.toml: рядок { $line } пропущено ({ $cause }).
   *[other] settings.toml: рядки { $lines } пропущено (рядок { $line }: { $cause }).
}
notice-settings-not-key-value = він не має вигляду ключ = значення
notice-settings-set-again = рядок { $line } задає цей параметр знову
notice-settings-unknown = settings.toml: параметра { $name } не існує.
notice-settings-misplaced = settings.toml: { $name } стоїть не на місці. Перенеси його вище за перший заголовок [table].
notice-settings-same-key = settings.toml: { $one } і { $other } задають ту саму клавішу.
notice-settings-bad-value = settings.toml: { $name } не може мати значення { $text }. Можливі значення: { $choices }.

notice-choices-range = від { $least } до { $most }
notice-choices-switch = true або false
notice-choices-name = до { $letters ->
    [one] { $letters } літери
    [few] { $letters } літер
   *[many] { $letters } літер
}
notice-choices-monitor = монітор, на якому вікно було востаннє
notice-choices-key = клавіша на зразок W, Up чи Num8, крім Esc, Enter, Space, Tab і F11
notice-choices-twists = none або назви на зразок feast:5 dark, але не portal разом із mirror
notice-choices-edges = solid або wrap
notice-choices-scoring = count, flat:N, decay, level або rush
notice-choices-size = стовпці на рядки, від 5x5 до 128x128
notice-choices-snake = змійка з Колекції, наприклад copperhead або garter
notice-choices-food = їжа з Колекції, наприклад apple або cherries
notice-choices-theme = auto, copper, meadow, lcd або high-contrast
notice-choices-mode = classic, arcade, pocket, rush або custom
notice-choices-bonus = none, arcade або pocket
