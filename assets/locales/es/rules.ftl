mode-classic = Clásico
    .about = Muros alrededor y un punto por manzana.
mode-arcade = Arcade
    .about = Las manzanas pierden valor si tardas, y cada una te acelera.
mode-pocket = Bolsillo
    .about = Un tablero de teléfono, con bordes abiertos.

twist-feast = Banquete
    .about = Varias manzanas a la vez.
twist-bricks = Ladrillos
    .about = Cada dos manzanas aparece un muro.
twist-portal = Portal
    .about = Las manzanas van en parejas. Come una y sal por la otra.
twist-flip = Al revés
    .about = Al comer, cabeza y cola se intercambian.
twist-drift = Deriva
    .about = Las manzanas se mueven y rebotan.
twist-mirror = Espejo
    .about = Otra serpiente es tu reflejo, y es mortal.
twist-poison = Veneno
    .about = Los hongos te acortan tres casillas.
twist-dark = Tinieblas
    .about = Solo ves en torno a tu cabeza y a lo que buscas.
twist-zen = Zen
    .about = Chocar solo te detiene hasta que giras.
twist-shield = Escudo
    .about = Las manzanas tienen púas. Cómelas por un lado libre.
twist-crates = Cajas
    .about = Empuja la caja hasta su marca para sacar la manzana.
twist-keys = Llaves
    .about = Consigue la llave para sacar la manzana de su bloque.
twist-cheese = Queso
    .about = Tu cuerpo está lleno de agujeros, y puedes cruzarlos.
twist-statues = Estatuas
    .about = Cada manzana deja tu silueta en piedra, hasta que se desmorona.
twist-mines = Minas
    .about = Cada bocado planta una mina. Si te acercas, se enciende la mecha.
twist-arrows = Flechas
    .about = Cada giro deja una flecha, que te desvía cuando vuelves.
twist-magnet = Imán
    .about = Las manzanas se te van acercando.
twist-phase = Fase
    .about = Al comer, lo sólido se vuelve etéreo, y viceversa.
twist-order = Orden
    .about = Come cinco manzanas en orden. Las que esperan son mortales.
twist-hurdles = Vallas
    .about = Saltas las vallas, así que mira dónde caes.
twist-hedges = Setos
    .about = Crecen setos a tus lados, y se secan detrás de ti.

edges = Bordes
    .detail = Choca con el borde del tablero, o sal por el lado opuesto.
edges-solid = Sólidos
edges-wrap = Abiertos

scoring-flat = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
    .about = Todas las manzanas valen lo mismo.
scoring-decay = 100 y bajando
    .about = Una manzana vale 100, menos 1 por cada paso que das, hasta quedar en 10.
scoring-level = Por velocidad
    .about = Una manzana vale tanto como la velocidad.
bonus-every = Cada { $apples }

theme-copper = Cobre
theme-meadow = Pradera
theme-lcd = LCD
theme-high-contrast = Alto contraste

rules-twisted = { $mode } + { $twists }
rules-of = { $name }: { $rules }

rules-size = { $columns } × { $rows }
rules-speed = velocidad { $speed }
rules-length = longitud { $length }
rules-wrap = bordes abiertos
rules-speed-up = aceleración del { $percent } %
rules-scoring = puntuación: { $scoring }
rules-bonus = un bonus cada { $apples }
rules-amount = { $amount } a la vez
