world-garden = Il Giardino
    .story = Le lumache parlano di una corona di rame, lontano lontano.
    .finished = Nell’ultima siepe c’è un varco e, al di là, sabbia calda.
    .homeward = Ed ecco la siepe, e il suo varco, e il profumo dell’erba tagliata.
world-dunes = Le Dune
    .story = Su questa sabbia hanno trascinato qualcosa di pesante.
    .onward = Verso le Dune
    .finished = La sabbia si fa umida. Da qualche parte, più avanti, ci sono delle rane.
    .homeward = Il vento ha cancellato tutte le tue svolte sbagliate.
world-marsh = La Palude
    .story = Le tracce affondano, ma le lucciole sanno la strada.
    .onward = Verso la Palude
    .finished = La nebbia si alza e svela una montagna bianca.
    .homeward = Le lucciole ti fanno luce fino all’altra riva. L’avevano sempre detto, che ce l’avresti fatta.
world-glacier = Il Ghiacciaio
    .story = Brutto posto per chi ha sangue freddo. Sulla neve, polvere di rame.
    .onward = Verso il Ghiacciaio
    .finished = Da sotto il ghiaccio sale del fumo.
    .homeward = Sulla neve c’è ancora la tua vecchia traccia. L’ha lasciata un serpente molto più corto.
world-foundry = La Fonderia
    .story = La corona è stata forgiata qui, e i fuochi ardono ancora.
    .onward = Verso la Fonderia
    .finished = Dietro l’ultima fornace, una scala scende nel buio.
    .homeward = Uno dopo l’altro i magli si fermano, per veder passare il loro capolavoro.
world-caverns = Le Caverne
    .story = In fondo a tutto, il Re di Rame ti aspetta.
    .onward = Giù nelle Caverne
    .finished = Il Re scioglie le spire. La corona rotola a terra e si ferma davanti al tuo muso.
    .homeward = La corona pesa più di quanto sembrasse. Il Re, senza, ha un’aria piuttosto sollevata.

campaign-standing = Livello { $level }/{ $levels }
campaign-worlds = Altri mondi
campaign-previous = Mondo precedente
campaign-next = Mondo successivo
campaign-boss = boss
campaign-how-to-open = Completa il livello { $levels } per sbloccare questo.

campaign-world-finished = Mondo completato!
campaign-finished = Il Re è sconfitto!
campaign-take-crown = Prendi la corona
campaign-new-best = Record battuto di { $steps }.
campaign-skip = Salta per ora
campaign-short-of-exit = Mancava solo l’uscita
campaign-short-of-steps = { $steps ->
    [one] Mancava un solo passo
   *[other] Mancavano { $steps } passi
}
campaign-wrong-length = La tua lunghezza era { $length }, l’obiettivo è { $needed }
campaign-short-of-boss = { $done ->
    [one] { $done } morso su { $needed }
   *[other] { $done } morsi su { $needed }
}

ending = Il finale
ending-next = Avanti
ending-skip = Salta
ending-title = Di nuovo a casa
ending-leave = Alla mappa
ending-last-line = Lasci la corona sul prato. C’è una mela, e non si mangerà da sola.
ending-totals = { $levels ->
    [one] { $levels } livello
   *[other] { $levels } livelli
} su { $count } in { $steps ->
    [one] { $steps } passo
   *[other] { $steps } passi
}, con { $stars }.
ending-levels-left = { $levels ->
    [one] Là fuori c’è ancora un livello da completare. Lo trovi sulla mappa.
   *[other] Là fuori ci sono ancora { $levels } livelli da completare. Li trovi sulla mappa.
}
ending-stars-left = { $stars ->
    [one] Resta una stella: per averla, completa un livello in meno passi.
   *[other] Restano { $stars } stelle: per averle, completa i livelli in meno passi.
}
ending-nothing-left = Tutte le stelle sono tue. Ti restano solo i tuoi record da battere, e gli enigmi.
