### The screens outside a game.

home-best = best { $score }
home-games = { $games } in all
home-versus = 2 to 8 snakes
home-daily-new = New today
home-daily-streak = Keep a streak of { $days }
home-daily-played = Best { $score }, streak { $days }
home-next-unfinished = Next unfinished game
home-continue-one-of = Continue · { $part } of { $whole }
home-paste = Paste code
home-paste-hint = Open a friend's code

games-surprise = Surprise me
    .detail = Classic, Arcade or Pocket, with a twist or two.
games-mix = Custom game
    .detail = Set every rule and twist yourself.
games-best-at = Best { $score } at speed { $speed }
games-mazes = Mazes
games-maze = Pocket with walls: { $terms }.
games-speed = { $mode } takes a step every { $milliseconds } ms. Each speed has its own scores.

custom-sides = From { $least } to { $most }.
custom-length = The snake's length. What has no room at the start unrolls as it goes.
custom-speed = A step every { $milliseconds } ms.
custom-speed-up = Speed-up
    .detail = How much quicker each apple makes the game, up to speed 9.
custom-scoring = Scoring
custom-bonus = A star that appears after so many apples, and does not wait long.
custom-clash = Not both: { $cause }.

campaign-level = Level { $number }: { $name }
campaign-marks = Three stars in { $three } steps, two in { $two }.
campaign-best = Your best is { $steps }.
campaign-locked = Locked
    .detail = Finish an earlier level to open this one.

levels-title = Your levels
levels-paste = Paste a code
levels-none = None yet. Make one in the editor, or paste a friend's code.
levels-more = Show more
levels-folder = Drop a .level, .nsnake or .gnl file on the window, or put it in { $path }
levels-unplayable = Cannot be played
levels-edit = Edit
levels-edit-named = Edit { $name }
levels-menu = More
levels-menu-named = More for { $name }
levels-rename = Rename
levels-duplicate = Duplicate
levels-duplicated = The copy is called { $name }.
levels-delete = Delete
levels-was-deleted = { $name } is deleted. You can bring it back at the end of this list.
levels-deleted = Deleted
levels-deleted-folder = They stay in { $path } until you remove them from there.
levels-bring-back = Bring back
levels-bring-back-named = Bring back { $name }
levels-brought-back = { $name } is back.
levels-cannot-move = Cannot move { $path }: { $cause }

scores-none = No games yet
    .detail = Each set of rules gets a top ten of its own.
scores-turn = Other tables
# A level that was won, among the last games.
scores-finished = { $name }, finished
scores-recent = Last games
scores-daily = Daily games
scores-game = Game
scores-name = Name
scores-date = Date
scores-row = score { $score }, length { $length }, time { $time }

stats-in-all = In all
stats-games = Games
stats-time = Time played
stats-streak = Daily streak
stats-endings = How games ended
stats-edge = Hit the edge
stats-obstacle = Hit an obstacle
stats-snake = Hit yourself or a snake
stats-timed-out = Lasted to the bell
stats-given-up = Given up
stats-won = Won
stats-plot = Recent scores, oldest first, up to { $highest }. { $game }
stats-no-plot = After three games by the same rules, their scores are plotted here.
stats-clear = Clear scores
stats-clear-question = Clear all scores?
    .warning = Every table, its replays, the daily streak and the statistics go for good. Medals, feats and looks stay.
    .no = Keep them
    .yes = Clear them

# In another language, add "(Language)", for a player who cannot read it.
settings-language = Language
    .detail = It changes at once.
settings-theme = Theme
    .detail = By mode is LCD for Pocket, and Copper for the rest.
settings-theme-by-mode = By mode
settings-volume = Volume
    .detail = On the keyboard, { $key } mutes on any screen.
settings-muted = Muted
settings-scale = Interface scale
    .detail = The size of text and menus.
settings-fullscreen = Fullscreen
    .detail = F11 switches on any screen.
settings-reduced-motion = Reduced motion
    .detail = No shake, flashes or particles, and nothing moves in the menus.
settings-crash-grace = Crash grace
    .detail = An extra 80 ms to turn away just before a crash.
settings-two-keys = Steer with two keys
    .detail = Left and right turn the snake as it faces.
settings-reverse-swipe = Reverse the two-finger swipe
    .detail = For a touchpad on which the snake turns against your fingers.
settings-splits = Splits
    .detail = Your time to 25, 50 and 100 apples, against your best.
settings-keys = Change keys
    .detail = Four sets of steering keys, and those for pause, restart and mute.
settings-unsigned = Your scores have no name yet.
settings-signed = Your scores are signed { $name }.

languages = Language
# $name is a language's own name.
languages-system = As the system: { $name }
# $languages lists one or more, by their English names.
languages-no-font = This computer has no font for { $languages }. Install one, such as Noto Sans CJK.
languages-unchecked = The translations are written by a language model, and not yet checked by native speakers.

keys = Keys
    .detail = Steering keys go by their place on the keyboard, and P, R and M by their letters.
keys-set = Set { $number }
keys-others = Other keys
keys-steering = { $direction } (set { $set })
keys-waiting = Press a key
keys-press = Press the key for { $name }, or Esc to leave it.
keys-reserved = { $key } works the menus, so it cannot be used.
keys-swapped = { $key } was { $other }, so the two have swapped: { $other } is now { $given }.
keys-reset = Reset all keys
keys-were-reset = All keys are back as they came.

name-yours = Your name
name-how = Type it, or pick its letters.
name-how-number = Type it, or pick its digits. Leave it empty for none.
name-done = Done
# It takes back the last letter.
name-delete = Delete

help-title = How to play
help-eating = Eat
    .about = Apples score and make you longer. Fill the board to win.
help-turning = Press ahead
    .about = Two turns can wait in line, so a quick U-turn is safe.
help-crashing = Do not crash
    .about = Walls, solid edges and your own body end the game.
help-wrapping = Wrap round
    .about = A dotted edge leads to the other side.
help-bonus = Bonus stars
    .about = Extra points and no length, until the ring runs out.
help-portals = Portals
    .about = Go into a portal, and come out of its twin.
help-controls = Controls
help-mouse = Mouse or touchpad
