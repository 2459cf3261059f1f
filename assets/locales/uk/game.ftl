ready-invitation = Натисни напрямок, щоб почати
ready-drag = Потягни будь-куди, щоб почати
ready-twist = { $name }: { LOWER_FIRST($about) }
ready-start = Рушити
ready-spoken = { $game }. Натисни напрямок, щоб почати.

goal-foods = { $apples ->
    [1] З’їж яблуко.
    [one] З’їж { $apples } яблуко.
    [few] З’їж { $apples } яблука.
   *[many] З’їж { $apples } яблук.
}
goal-all = З’їж усі яблука.
goal-exit = Дістанься виходу.
goal-survive = Протримайся { $time }. Кожне яблуко скорочує час.
goal-length = Набери довжину рівно { $length }.
goal-outscore = З’їж { $apples ->
    [1] яблуко
    [one] { $apples } яблуко
    [few] { $apples } яблука
   *[many] { $apples } яблук
} раніше за суперника.
goal-boss = Здолай боса. Стрілки показують його шлях, а червоні квадрати — атаки.
goal-then-exit = Потім дістанься виходу.

pieces = На рівнях
piece-next-food = Наступне яблуко
    .about = У кампанії пунктирне кільце показує, де воно з’явиться.
piece-exits = Виходи
    .about = Картата клітинка засвітиться, щойно досягнеш мети. Тоді повзи на неї.
piece-enemies = Суперники й боси
    .about = Їж швидше за суперника. Виснажуй боса, доки не спорожніє його смужка, і кусай за сяйливий хвіст.
piece-numbers = Номери
    .about = Їж по порядку. Яблуко в шкаралупі смертельне.
piece-doors = Двері
    .about = Відімкнуться, коли збереш усі ключі їхнього кольору.
piece-arrows = Стрілки
    .about = Повертають тебе у свій бік. Не повзи проти них.
piece-patrols = Жуки
    .about = Тримаються своїх доріжок, а біля твого тіла розвертаються.
piece-switches = Важелі
    .about = Зачепи один — і кожна брама відчиниться чи зачиниться.
piece-plates = Плити
    .about = Перемикають брами, поки на них щось лежить.
piece-crates = Ящики
    .about = Штовхай їх, тільки не в стіну.
piece-hurdles = Бар’єри
    .about = Ти їх перестрибуєш, тож там можна перетнути власне тіло.
piece-poison = Отрута
    .about = Укорочує тебе на три клітинки.

panel-own-best = Твій рекорд: { $score }
panel-steps = Кроки
panel-stars-within = { $stars ->
    [one] { $stars } зірка
    [few] { $stars } зірки
   *[many] { $stars } зірок
} — до { $steps }
panel-one-star = Зірка за фініш
panel-next-apple = Наступне яблуко
panel-time-left = Лишилося
panel-length = Довжина
panel-rival = Суперник
panel-bites = Укуси
panel-exit-open = Вихід відкрито!
panel-too-long = Задовга на { $by }
panel-split = До { $apples }
panel-split-best = рекорд { $time }
panel-split-sooner = { $time } −{ $seconds },{ $tenths }
panel-split-later = { $time } +{ $seconds },{ $tenths }

meal-points = +{ $points }
meal-poison = Фе!

pause-title = Пауза
pause-resume = Продовжити
pause-leave = Вийти

crash-edge = Удар об край
    .other = Змійка врізалася в край.
crash-wall = Удар об стіну
    .other = Змійка врізалася в стіну.
crash-itself = Це ж твій хвіст!
    .other = Змійка вкусила себе.
crash-rival = Удар об іншу змійку
    .other = Змійка врізалася в іншу.
crash-guard = Просто на шипи
    .other = Змійка налетіла на шипи.
crash-crate = Удар об застряглий ящик
    .other = Змійка врізалася в застряглий ящик.
crash-statue = Удар об статую
    .other = Змійка врізалася в статую.
crash-mine = Міна спрацювала
    .other = Змійка натрапила на міну.
crash-hedge = Удар об живопліт
    .other = Змійка врізалася в живопліт.
crash-door = Удар об замкнені двері
    .other = Змійка врізалася в замкнені двері.
crash-gate = Удар об зачинену браму
    .other = Змійка врізалася в зачинену браму.
crash-arrow = Рух проти стрілки
    .other = Змійка поповзла проти стрілки.
crash-patrol = Зіткнення з жуком
    .other = Змійка врізалася в жука.
crash-enemy = Зіткнення з ворогом
    .other = Змійка врізалася у ворога.

results = Результати
results-goal = Мети досягнуто!
results-lost = Суперник устиг першим
results-full = Поле заповнено!
results-score = рахунок { $score }
results-place = місце в таблиці: { $place }
results-figures = Довжина { $length } · { $time }
results-practice = Гра з обраним сідом не йде в таблицю.
results-no-score = Одне яблуко — і ти в таблиці.
results-first = Перший запис у цій таблиці!
results-over-best = Новий рекорд: +{ $points }!
results-under-best = До рекорду забракло { $points }
results-equals-best = Нарівні з рекордом
results-short-of-goal = До мети забракло { $apples ->
    [one] { $apples } яблука
    [few] { $apples } яблук
   *[many] { $apples } яблук
}
results-sign = Вписати ім’я
results-level = Рівень пройдено!
results-steps = { $steps ->
    [one] { $steps } крок
    [few] { $steps } кроки
   *[many] { $steps } кроків
}
results-next-star = На { $steps ->
    [one] { $steps } крок
    [few] { $steps } кроки
   *[many] { $steps } кроків
} менше — і буде ще зірка.
results-next-level = Наступний рівень

race-about = Бліда змійка — це привид. Він тебе не зачепить: просто набери більше очок.
race-ghost = Привид
race-ghost-of = Привид: { $name }
race-ahead = Попереду на { $points }
race-behind = Позаду на { $points }
race-level = Нарівні з привидом
race-won = { $points ->
    [0] Привида переможено: у тебе менше кроків!
   *[other] Привида переможено з відривом { $points }!
}
race-lost = { $points ->
    [0] Привид переміг: у нього менше кроків
   *[other] Привид переміг із відривом { $points }
}
race-drawn = Нічия з привидом

checking = Перевірка повтору

viewer-replay = Повтор
viewer-replay-by = Повтор: { $name }
viewer-play = Пуск
viewer-again = Ще раз
viewer-lost = Суперник устиг першим.
viewer-seek = Перемотка
viewer-step = Крок { $step }
viewer-step-back = Крок назад
viewer-step-on = Крок уперед
viewer-rate = { $rate }×
viewer-half-rate = ½×
viewer-path = Показати шлях
viewer-goal = Мети досягнуто за { $steps ->
    [one] { $steps } крок
    [few] { $steps } кроки
   *[many] { $steps } кроків
}.
viewer-won = Змійка заповнила поле за { $steps ->
    [one] { $steps } крок
    [few] { $steps } кроки
   *[many] { $steps } кроків
}.
viewer-unfinished = Тут гру покинули.
viewer-autopilot-won = Бездоганна гра! Автопілот заповнив поле за { $steps ->
    [one] { $steps } крок
    [few] { $steps } кроки
   *[many] { $steps } кроків
}.
viewer-autopilot-gave-up = Автопілот не бачить шляху до їжі й здається.
