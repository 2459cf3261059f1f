### What the game tells the player about their files.
###
### $error is a whole sentence but for its full stop: "Cannot save scores.jsonl: the disk is full".
### $cause is a clause: "it is cut short". $kept is the path that a damaged file now has.

notice-file-error = { $error }.

## Saving. $things lists one or more of the last five: "scores and settings".

notice-unsaved = Not saved yet: your { $things }
notice-retrying = { $error }. Copperhead will keep trying to save your { $things }.
notice-closed-unsaved = Copperhead closed without saving your { $things }. { $error }.
notice-all-saved = Everything is saved now.
notice-thing-campaign = campaign stars
notice-thing-progress = collection
notice-thing-draft = level in the editor
notice-thing-scores = scores
notice-thing-settings = settings
notice-thing-unfinished = unfinished game

## Scores, the campaign and the editor.

notice-scores-newer = { $error }. It is left as it is, and new scores are not saved.
notice-scores-rescued =
    { $games ->
        [one] The scores were damaged. Copperhead rescued { $games } game, and kept the file as { $kept }.
       *[other] The scores were damaged. Copperhead rescued { $games } games, and kept the file as { $kept }.
    }
notice-progress-unreadable = { $error }. It is left as it is, and new medals and feats are not saved.
notice-progress-rescued = The file of medals and feats was damaged. Copperhead rescued what it could, and kept the file as { $kept }.
notice-campaign-unreadable = { $error }. Campaign progress is not saved.
notice-campaign-rescued =
    { $levels ->
        [one] The campaign's file was damaged. Copperhead rescued { $levels } level, and kept the file as { $kept }.
       *[other] The campaign's file was damaged. Copperhead rescued { $levels } levels, and kept the file as { $kept }.
    }
notice-draft-unreadable = The editor's draft cannot be read ({ $cause }). It is kept as { $kept }.

## Unfinished games.

notice-unfinished-taken = That game has been continued in another window.
notice-unfinished-kept = An unfinished game cannot be continued, because { $cause }. It is kept as { $kept }.
notice-unfinished-not-kept = An unfinished game cannot be continued, because { $cause }. { $error }.
notice-unfinished-left = { $path } is left as it is, because { $cause }.

## The settings file. $name, $one and $other are its keys, such as "window.width".

notice-settings-unreadable = { $error }. The default settings are in use.
notice-settings-newer = { $path } is from a newer Copperhead, so it is left as it is and changes are not saved.
notice-settings-set-aside = The settings cannot be read (line { $line }: { $cause }). Kept as { $kept }.
# $lines lists the numbers of $count lines: "2, 5 and 9". $line is the first, and $cause is about that one.
notice-settings-skipped =
    { $count ->
        [1] settings.toml: line { $line } is skipped ({ $cause }).
       *[other] settings.toml: lines { $lines } are skipped (line { $line }: { $cause }).
    }
# These two are a $cause of the last two. "It" is the line that is skipped, and then its setting.
notice-settings-not-key-value = it is not of the form key = value
notice-settings-set-again = line { $line } sets it again
notice-settings-unknown = settings.toml: { $name } is not a setting.
notice-settings-misplaced = settings.toml: { $name } is not a setting. Move it up, above the first [table].
# "Key" is a key of the keyboard.
notice-settings-same-key = settings.toml: { $one } and { $other } name one key.
# $text is what was written, with its quotation marks. $choices is one of those below.
notice-settings-bad-value = settings.toml: { $name } cannot be { $text }. It takes { $choices }.

## What a setting takes. The values are typed in English, so translate only the words around them.

notice-choices-range = { $least } to { $most }
notice-choices-switch = true or false
notice-choices-name = up to { $letters } letters
notice-choices-monitor = the monitor that the window was last on
notice-choices-key = a key such as W, Up or Num8, but not Esc, Enter, Space, Tab or F11
# "none" is a value.
notice-choices-twists = none, or names such as feast:5 dark, but not portal with mirror
notice-choices-edges = solid or wrap
notice-choices-scoring = count, flat:N, decay, level or rush
notice-choices-size = columns by rows, 5x5 to 128x128
notice-choices-snake = a snake of the Collection, such as copperhead or garter
notice-choices-food = a food of the Collection, such as apple or cherries
notice-choices-theme = auto, copper, meadow, lcd or high-contrast
notice-choices-mode = classic, arcade, pocket, rush or custom
notice-choices-bonus = none, arcade or pocket
