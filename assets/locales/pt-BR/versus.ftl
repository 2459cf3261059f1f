lobby-start = Iniciar partida
lobby-join = Para entrar, aperte um botão do controle ou suas teclas: { $keys }. Só esquerda e direita: { $pairs }.
lobby-full = Já há pessoas nas oito vagas.
lobby-seat = Vaga { $number }
    .detail = Mude quem joga aqui, ou o nome, a cobra, os comandos e a equipe.
lobby-empty = Vazia
lobby-add = + CPU
    .detail = Ponha uma CPU aqui. Para uma pessoa entrar, basta apertar uma de suas teclas.
lobby-pad-away = Sem controle
lobby-controller = Quem joga
lobby-name = Nome
lobby-name-taken = O nome { $name } já é de outra vaga.
lobby-snake = Cobra
lobby-own-snake = A da vaga
lobby-no-snakes = Não há outra cobra para escolher. Ganhe mais na Coleção.
lobby-team = Equipe
lobby-remove = Liberar vaga
lobby-mode = Jogo
lobby-arena = Arena
    .detail = Suas fases com duas ou mais largadas vêm depois das oito arenas. Você também pode arrastar um arquivo de fase para cá.
    .level = Tem largadas para { $starts ->
            [one] { $starts } cobra
           *[other] { $starts } cobras
        }.
lobby-one-start = Essa fase só tem uma largada, e a partida precisa de uma para cada cobra.
lobby-rounds = Vitórias
    .detail = Rodadas para vencer. No co-op, perder esse tanto encerra a partida.
lobby-pickups = Itens
    .detail = A armadura segura uma batida, o espectro atravessa corpos e a tesoura corta as outras cobras ao meio.
lobby-teams = Equipes
    .detail = Sol contra Lua. Escolha uma vaga para mudar a equipe dela.
    .coop = No co-op, todos são da mesma equipe.
lobby-twists = Mudam as regras de todas as rodadas.

arena-shuffle = Aleatória
    .detail = A cada rodada, outra das oito arenas.

match-mode-survival = Resta uma
    .about = As paredes se fecham, e vence a última cobra viva. No choque de cabeças, a maior segue em frente.
match-mode-feast = Mais pontos
    .about = Vence quem pontuar mais em um minuto. Maçã vale 1, rival que bate em você vale 3, e quem morre volta.
match-mode-co-op = Co-op
    .about = Comam juntos a meta de maçãs em um minuto. As vidas são de todos, e a meta cresce a cada vitória.

team-sun = Sol
team-moon = Lua

skill-easy = CPU fácil
    .about = Só vê a comida e vive vacilando.
skill-normal = CPU normal
    .about = Sabe se cuidar, mas não faz armadilhas.
skill-hard = CPU difícil
    .about = Pensa à frente, fecha e encurrala você.
skill-expert = CPU craque
    .about = Calcula os movimentos de todas as cobras.

rival-name-1 = Guizo
rival-name-2 = Dentuça
rival-name-3 = Macarrão
rival-name-4 = Zigue
rival-name-5 = Rosquinha
rival-name-6 = Faísca
rival-name-7 = Cadarço
rival-name-8 = Quindim

help-pickups = Itens no Versus
pickup-shield = Armadura
    .about = A próxima batida só faz você parar um instante. Vire!
pickup-ghost = Espectro
    .about = Por um tempo, você atravessa corpos, mas não paredes.
pickup-scissors = Tesoura
    .about = As outras cobras perdem metade do tamanho, que vira maçãs.

panel-walls = Paredes fecham
panel-shared-apples = Maçãs
panel-lives = Vidas extras

match-player = Jogador { $number }
match-name-and-keys = { $name }: { $keys }
match-length = Tamanho { $length }
match-points = { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
match-wins = { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
match-knockout = { $name } pegou { $other }
match-fate-rival = Bateu em { $name }
match-fate-itself = Se mordeu
match-fate-edge = Bateu na borda
match-fate-wall = Bateu na parede
match-fate-other = Fora
match-fast = Acelerado
match-slow = O lance decisivo
match-computers-only = Só CPUs
match-skipping = Simulando o resto…
match-skip = { $key } pula
match-coop-terms = Vitórias: { $won } de { $wins }, derrotas: { $lost } de { $wins }
match-coop-round-won = Meta cumprida!
match-coop-round-lost = Rodada perdida
match-coop-won = Vitória em equipe!
match-coop-lost = Partida perdida
match-first-to = Vence quem fizer { $wins }
match-snake = Cobra { $number }
match-eaten = Comeu { $apples }
match-eaten-and-out = Comeu { $apples }, fora
match-won = { $name } vence a partida!
match-round-won = { $name } leva a rodada
match-draw = Empate
match-time-up = O tempo acabou.
match-next-round = Próxima rodada
match-rematch = Revanche
match-in-progress = Termine a partida ou saia dela antes de abrir um arquivo.
match-leave-question = Sair da partida?
    .warning = Ela ainda não acabou, e não dá para continuar depois.
    .no = Ficar
    .yes = Sair

honour-hunter = Bote certeiro
    .deed = { $name } eliminou { $count ->
            [one] { $count } rival
           *[other] { $count } rivais
        }.
honour-glutton = Saco sem fundo
    .deed = { $name } comeu { $count ->
            [one] { $count } maçã
           *[other] { $count } maçãs
        }.
honour-collector = Cata-tudo
    .deed = { $name } pegou { $count ->
            [one] { $count } item
           *[other] { $count } itens
        }.
honour-giant = Gigante
    .deed = { $name } chegou ao tamanho { $count }.
honour-knot = Nó cego
    .deed = { $count ->
            [1] { $name } mordeu a própria cauda.
           *[other] { $name } mordeu a própria cauda { $count } vezes.
        }
honour-daredevil = Sem freio
    .deed = { $name } bateu { $count ->
            [one] { $count } vez
           *[other] { $count } vezes
        }.

notice-thing-lobby = a sala
notice-lobby-unreadable = { $error }. A sala não será salva.
notice-lobby-damaged = O arquivo da sala estava danificado, então ela começa do zero. O arquivo foi guardado como { $kept }.

error-not-skill = { $text } não é uma dificuldade (easy, normal, hard ou expert)
error-not-seat = { $text } não é um tipo de vaga ({ $seats })
error-not-arena = { $text } não é uma arena ({ $arenas })
error-not-match-mode = { $text } não é um tipo de partida (survival, feast ou co-op)
error-match-snakes = uma partida precisa de 2 a { $most } cobras, e esta tem { $snakes }
error-match-starts = { $level } tem { $starts ->
        [one] { $starts } largada
       *[other] { $starts } largadas
    }, e há { $snakes } cobras
error-match-one-team = todas as cobras estão na mesma equipe
error-match-seat-twice = só uma vaga pode ter { $seat }
error-setup-party = uma rodada de Versus precisa de duas ou mais cobras, uma cobra em cada equipe e uma fase sem meta
