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

## Sending.

share-named = Share { $name }
share-how = This code has { $letters } characters. Send it in any chat, and your friend pastes it on Home.
share-copy = Copy the code
share-copied = The code is copied.
share-no-code = It has no code: { $cause }.
share-unreadable = Cannot share this game: { $cause }.
share-gif = Save a GIF
share-gif-cancel = Cancel the GIF ({ $percent }% done)
share-gif-cancel-other = Cancel the other game's GIF
share-gif-show = Show the GIF
share-gif-saved = The GIF is saved as { $path }
share-gif-failed = The GIF is not saved. { $cause }
# A $cause of the last.
share-gif-broke = Making it broke down.
share-show-file = Show the file
share-file-is = The file is { $path }
clipboard-failed = The clipboard cannot be used: { $cause }.
no-file-manager = No file manager answered. The file is { $path }

## Receiving.

paste-nothing = There is no code on the clipboard. Copy a friend's code, or the whole message, first.
paste-refused = Cannot open this code: { $cause }.
paste-game = A friend's game
paste-level = A friend's level
keep-level = Keep level
keep-done = It is now among your levels.
keep-foreign = A .level file cannot hold this level. Keep its code or its own file.
