### Rush.

mode-rush = Rush
    .about = Three minutes. Eat trails in one line, keep the chain alive, and pick perks.
scoring-rush = Rush
    .about = Apples in a row are worth more and more, times the multiplier.

error-rush-snakes = Rush is for one snake alone
error-rush-twist = Rush cannot be combined with { $twist }: it has its own apples and its own crashes, and goes only with { $allowed }

## On the ready board, and in Help.

rush-lines = Eat a trail in one clean line
    .about = Each apple in a row is worth more. All with no gap pays a large bonus.
rush-chain = Keep the chain going
    .about = Eating lifts the multiplier to ×8. It falls when the meter runs out.
rush-grazes = Graze
    .about = Passing right beside a wall or your body scores too.
rush-perks = Pick a perk
    .about = Three appear every half minute.
rush-crash = A crash is not the end
    .about = It costs the chain, half your length and four seconds, and the clock runs on.

## In play.

rush-multiplier = ×{ $times }
rush-chain-of = Chain of { $apples }
rush-clean-line = Clean line! +{ $points }
rush-perks-held = Your perks
rush-helmet-used = Free crash · Turn!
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

## Perks. A name also stands on the board, and is read in passing.

perk-slow-burn = Slower meter
    .about = The meter drains a third more slowly.
perk-hot-streak = Quick multiplier
    .about = It climbs twice as fast, but the meter drains sooner.
perk-turbo = Faster, +20%
    .about = More speed, and 20% more points.
perk-cruise = Slower, +10%
    .about = Less speed, and 10% more points.
perk-diet = Stay short
    .about = Lose half your length, and stay shorter.
perk-heavyweight = Length pays
    .about = Grow twice as fast. Each cell adds 1%.
perk-helmet = Two free crashes
    .about = Your next two crashes cost nothing.
perk-scissors = Cut your tail
    .about = Biting yourself only cuts the tail off.
perk-bumpers = Safe walls
    .about = Walls turn you aside, for free.
perk-daredevil = Grazes pay
    .about = Grazes pay triple, and hold the meter.
perk-cherry = Last apple 3×
    .about = A trail's last apple pays triple.
perk-long-trails = Longer trails
    .about = Each has two more apples, but is further off.
perk-twin-trails = Two trails
    .about = There are always two to choose from.
perk-next-door = Nearer trails
    .about = Trails begin close to you.
perk-overtime = Lines add time
    .about = Each clean line adds a little time.
perk-cornering = Turns pay 2×
    .about = An apple just after a turn pays double.
perk-all-in = +25%, at a risk
    .about = 25% more points. A crash costs 12 s.
perk-loose-line = Lines skip gaps
    .about = Apples still count as in a row after four empty steps.
