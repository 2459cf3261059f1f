### Written by a language model, and not yet checked by native speakers.

# The player is "tu", and no adjective or participle agrees with them.
#
# apple = mela, food = cibo, board = campo, cell = casella, step = passo, length = lunghezza
# edge = bordo, wall = muro, floor = terreno, start = partenza, exit = uscita, goal = obiettivo
# crash = schianto, turn = svolta, best = record, table = classifica, ghost = fantasma, replay = replay
# game (played) = partita, match = incontro, round = round, seat = posto, lobby = sala, computer = CPU
# daily game = sfida giornaliera, streak = serie, puzzle = enigma, hint = indizio, par = par
# twist = variante, feat = impresa, look = aspetto, pickup = potere, star marks = soglie
# perk = vantaggio, trail = scia, clean line = linea perfetta, chain = catena, graze = sfioramento
# meter = carica, gate = cancello, door = porta, plate = pedana, switch = leva, crate = cassa
# mark = segno, husk = guscio, spikes = spine, hurdle = transenna, hedge = siepe, toadstool = fungo
# beetle = scarabeo, piece = elemento, warp = teletrasporto
# key = chiave (on the board or in a file), tasto (on the keyboard)

language-name = Italiano
language-english-name = Italian
language-scripts = {""}
language-alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZÀÈÉÌÒÙ
language-first-weekday = 1
