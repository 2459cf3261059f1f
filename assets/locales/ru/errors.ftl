error-file-read = Не удалось прочитать { $path }: { $cause }
error-file-save = Не удалось сохранить { $path }: { $cause }
error-file-save-in = Не удалось сохранить в папку { $path }: { $cause }
error-file-move = Не удалось переместить повреждённый файл { $path }: { $cause }
error-file-newer = файл создан в более новой версии Copperhead
error-file-too-large = файл больше допустимых { $megabytes } МБ

error-not-boss = { $text } — не босс ({ $names })
error-not-cell = { $text } — не клетка вида 2,0 (строка,столбец)
error-not-direction = { $text } — не направление (U, D, L или R)
error-not-edges = { $text } — не вид края (solid или wrap)
error-not-goal = { $text } — не цель (N — число яблок, all, exit, puzzle, survive N, length N, outscore N или boss ИМЯ, где N от 1 до { $most })
error-not-mode = { $text } — не режим (classic, arcade, pocket или rush)
error-not-revision = { $text } — неизвестная редакция правил
error-not-scoring = { $text } — не способ подсчёта очков (count, decay, level, rush или flat:N, где N от 1 до 1000000)
error-not-size = { $text } — не размер поля вида 17x15 (столбцы на строки, не больше 10000)
error-not-speed = { $text } — не скорость от 1 до 9
error-not-strategy = { $text } — не стратегия (perfect, cycle или general)
error-not-theme = { $text } — не тема (copper, meadow, lcd или high-contrast)
error-not-twist = { $text } — не причуда ({ $names })
error-not-world = { $text } — не мир ({ $names })

error-setup-size = размер поля — { $size }, а каждая сторона должна быть от { $least } до { $most }
error-setup-off-board = стена, старт, портал или объект в клетке { $cell } — за пределами поля
error-setup-crowded = в клетке { $cell } больше одной стены, старта, портала или объекта
error-setup-too-many-snakes = стартов на уровне — { $starts }, а змеек в игре может быть не больше { $most }
error-setup-too-many-pieces = еды, ящиков и меток на уровне — { $pieces }, а предел — { $most }
error-setup-zero = { $rule } не может быть меньше 1
error-setup-zero-length = длина змейки
error-setup-zero-bonus = число яблок и шагов для бонуса
error-setup-scoring = задан подсчёт { $scoring }, а еда должна стоить от 1 до 1000000
error-setup-twists-in-match = причуды — только для одной змейки

error-clash = причуды «{ $one }» и «{ $other }» несовместимы, потому что { $reason }
error-clash-crates-portal = ящик открывается у самой головы, и не успеть понять, куда ведёт его яблоко
error-clash-order-feast = следующим может быть только одно яблоко с номером
error-clash-portal-mirror = прыжок может закончиться внутри зеркальной змейки, а увернуться нельзя
error-one-snake = причуда «{ $twist }» — только для одной змейки, потому что { $reason }
error-one-snake-mirror = зеркальная змейка заняла бы старт соперника

error-replay-other-file = это не повтор Copperhead
error-replay-newer = запись сделана в более новой версии Copperhead (формат { $version }) — обнови игру
error-replay-unknown = запись, похоже, сделана в более новой версии Copperhead — обнови игру ({ $detail })
error-replay-too-long = в записи { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, а предел — { $most }
error-replay-diverged = записанные ходы приводят не к тому итогу, что указан
error-replay-cancelled = проверка отменена
error-replay-damaged = запись повреждена ({ $damage })
error-replay-cut-short = она обрывается
error-replay-no-header = нет заголовка
error-replay-header-cut-short = заголовок оборван или больше 1 МБ
error-replay-snake-count = число результатов не совпадает с числом змеек
error-replay-garbled-moves = ходы искажены
error-replay-step-count = ходы не сходятся с числом шагов
error-replay-checksum = контрольная сумма не совпадает

error-level-in-file = { $file }: { $cause }
error-level-in-file-at = { $file }:{ $line }:{ $column }: { $cause }
error-level-at = { $line }:{ $column }: { $cause }

error-level-too-large = файл больше допустимого 1 МБ
error-level-newer = уровень создан в более новой версии Copperhead — обнови игру
error-level-late-header = строка заголовка должна стоять перед рисунком
error-level-key-twice = параметр { $key } указан дважды
error-level-unknown-key = { $text } — не параметр заголовка. Есть такие: { $keys }
error-level-number = в { $key } нужно число от { $least } до { $most }
error-level-stars = в stars указывают предел шагов для трёх звёзд, затем для двух, например 90 130
error-level-no-guards = для еды с шипами (%) нужно указать стороны в заголовке, например «guards: up left»
error-level-guards = в guards указывают от одной до трёх сторон из up, down, left и right, а наборы для разных яблок разделяют запятой
error-level-guards-count = в guards заданы стороны для { $given ->
        [one] { $given } яблока
        [few] { $given } яблок
       *[many] { $given } яблок
    }, а на рисунке их { $drawn } (%)

error-level-no-picture = нет рисунка поля
error-level-too-wide = столбцов в рисунке больше, чем { $most }
error-level-too-high = строк в рисунке больше, чем { $most }
error-level-tab = табуляция может означать любое число клеток, поэтому ставь пробелы или точки
error-level-control = { $character } — управляющий символ, а уровень должен быть простым текстом
error-level-character = { $character } — не пол (.), не стена (#), не старт (^ > v <), не портал (от 1 до 9), не еда (*) и не знак другого объекта
error-level-needs-latest = { $character } считается объектом только со строкой «version: { $version }» в начале. Пол — это точка, а стена — #
error-level-character-version-1 = { $character } — не пол (.), не стена (#), не старт (^ > v <) и не портал (от 1 до 9)
error-level-needs-version = для { $character } нужна строка «version: { $version }» в начале: тогда * — еда, % — еда с шипами, $ — ящик, + — метка. Стена — это #

error-level-portal-one-end = у портала { $portal } нет второго конца
error-level-portal-third-end = у портала { $portal } есть третий конец
error-level-capital-portal = { $cause }. Заглавная буква — это портал, а стена — #
error-level-no-start = нет старта для змейки
error-level-start-faces-edge = старт упирается в край
error-level-start-faces-wall = старт упирается в стену
error-level-start-faces-spikes = старт упирается в шипы
error-level-start-faces-crate = старт упирается в ящик, который не сдвинуть
error-level-too-many-pieces = объектов больше, чем { $most }
error-level-too-many-crates = ящиков ($) больше, чем меток (+)
error-level-no-crate = для этой метки нет ящика ($)
error-level-unreachable-food = змейке не добраться до этой еды
error-level-unreachable-side = змейке не добраться до открытой стороны этой еды
error-level-unreachable-crate = змейке не добраться до этого ящика
error-level-second-enemy = вражеских змеек (&) больше одной
error-level-idle-enemy = для вражеской змейки (&) нужна цель outscore или boss
error-level-no-enemy = для этой цели нужна вражеская змейка (&)
error-level-no-exit = для этой цели нужен выход (@)
error-level-no-food = для этой цели нужно расставить еду (*)
error-level-length-at-start = змейка уже на старте нужной длины
error-level-no-key = для этой двери нет ключа
error-level-no-door = для этого ключа нет двери
error-level-no-switch = для этих ворот нет рычага (s) или плиты (o)
error-level-no-gate = нет ворот (| или _), которые можно переключать
error-level-unreachable-key = змейке не добраться до этого ключа
error-level-unreachable-exit = змейке не добраться до этого выхода
error-level-unreachable-mark = змейке не добраться до этой метки

error-nsnake-no-line = нет строки со словом { $word }
error-nibbles-character = { $character } ничего не значит в уровне Nibbles
error-nibbles-too-many-warps = телепортов больше, чем { $most }
error-nibbles-warp-one-end = у телепорта { $warp } нет второго конца
error-nibbles-warp-third-end = у телепорта { $warp } больше двух концов
error-nibbles-warp-no-room = телепорту { $warp } нужен пол сверху и слева

-warning-keep-as-drawn = Чтобы оставить всё как нарисовано, начни файл со строки «version: 1»

warning-level-text-skipped = эта строка пропущена, как и любой текст вокруг рисунка. Название пишут после «name:», а комментарий — после «;»
warning-level-quoted = знак «>» перед каждой строкой считается знаком цитаты
warning-level-blank-lines = пустые строки внутри рисунка пропущены. { -warning-keep-as-drawn }
warning-level-blank-row = эта пустая строка считается полом
warning-level-indent = общий отступ перед строками пропущен. { -warning-keep-as-drawn }
warning-level-row-indent = отступ в этой строке считается полом
warning-level-spaces = пробелы между клетками пропущены. { -warning-keep-as-drawn }
warning-level-portal-like-wall = { $portal } — это портал. Стена — это #
warning-level-stuck-crate = не нашлось способа дотолкать этот ящик до метки, поэтому он переместится

startup-no-display = ошибка: не удалось открыть окно, потому что нет дисплея. Запусти игру с рабочего стола или задай DISPLAY либо WAYLAND_DISPLAY. copperhead-cli работает и без дисплея.
startup-no-gpu = ошибка: не найден рабочий графический драйвер с DirectX 12, Metal, Vulkan или OpenGL. Установи или обнови драйвер видеокарты. В Linux хватит libvulkan1 и mesa-vulkan-drivers, даже без видеокарты.
startup-no-surface = ошибка: графический драйвер не может рисовать в этом окне. Обнови его или выбери другой, задав в WGPU_BACKEND значение vulkan, dx12 или gl.
startup-no-library = ошибка: не хватает библиотеки оконной системы. Установи libxkbcommon-x11, libXcursor и libXi (в Debian: libxkbcommon-x11-0 libxcursor1 libxi6).
startup-no-fonts = ошибка: на этом компьютере нет шрифтов. Установи любой (в Debian: fonts-dejavu-core).
startup-panic = ошибка: Copperhead не может продолжить работу. { $message }
startup-driver-fails = ошибка: графический драйвер постоянно сбоит ({ $cause }), поэтому игра Copperhead закрыта.
