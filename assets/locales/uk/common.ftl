separator-list = ,{" "}
separator-sentences = {" "}
separator-items = ,{" "}
separator-and = {" "}та{" "}
separator-or = {" "}або{" "}

apples = Яблука
autopilot = Автопілот
back = Назад
bonus = Бонус
campaign = Кампанія
cancel = Скасувати
change-name = Змінити ім’я
columns = Стовпці
continue = Продовжити
custom = Своя гра
daily = Гра дня
editor = Редактор
games = Ігри
help = Довідка
home = Головна
length = Довжина
mute = Без звуку
unmute = Зі звуком
next = Наступне значення
previous = Попереднє значення
none = Немає
off = Вимк.
pause = Пауза
play = Грати
play-again = Ще раз
quit = Вийти
race = Змагатися
restart = Заново
rows = Рядки
score = Рахунок
scores = Рекорди
settings = Параметри
share = Поділитися
speed = Швидкість
statistics = Статистика
steer = Рух
time = Час
turn = Поворот
twists = Викрутаси
versus = Битва
watch = Дивитися
you = Ти

best = Рекорд { $score }
new-best = Новий рекорд!
not-played = Ще не зіграно
nothing = –
part-of = { $part } з { $whole }
percent = { $percent }%
by-author = Автор: { $name }
unnamed-level = Рівень
game-and-score = { $game }, рахунок { $score }
stars = { $stars ->
    [one] { $stars } зірка
    [few] { $stars } зірки
   *[many] { $stars } зірок
}
stars-earned = { $stars } з { $most ->
    [one] { $most } зірки
    [few] { $most } зірок
   *[many] { $most } зірок
}

no-folder = Немає папки для збереження.
no-home-folder = Домашньої папки немає, тож нічого не зберігається. Укажи папку в COPPERHEAD_HOME.
cannot-start = Не вдається почати гру: { $cause }.
cannot-play = Не вдається запустити { $name }: { $cause }.
this-replay = цей повтор

hint-choose = Вибрати
hint-back = Назад
hint-change = Змінити
hint-scroll = Гортати
hint-tip = { $name }. { $about }

key-enter = Enter
key-escape = Esc
key-space = Пробіл
key-tab = Tab
key-page = PgUp/PgDn
key-left-right = Вліво/Вправо
key-delete = Del
key-backspace = Backspace
key-insert = Ins
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-caps-lock = Caps Lock
key-left-shift = Лівий Shift
key-right-shift = Правий Shift
key-left-ctrl = Лівий Ctrl
key-right-ctrl = Правий Ctrl
key-left-alt = Лівий Alt
key-right-alt = Правий Alt
key-pair = { $one }/{ $other }
key-hold = Тримай { $key }
key-with-ctrl = Ctrl+{ $key }
key-with-cmd = Cmd+{ $key }
keyset-arrows = Стрілки
keyset-numpad = Цифровий блок

direction-up = Вгору
direction-down = Вниз
direction-left = Вліво
direction-right = Вправо

pad-south = A
pad-east = B
pad-north = Y
pad-west = X
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-start = Start
pad-directions = Хрестовина
pad-shoulders = LB/RB
pad-triggers = LT/RT
pad-select = Select

mouse-click = Клік
mouse-right-click = Правий клік
mouse-middle-click = Середній клік
mouse-drag = Тягни
mouse-right-drag = Тягни правою
mouse-wheel = Коліщатко

device-keyboard = Клавіатура
device-pad = Геймпад
device-mouse = Миша
