code-not-found = в тексте нет кода Copperhead
code-cut-short = он оборван, скопируй его ещё раз целиком
code-damaged = он повреждён (контрольная сумма не совпадает), скопируй его ещё раз целиком
code-malformed = внутри не игра и не уровень
code-newer = он создан в более новой версии Copperhead (формат кода { $version }) — обнови игру
code-unknown = похоже, он создан в более новой версии Copperhead — обнови игру
code-too-large = превышен предел кода ({ $letters ->
        [one] { $letters } символ
        [few] { $letters } символа
       *[many] { $letters } символов
    } или { $megabytes } МБ после распаковки), поэтому отправить можно только файл
code-holds-level = внутри уровень, а не игра
code-holds-game = внутри игра, а не уровень
code-unwritable-level = у уровня есть правила, которые не записать в файл уровня
code-bad-level = в его уровень нельзя играть ({ $cause })

gif-daily = Игра дня, { $date }

share-named = Поделиться: { $name }
share-how = В этом коде { $letters ->
        [one] { $letters } символ
        [few] { $letters } символа
       *[many] { $letters } символов
    }. Отправь его в любом чате, а друг вставит его в главном меню.
share-copy = Копировать код
share-copied = Код скопирован.
share-no-code = Кода нет: { $cause }.
share-unreadable = Не удалось поделиться игрой: { $cause }.
share-gif = Сохранить GIF
share-gif-cancel = Отменить GIF (готово { $percent }%)
share-gif-cancel-other = Отменить GIF другой игры
share-gif-show = Показать GIF
share-gif-saved = GIF сохранён как { $path }
share-gif-failed = GIF не сохранён. { $cause }
share-gif-broke = При создании произошёл сбой.
share-show-file = Показать файл
share-file-is = Файл: { $path }
clipboard-failed = Буфер обмена недоступен: { $cause }.
no-file-manager = Файловый менеджер не ответил. Файл: { $path }

paste-nothing = В буфере обмена нет кода. Сначала скопируй код друга или всё сообщение.
paste-refused = Не удалось открыть код: { $cause }.
paste-game = Игра друга
paste-level = Уровень друга
keep-level = Забрать себе
keep-done = Теперь он среди твоих уровней.
keep-foreign = Этот уровень не записать в файл .level. Сохрани его код или исходный файл.
