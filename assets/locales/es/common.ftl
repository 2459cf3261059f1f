separator-list = ,{" "}
separator-sentences = {" "}
separator-items = ,{" "}
separator-and = {" "}y{" "}
separator-or = {" "}o{" "}

apples = Manzanas
autopilot = Autopiloto
back = Volver
bonus = Bonus
campaign = Campaña
cancel = Cancelar
change-name = Cambiar nombre
columns = Columnas
continue = Continuar
custom = A tu gusto
daily = Diario
editor = Editor
games = Juegos
help = Ayuda
home = Inicio
length = Longitud
mute = Silenciar
unmute = Activar sonido
next = Valor siguiente
previous = Valor anterior
none = No
off = No
pause = Pausa
play = Jugar
play-again = Otra partida
quit = Salir
race = Competir
restart = Reiniciar
rows = Filas
score = Puntos
scores = Récords
settings = Ajustes
share = Compartir
speed = Velocidad
statistics = Estadísticas
steer = Moverse
time = Tiempo
turn = Girar
twists = Variantes
versus = Versus
watch = Ver
you = Tú

best = Récord: { $score }
new-best = ¡Nuevo récord!
not-played = Aún sin jugar
nothing = –
part-of = { $part } de { $whole }
percent = { $percent } %
by-author = De { $name }
unnamed-level = Nivel
game-and-score = { $game }, puntos: { $score }
stars = { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
stars-earned = { $most ->
    [one] { $stars } de { $most } estrella
   *[other] { $stars } de { $most } estrellas
}

no-folder = No hay ninguna carpeta donde guardar.
no-home-folder = No hay carpeta personal, así que no se guarda nada. Indica una carpeta en COPPERHEAD_HOME.
cannot-start = No se puede empezar esta partida: { $cause }.
cannot-play = No se puede abrir { $name }: { $cause }.
this-replay = esta repetición

hint-choose = Elegir
hint-back = Volver
hint-change = Cambiar
hint-scroll = Desplazar
hint-tip = { $name }. { $about }

key-enter = Enter
key-escape = Esc
key-space = Espacio
key-tab = Tab
key-page = RePág/AvPág
key-left-right = Izq./Der.
key-delete = Supr
key-backspace = Retroceso
key-insert = Ins
key-home = Inicio
key-end = Fin
key-page-up = RePág
key-page-down = AvPág
key-caps-lock = Bloq Mayús
key-left-shift = Mayús izq.
key-right-shift = Mayús der.
key-left-ctrl = Ctrl izq.
key-right-ctrl = Ctrl der.
key-left-alt = Alt
key-right-alt = Alt Gr
key-pair = { $one }/{ $other }
key-hold = Mantén { $key }
key-with-ctrl = Ctrl+{ $key }
key-with-cmd = Cmd+{ $key }
keyset-arrows = Flechas
keyset-numpad = Tecl. num.

direction-up = Arriba
direction-down = Abajo
direction-left = Izquierda
direction-right = Derecha

pad-south = A
pad-east = B
pad-north = Y
pad-west = X
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-start = Start
pad-directions = Cruceta
pad-shoulders = LB/RB
pad-triggers = LT/RT
pad-select = Select

mouse-click = Clic
mouse-right-click = Clic derecho
mouse-middle-click = Clic central
mouse-drag = Arrastrar
mouse-right-drag = Arrastre der.
mouse-wheel = Rueda

device-keyboard = Teclado
device-pad = Mando
device-mouse = Ratón
