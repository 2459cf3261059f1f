world-garden = El Jardín
    .story = Los caracoles hablan de una corona de cobre, muy lejos de aquí.
    .finished = Hay un hueco en el último seto y, al otro lado, arena tibia.
    .homeward = Y aquí está el seto, con su hueco, y el olor a hierba recién cortada.
world-dunes = Las Dunas
    .story = Alguien arrastró algo pesado por esta arena.
    .onward = Rumbo a las Dunas
    .finished = La arena se vuelve húmeda. Más adelante se oyen ranas.
    .homeward = El viento ha borrado todos los rodeos que diste.
world-marsh = El Pantano
    .story = El rastro se hunde, pero las luciérnagas saben el camino.
    .onward = Rumbo al Pantano
    .finished = La niebla se levanta y asoma una montaña blanca.
    .homeward = Las luciérnagas te alumbran de orilla a orilla. Siempre dijeron que lo lograrías.
world-glacier = El Glaciar
    .story = Mal sitio para la sangre fría. Hay polvo de cobre en la nieve.
    .onward = Rumbo al Glaciar
    .finished = Sale humo de debajo del hielo.
    .homeward = Tu vieja huella sigue en la nieve. La dejó una serpiente mucho más corta.
world-foundry = La Fundición
    .story = Aquí se forjó la corona, y los fuegos siguen ardiendo.
    .onward = Rumbo a la Fundición
    .finished = Tras el último horno, una escalera baja a lo profundo.
    .homeward = Uno a uno, los martillos se detienen para ver pasar su obra maestra.
world-caverns = Las Cavernas
    .story = En lo más hondo de todo espera el Rey de Cobre.
    .onward = Bajar a las Cavernas
    .finished = El Rey se desenrosca. La corona rueda por el suelo y se detiene ante tu hocico.
    .homeward = La corona pesa más de lo que parecía. Al Rey, sin ella, se le ve bastante aliviado.

campaign-standing = Nivel { $level } de { $levels }
campaign-worlds = Otros mundos
campaign-previous = Mundo anterior
campaign-next = Mundo siguiente
campaign-boss = jefe
campaign-how-to-open = Supera el nivel { $levels } para abrir este.

campaign-world-finished = ¡Mundo superado!
campaign-finished = ¡El Rey ha caído!
campaign-take-crown = Tomar la corona
campaign-new-best = { $steps ->
    [one] Nuevo récord, por { $steps } paso.
   *[other] Nuevo récord, por { $steps } pasos.
}
campaign-skip = Para luego
campaign-short-of-exit = Solo faltaba la salida
campaign-short-of-steps = { $steps ->
    [one] Faltaba aguantar un paso
   *[other] Faltaba aguantar { $steps } pasos
}
campaign-wrong-length = Medías { $length }, y el objetivo es { $needed }
campaign-short-of-boss = { $needed ->
    [one] { $done } de { $needed } mordisco
   *[other] { $done } de { $needed } mordiscos
}

ending = El final
ending-next = Siguiente
ending-skip = Omitir
ending-title = De vuelta en casa
ending-leave = Al mapa
ending-last-line = Dejas la corona en el césped. Ahí hay una manzana, y no se va a comer sola.
ending-totals = { $levels } de { $count ->
    [one] { $count } nivel
   *[other] { $count } niveles
} en { $steps ->
    [one] { $steps } paso
   *[other] { $steps } pasos
}, y { $stars }.
ending-levels-left = { $levels ->
    [one] Aún queda un nivel por superar. El mapa te dice cuál.
   *[other] Aún quedan { $levels } niveles por superar. El mapa te dice cuáles.
}
ending-stars-left = { $stars ->
    [one] Queda una estrella: supera su nivel en menos pasos.
   *[other] Quedan { $stars } estrellas: supera los niveles en menos pasos.
}
ending-nothing-left = Todas las estrellas son tuyas. Solo te quedan tus propios récords y los puzles.
