solve-no-solution = çözümü yok
solve-limit = { $positions } konumluk sınır içinde çözüm bulunamadı, yine de bir çözümü olabilir
solve-cancelled = arama iptal edildi
solve-not-a-puzzle = bu bir bulmaca değil, bulmacalar için “goal: puzzle” gerekir

notice-thing-puzzles = bulmacalar
notice-puzzles-unreadable = { $error }. Bulmacalardaki ilerlemen kaydedilmiyor.
notice-puzzles-rescued = Bulmaca dosyası bozulmuş. Copperhead { $count } sonucu kurtardı ve dosyayı { $kept } olarak sakladı.

puzzles = Bulmacalar
puzzles-total = { $par ->
    [0] { $solved }/{ $count } çözüldü
   *[other] { $solved }/{ $count } çözüldü, { $par } tanesi ideal
}
puzzles-title = { $number }. { $name }
puzzles-begun = Başlandı
puzzles-solved = Çözüldü
puzzles-at-par = İdeal

puzzle = Bulmaca
puzzle-number = Bulmaca { $number }/{ $count }
puzzle-par = İdeal { $par }
puzzle-par-and-best = İdeal { $par }, rekor { $best }
puzzle-step = Adım at
puzzle-go-there = Oraya git
puzzle-undo = Geri al
puzzle-redo = Yinele
puzzle-hint = İpucu
help-undo = Bulmaca: geri al
help-redo = Bulmaca: yinele
help-hint = Bulmaca: ipucu
puzzle-stuck = Sıkıştın. Geri al ya da baştan al.
puzzle-thinking = Düşünüyorum…
puzzle-thinking-long = Düşünüyorum… %{ $percent }
puzzle-go = { $steps ->
    [1] { $way }. Bu son adım.
   *[other] { $way }. { $steps } adım kaldı.
}
puzzle-go-over-par = { $steps ->
    [1] { $way }. Bu son adım, ideali { $over } adım aşacaksın.
   *[other] { $way }. { $steps } adım kaldı, ideali { $over } adım aşacaksın.
}
puzzle-go-back = Buradan ötesi yok. { $steps } adım geri al.
puzzle-unsolvable = Bu bulmacanın çözümü yok.
puzzle-too-large = Buradan sonra aranamayacak kadar çok yol var.

puzzle-solved = Çözdün!
puzzle-at-par = İdeal çözüm!
puzzle-shortest = Daha kısa bir yol yok.
puzzle-over-par = İdeal { $par }, sende { $steps } adım fazla
puzzle-all-solved = { $count } bulmacanın hepsini çözdün!
puzzle-next = Sonraki bulmaca

puzzle-spoken = { $name }, bulmaca. Her yön bir adımdır. Backspace geri alır, H ipucu verir.
puzzle-row = Satır { $row }: { $cells }
puzzle-place = Satır { $row }, sütun { $column }. { $around }
puzzle-beside = { $way }: { $thing }
puzzle-refused = Yol kapalı. { $beside }

thing-on = { $under } üstünde { $over }
thing-floor = zemin
thing-wall = duvar
thing-head = baş
thing-body = gövde
thing-tail = kuyruk
thing-apple = elma
thing-spiked = dikenli elma
thing-husk = kabuk { $number }
thing-poison = zehir
thing-crate = sandık
thing-mark = işaret
thing-key = anahtar { $number }
thing-door = kapı { $number }
thing-portal = portal { $number }
thing-arrow = { LOWER_FIRST($way) } ok
thing-hurdle = çit
thing-plate = plaka
thing-switch = şalter
thing-shut-gate = kapalı bariyer
thing-open-gate = açık bariyer
thing-exit = çıkış
thing-obstacle = engel
thing-item = nesne

level-one-step-at-a-time = Adım adım
    .hint = Sen kıpırdamadan hiçbir şey kıpırdamaz. Tüm elmaları ye, sonra çıkışa git.
level-last-things-last = Her şey sırayla
    .hint = Yılan geri gidemez ama sen gidebilirsin: istediğin kadar geri al.
level-full-house = Tıklım tıklım
    .hint = Sen yerken kuyruğun yerinde kalır.
level-room-to-turn = Dönüş payı
    .hint = Başın kuyruğunun hemen ardından gidebilir.
level-fire-doors = Acil çıkış
    .hint = Anahtar kendi rengindeki kapıları açar. Girmeden önce iyi bak.
level-elbow-room = Yerim dar
    .hint = Boş bir dolap neden kilitlenir ki?
level-by-the-numbers = Sıra sıra
    .hint = Sırayla ye. Sırası gelmeyen elma duvar kadar katıdır.
level-back-stairs = Arka merdiven
    .hint = Ön kapıdan girilir ama her zaman çıkılmaz.
level-wrong-way = Ters yön
    .hint = Ok seni kendi yönüne çevirir. Oka tersten girilmez.
level-the-scenic-route = Manzaralı yol
    .hint = Baş nereye, kuyruk oraya. Baş durursa o da durur.
level-bitter-medicine = Acı reçete
    .hint = Zehirli mantar boyunu üç kare kısaltır ama ikinin altına düşürmez.
level-whirlpool = Girdap
    .hint = Her zehir zarar vermez.
level-no-pulling = İtiniz
    .hint = Sandığı işaretine it, elmaya dönüşsün.
level-uncorked = Tıpa
    .hint = İşareti olmayan sandık yalnızca ayak bağıdır.
level-mind-your-tail = Kuyruğunu kolla
    .hint = Başın gibi sandık da o an boşalan bir kareye girebilir.
level-removals = Nakliyat
    .hint = İki sandık da iki işaretten herhangi birine gidebilir.
level-a-long-reach = Boylu boyunca
    .hint = Plaka, üstünde kuyruğunun ucu bile kalsa bariyerleri çalıştırır.
level-dawdle = Ağırdan al
    .hint = Bu bariyer, plakaya bir şey gelene kadar açık kalır.
level-foot-in-the-door = Kapı aralığı
    .hint = Bariyer asla bir yılanın üstüne kapanmaz.
level-paperweight = Sabır taşı
    .hint = Sandık da yılan kadar ağırdır, üstelik daha sabırlıdır.
level-side-entrance = Yan giriş
    .hint = Portala hangi yönde girersen o yönde çıkarsın.
level-special-delivery = Kargonuz var
    .hint = Portallar yalnızca yılanlar için değil.
level-airlock = Hava kilidi
    .hint = Şalter tüm bariyerleri çalıştırır, yani bu ikisi aynı anda açık olamaz. Yoksa olur mu?
level-the-last-door = Son kapı
    .hint = Burada yeni bir şey yok.
