error-file-read = Не вдається прочитати { $path }: { $cause }
error-file-save = Не вдається зберегти { $path }: { $cause }
error-file-save-in = Не вдається зберегти в { $path }: { $cause }
error-file-move = Не вдається перемістити пошкоджений файл { $path }: { $cause }
error-file-newer = файл створено в новішій версії Copperhead
error-file-too-large = файл перевищує ліміт у { $megabytes } МБ

error-not-boss = { $text } — це не бос ({ $names })
error-not-cell = { $text } — це не клітинка на зразок 2,0 (рядок,стовпець)
error-not-direction = { $text } — це не напрямок (U, D, L або R)
error-not-edges = { $text } — це не вид краю (solid або wrap)
error-not-goal = { $text } — це не мета (N — кількість яблук, all, exit, puzzle, survive N, length N, outscore N або boss NAME, де N від 1 до { $most })
error-not-mode = { $text } — це не режим (classic, arcade, pocket або rush)
error-not-revision = { $text } — невідома редакція правил
error-not-scoring = { $text } — це не спосіб підрахунку (count, decay, level, rush або flat:N, де N від 1 до 1000000)
error-not-size = { $text } — це не розмір поля на зразок 17x15 (стовпці на рядки, щонайбільше 10000)
error-not-speed = { $text } — це не швидкість від 1 до 9
error-not-strategy = { $text } — це не стратегія (perfect, cycle або general)
error-not-theme = { $text } — це не тема (copper, meadow, lcd або high-contrast)
error-not-twist = { $text } — це не викрутас ({ $names })
error-not-world = { $text } — це не світ ({ $names })

error-setup-size = поле має розмір { $size }, а кожна сторона має бути від { $least } до { $most }
error-setup-off-board = стіна, старт, портал чи елемент у клітинці { $cell } лежить поза полем
error-setup-crowded = у клітинці { $cell } більше ніж одна стіна, старт, портал чи елемент
error-setup-too-many-snakes = стартів на рівні { $starts }, а змійок у грі щонайбільше { $most }
error-setup-too-many-pieces = їжі, ящиків і міток на рівні { $pieces }, а ліміт — { $most }
error-setup-zero = { $rule } має бути щонайменше 1
error-setup-zero-length = довжина змійки
error-setup-zero-bonus = кількість яблук і кроків для бонусу
error-setup-scoring = задано підрахунок { $scoring }, а їжа має коштувати від 1 до 1000000
error-setup-twists-in-match = викрутаси можливі лише для однієї змійки

error-clash = викрутаси «{ $one }» та «{ $other }» несумісні, бо { $reason }
error-clash-crates-portal = ящик відкривається надто близько до голови, і не встигаєш побачити, куди веде його яблуко
error-clash-order-feast = наступним може бути лише одне яблуко з номером
error-clash-portal-mirror = стрибок міг би закинути просто в дзеркальну змійку, без шансу ухилитися
error-one-snake = викрутас «{ $twist }» можливий лише для однієї змійки, бо { $reason }
error-one-snake-mirror = дзеркальна змійка лежала б на старті суперника

error-replay-other-file = це не повтор Copperhead
error-replay-newer = запис зроблено в новішій версії Copperhead (формат { $version }), тож онови гру
error-replay-unknown = запис, схоже, зроблено в новішій версії Copperhead, тож онови гру ({ $detail })
error-replay-too-long = у записі { $moves ->
    [one] { $moves } хід
    [few] { $moves } ходи
   *[many] { $moves } ходів
}, а ліміт — { $most }
error-replay-diverged = записаний результат ({ $recorded }) не збігається з тим, до якого ведуть ходи ({ $found })
error-replay-cancelled = перевірку скасовано
error-replay-damaged = запис пошкоджено: { $damage }
error-replay-cut-short = дані обриваються
error-replay-no-header = бракує заголовка
error-replay-header-cut-short = заголовок обривається або перевищує 1 МБ
error-replay-snake-count = кількість результатів не відповідає кількості змійок
error-replay-garbled-moves = ходи спотворено
error-replay-step-count = ходи не відповідають кількості кроків
error-replay-checksum = контрольна сума не збігається

error-level-in-file = { $file }: { $cause }
error-level-in-file-at = { $file }:{ $line }:{ $column }: { $cause }
error-level-at = { $line }:{ $column }: { $cause }

error-level-too-large = файл перевищує ліміт в 1 МБ
error-level-newer = рівень створено в новішій версії Copperhead, тож онови гру
error-level-late-header = рядок заголовка має стояти перед схемою
error-level-key-twice = { $key } указано двічі
error-level-unknown-key = { $text } — це не ключ заголовка. Є такі: { $keys }
error-level-number = { $key } має бути числом від { $least } до { $most }
error-level-stars = у stars указують найбільшу кількість кроків на три зірки, а тоді на дві, наприклад 90 130
error-level-no-guards = для їжі з шипами (%) треба вказати боки в заголовку, наприклад «guards: up left»
error-level-guards = у guards указують від одного до трьох боків (up, down, left, right), а набори для різної їжі розділяють комою
error-level-guards-count = guards задає боки для { $given ->
    [one] { $given } яблука
    [few] { $given } яблук
   *[many] { $given } яблук
}, а на схемі їх { $drawn } (%)

error-level-no-picture = немає схеми поля
error-level-too-wide = схема ширша за { $most ->
    [one] { $most } стовпець
    [few] { $most } стовпці
   *[many] { $most } стовпців
}
error-level-too-high = схема вища за { $most ->
    [one] { $most } рядок
    [few] { $most } рядки
   *[many] { $most } рядків
}
error-level-tab = табуляція може означати скільки завгодно клітинок, тож став пробіли або крапки
error-level-control = { $character } — керівний символ, а рівень має бути звичайним текстом
error-level-character = { $character } — це не підлога (.), стіна (#), старт (^ > v <), портал (від 1 до 9), їжа (*) чи літера іншого елемента
error-level-needs-latest = { $character } є елементом лише з «version: { $version }» на початку. Підлога — це крапка, а стіна — #
error-level-character-version-1 = { $character } — це не підлога (.), стіна (#), старт (^ > v <) чи портал (від 1 до 9)
error-level-needs-version = { $character } потребує «version: { $version }» на початку: тоді * — їжа, % — їжа з шипами, $ — ящик, а + — мітка. Стіна — це #

error-level-portal-one-end = портал { $portal } не має другого кінця
error-level-portal-third-end = портал { $portal } має третій кінець
error-level-capital-portal = { $cause }. Велика літера — це портал, а стіна — #
error-level-no-start = немає старту для змійки
error-level-start-faces-edge = старт упирається в край
error-level-start-faces-wall = старт упирається в стіну
error-level-start-faces-spikes = старт упирається в шипи
error-level-start-faces-crate = старт упирається в ящик, якого не зрушити
error-level-too-many-pieces = елементів понад { $most }
error-level-too-many-crates = ящиків ($) більше, ніж міток (+)
error-level-no-crate = для цієї мітки немає ящика ($)
error-level-unreachable-food = змійка не дістанеться до цієї їжі
error-level-unreachable-side = змійка не дістанеться до відкритого боку цієї їжі
error-level-unreachable-crate = змійка не дістанеться до цього ящика
error-level-second-enemy = ворожих змійок (&) більше ніж одна
error-level-idle-enemy = для ворожої змійки (&) потрібна мета outscore або boss
error-level-no-enemy = для цієї мети потрібна ворожа змійка (&)
error-level-no-exit = для цієї мети потрібен вихід (@)
error-level-no-food = для цієї мети треба розкласти їжу (*)
error-level-length-at-start = змійка вже на старті має потрібну довжину
error-level-no-key = до цих дверей немає ключа
error-level-no-door = для цього ключа немає дверей
error-level-no-switch = для цієї брами немає важеля (s) чи плити (o)
error-level-no-gate = немає брами (| або _), яку можна перемикати
error-level-unreachable-key = змійка не дістанеться до цього ключа
error-level-unreachable-exit = змійка не дістанеться до цього виходу
error-level-unreachable-mark = змійка не дістанеться до цієї мітки

error-nsnake-no-line = немає рядка зі словом { $word }
error-nibbles-character = { $character } нічого не означає в рівні Nibbles
error-nibbles-too-many-warps = телепортів понад { $most }
error-nibbles-warp-one-end = телепорт { $warp } не має другого кінця
error-nibbles-warp-third-end = телепорт { $warp } має більше ніж два кінці
error-nibbles-warp-no-room = телепорту { $warp } потрібна підлога згори та зліва

-warning-keep-as-drawn = Щоб лишити все як намальовано, почни файл із «version: 1»

warning-level-text-skipped = цей рядок пропущено, як і будь-який текст навколо схеми. Назву пишуть після «name:», а коментар — після «;»
warning-level-quoted = «>» перед кожним рядком прочитано як знак цитати
warning-level-blank-lines = порожні рядки всередині схеми пропущено. { -warning-keep-as-drawn }
warning-level-blank-row = цей порожній рядок прочитано як рядок підлоги
warning-level-indent = відступ перед кожним рядком пропущено. { -warning-keep-as-drawn }
warning-level-row-indent = відступ цього рядка прочитано як підлогу
warning-level-spaces = пробіли між клітинками пропущено. { -warning-keep-as-drawn }
warning-level-portal-like-wall = { $portal } — це портал. Стіна — це #
warning-level-stuck-crate = не знайдено способу доштовхати цей ящик до мітки, тож він опиниться деінде

startup-no-display = помилка: не вдається відкрити вікно, бо немає дисплея. Запусти гру зі стільниці або задай DISPLAY чи WAYLAND_DISPLAY. copperhead-cli працює й без дисплея.
startup-no-gpu = помилка: не знайдено справного графічного драйвера з DirectX 12, Metal, Vulkan чи OpenGL. Установи або онови драйвер відеокарти. У Linux вистачить libvulkan1 і mesa-vulkan-drivers, навіть без відеокарти.
startup-no-surface = помилка: графічний драйвер не може малювати в цьому вікні. Онови його або вибери інший, задавши для WGPU_BACKEND значення vulkan, dx12 чи gl.
startup-no-library = помилка: бракує бібліотеки віконної системи. Установи libxkbcommon-x11, libXcursor і libXi (у Debian: libxkbcommon-x11-0 libxcursor1 libxi6).
startup-no-fonts = помилка: на цьому комп’ютері немає шрифтів. Установи будь-який (у Debian: fonts-dejavu-core).
startup-panic = помилка: Copperhead не може працювати далі. { $message }
startup-driver-fails = помилка: графічний драйвер раз у раз дає збій ({ $cause }), тож Copperhead закрито.
