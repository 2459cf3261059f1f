separator-list = ,{" "}
separator-sentences = {" "}
separator-items = ,{" "}
separator-and = {" "}и{" "}
separator-or = {" "}или{" "}

apples = Яблоки
autopilot = Автопилот
back = Назад
bonus = Бонус
campaign = Кампания
cancel = Отмена
change-name = Сменить имя
columns = Столбцы
continue = Продолжить
custom = Своя игра
daily = Игра дня
editor = Редактор
games = Игры
help = Справка
home = Меню
length = Длина
mute = Без звука
unmute = Со звуком
next = Следующее значение
previous = Предыдущее значение
none = Нет
off = Выкл.
pause = Пауза
play = Играть
play-again = Ещё раз
quit = Выход
race = Обогнать
restart = Заново
rows = Строки
score = Счёт
scores = Рекорды
settings = Настройки
share = Поделиться
speed = Скорость
statistics = Статистика
steer = Рулить
time = Время
turn = Поворот
twists = Причуды
versus = Битва
watch = Смотреть
you = Ты

best = Рекорд: { $score }
new-best = Новый рекорд!
not-played = Ещё не сыграно
nothing = –
part-of = { $part } из { $whole }
percent = { $percent }%
by-author = Автор: { $name }
unnamed-level = Уровень
game-and-score = { $game }, счёт { $score }
stars = { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }
stars-earned = { $stars } из { $most ->
        [one] { $most } звезды
        [few] { $most } звёзд
       *[many] { $most } звёзд
    }

no-folder = Нет папки для сохранения.
no-home-folder = Нет домашней папки, поэтому ничего не сохраняется. Укажи папку в COPPERHEAD_HOME.
cannot-start = Не удалось начать игру: { $cause }.
cannot-play = Не удалось запустить { $name }: { $cause }.
this-replay = этот повтор

hint-choose = Выбрать
hint-back = Назад
hint-change = Изменить
hint-scroll = Листать
hint-tip = { $name }. { $about }

key-enter = Enter
key-escape = Esc
key-space = Пробел
key-tab = Tab
key-page = PgUp/PgDn
key-left-right = Влево/вправо
key-delete = Del
key-backspace = Backspace
key-insert = Ins
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-caps-lock = Caps Lock
key-left-shift = Левый Shift
key-right-shift = Правый Shift
key-left-ctrl = Левый Ctrl
key-right-ctrl = Правый Ctrl
key-left-alt = Левый Alt
key-right-alt = Правый Alt
key-pair = { $one }/{ $other }
key-hold = Держи { $key }
key-with-ctrl = Ctrl+{ $key }
key-with-cmd = Cmd+{ $key }
keyset-arrows = Стрелки
keyset-numpad = Numpad

direction-up = Вверх
direction-down = Вниз
direction-left = Влево
direction-right = Вправо

pad-south = A
pad-east = B
pad-north = Y
pad-west = X
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-start = Start
pad-directions = Крестовина
pad-shoulders = LB/RB
pad-triggers = LT/RT
pad-select = Select

mouse-click = ЛКМ
mouse-right-click = ПКМ
mouse-middle-click = СКМ
mouse-drag = Тяни ЛКМ
mouse-right-drag = Тяни ПКМ
mouse-wheel = Колесо

device-keyboard = Клавиатура
device-pad = Геймпад
device-mouse = Мышь
