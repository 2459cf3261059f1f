### Written by a language model, and not yet checked by native speakers.

# The player is "du", and snakes eat with "fressen". A $cause is a main clause with a capital,
# set after a colon or in brackets, never after "weil".
#
# apple = Apfel, food = Futter, board = Spielfeld, cell = Feld, step = Schritt, speed = Tempo
# edge = Rand (solid = fest, wrapping = offen), wall = Wand, crash = Crash, maze = Labyrinth
# twist = Variante, feat = Erfolg, look = Look, theme = Design, level = das Level, puzzle = Rätsel
# score = Punkte, best = Rekord, table = Bestenliste, daily game = Tagesspiel, streak = Serie
# perk = Vorteil, trail = Spur, clean line = saubere Linie, chain = Kette, graze = Streifer
# multiplier = Faktor, meter = Timer, par = Par, star marks = Sterngrenzen, hint = Tipp
# ghost = Geist, replay = Replay, seat = Platz, pickup = Extra, piece = Objekt, rival = Rivale
# gate = Tor, door = Tür, plate = Platte, switch = Schalter, mark = Marke, crate = Kiste
# husk = Schale, toadstool = Giftpilz, Home = Hauptmenü, Settings = Optionen, Scores = Rekorde

language-name = Deutsch
language-english-name = German
language-scripts = {""}
language-alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ
language-first-weekday = 1
