mode-rush = Rush
    .about = Três minutos. Coma as trilhas de uma vez, mantenha o combo e pegue vantagens.
scoring-rush = Rush
    .about = Maçãs seguidas valem cada vez mais, e ainda entra o multiplicador.

error-rush-snakes = o Rush é para uma cobra só
error-rush-twist = o Rush não combina com a variante { $twist }: ele tem maçãs e batidas próprias e só aceita { $allowed }

rush-lines = Coma a trilha em linha perfeita
    .about = Cada maçã seguida vale mais. Todas sem falhar dão um grande bônus.
rush-chain = Mantenha o combo
    .about = Comer leva o multiplicador até ×8. Ele cai quando o medidor zera.
rush-grazes = Passe de raspão
    .about = Passar rente a uma parede ou ao seu corpo também dá pontos.
rush-perks = Escolha uma vantagem
    .about = Surgem três a cada meio minuto.
rush-crash = Bater não é o fim
    .about = Custa o combo, metade do tamanho e quatro segundos, e o relógio não para.

rush-multiplier = ×{ $times }
rush-chain-of = Combo de { $apples }
rush-clean-line = Linha perfeita! +{ $points }
rush-perks-held = Suas vantagens
rush-helmet-used = Batida grátis · Vire!
rush-time-lost = −{ $seconds } s · Vire!

rush-over = Acabou!
rush-length = Tamanho { $length }
tally-apples = { $count ->
        [0] { $count } maçãs
        [one] { $count } maçã
       *[other] { $count } maçãs
    }
tally-lines = { $count ->
        [0] { $count } linhas perfeitas
        [one] { $count } linha perfeita
       *[other] { $count } linhas perfeitas
    }
tally-grazes = { $count ->
        [0] { $count } raspões
        [one] { $count } raspão
       *[other] { $count } raspões
    }
tally-summary = Maior combo: { $chain } · { $crashes ->
        [0] sem batidas
        [one] { $crashes } batida
       *[other] { $crashes } batidas
    }

perk-slow-burn = Medidor lento
    .about = O medidor esvazia um terço mais devagar.
perk-hot-streak = Multiplica rápido
    .about = O multiplicador sobe 2× mais rápido, mas o medidor dura menos.
perk-turbo = Acelera, +20%
    .about = Mais velocidade e 20% de pontos a mais.
perk-cruise = Freia, +10%
    .about = Menos velocidade e 10% de pontos a mais.
perk-diet = Cobra curta
    .about = Perca metade do tamanho e cresça menos.
perk-heavyweight = Tamanho rende
    .about = Cresça em dobro. Cada casa dá mais 1%.
perk-helmet = 2 batidas grátis
    .about = Suas próximas duas batidas não custam nada.
perk-scissors = Corta a cauda
    .about = Se você se morder, só perde a cauda.
perk-bumpers = Parede segura
    .about = As paredes desviam você, de graça.
perk-daredevil = Raspão rende
    .about = Raspões valem o triplo e seguram o medidor.
perk-cherry = Última maçã 3×
    .about = A última maçã da trilha vale o triplo.
perk-long-trails = Trilhas longas
    .about = Cada uma tem duas maçãs a mais, mas fica mais longe.
perk-twin-trails = Duas trilhas
    .about = Sempre há duas para escolher.
perk-next-door = Trilhas próximas
    .about = As trilhas começam perto de você.
perk-overtime = Linha dá tempo
    .about = Cada linha perfeita dá um tempinho extra.
perk-cornering = Curva vale 2×
    .about = A maçã logo após uma curva vale o dobro.
perk-all-in = +25%, com risco
    .about = 25% de pontos a mais. Bater custa 12 s.
perk-loose-line = Linha com folga
    .about = As maçãs contam como seguidas mesmo após quatro passos sem comer.
