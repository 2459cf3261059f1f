editor-tools = Herramientas
editor-wall = Muro
    .about = Es sólido. Píntalo otra vez para quitarlo.
editor-erase = Borrar
    .about = Deja el suelo despejado.
editor-start = Origen
    .about = Donde empieza la serpiente. Arrastra para orientarla.
editor-portal = Portal
    .about = Arrastra entre los extremos o haz clic en ambos.
editor-food = Manzana
    .about = Se queda donde la pongas.
editor-exit = Salida
    .about = Se abre al cumplir el objetivo.
editor-crate = Caja
    .about = La serpiente la empuja.
editor-mark = Marca
    .about = La caja que llega aquí se vuelve manzana.
editor-spiked = Manzana con púas
    .about = Es mortal por los lados con púas.
editor-numbered = Manzana numerada
    .about = Es sólida mientras queden números más bajos.
editor-poison = Veneno
    .about = Acorta la serpiente tres casillas.
editor-arrow = Flecha
    .about = Desvía la cabeza y no deja entrar en sentido contrario.
editor-key = Llave
    .about = Reunir todas las de un color abre sus puertas.
editor-door = Puerta
    .about = Se abre al reunir todas las llaves de su color.
editor-switch = Palanca
    .about = Al pasar una cabeza, acciona todas las rejas.
editor-plate = Placa
    .about = Acciona las rejas mientras tenga encima un cuerpo o una caja.
editor-shut-gate = Reja cerrada
    .about = La abre una palanca o una placa.
editor-open-gate = Reja abierta
    .about = La cierra una palanca o una placa.
editor-hurdle = Valla
    .about = La cabeza la salta.
editor-patrol-across = Escarabajo horiz.
    .about = Parte hacia la derecha y es mortal.
editor-patrol-down = Escarabajo vertical
    .about = Parte hacia abajo y es mortal.
editor-rival = Rival
    .about = Hay que comer más que el rival. Pasa a ser el objetivo.
editor-boss = Jefe
    .about = Hay que vencerlo. Pasa a ser el objetivo.
editor-extra-start = Origen extra
    .about = En solitario se usa el de más arriba. Probar usa el que esté bajo el cursor.

boss-bramble = Zarza
    .about = Da vueltas al tablero y siembra espinas.
boss-sidewinder = Crótalo
    .about = Se entierra y sale cortándole el paso a la serpiente.
boss-spitter = Escupidora
    .about = Escupe hacia donde va la serpiente.
boss-charger = Ariete
    .about = Apunta y embiste.
boss-ironback = Acorazada
    .about = La aturde una reja que se cierre a su paso: ponle rejas y una palanca.
boss-king = Rey de Cobre
    .about = Persigue a la serpiente y aprende un truco con cada mordisco.

editor-floor = Suelo
editor-brush = { $tool }: { $variants }
editor-colour = Color { $number }
editor-spikes-limit = Las púas van en uno, dos o tres lados.

editor-pencil = Lápiz
    .about = Pinta por donde arrastres.
editor-line = Línea
    .about = Arrastra de punta a punta o pulsa una tecla en cada una.
editor-frame = Rectángulo
    .about = Arrastra de esquina a esquina o pulsa una tecla en cada una.
editor-block = Rectángulo lleno
    .about = Arrastra de esquina a esquina o pulsa una tecla en cada una.
editor-fill = Rellenar
    .about = Pinta toda una zona de suelo, de muro o de una misma pieza.
editor-move = Mover
    .about = Arrastra una pieza, o el suelo para moverlo todo.
editor-pick = Gotero
    .about = Toma la herramienta de la pieza en la que hagas clic.
editor-mirroring = Simetría: { $way }
    .about = Repite cada trazo en el otro lado.
editor-mirror-across = Horizontal
editor-mirror-down = Vertical
editor-mirror-both = Doble
editor-undo = Deshacer
    .about = Anula el último trazo o cambio.
editor-redo = Rehacer
    .about = Lo vuelve a hacer.

editor-board = Tablero, fila { $row }, columna { $column }, { $tile }
editor-title = Nombre: { $name }
    .about = Elígelo para renombrar el nivel.
editor-unnamed = Nivel sin nombre
editor-paint = Pintar
editor-to-panel = Panel
editor-tool = Pieza
editor-variant = Girar
editor-shape = Forma
editor-test = Probar
    .about = Juega el nivel tal como está, sin puntuar.
editor-solve = Resolver
    .about = Busca la solución más corta de un puzle.
editor-share = Compartir
    .about = Convierte el nivel en un código para enviar.
editor-rules = Reglas
    .about = Objetivo, mundo, tamaño, velocidad, pista, estrellas y variantes.
editor-save = Guardar
    .about = Lo guarda entre tus niveles.
editor-file = Archivo
    .about = Crear, abrir, renombrar, duplicar, compartir y eliminar.
editor-leave = Volver
    .about = Lo que no hayas guardado te espera aquí.

editor-playable = Listo para jugar. Objetivo: { $goal }.
editor-problem = No se puede jugar: { $cause }.
editor-warning = Se puede jugar, pero { $cause }.
editor-full = { $most ->
    [one] Tiene { $most } pieza, que es el máximo.
   *[other] Tiene { $most } piezas, que es el máximo.
}
editor-unsaved = Sin guardar.
editor-unplayable = Aún no se puede jugar: { $cause }.
editor-not-a-puzzle = Solo se pueden resolver los puzles.
editor-make-puzzle = Convertir en puzle
editor-searching = Buscando una solución.
editor-positions = { $positions ->
    [one] { $positions } posición
   *[other] { $positions } posiciones
}
editor-stop = Detener
editor-solved = { $steps ->
    [one] Resuelto en un paso.
   *[other] Resuelto en { $steps } pasos.
}
editor-is-par = Ese es su par.
editor-set-par = Fijar como par
editor-unsolved = Sin resolver: { $cause }.
editor-search-failed = la búsqueda falló
editor-won = { $steps ->
    [one] Superado en un paso. ¿Tres estrellas hasta { $three } y dos hasta { $two }?
   *[other] Superado en { $steps } pasos. ¿Tres estrellas hasta { $three } y dos hasta { $two }?
}
editor-set-marks = Fijar estos umbrales
editor-marks-set = { $three ->
    [one] Tres estrellas hasta { $three } paso y dos hasta { $two }.
   *[other] Tres estrellas hasta { $three } pasos y dos hasta { $two }.
}

editor-new = Nuevo nivel
editor-new-puzzle = Nuevo puzle
editor-open = Abrir un nivel
editor-no-file = Aún no tiene archivo.
editor-copy-of = Copia de { $path }
editor-blank = Aquí aún no hay nada.
editor-saved = Guardado como { $file }
editor-duplicated = Ahora editas la copia, «{ $name }».
editor-deleted = Nivel eliminado.
editor-set-aside = El nivel que no habías guardado se conserva como { $path }
editor-draft-kept = Tu borrador no está guardado como nivel. Te espera en el editor.
import-copy = Esto es una copia, que se guarda como un nivel tuyo.
import-lost-random = Se omiten los teletransportes a un lugar al azar.
import-lost-one-way = Se omiten los teletransportes de un solo sentido.
import-lost-extra = { $most ->
    [one] Se omiten los teletransportes que pasan de { $most } pareja de portales.
   *[other] Se omiten los teletransportes que pasan de { $most } parejas de portales.
}
import-refused = el nivel tiene reglas que un archivo de nivel no admite

editor-name = Nombre
    .about = Encabeza el nivel dondequiera que se juegue.
editor-author = Autoría
    .about = Se muestra antes de jugar el nivel.
editor-hint = Pista
    .about = Un breve consejo que se muestra antes de jugar el nivel.
editor-three-stars = Pasos: 3 estrellas
    .about = El máximo para ganarlas, o el par de un puzle. Gana en Probar o usa Resolver para ver una sugerencia.
editor-two-stars = Pasos: 2 estrellas
    .about = El máximo para ganarlas. Toda victoria da una.
editor-world = Mundo
    .about = Suelo, muros, paisaje y música. No cambia la forma de jugar.
editor-size = El tablero crece y se encoge por la derecha y por abajo. Deshacer recupera lo recortado.
editor-speed = De 1 a 9.
editor-mode = Modo
    .about = Da al nivel su puntuación, su bonus y su aceleración.
editor-scoring = Lo que vale una manzana.
editor-goal = Objetivo
editor-amount = Cantidad
editor-steps = Pasos
editor-final-length = Longitud final
editor-goal-none = Llenar el tablero
    .about = Juega hasta llenar el tablero. Si hay una salida, hay que llegar a ella.
editor-goal-foods = Comer manzanas
    .about = Come esta cantidad. Si hay una salida, se abre entonces.
editor-goal-all = Comerlas todas
    .about = Come todas las que hayas colocado. No aparecen más.
editor-goal-exit = Ir a la salida
    .about = La salida está abierta desde el principio. Solo aparecen las manzanas que coloques.
editor-goal-survive = Sobrevivir
    .about = Aguanta esta cantidad de pasos. Cada manzana descuenta algunos.
editor-goal-length = Longitud exacta
    .about = Hay que medir justo esto. El veneno ayuda a la serpiente que ha crecido de más.
editor-goal-outscore = Ganar al rival
    .about = Come esta cantidad antes que el rival. Colócalo con su herramienta.
editor-goal-boss = Vencer al jefe
    .about = Coloca al jefe con su herramienta.
editor-goal-puzzle = Puzle
    .about = Sin reloj: un paso por tecla, y se puede deshacer. Come todas las manzanas y ve a la salida.
