desktop-generic-name = Yılan oyunu
desktop-comment = Aç bir yılana yön ver, kendini ısırmamaya bak
desktop-keywords = yılan;yilan;oyun;atari;arcade;snake;
desktop-description = Akıcı hareketleri ve hızına yetişen kontrolleriyle yılan oyunu. İçinde Depar ve üç mod daha, çeşniler, kazanılacak madalyalar ve yılanlar, günlük oyun, macera, bulmacalar, bölüm editörü, tekrarlar, sekiz kişiye kadar maçlar ve hep kazanan bir otopilot var.
desktop-replay = Copperhead tekrarı
