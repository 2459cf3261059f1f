settings-music = Müzik
    .detail = Her dünyanın seninle büyüyen bir ezgisi var. %0 müziği kapatır.
settings-effects = Efektler
    .detail = Yeme, dönme, çarpma ve menü sesleri.
