error-file-read = No se puede leer { $path }: { $cause }
error-file-save = No se puede guardar { $path }: { $cause }
error-file-save-in = No se puede guardar en { $path }: { $cause }
error-file-move = No se puede mover el archivo dañado { $path }: { $cause }
error-file-newer = es de un Copperhead más reciente
error-file-too-large = supera el límite de { $megabytes } MB

error-not-boss = { $text } no es un jefe ({ $names })
error-not-cell = { $text } no es una casilla como 2,0 (fila,columna)
error-not-direction = { $text } no es una dirección (U, D, L o R)
error-not-edges = { $text } no es un tipo de borde (solid o wrap)
error-not-goal = { $text } no es un objetivo (N para el número de manzanas, all, exit, puzzle, survive N, length N, outscore N o boss NOMBRE, con N de 1 a { $most })
error-not-mode = { $text } no es un modo (classic, arcade, pocket o rush)
error-not-revision = { $text } no es una revisión conocida de las reglas
error-not-scoring = { $text } no es una forma de puntuar (count, decay, level, rush o flat:N, con N de 1 a 1000000)
error-not-size = { $text } no es un tamaño de tablero como 17x15 (columnas por filas, 10000 como máximo)
error-not-speed = { $text } no es una velocidad de 1 a 9
error-not-strategy = { $text } no es una estrategia (perfect, cycle o general)
error-not-theme = { $text } no es un tema (copper, meadow, lcd o high-contrast)
error-not-twist = { $text } no es una variante ({ $names })
error-not-world = { $text } no es un mundo ({ $names })

error-setup-size = el tablero es de { $size }, pero cada lado debe medir de { $least } a { $most }
error-setup-off-board = el muro, origen, portal o pieza de { $cell } queda fuera del tablero
error-setup-crowded = hay más de un muro, origen, portal o pieza en { $cell }
error-setup-too-many-snakes = { $starts ->
    [one] el nivel tiene { $starts } origen, pero el máximo de serpientes por partida es { $most }
   *[other] el nivel tiene { $starts } orígenes, pero el máximo de serpientes por partida es { $most }
}
error-setup-too-many-pieces = las comidas, cajas y marcas del nivel suman { $pieces }, y el límite es { $most }
error-setup-zero = { $rule } debe ser al menos 1
error-setup-zero-length = la longitud de la serpiente
error-setup-zero-bonus = el número de comidas y de pasos de un bonus
error-setup-scoring = la puntuación es { $scoring }, pero una comida debe valer de 1 a 1000000
error-setup-twists-in-match = las variantes son para una sola serpiente

error-clash = las variantes { $one } y { $other } no se pueden combinar, porque { $reason }
error-clash-crates-portal = la caja se abre demasiado cerca de la cabeza para ver adónde lleva su manzana
error-clash-order-feast = solo una de las manzanas numeradas puede ser la siguiente
error-clash-portal-mirror = un salto podría caer dentro de la serpiente reflejada, sin forma de esquivarla
error-one-snake = la variante { $twist } es para una sola serpiente, porque { $reason }
error-one-snake-mirror = la serpiente reflejada quedaría donde empieza un rival

error-replay-other-file = no es una repetición de Copperhead
error-replay-newer = es de un Copperhead más reciente (formato { $version }), así que actualiza el juego
error-replay-unknown = parece ser de un Copperhead más reciente, así que actualiza el juego ({ $detail })
error-replay-too-long = { $moves ->
    [one] tiene { $moves } movimiento, y el límite es { $most }
   *[other] tiene { $moves } movimientos, y el límite es { $most }
}
error-replay-diverged = sus movimientos no llevan al resultado que tiene registrado
error-replay-cancelled = se canceló
error-replay-damaged = el archivo está dañado: { $damage }
error-replay-cut-short = está incompleto
error-replay-no-header = le falta el encabezado
error-replay-header-cut-short = su encabezado está incompleto o supera 1 MB
error-replay-snake-count = su resultado no tiene una entrada por serpiente
error-replay-garbled-moves = sus movimientos son ilegibles
error-replay-step-count = sus movimientos no coinciden con su número de pasos
error-replay-checksum = su suma de verificación no coincide

error-level-in-file = { $file }: { $cause }
error-level-in-file-at = { $file }:{ $line }:{ $column }: { $cause }
error-level-at = { $line }:{ $column }: { $cause }

error-level-too-large = el archivo supera el límite de 1 MB
error-level-newer = el nivel es de un Copperhead más reciente, así que actualiza el juego
error-level-late-header = las líneas del encabezado deben ir antes del dibujo
error-level-key-twice = { $key } aparece dos veces
error-level-unknown-key = { $text } no es una clave del encabezado. Las claves son { $keys }
error-level-number = { $key } debe ser un número de { $least } a { $most }
error-level-stars = stars lleva el máximo de pasos para tres estrellas y luego para dos, como en 90 130
error-level-no-guards = la comida con púas (%) necesita sus lados en el encabezado, como en «guards: up left»
error-level-guards = guards lleva de uno a tres valores entre up, down, left y right, con una coma entre los de una comida y los de la siguiente
error-level-guards-count = { $given ->
    [one] guards indica los lados de { $given } comida, pero el dibujo tiene { $drawn } (%)
   *[other] guards indica los lados de { $given } comidas, pero el dibujo tiene { $drawn } (%)
}

error-level-no-picture = falta el dibujo del tablero
error-level-too-wide = el dibujo tiene más de { $most } columnas
error-level-too-high = el dibujo tiene más de { $most } filas
error-level-tab = un tabulador puede valer cualquier número de casillas, así que usa espacios o puntos
error-level-control = { $character } es un carácter de control, y un nivel es texto simple
error-level-character = { $character } no es suelo (.), un muro (#), un origen (^ > v <), un portal (1 a 9), comida (*) ni la letra de otra pieza
error-level-needs-latest = { $character } solo es una pieza con «version: { $version }» al principio. El suelo es . y el muro es #
error-level-character-version-1 = { $character } no es suelo (.), un muro (#), un origen (^ > v <) ni un portal (1 a 9)
error-level-needs-version = { $character } necesita «version: { $version }» al principio, y entonces * es comida, % comida con púas, $ una caja y + una marca. El muro es #

error-level-portal-one-end = al portal { $portal } le falta el otro extremo
error-level-portal-third-end = el portal { $portal } tiene un tercer extremo
error-level-capital-portal = { $cause }. Una mayúscula es un portal, y el muro es #
error-level-no-start = la serpiente no tiene origen
error-level-start-faces-edge = el origen apunta al borde
error-level-start-faces-wall = el origen apunta a un muro
error-level-start-faces-spikes = el origen apunta a unas púas
error-level-start-faces-crate = el origen apunta a una caja que no se puede mover
error-level-too-many-pieces = hay más de { $most } piezas
error-level-too-many-crates = hay más cajas ($) que marcas (+)
error-level-no-crate = no hay caja ($) para esta marca
error-level-unreachable-food = la serpiente no puede llegar a esta comida
error-level-unreachable-side = la serpiente no puede llegar a un lado libre de esta comida
error-level-unreachable-crate = la serpiente no puede llegar a esta caja
error-level-second-enemy = hay más de una serpiente enemiga (&)
error-level-idle-enemy = una serpiente enemiga (&) necesita el objetivo outscore o boss
error-level-no-enemy = este objetivo necesita una serpiente enemiga (&)
error-level-no-exit = este objetivo necesita una salida (@)
error-level-no-food = este objetivo necesita que coloques comida (*)
error-level-length-at-start = la serpiente ya empieza con la longitud del objetivo
error-level-no-key = no hay llave para esta puerta
error-level-no-door = no hay puerta para esta llave
error-level-no-switch = no hay palanca (s) ni placa (o) para esta reja
error-level-no-gate = no hay ninguna reja (| o _) que accionar con esto
error-level-unreachable-key = la serpiente no puede llegar a esta llave
error-level-unreachable-exit = la serpiente no puede llegar a esta salida
error-level-unreachable-mark = la serpiente no puede llegar a esta marca

error-nsnake-no-line = no hay ninguna línea que diga { $word }
error-nibbles-character = { $character } no significa nada en un nivel de Nibbles
error-nibbles-too-many-warps = hay más de { $most } teletransportes
error-nibbles-warp-one-end = al teletransporte { $warp } le falta el otro extremo
error-nibbles-warp-third-end = el teletransporte { $warp } tiene más de dos extremos
error-nibbles-warp-no-room = el teletransporte { $warp } necesita suelo arriba y a su izquierda

-warning-keep-as-drawn = Para conservar el dibujo tal cual, empieza el archivo con «version: 1»

warning-level-text-skipped = esta línea se omite, como todo texto alrededor del dibujo. El título va tras «name:», y los comentarios, tras «;»
warning-level-quoted = el «>» que abre cada línea se lee como signo de cita
warning-level-blank-lines = se omiten las líneas en blanco entre las filas. { -warning-keep-as-drawn }
warning-level-blank-row = esta línea en blanco se lee como una fila de suelo
warning-level-indent = se omite la sangría de todas las filas. { -warning-keep-as-drawn }
warning-level-row-indent = la sangría de esta fila se lee como suelo
warning-level-spaces = se omiten los espacios entre las casillas. { -warning-keep-as-drawn }
warning-level-portal-like-wall = { $portal } es un portal. El muro es #
warning-level-stuck-crate = no se encontró cómo empujar esta caja hasta una marca, así que cambiará de sitio

startup-no-display = error: no se puede abrir una ventana porque no hay pantalla. Inicia el juego desde un escritorio, o define DISPLAY o WAYLAND_DISPLAY. copperhead-cli funciona sin pantalla.
startup-no-gpu = error: no se encontró ningún controlador gráfico que funcione con DirectX 12, Metal, Vulkan u OpenGL. Instala o actualiza el controlador de tu GPU. En Linux bastan libvulkan1 y mesa-vulkan-drivers, incluso sin GPU.
startup-no-surface = error: el controlador gráfico no puede dibujar en esta ventana. Actualízalo, o elige otro definiendo WGPU_BACKEND como vulkan, dx12 o gl.
startup-no-library = error: falta una biblioteca del sistema de ventanas. Instala libxkbcommon-x11, libXcursor y libXi (en Debian: libxkbcommon-x11-0 libxcursor1 libxi6).
startup-no-fonts = error: este equipo no tiene fuentes. Instala una cualquiera (en Debian: fonts-dejavu-core).
startup-panic = error: Copperhead no puede continuar. { $message }
startup-driver-fails = error: el controlador gráfico no deja de fallar ({ $cause }), así que Copperhead se ha cerrado.
