lobby-start = Start the match
lobby-join = To join, press a pad's button or your keys: { $keys }. For left and right only: { $pairs }.
lobby-full = All eight seats have people in them.
lobby-seat = Seat { $number }
    .detail = Change who plays here, or their name, snake, steering and team.
lobby-empty = Empty
lobby-add = + Computer
    .detail = Add a computer player here. A person joins by pressing one of their keys.
lobby-pad-away = Pad is away
lobby-controller = Played by
lobby-name = Name
lobby-name-taken = { $name } is another seat's name.
lobby-snake = Snake
lobby-own-snake = The seat's own
lobby-no-snakes = There is no other snake to choose. Earn more in Collection.
lobby-team = Team
lobby-remove = Empty the seat
lobby-mode = Game
lobby-arena = Arena
    .detail = Your own levels with two starts or more come after the eight arenas. You can also drop a level file here.
    .level = It has starts for { $starts } snakes.
lobby-one-start = That level has only one start, and a match needs one for each snake.
lobby-rounds = Rounds to win
    .detail = In co-op, losing as many ends the match.
lobby-pickups = Pickups
    .detail = Armour stops one crash, a phantom passes through bodies, and scissors halve everyone else.
lobby-teams = Teams
    .detail = Sun plays Moon. Choose a seat to change its team.
    .coop = In co-op, all are on one team.
lobby-twists = Change the rules of every round.

arena-shuffle = Shuffle
    .detail = Each round is in another of the eight arenas.

match-mode-survival = Last alive
    .about = The walls close in, and the last snake alive wins. When heads meet, the longer snake goes on.
match-mode-feast = Most points
    .about = Most points in a minute wins. An apple gives 1, a rival who runs into you 3, and the dead come back.
match-mode-co-op = Co-op
    .about = Eat the goal between you within a minute. You share your lives, and the goal grows with each win.

team-sun = Sun
team-moon = Moon

skill-easy = Easy computer
    .about = Sees only the food, and blunders.
skill-normal = Normal computer
    .about = Looks after itself, and sets no traps.
skill-hard = Hard computer
    .about = Looks ahead, cuts you off and traps you.
skill-expert = Expert computer
    .about = Searches the moves of all snakes.

# One for each seat.
rival-name-1 = Rattle
rival-name-2 = Fang
rival-name-3 = Noodle
rival-name-4 = Zigzag
rival-name-5 = Pretzel
rival-name-6 = Sizzle
rival-name-7 = Shoelace
rival-name-8 = Custard

help-pickups = Pickups in Versus
pickup-shield = Armour
    .about = Your next crash only stops you, for a moment. Turn!
pickup-ghost = Phantom
    .about = You pass through bodies for a while, but not through walls.
pickup-scissors = Scissors
    .about = The others lose half their length, which falls as apples.

panel-walls = Walls close in
panel-shared-apples = Apples
panel-lives = Spare lives

## $name is a person's, a rival's, a team's or "Player 2", so it cannot be declined and has no gender.

match-player = Player { $number }
match-name-and-keys = { $name }: { $keys }
match-length = Length { $length }
match-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
match-wins = { $wins ->
    [one] { $wins } win
   *[other] { $wins } wins
}
# The first has knocked out the other.
match-knockout = { $name } got { $other }
match-fate-rival = Ran into { $name }
match-fate-itself = Bit itself
match-fate-edge = Hit the edge
match-fate-wall = Hit a wall
match-fate-other = Out
match-fast = Fast forward
match-slow = The deciding moment
match-computers-only = Computers only
match-skipping = Playing it out…
match-skip = { $key } skips
match-coop-terms = Won { $won } of { $wins }, lost { $lost } of { $wins }
match-coop-round-won = Goal reached!
match-coop-round-lost = Round lost
match-coop-won = You won together!
match-coop-lost = Match lost
match-first-to = First to { $wins }
match-snake = Snake { $number }
match-eaten = { $apples } eaten
match-eaten-and-out = { $apples } eaten, out
match-won = Match to { $name }!
match-round-won = Round to { $name }
match-draw = A draw
match-time-up = Time is up.
match-next-round = Next round
match-rematch = Rematch
match-in-progress = Finish or leave the match before you open a file.
match-leave-question = Leave the match?
    .warning = It is not over, and cannot be continued later.
    .no = Stay
    .yes = Leave

honour-hunter = Hunter
    .deed = { $count ->
        [one] { $name } knocked out { $count } rival.
       *[other] { $name } knocked out { $count } rivals.
    }
honour-glutton = Glutton
    .deed = { $count ->
        [one] { $name } ate { $count } apple.
       *[other] { $name } ate { $count } apples.
    }
honour-collector = Magpie
    .deed = { $count ->
        [one] { $name } took { $count } pickup.
       *[other] { $name } took { $count } pickups.
    }
honour-giant = Giant
    .deed = { $name } grew to { $count }.
honour-knot = Tied in knots
    .deed = { $count ->
        [one] { $name } bit their own tail.
       *[other] { $name } bit their own tail { $count } times.
    }
honour-daredevil = Daredevil
    .deed = { $count ->
        [one] { $name } crashed once.
       *[other] { $name } crashed { $count } times.
    }

notice-thing-lobby = lobby
notice-lobby-unreadable = { $error }. The lobby is not remembered.
notice-lobby-damaged = The lobby's file was damaged, so the lobby starts anew. The file is kept as { $kept }.

error-not-skill = { $text } is not a skill (easy, normal, hard or expert)
error-not-seat = { $text } is not a seat ({ $seats })
error-not-arena = { $text } is not an arena ({ $arenas })
error-not-match-mode = { $text } is not a kind of match (survival, feast or co-op)
error-match-snakes = a match needs 2 to { $most } snakes, and this has { $snakes }
error-match-starts = { $starts ->
    [one] { $level } has { $starts } start, and there are { $snakes } snakes
   *[other] { $level } has { $starts } starts, and there are { $snakes } snakes
}
error-match-one-team = all the snakes are on one team
error-match-seat-twice = only one seat can have { $seat }
error-setup-party = a round of versus needs two snakes or more, a snake in each team, and a level with no goal
