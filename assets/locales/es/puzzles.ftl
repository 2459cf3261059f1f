solve-no-solution = no tiene solución
solve-limit = { $positions ->
    [one] no se encontró solución dentro del límite de { $positions } posición, pero podría haberla
   *[other] no se encontró solución dentro del límite de { $positions } posiciones, pero podría haberla
}
solve-cancelled = se canceló la búsqueda
solve-not-a-puzzle = no es un puzle, pues le falta «goal: puzzle»

notice-thing-puzzles = tus puzles
notice-puzzles-unreadable = { $error }. El progreso de los puzles no se guarda.
notice-puzzles-rescued = { $count ->
    [one] El archivo de los puzles estaba dañado. Copperhead rescató { $count } resultado y conservó el archivo como { $kept }.
   *[other] El archivo de los puzles estaba dañado. Copperhead rescató { $count } resultados y conservó el archivo como { $kept }.
}

puzzles = Puzles
puzzles-total = { $par ->
    [0] Resueltos: { $solved } de { $count }
   *[other] Resueltos: { $solved } de { $count }, { $par } al par
}
puzzles-title = { $number }. { $name }
puzzles-begun = Empezado
puzzles-solved = Resuelto
puzzles-at-par = Al par

puzzle = Puzle
puzzle-number = Puzle { $number } de { $count }
puzzle-par = Par { $par }
puzzle-par-and-best = Par { $par }, récord { $best }
puzzle-step = Paso
puzzle-go-there = Ir ahí
puzzle-undo = Deshacer
puzzle-redo = Rehacer
puzzle-hint = Pista
help-undo = Puzle: deshacer
help-redo = Puzle: rehacer
help-hint = Puzle: pista
puzzle-stuck = Te atascaste. Deshaz o reinicia.
puzzle-thinking = Pensando…
puzzle-thinking-long = Pensando… { $percent } %
puzzle-go = { $steps ->
    [one] { $way }. Es el último paso.
   *[other] { $way }. Faltan { $steps } pasos.
}
puzzle-go-over-par = { $steps ->
    [one] { $way }. Es el último paso, y quedarás { $over } sobre el par.
   *[other] { $way }. Faltan { $steps } pasos, y quedarás { $over } sobre el par.
}
puzzle-go-back = { $steps ->
    [one] Desde aquí no hay solución. Deshaz un paso.
   *[other] Desde aquí no hay solución. Deshaz { $steps } pasos.
}
puzzle-unsolvable = Este puzle no tiene solución.
puzzle-too-large = Desde aquí hay demasiados caminos que explorar.

puzzle-solved = ¡Resuelto!
puzzle-at-par = ¡Resuelto al par!
puzzle-shortest = No hay camino más corto.
puzzle-over-par = { $steps } sobre el par de { $par }
puzzle-all-solved = { $count ->
    [one] ¡Resolviste el puzle!
   *[other] ¡Resolviste los { $count } puzles!
}
puzzle-next = Siguiente puzle

puzzle-spoken = { $name }, un puzle. Cada dirección es un paso. Retroceso deshace y H da una pista.
puzzle-row = Fila { $row }: { $cells }
puzzle-place = Fila { $row }, columna { $column }. { $around }
puzzle-beside = { $way }: { $thing }
puzzle-refused = No se puede pasar. { $beside }

thing-on = { $over } sobre { $under }
thing-floor = suelo
thing-wall = muro
thing-head = cabeza
thing-body = cuerpo
thing-tail = cola
thing-apple = manzana
thing-spiked = manzana con púas
thing-husk = cáscara { $number }
thing-poison = veneno
thing-crate = caja
thing-mark = marca
thing-key = llave { $number }
thing-door = puerta { $number }
thing-portal = portal { $number }
thing-arrow = flecha { LOWER_FIRST($way) }
thing-hurdle = valla
thing-plate = placa
thing-switch = palanca
thing-shut-gate = reja cerrada
thing-open-gate = reja abierta
thing-exit = salida
thing-obstacle = obstáculo
thing-item = objeto

level-one-step-at-a-time = Paso a paso
    .hint = Nada se mueve si tú no te mueves. Come todas las manzanas y ve a la salida.
level-last-things-last = Todo a su tiempo
    .hint = Una serpiente no puede retroceder, pero tú sí: deshaz cuanto quieras.
level-full-house = Casa llena
    .hint = Mientras comes, tu cola se queda donde está.
level-room-to-turn = Radio de giro
    .hint = Tu cabeza puede ir pegada a tu cola.
level-fire-doors = Cortafuegos
    .hint = Una llave abre las puertas de su color. Mira antes de entrar.
level-elbow-room = A tus anchas
    .hint = ¿Para qué cerrar con llave un armario vacío?
level-by-the-numbers = Por turnos
    .hint = Cómelas en orden. Hasta que le toca, cada una es dura como un muro.
level-back-stairs = Puerta trasera
    .hint = La entrada principal no siempre sirve para salir.
level-wrong-way = A contramano
    .hint = Una flecha te desvía la cabeza y no deja entrar en sentido contrario.
level-the-scenic-route = Ruta turística
    .hint = La cola solo se mueve cuando se mueve la cabeza.
level-bitter-medicine = Trago amargo
    .hint = Un hongo te acorta tres casillas, pero siempre te deja al menos dos.
level-whirlpool = Remolino
    .hint = No hay veneno que por bien no venga.
level-no-pulling = A empujones
    .hint = Empuja la caja hasta su marca y se volverá manzana.
level-uncorked = Descorche
    .hint = Una caja sin marca no hace más que estorbar.
level-mind-your-tail = Ojo con la cola
    .hint = Una caja, como tu cabeza, puede entrar en una casilla justo cuando queda libre.
level-removals = Mudanza
    .hint = Cualquiera de las dos cajas vale para cualquier marca.
level-a-long-reach = Largo alcance
    .hint = Una placa acciona las rejas mientras tenga encima cualquier parte de ti.
level-dawdle = Sin prisa
    .hint = Esta reja está abierta hasta que algo pisa la placa.
level-foot-in-the-door = Un pie dentro
    .hint = Una reja nunca se cierra sobre una serpiente.
level-paperweight = Pisapapeles
    .hint = Una caja pesa lo mismo que una serpiente, y tiene más paciencia.
level-side-entrance = Entrada lateral
    .hint = De un portal sales en la misma dirección en que entraste.
level-special-delivery = Entrega urgente
    .hint = Los portales no son solo para serpientes.
level-airlock = Esclusa
    .hint = La palanca acciona todas las rejas, así que estas dos nunca están abiertas a la vez. ¿O sí?
level-the-last-door = La última puerta
    .hint = Aquí no hay nada nuevo.
