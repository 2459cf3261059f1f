collection = Coleção
collection-snakes = Cobras
collection-foods = Comidas
collection-next = A seguir: { $look }, { $standing }
collection-complete = Você tem todas as cobras e comidas
collection-worn = Em uso
collection-wear = Escolha para usar. Os visuais nunca mudam as regras.
collection-locked = Visual bloqueado
collection-how-medals = Cada modo, variante e labirinto em Jogos tem três medalhas.
collection-how-feats = Em Conquistas, no alto desta página, você vê o que há para fazer.
collection-how-stars = Cada fase da campanha tem três estrelas.
collection-still-locked = O visual { $look } ainda está bloqueado: { $standing }.

feats = Conquistas
feats-next = Quase lá
feats-done = Obtidas
    .one = Obtida
feats-to-do = Por fazer
feats-button = Conquistas: { $part } de { $whole }
    .detail = Coisas para tentar, da primeira meia-volta ao tabuleiro cheio.

medal-bronze = Medalha de bronze
    .first = Bronze
    .within = o bronze
    .short-of = o bronze
medal-silver = Medalha de prata
    .first = Prata
    .within = a prata
    .short-of = a prata
medal-gold = Medalha de ouro
    .first = Ouro
    .within = o ouro
    .short-of = o ouro

target-at-apples = { $medal } com { $count ->
        [one] { $count } maçã
       *[other] { $count } maçãs
    }
target-at-points = { $medal } com { $count }
target-more-apples = { $count ->
        [one] Mais { $count } maçã para { $medal }
       *[other] Mais { $count } maçãs para { $medal }
    }
target-more-points = Mais { $count } para { $medal }
target-short-apples = { $count ->
        [one] Faltou { $count } maçã para { $medal }
       *[other] Faltaram { $count } maçãs para { $medal }
    }
target-short-points = { $count ->
        [one] Faltou { $count } para { $medal }
       *[other] Faltaram { $count } para { $medal }
    }
target-speed = Prata e ouro exigem velocidade { $speed }
    .sentence = Abaixo da velocidade { $speed }, só dá para ganhar bronze.
target-none-left = O ouro é seu
home-target = { $game } · { $target }

standing-medals = { $part } de { $whole ->
        [one] { $whole } medalha
       *[other] { $whole } medalhas
    }
standing-golds = { $part } de { $whole ->
        [one] { $whole } ouro
       *[other] { $whole } ouros
    }
standing-feats = { $part } de { $whole ->
        [one] { $whole } conquista
       *[other] { $whole } conquistas
    }
standing-stars = { $part } de { $whole ->
        [one] { $whole } estrela
       *[other] { $whole } estrelas
    }

award-medal = { $medal }!
award-feat = Conquista: { $name }
award-two-feats = Conquistas: “{ $one }” e “{ $other }”
award-feats = { $count ->
        [one] { $count } nova conquista
       *[other] { $count } novas conquistas
    }
    .cut = { $names }…
    .detail = Explica a próxima conquista.
award-snake = Nova cobra: { $name }
award-food = Nova comida: { $name }
award-use = Usar agora
award-use-and-more = Usar agora · mais { $count }
award-many = Você ganhou { $things }.
award-earlier = Dos seus jogos anteriores, agora na Coleção. { $awards }
count-medals = { $count ->
        [1] uma medalha
       *[other] { $count } medalhas
    }
count-feats = { $count ->
        [1] uma conquista
       *[other] { $count } conquistas
    }
count-looks = { $count ->
        [1] o visual { $name }
       *[other] { $count } visuais novos
    }

snake-copperhead = Copperhead
snake-garter = Listrada
snake-candy = Pirulito
snake-adder = Víbora
snake-tiger = Tigre
snake-racer = Corredora
snake-coral = Coral
snake-express = Expresso
snake-python = Píton
snake-bones = Ossada
snake-circuit = Circuito
snake-midnight = Meia-noite
snake-rainbow = Arco-íris
snake-dragon = Dragão
snake-midas = Midas

food-apple = Maçã
food-cherries = Cerejas
food-strawberry = Morango
food-melon = Melancia
food-chilli = Pimenta
food-heart = Coração
food-herring = Peixe-isca

feat-u-turn = Pensando bem…
    .about = Dê meia-volta em dois passos.
feat-corners = Quatro cantos
    .about = Visite os quatro cantos em um só jogo.
feat-stairs = Jogo de cintura
    .about = Ande em zigue-zague por { $count ->
            [one] { $count } passo
           *[other] { $count } passos seguidos
        }.
feat-close-shave = Por um triz
    .about = Vire no último instante { $count ->
            [one] { $count } vez
           *[other] { $count } vezes
        } em um jogo.
feat-right-turns = Tudo direitinho
    .about = Coma { $count ->
            [one] { $count } maçã
           *[other] { $count } maçãs
        } antes de virar à esquerda. Não vale no Rush.
feat-wraps = Ponte aérea
    .about = Atravesse a borda e sobreviva { $count ->
            [one] { $count } vez
           *[other] { $count } vezes
        } em um jogo.
feat-ouroboros = Ouroboros
    .about = Entre onde sua cauda acabou de estar, com tamanho { $count } ou mais.
feat-grand-tour = Mochilão
    .about = Visite { $count }% de um tabuleiro de 200 casas ou mais.
feat-false-start = Acontece
    .about = Bata antes da primeira maçã.
feat-five-a-day = Dia de feira
    .about = Coma { $count ->
            [one] { $count } maçã
           *[other] { $count } maçãs
        } em um só jogo.
feat-fast-food = Fast-food
    .about = Coma { $count ->
            [one] { $count } maçã
           *[other] { $count } maçãs
        }, com até 2 s entre uma e outra. Não vale no Rush.
feat-fasting = Só olhando
    .about = Dê { $count ->
            [one] { $count } passo
           *[other] { $count } passos
        } sem comer nada.
feat-bonuses = Vendo estrelas
    .about = Pegue { $count ->
            [one] { $count } estrela bônus
           *[other] { $count } estrelas bônus
        } em um só jogo.
feat-late-bonus = Aos 45 do segundo
    .about = Pegue uma estrela bônus quando o anel estiver no fim.
feat-top-speed = Pé na tábua
    .about = Coma { $count ->
            [one] { $count } maçã
           *[other] { $count } maçãs
        } na velocidade 9. Não vale no Rush nem com Zen.
feat-long = Longa história
    .about = Chegue ao tamanho { $count }. Não vale no Rush nem com Zen.
feat-snug = Sob medida
    .about = Encha qualquer tabuleiro sem obstáculos, fora do Zen. O Jogo livre tem uns pequenos.
feat-half-full = Copo meio cheio
    .about = Cubra { $count }% do tabuleiro do Clássico.
feat-full-board = Não há vagas
    .about = Encha { $count }% do tabuleiro do Clássico.
feat-perks = Kit completo
    .about = Pegue { $count ->
            [one] { $count } vantagem
           *[other] { $count } vantagens
        } em um só Rush.
feat-multiplier = Oito ou oitenta
    .about = Chegue a ×{ $count } no Rush.
feat-grazes = Tirando tinta
    .about = Passe de raspão { $count ->
            [one] { $count } vez
           *[other] { $count } vezes
        } em um só Rush.
feat-chain = Combo família
    .about = Mantenha um combo por { $count ->
            [one] { $count } maçã
           *[other] { $count } maçãs
        } no Rush.
feat-clean-rush = Sem um arranhão
    .about = Termine um Rush sem bater.
feat-poisons = O que não mata…
    .about = Coma { $count ->
            [one] { $count } cogumelo
           *[other] { $count } cogumelos
        } em um só jogo.
feat-dark = Boquinha noturna
    .about = Coma { $count ->
            [one] { $count } maçã
           *[other] { $count } maçãs
        } no Escuro. Não vale no Rush nem com Zen.
feat-mix = Coquetel
    .about = Coma { $count ->
            [one] { $count } maçã
           *[other] { $count } maçãs
        } com três variantes ao mesmo tempo, sem Zen.
feat-modes = Faz-tudo
    .about = Ganhe medalha em { $count ->
            [one] { $count } modo
           *[other] { $count } modos
        }.
feat-some-twists = Só pra variar
    .about = Ganhe medalha em { $count ->
            [one] { $count } variante
           *[other] { $count } variantes
        }.
feat-many-twists = Camaleão
    .about = Ganhe medalha em { $count ->
            [one] { $count } variante
           *[other] { $count } variantes
        }.
feat-mazes = Minotauro
    .about = Ganhe medalha em { $count ->
            [one] { $count } labirinto
           *[other] { $count } labirintos
        }.
feat-gold = É ouro!
    .about = Ganhe ouro em um modo, uma variante ou um labirinto.
feat-three-stars = Passos contados
    .about = Ganhe três estrelas em uma fase da campanha.
feat-half-way = Cobra criada
    .about = Conclua { $count ->
            [one] { $count } fase
           *[other] { $count } fases
        } da campanha.
feat-campaign = Coroação
    .about = Conclua { $count ->
            [one] { $count } fase
           *[other] { $count } fases
        } da campanha.
feat-boss = Quem manda aqui
    .about = Derrote o chefe de um mundo.
feat-perfect-world = Lenda local
    .about = Ganhe todas as { $count } estrelas de um mundo.
feat-ending = Rei morto, rei posto
    .about = Derrote o Rei de Cobre.
feat-all-levels = De cabo a rabo
    .about = Conclua todas as { $count } fases da campanha.
feat-all-stars = Constelação
    .about = Ganhe todas as { $count } estrelas da campanha.
feat-friend = Cobras e lagartos
    .about = Termine uma partida contra outra pessoa.
feat-rounds = A cobra vai fumar
    .about = Vença { $count ->
            [one] { $count } rodada
           *[other] { $count } rodadas
        } no Versus.
feat-hard = Encanta-cobras
    .about = Vença uma partida contra a CPU difícil ou a CPU craque.
feat-three-days = Força do hábito
    .about = Pontue no jogo diário por { $count ->
            [one] { $count } dia
           *[other] { $count } dias seguidos
        }.
feat-week = Uma maçã por dia
    .about = Pontue no jogo diário por { $count ->
            [one] { $count } dia
           *[other] { $count } dias seguidos
        }.
feat-month = Saúde de ferro
    .about = Pontue no jogo diário por { $count ->
            [one] { $count } dia
           *[other] { $count } dias seguidos
        }.
feat-games = A saideira
    .about = Jogue { $count ->
            [one] { $count } vez
           *[other] { $count } vezes
        }.
feat-orchard = O pomar inteiro
    .about = Coma { $count ->
            [one] { $count } maçã
           *[other] { $count } maçãs
        } no total.
feat-daily-gold = Dia de glória
    .about = Ganhe ouro em um jogo diário.
