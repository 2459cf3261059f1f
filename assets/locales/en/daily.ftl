### The daily game.

daily-about = The same game for everyone. Try as often as you like: beat the ghost for gold.
daily-of = Daily, { $date }
    .practice = Practice, { $date }
daily-medal = { $medal } for { $date }
daily-next = Next game in { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
daily-new-day = A new day has begun, and this is its game.
daily-streak = { $days ->
        [0] Score today to start a streak
        [one] Streak: { $days } day
       *[other] Streak: { $days } days
    }
daily-earlier = Earlier month
daily-later = Later month
daily-day = { $date }: { $title }. { $best }. { $medals } Now for practice only.
    .today = Today: { $title }. { $best }. { $medals }
daily-marks = Medals at { $bronze }, { $silver } and { $gold }.
    .waiting = The ghost is setting the medals…
daily-copy = Copy result
    .detail = Your best of the day, as one line for a chat.
daily-copied = Your result is on the clipboard.
daily-result = Copperhead { $date } · { $title } · { $medal } { $score } · streak { $streak }

## Dates. A month's `with-day` is its form beside the number of a day.

date-figures = { $year }-{ TWO_DIGITS($month) }-{ TWO_DIGITS($day) }
date-day-month = { $day } { $month }
# It begins a line, as does the next.
date-with-weekday = { $weekday } { $date }
date-month-year = { $month } { $year }
month-1 = January
    .with-day = January
month-2 = February
    .with-day = February
month-3 = March
    .with-day = March
month-4 = April
    .with-day = April
month-5 = May
    .with-day = May
month-6 = June
    .with-day = June
month-7 = July
    .with-day = July
month-8 = August
    .with-day = August
month-9 = September
    .with-day = September
month-10 = October
    .with-day = October
month-11 = November
    .with-day = November
month-12 = December
    .with-day = December
weekday-1 = Monday
    .letter = M
weekday-2 = Tuesday
    .letter = T
weekday-3 = Wednesday
    .letter = W
weekday-4 = Thursday
    .letter = T
weekday-5 = Friday
    .letter = F
weekday-6 = Saturday
    .letter = S
weekday-7 = Sunday
    .letter = S

## Titles, two for each thing that can stand out in a day's game.

day-plain-1 = Back to basics
day-plain-2 = Just you and the apples
day-maze-1 = Mind the walls
day-maze-2 = The long way round
day-rush-solid-1 = Rush hour
day-rush-solid-2 = Three-minute wonder
day-rush-wrap-1 = No walls, no brakes
day-rush-wrap-2 = Round the world
day-rush-mirror-1 = Double time
day-rush-mirror-2 = Race your reflection
day-rush-dark-1 = Night shift
day-rush-dark-2 = Full beam
day-feast-1 = Second helpings
day-feast-2 = All you can eat
day-bricks-1 = Under construction
day-bricks-2 = Brick by brick
day-portal-1 = In here, out there
day-portal-2 = Short cuts
day-flip-1 = Heads or tails
day-flip-2 = About face
day-drift-1 = Meals on wheels
day-drift-2 = A moving feast
day-mirror-1 = Evil twin
day-mirror-2 = Seeing double
day-poison-1 = Do not eat that
day-poison-2 = Mushroom season
day-dark-1 = Lights out
day-dark-2 = By candlelight
day-zen-1 = Deep breath
day-zen-2 = A day off
day-shield-1 = Side door
day-shield-2 = Flank attack
day-crates-1 = Special delivery
day-crates-2 = Moving day
day-keys-1 = Under lock and key
day-keys-2 = Open sesame
day-cheese-1 = Full of holes
day-cheese-2 = Thread the needle
day-statues-1 = Set in stone
day-statues-2 = The sculpture garden
day-mines-1 = Tread softly
day-mines-2 = Short fuse
day-arrows-1 = One-way street
day-arrows-2 = Follow the signs
day-magnet-1 = Opposites attract
day-magnet-2 = Room service
day-phase-1 = Now you see it
day-phase-2 = Two worlds
day-order-1 = By the numbers
day-order-2 = Five courses
day-hurdles-1 = Leap of faith
day-hurdles-2 = Steeplechase
day-hedges-1 = Overgrown
day-hedges-2 = Green fingers
