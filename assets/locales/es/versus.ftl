lobby-start = Empezar combate
lobby-join = Para unirte, pulsa un botón del mando o tus teclas: { $keys }. Solo izquierda y derecha: { $pairs }.
lobby-full = Ya hay personas en los ocho puestos.
lobby-seat = Puesto { $number }
    .detail = Cambia quién juega aquí, o su nombre, serpiente, controles y equipo.
lobby-empty = Libre
lobby-add = + CPU
    .detail = Añade aquí una CPU. Las personas se unen pulsando una de sus teclas.
lobby-pad-away = Sin mando
lobby-controller = Control
lobby-name = Nombre
lobby-name-taken = Otro puesto ya se llama { $name }.
lobby-snake = Serpiente
lobby-own-snake = La del puesto
lobby-no-snakes = No hay otra serpiente que elegir. Consigue más en la Colección.
lobby-team = Equipo
lobby-remove = Liberar puesto
lobby-mode = Juego
lobby-arena = Arena
    .detail = Tras las ocho arenas vienen tus niveles con dos o más orígenes. También puedes soltar aquí un archivo de nivel.
    .level = { $starts ->
        [one] Tiene sitio para { $starts } serpiente.
       *[other] Tiene sitio para { $starts } serpientes.
    }
lobby-one-start = Ese nivel solo tiene un origen, y un combate necesita uno por serpiente.
lobby-rounds = Rondas para ganar
    .detail = En cooperativo, perder otras tantas termina el combate.
lobby-pickups = Poderes
    .detail = La armadura frena un choque, el espectro atraviesa cuerpos y las tijeras cortan a los demás por la mitad.
lobby-teams = Equipos
    .detail = Sol contra Luna. Elige un puesto para cambiarlo de equipo.
    .coop = En cooperativo hay un solo equipo.
lobby-twists = Cambia las reglas de todas las rondas.

arena-shuffle = Al azar
    .detail = Cada ronda se juega en otra de las ocho arenas.

match-mode-survival = Sobrevivir
    .about = Los muros se cierran y gana la última serpiente viva. En un choque de cabezas, sigue la más larga.
match-mode-feast = Por puntos
    .about = Gana quien sume más en un minuto. Una manzana da 1; un rival que choca contigo, 3. Quien cae, vuelve.
match-mode-co-op = Cooperativo
    .about = Un minuto para comer en equipo las manzanas del objetivo, que sube con cada victoria. Las vidas se comparten.

team-sun = Sol
team-moon = Luna

skill-easy = CPU fácil
    .about = Solo ve la comida, y mete la pata.
skill-normal = CPU normal
    .about = Sabe cuidarse y no tiende trampas.
skill-hard = CPU difícil
    .about = Se anticipa, te corta el paso y te encierra.
skill-expert = CPU experta
    .about = Calcula las jugadas de todas las serpientes.

rival-name-1 = Maraca
rival-name-2 = Colmillo
rival-name-3 = Fideo
rival-name-4 = Zigzag
rival-name-5 = Churro
rival-name-6 = Chispa
rival-name-7 = Cordón
rival-name-8 = Flan

help-pickups = Poderes en Versus
pickup-shield = Armadura
    .about = Tu próximo choque solo te detiene un momento. ¡Gira!
pickup-ghost = Espectro
    .about = Atraviesas cuerpos durante un rato, pero no muros.
pickup-scissors = Tijeras
    .about = Los demás pierden la mitad del cuerpo, que se vuelve manzanas.

panel-walls = Cierre de muros
panel-shared-apples = Manzanas
panel-lives = Vidas extra

match-player = Jugador { $number }
match-name-and-keys = { $name }: { $keys }
match-length = Longitud { $length }
match-points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
match-wins = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias
}
match-knockout = { $name } eliminó a { $other }
match-fate-rival = Chocó con { $name }
match-fate-itself = Se mordió
match-fate-edge = Chocó con el borde
match-fate-wall = Chocó con un muro
match-fate-other = Fuera
match-fast = Avance rápido
match-slow = El momento decisivo
match-computers-only = Solo juega la CPU
match-skipping = Terminando la ronda…
match-skip = { $key } para omitir
match-coop-terms = Ganadas: { $won } de { $wins }; perdidas: { $lost } de { $wins }
match-coop-round-won = ¡Objetivo cumplido!
match-coop-round-lost = Ronda perdida
match-coop-won = ¡Victoria en equipo!
match-coop-lost = Combate perdido
match-first-to = { $wins ->
    [one] A { $wins } victoria
   *[other] A { $wins } victorias
}
match-snake = Serpiente { $number }
match-eaten = Comió { $apples }
match-eaten-and-out = Comió { $apples }, fuera
match-won = ¡{ $name } gana el combate!
match-round-won = Ronda para { $name }
match-draw = Empate
match-time-up = Se acabó el tiempo.
match-next-round = Siguiente ronda
match-rematch = Revancha
match-in-progress = Termina o abandona el combate antes de abrir un archivo.
match-leave-question = ¿Salir del combate?
    .warning = No ha terminado y no se podrá continuar después.
    .no = Quedarme
    .yes = Salir

honour-hunter = Fiera
    .deed = { $count ->
        [one] { $name } eliminó a { $count } rival.
       *[other] { $name } eliminó a { $count } rivales.
    }
honour-glutton = Pozo sin fondo
    .deed = { $count ->
        [one] { $name } comió { $count } manzana.
       *[other] { $name } comió { $count } manzanas.
    }
honour-collector = Urraca
    .deed = { $count ->
        [one] { $name } recogió { $count } poder.
       *[other] { $name } recogió { $count } poderes.
    }
honour-giant = Gigante
    .deed = { $name } llegó a medir { $count }.
honour-knot = Nudo marinero
    .deed = { $count ->
        [one] { $name } se mordió la cola.
       *[other] { $name } se mordió la cola { $count } veces.
    }
honour-daredevil = Sin frenos
    .deed = { $count ->
        [one] { $name } chocó una vez.
       *[other] { $name } chocó { $count } veces.
    }

notice-thing-lobby = tu sala de Versus
notice-lobby-unreadable = { $error }. La sala de Versus no se guarda.
notice-lobby-damaged = El archivo de la sala de Versus estaba dañado, así que la sala empieza de cero. El archivo se conserva como { $kept }.

error-not-skill = { $text } no es una dificultad (easy, normal, hard o expert)
error-not-seat = { $text } no es un puesto ({ $seats })
error-not-arena = { $text } no es una arena ({ $arenas })
error-not-match-mode = { $text } no es un tipo de combate (survival, feast o co-op)
error-match-snakes = un combate necesita de 2 a { $most } serpientes, y este tiene { $snakes }
error-match-starts = { $level } tiene { $starts ->
    [one] { $starts } origen
   *[other] { $starts } orígenes
}, y hay { $snakes ->
    [one] { $snakes } serpiente
   *[other] { $snakes } serpientes
}
error-match-one-team = todas las serpientes están en el mismo equipo
error-match-seat-twice = solo un puesto puede tener { $seat }
error-setup-party = una ronda de Versus necesita al menos dos serpientes, una en cada equipo, y un nivel sin objetivo
