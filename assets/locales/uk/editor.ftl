editor-tools = Інструменти
editor-wall = Стіна
    .about = Непрохідна. Намалюй ще раз, щоб прибрати.
editor-erase = Гумка
    .about = Лишає голу підлогу.
editor-start = Старт
    .about = Переносить старт. Тягни туди, куди дивитиметься змійка.
editor-portal = Портал
    .about = Тягни від кінця до кінця або клацни кожен.
editor-food = Яблуко
    .about = Лежить там, де покладеш.
editor-exit = Вихід
    .about = Відкривається, щойно мети досягнуто.
editor-crate = Ящик
    .about = Змійка його штовхає.
editor-mark = Мітка
    .about = Ящик, засунутий сюди, стає яблуком.
editor-spiked = Яблуко з шипами
    .about = Смертельне з тих боків, де є шипи.
editor-numbered = Яблуко з номером
    .about = Непрохідне, доки не з’їдено всі з меншими номерами.
editor-poison = Отрута
    .about = Укорочує змійку на три клітинки.
editor-arrow = Стрілка
    .about = Повертає голову. Проти вістря не заповзти.
editor-key = Ключ
    .about = Збери всі ключі одного кольору — і такі самі двері відімкнуться.
editor-door = Двері
    .about = Відмикаються, коли зібрано всі ключі їхнього кольору.
editor-switch = Важіль
    .about = Перемикає всі брами, коли на нього заповзає голова.
editor-plate = Плита
    .about = Перемикає всі брами, поки на ній тіло або ящик.
editor-shut-gate = Зачинена брама
    .about = Її відчиняє важіль або плита.
editor-open-gate = Відчинена брама
    .about = Її зачиняє важіль або плита.
editor-hurdle = Бар’єр
    .about = Голова його перестрибує.
editor-patrol-across = Жук, вліво-вправо
    .about = Рушає вправо. Смертельний.
editor-patrol-down = Жук, вгору-вниз
    .about = Рушає вниз. Смертельний.
editor-rival = Суперник
    .about = Змійка, яку треба випередити. Це стає метою.
editor-boss = Бос
    .about = Змій, якого треба здолати. Це стає метою.
editor-extra-start = Ще один старт
    .about = В одиночній грі діє верхній, а в тесті — той, що під курсором.

boss-bramble = Будяк
    .about = Кружляє полем і сіє колючки.
boss-sidewinder = Піскорий
    .about = Заривається й виринає змійці напереріз.
boss-spitter = Плювака
    .about = Плює туди, куди повзе змійка.
boss-charger = Таран
    .about = Націлюється й кидається.
boss-ironback = Панцерник
    .about = Його оглушує брама, зачинена на шляху, тож додай брами й важіль.
boss-king = Мідний Король
    .about = Полює на змійку і з кожним укусом вивчає новий трюк.

editor-floor = Підлога
editor-brush = { $tool }: { $variants }
editor-colour = Колір { $number }
editor-spikes-limit = Шипи бувають з одного, двох або трьох боків.

editor-pencil = Олівець
    .about = Малює всюди, де проведеш.
editor-line = Лінія
    .about = Тягни від кінця до кінця або натисни клавішу на кожному.
editor-frame = Рамка
    .about = Тягни від кута до кута або натисни клавішу на кожному.
editor-block = Прямокутник
    .about = Тягни від кута до кута або натисни клавішу на кожному.
editor-fill = Заливка
    .about = Заповнює цілу ділянку підлоги, стіни чи однакових елементів.
editor-move = Зсув
    .about = Тягни елемент. Тягни підлогу, щоб зсунути все.
editor-pick = Піпетка
    .about = Клацни елемент, щоб узяти його інструмент.
editor-mirroring = Симетрія: { $way }
    .about = Повторює кожен штрих з іншого боку.
editor-mirror-across = Вліво-вправо
editor-mirror-down = Вгору-вниз
editor-mirror-both = Подвійна
editor-undo = Скасувати
    .about = Скасовує останній штрих чи зміну.
editor-redo = Повторити
    .about = Повертає скасоване.

editor-board = Поле, рядок { $row }, стовпець { $column }, { $tile }
editor-title = Назва: { $name }
    .about = Вибери, щоб перейменувати рівень.
editor-unnamed = Рівень без назви
editor-paint = Малювати
editor-to-panel = Панель
editor-tool = Елемент
editor-variant = Варіант
editor-shape = Фігура
editor-test = Тест
    .about = Запускає рівень як є. Нічого не зараховується.
editor-solve = Розв’язок
    .about = Шукає найкоротший розв’язок загадки.
editor-share = Поділитися
    .about = Дає код рівня, який можна надіслати.
editor-rules = Правила
    .about = Мета, світ, розмір, швидкість, підказка, пороги зірок і викрутаси.
editor-save = Зберегти
    .about = Додає до твоїх рівнів.
editor-file = Файл
    .about = Створити, відкрити, перейменувати, дублювати, поділитися, видалити.
editor-leave = Назад
    .about = Незбережене чекатиме на тебе тут.

editor-playable = Можна грати. Мета: { LOWER_FIRST($goal) }.
editor-problem = Грати не можна: { $cause }.
editor-warning = Грати можна, але { $cause }.
editor-full = Елементів уже { $most }, більше не можна.
editor-unsaved = Не збережено.
editor-unplayable = Грати ще не можна: { $cause }.
editor-not-a-puzzle = Розв’язати можна лише загадку.
editor-make-puzzle = Зробити загадкою
editor-searching = Триває пошук розв’язку.
editor-positions = { $positions ->
    [one] { $positions } позиція
    [few] { $positions } позиції
   *[many] { $positions } позицій
}
editor-stop = Стоп
editor-solved = Розв’язано за { $steps ->
    [one] { $steps } крок
    [few] { $steps } кроки
   *[many] { $steps } кроків
}.
editor-is-par = Це і є її ідеал.
editor-set-par = Задати як ідеал
editor-unsolved = Не розв’язано: { $cause }.
editor-search-failed = стався збій пошуку
editor-won = Пройдено за { $steps ->
    [one] { $steps } крок
    [few] { $steps } кроки
   *[many] { $steps } кроків
}. Три зірки — за { $three }, дві — за { $two }?
editor-set-marks = Задати ці пороги
editor-marks-set = Три зірки — за { $three ->
    [one] { $three } крок
    [few] { $three } кроки
   *[many] { $three } кроків
}, дві — за { $two }.

editor-new = Новий рівень
editor-new-puzzle = Нова загадка
editor-open = Відкрити рівень
editor-no-file = Файлу ще немає.
editor-copy-of = Копія файлу { $path }
editor-blank = Тут ще нічого немає.
editor-saved = Збережено як { $file }
editor-duplicated = Тепер це копія: { $name }.
editor-deleted = Рівень видалено.
editor-set-aside = Незбережений рівень відкладено у файл { $path }
editor-draft-kept = Чернетку не збережено як рівень. Вона чекає в редакторі.
import-copy = Це копія, і вона збережеться як твій власний рівень.
import-lost-random = Телепорти у випадкове місце пропущено.
import-lost-one-way = Односторонні телепорти пропущено.
import-lost-extra = Телепорти понад { $most ->
    [one] { $most } пару
    [few] { $most } пари
   *[many] { $most } пар
} порталів пропущено.
import-refused = рівень має правила, яких не записати у файл рівня

editor-name = Назва
    .about = Заголовок рівня всюди, де в нього грають.
editor-author = Автор
    .about = Видно перед початком рівня.
editor-hint = Підказка
    .about = Коротка порада перед початком рівня.
editor-three-stars = Кроків на 3 зірки
    .about = Межа кроків для них або ідеал загадки. Число підкаже виграний тест чи «Розв’язок».
editor-two-stars = Кроків на 2 зірки
    .about = Межа кроків для них. Одну дає будь-яка перемога.
editor-world = Світ
    .about = Підлога, стіни, краєвид і мелодія. На гру не впливає.
editor-size = Поле росте й меншає справа та знизу. «Скасувати» поверне обрізане.
editor-speed = Від 1 до 9.
editor-mode = Режим
    .about = Задає рівню підрахунок, бонус і розгін.
editor-scoring = Скільки коштує яблуко.
editor-goal = Мета
editor-amount = Кількість
editor-steps = Кроки
editor-final-length = Довжина в кінці
editor-goal-none = Заповнити поле
    .about = Грай, доки поле не заповниться. А якщо є вихід — дістанься його.
editor-goal-foods = З’їсти яблука
    .about = З’їж стільки. Якщо є вихід, тоді він відкриється.
editor-goal-all = З’їсти все
    .about = З’їж усе, що розкладено. Нових яблук не буде.
editor-goal-exit = Дістатися виходу
    .about = Вихід відкрито одразу. Яблука будуть лише ті, що ти розкладеш.
editor-goal-survive = Вижити
    .about = Протримайся стільки кроків. Кожне яблуко скорочує відлік.
editor-goal-length = Точна довжина
    .about = Набери саме таку довжину. Якщо змійка переросла, допоможе отрута.
editor-goal-outscore = Випередити
    .about = З’їж стільки раніше за суперника. Постав його інструментом «Суперник».
editor-goal-boss = Здолати боса
    .about = Постав його інструментом «Бос».
editor-goal-puzzle = Загадка
    .about = Без поспіху: натискання — крок, який можна скасувати. З’їж усі яблука й дістанься виходу.
