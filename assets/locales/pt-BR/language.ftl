### Written by a language model, and not yet checked by native speakers.

# The player is "você". Instructions are imperatives, and buttons are infinitives.
# apple = maçã; food = comida; snake = cobra; tail = cauda; length = tamanho; step = passo
# board = tabuleiro; cell = casa; edge = borda; wrapping edge = borda aberta; wall = parede
# game = jogo; match = partida; round = rodada; level = fase; puzzle = enigma; goal = meta
# twist = variante; feat = conquista; look = visual; custom game = jogo livre; share = enviar
# score table = placar; best = recorde; streak = sequência; par = ideal; crash = batida
# perk = vantagem; trail = trilha; clean line = linha perfeita; chain = combo; graze = raspão
# meter = medidor; ghost = fantasma; phantom = espectro; replay = replay; boss = chefe
# lobby = sala; seat = vaga; pickup = item; computer = CPU; pad = controle; steer = guiar
# gate = grade; door = porta; plate = placa; switch = alavanca; mark = alvo; crate = caixa
# husk = casca; hurdle = barreira; hedge (twist) = moita; start = largada; warp = teleporte

language-name = Português (Brasil)
language-english-name = Brazilian Portuguese
language-scripts = {""}
language-alphabet = AÁÂÃBCÇDEÉÊFGHIÍJKLMNOÓÔPQRSTUÚVWXYZ
language-first-weekday = 7
