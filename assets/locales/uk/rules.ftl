mode-classic = Класика
    .about = Довкола стіни, за кожне яблуко — очко.
mode-arcade = Аркада
    .about = Яблука дешевшають, поки зволікаєш, і кожне тебе розганяє.
mode-pocket = Кишенька
    .about = Поле як на телефоні, з наскрізними краями.

twist-feast = Бенкет
    .about = Кілька яблук одразу.
twist-bricks = Цегла
    .about = Після кожного другого яблука виростає стіна.
twist-portal = Портал
    .about = Яблука йдуть парами. З’їси одне — вийдеш з іншого.
twist-flip = Навпаки
    .about = Коли їси, голова й хвіст міняються місцями.
twist-drift = Дрейф
    .about = Яблука рухаються й відскакують.
twist-mirror = Дзеркало
    .about = Друга змійка віддзеркалює тебе, і вона смертельна.
twist-poison = Отрута
    .about = Поганки вкорочують тебе на три клітинки.
twist-dark = Темрява
    .about = Видно лише біля голови й того, за чим ти полюєш.
twist-zen = Дзен
    .about = Аварія лише спиняє тебе, доки не звернеш.
twist-shield = Щит
    .about = Яблука мають шипи. Їж їх із відкритого боку.
twist-crates = Ящики
    .about = Заштовхни ящик на мітку, щоб дістати яблуко.
twist-keys = Ключі
    .about = Візьми ключ, щоб дістати яблуко з-під замка.
twist-cheese = Сир
    .about = У твоєму тілі повно дірок, і крізь них можна проповзти.
twist-statues = Статуї
    .about = Кожне яблуко лишає твою кам’яну копію, яка згодом розсиплеться.
twist-mines = Міни
    .about = Кожне яблуко ставить міну. Наблизишся — займеться ґніт.
twist-arrows = Стрілки
    .about = Кожен поворот лишає стрілку, яка поверне тебе наступного разу.
twist-magnet = Магніт
    .about = Яблука підповзають до тебе.
twist-phase = Фаза
    .about = Коли їси, тверде стає примарним, а примарне — твердим.
twist-order = Черга
    .about = З’їж п’ять яблук по порядку. Поза чергою вони смертельні.
twist-hurdles = Бар’єри
    .about = Ти перестрибуєш бар’єри, тож дивись, куди приземляєшся.
twist-hedges = Живопліт
    .about = Обабіч тебе росте живопліт, а позаду він в’яне.

edges = Краї
    .detail = Об край поля можна розбитися, а можна вийти з іншого боку.
edges-solid = Суцільні
edges-wrap = Наскрізні

scoring-flat = { $points ->
    [one] { $points } очко
    [few] { $points } очки
   *[many] { $points } очок
}
    .about = Усі яблука коштують однаково.
scoring-decay = 100 і менше
    .about = Яблуко коштує 100 і з кожним кроком дешевшає на 1, аж до 10.
scoring-level = За швидкістю
    .about = Ціна яблука дорівнює номеру швидкості.
bonus-every = Раз на { $apples }

theme-copper = Мідь
theme-meadow = Луг
theme-lcd = LCD
theme-high-contrast = Контрастна

rules-twisted = { $mode } + { $twists }
rules-of = { $name }: { $rules }

rules-size = { $columns } × { $rows }
rules-speed = швидкість { $speed }
rules-length = довжина { $length }
rules-wrap = наскрізні краї
rules-speed-up = розгін { $percent }%
rules-scoring = підрахунок: { LOWER_FIRST($scoring) }
rules-bonus = бонус раз на { $apples ->
    [one] { $apples } яблуко
    [few] { $apples } яблука
   *[many] { $apples } яблук
}
rules-amount = { $amount } одразу
