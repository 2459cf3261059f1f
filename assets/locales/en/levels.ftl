### The levels that come with the game. Their files keep the English names, which progress goes by.

## The campaign.

level-first-bite = First bite
    .hint = Steer with the arrow keys or WASD, and eat five apples.
level-four-posts = Four posts
    .hint = Walls are as hard as the edge. Go round them.
level-over-the-edge = Over the edge
    .hint = A dotted edge lets you through to the other side.
level-hairpins = Hairpins
    .hint = Press two turns in a row. The second waits for its step.
level-courtyard = Courtyard
    .hint = The way in is not always the best way out.
level-feast = Feast
    .hint = Five apples at once. Plan a route that strings them together.
level-two-doors = Two doors
    .hint = Go into a portal, and come out of its twin going the same way.
level-orchard = Orchard
    .hint = Pick a lane early, and keep to it.
level-toadstools = Toadstools
    .hint = Poison takes three of your length, and costs you steps to dodge.
level-snail-shell = Snail shell
    .hint = Leave room beside you, for you must come back out.
level-bricklayer = Bricklayer
    .hint = Every second apple leaves a brick behind.
level-four-rooms = Four rooms
    .hint = Each portal has a shape of its own. Learn where they lead.
level-windfall = Windfall
    .hint = The apple rolls. Aim for where it will be.
level-deep-breath = Deep breath
    .hint = Here a crash only stops you. Take your time, and pack tight.
level-turncoat = Turncoat
    .hint = Eat, and your tail becomes your head.
level-staircase = Staircase
    .hint = The short way is often off one side and in at the other.
level-wormholes = Wormholes
    .hint = Eat either apple, and you come out where the other was.
level-lantern = Lantern
    .hint = You see only near your head and the apple. Remember the walls.
level-looking-glass = Looking glass
    .hint = Your twin does all that you do, from the other side. Do not meet.
level-long-tail = Long tail
    .hint = You start long. Wait for the way to clear.
level-bad-harvest = Bad harvest
    .hint = Plenty to eat, and some of it is on the move past the poison.
level-night-shift = Night shift
    .hint = The bricks go up where you cannot see them.
level-switchyard = Switchyard
    .hint = Fast tracks, and portals to change between them.
level-the-copper-crown = The copper crown
    .hint = Everything you have learnt, at speed.

## Pocket mode's mazes.

level-box = Box
level-mill = Mill
level-rails = Rails
level-rooms = Rooms
level-tunnel = Tunnel
