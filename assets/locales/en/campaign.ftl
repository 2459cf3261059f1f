### The campaign's worlds, maps and ending.

## `story` heads a world's map, `finished` follows its boss, `onward` is the button that leads to
## it, and `homeward` is its line in the ending, which goes through them from the last to the first.

world-garden = The Garden
    .story = The snails speak of a copper crown, a long way off.
    .finished = There is a gap in the last hedge, and warm sand beyond it.
    .homeward = And here is the hedge, and the gap in it, and the smell of cut grass.
world-dunes = The Dunes
    .story = Something heavy was dragged across this sand.
    .onward = On to the Dunes
    .finished = The sand turns damp. Somewhere ahead there are frogs.
    .homeward = The wind has swept away every wrong turn that you ever took.
world-marsh = The Marsh
    .story = The trail sinks, but the fireflies know the way.
    .onward = On to the Marsh
    .finished = The mist lifts, and there is a white mountain in it.
    .homeward = The fireflies light you all the way across. They always said you would do it.
world-glacier = The Glacier
    .story = No place for cold blood. Copper dust lies on the snow.
    .onward = On to the Glacier
    .finished = Smoke is rising from under the ice.
    .homeward = Your old track is still in the snow. It was made by a much shorter snake.
world-foundry = The Foundry
    .story = The crown was cast here, and the fires still burn.
    .onward = On to the Foundry
    .finished = Behind the last furnace, a stair leads down.
    .homeward = One by one the hammers stop, to watch their best work go by.
world-caverns = The Caverns
    .story = At the bottom of it all, the Copper King is waiting.
    .onward = Down to the Caverns
    .finished = The King uncoils. The crown rolls across the floor, and stops at your nose.
    .homeward = The crown is heavier than it looked. The King, without it, seems rather relieved.

## The map.

campaign-standing = Level { $level } of { $levels }
campaign-worlds = Other worlds
campaign-previous = Previous world
campaign-next = Next world
campaign-boss = boss
# $levels is "7" or "7 or 8".
campaign-how-to-open = Finish level { $levels } to open this one.

## A level's results.

campaign-world-finished = World finished!
campaign-finished = The King is beaten!
campaign-take-crown = Take the crown
# $steps is a number.
campaign-new-best = A new best, by { $steps }.
campaign-skip = Skip for now
campaign-short-of-exit = Only the exit was left
campaign-short-of-steps = { $steps ->
    [one] One more step to last
   *[other] { $steps } more steps to last
}
campaign-wrong-length = Your length was { $length }, and the goal is { $needed }
campaign-short-of-boss = { $done } of { $needed } bites

## The ending.

ending = The ending
ending-next = Next
ending-skip = Skip
ending-title = Home again
ending-leave = To the map
ending-last-line = You leave the crown on the lawn. There is an apple, and it will not eat itself.
# $stars is `stars-earned`.
ending-totals = { $levels } of { $count } levels in { $steps } steps, and { $stars }.
ending-levels-left = { $levels ->
    [one] One level is still out there, unfinished. The map shows which.
   *[other] { $levels } levels are still out there, unfinished. The map shows which.
}
ending-stars-left = { $stars ->
    [one] One star is left, for finishing a level in fewer steps.
   *[other] { $stars } stars are left, for finishing levels in fewer steps.
}
ending-nothing-left = Every star is yours. Only your own best steps are left to beat, and the puzzles.
