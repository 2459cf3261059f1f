notice-file-error = { $error }.

notice-unsaved = Henüz kaydedilmedi: { $things }
notice-retrying = { $error }. Copperhead şunları kaydetmeyi yeniden deneyecek: { $things }.
notice-closed-unsaved = Copperhead şunları kaydedemeden kapandı: { $things }. { $error }.
notice-all-saved = Her şey kaydedildi.
notice-thing-campaign = Macera yıldızları
notice-thing-progress = koleksiyon
notice-thing-draft = editördeki bölüm
notice-thing-scores = skorlar
notice-thing-settings = ayarlar
notice-thing-unfinished = yarım kalan oyun

notice-scores-newer = { $error }. Dosyaya dokunulmadı, yeni skorlar kaydedilmiyor.
notice-scores-rescued = Skor dosyası bozulmuş. Copperhead { $games } oyunu kurtardı ve dosyayı { $kept } olarak sakladı.
notice-progress-unreadable = { $error }. Dosyaya dokunulmadı, yeni madalya ve başarımlar kaydedilmiyor.
notice-progress-rescued = Madalya ve başarım dosyası bozulmuş. Copperhead kurtarabildiğini kurtardı ve dosyayı { $kept } olarak sakladı.
notice-campaign-unreadable = { $error }. Macera’daki ilerlemen kaydedilmiyor.
notice-campaign-rescued = Macera dosyası bozulmuş. Copperhead { $levels } bölümü kurtardı ve dosyayı { $kept } olarak sakladı.
notice-draft-unreadable = Editördeki taslak okunamıyor ({ $cause }). Dosya { $kept } olarak saklandı.

notice-unfinished-taken = O oyuna başka bir pencerede devam edilmiş.
notice-unfinished-kept = Yarım kalan bir oyuna devam edilemiyor, çünkü { $cause }. Dosya { $kept } olarak saklandı.
notice-unfinished-not-kept = Yarım kalan bir oyuna devam edilemiyor, çünkü { $cause }. { $error }.
notice-unfinished-left = { $path } dosyasına dokunulmadı, çünkü { $cause }.

notice-settings-unreadable = { $error }. Varsayılan ayarlar kullanılıyor.
notice-settings-newer = { $path } daha yeni bir Copperhead sürümüne ait. Dosyaya dokunulmadı, değişiklikler kaydedilmiyor.
notice-settings-set-aside = Ayarlar okunamıyor (satır { $line }: { $cause }). Dosya { $kept } olarak saklandı.
notice-settings-skipped =
    { $count ->
        [1] settings.toml: { $line } numaralı satır atlandı ({ $cause }).
       *[other] settings.toml: { $lines } numaralı satırlar atlandı (satır { $line }: { $cause }).
    }
notice-settings-not-key-value = anahtar = değer biçiminde değil
notice-settings-set-again = aynı ayar { $line } numaralı satırda yeniden veriliyor
notice-settings-unknown = settings.toml: { $name } diye bir ayar yok.
notice-settings-misplaced = settings.toml: { $name } diye bir ayar yok. Onu ilk [tablo] satırının üstüne taşı.
notice-settings-same-key = settings.toml: { $one } ve { $other } aynı tuşu kullanıyor.
notice-settings-bad-value = settings.toml: { $name } ayarı { $text } olamaz. Beklenen: { $choices }.

notice-choices-range = { $least } ile { $most } arası
notice-choices-switch = true veya false
notice-choices-name = en çok { $letters } harf
notice-choices-monitor = pencerenin en son bulunduğu monitör
notice-choices-key = W, Up veya Num8 gibi bir tuş (Esc, Enter, Space, Tab ve F11 hariç)
notice-choices-twists = none veya feast:5 dark gibi adlar (portal ile mirror birlikte olmaz)
notice-choices-edges = solid veya wrap
notice-choices-scoring = count, flat:N, decay, level veya rush
notice-choices-size = sütun x satır, 5x5 ile 128x128 arası
notice-choices-snake = Koleksiyon’dan bir yılan, örneğin copperhead veya garter
notice-choices-food = Koleksiyon’dan bir yiyecek, örneğin apple veya cherries
notice-choices-theme = auto, copper, meadow, lcd veya high-contrast
notice-choices-mode = classic, arcade, pocket, rush veya custom
notice-choices-bonus = none, arcade veya pocket
