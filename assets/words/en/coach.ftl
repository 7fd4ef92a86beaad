### The coach. What is not proved says "about".

## Parts that its sentences share.

coach-side = { $you ->
    [yes] you
   *[no] { $name }
  }
coach-whose = { $you ->
    [yes] your
   *[no] { $name }'s
  }
coach-s = { $you ->
    [yes] {""}
   *[no] s
  }
coach-have = { $you ->
    [yes] have
   *[no] has
  }
coach-rival = { $other_you ->
    [yes] you
   *[no] { $other }
  }
coach-rivals = { $other_you ->
    [yes] your
   *[no] { $other }'s
  }
coach-rival-have = { $other_you ->
    [yes] have
   *[no] has
  }
coach-pieces = { $amount } { $game ->
    [fangqi] stone
   *[other] seed
  }{ $amount ->
    [one] {""}
   *[other] s
  }
coach-weak-holes = { $amount ->
    [0] no hole
    [one] 1 hole
   *[other] { $amount } holes
  } of one or two{ $ring ->
    [yes] {""}
   *[no] { $coloured ->
        [yes] {" "}of a colour
       *[no] {""}
      }
  }
# Both count the places for a square that hold no enemy stone, finished squares included.
coach-threes = { $amount ->
    [0] no unblocked square
    [one] 1 unblocked square
   *[other] { $amount } unblocked squares
  } with three corners or all four
coach-pairs = { $amount ->
    [0] no unblocked square
    [one] 1 unblocked square
   *[other] { $amount } unblocked squares
  } at least half made
# A turn of several moves.
coach-turn = { $first } (then { $rest })

## Against a move.

coach-headline = { CAPITALISED($theme) }.
coach-better-move = Better was { $best }.
coach-better-move-exists = There is a better move.
coach-takeaway = What cost { coach-side } most was { $theme }, { $count ->
    [one] at move { $number }.
   *[other] { $count } times, worst at move { $number }.
  }
coach-habit = A habit to break: { $theme }, in { $games } of your last { $of } games.
coach-habit-gone = A habit broken: { $games } games in a row without { $theme }.

## For a move that has just been named. $is_later: after the extra moves that it earns.

coach-wins = { $is_later ->
    [yes] It wins the game this turn.
   *[no] It wins the game.
  }
coach-takes = { $game ->
    [fangqi] It completes a square.
   *[other] { $is_later ->
        [yes] It leads to a capture of { coach-pieces } this turn.
       *[no] It captures { coach-pieces }.
      }
  }
coach-traps = { $game ->
    [fangqi] No answer stops the next square.
   *[other] No answer stops a capture of { $amount } or more.
  }
coach-saves = { $game ->
    [fangqi] It stops a square.
   *[other] It stops a capture of { coach-pieces }.
  }
coach-moves-again = { $amount ->
    [one] It earns an extra move.
   *[other] It begins a run of { $amount } extra moves.
  }
coach-hint = { $coloured ->
    [yes] Hint: play { $name } ({ $notation }).
   *[no] Hint: play { $notation }.
  }

## What a side could take next. $count threats, of which $more go untold.

threats-told = { $count ->
    [0] { CAPITALISED(coach-side) } { $game ->
        [fangqi] cannot complete a square next turn.
       *[other] can capture nothing next turn.
      }
   *[other] { CAPITALISED(coach-side) } could { $game ->
        [fangqi] complete a square on
       *[other] capture
      } { $entries }{ $more ->
        [0] .
       *[other] ; and { $more } more.
      }
  }
threats-hole = { $game ->
    [kalah] pit
   *[other] hole
  } { $spot }
threats-entry = { $amount } at { threats-hole }, by sowing { $played }
threats-entry-shift = { $spot }, from { $from }
threats-warning = { $game ->
    [fangqi] Careful: { coach-side } could then complete a square on { $spot }.
   *[other] Careful: { coach-side } could then capture { $amount } at { threats-hole }.
  }
threats-turn-goes-on = The other side would not move next.

## Scores, for the reader or else the mover.

coach-extent = { $extent ->
    [margin] {" "}by { coach-pieces }
    [moves] {" "}within { $amount } { $amount ->
        [one] move
       *[other] moves
      }
   *[none] {""}
  }
coach-prospect = { $standing ->
    [win] { coach-side } win{ coach-s }{ coach-extent }
    [loss] { coach-side } lose{ coach-s }{ coach-extent }
    [draw] { coach-side } draw{ coach-s }
    [ahead] { coach-side } lead{ coach-s } by about { coach-pieces }
    [behind] { coach-side } trail{ coach-s } by about { coach-pieces }
   *[even] the game is about even
  }
# $own: whether the move is of the side that the score is for.
coach-better = { $own ->
    [yes] { $played }
   *[no] { $mover }'s { $played }
  }
# $used_as: what the score stands as, or beside.
coach-outlook = { $used_as ->
    [label] { coach-prospect }
    [after] After { $played }, { coach-prospect }.
    [best] { $own ->
        [yes] With best play, { $played } { $standing ->
            [win] wins{ coach-extent }.
            [loss] loses{ coach-extent }.
           *[draw] draws.
          }
       *[no] With best play, after { coach-better }, { coach-prospect }.
      }
    [estimate] By the coach's estimate, after { coach-better }, { coach-prospect }.
    [proved] With best play, { coach-prospect }.
   *[sentence] { CAPITALISED(coach-prospect) }.
  }
coach-estimate = about { $score } { $game ->
    [fangqi] stones
   *[other] seeds
  } for { coach-side }

## The coach's themes. Each has:
##   theme-   its name, as a phrase that can stand in a sentence
##   advice-  what to do about it, which ends a review and is a puzzle's first hint
##   idea-    what is so after a move. It is said of the move made, and again of the better one.
## An idea is given the move, $played, and the $amount that it counts, which may be 0. Some have a
## $spot, and the opponent's $answer. $you and $name are the mover's; $other_you and $other are
## the opponent's. $over: the move ends the game. $ring: the sixteen-hole game.

theme-win-missed = a missed win
advice-win-missed = Near the end, try each move to see whether it finishes the game.
idea-win-missed = { $amount ->
    [0] After { $played }, the game is not won.
   *[other] After { $played }, the game is won.
  }

theme-loss-allowed = a loss let in
advice-loss-allowed = Near the end, ask after each move whether the other side can finish the game.
idea-loss-allowed = { $amount ->
    [0] After { $played }, { coach-rival } cannot win at once.
   *[other] { $over ->
        [yes] After { $played }, the game is lost.
       *[no] After { $played }, { coach-rival } can win at once with { $answer }.
      }
  }

theme-capture-missed = a missed capture
advice-capture-missed = { $game ->
    [kalah] See what your empty pits face, and count which pit can end there.
   *[other] Look for ones and twos that you can take, and count which hole ends there.
  }
idea-capture-missed = With { $played }, { coach-side } capture{ coach-s } { coach-pieces }.

theme-capture-allowed = seeds left open to capture
advice-capture-allowed = { $game ->
    [kalah] Before you sow, count which of the other row's pits could end in an empty one.
   *[other] Before you sow, count which of the other side's holes could end on a one or a two.
  }
idea-capture-allowed = { $amount ->
    [0] After { $played }, { coach-rival } can capture nothing.
   *[other] After { $played }, { coach-rival } can capture { coach-pieces } with { $answer }.
  }

theme-square-missed = a missed square
advice-square-missed = Look at each L of yours, and at every stone that could reach its fourth corner.
idea-square-missed = With { $played }, { coach-side } complete{ coach-s } a square.

theme-square-allowed = a square left open
advice-square-allowed = Before each move, find the other side's Ls, and block or break them.
idea-square-allowed = { $amount ->
    [0] After { $played }, { coach-rival } cannot complete one.
   *[other] After { $played }, { coach-rival } can complete one on { $spot }.
  }

theme-extra-move-missed = a missed extra move
advice-extra-move-missed = Before every move, look for a pit that ends in your store.
idea-extra-move-missed = With { $played }, { coach-side } earn{ coach-s } { $amount ->
    [one] an extra move.
   *[other] { $amount } extra moves.
  }

theme-extra-move-order = extra moves in the wrong order
advice-extra-move-order = Of the pits that end in your store, try the nearest first, and then look again.
idea-extra-move-order = { idea-extra-move-missed }

theme-extra-move-allowed = extra moves given away
advice-extra-move-allowed = See which pits of the other row end in their store: one more seed spoils the count.
idea-extra-move-allowed = { $amount ->
    [0] After { $played }, { coach-rival } cannot earn one.
    [one] After { $played }, { coach-rival } can earn one with { $answer }.
   *[other] After { $played }, { coach-rival } can earn { $amount } with { $answer }.
  }

theme-trap-missed = a missed trap
advice-trap-missed = { $game ->
    [fangqi] Look for a corner that you can reach and the other side cannot block.
   *[other] Look for a move that makes two threats, so that only one can be met.
  }
idea-trap-missed = { $game ->
    [fangqi] After { $played }, no answer stops { coach-whose } next square.
   *[other] After { $played }, { coach-side } can capture at least { $amount } next turn, whatever the answer.
  }

theme-trap-allowed = walking into a trap
advice-trap-allowed = { $game ->
    [fangqi] Keep a stone in line with the open corner of each L that the other side can make.
   *[other] Leave few seeds open to capture: one move can meet one threat, but seldom two.
  }
idea-trap-allowed = { $amount ->
    [0] After { $played }, there is no such trap.
   *[other] After { $played }, { coach-rival } can play { $answer }, and { $game ->
        [fangqi] no answer stops a square.
       *[other] no answer stops a capture of { $amount } or more.
      }
  }

theme-double-threat-missed = a missed double threat
advice-double-threat-missed = Look for one stone that makes two Ls: only one of them can be blocked.
idea-double-threat-missed = { idea-trap-missed }

theme-double-threat-allowed = a double threat let in
advice-double-threat-allowed = Block three in a row at its middle, before it grows into a T.
idea-double-threat-allowed = { $amount ->
    [0] After { $played }, there is none.
   *[other] { idea-trap-allowed }
  }

theme-reopen-missed = a square left shut
advice-reopen-missed = Open your square when no enemy stone can reach the gap, and shut it to take a stone.
idea-reopen-missed = { idea-trap-missed }

theme-reopen-allowed = a square that opens and shuts
advice-reopen-allowed = Break the other side's squares, or keep a stone ready to step into the gap.
idea-reopen-allowed = { idea-trap-allowed }

theme-threat-missed = a missed threat
advice-threat-missed = When there is nothing to take, make a threat: the other side must spend a move on it.
idea-threat-missed = After { $played }, { coach-side } threaten{ coach-s } to capture { coach-pieces }.

theme-three-missed = a missed L
advice-three-missed = Put a third stone to a pair: each L is a square in waiting.
idea-three-missed = After { $played }, { coach-side } { coach-have } { coach-threes }.

theme-three-allowed = an L left standing
advice-three-allowed = Fill or break the other side's Ls and squares while you can.
idea-three-allowed = After { $played }, { coach-rival } { coach-rival-have } { coach-threes }.

theme-pit-exposed = a full pit facing an empty one
advice-pit-exposed = When a full pit of yours faces an empty one, sow it or fill the empty one.
idea-pit-exposed = { $amount ->
    [0] After { $played }, no seeds face an empty pit.
   *[other] After { $played }, { coach-whose } pit { $spot } faces an empty pit with { coach-pieces }.
  }

theme-weak-holes = ones and twos left open
advice-weak-holes = Empty your ones and twos, or fill them to three, before they become targets.
idea-weak-holes = After { $played }, { $ring ->
    [yes] the board has { coach-weak-holes }.
   *[no] { coach-side } { coach-have } { coach-weak-holes }.
  }

theme-targets-missed = too few targets
advice-targets-missed = Leave ones and twos in the other row, and do not fill them unless you capture.
idea-targets-missed = After { $played }, { coach-rivals } row has { coach-weak-holes } to aim at.

theme-big-hole-spent = a big hole spent too soon
advice-big-hole-spent = Build a big hole, and keep it until its second lap ends on ones and twos.
idea-big-hole-spent = After { $played }, { coach-whose } biggest hole has { coach-pieces }.

theme-big-hole-allowed = feeding a big hole
advice-big-hole-allowed = Before you add a seed to the other side's big hole, count where its second lap would end.
idea-big-hole-allowed = After { $played }, { coach-rivals } biggest hole has { coach-pieces }.

theme-feeding = feeding the other side
advice-feeding = Keep seeds on your side: each one that crosses gives the other side more to play with.
idea-feeding = { $amount ->
    [0] With { $played }, no seed crosses.
   *[other] With { $played }, { coach-side } sow{ coach-s } { coach-pieces } on { coach-rivals } side.
  }

theme-spare-moves = running out of waiting moves
advice-spare-moves = Save the small moves that stay in your row: whoever has more of them can wait.
idea-spare-moves = After { $played }, { coach-side } { coach-have } { $amount ->
    [0] no move that stays
    [one] 1 move that stays
   *[other] { $amount } moves that stay
  } on { $you ->
    [yes] your
   *[no] that
  } side.

theme-pairs-missed = too few pairs
advice-pairs-missed = Put your stones side by side, where they share squares that no enemy stone is in.
idea-pairs-missed = After { $played }, { coach-side } { coach-have } { coach-pairs }.

theme-pairs-allowed = pairs left to grow
advice-pairs-allowed = Put a stone beside the other side's pairs early, where it spoils two squares at once.
idea-pairs-allowed = After { $played }, { coach-rival } { coach-rival-have } { coach-pairs }.

theme-centre = a stone far from the centre
advice-centre = Keep off the edges and corners: nearer the centre, a stone has room to join more squares.
idea-centre = { $amount ->
    [0] With { $played }, the stone is in the centre.
    [one] With { $played }, the stone is 1 step from it.
   *[other] With { $played }, the stone is { $amount } steps from the centre.
  }

theme-blocked-stones = blocked stones
advice-blocked-stones = Keep gaps beside your stones: a stone that cannot move neither builds nor blocks.
idea-blocked-stones = After { $played }, { $amount } of { coach-whose } stones can move.

## For puzzles alone.

theme-endgame = the endgame
advice-endgame = { $game ->
    [fangqi] Count the moves that each side has left, and which of them you can take away.
   *[other] Count who runs out of moves first, and what is left on the board then.
  }

theme-calculation = looking ahead
advice-calculation = Do not stop at the first move: find the answer to it, and see what you can take then.
