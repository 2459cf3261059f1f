### Beside the board: before, during and after a game.
