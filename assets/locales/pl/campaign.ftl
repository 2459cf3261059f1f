world-garden = Ogród
    .story = Ślimaki szepczą o miedzianej koronie, hen, daleko stąd.
    .finished = W ostatnim żywopłocie jest dziura, a za nią ciepły piasek.
    .homeward = A oto i żywopłot, i dziura w nim, i zapach skoszonej trawy.
world-dunes = Wydmy
    .story = Ktoś wlókł po tym piasku coś ciężkiego.
    .onward = Ruszaj na Wydmy
    .finished = Piasek robi się wilgotny. Gdzieś w oddali kumkają żaby.
    .homeward = Wiatr zatarł ślady wszystkich twoich złych skrętów.
world-marsh = Bagna
    .story = Trop ginie w błocie, ale świetliki znają drogę.
    .onward = Ruszaj na Bagna
    .finished = Mgła się podnosi i odsłania białą górę.
    .homeward = Świetliki odprowadzają cię na drugi brzeg. Zawsze mówiły, że ci się uda.
world-glacier = Lodowiec
    .story = To nie miejsce dla zimnokrwistych. Na śniegu leży miedziany pył.
    .onward = Ruszaj na Lodowiec
    .finished = Spod lodu unosi się dym.
    .homeward = Na śniegu wciąż widać twój dawny ślad. Zostawił go o wiele krótszy wąż.
world-foundry = Huta
    .story = Tu odlano koronę, a ogień płonie do dziś.
    .onward = Ruszaj do Huty
    .finished = Za ostatnim piecem schody wiodą w dół.
    .homeward = Młoty milkną jeden po drugim, by popatrzeć, jak mija je dzieło ich życia.
world-caverns = Jaskinie
    .story = Na samym dnie czeka Miedziany Król.
    .onward = Zejdź do Jaskiń
    .finished = Król rozluźnia sploty. Korona toczy się po ziemi i staje tuż przed twoim nosem.
    .homeward = Korona jest cięższa, niż się zdawało. Królowi bez niej chyba ulżyło.

campaign-standing = Poziom { $level }/{ $levels }
campaign-worlds = Inne światy
campaign-previous = Poprzedni świat
campaign-next = Następny świat
campaign-boss = boss
campaign-how-to-open = Aby odblokować, ukończ poziom { $levels }.

campaign-world-finished = Świat ukończony!
campaign-finished = Król pokonany!
campaign-take-crown = Weź koronę
campaign-new-best = { $steps ->
        [one] Rekord pobity o { $steps } krok.
        [few] Rekord pobity o { $steps } kroki.
       *[many] Rekord pobity o { $steps } kroków.
    }
campaign-skip = Pomiń na razie
campaign-short-of-exit = Zostało tylko wyjście
campaign-short-of-steps = { $steps ->
        [one] Zabrakło { $steps } kroku
        [few] Zabrakło { $steps } kroków
       *[many] Zabrakło { $steps } kroków
    }
campaign-wrong-length = Twoja długość: { $length }, a trzeba { $needed }
campaign-short-of-boss = Ugryzienia: { $done } z { $needed }

ending = Zakończenie
ending-next = Dalej
ending-skip = Pomiń
ending-title = Znów w domu
ending-leave = Do mapy
ending-last-line = Zostawiasz koronę na trawniku. Obok leży jabłko, a samo się przecież nie zje.
ending-totals = { $steps ->
        [one] { $levels } z { $count } poziomów w { $steps } kroku oraz { $stars }.
        [few] { $levels } z { $count } poziomów w { $steps } krokach oraz { $stars }.
       *[many] { $levels } z { $count } poziomów w { $steps } krokach oraz { $stars }.
    }
ending-levels-left = { $levels ->
        [one] Na ukończenie czeka jeszcze jeden poziom. Znajdziesz go na mapie.
        [few] Na ukończenie czekają jeszcze { $levels } poziomy. Znajdziesz je na mapie.
       *[many] Na ukończenie czeka jeszcze { $levels } poziomów. Znajdziesz je na mapie.
    }
ending-stars-left = { $stars ->
        [one] Do zdobycia została jedna gwiazdka. Przejdź poziom w mniejszej liczbie kroków.
        [few] Do zdobycia zostały { $stars } gwiazdki. Przejdź poziomy w mniejszej liczbie kroków.
       *[many] Do zdobycia zostało { $stars } gwiazdek. Przejdź poziomy w mniejszej liczbie kroków.
    }
ending-nothing-left = Masz wszystkie gwiazdki. Zostały ci już tylko własne rekordy i zagadki.
