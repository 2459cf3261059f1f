### The screens outside a game.
