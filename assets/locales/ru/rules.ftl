mode-classic = Классика
    .about = Кругом стены, одно яблоко — одно очко.
mode-arcade = Аркада
    .about = Пока медлишь, яблоки дешевеют, и каждое тебя разгоняет.
mode-pocket = Мобилка
    .about = Поле как на старом телефоне, края сквозные.

twist-feast = Пир
    .about = Несколько яблок сразу.
twist-bricks = Кирпичи
    .about = После каждого второго яблока вырастает стена.
twist-portal = Портал
    .about = Яблоки идут парами. Съешь одно — выйдешь из другого.
twist-flip = Кувырок
    .about = Когда ешь, голова и хвост меняются местами.
twist-drift = Дрейф
    .about = Яблоки катятся и отскакивают.
twist-mirror = Зеркало
    .about = За тобой повторяет смертельно опасный двойник.
twist-poison = Яд
    .about = Поганки укорачивают тебя на три клетки.
twist-dark = Тьма
    .about = Видно только вокруг головы и того, что ты ищешь.
twist-zen = Дзен
    .about = Авария лишь останавливает, пока не свернёшь.
twist-shield = Шипы
    .about = У яблок шипы. Ешь с открытой стороны.
twist-crates = Ящики
    .about = Затолкай ящик на метку, чтобы достать яблоко.
twist-keys = Ключи
    .about = Возьми ключ, чтобы достать яблоко из-под замка.
twist-cheese = Сыр
    .about = Твоё тело всё в дырках, и сквозь них можно ползти.
twist-statues = Статуи
    .about = После яблока остаётся твоя статуя, пока не рассыплется.
twist-mines = Мины
    .about = С каждым яблоком — новая мина. Подползёшь — загорится фитиль.
twist-arrows = Стрелки
    .about = Каждый поворот оставляет стрелку. Вернёшься — она тебя повернёт.
twist-magnet = Магнит
    .about = Яблоки сами ползут к тебе.
twist-phase = Фаза
    .about = Когда ешь, твёрдое и призрачное меняются местами.
twist-order = Очередь
    .about = Съешь пять яблок по порядку. Без очереди они смертельны.
twist-hurdles = Барьеры
    .about = Ты прыгаешь через барьеры — смотри, куда приземляешься.
twist-hedges = Изгороди
    .about = По бокам от тебя растут изгороди, а позади — вянут.

edges = Края
    .detail = Разбиваться о край поля или выходить с другой стороны.
edges-solid = Глухие
edges-wrap = Сквозные

scoring-flat = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
    .about = Все яблоки стоят одинаково.
scoring-decay = 100 и меньше
    .about = Яблоко стоит 100 и с каждым шагом дешевеет на 1, пока не дойдёт до 10.
scoring-level = По скорости
    .about = Какая скорость, столько и очков за яблоко.
bonus-every = Через { $apples }

theme-copper = Медь
theme-meadow = Луг
theme-lcd = ЖК-экран
theme-high-contrast = Контрастная

rules-twisted = { $mode } + { $twists }
rules-of = { $name }: { $rules }

rules-size = { $columns } × { $rows }
rules-speed = скорость { $speed }
rules-length = длина { $length }
rules-wrap = сквозные края
rules-speed-up = разгон { $percent }%
rules-scoring = очки: { $scoring }
rules-bonus = бонус через { $apples ->
        [one] { $apples } яблоко
        [few] { $apples } яблока
       *[many] { $apples } яблок
    }
rules-amount = { $amount } сразу
