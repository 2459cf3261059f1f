home-best = рекорд { $score }
home-games = Усього { $games }
home-versus = 2–8 змійок
home-daily-new = Уже чекає
home-daily-streak = Тримай серію: { $days }
home-daily-played = Рекорд { $score }, серія { $days }
home-next-unfinished = Наступна незавершена гра
home-continue-one-of = Продовжити · { $part } з { $whole }
home-paste = Вставити код
home-paste-hint = Відкрити код друга

games-surprise = Здивуй мене
    .detail = Класика, Аркада чи Кишенька з одним-двома викрутасами.
games-mix = Своя гра
    .detail = Усі правила й викрутаси — на твій смак.
games-best-at = Рекорд { $score } на швидкості { $speed }
games-mazes = Лабіринти
games-maze = Кишенька зі стінами: { $terms }.
games-speed = { $mode }: крок кожні { $milliseconds } мс. У кожної швидкості свої рекорди.

custom-sides = Від { $least } до { $most }.
custom-length = Довжина змійки. Що не вміститься на старті, розгорнеться в русі.
custom-speed = Крок кожні { $milliseconds } мс.
custom-speed-up = Розгін
    .detail = Наскільки кожне яблуко пришвидшує гру, аж до швидкості 9.
custom-scoring = Підрахунок
custom-bonus = Зірка, що з’являється після заданої кількості яблук і довго не чекає.
custom-clash = Разом не вийде: { $cause }.

campaign-level = Рівень { $number }: { $name }
campaign-marks = Три зірки — за { $three ->
    [one] { $three } крок
    [few] { $three } кроки
   *[many] { $three } кроків
}, дві — за { $two }.
campaign-best = Твій рекорд: { $steps }.
campaign-locked = Закрито
    .detail = Пройди один із попередніх рівнів, щоб відкрити цей.

levels-title = Твої рівні
levels-paste = Вставити код
levels-none = Поки що порожньо. Створи рівень у редакторі або встав код друга.
levels-more = Показати ще
levels-folder = Перетягни файл .level, .nsnake чи .gnl у вікно або поклади його в { $path }
levels-unplayable = Грати не можна
levels-edit = Змінити
levels-edit-named = Змінити «{ $name }»
levels-menu = Ще
levels-menu-named = Інші дії: { $name }
levels-rename = Змінити назву
levels-duplicate = Дублювати
levels-duplicated = Копія називається «{ $name }».
levels-delete = Видалити
levels-was-deleted = Рівень «{ $name }» видалено. Відновити його можна в кінці цього списку.
levels-deleted = Видалені
levels-deleted-folder = Вони лежатимуть у { $path }, доки ти їх звідти не прибереш.
levels-bring-back = Відновити
levels-bring-back-named = Відновити «{ $name }»
levels-brought-back = Рівень «{ $name }» відновлено.
levels-cannot-move = Не вдається перемістити { $path }: { $cause }

scores-none = Ігор ще не було
    .detail = Кожен набір правил має свою десятку найкращих.
scores-turn = Інші таблиці
scores-finished = { $name }, пройдено
scores-recent = Останні ігри
scores-daily = Ігри дня
scores-game = Гра
scores-name = Ім’я
scores-date = Дата
scores-row = рахунок { $score }, довжина { $length }, час { $time }

stats-in-all = Загалом
stats-games = Ігри
stats-time = Час у грі
stats-streak = Серія днів
stats-endings = Чим закінчувалися ігри
stats-edge = Удар об край
stats-obstacle = Удар об перешкоду
stats-snake = Удар об себе чи змійку
stats-timed-out = Час минув
stats-given-up = Покинуто
stats-won = Перемога
stats-plot = Останні результати, від давніших, найвищий — { $highest }. { $game }
stats-no-plot = Після трьох ігор за однаковими правилами тут з’явиться графік.
stats-clear = Стерти рекорди
stats-clear-question = Стерти всі рекорди?
    .warning = Усі таблиці, їхні повтори, серія днів і статистика зникнуть назавжди. Медалі, подвиги й образи залишаться.
    .no = Залишити
    .yes = Стерти

settings-language = Мова (Language)
    .detail = Змінюється одразу.
settings-theme = Тема
    .detail = «За режимом» — це LCD для Кишеньки та «Мідь» для решти.
settings-theme-by-mode = За режимом
settings-volume = Гучність
    .detail = Клавіша { $key } вимикає звук на будь-якому екрані.
settings-muted = Без звуку
settings-scale = Масштаб
    .detail = Розмір тексту й меню.
settings-fullscreen = На весь екран
    .detail = F11 перемикає будь-де у грі.
settings-reduced-motion = Менше анімації
    .detail = Без трясіння, спалахів і частинок, а в меню нічого не рухається.
settings-crash-grace = Остання мить
    .detail = Додаткові 80 мс, щоб звернути перед самою аварією.
settings-two-keys = Рух двома клавішами
    .detail = «Вліво» і «Вправо» повертають змійку відносно її голови.
settings-reverse-swipe = Обернути жест двома пальцями
    .detail = Для тачпада, на якому змійка повертає проти руху пальців.
settings-splits = Проміжний час
    .detail = Твій час до 25, 50 і 100 яблук порівняно з рекордом.
settings-keys = Змінити клавіші
    .detail = Чотири набори клавіш руху, а також «Пауза», «Заново» і «Без звуку».
settings-unsigned = Твої рекорди ще не підписано.
settings-signed = Підпис твоїх рекордів: { $name }.

languages = Мова
languages-system = Як у системі: { $name }
languages-no-font = На цьому комп’ютері немає шрифту для таких мов: { $languages }. Установи, наприклад, Noto Sans CJK.
languages-unchecked = Переклади створила мовна модель, і носії мов їх ще не перевіряли.

keys = Клавіші
    .detail = Клавіші руху визначає місце на клавіатурі, а P, R і M — їхні латинські літери.
keys-set = Набір { $number }
keys-others = Інші клавіші
keys-steering = { $direction } (набір { $set })
keys-waiting = Натисни…
keys-press = Натисни клавішу для дії «{ $name }» або Esc, щоб лишити як є.
keys-reserved = Клавіша { $key } керує меню, тож її не призначити.
keys-swapped = Клавіша { $key } відповідала за дію «{ $other }», тож їх обміняно: «{ $other }» тепер на клавіші { $given }.
keys-reset = Скинути всі клавіші
keys-were-reset = Усі клавіші знову стандартні.

name-yours = Твоє ім’я
name-how = Введи з клавіатури або вибери літери.
name-how-number = Введи з клавіатури або вибери цифри. Якщо не треба, лиши порожнім.
name-done = Готово
name-delete = Стерти

help-title = Як грати
help-eating = Їж
    .about = Яблука дають очки й довжину. Заповни поле, щоб перемогти.
help-turning = Тисни наперед
    .about = У черзі можуть чекати два повороти, тож швидкий розворот безпечний.
help-crashing = Не врізайся
    .about = Стіни, суцільні краї та власне тіло — це кінець гри.
help-wrapping = Повзи наскрізь
    .about = Пунктирний край веде на інший бік.
help-bonus = Бонусні зірки
    .about = Дають очки без довжини, поки не згасло кільце.
help-portals = Портали
    .about = Заповзай у портал — і вийдеш із парного.
help-controls = Керування
help-mouse = Миша або тачпад
