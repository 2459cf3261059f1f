solve-no-solution = решения не существует
solve-limit = в пределах { $positions ->
        [one] { $positions } позиции
        [few] { $positions } позиций
       *[many] { $positions } позиций
    } решения не нашлось, но оно может быть
solve-cancelled = поиск отменён
solve-not-a-puzzle = это не задачка: нужна строка «goal: puzzle»

notice-thing-puzzles = задачки
notice-puzzles-unreadable = { $error }. Прогресс в задачках не сохраняется.
notice-puzzles-rescued = Файл задачек был повреждён. Удалось спасти { $count ->
        [one] { $count } результат
        [few] { $count } результата
       *[many] { $count } результатов
    }, а сам файл сохранён как { $kept }.

puzzles = Задачки
puzzles-total = { $par ->
    [0] Решено { $solved } из { $count }
   *[other] Решено { $solved } из { $count }, за минимум — { $par }
}
puzzles-title = { $number }. { $name }
puzzles-begun = Начата
puzzles-solved = Решена
puzzles-at-par = За минимум

puzzle = Задачка
puzzle-number = Задачка { $number } из { $count }
puzzle-par = Минимум { $par }
puzzle-par-and-best = Минимум { $par }, рекорд { $best }
puzzle-step = Шаг
puzzle-go-there = Идти туда
puzzle-undo = Отменить
puzzle-redo = Вернуть
puzzle-hint = Подсказка
help-undo = Отменить шаг
help-redo = Вернуть шаг
help-hint = Подсказать шаг
puzzle-stuck = Тупик. Отмени шаг или начни заново.
puzzle-thinking = Думаю…
puzzle-thinking-long = Думаю… { $percent }%
puzzle-go = { $way }. { $steps ->
        [1] Это последний шаг.
        [one] Остался { $steps } шаг.
        [few] Осталось { $steps } шага.
       *[many] Осталось { $steps } шагов.
    }
puzzle-go-over-par = { $way }. { $steps ->
        [1] Это последний шаг
        [one] Остался { $steps } шаг
        [few] Осталось { $steps } шага
       *[many] Осталось { $steps } шагов
    }, выйдет на { $over } больше минимума.
puzzle-go-back = Отсюда пути нет. Отмени { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }.
puzzle-unsolvable = У этой задачки нет решения.
puzzle-too-large = Отсюда слишком много вариантов, все не перебрать.

puzzle-solved = Решено!
puzzle-at-par = Решено за минимум!
puzzle-shortest = Короче уже некуда.
puzzle-over-par = На { $steps } больше минимума ({ $par })
puzzle-all-solved = Решены все задачки: { $count } из { $count }!
puzzle-next = Следующая

puzzle-spoken = { $name }, задачка. Каждое нажатие направления — один шаг. Backspace отменяет шаг, H даёт подсказку.
puzzle-row = Строка { $row }: { $cells }
puzzle-place = Строка { $row }, столбец { $column }. { $around }
puzzle-beside = { $way }: { $thing }
puzzle-refused = Не пройти. { $beside }

thing-on = { $over }, ниже слоем { $under }
thing-floor = пол
thing-wall = стена
thing-head = голова
thing-body = тело
thing-tail = хвост
thing-apple = яблоко
thing-spiked = яблоко с шипами
thing-husk = скорлупа { $number }
thing-poison = яд
thing-crate = ящик
thing-mark = метка
thing-key = ключ { $number }
thing-door = дверь { $number }
thing-portal = портал { $number }
thing-arrow = стрелка { LOWER_FIRST($way) }
thing-hurdle = барьер
thing-plate = плита
thing-switch = рычаг
thing-shut-gate = закрытые ворота
thing-open-gate = открытые ворота
thing-exit = выход
thing-obstacle = преграда
thing-item = предмет

level-one-step-at-a-time = Шаг за шагом
    .hint = Пока ты стоишь, всё стоит. Съешь все яблоки и доберись до выхода.
level-last-things-last = На сладкое
    .hint = У змейки нет заднего хода, а у тебя есть: отменяй шаги сколько угодно.
level-full-house = Аншлаг
    .hint = Пока ты ешь, хвост остаётся на месте.
level-room-to-turn = На пятачке
    .hint = Голова может идти сразу за хвостом.
level-fire-doors = Под замком
    .hint = Ключ открывает двери своего цвета. Осмотрись, прежде чем входить.
level-elbow-room = Закуток
    .hint = Зачем кому-то запирать пустой чулан?
level-by-the-numbers = По порядку
    .hint = Ешь по номерам. Пока не пришёл его черёд, яблоко твёрдое, как стена.
level-back-stairs = Чёрный ход
    .hint = Парадный вход — не всегда выход.
level-wrong-way = Не туда
    .hint = Стрелка поворачивает голову, а против неё хода нет.
level-the-scenic-route = Семь вёрст не крюк
    .hint = Хвост движется, только когда движется голова.
level-bitter-medicine = Горькая пилюля
    .hint = Поганка отнимает три клетки длины, но две останутся всегда.
level-whirlpool = Водоворот
    .hint = Не всякий яд во вред.
level-no-pulling = От себя
    .hint = Затолкай ящик на метку, и он станет яблоком.
level-uncorked = Пробка
    .hint = Ящик без метки только мешает.
level-mind-your-tail = Береги хвост
    .hint = Ящик, как и голова, может занять клетку, едва она освободится.
level-removals = Переезд
    .hint = Любой ящик годится для любой метки.
level-a-long-reach = Растяжка
    .hint = Плита переключает ворота, пока на ней хоть одна твоя клетка.
level-dawdle = Не спеши
    .hint = Эти ворота открыты, пока на плите ничего нет.
level-foot-in-the-door = Хвост в дверях
    .hint = Ворота никогда не прищемят змейку.
level-paperweight = Пресс-папье
    .hint = Ящик весит столько же, сколько змейка, а терпения у него больше.
level-side-entrance = Вход сбоку
    .hint = Из портала выходишь в том же направлении, в каком входишь.
level-special-delivery = Вам посылка
    .hint = Порталы — не только для змеек.
level-airlock = Шлюз
    .hint = Рычаг переключает все ворота, так что эти не бывают открыты разом. Или бывают?
level-the-last-door = Последняя дверь
    .hint = Здесь нет ничего нового.
