coach-side = { $you ->
    [yes] { "" }
   *[no] { $name }{ " " }
  }
coach-whose = { $you ->
    [yes] tu
   *[no] de { $name }
  }
coach-s = { $you ->
    [yes] s
   *[no] { "" }
  }
coach-have = { $you ->
    [yes] tienes
   *[no] tiene
  }
coach-rival = { $other_you ->
    [yes] { "" }
   *[no] { $other }{ " " }
  }
coach-rivals = { $other_you ->
    [yes] tu lado
   *[no] el lado de { $other }
  }
coach-rival-have = { $other_you ->
    [yes] tienes
   *[no] tiene
  }
coach-pieces = { $amount } { $game ->
    [fangqi] piedra
   *[other] semilla
  }{ $amount ->
    [one] { "" }
   *[other] s
  }
coach-weak-holes = { $amount ->
    [0] 0 hoyos
    [one] 1 hoyo
   *[other] { $amount } hoyos
  } con una o dos{ $ring ->
    [yes] { "" }
   *[no] { $coloured ->
        [yes] { " " }de un color
       *[no] { "" }
      }
  }
coach-threes = { $amount ->
    [one] 1 cuadrado libre
   *[other] { $amount } cuadrados libres
  } con tres o cuatro esquinas
coach-pairs = { $amount ->
    [one] 1 cuadrado libre
   *[other] { $amount } cuadrados libres
  } con dos esquinas o más
coach-turn = { $first } (luego { $rest })

coach-headline = { CAPITALISED($theme) }.
coach-better-move = Era mejor { $best }.
coach-better-move-exists = Hay una jugada mejor.
coach-takeaway = Lo que más { $you ->
    [yes] te costó
   *[no] le costó a { $name }
  }: { $theme }, { $count ->
    [one] en la jugada { $number }.
   *[other] { $count } veces (la peor, en la { $number }).
  }
coach-habit = Hábito por corregir: { $theme }, en { $games } de tus últimas { $of } partidas.
coach-habit-gone = Hábito corregido: { $theme }. Llevas { $games } partidas sin recaer.

coach-wins = { $is_later ->
    [yes] Gana la partida en este turno.
   *[no] Gana la partida.
  }
coach-takes = { $game ->
    [fangqi] Completa un cuadrado.
   *[other] { $is_later ->
        [yes] Lleva a capturar { coach-pieces } en este turno.
       *[no] Captura { coach-pieces }.
      }
  }
coach-traps = { $game ->
    [fangqi] Nada impide el próximo cuadrado.
   *[other] Nada impide una captura de { $amount } o más.
  }
coach-saves = { $game ->
    [fangqi] Evita un cuadrado.
   *[other] Evita la captura de { coach-pieces }.
  }
coach-moves-again = { $amount ->
    [one] Da una jugada extra.
   *[other] Encadena { $amount } jugadas extra.
  }
coach-hint = { $coloured ->
    [yes] Pista: { $name } ({ $notation }).
   *[no] Pista: juega { $notation }.
  }

threats-told = { $count ->
    [0] { $you ->
        [yes] No puedes
       *[no] { $name } no puede
      } { $game ->
        [fangqi] completar un cuadrado en el próximo turno.
       *[other] capturar en el próximo turno.
      }
   *[other] { $you ->
        [yes] Podrías
       *[no] { $name } podría
      } { $game ->
        [fangqi] completar un cuadrado en
       *[other] capturar
      } { $entries }{ $more ->
        [0] .
       *[other] ; y { $more } más.
      }
  }
threats-hole = el hoyo { $spot }
threats-entry = { $amount } en { threats-hole }, sembrando el { $played }
threats-entry-shift = { $spot }, desde { $from }
threats-warning = Ojo: { coach-side }podría{ coach-s } { $game ->
    [fangqi] completar un cuadrado en { $spot }.
   *[other] capturar { $amount } en { threats-hole }.
  }
threats-turn-goes-on = El turno no pasaría al rival.

coach-extent = { $extent ->
    [margin] { " " }por { coach-pieces }
    [moves] { " " }en { $amount ->
        [one] 1 jugada
       *[other] { $amount } jugadas o menos
      }
   *[none] { "" }
  }
coach-prospect = { $standing ->
    [win] { coach-side }gana{ coach-s }{ coach-extent }
    [loss] { coach-side }pierde{ coach-s }{ coach-extent }
    [draw] { coach-side }empata{ coach-s }
    [ahead] { coach-side }va{ coach-s } ganando por { $amount ->
        [one] más o menos
       *[other] unas
      } { coach-pieces }
    [behind] { coach-side }va{ coach-s } perdiendo por { $amount ->
        [one] cerca de
       *[other] unas
      } { coach-pieces }
   *[even] la partida está bastante igualada
  }
coach-better = { $own ->
    [yes] { $played }
   *[no] { $played } de { $mover }
  }
coach-outlook = { $used_as ->
    [label] { coach-prospect }
    [after] Tras { $played }, { coach-prospect }.
    [best] { $own ->
        [yes] Con juego perfecto, { $played } { $standing ->
            [win] gana{ coach-extent }.
            [loss] pierde{ coach-extent }.
           *[draw] empata.
          }
       *[no] Con juego perfecto, tras { coach-better }, { coach-prospect }.
      }
    [estimate] El tutor estima que, tras { coach-better }, { coach-prospect }.
    [proved] Con juego perfecto, { coach-prospect }.
   *[sentence] { CAPITALISED(coach-prospect) }.
  }
coach-estimate = unas { $score } { $game ->
    [fangqi] piedras
   *[other] semillas
  } para { $you ->
    [yes] ti
   *[no] { $name }
  }

theme-win-missed = no ver la victoria
advice-win-missed = Cerca del final, prueba cada jugada por si termina la partida.
idea-win-missed = { $amount ->
    [0] Tras { $played }, la partida no está ganada.
   *[other] Tras { $played }, la partida está ganada.
  }

theme-loss-allowed = permitir la derrota
advice-loss-allowed = Cerca del final, comprueba si tu jugada deja al rival terminar la partida.
idea-loss-allowed = { $amount ->
    [0] Tras { $played }, { coach-rival }no { coach-rival-have } cómo ganar ya.
   *[other] { $over ->
        [yes] Tras { $played }, la partida está perdida.
       *[no] Tras { $played }, { $other_you ->
            [yes] puedes
           *[no] { $other } puede
          } ganar ya con { $answer }.
      }
  }

theme-capture-missed = no ver una captura
advice-capture-missed = { $game ->
    [kalah] Mira qué hay frente a tus hoyos vacíos y qué siembra acaba allí.
   *[other] Busca hoyos con una o dos semillas y mira qué siembra acaba allí.
  }
idea-capture-missed = Con { $played }, { coach-side }captura{ coach-s } { coach-pieces }.

theme-capture-allowed = dejar semillas expuestas
advice-capture-allowed = { $game ->
    [kalah] Antes de sembrar, cuenta qué hoyos del rival podrían acabar en uno vacío.
   *[other] Antes de sembrar, cuenta qué hoyos del rival podrían acabar donde hay una o dos.
  }
idea-capture-allowed = { $amount ->
    [0] Tras { $played }, { coach-rival }no { coach-rival-have } capturas.
   *[other] Tras { $played }, { $other_you ->
        [yes] puedes
       *[no] { $other } puede
      } capturar { coach-pieces } con { $answer }.
  }

theme-square-missed = no ver un cuadrado
advice-square-missed = Mira cada L tuya y cada piedra que podría llegar a su cuarta esquina.
idea-square-missed = Con { $played }, { coach-side }completa{ coach-s } un cuadrado.

theme-square-allowed = permitir un cuadrado
advice-square-allowed = Antes de jugar, busca las L del rival y bloquéalas o rómpelas.
idea-square-allowed = { $amount ->
    [0] Tras { $played }, { $other_you ->
        [yes] no puedes
       *[no] { $other } no puede
      } hacer ninguno.
   *[other] Tras { $played }, { $other_you ->
        [yes] puedes
       *[no] { $other } puede
      } hacer uno en { $spot }.
  }

theme-extra-move-missed = no ver una jugada extra
advice-extra-move-missed = Antes de jugar, busca un hoyo que acabe en tu granero.
idea-extra-move-missed = Con { $played }, { coach-side }gana{ coach-s } { $amount ->
    [one] una jugada extra.
   *[other] { $amount } jugadas extra.
  }

theme-extra-move-order = jugadas extra en mal orden
advice-extra-move-order = De los hoyos que acaban en tu granero, prueba el más cercano y vuelve a mirar.
idea-extra-move-order = { idea-extra-move-missed }

theme-extra-move-allowed = regalar jugadas extra
advice-extra-move-allowed = Mira qué hoyos del rival acaban en su granero: una semilla más estropea la cuenta.
idea-extra-move-allowed = { $amount ->
    [0] Tras { $played }, { coach-rival }no { coach-rival-have } ninguna.
    [one] Tras { $played }, { coach-rival }{ coach-rival-have } una con { $answer }.
   *[other] Tras { $played }, { coach-rival }{ coach-rival-have } { $amount } con { $answer }.
  }

theme-trap-missed = no ver una trampa
advice-trap-missed = { $game ->
    [fangqi] Busca una esquina a tu alcance que el rival no pueda bloquear.
   *[other] Busca una jugada con dos amenazas: solo se podrá parar una.
  }
idea-trap-missed = { $game ->
    [fangqi] Tras { $played }, nada impide { $you ->
        [yes] tu próximo cuadrado
       *[no] el próximo cuadrado de { $name }
      }.
   *[other] Tras { $played }, { coach-side }puede{ coach-s } capturar { $amount } o más en el próximo turno, sí o sí.
  }

theme-trap-allowed = caer en una trampa
advice-trap-allowed = { $game ->
    [fangqi] Ten una piedra en línea con la esquina libre de cada L que pueda hacer el rival.
   *[other] Deja pocas semillas expuestas: una jugada frena una amenaza, pero rara vez dos.
  }
idea-trap-allowed = { $amount ->
    [0] Tras { $played }, no hay trampa.
   *[other] Tras { $played }, { coach-rival }{ coach-rival-have } { $answer }, y { $game ->
        [fangqi] nada impide un cuadrado.
       *[other] nada impide una captura de { $amount } o más.
      }
  }

theme-double-threat-missed = no ver una doble amenaza
advice-double-threat-missed = Busca una piedra que forme dos L: solo se podrá bloquear una.
idea-double-threat-missed = { idea-trap-missed }

theme-double-threat-allowed = permitir doble amenaza
advice-double-threat-allowed = Ante tres en línea, tapa el centro antes de que formen una T.
idea-double-threat-allowed = { $amount ->
    [0] Tras { $played }, no la hay.
   *[other] { idea-trap-allowed }
  }

theme-reopen-missed = no abrir un cuadrado
advice-reopen-missed = Abre tu cuadrado si ninguna piedra rival llega al hueco y ciérralo para capturar.
idea-reopen-missed = { idea-trap-missed }

theme-reopen-allowed = dejar reabrir un cuadrado
advice-reopen-allowed = Rompe los cuadrados del rival, o ten una piedra lista para ocupar el hueco.
idea-reopen-allowed = { idea-trap-allowed }

theme-threat-missed = no amenazar
advice-threat-missed = Si no hay nada que capturar, amenaza: el rival tendrá que gastar una jugada.
idea-threat-missed = Tras { $played }, { coach-side }amenaza{ coach-s } con capturar { coach-pieces }.

theme-three-missed = no ver una L
advice-three-missed = Suma otra piedra a una pareja: cada L es casi un cuadrado.
idea-three-missed = Tras { $played }, { coach-side }{ coach-have } { coach-threes }.

theme-three-allowed = dejar una L en pie
advice-three-allowed = Tapa o rompe a tiempo las L y los cuadrados del rival.
idea-three-allowed = Tras { $played }, { coach-rival }{ coach-rival-have } { coach-threes }.

theme-pit-exposed = un hoyo lleno ante uno vacío
advice-pit-exposed = Si tienes un hoyo lleno frente a uno vacío, siémbralo o llena el vacío.
idea-pit-exposed = { $amount ->
    [0] Tras { $played }, no hay semillas ante un hoyo vacío.
   *[other] Tras { $played }, { $you ->
        [yes] { coach-whose } hoyo { $spot }
       *[no] el hoyo { $spot } { coach-whose }
      } tiene { coach-pieces } ante uno vacío.
  }

theme-weak-holes = dejar hoyos débiles
advice-weak-holes = Vacía tus hoyos de una o dos, o súbelos a tres, antes de que los ataquen.
idea-weak-holes = Tras { $played }, { $ring ->
    [yes] el tablero tiene { coach-weak-holes }.
   *[no] { coach-side }{ coach-have } { coach-weak-holes }.
  }

theme-targets-missed = pocos objetivos
advice-targets-missed = Deja hoyos de una o dos en la fila rival y no los llenes si no capturas.
idea-targets-missed = Tras { $played }, { coach-rivals } tiene { coach-weak-holes } que atacar.

theme-big-hole-spent = gastar pronto un hoyo grande
advice-big-hole-spent = Forma un hoyo grande y guárdalo hasta que su segunda vuelta capture.
idea-big-hole-spent = Tras { $played }, { $you ->
    [yes] tu mayor hoyo
   *[no] el mayor hoyo de { $name }
  } tiene { coach-pieces }.

theme-big-hole-allowed = cebar un hoyo grande
advice-big-hole-allowed = Antes de sumar una semilla al hoyo grande del rival, cuenta dónde acabaría su segunda vuelta.
idea-big-hole-allowed = Tras { $played }, { $other_you ->
    [yes] tu mayor hoyo
   *[no] el mayor hoyo de { $other }
  } tiene { coach-pieces }.

theme-feeding = alimentar al rival
advice-feeding = Guarda las semillas en tu lado: cada una que cruza le da más juego al rival.
idea-feeding = { $amount ->
    [0] Con { $played }, no cruza ninguna.
   *[other] Con { $played }, { coach-side }siembra{ coach-s } { coach-pieces } en { coach-rivals }.
  }

theme-spare-moves = agotar las jugadas de espera
advice-spare-moves = Reserva las jugadas cortas que no salen de tu fila: quien tiene más puede esperar.
idea-spare-moves = Tras { $played }, { coach-side }{ $amount ->
    [0] no { coach-have } jugadas
    [one] { coach-have } 1 jugada
   *[other] { coach-have } { $amount } jugadas
  } sin salir de { $you ->
    [yes] tu
   *[no] su
  } lado.

theme-pairs-missed = pocas parejas
advice-pairs-missed = Pon tus piedras juntas, donde compartan cuadrados sin piedras rivales.
idea-pairs-missed = Tras { $played }, { coach-side }{ coach-have } { coach-pairs }.

theme-pairs-allowed = dejar crecer parejas
advice-pairs-allowed = Pon pronto una piedra junto a las parejas rivales, donde estropee dos cuadrados.
idea-pairs-allowed = Tras { $played }, { coach-rival }{ coach-rival-have } { coach-pairs }.

theme-centre = una piedra lejos del centro
advice-centre = Evita bordes y esquinas: cerca del centro, una piedra entra en más cuadrados.
idea-centre = { $amount ->
    [0] Con { $played }, la piedra queda en el centro.
    [one] Con { $played }, queda a 1 paso del centro.
   *[other] Con { $played }, la piedra queda a { $amount } pasos del centro.
  }

theme-blocked-stones = piedras sin salida
advice-blocked-stones = Deja huecos junto a tus piedras: si no se mueven, no forman ni bloquean nada.
idea-blocked-stones = Tras { $played }, { coach-side }puede{ coach-s } mover { $amount } de { $you ->
    [yes] tus
   *[no] sus
  } piedras.

theme-endgame = el final
advice-endgame = { $game ->
    [fangqi] Cuenta las jugadas que le quedan a cada bando, y cuáles puedes quitar.
   *[other] Calcula quién se queda antes sin jugadas y qué queda en el tablero.
  }

theme-calculation = el cálculo
advice-calculation = No te quedes en la primera jugada: busca la respuesta y mira qué capturas después.
