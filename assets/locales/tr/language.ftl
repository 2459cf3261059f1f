### Written by a language model, and not yet checked by native speakers.

# The player is "sen". No suffix is ever attached to a variable, since its harmony cannot be known.
#
# apple = elma, food = yiyecek, board = alan, cell = kare, edge = kenar, wall = duvar, step = adım
# length = boy, solid = katı, wrapping = geçişli, crash = çarpma, score = skor, point = puan
# best = rekor, goal = hedef, level = bölüm, campaign = Macera, Home = Ana menü, pad = kumanda
# twist = çeşni, feat = başarım, look = görünüm, streak = seri, star marks = yıldız eşikleri
# Rush = Depar, perk = yetenek, trail = dizi, line = hat, clean line = temiz hat, chain = zincir
# graze = sıyırma, meter = gösterge, multiplier = çarpan, par = ideal, ghost = hayalet, replay = tekrar
# Versus = Kapışma, match = maç, round = tur, seat = koltuk, pickup = güçlendirme, phantom = ruh
# piece = parça, gate = bariyer, door = kapı, plate = plaka, switch = şalter, mark = işaret
# crate = sandık, husk = kabuk, hurdle = çit, hedge = çalı, obstacle = engel, warp = geçit

language-name = Türkçe
language-english-name = Turkish
language-scripts = {""}
language-alphabet = ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ
language-first-weekday = 1
