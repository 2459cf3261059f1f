ready-invitation = Pulsa una dirección para empezar
ready-drag = Arrastra para empezar
ready-twist = { $name }: { LOWER_FIRST($about) }
ready-start = Muévete para empezar
ready-spoken = { $game }. Pulsa una dirección para empezar.

goal-foods = { $apples ->
    [one] Come una manzana.
   *[other] Come { $apples } manzanas.
}
goal-all = Come todas las manzanas.
goal-exit = Llega a la salida.
goal-survive = Aguanta { $time }. Cada manzana descuenta tiempo.
goal-length = Llega a medir exactamente { $length }.
goal-outscore = { $apples ->
    [one] Come una manzana antes que tu rival.
   *[other] Come { $apples } manzanas antes que tu rival.
}
goal-boss = Vence al jefe. Las flechas indican su ruta, y las casillas rojas, sus ataques.
goal-then-exit = Luego ve a la salida.

pieces = En los niveles
piece-next-food = Próxima manzana
    .about = En la campaña, un anillo de puntos indica dónde saldrá.
piece-exits = Salidas
    .about = La casilla a cuadros se ilumina al cumplir el objetivo. Ve a ella.
piece-enemies = Rivales y jefes
    .about = Come más que el rival. Cansa al jefe hasta vaciar su barra y muérdele la cola cuando brille.
piece-numbers = Números
    .about = Cómelos en orden. Su cáscara es mortal hasta que les toca.
piece-doors = Puertas
    .about = Se abren cuando tienes todas las llaves de su color.
piece-arrows = Flechas
    .about = Te llevan adonde apuntan. Nunca vayas en contra.
piece-patrols = Escarabajos
    .about = Siguen su camino y dan la vuelta al topar con tu cuerpo.
piece-switches = Palancas
    .about = Pasa por una y todas las rejas se abren o se cierran.
piece-plates = Placas
    .about = Accionan las rejas mientras tengan algo encima.
piece-crates = Cajas
    .about = Empújalas, pero nunca contra un muro.
piece-hurdles = Vallas
    .about = Las saltas, así que ahí puedes cruzar tu propio cuerpo.
piece-poison = Veneno
    .about = Te acorta tres casillas.

panel-own-best = Tu récord es { $score }
panel-steps = Pasos
panel-stars-within = { $stars ->
    [one] { $stars } estrella hasta { $steps }
   *[other] { $stars } estrellas hasta { $steps }
}
panel-one-star = Termina: 1 estrella
panel-next-apple = Próx. manzana
panel-time-left = Tiempo
panel-length = Longitud
panel-rival = Rival
panel-bites = Mordiscos
panel-exit-open = ¡Salida abierta!
panel-too-long = Mides { $by } de más
panel-split = Hasta { $apples }
panel-split-best = récord { $time }
panel-split-sooner = { $time } −{ $seconds },{ $tenths }
panel-split-later = { $time } +{ $seconds },{ $tenths }

meal-points = +{ $points }
meal-poison = ¡Puaj!

pause-title = En pausa
pause-resume = Reanudar
pause-leave = Salir

crash-edge = Chocaste con el borde
    .other = Chocó con el borde.
crash-wall = Chocaste con un muro
    .other = Chocó con un muro.
crash-itself = Te mordiste
    .other = Se mordió.
crash-rival = Chocaste con otra serpiente
    .other = Chocó con otra serpiente.
crash-guard = Te clavaste las púas
    .other = Se clavó las púas.
crash-crate = Chocaste con una caja atascada
    .other = Chocó con una caja atascada.
crash-statue = Chocaste con una estatua
    .other = Chocó con una estatua.
crash-mine = Te alcanzó una mina
    .other = La alcanzó una mina.
crash-hedge = Chocaste con un seto
    .other = Chocó con un seto.
crash-door = Chocaste con una puerta cerrada
    .other = Chocó con una puerta cerrada.
crash-gate = Chocaste con una reja cerrada
    .other = Chocó con una reja cerrada.
crash-arrow = Fuiste contra una flecha
    .other = Fue contra una flecha.
crash-patrol = Chocaste con un escarabajo
    .other = Chocó con un escarabajo.
crash-enemy = Chocaste con la otra serpiente
    .other = Chocó con la otra serpiente.

results = Resultados
results-goal = ¡Objetivo cumplido!
results-lost = Tu rival se te adelantó
results-full = ¡Llenaste el tablero!
results-score = puntos: { $score }
results-place = número { $place } de la tabla
results-figures = Longitud { $length } · { $time }
results-practice = Con semilla elegida no entras en la tabla.
results-no-score = Con una manzana ya entras en la tabla.
results-first = ¡Encabezas esta tabla!
results-over-best = ¡Nuevo récord, por { $points }!
results-under-best = { $points ->
    [one] A un punto de tu récord
   *[other] A { $points } puntos de tu récord
}
results-equals-best = Igualaste tu récord
results-short-of-goal = { $apples ->
    [one] A una manzana del objetivo
   *[other] A { $apples } manzanas del objetivo
}
results-sign = Pon tu nombre
results-level = ¡Nivel superado!
results-steps = { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}
results-next-star = { $steps ->
    [one] Con un paso menos ganas otra estrella.
   *[other] Con { $steps } pasos menos ganas otra estrella.
}
results-next-level = Siguiente nivel

race-about = La serpiente tenue es un fantasma. No puede tocarte: basta con superar sus puntos.
race-ghost = Fantasma
race-ghost-of = Supera a { $name }
race-ahead = Ganas por { $points }
race-behind = Pierdes por { $points }
race-level = Empatas con el fantasma
race-won = { $points ->
    [0] ¡Venciste al fantasma, con menos pasos!
   *[other] ¡Venciste al fantasma por { $points }!
}
race-lost = { $points ->
    [0] Ganó el fantasma, con menos pasos
   *[other] Ganó el fantasma por { $points }
}
race-drawn = Empate total con el fantasma

checking = Comprobando la repetición

viewer-replay = Repetición
viewer-replay-by = Repetición de { $name }
viewer-play = Seguir
viewer-again = Otra vez
viewer-lost = El rival se le adelantó.
viewer-seek = Buscar
viewer-step = Paso { $step }
viewer-step-back = Paso atrás
viewer-step-on = Paso adelante
viewer-rate = { $rate }×
viewer-half-rate = ½×
viewer-path = Ver ruta
viewer-goal = { $steps ->
    [one] Objetivo cumplido en { $steps } paso.
   *[other] Objetivo cumplido en { $steps } pasos.
}
viewer-won = { $steps ->
    [one] Llenó el tablero en { $steps } paso.
   *[other] Llenó el tablero en { $steps } pasos.
}
viewer-unfinished = La partida se dejó aquí.
viewer-autopilot-won = { $steps ->
    [one] ¡Partida perfecta! El autopiloto llenó el tablero en { $steps } paso.
   *[other] ¡Partida perfecta! El autopiloto llenó el tablero en { $steps } pasos.
}
viewer-autopilot-gave-up = El autopiloto no ve cómo llegar a la comida y se ha rendido.
