### What the game tells the player about their files.
