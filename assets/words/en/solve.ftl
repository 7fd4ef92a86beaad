## Refusals

solve-game-over = The game is already over, so there is nothing to solve.
solve-no-memory = The system would not give the memory; try a smaller --memory.

## Progress. $stage is one of the labels below.

solve-thousands-separator = ,
solve-resuming = Resuming from the checkpoint, after { $nodes } nodes.
solve-progress = { $seconds } s, { $nodes } nodes: { $stage }
solve-progress-margin = { $exact ->
    [yes] { $seconds } s, { $nodes } nodes: margin exactly { $lower }, { $stage }
   *[no] { $seconds } s, { $nodes } nodes: margin between { $lower } and { $upper }, { $stage }
  }
solve-stage-starting = starting
solve-stage-table = building the endgame table of { $seeds } seeds
solve-stage-testing = testing { $margin }
solve-stage-testing-pit = testing { $margin } for pit { $pit }
solve-stage-line = finding move { $number } of the line
solve-stage-layer = { $drops ->
    [yes] { $percent }% done, drops with { $stones } stones
   *[no] { $percent }% done, shifts with { $stones } stones
  }
solve-small-table = This memory holds an endgame table of only { $seeds } seeds, so the search will be several times slower, or worse.
solve-more-memory = --memory { $megabytes } would hold { $seeds }.
solve-more-memory-lacking = --memory { $megabytes } would hold { $seeds }, but only { $usable } MB can be had here.

## The answer

solve-margin = { $verdict ->
    [win] { $side } wins by { $margin }.
    [loss] { $side } loses by { $margin }.
   *[draw] { $side } draws.
  } Best move: { $best }
solve-plies = { $verdict ->
    [win] { $side } wins in { $plies } { $plies ->
        [one] ply.
       *[other] plies.
      }
    [loss] { $side } loses in { $plies } { $plies ->
        [one] ply.
       *[other] plies.
      }
   *[draw] { $side } draws.
  } Best move: { $best }
solve-best-move = Best move: { $best }
solve-best-play = Best play: { $moves }
solve-draw-rules = Repetition or quiet moves may end this game next. The move heeds that, and the value does not.
solve-finished = { $resumed ->
    [yes] Finished after { $nodes } nodes in { $seconds } s, and { $earlier } from the checkpoint.
   *[no] Finished after { $nodes } nodes in { $seconds } s.
  }

## Beside each move of a list

solve-move-margin = { $verdict ->
    [win] wins by { $margin }
    [loss] loses by { $margin }
   *[draw] draws
  }
solve-move-plies = { $verdict ->
    [win] wins in { $plies } { $plies ->
        [one] ply
       *[other] plies
      }
    [loss] loses in { $plies } { $plies ->
        [one] ply
       *[other] plies
      }
   *[draw] draws
  }
solve-move-bounds = { $exact ->
    [yes] exactly { $lower }
   *[no] between { $lower } and { $upper }
  }

## A run that was stopped

solve-stopped = { $resumed ->
    [yes] Stopped after { $nodes } nodes in { $seconds } s, and { $earlier } from the checkpoint.
   *[no] Stopped after { $nodes } nodes in { $seconds } s.
  }
solve-no-bounds = No bounds are proved for { $side } yet ({ $stage }).
solve-bounds = { $exact ->
    [yes] Bounds proved so far: { $side }'s final margin is exactly { $lower }.
   *[no] Bounds proved so far: { $side }'s final margin is between { $lower } and { $upper }.
  }
solve-no-progress = All the time went on building the endgame table again, so allow more.
solve-can-resume = The same command goes on from the checkpoint.

## Abapa's endings, and a file of positions

solve-line-only-kalah = --line is only for Kalah, since best play in the other games may go round in circles.
solve-line-number = line { $number }
solve-ending = { $verdict ->
    [win] { $side } wins. Best move: { $best }
    [loss] { $side } loses. Best move: { $best }
    [draw] { $side } draws. Best move: { $best }
    [safe] { $side } draws at least; repetition leaves it open whether there is a win. Safest move: { $best }
    [no-win] { $side } cannot win; repetition leaves it open whether there is a draw. Safest move: { $best }
   *[open] Repetition leaves it open: no result is proved for { $side }. Safest move: { $best }
  }
solve-played-out = Final margin for { $side }, if the game did not stop once one side has most of the seeds: { $margin }.
solve-might-get-more = With { $best }: { $margin }. { $other } might get more.
solve-move-ending = { $verdict ->
    [win] wins, { $margin }
    [loss] loses, { $margin }
    [draw] draws
    [safe] draws or wins, { $margin }
    [no-win] draws or loses, { $margin }
   *[open] open, { $margin }
  }
solve-not-reached = Not reached before the stop.
