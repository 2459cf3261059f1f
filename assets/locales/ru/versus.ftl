lobby-start = Начать матч
lobby-join = Чтобы присоединиться, нажми кнопку геймпада или свои клавиши: { $keys }. Только влево и вправо: { $pairs }.
lobby-full = Все восемь мест заняты людьми.
lobby-seat = Место { $number }
    .detail = Выбери, кто здесь играет, его имя, змейку, управление и команду.
lobby-empty = Свободно
lobby-add = + Бот
    .detail = Добавить сюда бота. Человеку достаточно нажать одну из своих клавиш.
lobby-pad-away = Нет геймпада
lobby-controller = Кто играет
lobby-name = Имя
lobby-name-taken = Имя «{ $name }» уже занято.
lobby-snake = Змейка
lobby-own-snake = Обычная
lobby-no-snakes = Других змеек пока нет. Открывай новых в Коллекции.
lobby-team = Команда
lobby-remove = Освободить место
lobby-mode = Игра
lobby-arena = Арена
    .detail = После восьми арен идут твои уровни, где хотя бы два старта. Файл уровня можно перетащить сюда.
    .level = Здесь есть старты для { $starts ->
        [one] { $starts } змейки
        [few] { $starts } змеек
       *[many] { $starts } змеек
    }.
lobby-one-start = На этом уровне всего один старт, а в матче он нужен каждой змейке.
lobby-rounds = Нужно побед
    .detail = В кооперативе столько же поражений завершают матч.
lobby-pickups = Усиления
    .detail = Броня спасает от одной аварии, фантом проходит сквозь тела, а ножницы режут остальных пополам.
lobby-teams = Команды
    .detail = Солнце против Луны. Выбери место, чтобы сменить ему команду.
    .coop = В кооперативе все в одной команде.
lobby-twists = Меняют правила всех раундов.

arena-shuffle = Вперемешку
    .detail = Каждый раунд — на новой из восьми арен.

match-mode-survival = Выживание
    .about = Стены сжимаются, побеждает последняя живая змейка. Лоб в лоб выживает та, что длиннее.
match-mode-feast = На очки
    .about = Набери больше всех за минуту. Яблоко даёт 1, врезавшийся в тебя соперник — 3, а выбывшие возвращаются.
match-mode-co-op = Кооператив
    .about = Съешьте вместе нужное число яблок за минуту. Жизни общие, а цель растёт с каждой победой.

team-sun = Солнце
team-moon = Луна

skill-easy = Слабый бот
    .about = Видит только еду и часто зевает.
skill-normal = Средний бот
    .about = Бережёт себя и не ставит ловушек.
skill-hard = Сильный бот
    .about = Думает наперёд, подрезает и запирает.
skill-expert = Бот-эксперт
    .about = Просчитывает ходы всех змеек.

rival-name-1 = Гремучка
rival-name-2 = Клык
rival-name-3 = Лапша
rival-name-4 = Зигзаг
rival-name-5 = Крендель
rival-name-6 = Шипучка
rival-name-7 = Шнурок
rival-name-8 = Кисель

help-pickups = Усиления в Битве
pickup-shield = Броня
    .about = Следующая авария лишь на миг остановит тебя. Сверни!
pickup-ghost = Фантом
    .about = Какое-то время проходишь сквозь тела, но не сквозь стены.
pickup-scissors = Ножницы
    .about = Остальные теряют половину длины, и она осыпается яблоками.

panel-walls = Сжатие стен
panel-shared-apples = Яблоки
panel-lives = Запас жизней

match-player = Игрок { $number }
match-name-and-keys = { $name }: { $keys }
match-length = Длина { $length }
match-points = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
match-wins = { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
       *[many] { $wins } побед
    }
match-knockout = { $name }: минус { $other }!
match-fate-rival = На пути — { $name }
match-fate-itself = Удар о себя
match-fate-edge = Удар о край
match-fate-wall = Удар о стену
match-fate-other = Вне игры
match-fast = Ускорение
match-slow = Решающий момент
match-computers-only = Только боты
match-skipping = Доигрываем…
match-skip = { $key } — пропустить
match-coop-terms = Побед: { $won } из { $wins }, поражений: { $lost } из { $wins }
match-coop-round-won = Цель достигнута!
match-coop-round-lost = Раунд проигран
match-coop-won = Общая победа!
match-coop-lost = Матч проигран
match-first-to = До { $wins ->
        [one] { $wins } победы
        [few] { $wins } побед
       *[many] { $wins } побед
    }
match-snake = Змейка { $number }
match-eaten = Съедено: { $apples }
match-eaten-and-out = Съедено: { $apples }, вне игры
match-won = Победа в матче: { $name }!
match-round-won = Победа в раунде: { $name }
match-draw = Ничья
match-time-up = Время вышло.
match-next-round = Следующий раунд
match-rematch = Реванш
match-in-progress = Чтобы открыть файл, доиграй матч или выйди из него.
match-leave-question = Выйти из матча?
    .warning = Он не окончен, и продолжить его потом не получится.
    .no = Остаться
    .yes = Выйти

honour-hunter = Охотник
    .deed = { $name }: { $count ->
        [one] выбит { $count } соперник
        [few] выбито { $count } соперника
       *[many] выбито { $count } соперников
    }.
honour-glutton = Обжора
    .deed = { $name }: съедено { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
       *[many] { $count } яблок
    }.
honour-collector = Сорока
    .deed = { $name }: собрано { $count ->
        [one] { $count } усиление
        [few] { $count } усиления
       *[many] { $count } усилений
    }.
honour-giant = Великан
    .deed = { $name }: длина дошла до { $count }.
honour-knot = Морской узел
    .deed = { $name }: { $count ->
        [one] { $count } укус
        [few] { $count } укуса
       *[many] { $count } укусов
    } за собственный хвост.
honour-daredevil = Сорвиголова
    .deed = { $name }: { $count ->
        [one] { $count } авария
        [few] { $count } аварии
       *[many] { $count } аварий
    }.

notice-thing-lobby = лобби
notice-lobby-unreadable = { $error }. Настройки лобби не запоминаются.
notice-lobby-damaged = Файл лобби был повреждён, поэтому оно сброшено. Сам файл сохранён как { $kept }.

error-not-skill = { $text } — не сложность (easy, normal, hard или expert)
error-not-seat = { $text } — не место ({ $seats })
error-not-arena = { $text } — не арена ({ $arenas })
error-not-match-mode = { $text } — не вид матча (survival, feast или co-op)
error-match-snakes = змеек в матче должно быть от 2 до { $most }, а здесь их { $snakes }
error-match-starts = на уровне «{ $level }» { $starts ->
        [one] { $starts } старт
        [few] { $starts } старта
       *[many] { $starts } стартов
    }, а змеек — { $snakes }
error-match-one-team = все змейки в одной команде
error-match-seat-twice = { $seat } можно назначить только одному месту
error-setup-party = для раунда Битвы нужны хотя бы две змейки, по змейке в каждой команде и уровень без цели
