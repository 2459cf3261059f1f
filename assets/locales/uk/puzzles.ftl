solve-no-solution = розв’язку не існує
solve-limit = у межах { $positions ->
    [one] { $positions } позиції
    [few] { $positions } позицій
   *[many] { $positions } позицій
} розв’язку не знайдено, хоча він може існувати
solve-cancelled = пошук скасовано
solve-not-a-puzzle = це не загадка: для неї потрібно «goal: puzzle»

notice-thing-puzzles = загадки
notice-puzzles-unreadable = { $error }. Прогрес у загадках не зберігається.
notice-puzzles-rescued = Файл загадок було пошкоджено. Вдалося врятувати { $count ->
    [one] { $count } результат
    [few] { $count } результати
   *[many] { $count } результатів
}, а сам файл збережено як { $kept }.

puzzles = Загадки
puzzles-total = { $par ->
    [0] Розв’язано { $solved } з { $count }
   *[other] Розв’язано { $solved } з { $count }, ідеально — { $par }
}
puzzles-title = { $number }. { $name }
puzzles-begun = Почато
puzzles-solved = Розв’язано
puzzles-at-par = Ідеально

puzzle = Загадка
puzzle-number = Загадка { $number } з { $count }
puzzle-par = Ідеал { $par }
puzzle-par-and-best = Ідеал { $par }, рекорд { $best }
puzzle-step = Крок
puzzle-go-there = Повзти туди
puzzle-undo = Скасувати
puzzle-redo = Повторити
puzzle-hint = Підказка
help-undo = Скасувати крок
help-redo = Повторити крок
help-hint = Підказати крок
puzzle-stuck = Глухий кут. Скасуй крок або почни заново.
puzzle-thinking = Думаю…
puzzle-thinking-long = Думаю… { $percent }%
puzzle-go = { $way }. { $steps ->
    [1] Це останній крок.
    [one] Ще { $steps } крок.
    [few] Ще { $steps } кроки.
   *[many] Ще { $steps } кроків.
}
puzzle-go-over-par = { $way }. { $steps ->
    [1] Це останній крок
    [one] Ще { $steps } крок
    [few] Ще { $steps } кроки
   *[many] Ще { $steps } кроків
}, вийде на { $over } більше за ідеал.
puzzle-go-back = Далі шляху немає. Скасуй { $steps ->
    [one] { $steps } крок
    [few] { $steps } кроки
   *[many] { $steps } кроків
}.
puzzle-unsolvable = Ця загадка не має розв’язку.
puzzle-too-large = Звідси забагато шляхів, усіх не перебрати.

puzzle-solved = Розв’язано!
puzzle-at-par = Розв’язано ідеально!
puzzle-shortest = Коротшого шляху немає.
puzzle-over-par = На { $steps } більше за ідеал ({ $par })
puzzle-all-solved = Усі загадки розв’язано: { $count } з { $count }!
puzzle-next = Наступна

puzzle-spoken = { $name }, загадка. Кожен напрямок — один крок. Backspace скасовує крок, а H дає підказку.
puzzle-row = Рядок { $row }: { $cells }
puzzle-place = Рядок { $row }, стовпець { $column }. { $around }
puzzle-beside = { $way }: { $thing }
puzzle-refused = Не пройти. { $beside }

thing-on = { $over }, а знизу { $under }
thing-floor = підлога
thing-wall = стіна
thing-head = голова
thing-body = тіло
thing-tail = хвіст
thing-apple = яблуко
thing-spiked = яблуко з шипами
thing-husk = шкаралупа { $number }
thing-poison = отрута
thing-crate = ящик
thing-mark = мітка
thing-key = ключ { $number }
thing-door = двері { $number }
thing-portal = портал { $number }
thing-arrow = стрілка { LOWER_FIRST($way) }
thing-hurdle = бар’єр
thing-plate = плита
thing-switch = важіль
thing-shut-gate = зачинена брама
thing-open-gate = відчинена брама
thing-exit = вихід
thing-obstacle = перешкода
thing-item = предмет

level-one-step-at-a-time = Крок за кроком
    .hint = Поки ти стоїш, усе стоїть. З’їж усі яблука й повзи до виходу.
level-last-things-last = Усьому свій час
    .hint = Змійка не вміє задкувати, а ти вмієш: скасовуй кроки скільки хочеш.
level-full-house = Аншлаг
    .hint = Поки ти їси, хвіст лишається на місці.
level-room-to-turn = Розворот
    .hint = Голова може йти одразу за хвостом.
level-fire-doors = Під замком
    .hint = Ключ відмикає двері свого кольору. Роздивися, перш ніж заповзати.
level-elbow-room = Комірчина
    .hint = Навіщо комусь замикати порожню шафу?
level-by-the-numbers = Раз, два, три
    .hint = Їж по порядку. До своєї черги кожне яблуко тверде, як стіна.
level-back-stairs = Чорний хід
    .hint = Парадний вхід — не завжди вихід.
level-wrong-way = Не туди
    .hint = Стрілка задає тобі напрямок, а проти неї не заповзти.
level-the-scenic-route = Добрячий гак
    .hint = Хвіст рухається лише разом із головою.
level-bitter-medicine = Гіркі ліки
    .hint = Поганка вкорочує на три клітинки, але дві лишає завжди.
level-whirlpool = Вир
    .hint = Не всяка отрута на шкоду.
level-no-pulling = Від себе
    .hint = Заштовхни ящик на мітку, і він стане яблуком.
level-uncorked = Корок
    .hint = Ящик без мітки лише заважає.
level-mind-your-tail = Пильнуй хвоста
    .hint = Ящик, як і голова, може зайняти клітинку тієї ж миті, як вона звільняється.
level-removals = Переїзд
    .hint = Будь-який ящик можна поставити на будь-яку мітку.
level-a-long-reach = Довгі руки
    .hint = Плита перемикає брами, поки на ній лежить хоч частинка тебе.
level-dawdle = Не спіши
    .hint = Ця брама відчинена, доки на плиту щось не ляже.
level-foot-in-the-door = На порозі
    .hint = Брама ніколи не причавить змійку.
level-paperweight = Прес-пап’є
    .hint = Ящик важить як змійка, а терпіння має більше.
level-side-entrance = Бічний вхід
    .hint = З порталу виходиш у тому самому напрямку, у якому заходиш.
level-special-delivery = Кур’єр
    .hint = Портали — не лише для змійок.
level-airlock = Шлюз
    .hint = Важіль перемикає всі брами, тож ці дві не бувають відчинені разом. Чи бувають?
level-the-last-door = Останні двері
    .hint = Тут немає нічого нового.
