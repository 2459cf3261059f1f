### Written by a language model, and not yet checked by native speakers.

# The player is «ты», and is never the subject of a past tense, which would have a gender.
# snake = змейка, board = поле, cell = клетка, step = шаг, edge = край, wall = стена, crash = авария
# apple = яблоко, food = еда, poison = яд, toadstool = поганка, husk = скорлупа, piece = объект
# gate = ворота, door = дверь, plate = плита, switch = рычаг, crate = ящик, mark = метка
# hurdle = барьер, hedge = изгородь, portal = портал, warp = телепорт, rival = соперник
# twist = причуда, feat = подвиг, look = облик, star marks = пороги звёзд, par = минимум
# score = счёт, points = очки, best = рекорд, streak = серия, ghost = призрак, replay = повтор
# Rush = Спринт, perk = перк, trail = дорожка, clean line = чистая линия, chain = цепочка
# graze = проход впритирку, meter = шкала, Pocket = Мобилка, Daily = Игра дня, Home = Меню
# Versus = Битва, seat = место, pickup = усиление, computer player = бот, puzzle = задачка
# undo = отменить, redo = вернуть

language-name = Русский
language-english-name = Russian
language-scripts = {""}
language-alphabet = АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ
language-first-weekday = 1
