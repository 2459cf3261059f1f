lobby-start = Почати матч
lobby-join = Щоб приєднатися, натисни кнопку геймпада або свої клавіші: { $keys }. Лише вліво і вправо: { $pairs }.
lobby-full = Усі вісім місць зайняли люди.
lobby-seat = Місце { $number }
    .detail = Зміни, хто тут грає, або ім’я, змійку, керування й команду.
lobby-empty = Вільно
lobby-add = + Бот
    .detail = Додай сюди бота. Людина приєднується, натиснувши одну зі своїх клавіш.
lobby-pad-away = Геймпад зник
lobby-controller = Хто грає
lobby-name = Ім’я
lobby-name-taken = Ім’я { $name } уже зайняте.
lobby-snake = Змійка
lobby-own-snake = Типова
lobby-no-snakes = Інших змійок поки немає. Здобудь нових у Колекції.
lobby-team = Команда
lobby-remove = Звільнити місце
lobby-mode = Гра
lobby-arena = Арена
    .detail = Після восьми арен ідуть твої рівні, де стартів два чи більше. Можна й перетягнути сюди файл рівня.
    .level = Має старти для { $starts ->
        [one] { $starts } змійки
        [few] { $starts } змійок
       *[many] { $starts } змійок
    }.
lobby-one-start = На цьому рівні лише один старт, а в матчі кожній змійці потрібен свій.
lobby-rounds = Треба перемог
    .detail = У грі «Разом» стільки ж поразок завершують матч.
lobby-pickups = Підсилення
    .detail = Броня рятує від однієї аварії, фантом проходить крізь тіла, а ножиці вкорочують решту вдвічі.
lobby-teams = Команди
    .detail = Сонце проти Місяця. Вибери місце, щоб змінити його команду.
    .coop = У грі «Разом» усі в одній команді.
lobby-twists = Змінюють правила кожного раунду.

arena-shuffle = Навмання
    .detail = Щораунду інша з восьми арен.

match-mode-survival = Виживання
    .about = Стіни сходяться, і перемагає остання жива змійка. Лоб у лоб виживає довша.
match-mode-feast = На очки
    .about = Перемагає той, хто набере більше за хвилину. Яблуко дає 1, суперник, що врізався в тебе, — 3, а вибулі повертаються.
match-mode-co-op = Разом
    .about = Гуртом з’їжте потрібну кількість за хвилину. Життя спільні, а мета росте з кожною перемогою.

team-sun = Сонце
team-moon = Місяць

skill-easy = Слабкий бот
    .about = Бачить лише їжу й часто хибить.
skill-normal = Звичайний бот
    .about = Береже себе й пасток не ставить.
skill-hard = Сильний бот
    .about = Думає наперед, підрізає й заганяє в пастки.
skill-expert = Бот-експерт
    .about = Прораховує ходи всіх змійок.

rival-name-1 = Брязь
rival-name-2 = Ікло
rival-name-3 = Локшина
rival-name-4 = Зигзаг
rival-name-5 = Бублик
rival-name-6 = Шкварка
rival-name-7 = Шнурок
rival-name-8 = Кисіль

help-pickups = Підсилення в Битві
pickup-shield = Броня
    .about = Наступна аварія лише спинить тебе на мить. Повертай!
pickup-ghost = Фантом
    .about = Якийсь час проходиш крізь тіла, але не крізь стіни.
pickup-scissors = Ножиці
    .about = Інші втрачають пів довжини, і вона розсипається яблуками.

panel-walls = До звуження
panel-shared-apples = Яблука
panel-lives = Запас життів

match-player = Гравець { $number }
match-name-and-keys = { $name }: { $keys }
match-length = Довжина { $length }
match-points = { $points ->
    [one] { $points } очко
    [few] { $points } очки
   *[many] { $points } очок
}
match-wins = { $wins ->
    [one] { $wins } перемога
    [few] { $wins } перемоги
   *[many] { $wins } перемог
}
match-knockout = { $name } вибиває: { $other }
match-fate-rival = Зіткнення: { $name }
match-fate-itself = Укус за свій хвіст
match-fate-edge = Удар об край
match-fate-wall = Удар об стіну
match-fate-other = Поза грою
match-fast = Прискорено
match-slow = Вирішальна мить
match-computers-only = Лише боти
match-skipping = Дограємо…
match-skip = { $key } — пропустити
match-coop-terms = Виграно { $won } з { $wins }, програно { $lost } з { $wins }
match-coop-round-won = Мети досягнуто!
match-coop-round-lost = Раунд програно
match-coop-won = Ви перемогли разом!
match-coop-lost = Матч програно
match-first-to = До { $wins ->
    [one] { $wins } перемоги
    [few] { $wins } перемог
   *[many] { $wins } перемог
}
match-snake = Змійка { $number }
match-eaten = З’їдено { $apples }
match-eaten-and-out = З’їдено { $apples }, поза грою
match-won = { $name } виграє матч!
match-round-won = { $name } бере раунд
match-draw = Нічия
match-time-up = Час минув.
match-next-round = Наступний раунд
match-rematch = Реванш
match-in-progress = Заверши або покинь матч, перш ніж відкривати файл.
match-leave-question = Покинути матч?
    .warning = Він ще триває, і продовжити його потім не вийде.
    .no = Лишитися
    .yes = Покинути

honour-hunter = Мисливець
    .deed = { $name } вибиває { $count ->
        [one] { $count } суперника
        [few] { $count } суперників
       *[many] { $count } суперників
    }.
honour-glutton = Ненажера
    .deed = { $name } з’їдає { $count ->
        [one] { $count } яблуко
        [few] { $count } яблука
       *[many] { $count } яблук
    }.
honour-collector = Сорока
    .deed = { $name } хапає { $count ->
        [one] { $count } підсилення
        [few] { $count } підсилення
       *[many] { $count } підсилень
    }.
honour-giant = Велетень
    .deed = { $name } доростає до { $count }.
honour-knot = Морський вузол
    .deed = { $count ->
        [1] { $name } кусає себе за хвіст.
        [one] { $name } кусає себе за хвіст { $count } раз.
        [few] { $name } кусає себе за хвіст { $count } рази.
       *[many] { $name } кусає себе за хвіст { $count } разів.
    }
honour-daredevil = Шибайголова
    .deed = { $name } розбивається { $count ->
        [one] { $count } раз
        [few] { $count } рази
       *[many] { $count } разів
    }.

notice-thing-lobby = лобі
notice-lobby-unreadable = { $error }. Склад лобі не зберігається.
notice-lobby-damaged = Файл лобі було пошкоджено, тож лобі створено заново. Старий файл збережено як { $kept }.

error-not-skill = { $text } — це не складність (easy, normal, hard або expert)
error-not-seat = { $text } — це не місце ({ $seats })
error-not-arena = { $text } — це не арена ({ $arenas })
error-not-match-mode = { $text } — це не вид матчу (survival, feast або co-op)
error-match-snakes = змійок у матчі має бути від 2 до { $most }, а тут їх { $snakes }
error-match-starts = рівень «{ $level }» має { $starts ->
    [one] { $starts } старт
    [few] { $starts } старти
   *[many] { $starts } стартів
}, а змійок { $snakes }
error-match-one-team = усі змійки в одній команді
error-match-seat-twice = { $seat } можна призначити лише одному місцю
error-setup-party = для раунду Битви потрібні щонайменше дві змійки, по змійці в кожній команді та рівень без мети
