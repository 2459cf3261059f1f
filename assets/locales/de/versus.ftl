lobby-start = Match starten
lobby-join = Zum Mitspielen drücke eine Gamepad-Taste oder deine Tasten: { $keys }. Nur links und rechts: { $pairs }.
lobby-full = Auf allen acht Plätzen sitzen Menschen.
lobby-seat = Platz { $number }
    .detail = Ändere, wer hier spielt, oder Name, Schlange, Steuerung und Team.
lobby-empty = Frei
lobby-add = + Computer
    .detail = Setze hier einen Computer ein. Menschen steigen mit einer ihrer Tasten ein.
lobby-pad-away = Gamepad fehlt
lobby-controller = Gespielt von
lobby-name = Name
lobby-name-taken = Der Name { $name } ist schon vergeben.
lobby-snake = Schlange
lobby-own-snake = Standard
lobby-no-snakes = Es steht keine andere Schlange zur Wahl. Schalte in der Sammlung mehr frei.
lobby-team = Team
lobby-remove = Platz räumen
lobby-mode = Spiel
lobby-arena = Arena
    .detail = Nach den acht Arenen kommen deine Level mit mindestens zwei Starts. Du kannst auch eine Leveldatei hierher ziehen.
    .level = Hat Starts für { $starts ->
        [one] { $starts } Schlange
       *[other] { $starts } Schlangen
    }.
lobby-one-start = Dieses Level hat nur einen Start, ein Match braucht aber einen pro Schlange.
lobby-rounds = Runden zum Sieg
    .detail = Im Koop endet das Match nach ebenso vielen Niederlagen.
lobby-pickups = Extras
    .detail = Der Panzer fängt einen Crash ab, das Phantom gleitet durch Körper, die Schere halbiert alle anderen.
lobby-teams = Teams
    .detail = Sonne gegen Mond. Wähle einen Platz, um sein Team zu ändern.
    .coop = Im Koop sind alle im selben Team.
lobby-twists = Ändere die Regeln für alle Runden.

arena-shuffle = Zufall
    .detail = Jede Runde läuft in einer anderen der acht Arenen.

match-mode-survival = Showdown
    .about = Die Wände rücken näher, und die letzte Schlange gewinnt. Prallen Köpfe zusammen, überlebt die längere.
match-mode-feast = Punktejagd
    .about = Wer in einer Minute am meisten punktet, siegt. Ein Apfel bringt 1, ein Rivale, der dich rammt, 3. Wer stirbt, kommt wieder.
match-mode-co-op = Koop
    .about = Fresst zusammen in einer Minute genug Äpfel. Ihr teilt euch die Leben, und das Ziel wächst mit jedem Sieg.

team-sun = Sonne
team-moon = Mond

skill-easy = Computer: leicht
    .about = Sieht nur das Futter und patzt.
skill-normal = Computer: normal
    .about = Passt auf sich auf und stellt keine Fallen.
skill-hard = Computer: schwer
    .about = Denkt voraus, versperrt dir den Weg und stellt Fallen.
skill-expert = Computer: Profi
    .about = Rechnet die Züge aller Schlangen durch.

rival-name-1 = Rassel
rival-name-2 = Zahn
rival-name-3 = Nudel
rival-name-4 = Zacki
rival-name-5 = Brezel
rival-name-6 = Zischi
rival-name-7 = Senkel
rival-name-8 = Pudding

help-pickups = Extras in Versus
pickup-shield = Panzer
    .about = Dein nächster Crash hält dich nur kurz an. Bieg ab!
pickup-ghost = Phantom
    .about = Du gleitest eine Weile durch Körper, aber nicht durch Wände.
pickup-scissors = Schere
    .about = Die anderen verlieren die halbe Länge, daraus werden Äpfel.

panel-walls = Wände rücken vor
panel-shared-apples = Äpfel
panel-lives = Reserveleben

match-player = Spieler { $number }
match-name-and-keys = { $name }: { $keys }
match-length = Länge { $length }
match-points = { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
}
match-wins = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}
match-knockout = { $name } erwischt { $other }
match-fate-rival = { $name } gerammt
match-fate-itself = Sich gebissen
match-fate-edge = Rand gerammt
match-fate-wall = Wand gerammt
match-fate-other = Raus
match-fast = Zeitraffer
match-slow = Die Entscheidung
match-computers-only = Nur noch Computer
match-skipping = Wird ausgespielt …
match-skip = { $key }: überspringen
match-coop-terms = Siege { $won } von { $wins }, Niederlagen { $lost } von { $wins }
match-coop-round-won = Ziel erreicht!
match-coop-round-lost = Runde verloren
match-coop-won = Gemeinsam gewonnen!
match-coop-lost = Match verloren
match-first-to = Bis zum { $wins }. Sieg
match-snake = Schlange { $number }
match-eaten = { $apples } gefressen
match-eaten-and-out = { $apples } gefressen, raus
match-won = Das Match geht an { $name }!
match-round-won = Runde an { $name }
match-draw = Unentschieden
match-time-up = Die Zeit ist um.
match-next-round = Nächste Runde
match-rematch = Revanche
match-in-progress = Beende oder verlasse das Match, bevor du eine Datei öffnest.
match-leave-question = Match verlassen?
    .warning = Es ist noch nicht vorbei und lässt sich später nicht fortsetzen.
    .no = Bleiben
    .yes = Verlassen

honour-hunter = Raubtier
    .deed = { $name } hat { $count } Rivalen ausgeschaltet.
honour-glutton = Vielfraß
    .deed = { $name } hat { $count ->
        [one] { $count } Apfel
       *[other] { $count } Äpfel
    } gefressen.
honour-collector = Elster
    .deed = { $name } hat { $count ->
        [one] { $count } Extra
       *[other] { $count } Extras
    } stibitzt.
honour-giant = Koloss
    .deed = { $name } hat Länge { $count } erreicht.
honour-knot = Verknotet
    .deed = { $count ->
        [one] { $name } hat sich in den Schwanz gebissen.
       *[other] { $name } hat sich { $count }-mal in den Schwanz gebissen.
    }
honour-daredevil = Bruchpilot
    .deed = { $count ->
        [one] { $name } hat einen Crash gebaut.
       *[other] { $name } hat { $count } Crashs gebaut.
    }

notice-thing-lobby = Lobby
notice-lobby-unreadable = { $error }. Die Lobby wird nicht gespeichert.
notice-lobby-damaged = Die Datei der Lobby war beschädigt, darum beginnt die Lobby von vorn. Die Datei wird als { $kept } aufbewahrt.

error-not-skill = { $text } ist keine Spielstärke (easy, normal, hard oder expert)
error-not-seat = { $text } ist kein Platz ({ $seats })
error-not-arena = { $text } ist keine Arena ({ $arenas })
error-not-match-mode = { $text } ist keine Art von Match (survival, feast oder co-op)
error-match-snakes = Ein Match braucht 2 bis { $most } Schlangen, dieses hat { $snakes }
error-match-starts = „{ $level }“ hat { $starts ->
    [one] { $starts } Start
   *[other] { $starts } Starts
}, es sind aber { $snakes } Schlangen
error-match-one-team = Alle Schlangen sind im selben Team
error-match-seat-twice = Nur ein Platz kann { $seat } haben
error-setup-party = Eine Versus-Runde braucht mindestens zwei Schlangen, eine in jedem Team, und ein Level ohne Ziel
