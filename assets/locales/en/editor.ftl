### The level editor.

## Tools. An .about has two short lines under the palette.

editor-tools = Tools
editor-wall = Wall
    .about = Solid. Paint one again to take it away.
editor-erase = Erase
    .about = Leaves bare floor.
editor-start = Start
    .about = Moves the snake's start. Drag the way that it is to face.
editor-portal = Portal
    .about = Drag from one end to the other, or click each.
editor-food = Apple
    .about = It stays where you put it.
editor-exit = Exit
    .about = It opens once the goal is met.
editor-crate = Crate
    .about = The snake pushes it.
editor-mark = Mark
    .about = A crate that is pushed here becomes an apple.
editor-spiked = Spiked apple
    .about = It is deadly from the sides that have spikes.
editor-numbered = Numbered apple
    .about = It is solid until all with lower numbers are eaten.
editor-poison = Poison
    .about = It makes the snake three cells shorter.
editor-arrow = Arrow
    .about = It turns the head, and cannot be entered against its point.
editor-key = Key
    .about = Taking all the keys of a colour opens its doors.
editor-door = Door
    .about = It opens when all the keys of its colour are taken.
editor-switch = Switch
    .about = A head that enters it flips all gates.
editor-plate = Plate
    .about = Flips all gates while a body or a crate lies on it.
editor-shut-gate = Shut gate
    .about = A switch or a plate opens it.
editor-open-gate = Open gate
    .about = A switch or a plate shuts it.
editor-hurdle = Hurdle
    .about = The head leaps over it.
editor-patrol-across = Beetle, across
    .about = It sets off to the right, and is deadly.
editor-patrol-down = Beetle, up and down
    .about = It sets off downward, and is deadly.
editor-rival = Rival
    .about = A snake to outscore. That becomes the goal.
editor-boss = Boss
    .about = A snake to beat. That becomes the goal.
editor-extra-start = Extra start
    .about = A snake alone takes the topmost. Test begins at one under the cursor.

boss-bramble = Bramble
    .about = It laps the board and sows thorns.
boss-sidewinder = Sidewinder
    .about = It burrows, and comes up across the snake's way.
boss-spitter = Spitter
    .about = It spits at where the snake is heading.
boss-charger = Charger
    .about = It lines up and dashes.
boss-ironback = Ironback
    .about = A gate that shuts on its way stuns it, so give it gates and a switch.
boss-king = Copper King
    .about = It hunts the snake, and learns a new trick with each bite.

editor-floor = Floor
editor-brush = { $tool }: { $variants }
editor-colour = Colour { $number }
editor-spikes-limit = Spikes go on one, two or three sides.

## Ways to draw.

editor-pencil = Pencil
    .about = Paints wherever you drag.
editor-line = Line
    .about = Drag from end to end, or press a key at each.
editor-frame = Rectangle
    .about = Drag from corner to corner, or press a key at each.
editor-block = Filled rectangle
    .about = Drag from corner to corner, or press a key at each.
editor-fill = Fill
    .about = Paints a whole area of floor, of wall, or of one piece.
editor-move = Move
    .about = Drag a piece. Drag the floor to move everything.
editor-pick = Pick
    .about = Takes up the tool of whatever you click.
editor-mirroring = Mirror: { $way }
    .about = Repeats each stroke on the other side.
editor-mirror-across = Across
editor-mirror-down = Down
editor-mirror-both = Both
editor-undo = Undo
    .about = Takes back the last stroke or change.
editor-redo = Redo
    .about = Does it again.

## The panel and its hints.

editor-board = Board, row { $row }, column { $column }, { $tile }
editor-title = Name: { $name }
    .about = Choose it to rename the level.
editor-unnamed = Unnamed level
editor-paint = Paint
editor-to-panel = Panel
editor-tool = Piece
# It rotates the piece, or takes its next colour or number.
editor-variant = Turn
editor-shape = Shape
editor-test = Test
    .about = Plays the level as it is. Nothing is scored.
editor-solve = Solve
    .about = Finds a puzzle's shortest solution.
editor-share = Share
    .about = Gives the level as a code to send.
editor-rules = Rules
    .about = The goal, world, size, speed, hint, star marks and twists.
editor-save = Save
    .about = Keeps it among your levels.
editor-file = File
    .about = New, open, rename, duplicate, share and delete.
editor-leave = Back
    .about = Unsaved work waits here for you.

## How the level stands.

editor-playable = Ready to play. Goal: { $goal }.
editor-problem = Not playable: { $cause }.
editor-warning = Playable, but { $cause }.
editor-full = It has { $most } pieces, which is the most.
editor-unsaved = Not saved.
editor-unplayable = It cannot be played yet: { $cause }.
editor-not-a-puzzle = Only a puzzle can be solved.
editor-make-puzzle = Make it a puzzle
editor-searching = Searching for a solution.
editor-positions = { $positions } positions
editor-stop = Stop
editor-solved = { $steps ->
    [one] Solved in one step.
   *[other] Solved in { $steps } steps.
}
editor-is-par = That is its par.
editor-set-par = Set as par
editor-unsolved = Not solved: { $cause }.
editor-search-failed = the search broke down
editor-won = { $steps ->
    [one] Won in one step.
   *[other] Won in { $steps } steps.
} Three stars within { $three }, two within { $two }?
editor-set-marks = Set these star marks
editor-marks-set = Three stars within { $three } steps, two within { $two }.

## Files.

editor-new = New level
editor-new-puzzle = New puzzle
editor-open = Open a level
editor-no-file = It has no file yet.
editor-copy-of = A copy of { $path }
editor-blank = There is nothing here yet.
editor-saved = Saved as { $file }
editor-duplicated = This is now the copy, { $name }.
editor-deleted = The level is deleted.
editor-set-aside = The level that you had not saved is kept as { $path }
editor-draft-kept = Your draft is not saved as a level. It waits in the editor.
import-copy = This is a copy, which is saved as a level of your own.
import-lost-random = Warps to a random place are left out.
import-lost-one-way = Warps that lead one way are left out.
import-lost-extra = Warps beyond { $most } pairs of portals are left out.
import-refused = the level has rules that a level file cannot hold

## The page of rules.

editor-name = Name
    .about = It heads the level wherever it is played.
editor-author = Author
    .about = Shown before the level is played.
editor-hint = Hint
    .about = A line of advice, shown before the level is played.
editor-three-stars = Steps for 3 stars
    .about = The most that earn them, or a puzzle's par. A won test or Solve suggests a number.
editor-two-stars = Steps for 2 stars
    .about = The most that earn them. Any win earns one.
editor-world = World
    .about = The floor, walls, scenery and tune. It does not change the play.
editor-size = The board grows and shrinks at its right and foot. Undo brings back what is cut off.
editor-speed = From 1 to 9.
editor-mode = Mode
    .about = It gives the level its scoring, bonus and speed-up.
editor-scoring = What an apple is worth.
editor-goal = Goal
editor-amount = Amount
editor-steps = Steps
editor-final-length = Final length
editor-goal-none = Fill the board
    .about = Play until the board is full. If there is an exit, reach that instead.
editor-goal-foods = Eat apples
    .about = Eat this many. If there is an exit, it then opens.
editor-goal-all = Eat them all
    .about = Eat all that you have placed. No others come.
editor-goal-exit = Reach the exit
    .about = The exit is open from the start. No apples come but those that you place.
editor-goal-survive = Survive
    .about = Last for this many steps. Each apple takes some off.
editor-goal-length = Exact length
    .about = Be exactly this long. Poison helps a snake that has grown too much.
editor-goal-outscore = Outscore
    .about = Eat this many before the rival does. Place the rival with its tool.
editor-goal-boss = Beat the boss
    .about = Place the boss with its tool.
editor-goal-puzzle = Puzzle
    .about = No clock: one step a press, with undo. Eat every apple, then reach the exit.
