### Written by a language model, and not yet checked by native speakers.

# Glossary. The player is "ty", and never the subject of a past tense, which would have a gender.
# apple = jabłko, food (a look) = przysmak, toadstool = muchomor, husk = łupina
# board = plansza, cell = pole, floor = podłoga, edge = krawędź, wrapping = przelotowy, wall = ściana
# step = krok, crash = kraksa, score = wynik, best = rekord, streak = seria, star marks = progi gwiazdek
# mode = tryb, Classic = Klasyka, Pocket = Mini, Rush = Sprint, twist = wariant, theme = motyw
# feat = wyczyn, look = skórka, Daily = Gra dnia, ghost = duch, replay = powtórka, Home = menu główne
# perk = atut, trail = szlak, clean line = czysta linia, chain = łańcuch, graze = muśnięcie, meter = wskaźnik
# puzzle = zagadka, par = optimum, hint = podpowiedź, piece = element
# gate = brama, door = drzwi, plate = płyta, switch = dźwignia, crate = skrzynia, mark = znacznik
# hurdle = płotek, hedge = żywopłot, beetle = żuk
# Versus = Starcie, match = mecz, seat = miejsce, pickup = znajdźka, rival = rywal

language-name = Polski
language-english-name = Polish
language-scripts = {""}
language-alphabet = AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ
language-first-weekday = 1
