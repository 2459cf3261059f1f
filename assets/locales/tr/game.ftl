ready-invitation = Başlamak için bir yöne bas
ready-drag = Başlamak için bir yöne sürükle
ready-twist = { $name }: { $about }
ready-start = Yön ver, başla
ready-spoken = { $game }. Başlamak için bir yöne bas.

goal-foods = { $apples } elma ye.
goal-all = Tüm elmaları ye.
goal-exit = Çıkışa ulaş.
goal-survive = { $time } boyunca dayan. Her elma süreyi kısaltır.
goal-length = Boyun tam { $length } olsun.
goal-outscore = Rakibinden önce { $apples } elma ye.
goal-boss = Boss’u yen. Oklar rotasını, kırmızı kareler saldırılarını gösterir.
goal-then-exit = Sonra çıkışa ulaş.

pieces = Bölümlerde
piece-next-food = Sıradaki elma
    .about = Macera’da nerede belireceğini noktalı bir halka gösterir.
piece-exits = Çıkışlar
    .about = Hedefe ulaşınca damalı bir kare yanar. Sonra o kareye git.
piece-enemies = Rakipler ve boss’lar
    .about = Rakipten çok ye. Boss’u çubuğu boşalana dek yor, parlayan kuyruğunu ısır.
piece-numbers = Numaralar
    .about = Sırayla ye. Sırası gelmeyenin kabuğu ölümcüldür.
piece-doors = Kapılar
    .about = Aynı renkteki tüm anahtarları toplayınca açılır.
piece-arrows = Oklar
    .about = Seni kendi yönüne çevirir. Sakın tersten girme.
piece-patrols = Böcekler
    .about = Yollarından şaşmaz, gövdene gelince geri dönerler.
piece-switches = Şalterler
    .about = Üstünden geçince tüm bariyerler açılır ya da kapanır.
piece-plates = Plakalar
    .about = Üstünde bir şey durduğu sürece bariyerleri çalıştırır.
piece-crates = Sandıklar
    .about = İtebilirsin ama sakın duvara itme.
piece-hurdles = Çitler
    .about = Üstünden atlarsın, orada kendi gövdeni bile aşabilirsin.
piece-poison = Zehir
    .about = Boyunu üç kare kısaltır.

panel-own-best = Senin rekorun { $score }
panel-steps = Adım
panel-stars-within = { $stars } yıldız: en çok { $steps }
panel-one-star = Bitirirsen bir yıldız
panel-next-apple = Sıradaki elma
panel-time-left = Kalan süre
panel-length = Boy
panel-rival = Rakip
panel-bites = Isırık
panel-exit-open = Çıkış açıldı!
panel-too-long = { $by } kare fazla
panel-split = { $apples } elma
panel-split-best = rekor { $time }
panel-split-sooner = { $time } −{ $seconds },{ $tenths }
panel-split-later = { $time } +{ $seconds },{ $tenths }

meal-points = +{ $points }
meal-poison = Iyy!

pause-title = Duraklatıldı
pause-resume = Devam et
pause-leave = Ayrıl

crash-edge = Kenara çarptın
    .other = Kenara çarptı.
crash-wall = Duvara çarptın
    .other = Duvara çarptı.
crash-itself = Kendini ısırdın
    .other = Kendini ısırdı.
crash-rival = Başka bir yılana çarptın
    .other = Başka bir yılana çarptı.
crash-guard = Dikenlere çarptın
    .other = Dikenlere çarptı.
crash-crate = Sıkışan sandığa çarptın
    .other = Sıkışan sandığa çarptı.
crash-statue = Heykele çarptın
    .other = Heykele çarptı.
crash-mine = Mayına yakalandın
    .other = Mayına yakalandı.
crash-hedge = Çalıya çarptın
    .other = Çalıya çarptı.
crash-door = Kilitli kapıya çarptın
    .other = Kilitli kapıya çarptı.
crash-gate = Kapalı bariyere çarptın
    .other = Kapalı bariyere çarptı.
crash-arrow = Oka tersten girdin
    .other = Oka tersten girdi.
crash-patrol = Böceğe çarptın
    .other = Böceğe çarptı.
crash-enemy = Öteki yılana çarptın
    .other = Öteki yılana çarptı.

results = Sonuçlar
results-goal = Hedefe ulaştın!
results-lost = Rakibin önce davrandı
results-full = Alanı doldurdun!
results-score = skor { $score }
results-place = tabloda { $place }. sıra
results-figures = Boy { $length } · { $time }
results-practice = Tohumu elle seçilen oyun tabloya girmez.
results-no-score = Tabloya girmek için bir elma yeter.
results-first = Bu tablonun ilk skoru!
results-over-best = { $points } puan farkla yeni rekor!
results-under-best = Rekoruna { $points } puan kalmıştı
results-equals-best = Rekorunu egale ettin
results-short-of-goal = Hedefe { $apples } elma kalmıştı
results-sign = Adını ekle
results-level = Bölüm bitti!
results-steps = { $steps } adım
results-next-star = { $steps } adım kısaltırsan bir yıldız daha.
results-next-level = Sonraki bölüm

race-about = Soluk yılan bir hayalet. Sana dokunamaz, skorunu geç yeter.
race-ghost = Geçilecek skor
race-ghost-of = Hedef: { $name }
race-ahead = { $points } puan öndesin
race-behind = { $points } puan geridesin
race-level = Hayaletle başa baş
race-won = { $points ->
    [0] Hayaleti adım farkıyla yendin!
   *[other] Hayaleti { $points } puan farkla yendin!
}
race-lost = { $points ->
    [0] Hayalet adım farkıyla kazandı
   *[other] Hayalet { $points } puan farkla kazandı
}
race-drawn = Hayaletle berabere kaldın

checking = Oyun tekrarı doğrulanıyor

viewer-replay = Tekrar
viewer-replay-by = Tekrar: { $name }
viewer-play = Oynat
viewer-again = Baştan
viewer-lost = Rakip önce davrandı.
viewer-seek = Sar
viewer-step = Adım { $step }
viewer-step-back = Adım geri
viewer-step-on = Adım ileri
viewer-rate = { $rate }×
viewer-half-rate = ½×
viewer-path = Yolu göster
viewer-goal = Hedefe { $steps } adımda ulaştı.
viewer-won = Alanı { $steps } adımda doldurdu.
viewer-unfinished = Oyun burada bırakılmış.
viewer-autopilot-won = Kusursuz oyun! Otopilot alanı { $steps } adımda doldurdu.
viewer-autopilot-gave-up = Otopilot yiyeceğe giden bir yol bulamadı ve pes etti.
