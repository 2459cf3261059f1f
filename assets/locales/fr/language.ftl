### Written by a language model, and not yet checked by native speakers.

# The player is "tu", and has no gender. U+00A0 goes before a colon, semicolon, exclamation mark,
# question mark or percent sign, and inside guillemets.
#
# apple = pomme, food (a look) = aliment, board = plateau, cell = case, step = pas, edge = bord
# wall = mur, crash = choc, twist = variante, maze = labyrinthe, feat = exploit, look = style
# best = record, table = classement, scoring = barème, daily = défi du jour, streak = série
# perk = atout, trail = piste, clean line = ligne parfaite, chain = combo, graze = frôlement
# meter = jauge, puzzle = énigme, par = idéal, star marks = paliers, hint = indice
# ghost = fantôme, phantom = spectre, replay = replay, seed = graine
# lobby = salon, seat = place, round = manche, pickup = objet, computer player = ordi
# piece = élément, gate = grille, door = porte, portal = portail, warp = téléporteur
# plate = dalle, switch = levier, mark = cible, crate = caisse, husk = bogue, spikes = piques
# hurdle = barrière, hedge = haie, beetle = scarabée, toadstool = champignon

language-name = Français
language-english-name = French
language-scripts = {""}
language-alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZÀÂÇÉÈÊËÎÏÔ
language-first-weekday = 1
