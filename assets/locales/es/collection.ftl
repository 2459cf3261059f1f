collection = Colección
collection-snakes = Serpientes
collection-foods = Comidas
collection-next = Próximo: { $look }, { $standing }
collection-complete = Tienes todas las serpientes y comidas
collection-worn = En uso
collection-wear = Elige este aspecto para usarlo. Las reglas no cambian.
collection-locked = Por ganar
collection-how-medals = En Juegos, cada modo, variante y laberinto tiene tres medallas.
collection-how-feats = En Logros, al principio de esta página, verás qué puedes hacer.
collection-how-stars = Cada nivel de la campaña tiene tres estrellas.
collection-still-locked = Aún no tienes el aspecto { $look }: { $standing }.

feats = Logros
feats-next = A tu alcance
feats-done = Conseguidos
    .one = Conseguido
feats-to-do = Pendientes
feats-button = Logros: { $part } de { $whole }
    .detail = Cosas que probar, desde dar media vuelta hasta llenar el tablero.

medal-bronze = Medalla de bronce
    .first = Bronce
    .within = el bronce
    .short-of = del bronce
medal-silver = Medalla de plata
    .first = Plata
    .within = la plata
    .short-of = de la plata
medal-gold = Medalla de oro
    .first = Oro
    .within = el oro
    .short-of = del oro

target-at-apples = { $count ->
    [one] { $medal } con { $count } manzana
   *[other] { $medal } con { $count } manzanas
}
target-at-points = { $medal } con { $count }
target-more-apples = { $count ->
    [one] Una manzana más para { $medal }
   *[other] { $count } manzanas más para { $medal }
}
target-more-points = { $count } más para { $medal }
target-short-apples = { $count ->
    [one] A una manzana { $medal }
   *[other] A { $count } manzanas { $medal }
}
target-short-points = { $count ->
    [one] A un punto { $medal }
   *[other] A { $count } puntos { $medal }
}
target-speed = Plata y oro exigen velocidad { $speed }
    .sentence = Por debajo de la velocidad { $speed } solo se gana el bronce.
target-none-left = El oro es tuyo
home-target = { $game } · { $target }

standing-medals = { $whole ->
    [one] { $part } de { $whole } medalla
   *[other] { $part } de { $whole } medallas
}
standing-golds = { $whole ->
    [one] { $part } de { $whole } oro
   *[other] { $part } de { $whole } oros
}
standing-feats = { $whole ->
    [one] { $part } de { $whole } logro
   *[other] { $part } de { $whole } logros
}
standing-stars = { $whole ->
    [one] { $part } de { $whole } estrella
   *[other] { $part } de { $whole } estrellas
}

award-medal = ¡{ $medal }!
award-feat = Logro: { $name }
award-two-feats = Logros: «{ $one }» y «{ $other }»
award-feats = { $count ->
    [one] { $count } logro nuevo
   *[other] { $count } logros nuevos
}
    .cut = { $names }…
    .detail = Explica el siguiente logro.
award-snake = Nueva serpiente: { $name }
award-food = Nueva comida: { $name }
award-use = Estrenar
award-use-and-more = Estrenar · { $count } más
award-many = Has ganado { $things }.
award-earlier = Tus partidas anteriores ya cuentan en la Colección. { $awards }
count-medals = { $count ->
    [one] una medalla
   *[other] { $count } medallas
}
count-feats = { $count ->
    [one] un logro
   *[other] { $count } logros
}
count-looks = { $count ->
    [one] el aspecto { $name }
   *[other] { $count } aspectos nuevos
}

snake-copperhead = Cobriza
snake-garter = Culebra
snake-candy = Caramelo
snake-adder = Víbora
snake-tiger = Tigre
snake-racer = Bólido
snake-coral = Coral
snake-express = Expreso
snake-python = Pitón
snake-bones = Huesos
snake-circuit = Circuito
snake-midnight = Nocturna
snake-rainbow = Arcoíris
snake-dragon = Dragón
snake-midas = Midas

food-apple = Manzana
food-cherries = Cerezas
food-strawberry = Fresa
food-melon = Sandía
food-chilli = Chile
food-heart = Corazón
food-herring = Pez gordo

feat-u-turn = Mejor no
    .about = Da media vuelta en dos pasos.
feat-corners = Al rincón
    .about = Visita las cuatro esquinas en una partida.
feat-stairs = Haciendo eses
    .about = { $count ->
        [one] Avanza en zigzag { $count } paso.
       *[other] Avanza en zigzag { $count } pasos seguidos.
    }
feat-close-shave = Por un pelo
    .about = { $count ->
        [one] Gira en el último momento { $count } vez en una partida.
       *[other] Gira en el último momento { $count } veces en una partida.
    }
feat-right-turns = Mano derecha
    .about = { $count ->
        [one] Come { $count } manzana antes de tu primer giro a la izquierda. No vale en Rush.
       *[other] Come { $count } manzanas antes de tu primer giro a la izquierda. No vale en Rush.
    }
feat-wraps = Sin fronteras
    .about = { $count ->
        [one] Cruza el borde y sobrevive { $count } vez en una partida.
       *[other] Cruza el borde y sobrevive { $count } veces en una partida.
    }
feat-ouroboros = Uróboros
    .about = Pasa por donde acaba de estar tu cola, midiendo { $count } o más.
feat-grand-tour = Trotamundos
    .about = Recorre el { $count } % de un tablero de 200 casillas o más.
feat-false-start = Suele pasar
    .about = Choca antes de tu primera manzana.
feat-five-a-day = Cinco al día
    .about = { $count ->
        [one] Come { $count } manzana en una partida.
       *[other] Come { $count } manzanas en una partida.
    }
feat-fast-food = Comida rápida
    .about = { $count ->
        [one] Come { $count } manzana con 2 s como mucho entre una y otra. No vale en Rush.
       *[other] Come { $count } manzanas con 2 s como mucho entre una y otra. No vale en Rush.
    }
feat-fasting = Solo miraba
    .about = { $count ->
        [one] Da { $count } paso sin probar bocado.
       *[other] Da { $count } pasos sin probar bocado.
    }
feat-bonuses = Astronomía
    .about = { $count ->
        [one] Atrapa { $count } estrella bonus en una partida.
       *[other] Atrapa { $count } estrellas bonus en una partida.
    }
feat-late-bonus = Más vale tarde
    .about = Atrapa una estrella bonus justo cuando se agota su anillo.
feat-top-speed = Como un rayo
    .about = { $count ->
        [one] Come { $count } manzana a velocidad 9. No vale en Rush ni con Zen.
       *[other] Come { $count } manzanas a velocidad 9. No vale en Rush ni con Zen.
    }
feat-long = Va para largo
    .about = Crece hasta medir { $count }. No vale en Rush ni con Zen.
feat-snug = A la medida
    .about = Llena cualquier tablero despejado, sin Zen. En «A tu gusto» los hay pequeños.
feat-half-full = Vaso medio lleno
    .about = Cubre el { $count } % del tablero de Clásico.
feat-full-board = Ni un alfiler
    .about = Llena el { $count } % del tablero de Clásico.
feat-perks = Lote completo
    .about = { $count ->
        [one] Consigue { $count } ventaja en una partida de Rush.
       *[other] Consigue { $count } ventajas en una partida de Rush.
    }
feat-multiplier = Tabla del ocho
    .about = Llega a ×{ $count } en Rush.
feat-grazes = Chapa y pintura
    .about = { $count ->
        [one] Suma { $count } roce en una partida de Rush.
       *[other] Suma { $count } roces en una partida de Rush.
    }
feat-chain = Cadena trófica
    .about = { $count ->
        [one] Mantén una cadena de { $count } manzana en Rush.
       *[other] Mantén una cadena de { $count } manzanas en Rush.
    }
feat-clean-rush = Ni un rasguño
    .about = Termina una partida de Rush sin chocar.
feat-poisons = Lo que no mata…
    .about = { $count ->
        [one] Come { $count } hongo en una partida.
       *[other] Come { $count } hongos en una partida.
    }
feat-dark = Antojo nocturno
    .about = { $count ->
        [one] Come { $count } manzana en Tinieblas. No vale en Rush ni con Zen.
       *[other] Come { $count } manzanas en Tinieblas. No vale en Rush ni con Zen.
    }
feat-mix = Cóctel
    .about = { $count ->
        [one] Come { $count } manzana con tres variantes a la vez, sin Zen.
       *[other] Come { $count } manzanas con tres variantes a la vez, sin Zen.
    }
feat-modes = Todoterreno
    .about = { $count ->
        [one] Gana una medalla en { $count } modo.
       *[other] Gana una medalla en { $count } modos.
    }
feat-some-twists = Para variar
    .about = { $count ->
        [one] Gana una medalla en { $count } variante.
       *[other] Gana una medalla en { $count } variantes.
    }
feat-many-twists = Camaleón
    .about = { $count ->
        [one] Gana una medalla en { $count } variante.
       *[other] Gana una medalla en { $count } variantes.
    }
feat-mazes = Minotauro
    .about = { $count ->
        [one] Gana una medalla en { $count } laberinto.
       *[other] Gana una medalla en { $count } laberintos.
    }
feat-gold = Oro puro
    .about = Gana el oro en un modo, una variante o un laberinto.
feat-three-stars = Ni un paso de más
    .about = Gana tres estrellas en un nivel de la campaña.
feat-half-way = A medio camino
    .about = { $count ->
        [one] Supera { $count } nivel de la campaña.
       *[other] Supera { $count } niveles de la campaña.
    }
feat-campaign = Laureles
    .about = { $count ->
        [one] Supera { $count } nivel de la campaña.
       *[other] Supera { $count } niveles de la campaña.
    }
feat-boss = Aquí mando yo
    .about = Vence al jefe de un mundo.
feat-perfect-world = Leyenda local
    .about = { $count ->
        [one] Gana la estrella de un mundo.
       *[other] Gana las { $count } estrellas de un mundo.
    }
feat-ending = Jaque mate
    .about = Vence al Rey de Cobre.
feat-all-levels = De cabo a rabo
    .about = { $count ->
        [one] Supera el nivel de la campaña.
       *[other] Supera los { $count } niveles de la campaña.
    }
feat-all-stars = Constelación
    .about = { $count ->
        [one] Gana la estrella de la campaña.
       *[other] Gana las { $count } estrellas de la campaña.
    }
feat-friend = Sin rencoresss
    .about = Termina un combate contra otra persona.
feat-rounds = Vivita y coleando
    .about = { $count ->
        [one] Gana { $count } ronda en Versus.
       *[other] Gana { $count } rondas en Versus.
    }
feat-hard = Al son de mi flauta
    .about = Gana un combate contra la CPU difícil o la experta.
feat-three-days = Ya es costumbre
    .about = { $count ->
        [one] Puntúa en el reto diario { $count } día.
       *[other] Puntúa en el reto diario { $count } días seguidos.
    }
feat-week = Una manzana al día
    .about = { $count ->
        [one] Puntúa en el reto diario { $count } día.
       *[other] Puntúa en el reto diario { $count } días seguidos.
    }
feat-month = Salud de hierro
    .about = { $count ->
        [one] Puntúa en el reto diario { $count } día.
       *[other] Puntúa en el reto diario { $count } días seguidos.
    }
feat-games = Una más y ya
    .about = { $count ->
        [one] Juega { $count } partida.
       *[other] Juega { $count } partidas.
    }
feat-orchard = Toda la cosecha
    .about = { $count ->
        [one] Come { $count } manzana en total.
       *[other] Come { $count } manzanas en total.
    }
feat-daily-gold = Un día redondo
    .about = Gana el oro en un reto diario.
