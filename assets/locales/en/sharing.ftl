### Codes and GIFs.

## Each completes "Cannot open this code: ...".

code-not-found = there is no Copperhead code in the text
code-cut-short = it is cut short, so copy all of it again
code-damaged = it is damaged (its checksum does not match), so copy all of it again
code-malformed = what it holds is not a game or a level
code-newer = it is from a newer Copperhead (code format { $version }), so update the game
code-unknown = it seems to be from a newer Copperhead, so update the game
code-too-large = it is over a code's limit of { $letters } characters, or { $megabytes } MB unpacked, so it must be sent as a file
code-holds-level = it holds a level, not a game
code-holds-game = it holds a game, not a level
code-unwritable-level = the level has rules that a level file cannot state
code-bad-level = its level cannot be played ({ $cause })

## What a GIF's caption calls a game that is on no named level.

gif-daily = Daily game, { $date }
gif-match = Versus
gif-custom = Custom game
