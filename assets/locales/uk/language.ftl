### Written by a language model, and not yet checked by native speakers.

# The player is «ти», and never takes a past tense, which would give them a gender.
# snake = змійка, apple = яблуко, board = поле, cell = клітинка, step = крок, edge = край
# wall = стіна, crash = аварія, score = рахунок, points = очки, best = рекорд, streak = серія
# twist = викрутас, feat = подвиг, look = образ, star marks = пороги зірок, par = ідеал
# Rush = Спринт, perk = перк, trail = стежка, clean line = чиста лінія, chain = ланцюг
# graze = черкання, meter = шкала, ghost = привид, replay = повтор, Daily = Гра дня
# Versus = Битва, seat = місце, pickup = підсилення, rival = суперник, Pocket = Кишенька
# piece = елемент, gate = брама, door = двері, plate = плита, switch = важіль, mark = мітка
# crate = ящик, husk = шкаралупа, hurdle = бар’єр, hedge = живопліт, toadstool = поганка
# puzzle = загадка, undo = скасувати, redo = повторити

language-name = Українська
language-english-name = Ukrainian
language-scripts = {""}
language-alphabet = АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ
language-first-weekday = 1
