### Words that many screens share.

# Between the parts of a description: "Classic, speed 6".
separator-list = ,{" "}
separator-sentences = {" "}
# Within "a, b and c" and "a, b or c".
separator-items = ,{" "}
separator-and = {" "}and{" "}
separator-or = {" "}or{" "}

apples = Apples
autopilot = Autopilot
back = Back
bonus = Bonus
campaign = Campaign
cancel = Cancel
change-name = Change name
columns = Columns
continue = Continue
custom = Custom
daily = Daily
editor = Editor
games = Games
help = Help
home = Home
length = Length
mute = Mute
unmute = Unmute
# The arrows on either side of a value.
next = Next value
previous = Previous value
# The value of Bonus, World, Twists or Speed-up when there is none.
none = None
# The value of a twist or of the editor's mirror.
off = Off
pause = Pause
play = Play
play-again = Play again
quit = Quit
race = Race it
restart = Restart
rows = Rows
score = Score
scores = Scores
settings = Settings
share = Share
speed = Speed
statistics = Statistics
steer = Steer
time = Time
turn = Turn
twists = Twists
versus = Versus
watch = Watch
# The name of a score that has not been signed.
you = You

best = Best { $score }
new-best = New best!
not-played = Not played yet
# Stands where there is no number to show.
nothing = –
# Of pages, steps or things collected: "3 of 24".
part-of = { $part } of { $whole }
percent = { $percent }%
by-author = By { $name }
unnamed-level = Level
game-and-score = { $game }, score { $score }
stars = { $stars ->
    [one] { $stars } star
   *[other] { $stars } stars
}
stars-earned = { $stars } of { $most } stars

no-folder = There is no folder to save in.
no-home-folder = There is no home folder, so nothing is saved. Set COPPERHEAD_HOME to a folder.
cannot-start = This game cannot start: { $cause }.
cannot-play = Cannot play { $name }: { $cause }.
# The $name above, for one that has no file.
this-replay = this replay

## Hints: what a key does, and the key as it is printed.

hint-choose = Choose
hint-back = Back
hint-change = Change
hint-scroll = Scroll
# What a button with only a picture is, and does.
hint-tip = { $name }. { $about }

key-enter = Enter
key-escape = Esc
key-space = Space
key-tab = Tab
key-page = PgUp/PgDn
key-left-right = Left/Right
key-delete = Del
key-backspace = Backspace
key-insert = Ins
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-caps-lock = Caps Lock
key-left-shift = Left Shift
key-right-shift = Right Shift
key-left-ctrl = Left Ctrl
key-right-ctrl = Right Ctrl
key-left-alt = Left Alt
key-right-alt = Right Alt
key-pair = { $one }/{ $other }
key-hold = Hold { $key }
key-with-ctrl = Ctrl+{ $key }
key-with-cmd = Cmd+{ $key }
keyset-arrows = Arrows
keyset-numpad = Numpad

# They name the arrow keys, ways to move, and sides.
direction-up = Up
direction-down = Down
direction-left = Left
direction-right = Right

pad-south = A
pad-east = B
pad-north = Y
pad-west = X
pad-left-shoulder = LB
pad-right-shoulder = RB
pad-start = Start
pad-directions = D-pad
pad-shoulders = LB/RB
pad-triggers = LT/RT
pad-select = Select

mouse-click = Click
mouse-right-click = Right click
mouse-middle-click = Middle click
mouse-drag = Drag
mouse-right-drag = Right drag
mouse-wheel = Wheel

device-keyboard = Keyboard
device-pad = Pad
device-mouse = Mouse
