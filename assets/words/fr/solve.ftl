solve-game-over = La partie est déjà finie : il n'y a rien à résoudre.
solve-no-memory = Le système a refusé la mémoire ; essayez un --memory plus petit.
solve-thousands-separator = { " " }
solve-resuming = Le calcul repart du point de reprise, après { $nodes } nœuds.
solve-progress = { $seconds } s, { $nodes } nœuds : { $stage }
solve-progress-margin = { $seconds } s, { $nodes } nœuds : { $exact ->
    [yes] écart de { $lower } exactement
   *[no] écart entre { $lower } et { $upper }
  }, { $stage }
solve-stage-starting = démarrage
solve-stage-table = calcul de la table de finales à { $seeds } graines
solve-stage-testing = test de { $margin }
solve-stage-testing-pit = test de { $margin } pour la case { $pit }
solve-stage-line = recherche du coup { $number } de la ligne
solve-stage-layer = { $percent } % faits, { $drops ->
    [yes] poses
   *[no] déplacements
  } à { $stones } pions
solve-small-table = Cette mémoire ne contient qu'une table de finales à { $seeds } graines : la recherche sera plusieurs fois plus lente, ou pire.
solve-more-memory = --memory { $megabytes } en contiendrait { $seeds }.
solve-more-memory-lacking = --memory { $megabytes } en contiendrait { $seeds }, mais seuls { $usable } Mo sont disponibles ici.
solve-margin = { $side } { $verdict ->
    [win] gagne de { $margin }.
    [loss] perd de { $margin }.
   *[draw] fait nulle.
  } Meilleur coup : { $best }
solve-plies = { $side } { $verdict ->
    [win] gagne en { $plies } { $plies ->
        [one] demi-coup
       *[other] demi-coups
      }.
    [loss] perd en { $plies } { $plies ->
        [one] demi-coup
       *[other] demi-coups
      }.
   *[draw] fait nulle.
  } Meilleur coup : { $best }
solve-best-move = Meilleur coup : { $best }
solve-best-play = Jeu parfait : { $moves }
solve-draw-rules = La répétition ou l'absence de prise peut finir la partie au prochain coup. Le coup en tient compte, la valeur non.
solve-finished = Terminé après { $nodes } nœuds en { $seconds } s{ $resumed ->
    [yes] , et { $earlier } du point de reprise.
   *[no] .
  }
solve-move-margin = { $verdict ->
    [win] gagne de { $margin }
    [loss] perd de { $margin }
   *[draw] fait nulle
  }
solve-move-plies = { $verdict ->
    [win] gagne en { $plies } { $plies ->
        [one] demi-coup
       *[other] demi-coups
      }
    [loss] perd en { $plies } { $plies ->
        [one] demi-coup
       *[other] demi-coups
      }
   *[draw] fait nulle
  }
solve-move-bounds = { $exact ->
    [yes] exactement { $lower }
   *[no] entre { $lower } et { $upper }
  }
solve-stopped = Arrêt après { $nodes } nœuds en { $seconds } s{ $resumed ->
    [yes] , et { $earlier } du point de reprise.
   *[no] .
  }
solve-no-bounds = Aucune borne n'est encore prouvée pour { $side } ({ $stage }).
solve-bounds = Bornes prouvées jusqu'ici : l'écart final pour { $side } est { $exact ->
    [yes] de { $lower } exactement.
   *[no] entre { $lower } et { $upper }.
  }
solve-no-progress = Tout le temps a servi à recalculer la table de finales : accordez-en plus.
solve-can-resume = La même commande repart du point de reprise.
solve-line-only-kalah = --line ne vaut que pour le Kalah, car ailleurs le meilleur jeu peut tourner en rond.
solve-line-number = ligne { $number }
solve-ending = { $verdict ->
    [win] { $side } gagne. Meilleur coup : { $best }
    [loss] { $side } perd. Meilleur coup : { $best }
    [draw] { $side } fait nulle. Meilleur coup : { $best }
    [safe] { $side } fait au moins nulle ; à cause des répétitions, le gain n'est ni prouvé ni exclu. Coup le plus sûr : { $best }
    [no-win] { $side } ne peut pas gagner ; à cause des répétitions, la nulle n'est ni prouvée ni exclue. Coup le plus sûr : { $best }
   *[open] À cause des répétitions, aucun résultat n'est prouvé pour { $side }. Coup le plus sûr : { $best }
  }
solve-played-out = Écart final pour { $side }, si la partie continuait une fois la majorité des graines prise : { $margin }.
solve-might-get-more = Avec { $best } : { $margin }. { $other } pourrait rapporter davantage.
solve-move-ending = { $verdict ->
    [win] gagne, { $margin }
    [loss] perd, { $margin }
    [draw] fait nulle
    [safe] fait nulle ou gagne, { $margin }
    [no-win] fait nulle ou perd, { $margin }
   *[open] issue indéterminée, { $margin }
  }
solve-not-reached = Position non traitée : calcul interrompu.
