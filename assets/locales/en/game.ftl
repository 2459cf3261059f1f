### Beside the board: before, during and after a game.

ready-invitation = Press a direction to start
# The same, for a mouse.
ready-drag = Drag any way to start
ready-twist = { $name }: { $about }
ready-start = Steer to start
ready-spoken = { $game }. Press a direction to start.

goal-foods = { $apples ->
    [one] Eat an apple.
   *[other] Eat { $apples } apples.
}
goal-all = Eat every apple.
goal-exit = Reach the exit.
goal-survive = Last for { $time }. Each apple takes time off.
goal-length = Be exactly { $length } long.
goal-outscore = { $apples ->
    [one] Eat an apple before your rival does.
   *[other] Eat { $apples } apples before your rival does.
}
goal-boss = Beat the boss. Arrows show its route, and red squares its attacks.
# It follows one of the goals.
goal-then-exit = Then reach the exit.

pieces = In levels
piece-next-food = Next apple
    .about = In the campaign, a dotted ring shows where it will come.
piece-exits = Exits
    .about = A chequered tile lights up once the goal is met. Then run onto it.
piece-enemies = Rivals and bosses
    .about = Outeat a rival. Tire a boss until its bar is empty, and bite its glowing tail.
piece-numbers = Numbers
    .about = Eat them in order. A husk is deadly until its turn.
piece-doors = Doors
    .about = They open once you have every key of their colour.
piece-arrows = Arrows
    .about = They send you their way. Never go against one.
piece-patrols = Beetles
    .about = They keep to their tracks, and turn back at your body.
piece-switches = Switches
    .about = Run over one, and every gate opens or shuts.
piece-plates = Plates
    .about = They work the gates for as long as something lies on one.
piece-crates = Crates
    .about = Push them, but never into a wall.
piece-hurdles = Hurdles
    .about = You leap them, so you can cross your own body there.
piece-poison = Poison
    .about = It takes three off your length.

# Beside a game that does not count, such as a friend's.
panel-own-best = Your best is { $score }
panel-steps = Steps
panel-stars-within = { $stars } stars within { $steps }
panel-one-star = Finish for a star
panel-next-apple = Next apple
panel-time-left = Time left
panel-length = Length
panel-rival = Rival
panel-bites = Bites
panel-exit-open = The exit is open!
panel-too-long = { $by } too long
# The time to so many apples.
panel-split = To { $apples }
panel-split-best = best { $time }
panel-split-sooner = { $time } −{ $seconds }.{ $tenths }
panel-split-later = { $time } +{ $seconds }.{ $tenths }

meal-points = +{ $points }
meal-poison = Ugh!

pause-title = Paused
pause-resume = Resume
pause-leave = Leave

## How a game ended. `other` says it of a snake that is watched.

crash-edge = You hit the edge
    .other = It hit the edge.
crash-wall = You hit a wall
    .other = It hit a wall.
crash-itself = You bit yourself
    .other = It bit itself.
crash-rival = You hit another snake
    .other = It hit another snake.
crash-guard = You hit the spikes
    .other = It hit the spikes.
crash-crate = You hit a jammed crate
    .other = It hit a jammed crate.
crash-statue = You hit a statue
    .other = It hit a statue.
crash-mine = A mine got you
    .other = A mine got it.
crash-hedge = You hit a hedge
    .other = It hit a hedge.
crash-door = You hit a locked door
    .other = It hit a locked door.
crash-gate = You hit a shut gate
    .other = It hit a shut gate.
crash-arrow = You went against an arrow
    .other = It went against an arrow.
crash-patrol = You hit a beetle
    .other = It hit a beetle.
crash-enemy = You hit the other snake
    .other = It hit the other snake.

results = Results
results-goal = Goal reached!
results-lost = Your rival got there first
results-full = You filled the board!
results-score = score { $score }
results-place = number { $place } on the table
results-figures = Length { $length } · { $time }
results-practice = A chosen seed enters no table.
results-no-score = One apple gets you on the table.
results-first = First on this table!
results-over-best = New best, by { $points }!
results-under-best = { $points } short of your best
results-equals-best = Equal to your best
results-short-of-goal = { $apples ->
    [one] One apple short of the goal
   *[other] { $apples } apples short of the goal
}
results-sign = Add your name
results-level = Level finished!
results-steps = { $steps ->
    [one] { $steps } step
   *[other] { $steps } steps
}
results-next-star = { $steps ->
    [one] One step fewer earns another star.
   *[other] { $steps } fewer earn another star.
}
results-next-level = Next level

# The ghost is a recorded game, shown as a faint snake.
race-about = The faint snake is a ghost. It cannot touch you: just beat its score.
race-ghost = To beat
race-ghost-of = To beat { $name }
race-ahead = { $points } ahead
race-behind = { $points } behind
race-level = Tied with the ghost
race-won = { $points ->
    [0] You beat the ghost, in fewer steps!
   *[other] You beat the ghost by { $points }!
}
race-lost = { $points ->
    [0] The ghost won, in fewer steps
   *[other] The ghost won by { $points }
}
race-drawn = A dead heat with the ghost

checking = Checking the replay

viewer-replay = Replay
viewer-replay-by = Replay by { $name }
viewer-play = Play
viewer-again = Again
viewer-lost = The rival got there first.
viewer-seek = Seek
viewer-step = Step { $step }
viewer-step-back = Step back
viewer-step-on = Step on
viewer-rate = { $rate }×
viewer-half-rate = ½×
viewer-path = Show path
viewer-goal = Goal reached in { $steps } steps.
viewer-won = It filled the board in { $steps } steps.
viewer-unfinished = The game was left here.
viewer-autopilot-won = A perfect game! The autopilot filled the board in { $steps } steps.
viewer-autopilot-gave-up = The autopilot sees no way to the food, and has given up.
