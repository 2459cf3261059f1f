separator-list = ,{" "}
separator-sentences = {" "}
separator-items = ,{" "}
separator-and = {" "}i{" "}
separator-or = {" "}lub{" "}

apples = Jabłka
autopilot = Autopilot
back = Wróć
bonus = Bonus
campaign = Kampania
cancel = Anuluj
change-name = Zmień imię
columns = Kolumny
continue = Kontynuuj
custom = Własna
daily = Gra dnia
editor = Edytor
games = Gry
help = Pomoc
home = Menu
length = Długość
mute = Wycisz
unmute = Włącz dźwięk
next = Następna wartość
previous = Poprzednia wartość
none = Brak
off = Wył.
pause = Pauza
play = Graj
play-again = Jeszcze raz
quit = Zakończ
race = Ścigaj się
restart = Od nowa
rows = Wiersze
score = Wynik
scores = Wyniki
settings = Ustawienia
share = Udostępnij
speed = Prędkość
statistics = Statystyki
steer = Steruj
time = Czas
turn = Skręcaj
twists = Warianty
versus = Starcie
watch = Obejrzyj
you = Ty

best = Rekord: { $score }
new-best = Nowy rekord!
not-played = Jeszcze bez wyniku
nothing = –
part-of = { $part } z { $whole }
percent = { $percent }%
by-author = Autor: { $name }
unnamed-level = Poziom
game-and-score = { $game }, wynik { $score }
stars = { $stars ->
        [one] { $stars } gwiazdka
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }
stars-earned = { $most ->
        [one] { $stars } z { $most } gwiazdki
        [few] { $stars } z { $most } gwiazdek
       *[many] { $stars } z { $most } gwiazdek
    }

no-folder = Brak folderu do zapisu.
no-home-folder = Brak folderu domowego, więc nic nie jest zapisywane. Wskaż folder w zmiennej COPPERHEAD_HOME.
cannot-start = Nie można rozpocząć tej gry: { $cause }.
cannot-play = Nie można uruchomić { $name }: { $cause }.
this-replay = tej powtórki

hint-choose = Wybierz
hint-back = Wróć
hint-change = Zmień
hint-scroll = Przewiń
hint-tip = { $name }. { $about }

key-enter = Enter
key-escape = Esc
key-space = Spacja
key-tab = Tab
key-page = PgUp/PgDn
key-left-right = Lewo/prawo
key-delete = Del
key-backspace = Backspace
key-insert = Ins
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-caps-lock = Caps Lock
key-left-shift = Lewy Shift
key-right-shift = Prawy Shift
key-left-ctrl = Lewy Ctrl
key-right-ctrl = Prawy Ctrl
key-left-alt = Lewy Alt
key-right-alt = Prawy Alt
key-pair = { $one }/{ $other }
key-hold = Trzymaj { $key }
key-with-ctrl = Ctrl+{ $key }
key-with-cmd = Cmd+{ $key }
keyset-arrows = Strzałki
keyset-numpad = Numeryczna

direction-up = Góra
direction-down = Dół
direction-left = Lewo
direction-right = Prawo

pad-south = A
pad-east = B
pad-north = Y
pad-west = X
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-start = Start
pad-directions = Krzyżak
pad-shoulders = LB/RB
pad-triggers = LT/RT
pad-select = Select

mouse-click = LPM
mouse-right-click = PPM
mouse-middle-click = ŚPM
mouse-drag = Przeciągnij
mouse-right-drag = Przeciągnij PPM
mouse-wheel = Kółko

device-keyboard = Klawiatura
device-pad = Pad
device-mouse = Mysz
