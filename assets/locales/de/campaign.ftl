world-garden = Der Garten
    .story = Die Schnecken raunen von einer Kupferkrone in weiter Ferne.
    .finished = In der letzten Hecke klafft eine Lücke, dahinter liegt warmer Sand.
    .homeward = Und da ist die Hecke, und die Lücke darin, und der Duft von frisch gemähtem Gras.
world-dunes = Die Dünen
    .story = Etwas Schweres wurde durch diesen Sand geschleift.
    .onward = Auf in die Dünen
    .finished = Der Sand wird feucht. Irgendwo da vorn quaken Frösche.
    .homeward = Der Wind hat all deine Irrwege längst verweht.
world-marsh = Das Moor
    .story = Die Fährte versinkt, doch die Glühwürmchen kennen den Weg.
    .onward = Auf ins Moor
    .finished = Der Nebel hebt sich und gibt einen weißen Berg frei.
    .homeward = Die Glühwürmchen leuchten dir bis ans andere Ufer. Sie haben ja immer gesagt, du schaffst das.
world-glacier = Der Gletscher
    .story = Kein Ort für Kaltblüter. Auf dem Schnee liegt Kupferstaub.
    .onward = Auf zum Gletscher
    .finished = Unter dem Eis quillt Rauch hervor.
    .homeward = Im Schnee liegt noch deine alte Fährte. Sie stammt von einer viel kürzeren Schlange.
world-foundry = Die Gießerei
    .story = Hier wurde die Krone gegossen, und die Feuer brennen noch.
    .onward = Auf zur Gießerei
    .finished = Hinter dem letzten Ofen führt eine Treppe in die Tiefe.
    .homeward = Ein Hammer nach dem anderen hält inne, um seinem Meisterstück nachzusehen.
world-caverns = Die Höhlen
    .story = Ganz unten in der Tiefe wartet der Kupferkönig.
    .onward = Hinab in die Höhlen
    .finished = Der König streckt sich geschlagen aus. Die Krone rollt über den Boden und bleibt vor deiner Nase liegen.
    .homeward = Die Krone ist schwerer, als sie aussah. Der König wirkt ohne sie recht erleichtert.

campaign-standing = Level { $level }/{ $levels }
campaign-worlds = Andere Welten
campaign-previous = Vorige Welt
campaign-next = Nächste Welt
campaign-boss = Boss
campaign-how-to-open = Schaffe Level { $levels }, um dieses freizuschalten.

campaign-world-finished = Welt geschafft!
campaign-finished = Der König ist besiegt!
campaign-take-crown = Nimm die Krone
campaign-new-best = Neuer Rekord: { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritte
} weniger.
campaign-skip = Auslassen
campaign-short-of-exit = Nur der Ausgang fehlte noch
campaign-short-of-steps = { $steps ->
    [one] Nur ein Schritt fehlte noch
   *[other] { $steps } Schritte fehlten noch
}
campaign-wrong-length = Deine Länge war { $length }, das Ziel ist { $needed }
campaign-short-of-boss = { $done } von { $needed } Bissen

ending = Abspann
ending-next = Weiter
ending-skip = Überspringen
ending-title = Wieder daheim
ending-leave = Zur Karte
ending-last-line = Du lässt die Krone im Gras liegen. Da ist ein Apfel, und der frisst sich nicht von allein.
ending-totals = { $levels } von { $count } Leveln in { $steps ->
    [one] { $steps } Schritt
   *[other] { $steps } Schritten
}, dazu { $stars }.
ending-levels-left = { $levels ->
    [one] Ein Level wartet da draußen noch auf dich. Die Karte zeigt, welches.
   *[other] { $levels } Level warten da draußen noch auf dich. Die Karte zeigt, welche.
}
ending-stars-left = { $stars ->
    [one] Ein Stern ist noch zu holen: Schaffe ein Level mit weniger Schritten.
   *[other] { $stars } Sterne sind noch zu holen: Schaffe Level mit weniger Schritten.
}
ending-nothing-left = Alle Sterne gehören dir. Zu knacken bleiben nur deine eigenen Rekorde – und die Rätsel.
