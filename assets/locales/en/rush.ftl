### Rush.

mode-rush = Rush
    .about = Three minutes. Eat trails in one line, keep the chain alive, and pick perks.
scoring-rush = Rush
    .about = Apples in a row are worth more and more, times the multiplier.

error-rush-snakes = Rush is for one snake alone
error-rush-twist = Rush cannot be combined with { $twist }, because it lays its own apples, many at a time. It goes with { $allowed }
