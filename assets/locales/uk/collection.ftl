collection = Колекція
collection-snakes = Змійки
collection-foods = Їжа
collection-next = Далі: { $look }, { $standing }
collection-complete = Усі змійки та вся їжа — твої
collection-worn = Вибрано
collection-wear = Вибери, щоб застосувати. На правила образи не впливають.
collection-locked = Закрито
collection-how-medals = Кожен режим, викрутас і лабіринт у розділі «Ігри» має три медалі.
collection-how-feats = Що саме зробити, підкажуть «Подвиги» вгорі сторінки.
collection-how-stars = На кожному рівні кампанії є три зірки.
collection-still-locked = Образ «{ $look }» ще закрито: { $standing }.

feats = Подвиги
feats-next = Уже близько
feats-done = Здійснені
    .one = Здійснено
feats-to-do = Ще попереду
feats-button = Подвиги: { $part } з { $whole }
    .detail = Що спробувати: від першого розвороту до повного поля.

medal-bronze = Бронзова медаль
    .first = Бронза
    .within = бронзи
    .short-of = бронзи
medal-silver = Срібна медаль
    .first = Срібло
    .within = срібла
    .short-of = срібла
medal-gold = Золота медаль
    .first = Золото
    .within = золота
    .short-of = золота

target-at-apples = { $medal } за { $count ->
    [one] { $count } яблуко
    [few] { $count } яблука
   *[many] { $count } яблук
}
target-at-points = { $medal } за { $count }
target-more-apples = До { $medal } ще { $count ->
    [one] { $count } яблуко
    [few] { $count } яблука
   *[many] { $count } яблук
}
target-more-points = До { $medal } ще { $count }
target-short-apples = До { $medal } забракло { $count ->
    [one] { $count } яблука
    [few] { $count } яблук
   *[many] { $count } яблук
}
target-short-points = До { $medal } забракло { $count }
target-speed = Срібло й золото — від швидкості { $speed }
    .sentence = На швидкості, нижчій за { $speed }, дають лише бронзу.
target-none-left = Золото вже твоє
home-target = { $game } · { $target }

standing-medals = { $part } з { $whole ->
    [one] { $whole } медалі
    [few] { $whole } медалей
   *[many] { $whole } медалей
}
standing-golds = { $part } з { $whole ->
    [one] { $whole } золотої
    [few] { $whole } золотих
   *[many] { $whole } золотих
}
standing-feats = { $part } з { $whole ->
    [one] { $whole } подвигу
    [few] { $whole } подвигів
   *[many] { $whole } подвигів
}
standing-stars = { $part } з { $whole ->
    [one] { $whole } зірки
    [few] { $whole } зірок
   *[many] { $whole } зірок
}

award-medal = { $medal }!
award-feat = Подвиг: { $name }
award-two-feats = Подвиги: «{ $one }» та «{ $other }»
award-feats = { $count ->
    [one] { $count } новий подвиг
    [few] { $count } нові подвиги
   *[many] { $count } нових подвигів
}
    .cut = { $names }…
    .detail = Пояснює наступний подвиг.
award-snake = Нова змійка: { $name }
award-food = Нова їжа: { $name }
award-use = Приміряти
award-use-and-more = Приміряти · ще { $count }
award-many = Твої здобутки: { $things }.
award-earlier = Нагороди за попередні ігри вже в Колекції. { $awards }
count-medals = { $count ->
    [1] медаль
    [one] { $count } медаль
    [few] { $count } медалі
   *[many] { $count } медалей
}
count-feats = { $count ->
    [1] подвиг
    [one] { $count } подвиг
    [few] { $count } подвиги
   *[many] { $count } подвигів
}
count-looks = { $count ->
    [1] образ «{ $name }»
    [one] { $count } новий образ
    [few] { $count } нові образи
   *[many] { $count } нових образів
}

snake-copperhead = Мідянка
snake-garter = Вужик
snake-candy = Льодяник
snake-adder = Гадюка
snake-tiger = Тигр
snake-racer = Болід
snake-coral = Корал
snake-express = Експрес
snake-python = Пітон
snake-bones = Кістяк
snake-circuit = Мікрочип
snake-midnight = Опівніч
snake-rainbow = Веселка
snake-dragon = Дракон
snake-midas = Мідас

food-apple = Яблуко
food-cherries = Вишні
food-strawberry = Полуниця
food-melon = Кавун
food-chilli = Перчик
food-heart = Сердечко
food-herring = Оселедець

feat-u-turn = А втім, ні
    .about = Розвернися за два кроки.
feat-corners = По закутках
    .about = Побувай у всіх чотирьох кутах за одну гру.
feat-stairs = Манівцями
    .about = Повзи зигзагом { $count ->
        [one] { $count } крок
        [few] { $count } кроки
       *[many] { $count } кроків
    } поспіль.
feat-close-shave = На волосинці
    .about = Поверни в останню мить { $count ->
        [one] { $count } раз
        [few] { $count } рази
       *[many] { $count } разів
    } за гру.
feat-right-turns = Маю право
    .about = З’їж { $count ->
        [one] { $count } яблуко
        [few] { $count } яблука
       *[many] { $count } яблук
    } до першого повороту ліворуч. Не у Спринті.
feat-wraps = За небокрай
    .about = Пройди крізь край поля без аварії { $count ->
        [one] { $count } раз
        [few] { $count } рази
       *[many] { $count } разів
    } за гру.
feat-ouroboros = Уроборос
    .about = Стань туди, де щойно був твій хвіст, маючи довжину від { $count }.
feat-grand-tour = Гранд-тур
    .about = Обповзи { $count }% поля, на якому щонайменше 200 клітинок.
feat-false-start = Буває
    .about = Розбийся ще до першого яблука.
feat-five-a-day = Вітамінка
    .about = З’їж { $count ->
        [one] { $count } яблуко
        [few] { $count } яблука
       *[many] { $count } яблук
    } за одну гру.
feat-fast-food = Фастфуд
    .about = З’їж { $count ->
        [one] { $count } яблуко
        [few] { $count } яблука
       *[many] { $count } яблук
    } з перервами до 2 с. Не у Спринті.
feat-fasting = Великий піст
    .about = Проповзи { $count ->
        [one] { $count } крок
        [few] { $count } кроки
       *[many] { $count } кроків
    } без їжі.
feat-bonuses = Звіздар
    .about = Упіймай { $count ->
        [one] { $count } бонусну зірку
        [few] { $count } бонусні зірки
       *[many] { $count } бонусних зірок
    } за одну гру.
feat-late-bonus = Краще пізно
    .about = Упіймай бонусну зірку, коли її кільце от-от згасне.
feat-top-speed = Аж гай шумить
    .about = З’їж { $count ->
        [one] { $count } яблуко
        [few] { $count } яблука
       *[many] { $count } яблук
    } на швидкості 9. Не у Спринті й без Дзену.
feat-long = Довга пісня
    .about = Дорости до довжини { $count }. Не у Спринті й без Дзену.
feat-snug = Як влите
    .about = Заповни поле без перешкод, будь-якого розміру, без Дзену. Маленькі є у «Своїй грі».
feat-half-full = Наполовину повне
    .about = Займи { $count }% поля Класики.
feat-full-board = Яблуку ніде впасти
    .about = Заповни { $count }% поля Класики.
feat-perks = Повний набір
    .about = Візьми { $count ->
        [one] { $count } перк
        [few] { $count } перки
       *[many] { $count } перків
    } за один Спринт.
feat-multiplier = Вісімка
    .about = Досягни ×{ $count } у Спринті.
feat-grazes = Аж іскрить
    .about = Черкни { $count ->
        [one] { $count } раз
        [few] { $count } рази
       *[many] { $count } разів
    } за один Спринт.
feat-chain = Харчовий ланцюг
    .about = Збери у Спринті ланцюг на { $count ->
        [one] { $count } яблуко
        [few] { $count } яблука
       *[many] { $count } яблук
    }.
feat-clean-rush = Ні подряпини
    .about = Заверши Спринт без аварій.
feat-poisons = На любителя
    .about = З’їж { $count ->
        [one] { $count } поганку
        [few] { $count } поганки
       *[many] { $count } поганок
    } за одну гру.
feat-dark = Нічний перекус
    .about = З’їж у Темряві { $count ->
        [one] { $count } яблуко
        [few] { $count } яблука
       *[many] { $count } яблук
    }. Не у Спринті й без Дзену.
feat-mix = Вінегрет
    .about = З’їж { $count ->
        [one] { $count } яблуко
        [few] { $count } яблука
       *[many] { $count } яблук
    } з трьома викрутасами разом, без Дзену.
feat-modes = І швець, і жнець
    .about = Здобудь медаль у { $count ->
        [one] { $count } режимі
        [few] { $count } режимах
       *[many] { $count } режимах
    }.
feat-some-twists = Оце поворот
    .about = Здобудь медаль у { $count ->
        [one] { $count } викрутасі
        [few] { $count } викрутасах
       *[many] { $count } викрутасах
    }.
feat-many-twists = Акробат
    .about = Здобудь медаль у { $count ->
        [one] { $count } викрутасі
        [few] { $count } викрутасах
       *[many] { $count } викрутасах
    }.
feat-mazes = Мінотавр
    .about = Здобудь медаль у { $count ->
        [one] { $count } лабіринті
        [few] { $count } лабіринтах
       *[many] { $count } лабіринтах
    }.
feat-gold = Золота жила
    .about = Здобудь золото в режимі, викрутасі чи лабіринті.
feat-three-stars = Без зайвих рухів
    .about = Отримай три зірки на рівні кампанії.
feat-half-way = Щабель за щаблем
    .about = Пройди { $count ->
        [one] { $count } рівень
        [few] { $count } рівні
       *[many] { $count } рівнів
    } кампанії.
feat-campaign = На коні
    .about = Пройди { $count ->
        [one] { $count } рівень
        [few] { $count } рівні
       *[many] { $count } рівнів
    } кампанії.
feat-boss = Хто тут бос?
    .about = Здолай боса будь-якого світу.
feat-perfect-world = Перші на селі
    .about = Збери всі зірки одного світу: { $count }.
feat-ending = Хай живе змійка
    .about = Здолай Мідного Короля.
feat-all-levels = Уздовж і впоперек
    .about = Пройди всю кампанію: { $count ->
        [one] { $count } рівень
        [few] { $count } рівні
       *[many] { $count } рівнів
    }.
feat-all-stars = Сузір’я
    .about = Збери всі зірки кампанії: { $count }.
feat-friend = Посичали й годі
    .about = Дограй матч проти іншої людини.
feat-rounds = Сміється останній
    .about = Виграй { $count ->
        [one] { $count } раунд
        [few] { $count } раунди
       *[many] { $count } раундів
    } у Битві.
feat-hard = Заклинач змій
    .about = Виграй матч у сильного бота чи бота-експерта.
feat-three-days = Сила звички
    .about = { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    } поспіль набирай очки у грі дня.
feat-week = Яблуко на день
    .about = { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    } поспіль набирай очки у грі дня.
feat-month = І лікаря не треба
    .about = { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    } поспіль набирай очки у грі дня.
feat-games = Ну ще разочок
    .about = Зіграй { $count ->
        [one] { $count } гру
        [few] { $count } гри
       *[many] { $count } ігор
    }.
feat-orchard = Яблучний Спас
    .about = З’їж загалом { $count ->
        [one] { $count } яблуко
        [few] { $count } яблука
       *[many] { $count } яблук
    }.
feat-daily-gold = Зоряна мить
    .about = Здобудь золото у грі дня.
