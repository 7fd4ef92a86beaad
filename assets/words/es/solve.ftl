solve-game-over = La partida ya terminó: no hay nada que resolver.
solve-no-memory = El sistema no concedió la memoria; prueba un --memory menor.

solve-thousands-separator = { " " }
solve-resuming = Se reanuda desde el punto de control, tras { $nodes } nodos.
solve-progress = { $seconds } s, { $nodes } nodos: { $stage }
solve-progress-margin = { $seconds } s, { $nodes } nodos: margen { $exact ->
    [yes] exacto de { $lower }
   *[no] entre { $lower } y { $upper }
  }, { $stage }
solve-stage-starting = empezando
solve-stage-table = creando la tabla de finales de { $seeds } semillas
solve-stage-testing = probando { $margin }
solve-stage-testing-pit = probando { $margin } para el hoyo { $pit }
solve-stage-line = buscando la jugada { $number } de la línea
solve-stage-layer = { $percent }% hecho, { $drops ->
    [yes] colocación
   *[no] movimiento
  } con { $stones } piedras
solve-small-table = En esta memoria solo cabe una tabla de finales de { $seeds } semillas: la búsqueda será varias veces más lenta, o peor.
solve-more-memory = Con --memory { $megabytes } cabrían { $seeds }.
solve-more-memory-lacking = Con --memory { $megabytes } cabrían { $seeds }, pero aquí solo hay { $usable } MB.

solve-margin = { $verdict ->
    [win] { $side } gana por { $margin }.
    [loss] { $side } pierde por { $margin }.
   *[draw] { $side } empata.
  } Mejor jugada: { $best }
solve-plies = { $verdict ->
    [win] { $side } gana en { $plies } { $plies ->
        [one] jugada.
       *[other] jugadas.
      }
    [loss] { $side } pierde en { $plies } { $plies ->
        [one] jugada.
       *[other] jugadas.
      }
   *[draw] { $side } empata.
  } Mejor jugada: { $best }
solve-best-move = Mejor jugada: { $best }
solve-best-play = Juego perfecto: { $moves }
solve-draw-rules = La repetición o la falta de capturas puede acabar ya la partida. La jugada lo tiene en cuenta; el valor, no.
solve-finished = Terminado tras { $nodes } nodos en { $seconds } s{ $resumed ->
    [yes] , y { $earlier } del punto de control
   *[no] { "" }
  }.

solve-move-margin = { $verdict ->
    [win] gana por { $margin }
    [loss] pierde por { $margin }
   *[draw] empata
  }
solve-move-plies = { $verdict ->
    [win] gana en { $plies } { $plies ->
        [one] jugada
       *[other] jugadas
      }
    [loss] pierde en { $plies } { $plies ->
        [one] jugada
       *[other] jugadas
      }
   *[draw] empata
  }
solve-move-bounds = { $exact ->
    [yes] exactamente { $lower }
   *[no] entre { $lower } y { $upper }
  }

solve-stopped = Detenido tras { $nodes } nodos en { $seconds } s{ $resumed ->
    [yes] , y { $earlier } del punto de control
   *[no] { "" }
  }.
solve-no-bounds = Aún no hay cotas probadas para { $side } ({ $stage }).
solve-bounds = Cotas probadas hasta ahora: el margen final de { $side } { $exact ->
    [yes] es exactamente { $lower }
   *[no] está entre { $lower } y { $upper }
  }.
solve-no-progress = Todo el tiempo se fue en rehacer la tabla de finales: concede más.
solve-can-resume = El mismo comando sigue desde el punto de control.
solve-line-only-kalah = --line solo vale para Kalah, pues en los demás el juego perfecto puede dar vueltas sin fin.
solve-line-number = línea { $number }
solve-ending = { $verdict ->
    [win] { $side } gana. Mejor jugada: { $best }
    [loss] { $side } pierde. Mejor jugada: { $best }
    [draw] { $side } empata. Mejor jugada: { $best }
    [safe] { $side } al menos empata; por las repeticiones, no se ha podido determinar si gana. Jugada más segura: { $best }
    [no-win] { $side } no puede ganar; por las repeticiones, no se ha podido determinar si empata. Jugada más segura: { $best }
   *[open] El resultado queda abierto por las repeticiones: no hay nada probado para { $side }. Jugada más segura: { $best }
  }
solve-played-out = Margen final de { $side }, si la partida siguiera tras capturar la mayoría de las semillas: { $margin }.
solve-might-get-more = Con { $best }: { $margin }. { $other } podría dar más.
solve-move-ending = { $verdict ->
    [win] gana, { $margin }
    [loss] pierde, { $margin }
    [draw] empata
    [safe] empata o gana, { $margin }
    [no-win] empata o pierde, { $margin }
   *[open] sin determinar, { $margin }
  }
solve-not-reached = Posición no tratada: el cálculo se detuvo antes.
