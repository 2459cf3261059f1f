### The levels that come with the game. Their files keep the English names, which progress goes by.
