error-file-read = Não foi possível ler { $path }: { $cause }
error-file-save = Não foi possível salvar { $path }: { $cause }
error-file-save-in = Não foi possível salvar em { $path }: { $cause }
error-file-move = Não foi possível mover o arquivo danificado { $path }: { $cause }
error-file-newer = o arquivo é de um Copperhead mais novo
error-file-too-large = o arquivo passa do limite de { $megabytes } MB

error-not-boss = { $text } não é um chefe ({ $names })
error-not-cell = { $text } não é uma casa como 2,0 (linha,coluna)
error-not-direction = { $text } não é uma direção (U, D, L ou R)
error-not-edges = { $text } não é um tipo de borda (solid ou wrap)
error-not-goal = { $text } não é uma meta (N para o número de maçãs, all, exit, puzzle, survive N, length N, outscore N ou boss NOME, com N de 1 a { $most })
error-not-mode = { $text } não é um modo (classic, arcade, pocket ou rush)
error-not-revision = { $text } não é uma revisão conhecida das regras
error-not-scoring = { $text } não é um tipo de pontuação (count, decay, level, rush ou flat:N, com N de 1 a 1000000)
error-not-size = { $text } não é uma dimensão de tabuleiro como 17x15 (colunas por linhas, no máximo 10000)
error-not-speed = { $text } não é uma velocidade de 1 a 9
error-not-strategy = { $text } não é uma estratégia (perfect, cycle ou general)
error-not-theme = { $text } não é um tema (copper, meadow, lcd ou high-contrast)
error-not-twist = { $text } não é uma variante ({ $names })
error-not-world = { $text } não é um mundo ({ $names })

error-setup-size = o tabuleiro mede { $size }, mas cada lado deve ter de { $least } a { $most }
error-setup-off-board = há parede, largada, portal ou peça fora do tabuleiro, em { $cell }
error-setup-crowded = há mais de uma parede, largada, portal ou peça em { $cell }
error-setup-too-many-snakes = a fase tem { $starts } largadas, mas um jogo tem no máximo { $most } cobras
error-setup-too-many-pieces = a fase tem { $pieces } peças, entre comidas, caixas e alvos, e o limite é { $most }
error-setup-zero = { $rule } deve ser pelo menos 1
error-setup-zero-length = o tamanho da cobra
error-setup-zero-bonus = o número de comidas e de passos de um bônus
error-setup-scoring = a pontuação é { $scoring }, mas uma comida deve valer de 1 a 1000000
error-setup-twists-in-match = as variantes são para uma cobra só

error-clash = as variantes { $one } e { $other } não combinam, porque { $reason }
error-clash-crates-portal = a caixa se abre perto demais da cabeça para dar tempo de ver aonde a maçã leva
error-clash-order-feast = só uma das maçãs numeradas pode ser a próxima
error-clash-portal-mirror = um salto poderia cair dentro da cobra espelhada, sem chance de desviar
error-one-snake = a variante { $twist } é para uma cobra só, porque { $reason }
error-one-snake-mirror = a cobra espelhada ficaria na largada de uma rival

error-replay-other-file = o arquivo não é um replay do Copperhead
error-replay-newer = o replay é de um Copperhead mais novo (formato { $version }), então atualize o jogo
error-replay-unknown = o replay parece ser de um Copperhead mais novo, então atualize o jogo ({ $detail })
error-replay-too-long = o replay tem { $moves } movimentos, e o limite é { $most }
error-replay-diverged = o resultado gravado ({ $recorded }) não confere com o dos movimentos ({ $found })
error-replay-cancelled = a verificação foi cancelada
error-replay-damaged = o replay está danificado: { $damage }
error-replay-cut-short = falta o final
error-replay-no-header = falta o cabeçalho
error-replay-header-cut-short = o cabeçalho está incompleto ou passa de 1 MB
error-replay-snake-count = o resultado não tem um registro para cada cobra
error-replay-garbled-moves = os movimentos estão ilegíveis
error-replay-step-count = os movimentos não conferem com o número de passos
error-replay-checksum = a soma de verificação não confere

error-level-in-file = { $file }: { $cause }
error-level-in-file-at = { $file }:{ $line }:{ $column }: { $cause }
error-level-at = { $line }:{ $column }: { $cause }

error-level-too-large = o arquivo passa do limite de 1 MB
error-level-newer = a fase é de um Copperhead mais novo, então atualize o jogo
error-level-late-header = as linhas de cabeçalho devem vir antes do desenho
error-level-key-twice = { $key } aparece duas vezes
error-level-unknown-key = { $text } não é um campo do cabeçalho. Os campos são { $keys }
error-level-number = { $key } deve ser um número de { $least } a { $most }
error-level-stars = stars pede o limite de passos para três estrelas e depois para duas, como em 90 130
error-level-no-guards = comida com espinhos (%) precisa ter os lados no cabeçalho, como em “guards: up left”
error-level-guards = guards pede de um a três lados entre up, down, left e right, com vírgula entre os de uma comida e os da próxima
error-level-guards-count = guards dá os lados de { $given ->
        [one] { $given } comida
       *[other] { $given } comidas
    }, mas o desenho tem { $drawn } (%)

error-level-no-picture = falta o desenho do tabuleiro
error-level-too-wide = o desenho tem mais de { $most } colunas
error-level-too-high = o desenho tem mais de { $most } linhas
error-level-tab = uma tabulação pode valer qualquer número de casas, então use espaços ou pontos
error-level-control = { $character } é um caractere de controle, e uma fase é só texto simples
error-level-character = { $character } não é chão (.), parede (#), largada (^ > v <), portal (1 a 9), comida (*) nem a letra de outra peça
error-level-needs-latest = { $character } só é uma peça com “version: { $version }” no topo. Chão é . e parede é #
error-level-character-version-1 = { $character } não é chão (.), parede (#), largada (^ > v <) nem portal (1 a 9)
error-level-needs-version = { $character } exige “version: { $version }” no topo, e aí * é comida, % é comida com espinhos, $ é caixa e + é alvo. Parede é #

error-level-portal-one-end = o portal { $portal } só tem uma ponta
error-level-portal-third-end = o portal { $portal } tem uma terceira ponta
error-level-capital-portal = { $cause }. Letra maiúscula é portal, e parede é #
error-level-no-start = falta a largada da cobra
error-level-start-faces-edge = a largada dá de frente para a borda
error-level-start-faces-wall = a largada dá de frente para uma parede
error-level-start-faces-spikes = a largada dá de frente para espinhos
error-level-start-faces-crate = a largada dá de frente para uma caixa emperrada
error-level-too-many-pieces = há mais de { $most } peças
error-level-too-many-crates = há mais caixas ($) do que alvos (+)
error-level-no-crate = não há caixa ($) para este alvo
error-level-unreachable-food = a cobra não consegue chegar a esta comida
error-level-unreachable-side = a cobra não consegue chegar a um lado livre desta comida
error-level-unreachable-crate = a cobra não consegue chegar a esta caixa
error-level-second-enemy = há mais de uma cobra inimiga (&)
error-level-idle-enemy = uma cobra inimiga (&) exige a meta outscore ou boss
error-level-no-enemy = esta meta exige uma cobra inimiga (&)
error-level-no-exit = esta meta exige uma saída (@)
error-level-no-food = esta meta exige alguma comida (*) no tabuleiro
error-level-length-at-start = a cobra já começa com o tamanho da meta
error-level-no-key = não há chave para esta porta
error-level-no-door = não há porta para esta chave
error-level-no-switch = não há alavanca (s) nem placa (o) para esta grade
error-level-no-gate = não há grade (| ou _) para esta peça acionar
error-level-unreachable-key = a cobra não consegue chegar a esta chave
error-level-unreachable-exit = a cobra não consegue chegar a esta saída
error-level-unreachable-mark = a cobra não consegue chegar a este alvo

error-nsnake-no-line = falta uma linha com { $word }
error-nibbles-character = { $character } não significa nada em uma fase do Nibbles
error-nibbles-too-many-warps = há mais de { $most } teleportes
error-nibbles-warp-one-end = o teleporte { $warp } só tem uma ponta
error-nibbles-warp-third-end = o teleporte { $warp } tem mais de duas pontas
error-nibbles-warp-no-room = o teleporte { $warp } precisa de chão acima e à esquerda

-warning-keep-as-drawn = Para manter o desenho como está, comece o arquivo com “version: 1”

warning-level-text-skipped = esta linha é ignorada, como todo texto em volta do desenho. O título vem depois de “name:”, e um comentário, depois de “;”
warning-level-quoted = o “>” antes de cada linha é lido como sinal de citação
warning-level-blank-lines = as linhas em branco no meio do desenho são ignoradas. { -warning-keep-as-drawn }
warning-level-blank-row = esta linha em branco é lida como uma linha de chão
warning-level-indent = o recuo antes de cada linha é ignorado. { -warning-keep-as-drawn }
warning-level-row-indent = o recuo desta linha é lido como chão
warning-level-spaces = os espaços entre as casas são ignorados. { -warning-keep-as-drawn }
warning-level-portal-like-wall = { $portal } é um portal. Parede é #
warning-level-stuck-crate = não foi achado um jeito de empurrar esta caixa até um alvo, então ela vai mudar de lugar

startup-no-display = erro: não foi possível abrir uma janela, porque não há ambiente gráfico. Inicie o jogo pela área de trabalho ou defina DISPLAY ou WAYLAND_DISPLAY. O copperhead-cli funciona sem ambiente gráfico.
startup-no-gpu = erro: nenhum driver de vídeo funcionou com DirectX 12, Metal, Vulkan ou OpenGL. Instale ou atualize o driver da sua GPU. No Linux, bastam libvulkan1 e mesa-vulkan-drivers, mesmo sem GPU.
startup-no-surface = erro: o driver de vídeo não consegue desenhar nesta janela. Atualize-o ou escolha outro, definindo WGPU_BACKEND como vulkan, dx12 ou gl.
startup-no-library = erro: falta uma biblioteca do sistema de janelas. Instale libxkbcommon-x11, libXcursor e libXi (no Debian: libxkbcommon-x11-0 libxcursor1 libxi6).
startup-no-fonts = erro: este computador não tem fontes. Instale uma qualquer (no Debian: fonts-dejavu-core).
startup-panic = erro: o Copperhead não pode continuar. { $message }
startup-driver-fails = erro: o driver de vídeo não para de falhar ({ $cause }), por isso o Copperhead foi fechado.
