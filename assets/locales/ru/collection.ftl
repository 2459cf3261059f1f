collection = Коллекция
collection-snakes = Змейки
collection-foods = Еда
collection-next = Далее: { $look }, { $standing }
collection-complete = Все змейки и вся еда — твои
collection-worn = Выбрано
collection-wear = Выбери, чтобы примерить. Облики не меняют правил.
collection-locked = Закрыто
collection-how-medals = В разделе «Игры» у каждого режима, причуды и лабиринта по три медали.
collection-how-feats = Список заданий — в разделе «Подвиги» вверху страницы.
collection-how-stars = На каждом уровне кампании по три звезды.
collection-still-locked = Облик «{ $look }» пока закрыт: { $standing }.

feats = Подвиги
feats-next = Рукой подать
feats-done = Выполнены
    .one = Выполнен
feats-to-do = Ещё впереди
feats-button = Подвиги: { $part } из { $whole }
    .detail = Что попробовать: от первого разворота до полного поля.

medal-bronze = Бронзовая медаль
    .first = Бронза
    .within = бронзы
    .short-of = бронзы
medal-silver = Серебряная медаль
    .first = Серебро
    .within = серебра
    .short-of = серебра
medal-gold = Золотая медаль
    .first = Золото
    .within = золота
    .short-of = золота

target-at-apples = { $medal } за { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
       *[many] { $count } яблок
    }
target-at-points = { $medal } за { $count }
target-more-apples = До { $medal } ещё { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
       *[many] { $count } яблок
    }
target-more-points = До { $medal } ещё { $count }
target-short-apples = До { $medal } не хватило { $count ->
        [one] { $count } яблока
        [few] { $count } яблок
       *[many] { $count } яблок
    }
target-short-points = До { $medal } не хватило { $count }
target-speed = Серебро и золото — со скорости { $speed }
    .sentence = На скорости ниже { $speed } дают только бронзу.
target-none-left = Золото твоё
home-target = { $game } · { $target }

standing-medals = { $part } из { $whole ->
        [one] { $whole } медали
        [few] { $whole } медалей
       *[many] { $whole } медалей
    }
standing-golds = { $part } из { $whole ->
        [one] { $whole } золотой медали
        [few] { $whole } золотых медалей
       *[many] { $whole } золотых медалей
    }
standing-feats = { $part } из { $whole ->
        [one] { $whole } подвига
        [few] { $whole } подвигов
       *[many] { $whole } подвигов
    }
standing-stars = { $part } из { $whole ->
        [one] { $whole } звезды
        [few] { $whole } звёзд
       *[many] { $whole } звёзд
    }

award-medal = { $medal }!
award-feat = Подвиг: { $name }
award-two-feats = Подвиги: «{ $one }» и «{ $other }»
award-feats = { $count ->
        [one] { $count } новый подвиг
        [few] { $count } новых подвига
       *[many] { $count } новых подвигов
    }
    .cut = { $names }…
    .detail = Описание следующего подвига.
award-snake = Новая змейка: { $name }
award-food = Новая еда: { $name }
award-use = Примерить
award-use-and-more = Примерить · ещё { $count }
award-many = Твои награды: { $things }.
award-earlier = Заслуги прошлых игр теперь в Коллекции. { $awards }
count-medals = { $count ->
        [1] медаль
        [one] { $count } медаль
        [few] { $count } медали
       *[many] { $count } медалей
    }
count-feats = { $count ->
        [1] подвиг
        [one] { $count } подвиг
        [few] { $count } подвига
       *[many] { $count } подвигов
    }
count-looks = { $count ->
        [1] облик «{ $name }»
        [one] { $count } новый облик
        [few] { $count } новых облика
       *[many] { $count } новых обликов
    }

snake-copperhead = Медянка
snake-garter = Ужик
snake-candy = Леденец
snake-adder = Гадюка
snake-tiger = Тигр
snake-racer = Болид
snake-coral = Коралл
snake-express = Экспресс
snake-python = Питон
snake-bones = Кощей
snake-circuit = Микрочип
snake-midnight = Полночь
snake-rainbow = Радуга
snake-dragon = Дракон
snake-midas = Мидас

food-apple = Яблоко
food-cherries = Вишня
food-strawberry = Клубника
food-melon = Арбуз
food-chilli = Перчик
food-heart = Сердечко
food-herring = Селёдка

feat-u-turn = Задним умом
    .about = Развернись за два шага.
feat-corners = Пятый угол
    .about = Побывай во всех четырёх углах за одну игру.
feat-stairs = Зигзаг удачи
    .about = Пройди зигзагом { $count ->
        [one] { $count } шаг
        [few] { $count } шага
       *[many] { $count } шагов
    } подряд.
feat-close-shave = На волоске
    .about = Сверни в последний миг { $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    } за игру.
feat-right-turns = Правое дело
    .about = Съешь { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
       *[many] { $count } яблок
    } до первого поворота налево. Не в Спринте.
feat-wraps = Через край
    .about = Уйди за край и уцелей { $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    } за игру.
feat-ouroboros = Уроборос
    .about = Шагни туда, где только что был твой хвост, при длине от { $count }.
feat-grand-tour = Большое турне
    .about = Обойди { $count }% поля, в котором не меньше 200 клеток.
feat-false-start = Первый блин
    .about = Разбейся, не съев ни одного яблока.
feat-five-a-day = Витаминка
    .about = Съешь { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
       *[many] { $count } яблок
    } за одну игру.
feat-fast-food = Фастфуд
    .about = Съешь { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
       *[many] { $count } яблок
    } с перерывами не дольше 2 с. Не в Спринте.
feat-fasting = Только смотрю
    .about = Пройди { $count ->
        [one] { $count } шаг
        [few] { $count } шага
       *[many] { $count } шагов
    } без еды.
feat-bonuses = Звездочёт
    .about = Поймай { $count ->
        [one] { $count } бонусную звезду
        [few] { $count } бонусные звезды
       *[many] { $count } бонусных звёзд
    } за одну игру.
feat-late-bonus = Лучше поздно
    .about = Поймай бонусную звезду, когда её кольцо уже на исходе.
feat-top-speed = С ветерком
    .about = Съешь { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
       *[many] { $count } яблок
    } на скорости 9. Не в Спринте и без Дзена.
feat-long = 38 попугаев
    .about = Дорасти до длины { $count }. Не в Спринте и без Дзена.
feat-snug = В тесноте
    .about = Заполни любое поле без преград и без Дзена. Маленькие есть в «Своей игре».
feat-half-full = Наполовину полон
    .about = Займи { $count }% поля в Классике.
feat-full-board = Мест нет
    .about = Заполни { $count }% поля в Классике.
feat-perks = Полный фарш
    .about = Возьми { $count ->
        [one] { $count } перк
        [few] { $count } перка
       *[many] { $count } перков
    } за один Спринт.
feat-multiplier = Восьмое чудо
    .about = Дойди до ×{ $count } в Спринте.
feat-grazes = Тёртый калач
    .about = Пройди впритирку { $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    } за один Спринт.
feat-chain = Пищевая цепь
    .about = Собери в Спринте цепочку из { $count ->
        [one] { $count } яблока
        [few] { $count } яблок
       *[many] { $count } яблок
    }.
feat-clean-rush = Ни царапины
    .about = Пройди Спринт без аварий.
feat-poisons = На любителя
    .about = Съешь { $count ->
        [one] { $count } поганку
        [few] { $count } поганки
       *[many] { $count } поганок
    } за одну игру.
feat-dark = Ночной дожор
    .about = Съешь { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
       *[many] { $count } яблок
    } во Тьме. Не в Спринте и без Дзена.
feat-mix = Винегрет
    .about = Съешь { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
       *[many] { $count } яблок
    } с тремя причудами сразу, без Дзена.
feat-modes = Многоборец
    .about = Получи медали в { $count ->
        [one] { $count } режиме
        [few] { $count } режимах
       *[many] { $count } режимах
    }.
feat-some-twists = Вот это поворот
    .about = Получи медали в { $count ->
        [one] { $count } причуде
        [few] { $count } причудах
       *[many] { $count } причудах
    }.
feat-many-twists = Чудо в чешуе
    .about = Получи медали в { $count ->
        [one] { $count } причуде
        [few] { $count } причудах
       *[many] { $count } причудах
    }.
feat-mazes = Минотавр
    .about = Получи медали в { $count ->
        [one] { $count } лабиринте
        [few] { $count } лабиринтах
       *[many] { $count } лабиринтах
    }.
feat-gold = Золотая жила
    .about = Получи золото в режиме, причуде или лабиринте.
feat-three-stars = Ни шагу зря
    .about = Получи три звезды на уровне кампании.
feat-half-way = Ползком к успеху
    .about = Пройди { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
       *[many] { $count } уровней
    } кампании.
feat-campaign = В дамках
    .about = Пройди { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
       *[many] { $count } уровней
    } кампании.
feat-boss = Кто тут главный
    .about = Победи босса любого мира.
feat-perfect-world = Легенда района
    .about = Собери все звёзды одного мира: их { $count }.
feat-ending = Да здравствует змея
    .about = Победи Медного короля.
feat-all-levels = Вдоль и поперёк
    .about = Пройди все уровни кампании: их { $count }.
feat-all-stars = Созвездие
    .about = Собери все звёзды кампании: их { $count }.
feat-friend = Клубок друзей
    .about = Доиграй матч против другого человека.
feat-rounds = Живучий гад
    .about = Выиграй { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
       *[many] { $count } раундов
    } в Битве.
feat-hard = Заклинатель змей
    .about = Выиграй матч у сильного бота или бота-эксперта.
feat-three-days = Сила привычки
    .about = Набирай очки в игре дня { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    } подряд.
feat-week = По яблоку в день
    .about = Набирай очки в игре дня { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    } подряд.
feat-month = И доктор не нужен
    .about = Набирай очки в игре дня { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    } подряд.
feat-games = Ещё разочек
    .about = Сыграй { $count ->
        [one] { $count } игру
        [few] { $count } игры
       *[many] { $count } игр
    }.
feat-orchard = Яблочный Спас
    .about = Съешь { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
       *[many] { $count } яблок
    } за всё время.
feat-daily-gold = Золотой денёк
    .about = Получи золото в игре дня.
