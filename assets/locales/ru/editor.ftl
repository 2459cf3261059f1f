editor-tools = Инструменты
editor-wall = Стена
    .about = Преграда. Чтобы убрать, нажми на неё ещё раз.
editor-erase = Ластик
    .about = Оставляет чистый пол.
editor-start = Старт
    .about = Переносит старт змейки. Потяни, чтобы задать направление.
editor-portal = Портал
    .about = Протяни от конца до конца или щёлкни по каждому.
editor-food = Яблоко
    .about = Лежит там, куда положишь.
editor-exit = Выход
    .about = Открывается, когда цель достигнута.
editor-crate = Ящик
    .about = Змейка его толкает.
editor-mark = Метка
    .about = Ящик на ней превращается в яблоко.
editor-spiked = Яблоко с шипами
    .about = Смертельно с тех сторон, где шипы.
editor-numbered = Яблоко с номером
    .about = Преграда, пока не съедены все меньшие номера.
editor-poison = Яд
    .about = Укорачивает змейку на три клетки.
editor-arrow = Стрелка
    .about = Поворачивает голову. Против стрелки хода нет.
editor-key = Ключ
    .about = Собери все ключи одного цвета — и такие же двери откроются.
editor-door = Дверь
    .about = Открывается, когда собраны все ключи её цвета.
editor-switch = Рычаг
    .about = Голова на нём переключает все ворота.
editor-plate = Плита
    .about = Переключает все ворота, пока на ней тело или ящик.
editor-shut-gate = Закрытые ворота
    .about = Их открывает рычаг или плита.
editor-open-gate = Открытые ворота
    .about = Их закрывает рычаг или плита.
editor-hurdle = Барьер
    .about = Голова его перепрыгивает.
editor-patrol-across = Жук, вправо-влево
    .about = Сначала ползёт вправо. Смертелен.
editor-patrol-down = Жук, вниз-вверх
    .about = Сначала ползёт вниз. Смертелен.
editor-rival = Соперник
    .about = Змейка, которую надо опередить. Это станет целью.
editor-boss = Босс
    .about = Змея, которую надо победить. Это станет целью.
editor-extra-start = Ещё старт
    .about = В одиночной игре берётся верхний, в тесте — тот, что под курсором.

boss-bramble = Колючка
    .about = Кружит по полю и сеет колючки.
boss-sidewinder = Пескорой
    .about = Зарывается и выныривает змейке наперерез.
boss-spitter = Плевака
    .about = Плюёт туда, куда ползёт змейка.
boss-charger = Таран
    .about = Целится и идёт напролом.
boss-ironback = Броненосец
    .about = Его оглушают ворота, закрытые на пути. Поставь ворота и рычаг.
boss-king = Медный король
    .about = Охотится на змейку и с каждым укусом осваивает новый приём.

editor-floor = Пол
editor-brush = { $tool }: { $variants }
editor-colour = Цвет { $number }
editor-spikes-limit = Шипы ставятся с одной, двух или трёх сторон.

editor-pencil = Карандаш
    .about = Рисует там, где проведёшь.
editor-line = Линия
    .about = Тяни от конца до конца или отметь оба клавишей.
editor-frame = Рамка
    .about = Тяни от угла до угла или отметь оба клавишей.
editor-block = Сплошной блок
    .about = Тяни от угла до угла или отметь оба клавишей.
editor-fill = Заливка
    .about = Заливает всю область пола, стен или одинаковых объектов.
editor-move = Перенос
    .about = Тяни объект. Потянешь пол — сдвинется всё.
editor-pick = Пипетка
    .about = Щёлкни по объекту, чтобы взять его инструмент.
editor-mirroring = Зеркало: { LOWER_FIRST($way) }
    .about = Повторяет каждый штрих на другой стороне.
editor-mirror-across = Вбок
editor-mirror-down = Вниз
editor-mirror-both = Обе оси
editor-undo = Отменить
    .about = Убирает последний штрих или правку.
editor-redo = Вернуть
    .about = Возвращает отменённое.

editor-board = Поле, строка { $row }, столбец { $column }, { $tile }
editor-title = Название: { $name }
    .about = Выбери, чтобы переименовать уровень.
editor-unnamed = Без названия
editor-paint = Рисовать
editor-to-panel = Панель
editor-tool = Объект
editor-variant = Вариант
editor-shape = Форма
editor-test = Тест
    .about = Запускает уровень как есть, без зачёта.
editor-solve = Решить
    .about = Ищет кратчайшее решение задачки.
editor-share = Поделиться
    .about = Даёт код уровня для отправки.
editor-rules = Правила
    .about = Цель, мир, размер, скорость, подсказка, пороги звёзд и причуды.
editor-save = Сохранить
    .about = Записывает в твои уровни.
editor-file = Файл
    .about = Создать, открыть, переименовать, дублировать, поделиться, удалить.
editor-leave = Назад
    .about = Несохранённая работа дождётся тебя здесь.

editor-playable = Можно играть. Цель: { LOWER_FIRST($goal) }.
editor-problem = Играть нельзя: { $cause }.
editor-warning = Играть можно, но { $cause }.
editor-full = Объектов уже { $most }, и это предел.
editor-unsaved = Не сохранено.
editor-unplayable = Играть пока нельзя: { $cause }.
editor-not-a-puzzle = Решить можно только задачку.
editor-make-puzzle = Сделать задачкой
editor-searching = Идёт поиск решения.
editor-positions = { $positions ->
        [one] { $positions } позиция
        [few] { $positions } позиции
       *[many] { $positions } позиций
    }
editor-stop = Стоп
editor-solved = Решено за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }.
editor-is-par = Это и есть минимум.
editor-set-par = Записать минимум
editor-unsolved = Не решено: { $cause }.
editor-search-failed = поиск дал сбой
editor-won = Победа за { $steps ->
        [one] { $steps } шаг
        [few] { $steps } шага
       *[many] { $steps } шагов
    }. Давать три звезды за { $three }, две — за { $two }?
editor-set-marks = Задать эти пороги
editor-marks-set = Три звезды — за { $three ->
        [one] { $three } шаг
        [few] { $three } шага
       *[many] { $three } шагов
    }, две — за { $two }.

editor-new = Новый уровень
editor-new-puzzle = Новая задачка
editor-open = Открыть уровень
editor-no-file = Файла пока нет.
editor-copy-of = Копия файла { $path }
editor-blank = Здесь пока пусто.
editor-saved = Сохранено как { $file }
editor-duplicated = Теперь открыта копия — «{ $name }».
editor-deleted = Уровень удалён.
editor-set-aside = Твой несохранённый уровень записан в { $path }
editor-draft-kept = Черновик не сохранён как уровень. Он ждёт в редакторе.
import-copy = Это копия. Она сохранится как твой собственный уровень.
import-lost-random = Телепорты в случайное место пропущены.
import-lost-one-way = Односторонние телепорты пропущены.
import-lost-extra = Телепорты сверх { $most ->
        [one] { $most } пары
        [few] { $most } пар
       *[many] { $most } пар
    } порталов пропущены.
import-refused = у уровня есть правила, которые не записать в файл уровня

editor-name = Название
    .about = Заголовок уровня, где бы в него ни играли.
editor-author = Автор
    .about = Виден перед началом уровня.
editor-hint = Подсказка
    .about = Короткий совет перед началом уровня.
editor-three-stars = Шагов на 3 звезды
    .about = Предел шагов для них или минимум задачки. Число подскажет победа в тесте или «Решить».
editor-two-stars = Шагов на 2 звезды
    .about = Предел шагов для них. Одну даёт любая победа.
editor-world = Мир
    .about = Пол, стены, пейзаж и мелодия. На игру не влияет.
editor-size = Поле растёт и сжимается справа и снизу. Обрезанное восстановит кнопка «Отменить».
editor-speed = От 1 до 9.
editor-mode = Режим
    .about = Задаёт уровню подсчёт очков, бонус и разгон.
editor-scoring = Сколько стоит яблоко.
editor-goal = Цель
editor-amount = Сколько
editor-steps = Шаги
editor-final-length = Нужная длина
editor-goal-none = Заполнить поле
    .about = Игра идёт, пока поле не заполнено. Если есть выход, нужно дойти до него.
editor-goal-foods = Съесть яблоки
    .about = Съесть столько яблок. Если есть выход, он после этого откроется.
editor-goal-all = Съесть всё
    .about = Съесть все расставленные яблоки. Новых не будет.
editor-goal-exit = Дойти до выхода
    .about = Выход открыт сразу. Яблоки — только те, что расставишь ты.
editor-goal-survive = Выжить
    .about = Продержаться столько шагов. Каждое яблоко сокращает срок.
editor-goal-length = Точная длина
    .about = Стать ровно такой длины. Переросшей змейке поможет яд.
editor-goal-outscore = Опередить
    .about = Съесть столько раньше соперника. Поставь его инструментом «Соперник».
editor-goal-boss = Победить босса
    .about = Поставь его инструментом «Босс».
editor-goal-puzzle = Задачка
    .about = Без таймера: нажатие — шаг, его можно отменить. Съесть все яблоки и дойти до выхода.
