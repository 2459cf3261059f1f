daily-about = O mesmo jogo para todo mundo. Tente quantas vezes quiser: vencer o fantasma vale ouro.
daily-of = Diário, { $date }
    .practice = Treino, { $date }
daily-medal = { $medal } em { $date }
daily-next = Próximo jogo em { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-new-day = O dia virou, e este é o novo jogo.
daily-streak = { $days ->
        [0] Pontue hoje para iniciar uma sequência
        [one] Sequência: { $days } dia
       *[other] Sequência: { $days } dias
    }
daily-earlier = Mês anterior
daily-later = Próximo mês
daily-day = { $date }: { $title }. { $best }. { $medals } Agora só vale como treino.
    .today = Hoje: { $title }. { $best }. { $medals }
daily-marks = Medalhas com { $bronze }, { $silver } e { $gold }.
    .waiting = O fantasma está definindo as medalhas…
daily-copy = Copiar resultado
    .detail = Seu recorde do dia em uma linha, para colar na conversa.
daily-copied = Seu resultado foi copiado.
daily-result = Copperhead { $date } · { $title } · { $medal } { $score } · sequência de { $streak }

date-figures = { TWO_DIGITS($day) }/{ TWO_DIGITS($month) }/{ $year }
date-day-month = { $day ->
        [1] 1º
       *[other] { $day }
    } de { $month }
date-with-weekday = { UPPER_FIRST($weekday) }, { $date }
date-month-year = { UPPER_FIRST($month) } de { $year }
month-1 = janeiro
    .with-day = janeiro
month-2 = fevereiro
    .with-day = fevereiro
month-3 = março
    .with-day = março
month-4 = abril
    .with-day = abril
month-5 = maio
    .with-day = maio
month-6 = junho
    .with-day = junho
month-7 = julho
    .with-day = julho
month-8 = agosto
    .with-day = agosto
month-9 = setembro
    .with-day = setembro
month-10 = outubro
    .with-day = outubro
month-11 = novembro
    .with-day = novembro
month-12 = dezembro
    .with-day = dezembro
weekday-1 = segunda-feira
    .letter = S
weekday-2 = terça-feira
    .letter = T
weekday-3 = quarta-feira
    .letter = Q
weekday-4 = quinta-feira
    .letter = Q
weekday-5 = sexta-feira
    .letter = S
weekday-6 = sábado
    .letter = S
weekday-7 = domingo
    .letter = D

day-plain-1 = Arroz com feijão
day-plain-2 = Só você e as maçãs
day-maze-1 = Olha a parede
day-maze-2 = O caminho mais longo
day-rush-solid-1 = Hora do rush
day-rush-solid-2 = Pronto em 3 minutos
day-rush-wrap-1 = Sem parede, sem freio
day-rush-wrap-2 = Volta ao mundo
day-rush-mirror-1 = Dose dupla
day-rush-mirror-2 = Haja reflexo
day-rush-dark-1 = Corujão
day-rush-dark-2 = Farol alto
day-feast-1 = Pode repetir
day-feast-2 = Rodízio
day-bricks-1 = Em obras
day-bricks-2 = Tijolo por tijolo
day-portal-1 = Entra aqui, sai ali
day-portal-2 = Atalhos
day-flip-1 = Cara ou coroa
day-flip-2 = Meia-volta, volver
day-drift-1 = Para viagem
day-drift-2 = Feira ambulante
day-mirror-1 = Gêmea má
day-mirror-2 = Vendo dobrado
day-poison-1 = Tira isso da boca
day-poison-2 = Safra de cogumelos
day-dark-1 = Apagão
day-dark-2 = À luz de velas
day-zen-1 = Sem estresse
day-zen-2 = Dia de folga
day-shield-1 = Pelas beiradas
day-shield-2 = Pelos flancos
day-crates-1 = Frete grátis
day-crates-2 = Dia de mudança
day-keys-1 = A sete chaves
day-keys-2 = Abre-te, sésamo
day-cheese-1 = Queijo suíço
day-cheese-2 = Linha na agulha
day-statues-1 = Virou pedra
day-statues-2 = Jardim de esculturas
day-mines-1 = Pisando em ovos
day-mines-2 = Pavio curto
day-arrows-1 = Mão única
day-arrows-2 = Siga a seta
day-magnet-1 = Opostos se atraem
day-magnet-2 = Na boquinha
day-phase-1 = Esconde-esconde
day-phase-2 = Dois mundos
day-order-1 = Pegue sua senha
day-order-2 = Cinco pratos
day-hurdles-1 = O pulo do gato
day-hurdles-2 = Pula-pula
day-hedges-1 = Mato alto
day-hedges-2 = Dedo verde
