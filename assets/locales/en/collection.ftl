### Medals, feats, and the looks that they unlock.

collection = Collection
collection-snakes = Snakes
collection-foods = Foods
collection-next = Next: { $look }, { $standing }
collection-complete = Every snake and food is yours
collection-worn = In use
collection-wear = Choose it to use it. Looks never change the rules.
collection-locked = Locked
collection-how-medals = Each mode, twist and maze in Games has three medals.
collection-how-feats = Feats, at the top of this page, lists what there is to do.
collection-how-stars = Each level of the campaign has three stars.
collection-still-locked = { $look } is still locked: { $standing }.

feats = Feats
feats-next = Within reach
feats-done = Done
    .one = Done
feats-to-do = Still to do
feats-button = Feats, { $part } of { $whole }
    .detail = Things to try, from a first U-turn to a full board.

## `first` is the $medal of `target-at`, `within` of `target-more`, and `short-of` of `target-short`.

medal-bronze = Bronze medal
    .first = Bronze
    .within = bronze
    .short-of = bronze
medal-silver = Silver medal
    .first = Silver
    .within = silver
    .short-of = silver
medal-gold = Gold medal
    .first = Gold
    .within = gold
    .short-of = gold

target-at-apples = { $medal } at { $count ->
        [one] { $count } apple
       *[other] { $count } apples
    }
target-at-points = { $medal } at { $count }
target-more-apples = { $count ->
        [one] One more apple for { $medal }
       *[other] { $count } more apples for { $medal }
    }
target-more-points = { $count } more for { $medal }
target-short-apples = { $count ->
        [one] One apple short of { $medal }
       *[other] { $count } apples short of { $medal }
    }
target-short-points = { $count } short of { $medal }
target-speed = Silver and gold need speed { $speed }
    .sentence = Below speed { $speed }, only bronze can be won.
target-none-left = Gold is yours
home-target = { $game } · { $target }

standing-medals = { $part } of { $whole ->
        [one] { $whole } medal
       *[other] { $whole } medals
    }
standing-golds = { $part } of { $whole } golds
standing-feats = { $part } of { $whole } feats
standing-stars = { $part } of { $whole } stars

award-medal = { $medal }!
award-feat = Feat: { $name }
award-two-feats = Feats: { $one }, and { $other }
award-feats = { $count } new feats
    .cut = { $names }…
    .detail = Explains the next feat.
award-snake = New snake: { $name }
award-food = New food: { $name }
award-use = Try it on
award-use-and-more = Try it on · { $count } more
# $things lists one or more of the next three.
award-many = You have earned { $things }.
# $awards is one of the above, for a player who comes from an older version.
award-earlier = From your earlier games, now in Collection. { $awards }
count-medals = { $count ->
        [one] a medal
       *[other] { $count } medals
    }
count-feats = { $count ->
        [one] a feat
       *[other] { $count } feats
    }
count-looks = { $count ->
        [one] the { $name } look
       *[other] { $count } new looks
    }

snake-copperhead = Copperhead
snake-garter = Garter
snake-candy = Candy
snake-adder = Adder
snake-tiger = Tiger
snake-racer = Racer
snake-coral = Coral
snake-express = Express
snake-python = Python
snake-bones = Bones
snake-circuit = Circuit
snake-midnight = Midnight
snake-rainbow = Rainbow
snake-dragon = Dragon
snake-midas = Midas

food-apple = Apple
food-cherries = Cherries
food-strawberry = Strawberry
food-melon = Melon
food-chilli = Chilli
food-heart = Heart
food-herring = Red herring

## A feat's `about` is given its $count.

feat-u-turn = Second thoughts
    .about = Make a U-turn in two steps.
feat-corners = Cornered
    .about = Visit all four corners in one game.
feat-stairs = Sidewinder
    .about = Zigzag for { $count } steps in a row.
feat-close-shave = Close shave
    .about = Turn at the last moment { $count } times in a game.
feat-right-turns = Always right
    .about = Eat { $count } apples before your first left turn. Not in Rush.
feat-wraps = Frequent flyer
    .about = Go over the edge and live { $count } times in a game.
feat-ouroboros = Ouroboros
    .about = Step where your tail just was, at length { $count } or more.
feat-grand-tour = Grand tour
    .about = Visit { $count }% of a board that has 200 cells or more.
feat-false-start = It happens
    .about = Crash before your first apple.
feat-five-a-day = Five a day
    .about = Eat { $count } apples in one game.
feat-fast-food = Fast food
    .about = Eat { $count } apples, each within 2 s of the last. Not in Rush.
feat-fasting = Just looking
    .about = Go { $count } steps without a bite.
feat-bonuses = Stargazer
    .about = Catch { $count } bonus stars in one game.
feat-late-bonus = Fashionably late
    .about = Catch a bonus star as its ring runs out.
feat-top-speed = Greased lightning
    .about = Eat { $count } apples at speed 9. Not in Rush or Zen.
feat-long = Long story
    .about = Grow to length { $count }. Not in Rush or Zen.
feat-snug = Snug fit
    .about = Fill an open board of any size, without Zen. Custom game has small ones.
feat-half-full = Glass half full
    .about = Cover { $count }% of Classic's board.
feat-full-board = No vacancy
    .about = Fill { $count }% of Classic's board.
feat-perks = Fully loaded
    .about = Take { $count } perks in one Rush.
feat-multiplier = Figure of eight
    .about = Reach ×{ $count } in Rush.
feat-grazes = Paint job
    .about = Graze { $count } times in one Rush.
feat-chain = Food chain
    .about = Keep a chain going for { $count } apples in Rush.
feat-clean-rush = Not a scratch
    .about = Finish a Rush without a crash.
feat-poisons = Acquired taste
    .about = Eat { $count } toadstools in one game.
feat-dark = Midnight snack
    .about = Eat { $count } apples in the Dark. Not in Rush or Zen.
feat-mix = Cocktail
    .about = Eat { $count } apples with three twists at once, without Zen.
feat-modes = All-rounder
    .about = Win a medal in { $count } modes.
feat-some-twists = Plot twist
    .about = Win a medal in { $count } twists.
feat-many-twists = Contortionist
    .about = Win a medal in { $count } twists.
feat-mazes = Minotaur
    .about = Win a medal in { $count } mazes.
feat-gold = Struck gold
    .about = Win gold in a mode, a twist or a maze.
feat-three-stars = Not a step wasted
    .about = Earn three stars on a level of the campaign.
feat-half-way = Snakes and ladders
    .about = Finish { $count } levels of the campaign.
feat-campaign = Crowned
    .about = Finish { $count } levels of the campaign.
feat-boss = Pecking order
    .about = Beat the boss of a world.
feat-perfect-world = Local legend
    .about = Earn all { $count } stars of one world.
feat-ending = Long live the snake
    .about = Beat the Copper King.
feat-all-levels = No stone unturned
    .about = Finish all { $count } levels of the campaign.
feat-all-stars = Constellation
    .about = Earn all { $count } stars of the campaign.
feat-friend = Hiss and make up
    .about = Finish a match against another person.
feat-rounds = Last snake sliding
    .about = Win { $count } rounds of Versus.
feat-hard = Snake charmer
    .about = Win a match against the hard or the expert computer.
feat-three-days = Creature of habit
    .about = Score in the daily game { $count } days running.
feat-week = An apple a day
    .about = Score in the daily game { $count } days running.
feat-month = No doctor in sight
    .about = Score in the daily game { $count } days running.
feat-games = Just one more
    .about = Play { $count } games.
feat-orchard = The whole orchard
    .about = Eat { $count } apples in all.
feat-daily-gold = Red-letter day
    .about = Win gold in a daily game.
