### Puzzles: the solver, the menu, the panel beside one, and the words of those that are shipped.

solve-no-solution = it has no solution
solve-limit = no solution was found within the limit of { $positions } positions, but there may be one
solve-cancelled = the search was cancelled
solve-not-a-puzzle = it is not a puzzle, which takes "goal: puzzle"

notice-thing-puzzles = puzzles
notice-puzzles-unreadable = { $error }. Progress in puzzles is not saved.
notice-puzzles-rescued =
    { $count ->
        [one] The puzzles' file was damaged. Copperhead rescued { $count } result, and kept the file as { $kept }.
       *[other] The puzzles' file was damaged. Copperhead rescued { $count } results, and kept the file as { $kept }.
    }

## The menu. Par is the steps of the shortest solution.

puzzles = Puzzles
puzzles-total = { $par ->
    [0] { $solved } of { $count } solved
   *[other] { $solved } of { $count } solved, { $par } at par
}
puzzles-title = { $number }. { $name }
puzzles-begun = Begun
puzzles-solved = Solved
puzzles-at-par = At par

## The panel.

puzzle = Puzzle
puzzle-number = Puzzle { $number } of { $count }
puzzle-par = Par { $par }
puzzle-par-and-best = Par { $par }, best { $best }
puzzle-step = Step
# What a click on the board does.
puzzle-go-there = Go there
puzzle-undo = Undo
puzzle-redo = Redo
puzzle-hint = Hint
help-undo = Puzzle: undo
help-redo = Puzzle: redo
help-hint = Puzzle: hint
puzzle-stuck = Stuck. Undo, or restart.
puzzle-thinking = Thinking…
puzzle-thinking-long = Thinking… { $percent }%
puzzle-go = { $steps ->
    [one] { $way }. It is the last step.
   *[other] { $way }. { $steps } steps to go.
}
puzzle-go-over-par = { $steps ->
    [one] { $way }. It is the last step, for { $over } over par.
   *[other] { $way }. { $steps } steps to go, for { $over } over par.
}
puzzle-go-back = { $steps ->
    [one] No way on from here. Undo one step.
   *[other] No way on from here. Undo { $steps } steps.
}
puzzle-unsolvable = This puzzle has no solution.
puzzle-too-large = There are too many ways to search from here.

puzzle-solved = Solved!
puzzle-at-par = Solved at par!
puzzle-shortest = There is no shorter way.
puzzle-over-par = { $steps } over the par of { $par }
puzzle-all-solved = All { $count } puzzles are solved!
puzzle-next = Next puzzle

## For a screen reader.

puzzle-spoken = { $name }, a puzzle. Each direction is one step. Backspace undoes, and H gives a hint.
puzzle-row = Row { $row }: { $cells }
puzzle-place = Row { $row }, column { $column }. { $around }
puzzle-beside = { $way } { $thing }
puzzle-refused = Blocked. { $beside }

thing-on = { $over } on { $under }
thing-floor = floor
thing-wall = wall
thing-head = head
thing-body = body
thing-tail = tail
thing-apple = apple
thing-spiked = spiked apple
thing-husk = husk { $number }
thing-poison = poison
thing-crate = crate
thing-mark = mark
thing-key = key { $number }
thing-door = door { $number }
thing-portal = portal { $number }
thing-arrow = arrow { $way }
thing-hurdle = hurdle
thing-plate = plate
thing-switch = switch
thing-shut-gate = shut gate
thing-open-gate = open gate
thing-exit = exit
thing-obstacle = obstacle
thing-item = item

## The puzzles. Each says just what its file in assets/puzzles says.

level-one-step-at-a-time = One step at a time
    .hint = Nothing moves until you do. Eat every apple, then leave by the exit.
level-last-things-last = Last things last
    .hint = A snake cannot back up, but you can: undo as often as you like.
level-full-house = Full house
    .hint = While you are eating, your tail stays where it is.
level-room-to-turn = Room to turn
    .hint = Your head may follow right behind your tail.
level-fire-doors = Fire doors
    .hint = A key opens the doors of its colour. Look before you go in.
level-elbow-room = Elbow room
    .hint = Why would anyone lock an empty cupboard?
level-by-the-numbers = By the numbers
    .hint = Eat them in order. Until its turn comes, each is as solid as a wall.
level-back-stairs = Back stairs
    .hint = The front way in is not always a way out.
level-wrong-way = Wrong way
    .hint = An arrow turns your head, and cannot be entered against.
level-the-scenic-route = The scenic route
    .hint = A tail only moves when the head does.
level-bitter-medicine = Bitter medicine
    .hint = A toadstool takes three off your length, but never leaves less than two.
level-whirlpool = Whirlpool
    .hint = Not all that is poison is bad for you.
level-no-pulling = No pulling
    .hint = Push the crate onto its mark, and it becomes an apple.
level-uncorked = Uncorked
    .hint = A crate with no mark is only in the way.
level-mind-your-tail = Mind your tail
    .hint = A crate, like your head, can move into a cell just as it is left.
level-removals = Removals
    .hint = Either crate may go to either mark.
level-a-long-reach = A long reach
    .hint = A plate works the gates for as long as any part of you lies on it.
level-dawdle = Dawdle
    .hint = This gate is open until something lies on the plate.
level-foot-in-the-door = Foot in the door
    .hint = A gate never shuts on a snake.
level-paperweight = Paperweight
    .hint = A crate weighs as much as a snake, and has more patience.
level-side-entrance = Side entrance
    .hint = You come out of a portal going the way that you went in.
level-special-delivery = Special delivery
    .hint = Portals are not only for snakes.
level-airlock = Airlock
    .hint = A switch flips every gate, so these two are never open together. Or are they?
level-the-last-door = The last door
    .hint = Nothing here is new.
