editor-tools = Ferramentas
editor-wall = Parede
    .about = É sólida. Pinte de novo para tirar.
editor-erase = Borracha
    .about = Deixa só o chão.
editor-start = Largada
    .about = Muda a largada da cobra. Arraste para dar a direção.
editor-portal = Portal
    .about = Arraste de ponta a ponta ou clique em cada uma.
editor-food = Maçã
    .about = Fica onde você puser.
editor-exit = Saída
    .about = Abre quando a meta é cumprida.
editor-crate = Caixa
    .about = A cobra pode empurrar.
editor-mark = Alvo
    .about = A caixa empurrada até aqui vira maçã.
editor-spiked = Maçã espinhosa
    .about = É mortal pelos lados que têm espinhos.
editor-numbered = Maçã numerada
    .about = É sólida enquanto restar alguma de número menor.
editor-poison = Veneno
    .about = Encurta a cobra em três casas.
editor-arrow = Seta
    .about = Vira a cabeça da cobra e não aceita contramão.
editor-key = Chave
    .about = Pegar todas as chaves de uma cor abre suas portas.
editor-door = Porta
    .about = Abre com todas as chaves da sua cor.
editor-switch = Alavanca
    .about = Inverte todas as grades quando uma cabeça passa.
editor-plate = Placa
    .about = Inverte as grades enquanto houver corpo ou caixa em cima.
editor-shut-gate = Grade fechada
    .about = Abre com alavanca ou placa.
editor-open-gate = Grade aberta
    .about = Fecha com alavanca ou placa.
editor-hurdle = Barreira
    .about = A cabeça salta por cima.
editor-patrol-across = Besouro horizontal
    .about = Sai para a direita e é mortal.
editor-patrol-down = Besouro vertical
    .about = Sai para baixo e é mortal.
editor-rival = Rival
    .about = Uma cobra a superar. Isso vira a meta.
editor-boss = Chefe
    .about = Uma cobra a derrotar. Isso vira a meta.
editor-extra-start = Largada extra
    .about = Sozinha, a cobra usa a mais alta. Testar usa a que está sob o cursor.

boss-bramble = Urtiga
    .about = Dá voltas no tabuleiro e planta espinhos.
boss-sidewinder = Cascavel
    .about = Se enterra e surge cortando o caminho da cobra.
boss-spitter = Cuspideira
    .about = Cospe onde a cobra vai passar.
boss-charger = Aríete
    .about = Mira e parte para cima.
boss-ironback = Couraça
    .about = Fica zonza se uma grade fecha à frente. Ponha grades e alavanca.
boss-king = Rei de Cobre
    .about = Caça a cobra e aprende um truque a cada mordida.

editor-floor = Chão
editor-brush = { $tool }: { $variants }
editor-colour = Cor { $number }
editor-spikes-limit = Os espinhos vão em um, dois ou três lados.

editor-pencil = Lápis
    .about = Pinta por onde você arrastar.
editor-line = Reta
    .about = Arraste de ponta a ponta ou aperte uma tecla em cada uma.
editor-frame = Retângulo
    .about = Arraste de canto a canto ou aperte uma tecla em cada um.
editor-block = Retângulo cheio
    .about = Arraste de canto a canto ou aperte uma tecla em cada um.
editor-fill = Balde
    .about = Pinta toda uma área de chão, de parede ou da mesma peça.
editor-move = Mover
    .about = Arraste uma peça. Arraste o chão para mover tudo.
editor-pick = Conta-gotas
    .about = Pega a ferramenta daquilo em que você clicar.
editor-mirroring = Espelhar: { $way }
    .about = Repete cada traço do outro lado.
editor-mirror-across = Horizontal
editor-mirror-down = Vertical
editor-mirror-both = Ambos
editor-undo = Desfazer
    .about = Desfaz o último traço ou mudança.
editor-redo = Refazer
    .about = Faz de novo.

editor-board = Tabuleiro, linha { $row }, coluna { $column }, { $tile }
editor-title = Nome: { $name }
    .about = Escolha para renomear a fase.
editor-unnamed = Fase sem nome
editor-paint = Pintar
editor-to-panel = Painel
editor-tool = Peça
editor-variant = Girar
editor-shape = Forma
editor-test = Testar
    .about = Joga a fase como está, sem valer pontos.
editor-solve = Resolver
    .about = Acha a solução mais curta de um enigma.
editor-share = Enviar
    .about = Gera um código da fase para compartilhar.
editor-rules = Regras
    .about = Meta, mundo, dimensões, velocidade, dica, estrelas e variantes.
editor-save = Salvar
    .about = Guarda entre as suas fases.
editor-file = Arquivo
    .about = Criar, abrir, renomear, duplicar, enviar e excluir.
editor-leave = Voltar
    .about = O que não foi salvo fica aqui à sua espera.

editor-playable = Pronta para jogar. Meta: { $goal }.
editor-problem = Não dá para jogar: { $cause }.
editor-warning = Dá para jogar, mas { $cause }.
editor-full = Já tem { $most } peças, que é o máximo.
editor-unsaved = Não foi salva.
editor-unplayable = Ainda não dá para jogar: { $cause }.
editor-not-a-puzzle = Só é possível resolver enigmas.
editor-make-puzzle = Tornar enigma
editor-searching = Buscando uma solução.
editor-positions = { $positions ->
        [0] { $positions } posições
        [one] { $positions } posição
       *[other] { $positions } posições
    }
editor-stop = Parar
editor-solved = { $steps ->
        [one] Resolvido em { $steps } passo.
       *[other] Resolvido em { $steps } passos.
    }
editor-is-par = Esse é o ideal.
editor-set-par = Usar como ideal
editor-unsolved = Não resolvido: { $cause }.
editor-search-failed = a busca falhou
editor-won = { $steps ->
        [one] Vitória em { $steps } passo.
       *[other] Vitória em { $steps } passos.
    } Três estrelas em até { $three }, duas em até { $two }?
editor-set-marks = Usar estes limites
editor-marks-set = Três estrelas em até { $three ->
        [one] { $three } passo
       *[other] { $three } passos
    }, duas em até { $two }.

editor-new = Nova fase
editor-new-puzzle = Novo enigma
editor-open = Abrir fase
editor-no-file = Ainda não tem arquivo.
editor-copy-of = Cópia de { $path }
editor-blank = Ainda não há nada aqui.
editor-saved = Salva como { $file }
editor-duplicated = Agora você está na cópia, { $name }.
editor-deleted = A fase foi excluída.
editor-set-aside = A fase que você não salvou ficou guardada como { $path }
editor-draft-kept = Seu rascunho não foi salvo como fase. Ele continua no editor.
import-copy = Esta é uma cópia, que será salva como uma fase sua.
import-lost-random = Os teleportes de destino aleatório ficaram de fora.
import-lost-one-way = Os teleportes só de ida ficaram de fora.
import-lost-extra = Os teleportes além de { $most } pares de portais ficaram de fora.
import-refused = a fase tem regras que um arquivo de fase não comporta

editor-name = Nome
    .about = É o título da fase, onde quer que seja jogada.
editor-author = Autoria
    .about = Aparece antes de a fase começar.
editor-hint = Dica
    .about = Um conselho curto, mostrado antes de a fase começar.
editor-three-stars = Passos: 3 estrelas
    .about = O limite para ganhá-las, ou o ideal de um enigma. Vença um teste ou use Resolver para ter uma sugestão.
editor-two-stars = Passos: 2 estrelas
    .about = O limite para ganhá-las. Toda vitória dá uma.
editor-world = Mundo
    .about = Chão, paredes, cenário e música. Não muda a jogabilidade.
editor-size = O tabuleiro cresce e encolhe pela direita e por baixo. Desfazer recupera o que for cortado.
editor-speed = De 1 a 9.
editor-mode = Modo
    .about = Define a pontuação, o bônus e a aceleração da fase.
editor-scoring = Quanto vale uma maçã.
editor-goal = Meta
editor-amount = Quantidade
editor-steps = Passos
editor-final-length = Tamanho final
editor-goal-none = Encher tudo
    .about = Jogar até encher o tabuleiro. Se houver saída, a meta é chegar a ela.
editor-goal-foods = Comer maçãs
    .about = Comer esta quantidade. Depois, se houver saída, ela se abre.
editor-goal-all = Comer todas
    .about = Comer todas as que você colocou. Não surgem outras.
editor-goal-exit = Chegar à saída
    .about = A saída já começa aberta. Só há as maçãs que você colocar.
editor-goal-survive = Resistir
    .about = Resistir por este número de passos. Cada maçã desconta alguns.
editor-goal-length = Tamanho exato
    .about = Ter exatamente este tamanho. O veneno ajuda a cobra que cresceu demais.
editor-goal-outscore = Superar rival
    .about = Comer esta quantidade antes da rival. Coloque-a com a ferramenta Rival.
editor-goal-boss = Derrotar chefe
    .about = Coloque-o com a ferramenta Chefe.
editor-goal-puzzle = Enigma
    .about = Sem relógio: um passo por toque, e dá para desfazer. Comer todas as maçãs e chegar à saída.
