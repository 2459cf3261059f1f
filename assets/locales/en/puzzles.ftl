### Puzzles: the solver, the panel beside one, and the shipped puzzles' words.

solve-no-solution = it has no solution
solve-limit = no solution was found within the limit of { $positions } positions, but there may be one
solve-cancelled = the search was cancelled
solve-not-a-puzzle = it is not a puzzle, which takes "goal: puzzle"
