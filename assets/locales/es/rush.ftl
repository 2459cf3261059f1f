mode-rush = Rush
    .about = Tres minutos. Come hileras de un tirón, mantén la cadena y elige ventajas.
scoring-rush = Rush
    .about = Las manzanas seguidas valen cada vez más, y se aplica el multiplicador.

error-rush-snakes = Rush es para una sola serpiente
error-rush-twist = Rush no se puede combinar con { $twist }: tiene sus propias manzanas y sus propios choques, y solo admite { $allowed }

rush-lines = Come la hilera de un tirón
    .about = Cada manzana seguida vale más. Todas sin pausa son una línea limpia, con gran premio.
rush-chain = Mantén la cadena
    .about = Comer sube el multiplicador hasta ×8. Baja si se vacía el medidor.
rush-grazes = Roza
    .about = Pasar rozando un muro o tu cuerpo también da puntos.
rush-perks = Elige una ventaja
    .about = Aparecen tres cada medio minuto.
rush-crash = Chocar no es el fin
    .about = Pierdes la cadena, la mitad de tu longitud y cuatro segundos, y el reloj sigue.

rush-multiplier = ×{ $times }
rush-chain-of = Cadena de { $apples }
rush-clean-line = ¡Línea limpia! +{ $points }
rush-perks-held = Tus ventajas
rush-helmet-used = Choque gratis · ¡Gira!
rush-time-lost = −{ $seconds } s · ¡Gira!

rush-over = ¡Tiempo!
rush-length = Longitud { $length }
tally-apples = { $count ->
    [one] { $count } manzana
   *[other] { $count } manzanas
}
tally-lines = { $count ->
    [one] { $count } línea limpia
   *[other] { $count } líneas limpias
}
tally-grazes = { $count ->
    [one] { $count } roce
   *[other] { $count } roces
}
tally-summary = Mejor cadena: { $chain } · { $crashes ->
    [0] sin choques
    [one] { $crashes } choque
   *[other] { $crashes } choques
}

perk-slow-burn = Medidor lento
    .about = El medidor se vacía un tercio más despacio.
perk-hot-streak = Multiplica antes
    .about = El multiplicador sube el doble de rápido; el medidor dura menos.
perk-turbo = Rápido, +20 %
    .about = Más velocidad y un 20 % más de puntos.
perk-cruise = Lento, +10 %
    .about = Menos velocidad y un 10 % más de puntos.
perk-diet = Talla corta
    .about = Te reduces a la mitad y creces menos.
perk-heavyweight = Crecer suma
    .about = Creces el doble. Cada casilla suma un 1 %.
perk-helmet = 2 choques gratis
    .about = Tus dos próximos choques no cuestan nada.
perk-scissors = Cortacolas
    .about = Si te muerdes, solo pierdes la cola.
perk-bumpers = Muros seguros
    .about = Los muros te desvían sin castigo.
perk-daredevil = Roces 3×
    .about = Los roces valen el triple y frenan el medidor.
perk-cherry = La última, 3×
    .about = La última manzana de la hilera vale el triple.
perk-long-trails = Hileras largas
    .about = Tienen dos manzanas más, pero salen más lejos.
perk-twin-trails = Dos hileras
    .about = Siempre hay dos para elegir.
perk-next-door = Hileras cerca
    .about = Las hileras empiezan cerca de ti.
perk-overtime = Tiempo por línea
    .about = Cada línea limpia añade algo de tiempo.
perk-cornering = Giros 2×
    .about = Una manzana justo tras un giro vale el doble.
perk-all-in = +25 % con riesgo
    .about = Un 25 % más de puntos. Chocar cuesta 12 s.
perk-loose-line = Línea con huecos
    .about = Las manzanas cuentan como seguidas aun tras cuatro pasos sin comer.
