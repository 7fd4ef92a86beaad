rules-error-in-position = Posición { $text }: { $cause }
rules-error-in-line = Jugada { $number }, { $text }: { $cause }
rules-error-with-legal-moves = { $cause } Jugadas legales: { $legal }

rules-error-unknown-rules = Reglas desconocidas { $text }: usa { $known }.
rules-error-unknown-option = Las reglas { $preset } no tienen la opción { $text }: usa { $known }.
rules-error-bad-option-word = La opción { $option } no puede ser { $text }: usa { $known }.
rules-error-bad-option-number = La opción { $option } no puede ser { $text }: usa de { $min } a { $max }.
rules-error-bad-option-even = La opción { $option } no puede ser { $text }: usa un número par de { $min } a { $max }.
rules-error-bad-option-limit = La opción { $option } no puede ser { $text }: usa de { $min } a { $max }, u off.
rules-error-option-twice = La opción { $option } aparece dos veces: deja una.
rules-error-special-needs-colours = Con un color, la opción special debe ser 0: las especiales necesitan colours=2.

rules-error-rows-shape = Indica las dos filas, los graneros y quién juega, como '{ $example }'.
rules-error-ring-shape = Indica los hoyos, las capturas de ambos y quién juega, como '{ $example }'.
rules-error-dashed-shape = Indica doce hoyos, las capturas de ambos y quién juega, como '{ $example }'.
rules-error-grid-shape = Indica las filas, quién juega y la fase, como '{ $example }'.
rules-error-row-length = La fila { $row } tiene { $count } { $count ->
    [one] valor
   *[other] valores
  }, y estas reglas piden { $needed }.
rules-error-hole-count = Tiene { $count } { $count ->
    [one] hoyo
   *[other] hoyos
  }, y estas reglas piden { $needed }.
rules-error-rank-count = Tiene { $count } { $count ->
    [one] fila
   *[other] filas
  }, y estas reglas piden { $needed }.
rules-error-rank-length = La fila { $rank } tiene { $count } { $count ->
    [one] punto
   *[other] puntos
  }, y estas reglas piden { $needed }.
rules-error-bad-turn = El turno es «{ $first }» o «{ $second }», no { $text }.
rules-error-bad-hole = { $text } no es un hoyo: escríbelo como 3r3b1{ $third }, o 0.
rules-error-bad-count = { $text } no es un número de semillas: usa de 0 a { $max }.
rules-error-bad-point = Un punto es . w o b, no { $text }.
rules-error-bad-phase = La fase es drop, shift o remove, no { $text }.
rules-error-bad-counted-phase = La fase es drop, shift o remove:N,M (las piedras que retira quien juega, al menos 1, y el otro), no { $text }.
rules-error-too-many-seeds = Tiene { $count } semillas, y se permiten { $max } como máximo.
rules-error-too-many-special = Tiene { $count } { $count ->
    [one] semilla especial
   *[other] semillas especiales
  }, y estas reglas permiten { $max }.
rules-error-miscounted = Tiene { $count } semillas, no { $needed }, y solo por eso la partida está terminada.
rules-error-text-after-turn = Tras el turno no puede ir nada.
rules-error-bad-unplaced = Tras el turno solo puede ir +N, las semillas especiales por poner.
rules-error-nothing-to-remove = La fase es remove, pero el rival no tiene piedras que retirar.
rules-error-drop-on-full-board = La fase no puede ser drop con el tablero lleno.
rules-error-code-length = Un código de partida tiene { $needed } cifras hexadecimales, no { $count }.
rules-error-code-pits = Un código de partida es para { $needed } hoyos, y estas reglas tienen { $count }.
rules-error-code-digits = Un código de partida solo lleva las cifras 0-9 y a-f.
rules-error-already-over = En esta posición la partida ya terminó.

rules-error-not-a-pit = Una jugada es un número de hoyo, de 1 a { $max }.
rules-error-not-a-hole-number = Una jugada es un número de hoyo.
rules-error-not-a-hole-letter = Una jugada es la letra o el número de un hoyo.
rules-error-not-a-placing = Para poner una especial, escribe S y el hoyo, como S7.
rules-error-not-a-coloured-sowing = Una jugada es un hoyo, el primer color (R rojo, B negro) y el puesto de la especial, si hay: 5R, 5R2.
rules-error-not-a-ring-sowing = Una jugada es un hoyo, y R, B, TR o TB: 3R, 14B, 4TR.
rules-error-not-a-drop = Para colocar, escribe un punto, como b3; si capturas, b3xc4.
rules-error-not-a-removal = Para retirar, escribe x y un punto: xc4.
rules-error-not-a-shift = Para mover, escribe origen y destino: a1-a4; si capturas, a1-a4xc4.
rules-error-no-such-hole = No hay hoyo { $number }: van del 1 al { $max }.
rules-error-no-such-letter = No hay hoyo { $number }: son A-F y a-f.
rules-error-off-board = { $point } está fuera del tablero, que va de a1 a { $last }.
rules-error-ambiguous = Indica a cuál te refieres: { $moves }.
rules-error-misplaced-number = { $text } está fuera de lugar: los números suben de uno en uno, y cada uno precede a una jugada.
rules-error-captures-none = No captura nada: corrige su cuenta, o el error que llevó a ella.
rules-error-captures-other = Captura { $count }: corrige su cuenta, o el error que llevó a ella.

rules-error-game-over = La partida terminó: no hay jugadas legales.
rules-error-empty-pit = El hoyo { $pit } está vacío.
rules-error-opponents-pit = Ese hoyo es de tu rival.
rules-error-empty-hole = El hoyo { $hole } está vacío.
rules-error-opponents-hole = El hoyo { $hole } es de tu rival.
rules-error-no-such-seed = El hoyo { $hole } no tiene { $colour ->
    [red] rojas
    [black] negras
    [blue] azules
    [special] especiales
   *[transparent] transparentes
  }.
rules-error-bad-order = El puesto de la especial en el hoyo { $hole } va de 1 a { $max }.
rules-error-no-special-left = No quedan especiales por poner.
rules-error-special-first = Antes hay que poner las especiales.
rules-error-must-feed = Tu rival no tiene semillas: debes darle alguna.
rules-error-would-starve = Eso dejaría a tu rival sin semillas.
rules-error-takes-one-each = Cada jugada quita una sola piedra: si toca otra, es una jugada aparte.
rules-error-takes-only-one = Cada jugada captura una sola piedra, haga los cuadrados que haga.
rules-error-not-straight = Las piedras solo van por su fila o columna.
rules-error-one-step-only = Las piedras avanzan un solo paso.
rules-error-in-the-way = Una piedra corta el paso a { $point }.
rules-error-own-stone = La piedra de { $point } es tuya.
rules-error-no-stone-to-take = No hay piedra que capturar en { $point }.
rules-error-protected = La piedra de { $point } está en un cuadrado: a salvo mientras haya sueltas.
rules-error-takes-later = No se captura hasta llenar el tablero.
rules-error-takes-only-by-square = Solo captura la jugada que completa un cuadrado.
rules-error-remove-first = Antes hay que retirar una piedra rival.
rules-error-shifts-later = No se mueve hasta llenar el tablero.
rules-error-hemmed-in = La piedra de { $point } está encerrada.
rules-error-opponents-stone = La piedra de { $point } es de tu rival.
rules-error-no-own-stone = No tienes piedra en { $point }.
rules-error-occupied = En { $point } ya hay una piedra.

rules-error-oware-unsolvable = Del Oware solo se resuelven los finales de abapa, con 12 hoyos y sin límite de jugadas sin captura. Prueba analyze.
rules-error-left-open = No hay resultado probado, porque el juego puede dar vueltas hasta que se repita una posición.
rules-error-too-many-points = Fangqi se resuelve con hasta { $max } puntos, como fangqi,rows=4,cols=4, y este tablero tiene { $count }.
rules-error-too-many-positions = { $seeds } semillas en { $pits } hoyos dan más de 10^19 posiciones, demasiadas para resolver; prueba con menos hoyos o semillas, o una posición posterior.
rules-error-too-little-memory = Resolver esto requiere --memory { $needed } o más, y hay { $allowed } MB disponibles.
rules-error-no-endgame = Hay { $seeds } semillas en el tablero, y esta memoria solo alcanza para finales de hasta { $max } semillas.
