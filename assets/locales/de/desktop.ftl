desktop-generic-name = Snake
desktop-comment = Steuere eine hungrige Schlange, ohne dich selbst zu beißen
desktop-keywords = Schlange;Schlangenspiel;Arcade;snake;
desktop-description = Snake mit flüssiger Bewegung und einer Steuerung, die mit dir Schritt hält. Mit Rush und drei weiteren Modi, Varianten, Medaillen und Schlangen zum Freispielen, Tagesspiel, Kampagne, Rätseln, Level-Editor, Replays, Matches für bis zu acht und einem Autopiloten, der immer gewinnt.
desktop-replay = Copperhead-Replay
