home-best = рекорд { $score }
home-games = Всего { $games }
home-versus = 2–8 змеек
home-daily-new = Уже ждёт
home-daily-streak = Продли серию: { $days }
home-daily-played = Рекорд { $score }, серия { $days }
home-next-unfinished = Следующая неоконченная игра
home-continue-one-of = Продолжить · { $part } из { $whole }
home-paste = Вставить код
home-paste-hint = Открыть код друга

games-surprise = Удиви меня
    .detail = Классика, Аркада или Мобилка с одной-двумя причудами.
games-mix = Своя игра
    .detail = Все правила и причуды задаёшь ты.
games-best-at = Рекорд { $score } на скорости { $speed }
games-mazes = Лабиринты
games-maze = Мобилка со стенами: { $terms }.
games-speed = { $mode }: шаг раз в { $milliseconds } мс. У каждой скорости свои рекорды.

custom-sides = От { $least } до { $most }.
custom-length = Длина змейки. Что не поместится на старте, размотается по пути.
custom-speed = Шаг раз в { $milliseconds } мс.
custom-speed-up = Разгон
    .detail = Насколько каждое яблоко ускоряет игру, вплоть до скорости 9.
custom-scoring = Очки
custom-bonus = Звезда, которая появляется через заданное число яблок и долго не ждёт.
custom-clash = Вместе нельзя: { $cause }.

campaign-level = Уровень { $number }: { $name }
campaign-marks = Три звезды — за { $three ->
        [one] { $three } шаг
        [few] { $three } шага
       *[many] { $three } шагов
    }, две — за { $two }.
campaign-best = Твой рекорд: { $steps }.
campaign-locked = Закрыто
    .detail = Чтобы открыть, пройди один из предыдущих уровней.

levels-title = Твои уровни
levels-paste = Вставить код
levels-none = Пока пусто. Создай уровень в редакторе или вставь код друга.
levels-more = Показать ещё
levels-folder = Перетащи файл .level, .nsnake или .gnl в окно или положи его в { $path }
levels-unplayable = Играть нельзя
levels-edit = Изменить
levels-edit-named = Изменить «{ $name }»
levels-menu = Ещё
levels-menu-named = Другие действия: { $name }
levels-rename = Новое название
levels-duplicate = Дублировать
levels-duplicated = Копия называется «{ $name }».
levels-delete = Удалить
levels-was-deleted = Уровень «{ $name }» удалён. Восстановить его можно в конце списка.
levels-deleted = Удалённые
levels-deleted-folder = Они хранятся в { $path }, пока ты их оттуда не уберёшь.
levels-bring-back = Восстановить
levels-bring-back-named = Восстановить «{ $name }»
levels-brought-back = Уровень «{ $name }» восстановлен.
levels-cannot-move = Не удалось переместить { $path }: { $cause }

scores-none = Игр пока не было
    .detail = У каждого набора правил своя десятка лучших.
scores-turn = Другие таблицы
scores-finished = { $name }, пройден
scores-recent = Последние игры
scores-daily = Игры дня
scores-game = Игра
scores-name = Имя
scores-date = Дата
scores-row = счёт { $score }, длина { $length }, время { $time }

stats-in-all = Всего
stats-games = Игры
stats-time = Время в игре
stats-streak = Серия дней
stats-endings = Чем кончались игры
stats-edge = Удар о край
stats-obstacle = Удар о преграду
stats-snake = Удар о себя или змейку
stats-timed-out = Вышло время
stats-given-up = Игра брошена
stats-won = Победа
stats-plot = Последние результаты, от старых к новым, лучший — { $highest }. { $game }
stats-no-plot = Сыграй три игры по одним правилам — и здесь появится график.
stats-clear = Стереть рекорды
stats-clear-question = Стереть все рекорды?
    .warning = Все таблицы с повторами, серия дней и статистика исчезнут навсегда. Медали, подвиги и облики останутся.
    .no = Оставить
    .yes = Стереть

settings-language = Язык (Language)
    .detail = Меняется сразу.
settings-theme = Тема
    .detail = «По режиму» — это «ЖК-экран» для Мобилки и «Медь» для остальных.
settings-theme-by-mode = По режиму
settings-volume = Громкость
    .detail = Клавиша { $key } выключает звук на любом экране.
settings-muted = Без звука
settings-scale = Масштаб
    .detail = Размер текста и меню.
settings-fullscreen = Полный экран
    .detail = F11 переключает в любой момент.
settings-reduced-motion = Меньше анимации
    .detail = Без тряски, вспышек и частиц, а в меню ничего не движется.
settings-crash-grace = Последний шанс
    .detail = Ещё 80 мс, чтобы свернуть перед самой аварией.
settings-two-keys = Рулить двумя клавишами
    .detail = «Влево» и «Вправо» поворачивают змейку относительно её курса.
settings-reverse-swipe = Инверсия жеста двумя пальцами
    .detail = Если на тачпаде змейка поворачивает не туда, куда ты ведёшь.
settings-splits = Отсечки
    .detail = Твоё время до 25, 50 и 100 яблок в сравнении с рекордом.
settings-keys = Настроить клавиши
    .detail = Четыре набора для управления, а также «Пауза», «Заново» и «Без звука».
settings-unsigned = Твои рекорды пока не подписаны.
settings-signed = Твои рекорды подписаны: { $name }.

languages = Язык
languages-system = Как в системе: { $name }
languages-no-font = На компьютере нет шрифта для некоторых языков: { $languages }. Установи, например, Noto Sans CJK.
languages-unchecked = Переводы сделаны языковой моделью и пока не проверены носителями языка.

keys = Клавиши
    .detail = Клавиши управления привязаны к месту на клавиатуре, а P, R и M — к буквам.
keys-set = Набор { $number }
keys-others = Другие клавиши
keys-steering = { $direction } (набор { $set })
keys-waiting = Нажми клавишу
keys-press = Нажми клавишу для действия «{ $name }» или Esc для отмены.
keys-reserved = Клавиша { $key } нужна для меню, её назначить нельзя.
keys-swapped = Клавиша { $key } была занята действием «{ $other }», поэтому они поменялись: «{ $other }» теперь на { $given }.
keys-reset = Сбросить все
keys-were-reset = Все клавиши снова по умолчанию.

name-yours = Твоё имя
name-how = Введи с клавиатуры или выбери буквы.
name-how-number = Введи с клавиатуры или выбери цифры. Можно оставить пустым.
name-done = Готово
name-delete = Стереть

help-title = Как играть
help-eating = Ешь
    .about = Яблоки дают очки и длину. Заполни поле, чтобы победить.
help-turning = Нажимай заранее
    .about = Игра помнит два поворота, так что резкий разворот не страшен.
help-crashing = Не врезайся
    .about = Стена, глухой край или твоё же тело — и игре конец.
help-wrapping = Сквозной край
    .about = Пунктирный край ведёт на другую сторону.
help-bonus = Бонусные звёзды
    .about = Дают очки, но не длину. Лови, пока не истаяло кольцо.
help-portals = Порталы
    .about = Войди в портал — и выйдешь из парного.
help-controls = Управление
help-mouse = Мышь или тачпад
