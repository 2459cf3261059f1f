### Written by a language model, and not yet checked by native speakers.

# Neutral Spanish for Spain and Latin America: "tú", never "vosotros" or "coger".
#
# apple = manzana, food = comida, board = tablero, cell = casilla, step = paso, length = longitud
# edge = borde, wall = muro, start = origen, exit = salida, goal = objetivo, Home = Inicio
# game (played) = partida, match = combate, round = ronda, seat = puesto, lobby = sala, computer = CPU
# daily game = reto diario, streak = racha, best = récord, ghost = fantasma, replay = repetición
# twist = variante, feat = logro, look = aspecto, pickup = poder, hint = pista, par = par
# perk = ventaja, trail = hilera, clean line = línea limpia, chain = cadena, graze = roce, meter = medidor
# gate = reja, door = puerta, plate = placa, switch = palanca, crate = caja, mark = marca
# husk = cáscara, spikes = púas, hurdle = valla, hedge = seto, toadstool = hongo, star marks = umbrales
# key = llave (on the board), tecla (keyboard), clave (in a file), pad = mando, warp = teletransporte

language-name = Español
language-english-name = Spanish
language-scripts = {""}
language-alphabet = ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚÜ
language-first-weekday = 1
