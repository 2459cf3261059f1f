separator-list = ,{" "}
separator-sentences = {" "}
separator-items = ,{" "}
separator-and = {" "}und{" "}
separator-or = {" "}oder{" "}

apples = Äpfel
autopilot = Autopilot
back = Zurück
bonus = Bonus
campaign = Kampagne
cancel = Abbrechen
change-name = Name ändern
columns = Spalten
continue = Fortsetzen
custom = Eigenes
daily = Tagesspiel
editor = Editor
games = Spiele
help = Hilfe
home = Hauptmenü
length = Länge
mute = Ton aus
unmute = Ton an
next = Nächster Wert
previous = Voriger Wert
none = Ohne
off = Aus
pause = Pause
play = Spielen
play-again = Noch mal
quit = Beenden
race = Antreten
restart = Neustart
rows = Zeilen
score = Punkte
scores = Rekorde
settings = Optionen
share = Teilen
speed = Tempo
statistics = Statistik
steer = Steuern
time = Zeit
turn = Abbiegen
twists = Varianten
versus = Versus
watch = Ansehen
you = Du

best = Rekord { $score }
new-best = Neuer Rekord!
not-played = Noch nie gespielt
nothing = –
part-of = { $part } von { $whole }
percent = { $percent } %
by-author = Von { $name }
unnamed-level = Level
game-and-score = { $game }, { $score ->
    [one] { $score } Punkt
   *[other] { $score } Punkte
}
stars = { $stars ->
    [one] { $stars } Stern
   *[other] { $stars } Sterne
}
stars-earned = { $stars } von { $most ->
    [one] { $most } Stern
   *[other] { $most } Sternen
}

no-folder = Es gibt keinen Ordner zum Speichern.
no-home-folder = Ohne Benutzerordner wird nichts gespeichert. Setze COPPERHEAD_HOME auf einen Ordner.
cannot-start = Dieses Spiel lässt sich nicht starten: { $cause }.
cannot-play = { $name } lässt sich nicht abspielen: { $cause }.
this-replay = Dieses Replay

hint-choose = Wählen
hint-back = Zurück
hint-change = Ändern
hint-scroll = Scrollen
hint-tip = { $name }. { $about }

key-enter = Enter
key-escape = Esc
key-space = Leertaste
key-tab = Tab
key-page = Bild auf/ab
key-left-right = Links/Rechts
key-delete = Entf
key-backspace = Rücktaste
key-insert = Einfg
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab
key-caps-lock = Feststell
key-left-shift = Umschalt links
key-right-shift = Umschalt rechts
key-left-ctrl = Strg links
key-right-ctrl = Strg rechts
key-left-alt = Alt
key-right-alt = Alt Gr
key-pair = { $one }/{ $other }
key-hold = { $key } halten
key-with-ctrl = Strg+{ $key }
key-with-cmd = Cmd+{ $key }
keyset-arrows = Pfeile
keyset-numpad = Ziffernblock

direction-up = Oben
direction-down = Unten
direction-left = Links
direction-right = Rechts

pad-south = A
pad-east = B
pad-north = Y
pad-west = X
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-start = Start
pad-directions = Steuerkreuz
pad-shoulders = LB/RB
pad-triggers = LT/RT
pad-select = Select

mouse-click = Klick
mouse-right-click = Rechtsklick
mouse-middle-click = Mittelklick
mouse-drag = Ziehen
mouse-right-drag = Rechts + ziehen
mouse-wheel = Mausrad

device-keyboard = Tastatur
device-pad = Gamepad
device-mouse = Maus
