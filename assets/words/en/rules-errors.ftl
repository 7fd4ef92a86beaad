rules-error-in-position = Position { $text }: { $cause }
rules-error-in-line = Move { $number }, { $text }: { $cause }
rules-error-with-legal-moves = { $cause } Legal moves: { $legal }

## Rules

rules-error-unknown-rules = Unknown rules { $text }: use { $known }.
rules-error-unknown-option = The rules { $preset } have no option { $text }: use { $known }.
rules-error-bad-option-word = The option { $option } cannot be { $text }: use { $known }.
rules-error-bad-option-number = The option { $option } cannot be { $text }: use { $min } to { $max }.
rules-error-bad-option-even = The option { $option } cannot be { $text }: use an even number from { $min } to { $max }.
rules-error-bad-option-limit = The option { $option } cannot be { $text }: use { $min } to { $max }, or off.
rules-error-option-twice = The option { $option } is given twice: keep one.
rules-error-special-needs-colours = The option special must be 0 with one colour: special seeds need colours=2.

## Positions

rules-error-rows-shape = Give both rows, the stores and the side to move, like '{ $example }'.
rules-error-ring-shape = Give the holes, both captures and the side to move, like '{ $example }'.
rules-error-dashed-shape = Give twelve holes, both captures and the side to move, like '{ $example }'.
rules-error-grid-shape = Give the ranks, the side to move and the phase, like '{ $example }'.
rules-error-row-length = Row { $row } has { $count } entries, and these rules need { $needed }.
rules-error-hole-count = It has { $count } holes, and these rules need { $needed }.
rules-error-rank-count = It has { $count } ranks, and these rules need { $needed }.
rules-error-rank-length = Rank { $rank } has { $count } points, and these rules need { $needed }.
rules-error-bad-turn = The side to move is { $first } or { $second }, not { $text }.
rules-error-bad-hole = { $text } is no hole: write one as 3r3b1{ $third }, or 0.
rules-error-bad-count = { $text } is no number of seeds: use 0 to { $max }.
rules-error-bad-point = A point is . w or b, not { $text }.
rules-error-bad-phase = The phase is drop, shift or remove, not { $text }.
rules-error-bad-counted-phase = The phase is drop, shift or remove:N,M (the removals owed to the mover, at least 1, and the other), not { $text }.
rules-error-too-many-seeds = It has { $count } seeds, and at most { $max } are allowed.
rules-error-too-many-special = It has { $count } special seeds, and these rules allow { $max }.
rules-error-miscounted = It has { $count } seeds, not { $needed }, and the game is over only for that reason.
rules-error-text-after-turn = Nothing may follow the side to move.
rules-error-bad-unplaced = Only +N, the special seeds still to place, may follow the side to move.
rules-error-nothing-to-remove = The phase is remove, but the opponent has no stone to remove.
rules-error-drop-on-full-board = The phase cannot be drop on a full board.
rules-error-code-length = A game code has { $needed } hex digits, not { $count }.
rules-error-code-pits = A game code is for { $needed } pits, and these rules have { $count }.
rules-error-code-digits = A game code has only the digits 0-9 and a-f.
rules-error-already-over = In this position the game is over already.

## Moves that cannot be read

rules-error-not-a-pit = A move is a pit's number, 1 to { $max }.
rules-error-not-a-hole-number = A move is a hole's number.
rules-error-not-a-hole-letter = A move is a hole's letter or number.
rules-error-not-a-placing = A special seed is placed by S and a hole's number, like S7.
rules-error-not-a-coloured-sowing = A move is a hole, R or B for the first colour, and any special seed's place: 5R, 5R2.
rules-error-not-a-ring-sowing = A move is a hole, and R, B, TR or TB: 3R, 14B, 4TR.
rules-error-not-a-drop = A drop is a point, like b3, or b3xc4 to take a stone too.
rules-error-not-a-removal = A removal is x and a point, like xc4.
rules-error-not-a-shift = A shift is two points, like a1-a4, or a1-a4xc4 to take a stone too.
rules-error-no-such-hole = There is no hole { $number }: they run from 1 to { $max }.
rules-error-no-such-letter = There is no hole { $number }: they run from A to F and a to f.
rules-error-off-board = { $point } is off the board, which runs from a1 to { $last }.
rules-error-ambiguous = Say which of these you mean: { $moves }.
rules-error-misplaced-number = { $text } is out of place: move numbers count up by one, and each stands before a move.
rules-error-captures-none = It captures none: mend its count, or the slip that led to it.
rules-error-captures-other = It captures { $count }: mend its count, or the slip that led to it.

## Moves that are illegal

rules-error-game-over = The game is over, so no move is legal.
rules-error-empty-pit = Pit { $pit } is empty.
rules-error-opponents-pit = That pit is your opponent's.
rules-error-empty-hole = Hole { $hole } is empty.
rules-error-opponents-hole = Hole { $hole } is your opponent's.
rules-error-no-such-seed = Hole { $hole } has no { $colour ->
    [red] red
    [black] black
    [blue] blue
    [special] special
   *[transparent] transparent
  } seed.
rules-error-bad-order = The special seed's place in hole { $hole } is 1 to { $max }.
rules-error-no-special-left = No special seed is left to place.
rules-error-special-first = The special seeds must be placed first.
rules-error-must-feed = Your opponent has no seeds, so you must sow some to them.
rules-error-would-starve = That would leave your opponent with no seeds.
rules-error-takes-one-each = A move takes only one stone: any other that is due is a move of its own.
rules-error-takes-only-one = A move takes only one stone, however many squares it completes.
rules-error-not-straight = A stone shifts straight along its rank or file.
rules-error-one-step-only = A stone shifts one point at a time.
rules-error-in-the-way = A stone is in the way to { $point }.
rules-error-own-stone = The stone on { $point } is your own.
rules-error-no-stone-to-take = There is no stone to take on { $point }.
rules-error-protected = The stone on { $point } is in a square, and safe while others are not.
rules-error-takes-later = No stone is taken until the board is full.
rules-error-takes-only-by-square = Only a move that completes a square takes a stone.
rules-error-remove-first = An enemy stone must be removed first.
rules-error-shifts-later = No stone shifts until the board is full.
rules-error-hemmed-in = The stone on { $point } is hemmed in.
rules-error-opponents-stone = The stone on { $point } is your opponent's.
rules-error-no-own-stone = You have no stone on { $point }.
rules-error-occupied = { $point } already has a stone.

## What the solver cannot take

rules-error-oware-unsolvable = Of Oware, only endings of abapa can be solved, on 12 holes and with no limit on quiet moves. Try analyze.
rules-error-left-open = No result is proved, since play can go round until a position comes back.
rules-error-too-many-points = Fangqi can be solved on up to { $max } points, like fangqi,rows=4,cols=4, and this board has { $count }.
rules-error-too-many-positions = { $seeds } seeds in { $pits } pits make over 10^19 positions, too many to solve; try fewer pits or seeds, or a later position.
rules-error-too-little-memory = Solving this needs --memory { $needed } or more, and { $allowed } MB are available.
rules-error-no-endgame = There are { $seeds } seeds on the board, and this memory is enough only for endings of up to { $max }.
