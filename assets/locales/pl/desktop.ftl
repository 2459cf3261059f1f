desktop-generic-name = Wąż
desktop-comment = Steruj głodnym wężem i nie ugryź się w ogon
desktop-keywords = snake;wąż;waz;wężyk;arcade;zręcznościowa;
desktop-description = Gra w węża z płynnym ruchem i sterowaniem, które za tobą nadąża. Czekają Sprint i trzy inne tryby, warianty zasad, medale i węże do zdobycia, gra dnia, kampania, zagadki, edytor poziomów, powtórki, mecze nawet dla ośmiu graczy oraz autopilot, który zawsze wygrywa.
desktop-replay = Powtórka z gry Copperhead
