ready-invitation = Aperte uma direção para começar
ready-drag = Arraste para começar
ready-twist = { $name }: { $about }
ready-start = Começar
ready-spoken = { $game }. Aperte uma direção para começar.

goal-foods = { $apples ->
        [1] Coma uma maçã.
       *[other] Coma { $apples } maçãs.
    }
goal-all = Coma todas as maçãs.
goal-exit = Chegue à saída.
goal-survive = Resista por { $time }. Cada maçã desconta tempo.
goal-length = Fique com o tamanho exato de { $length }.
goal-outscore = { $apples ->
        [1] Coma uma maçã antes da sua rival.
       *[other] Coma { $apples } maçãs antes da sua rival.
    }
goal-boss = Derrote o chefe. As setas mostram a rota dele, e as casas vermelhas, os ataques.
goal-then-exit = Depois, chegue à saída.

pieces = Nas fases
piece-next-food = Próxima maçã
    .about = Na campanha, um anel pontilhado mostra onde ela vai surgir.
piece-exits = Saídas
    .about = A casa quadriculada se acende quando a meta é cumprida. Aí é só entrar.
piece-enemies = Rivais e chefes
    .about = Coma mais que a rival. Canse o chefe até zerar a barra dele e morda a cauda brilhante.
piece-numbers = Números
    .about = Coma na ordem. Até chegar a vez dela, a maçã fica numa casca mortal.
piece-doors = Portas
    .about = Abrem quando você tem todas as chaves da mesma cor.
piece-arrows = Setas
    .about = Levam você para onde apontam. Nunca entre na contramão.
piece-patrols = Besouros
    .about = Seguem um trajeto fixo e dão meia-volta ao topar com seu corpo.
piece-switches = Alavancas
    .about = Passe por uma e todas as grades abrem ou fecham.
piece-plates = Placas
    .about = Acionam as grades enquanto houver algo em cima.
piece-crates = Caixas
    .about = Empurre, mas nunca contra a parede.
piece-hurdles = Barreiras
    .about = Você salta por cima, então ali dá para cruzar o próprio corpo.
piece-poison = Veneno
    .about = Tira três do seu tamanho.

panel-own-best = Seu recorde é { $score }
panel-steps = Passos
panel-stars-within = { $stars ->
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    } em até { $steps }
panel-one-star = Concluir dá 1 estrela
panel-next-apple = Próxima maçã
panel-time-left = Tempo restante
panel-length = Tamanho
panel-rival = Rival
panel-bites = Mordidas
panel-exit-open = A saída abriu!
panel-too-long = { $by } acima da meta
panel-split = Até { $apples }
panel-split-best = recorde { $time }
panel-split-sooner = { $time } −{ $seconds },{ $tenths }
panel-split-later = { $time } +{ $seconds },{ $tenths }

meal-points = +{ $points }
meal-poison = Eca!

pause-title = Pausa
pause-resume = Continuar
pause-leave = Sair

crash-edge = Você bateu na borda
    .other = Ela bateu na borda.
crash-wall = Você bateu na parede
    .other = Ela bateu na parede.
crash-itself = Você se mordeu
    .other = Ela se mordeu.
crash-rival = Você bateu em outra cobra
    .other = Ela bateu em outra cobra.
crash-guard = Você bateu nos espinhos
    .other = Ela bateu nos espinhos.
crash-crate = Você bateu numa caixa emperrada
    .other = Ela bateu numa caixa emperrada.
crash-statue = Você bateu numa estátua
    .other = Ela bateu numa estátua.
crash-mine = Uma mina pegou você
    .other = Ela foi pega por uma mina.
crash-hedge = Você bateu numa moita
    .other = Ela bateu numa moita.
crash-door = Você bateu numa porta trancada
    .other = Ela bateu numa porta trancada.
crash-gate = Você bateu numa grade fechada
    .other = Ela bateu numa grade fechada.
crash-arrow = Você entrou na contramão
    .other = Ela entrou na contramão.
crash-patrol = Você bateu num besouro
    .other = Ela bateu num besouro.
crash-enemy = Você bateu na outra cobra
    .other = Ela bateu na outra cobra.

results = Resultado
results-goal = Meta cumprida!
results-lost = Sua rival chegou primeiro
results-full = Você encheu o tabuleiro!
results-score = { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }
results-place = { $place }º lugar no placar
results-figures = Tamanho { $length } · { $time }
results-practice = Jogos com seed escolhida não entram no placar.
results-no-score = Basta uma maçã para entrar no placar.
results-first = Você estreou este placar!
results-over-best = Recorde batido por { $points }!
results-under-best = { $points ->
        [one] Faltou { $points } para o recorde
       *[other] Faltaram { $points } para o recorde
    }
results-equals-best = Igualou seu recorde
results-short-of-goal = { $apples ->
        [one] Faltou { $apples } maçã para a meta
       *[other] Faltaram { $apples } maçãs para a meta
    }
results-sign = Incluir seu nome
results-level = Fase concluída!
results-steps = { $steps ->
        [0] { $steps } passos
        [one] { $steps } passo
       *[other] { $steps } passos
    }
results-next-star = { $steps ->
        [one] { $steps } passo a menos dá outra estrela.
       *[other] { $steps } passos a menos dão outra estrela.
    }
results-next-level = Próxima fase

race-about = A cobra transparente é um fantasma. Ele não encosta em você: é só fazer mais pontos.
race-ghost = A superar
race-ghost-of = Supere { $name }
race-ahead = { $points } à frente
race-behind = { $points } atrás
race-level = Empate com o fantasma
race-won = { $points ->
        [0] Você venceu o fantasma, com menos passos!
       *[other] Você venceu o fantasma por { $points }!
    }
race-lost = { $points ->
        [0] O fantasma venceu, com menos passos
       *[other] O fantasma venceu por { $points }
    }
race-drawn = Você empatou com o fantasma

checking = Verificando o replay

viewer-replay = Replay
viewer-replay-by = Replay de { $name }
viewer-play = Reproduzir
viewer-again = Rever
viewer-lost = A rival chegou primeiro.
viewer-seek = Buscar
viewer-step = Passo { $step }
viewer-step-back = Voltar passo
viewer-step-on = Avançar passo
viewer-rate = { $rate }×
viewer-half-rate = ½×
viewer-path = Ver rota
viewer-goal = Meta cumprida em { $steps ->
        [one] { $steps } passo
       *[other] { $steps } passos
    }.
viewer-won = Ela encheu o tabuleiro em { $steps ->
        [one] { $steps } passo
       *[other] { $steps } passos
    }.
viewer-unfinished = O jogo parou aqui.
viewer-autopilot-won = Jogo perfeito! O autopiloto encheu o tabuleiro em { $steps ->
        [one] { $steps } passo
       *[other] { $steps } passos
    }.
viewer-autopilot-gave-up = O autopiloto não achou caminho até a comida e desistiu.
