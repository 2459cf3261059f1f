### What a Linux desktop's menus and software centre show.

desktop-generic-name = Snake
desktop-comment = Steer a hungry snake, and try not to bite yourself
# To search by. Each ends in a semicolon.
desktop-keywords = snake;arcade;
desktop-description = Snake with smooth motion and steering that keeps up with you. It has Rush and three other modes, twists, medals and snakes to earn, a daily game, a campaign, puzzles, a level editor, replays, matches for up to eight, and an autopilot that always wins.
# The kind of file.
desktop-replay = Copperhead replay
