ready-invitation = Выбери направление — и вперёд
ready-drag = Потяни в любую сторону
ready-twist = { $name }: { LOWER_FIRST($about) }
ready-start = Начать движение
ready-spoken = { $game }. Чтобы начать, выбери направление.

goal-foods = Съешь { $apples ->
        [1] яблоко
        [one] { $apples } яблоко
        [few] { $apples } яблока
       *[many] { $apples } яблок
    }.
goal-all = Съешь все яблоки.
goal-exit = Доберись до выхода.
goal-survive = Продержись { $time }. Каждое яблоко сокращает срок.
goal-length = Добейся длины ровно { $length }.
goal-outscore = Съешь { $apples ->
        [1] яблоко
        [one] { $apples } яблоко
        [few] { $apples } яблока
       *[many] { $apples } яблок
    } раньше соперника.
goal-boss = Победи босса. Стрелки — его путь, красные клетки — его атаки.
goal-then-exit = Потом доберись до выхода.

pieces = На уровнях
piece-next-food = Следующее яблоко
    .about = В кампании пунктирное кольцо показывает, где оно появится.
piece-exits = Выходы
    .about = Когда цель достигнута, загорается клетка в шашечку. Ползи на неё.
piece-enemies = Соперники и боссы
    .about = Съешь больше, чем соперник. Изматывай босса, пока не опустеет его полоска, и кусай за светящийся хвост.
piece-numbers = Номера
    .about = Ешь по порядку. Яблоко в скорлупе смертельно.
piece-doors = Двери
    .about = Откроются, когда соберёшь все ключи их цвета.
piece-arrows = Стрелки
    .about = Сами задают тебе путь. Не иди против них.
piece-patrols = Жуки
    .about = Ходят своей тропой, а от твоего тела поворачивают назад.
piece-switches = Рычаги
    .about = Задень — и все ворота откроются или закроются.
piece-plates = Плиты
    .about = Переключают ворота, пока на них что-то лежит.
piece-crates = Ящики
    .about = Толкай их, только не в стену.
piece-hurdles = Барьеры
    .about = Ты их перепрыгиваешь, так что здесь можно пересечь своё тело.
piece-poison = Яд
    .about = Укорачивает тебя на три клетки.

panel-own-best = Твой рекорд: { $score }
panel-steps = Шаги
panel-stars-within = { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }: до { $steps }
panel-one-star = Звезда за финиш
panel-next-apple = Цена яблока
panel-time-left = Осталось
panel-length = Длина
panel-rival = Соперник
panel-bites = Укусы
panel-exit-open = Выход открыт!
panel-too-long = Перебор на { $by }
panel-split = До { $apples }
panel-split-best = рекорд { $time }
panel-split-sooner = { $time } −{ $seconds },{ $tenths }
panel-split-later = { $time } +{ $seconds },{ $tenths }

meal-points = +{ $points }
meal-poison = Фу!

pause-title = Пауза
pause-resume = Продолжить
pause-leave = Выйти

crash-edge = Удар о край
    .other = Змейка врезалась в край.
crash-wall = Удар о стену
    .other = Змейка врезалась в стену.
crash-itself = Себя кусать нельзя
    .other = Змейка укусила себя.
crash-rival = Удар о другую змейку
    .other = Змейка врезалась в другую.
crash-guard = Прямо на шипы
    .other = Змейка напоролась на шипы.
crash-crate = Ящик не поддался
    .other = Змейка врезалась в застрявший ящик.
crash-statue = Удар о статую
    .other = Змейка врезалась в статую.
crash-mine = Подрыв на мине
    .other = Змейка подорвалась на мине.
crash-hedge = Удар об изгородь
    .other = Змейка врезалась в изгородь.
crash-door = Дверь была заперта
    .other = Змейка врезалась в запертую дверь.
crash-gate = Ворота были закрыты
    .other = Змейка врезалась в закрытые ворота.
crash-arrow = Против стрелки нельзя
    .other = Змейка пошла против стрелки.
crash-patrol = Удар о жука
    .other = Змейка врезалась в жука.
crash-enemy = Удар о противника
    .other = Змейка врезалась в противника.

results = Итоги
results-goal = Цель достигнута!
results-lost = Соперник успел раньше
results-full = Поле заполнено!
results-score = счёт { $score }
results-place = { $place }-е место в таблице
results-figures = Длина { $length } · { $time }
results-practice = Игра с заданным сидом не идёт в таблицу.
results-no-score = Одно яблоко — и ты в таблице.
results-first = Первая запись в таблице!
results-over-best = Рекорд побит на { $points }!
results-under-best = До рекорда не хватило { $points }
results-equals-best = Вровень с рекордом
results-short-of-goal = До цели не хватило { $apples ->
        [one] { $apples } яблока
        [few] { $apples } яблок
       *[many] { $apples } яблок
    }
results-sign = Вписать имя
results-level = Уровень пройден!
results-steps = { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }
results-next-star = На { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    } меньше — и ещё одна звезда.
results-next-level = Следующий уровень

race-about = Бледная змейка — призрак. Он тебя не тронет: просто набери больше очков.
race-ghost = Призрак
race-ghost-of = Призрак: { $name }
race-ahead = Впереди на { $points }
race-behind = Позади на { $points }
race-level = Вровень с призраком
race-won = { $points ->
    [0] Призрак побеждён: у тебя меньше шагов!
   *[other] Призрак побеждён с отрывом { $points }!
}
race-lost = { $points ->
    [0] Призрак победил: у него меньше шагов
   *[other] Призрак победил с отрывом { $points }
}
race-drawn = Ничья с призраком

checking = Проверка повтора

viewer-replay = Повтор
viewer-replay-by = Повтор: { $name }
viewer-play = Пуск
viewer-again = Сначала
viewer-lost = Соперник успел раньше.
viewer-seek = Перемотка
viewer-step = Шаг { $step }
viewer-step-back = Шаг назад
viewer-step-on = Шаг вперёд
viewer-rate = { $rate }×
viewer-half-rate = ½×
viewer-path = Маршрут
viewer-goal = Цель достигнута за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }.
viewer-won = Поле заполнено за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }.
viewer-unfinished = Здесь игру прервали.
viewer-autopilot-won = Идеальная игра! Автопилот заполнил поле за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }.
viewer-autopilot-gave-up = Автопилот не нашёл пути к еде и сдался.
