solve-no-solution = não existe solução
solve-limit = nenhuma solução foi encontrada no limite de { $positions } posições, mas pode haver uma
solve-cancelled = a busca foi cancelada
solve-not-a-puzzle = a fase não é um enigma, pois falta “goal: puzzle”

notice-thing-puzzles = os enigmas
notice-puzzles-unreadable = { $error }. O progresso nos enigmas não será salvo.
notice-puzzles-rescued = O arquivo dos enigmas estava danificado. O Copperhead recuperou { $count ->
        [0] { $count } resultados
        [one] { $count } resultado
       *[other] { $count } resultados
    } e guardou o arquivo como { $kept }.

puzzles = Enigmas
puzzles-total = { $par ->
        [0] { $solved } de { $count } resolvidos
       *[other] { $solved } de { $count } resolvidos, { $par } no ideal
    }
puzzles-title = { $number }. { $name }
puzzles-begun = Iniciado
puzzles-solved = Resolvido
puzzles-at-par = No ideal

puzzle = Enigma
puzzle-number = Enigma { $number } de { $count }
puzzle-par = Ideal: { $par }
puzzle-par-and-best = Ideal { $par }, recorde { $best }
puzzle-step = Andar
puzzle-go-there = Ir até lá
puzzle-undo = Desfazer
puzzle-redo = Refazer
puzzle-hint = Dica
help-undo = Enigma: desfazer
help-redo = Enigma: refazer
help-hint = Enigma: dica
puzzle-stuck = Travou. Desfaça ou reinicie.
puzzle-thinking = Pensando…
puzzle-thinking-long = Pensando… { $percent }%
puzzle-go = { $steps ->
        [1] { $way }. É o último passo.
       *[other] { $way }. Faltam { $steps } passos.
    }
puzzle-go-over-par = { $steps ->
        [1] { $way }. É o último passo, e você termina { $over } acima do ideal.
       *[other] { $way }. Faltam { $steps } passos, e você termina { $over } acima do ideal.
    }
puzzle-go-back = { $steps ->
        [one] Por aqui não dá. Desfaça { $steps } passo.
       *[other] Por aqui não dá. Desfaça { $steps } passos.
    }
puzzle-unsolvable = Este enigma não tem solução.
puzzle-too-large = Há caminhos demais para analisar a partir daqui.

puzzle-solved = Resolvido!
puzzle-at-par = Solução ideal!
puzzle-shortest = Não há caminho mais curto.
puzzle-over-par = { $steps } acima do ideal de { $par }
puzzle-all-solved = Você resolveu todos os { $count } enigmas!
puzzle-next = Próximo enigma

puzzle-spoken = { $name }, um enigma. Cada direção é um passo. Backspace desfaz, e H dá uma dica.
puzzle-row = Linha { $row }: { $cells }
puzzle-place = Linha { $row }, coluna { $column }. { $around }
puzzle-beside = { $way }: { $thing }
puzzle-refused = Bloqueado. { $beside }

thing-on = { $over } sobre { $under }
thing-floor = chão
thing-wall = parede
thing-head = cabeça
thing-body = corpo
thing-tail = cauda
thing-apple = maçã
thing-spiked = maçã espinhosa
thing-husk = casca { $number }
thing-poison = veneno
thing-crate = caixa
thing-mark = alvo
thing-key = chave { $number }
thing-door = porta { $number }
thing-portal = portal { $number }
thing-arrow = seta para { LOWER_FIRST($way) }
thing-hurdle = barreira
thing-plate = placa
thing-switch = alavanca
thing-shut-gate = grade fechada
thing-open-gate = grade aberta
thing-exit = saída
thing-obstacle = obstáculo
thing-item = item

level-one-step-at-a-time = Um passo de cada vez
    .hint = Nada se mexe antes de você. Coma todas as maçãs e vá para a saída.
level-last-things-last = Tudo a seu tempo
    .hint = Cobra não dá ré, mas você pode voltar: desfaça quantas vezes quiser.
level-full-house = Casa cheia
    .hint = Enquanto você come, sua cauda fica onde está.
level-room-to-turn = Manobra
    .hint = Sua cabeça pode andar colada na cauda.
level-fire-doors = Corta-fogo
    .hint = A chave abre as portas da mesma cor. Olhe antes de entrar.
level-elbow-room = Puxadinho
    .hint = Por que alguém trancaria um armário vazio?
level-by-the-numbers = Um, dois, três
    .hint = Coma na ordem. Até chegar sua vez, cada maçã é dura feito parede.
level-back-stairs = Saída dos fundos
    .hint = A entrada da frente nem sempre serve de saída.
level-wrong-way = Contramão
    .hint = A seta muda sua direção e não deixa entrar na contramão.
level-the-scenic-route = Rota turística
    .hint = A cauda só anda quando a cabeça anda.
level-bitter-medicine = Remédio amargo
    .hint = Um cogumelo tira três do seu tamanho, mas nunca deixa menos de dois.
level-whirlpool = Redemoinho
    .hint = Nem todo veneno faz mal.
level-no-pulling = Não puxe
    .hint = Empurre a caixa até o alvo, e ela vira maçã.
level-uncorked = Saca-rolha
    .hint = Caixa sem alvo só atrapalha.
level-mind-your-tail = Olha a cauda
    .hint = A caixa, como sua cabeça, pode entrar em uma casa bem na hora em que ela vaga.
level-removals = Carreto
    .hint = Qualquer caixa pode ir para qualquer alvo.
level-a-long-reach = Longo alcance
    .hint = A placa aciona as grades enquanto qualquer parte sua estiver sobre ela.
level-dawdle = Enrolação
    .hint = Esta grade fica aberta até algo pesar na placa.
level-foot-in-the-door = Pé na porta
    .hint = Uma grade nunca se fecha em cima de uma cobra.
level-paperweight = Peso de papel
    .hint = Uma caixa pesa o mesmo que uma cobra e tem mais paciência.
level-side-entrance = Entrada lateral
    .hint = Você sai do portal na mesma direção em que entrou.
level-special-delivery = Entrega especial
    .hint = Portal não é só para cobra.
level-airlock = Eclusa
    .hint = A alavanca inverte todas as grades, então estas duas nunca ficam abertas juntas. Ou ficam?
level-the-last-door = A última porta
    .hint = Nada aqui é novidade.
