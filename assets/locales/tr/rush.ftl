mode-rush = Depar
    .about = Üç dakikan var. Dizileri tek hatta ye, zinciri koparma, yetenek seç.
scoring-rush = Depar
    .about = Art arda yenen elmaların değeri giderek artar, çarpanla da katlanır.

error-rush-snakes = Depar yalnızca tek yılanla oynanır
error-rush-twist = Depar, “{ $twist }” ile birlikte oynanamaz: kendi elmaları ve çarpma kuralları vardır, yalnızca { $allowed } ile oynanır

rush-lines = Diziyi temiz bir hatla ye
    .about = Art arda her elma daha değerlidir. Hepsini aralıksız yersen büyük bonus alırsın.
rush-chain = Zinciri koparma
    .about = Yedikçe çarpan ×8’e kadar çıkar. Gösterge boşalınca düşer.
rush-grazes = Sıyır geç
    .about = Duvarın ya da gövdenin dibinden geçmek de puan getirir.
rush-perks = Bir yetenek seç
    .about = Yarım dakikada bir üç tane belirir.
rush-crash = Çarpınca oyun bitmez
    .about = Zincirin kopar, boyunun yarısı ve dört saniyen gider. Süre de durmaz.

rush-multiplier = ×{ $times }
rush-chain-of = Zincir: { $apples }
rush-clean-line = Temiz hat! +{ $points }
rush-perks-held = Yeteneklerin
rush-helmet-used = Cezasız çarpma · Dön!
rush-time-lost = −{ $seconds } sn · Dön!

rush-over = Süre doldu!
rush-length = Boy { $length }
tally-apples = { $count } elma
tally-lines = { $count } temiz hat
tally-grazes = { $count } sıyırma
tally-summary = En uzun zincir { $chain } · { $crashes ->
    [0] çarpma yok
   *[other] { $crashes } çarpma
}

perk-slow-burn = Yavaş gösterge
    .about = Gösterge üçte bir daha yavaş boşalır.
perk-hot-streak = Hızlı çarpan
    .about = İki kat hızlı yükselir ama gösterge daha çabuk boşalır.
perk-turbo = Hızlan, +%20
    .about = Hız artar, puanlar %20 yükselir.
perk-cruise = Yavaşla, +%10
    .about = Hız düşer, puanlar %10 yükselir.
perk-diet = Kısa kal
    .about = Boyun yarıya iner ve daha kısa kalır.
perk-heavyweight = Boy kazandırır
    .about = İki kat hızlı uzarsın. Her kare %1 ekler.
perk-helmet = İki çarpma hakkı
    .about = Sonraki iki çarpman cezasızdır.
perk-scissors = Kuyruğu kes
    .about = Kendini ısırırsan yalnızca kuyruğun kopar.
perk-bumpers = Dost duvarlar
    .about = Duvarlar seni cezasız yana çevirir.
perk-daredevil = Sıyırma 3×
    .about = Sıyırmalar üç kat puan getirir, göstergeyi de korur.
perk-cherry = Son elma 3×
    .about = Dizinin son elması üç kat puan getirir.
perk-long-trails = Uzun diziler
    .about = Her dizi iki elma daha uzun ama daha uzaktadır.
perk-twin-trails = Çift dizi
    .about = Hep iki diziden birini seçebilirsin.
perk-next-door = Yakın diziler
    .about = Diziler yakınında başlar.
perk-overtime = Hatlara ek süre
    .about = Her temiz hat biraz süre ekler.
perk-cornering = Dönüşler 2×
    .about = Döner dönmez yenen elma iki kat puan getirir.
perk-all-in = +%25 ama riskli
    .about = Puanlar %25 yükselir. Çarpma 12 sn götürür.
perk-loose-line = Esnek hat
    .about = Arada dört boş adım olsa da elmalar art arda sayılır.
