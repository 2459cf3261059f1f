code-not-found = el texto no contiene ningún código de Copperhead
code-cut-short = está incompleto, así que vuelve a copiarlo entero
code-damaged = está dañado (su suma de verificación no coincide), así que vuelve a copiarlo entero
code-malformed = no contiene una partida ni un nivel
code-newer = es de un Copperhead más reciente (formato de código { $version }), así que actualiza el juego
code-unknown = parece ser de un Copperhead más reciente, así que actualiza el juego
code-too-large = { $letters ->
    [one] supera el límite de un código ({ $letters } carácter, o { $megabytes } MB sin comprimir), así que hay que enviarlo como archivo
   *[other] supera el límite de un código ({ $letters } caracteres, o { $megabytes } MB sin comprimir), así que hay que enviarlo como archivo
}
code-holds-level = contiene un nivel, no una partida
code-holds-game = contiene una partida, no un nivel
code-unwritable-level = el nivel tiene reglas que un archivo de nivel no admite
code-bad-level = su nivel no se puede jugar ({ $cause })

gif-daily = Reto diario, { $date }

share-named = Compartir «{ $name }»
share-how = { $letters ->
    [one] Este código tiene { $letters } carácter. Envíalo por cualquier chat: quien lo reciba solo tiene que pegarlo en Inicio.
   *[other] Este código tiene { $letters } caracteres. Envíalo por cualquier chat: quien lo reciba solo tiene que pegarlo en Inicio.
}
share-copy = Copiar el código
share-copied = Código copiado.
share-no-code = No tiene código: { $cause }.
share-unreadable = No se puede compartir esta partida: { $cause }.
share-gif = Guardar un GIF
share-gif-cancel = Cancelar el GIF (va por el { $percent } %)
share-gif-cancel-other = Cancelar el GIF de la otra partida
share-gif-show = Mostrar el GIF
share-gif-saved = GIF guardado como { $path }
share-gif-failed = El GIF no se guardó. { $cause }
share-gif-broke = Algo falló al crearlo.
share-show-file = Mostrar el archivo
share-file-is = El archivo es { $path }
clipboard-failed = No se puede usar el portapapeles: { $cause }.
no-file-manager = No respondió ningún gestor de archivos. El archivo es { $path }

paste-nothing = No hay ningún código en el portapapeles. Copia primero el que te hayan enviado, o el mensaje entero.
paste-refused = No se puede abrir este código: { $cause }.
paste-game = Partida recibida
paste-level = Nivel recibido
keep-level = Guardar nivel
keep-done = Ya está entre tus niveles.
keep-foreign = Un archivo .level no admite este nivel. Guarda su código o su propio archivo.
