### Why a file or a game is refused.
###
### One that begins in lower case is a clause with no full stop, which other messages set after a
### colon or after "because". The keys and values of files are typed in English: keep them as they are.

## A file of the player's. $cause is one of the last two, or what the system said.

error-file-read = Cannot read { $path }: { $cause }
error-file-save = Cannot save { $path }: { $cause }
# $path is a folder.
error-file-save-in = Cannot save in { $path }: { $cause }
error-file-move = Cannot move the damaged file { $path }: { $cause }
error-file-newer = it is from a newer Copperhead
error-file-too-large = it is over the limit of { $megabytes } MB

## A value that cannot be read. $text is what was written, with its quotation marks.

error-not-boss = { $text } is not a boss ({ $names })
error-not-cell = { $text } is not a cell such as 2,0 (row,column)
error-not-direction = { $text } is not a direction (U, D, L or R)
error-not-edges = { $text } is not a kind of edge (solid or wrap)
error-not-goal = { $text } is not a goal (N alone for so many foods, all, exit, puzzle, survive N, length N, outscore N or boss NAME, with N from 1 to { $most })
error-not-mode = { $text } is not a mode (classic, arcade, pocket or rush)
error-not-revision = { $text } is not a known revision of the rules
error-not-scoring = { $text } is not a way to score (count, decay, level, rush, or flat:N with N from 1 to 1000000)
error-not-size = { $text } is not a board size such as 17x15 (columns by rows, 10000 at most)
error-not-speed = { $text } is not a speed from 1 to 9
error-not-strategy = { $text } is not a strategy (perfect, cycle or general)
error-not-theme = { $text } is not a theme (copper, meadow, lcd or high-contrast)
# $names lists them all: "feast, bricks or zen".
error-not-twist = { $text } is not a twist ({ $names })
error-not-world = { $text } is not a world ({ $names })

## A game that cannot be played. $cell is a row and a column: "2,0".

# $size is columns by rows: "17x15".
error-setup-size = the board is { $size }, but each side must be from { $least } to { $most }
error-setup-off-board = the wall, start, portal or piece at { $cell } is off the board
error-setup-crowded = there is more than one wall, start, portal or piece at { $cell }
error-setup-too-many-snakes = the level has { $starts } starts, but a game has { $most } snakes at most
error-setup-too-many-pieces = the level has { $pieces } foods, crates and marks, and the limit is { $most }
# $rule is one of the next two.
error-setup-zero = { $rule } must be at least 1
error-setup-zero-length = the snake's length
error-setup-zero-bonus = a bonus's count of foods and of steps
# $scoring is as a file has it: "flat:0".
error-setup-scoring = the scoring is { $scoring }, but a food must be worth from 1 to 1000000
error-setup-twists-in-match = twists are for one snake alone

## Twists that cannot be had. $one, $other and $twist are their names. Each $reason follows its message.

error-clash = the { LOWER_FIRST($one) } and { LOWER_FIRST($other) } twists cannot be combined, because { $reason }
error-clash-crates-portal = a crate opens too near the head to see where its apple leads
error-clash-order-feast = only one of the numbered apples can be next
error-clash-portal-mirror = a jump could land inside the mirror snake, with no way to dodge
error-one-snake = the { LOWER_FIRST($twist) } twist is for one snake alone, because { $reason }
error-one-snake-mirror = the mirror snake would lie where a rival starts

## A replay that cannot be shown. "It" is the replay.

error-replay-other-file = it is not a Copperhead replay
error-replay-newer = it is from a newer Copperhead (format { $version }), so update the game
# $detail is in English, and may be left out.
error-replay-unknown = it seems to be from a newer Copperhead, so update the game ({ $detail })
error-replay-too-long = it has { $moves } moves, and the limit is { $most }
# $recorded and $found are results in English ("score 12, length 16, after 340 steps"), and may be left out.
error-replay-diverged = it records { $recorded }, but its moves lead to { $found }
error-replay-cancelled = it was cancelled
# $damage is one of those that follow.
error-replay-damaged = it is damaged: { $damage }
error-replay-cut-short = it is cut short
error-replay-no-header = its header is missing
error-replay-header-cut-short = its header is cut short, or over 1 MB
error-replay-snake-count = its result does not have one entry for each snake
error-replay-garbled-moves = its moves are garbled
error-replay-step-count = its moves do not match its count of steps
error-replay-checksum = its checksum does not match

## Where a level is wrong. $cause is any of the errors and warnings below, or what the system said.

error-level-in-file = { $file }: { $cause }
error-level-in-file-at = { $file }:{ $line }:{ $column }: { $cause }
error-level-at = { $line }:{ $column }: { $cause }

## A level's file and its header. $key is one of its keys, such as "speed".

error-level-too-large = the file is over the limit of 1 MB
error-level-newer = the level is from a newer Copperhead, so update the game
error-level-late-header = a header line must come before the picture
error-level-key-twice = { $key } is given twice
# $text has its quotation marks, and $keys lists them all.
error-level-unknown-key = { $text } is not a header key. They are { $keys }
error-level-number = { $key } must be a number from { $least } to { $most }
# The first "stars" is the key.
error-level-stars = stars takes the most steps for three stars and then for two, as in 90 130
error-level-no-guards = guarded food (%) needs its sides in the header, as in "guards: up left"
# "guards" is the key, and the four sides are its values.
error-level-guards = guards takes one to three of up, down, left and right, with a comma between one food's and the next's
# $drawn counts the guarded foods in the picture.
error-level-guards-count =
    { $given ->
        [one] guards gives the sides of { $given } food, but the picture has { $drawn } (%)
       *[other] guards gives the sides of { $given } foods, but the picture has { $drawn } (%)
    }

## A level's picture. $character has its quotation marks.

error-level-no-picture = there is no picture of the board
error-level-too-wide = the picture is over { $most } columns wide
error-level-too-high = the picture is over { $most } rows high
error-level-tab = a tab could be any number of cells, so use spaces or dots
error-level-control = { $character } is a control character, and a level is plain text
error-level-character = { $character } is not floor (.), a wall (#), a start (^ > v <), a portal (1 to 9), food (*) or the letter of another piece
error-level-needs-latest = { $character } is a piece only with "version: { $version }" at the top. Floor is . and a wall is #
error-level-character-version-1 = { $character } is not floor (.), a wall (#), a start (^ > v <) or a portal (1 to 9)
error-level-needs-version = { $character } needs "version: { $version }" at the top, where * is food, % guarded food, $ a crate and + a mark. A wall is #

## A level that cannot be played. $portal is the digit or capital that stands for it.

error-level-portal-one-end = portal { $portal } has no other end
error-level-portal-third-end = portal { $portal } has a third end
# $cause is one of the last two.
error-level-capital-portal = { $cause }. A capital is a portal, and a wall is #
error-level-no-start = there is no start for the snake
error-level-start-faces-edge = the start faces the edge
error-level-start-faces-wall = the start faces a wall
error-level-start-faces-spikes = the start faces spikes
error-level-start-faces-crate = the start faces a crate that cannot move
error-level-too-many-pieces = there are over { $most } pieces
error-level-too-many-crates = there are more crates ($) than marks (+)
error-level-no-crate = there is no crate ($) for this mark
error-level-unreachable-food = the snake cannot get to this food
error-level-unreachable-side = the snake cannot get to an open side of this food
error-level-unreachable-crate = the snake cannot get to this crate
error-level-second-enemy = there is more than one enemy snake (&)
error-level-idle-enemy = an enemy snake (&) needs a goal of outscore or boss
error-level-no-enemy = this goal needs an enemy snake (&)
error-level-no-exit = this goal needs an exit (@)
error-level-no-food = this goal needs some food (*) to be placed
error-level-length-at-start = the snake starts at the length that is the goal
error-level-no-key = there is no key for this door
error-level-no-door = there is no door for this key
error-level-no-switch = there is no switch (s) or plate (o) for this gate
error-level-no-gate = there is no gate (| or _) for this to work
error-level-unreachable-key = the snake cannot get to this key
error-level-unreachable-exit = the snake cannot get to this exit
error-level-unreachable-mark = the snake cannot get to this mark

## The levels of other games. $warp is the letter that stands for it.

# $word is "start" or "end", with its quotation marks.
error-nsnake-no-line = there is no line that says { $word }
error-nibbles-character = { $character } means nothing in a Nibbles level
error-nibbles-too-many-warps = there are over { $most } warps
error-nibbles-warp-one-end = warp { $warp } has no other end
error-nibbles-warp-third-end = warp { $warp } has more than two ends
error-nibbles-warp-no-room = warp { $warp } needs floor above it and to its left

## What may not have been meant, in a level that can be played.

-warning-keep-as-drawn = To keep it as it is drawn, begin the file with "version: 1"

warning-level-text-skipped = this line is skipped, like any other text around the picture. A title follows "name:", and a comment ";"
warning-level-quoted = the ">" before each line is read as a mark of quotation
warning-level-blank-lines = the blank lines between the rows are left out. { -warning-keep-as-drawn }
warning-level-blank-row = this blank line is read as a row of floor
warning-level-indent = the indent before every row is left out. { -warning-keep-as-drawn }
warning-level-row-indent = this row's indent is read as floor
warning-level-spaces = the spaces between the cells are left out. { -warning-keep-as-drawn }
# $portal is W or X.
warning-level-portal-like-wall = { $portal } is a portal. A wall is #
warning-level-stuck-crate = no way was found to push this crate to a mark, so it will move elsewhere

## Why the window cannot open, or has closed.

startup-no-display = error: cannot open a window, because there is no display. Start the game from a desktop, or set DISPLAY or WAYLAND_DISPLAY. copperhead-cli works without one.
startup-no-gpu = error: found no graphics driver that works, with DirectX 12, Metal, Vulkan or OpenGL. Install or update your GPU's driver. On Linux, libvulkan1 and mesa-vulkan-drivers will do, even without a GPU.
startup-no-surface = error: the graphics driver cannot draw in this window. Update it, or choose another by setting WGPU_BACKEND to vulkan, dx12 or gl.
startup-no-library = error: a library of the window system is missing. Install libxkbcommon-x11, libXcursor and libXi (on Debian: libxkbcommon-x11-0 libxcursor1 libxi6).
startup-no-fonts = error: this computer has no fonts. Install any one (on Debian: fonts-dejavu-core).
startup-panic = error: Copperhead cannot go on. { $message }
startup-driver-fails = error: the graphics driver keeps failing ({ $cause }), so Copperhead has closed.
