### Rush.

mode-rush = Rush
    .about = Three minutes. Eat trails in one line, keep the chain alive, and pick perks.
scoring-rush = Rush
    .about = Apples in a row are worth more and more, times the multiplier.

error-rush-snakes = Rush is for one snake alone
error-rush-twist = Rush cannot be combined with { $twist }: it has its own apples and its own crashes, and goes only with { $allowed }

## On the ready board.

rush-lines = Eat a trail in one line
    .about = Start at an end. Each apple in a row is worth more.
rush-chain = Keep eating
    .about = The multiplier climbs to ×8, and falls when the meter runs out.
rush-perks = Pick a perk
    .about = Three appear every half minute.
rush-crash = A crash is not the end
    .about = It costs the chain, half your length and four seconds, and the clock runs on.

## In play. A trail is a row of apples, and a clean line is one eaten with no step between. A graze is
## passing close by a wall or the body.

rush-multiplier = ×{ $times }
rush-chain-of = Chain of { $apples }
rush-clean-line = Clean line! +{ $points }
rush-perks-held = Your perks
rush-helmet-used = Helmet · Turn!
rush-time-lost = −{ $seconds } s · Turn!

## The results.

rush-over = Time!
rush-length = Length { $length }
tally-apples = { $count ->
    [one] { $count } apple
   *[other] { $count } apples
}
tally-lines = { $count ->
    [one] { $count } clean line
   *[other] { $count } clean lines
}
tally-grazes = { $count ->
    [one] { $count } graze
   *[other] { $count } grazes
}
tally-summary = Best chain { $chain } · { $crashes ->
    [0] no crash
    [one] { $crashes } crash
   *[other] { $crashes } crashes
}

## Perks. `short` stands on the board, and is read in passing.

perk-slow-burn = Slow burn
    .short = Slower meter
    .about = The meter drains a third more slowly.
perk-hot-streak = Hot streak
    .short = Quick multiplier
    .about = It climbs twice as fast, and drains sooner.
perk-turbo = Turbo
    .short = Faster, +20%
    .about = More speed, and 20% more points.
perk-cruise = Cruise
    .short = Slower, +10%
    .about = Less speed, and 10% more points.
perk-diet = Diet
    .short = Stay short
    .about = Lose half your length, and stay shorter.
perk-heavyweight = Heavyweight
    .short = Length pays
    .about = Grow twice as fast. Each cell adds 1%.
perk-helmet = Helmet
    .short = Two free crashes
    .about = Your next two crashes cost nothing.
perk-scissors = Scissors
    .short = Cut your tail
    .about = Biting yourself only cuts the tail off.
perk-bumpers = Bumpers
    .short = Safe walls
    .about = Walls turn you aside, for free.
perk-daredevil = Daredevil
    .short = Grazes pay
    .about = Grazes pay triple, and hold the meter.
perk-cherry = Cherry on top
    .short = Last apple 3×
    .about = A trail's last apple pays triple.
perk-long-trails = Long trails
    .short = Longer trails
    .about = Two more apples each, but further off.
perk-twin-trails = Twin trails
    .short = Two trails
    .about = There are always two to choose from.
perk-next-door = Next door
    .short = Nearer trails
    .about = Trails begin close to you.
perk-overtime = Overtime
    .short = Lines add time
    .about = Each clean line adds a little time.
perk-cornering = Cornering
    .short = Turns pay 2×
    .about = An apple just after a turn pays double.
perk-all-in = All in
    .short = +25%, at a risk
    .about = 25% more points. A crash costs 12 s.
perk-loose-line = Loose line
    .short = Lines skip gaps
    .about = A line outlasts four empty steps.
