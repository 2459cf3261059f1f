mode-classic = Clássico
    .about = Paredes em volta e um ponto por maçã.
mode-arcade = Arcade
    .about = As maçãs perdem valor com a demora, e cada uma acelera você.
mode-pocket = Portátil
    .about = Um tabuleiro de celular, com bordas abertas.

twist-feast = Banquete
    .about = Várias maçãs de uma vez.
twist-bricks = Tijolos
    .about = A cada duas maçãs, surge uma parede.
twist-portal = Portal
    .about = As maçãs vêm em pares. Coma uma e saia pela outra.
twist-flip = Inversão
    .about = Ao comer, cabeça e cauda trocam de lugar.
twist-drift = Deriva
    .about = As maçãs se movem e quicam.
twist-mirror = Espelho
    .about = Outra cobra espelha você, e ela é mortal.
twist-poison = Veneno
    .about = Os cogumelos tiram três do seu tamanho.
twist-dark = Escuro
    .about = Você só enxerga em volta da cabeça e do que procura.
twist-zen = Zen
    .about = Ao bater, você só fica esperando até virar.
twist-shield = Escudo
    .about = As maçãs têm espinhos. Coma por um lado livre.
twist-crates = Caixas
    .about = Empurre a caixa até o alvo para soltar a maçã.
twist-keys = Chaves
    .about = Pegue a chave para tirar a maçã do bloco.
twist-cheese = Queijo
    .about = Seu corpo é cheio de buracos, e dá para passar por eles.
twist-statues = Estátuas
    .about = Cada maçã deixa uma estátua de você, que depois se desfaz.
twist-mines = Minas
    .about = Cada maçã planta uma mina. Chegue perto e o pavio acende.
twist-arrows = Setas
    .about = Cada curva deixa uma seta, que faz você virar ao passar de novo.
twist-magnet = Ímã
    .about = As maçãs vêm devagar até você.
twist-phase = Dimensão
    .about = Ao comer, o sólido vira fantasma, e vice-versa.
twist-order = Ordem
    .about = Coma cinco maçãs na ordem. As que esperam a vez são mortais.
twist-hurdles = Barreiras
    .about = Você salta as barreiras, então olhe onde vai cair.
twist-hedges = Moitas
    .about = Moitas crescem dos seus dois lados e murcham atrás de você.

edges = Bordas
    .detail = Bater no limite do tabuleiro ou sair do outro lado.
edges-solid = Sólidas
edges-wrap = Abertas

scoring-flat = { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }
    .about = Toda maçã vale o mesmo.
scoring-decay = 100, caindo
    .about = A maçã vale 100 e perde 1 a cada passo, até chegar a 10.
scoring-level = Velocidade
    .about = A maçã vale o número da velocidade.
bonus-every = A cada { $apples }

theme-copper = Cobre
theme-meadow = Campina
theme-lcd = LCD
theme-high-contrast = Alto contraste

rules-twisted = { $mode } + { $twists }
rules-of = { $name }: { $rules }

rules-size = { $columns } × { $rows }
rules-speed = velocidade { $speed }
rules-length = tamanho { $length }
rules-wrap = bordas abertas
rules-speed-up = aceleração de { $percent }%
rules-scoring = pontuação: { $scoring }
rules-bonus = bônus a cada { $apples }
rules-amount = { $amount } de uma vez
