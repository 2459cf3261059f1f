code-not-found = у тексті немає коду Copperhead
code-cut-short = він обривається, тож скопіюй його ще раз повністю
code-damaged = його пошкоджено (контрольна сума не збігається), тож скопіюй його ще раз повністю
code-malformed = у ньому не гра й не рівень
code-newer = його створено в новішій версії Copperhead (формат коду { $version }), тож онови гру
code-unknown = його, схоже, створено в новішій версії Copperhead, тож онови гру
code-too-large = перевищено ліміт коду ({ $letters ->
    [one] { $letters } символ
    [few] { $letters } символи
   *[many] { $letters } символів
} або { $megabytes } МБ після розпакування), тож треба надіслати файл
code-holds-level = у ньому рівень, а не гра
code-holds-game = у ньому гра, а не рівень
code-unwritable-level = рівень має правила, яких не записати у файл рівня
code-bad-level = у його рівень не можна грати ({ $cause })

gif-daily = Гра дня, { $date }

share-named = Поділитися: { $name }
share-how = У цьому коді { $letters ->
    [one] { $letters } символ
    [few] { $letters } символи
   *[many] { $letters } символів
}. Надішли його в будь-якому чаті, а друг вставить його на Головній.
share-copy = Копіювати код
share-copied = Код скопійовано.
share-no-code = Коду немає: { $cause }.
share-unreadable = Не вдається поділитися цією грою: { $cause }.
share-gif = Зберегти GIF
share-gif-cancel = Скасувати GIF (готово { $percent }%)
share-gif-cancel-other = Скасувати GIF іншої гри
share-gif-show = Показати GIF
share-gif-saved = GIF збережено як { $path }
share-gif-failed = GIF не збережено. { $cause }
share-gif-broke = Під час створення стався збій.
share-show-file = Показати файл
share-file-is = Файл: { $path }
clipboard-failed = Буфер обміну недоступний: { $cause }.
no-file-manager = Файловий менеджер не відповідає. Файл: { $path }

paste-nothing = У буфері обміну немає коду. Спершу скопіюй код друга або все повідомлення.
paste-refused = Не вдається відкрити цей код: { $cause }.
paste-game = Гра друга
paste-level = Рівень друга
keep-level = Лишити собі
keep-done = Тепер він серед твоїх рівнів.
keep-foreign = Цей рівень не записати у файл .level. Збережи його код або його власний файл.
