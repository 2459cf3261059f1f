desktop-generic-name = Jogo da cobrinha
desktop-comment = Guie uma cobra faminta e tente não se morder
desktop-keywords = cobra;cobrinha;serpente;minhoca;arcade;fliperama;snake;
desktop-description = O jogo da cobrinha com movimento suave e comandos que acompanham seu ritmo. Tem o Rush e mais três modos, variantes, medalhas e cobras para ganhar, jogo diário, campanha, enigmas, editor de fases, replays, partidas para até oito jogadores e um autopiloto que sempre vence.
desktop-replay = Replay do Copperhead
