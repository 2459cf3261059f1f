separator-list = ,{" "}
separator-sentences = {" "}
separator-items = ,{" "}
separator-and = {" "}e{" "}
separator-or = {" "}o{" "}

apples = Mele
autopilot = Autopilota
back = Indietro
bonus = Bonus
campaign = Campagna
cancel = Annulla
change-name = Cambia nome
columns = Colonne
continue = Continua
custom = Su misura
daily = Giornaliera
editor = Editor
games = Giochi
help = Aiuto
home = Home
length = Lunghezza
mute = Silenzia
unmute = Attiva audio
next = Valore successivo
previous = Valore precedente
none = Niente
off = No
pause = Pausa
play = Gioca
play-again = Rigioca
quit = Esci
race = Gareggia
restart = Ricomincia
rows = Righe
score = Punti
scores = Punteggi
settings = Impostazioni
share = Condividi
speed = Velocità
statistics = Statistiche
steer = Muovi
time = Tempo
turn = Svolta
twists = Varianti
versus = Versus
watch = Guarda
you = Tu

best = Record { $score }
new-best = Nuovo record!
not-played = Nessuna partita
nothing = –
part-of = { $part } di { $whole }
percent = { $percent }%
by-author = Di { $name }
unnamed-level = Livello
game-and-score = { $game }, punteggio { $score }
stars = { $stars ->
    [one] { $stars } stella
   *[other] { $stars } stelle
}
stars-earned = { $stars ->
    [one] { $stars } stella su { $most }
   *[other] { $stars } stelle su { $most }
}

no-folder = Non c’è una cartella in cui salvare.
no-home-folder = Manca la cartella personale, quindi non viene salvato nulla. Indica una cartella in COPPERHEAD_HOME.
cannot-start = Impossibile avviare la partita: { $cause }.
cannot-play = Impossibile avviare { $name }: { $cause }.
this-replay = questo replay

hint-choose = Scegli
hint-back = Indietro
hint-change = Cambia
hint-scroll = Scorri
hint-tip = { $name }. { $about }

key-enter = Invio
key-escape = Esc
key-space = Spazio
key-tab = Tab
key-page = Pag su/giù
key-left-right = Sx/Dx
key-delete = Canc
key-backspace = Backspace
key-insert = Ins
key-home = Home
key-end = Fine
key-page-up = Pag su
key-page-down = Pag giù
key-caps-lock = Bloc Maiusc
key-left-shift = Maiusc sx
key-right-shift = Maiusc dx
key-left-ctrl = Ctrl sx
key-right-ctrl = Ctrl dx
key-left-alt = Alt
key-right-alt = Alt Gr
key-pair = { $one }/{ $other }
key-hold = Tieni { $key }
key-with-ctrl = Ctrl+{ $key }
key-with-cmd = Cmd+{ $key }
keyset-arrows = Frecce
keyset-numpad = Tastierino

direction-up = Su
direction-down = Giù
direction-left = Sinistra
direction-right = Destra

pad-south = A
pad-east = B
pad-north = Y
pad-west = X
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-start = Start
pad-directions = Croce
pad-shoulders = LB/RB
pad-triggers = LT/RT
pad-select = Select

mouse-click = Clic
mouse-right-click = Clic destro
mouse-middle-click = Clic centrale
mouse-drag = Trascina
mouse-right-drag = Trascina (dx)
mouse-wheel = Rotellina

device-keyboard = Tastiera
device-pad = Pad
device-mouse = Mouse
