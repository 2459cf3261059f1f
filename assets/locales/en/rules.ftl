### Modes, twists and the other rules.

mode-classic = Classic
    .about = Walls all round, and a point an apple.
mode-arcade = Arcade
    .about = Apples lose value while you wait, and each one speeds you up.
mode-pocket = Pocket
    .about = A phone-sized board whose edges wrap.

twist-feast = Feast
    .about = Several apples at once.
twist-bricks = Bricks
    .about = A wall grows after every second apple.
twist-portal = Portal
    .about = Apples come in pairs. Eat one, come out of the other.
twist-flip = Flip
    .about = Head and tail swap when you eat.
twist-drift = Drift
    .about = Apples move and bounce.
twist-mirror = Mirror
    .about = A second snake mirrors you, and is deadly.
twist-poison = Poison
    .about = Toadstools take three of your length.
twist-dark = Dark
    .about = You see only around your head and what you are after.
twist-zen = Zen
    .about = A crash only stops you until you turn.
twist-shield = Shield
    .about = Apples have spikes. Eat them from an open side.
twist-crates = Crates
    .about = Push the crate onto its mark to get the apple out.
twist-keys = Keys
    .about = Fetch the key to get the apple out of its block.
twist-cheese = Cheese
    .about = Your body is full of holes, and you can cross them.
twist-statues = Statues
    .about = Each apple leaves your shape in stone, until it crumbles.
twist-mines = Mines
    .about = Each meal plants a mine. Come near, and its fuse is lit.
twist-arrows = Arrows
    .about = Each turn leaves an arrow, which turns you when you come back.
twist-magnet = Magnet
    .about = Apples creep toward you.
twist-phase = Phase
    .about = Eating swaps what is solid with what is a ghost.
twist-order = Order
    .about = Eat five apples in order. Those that must wait are deadly.
twist-hurdles = Hurdles
    .about = You leap over hurdles, so look where you land.
twist-hedges = Hedges
    .about = Hedges grow along your sides, and wither behind you.

edges = Edges
    .detail = Crash into the side of the board, or come out on the other.
edges-solid = Solid
edges-wrap = Wrap round

scoring-flat = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
    .about = Every apple is worth the same.
scoring-decay = 100, falling
    .about = An apple is worth 100, less 1 for each step you take, down to 10.
scoring-level = By speed
    .about = An apple is worth the number of the speed.
# A bonus comes after so many apples.
bonus-every = Every { $apples }

theme-copper = Copper
theme-meadow = Meadow
theme-lcd = LCD
theme-high-contrast = High contrast

rules-twisted = { $mode } + { $twists }
rules-of = { $name }: { $rules }

## Parts of a list that describes a game.

rules-size = { $columns } × { $rows }
rules-speed = speed { $speed }
rules-length = length { $length }
rules-wrap = wrapping
rules-speed-up = speed-up { $percent }%
rules-scoring = scoring: { $scoring }
rules-bonus = a bonus every { $apples }
# A feast's number of apples.
rules-amount = { $amount } at once
