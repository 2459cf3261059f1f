### Why a file or a game is refused.
