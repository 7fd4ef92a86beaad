coach-side = { $you ->
    [yes] vous
   *[no] { $name }
  }
coach-whose = { $you ->
    [yes] chez vous
   *[no] chez { $name }
  }
coach-s = { $you ->
    [yes] z
   *[no] { "" }
  }
coach-have = { $you ->
    [yes] avez
   *[no] a
  }
coach-rival = { $other_you ->
    [yes] vous
   *[no] { $other }
  }
coach-rivals = { $other_you ->
    [yes] chez vous
   *[no] chez { $other }
  }
coach-rival-have = { $other_you ->
    [yes] avez
   *[no] a
  }
coach-pieces = { $game ->
    [fangqi] { $amount } { $amount ->
        [one] pion
       *[other] pions
      }
   *[other] { $amount } { $amount ->
        [one] graine
       *[other] graines
      }
  }
coach-weak-holes = { $amount } { $amount ->
    [one] trou
   *[other] trous
  } à une ou deux graines{ $ring ->
    [yes] { "" }
   *[no] { $coloured ->
        [yes] { " " }d'une couleur
       *[no] { "" }
      }
  }
coach-threes = { $amount } { $amount ->
    [one] carré libre
   *[other] carrés libres
  } à trois ou quatre coins
coach-pairs = { $amount } { $amount ->
    [one] carré libre
   *[other] carrés libres
  } au moins à moitié { $amount ->
    [one] fait
   *[other] faits
  }
coach-turn = { $first } (puis { $rest })
coach-headline = { CAPITALISED($theme) }.
coach-better-move = Mieux valait { $best }.
coach-better-move-exists = Il y a un meilleur coup.
coach-takeaway = { $you ->
    [yes] Votre principal point faible
   *[no] Ce qui a le plus coûté à { $name }
  } : { $theme }, { $count ->
    [one] au coup { $number }.
   *[other] { $count } fois, surtout au coup { $number }.
  }
coach-habit = Habitude à perdre : { $theme }, dans { $games } de vos { $of } dernières parties.
coach-habit-gone = Habitude perdue depuis { $games } parties : { $theme }.
coach-wins = { $is_later ->
    [yes] Ce coup gagne dès ce tour-ci.
   *[no] Ce coup est gagnant.
  }
coach-takes = { $game ->
    [fangqi] Ce coup forme un carré.
   *[other] { $is_later ->
        [yes] Ce coup permet de prendre { coach-pieces } ce tour-ci.
       *[no] Ce coup prend { coach-pieces }.
      }
  }
coach-traps = { $game ->
    [fangqi] Le prochain carré est imparable.
   *[other] Une prise de { $amount } ou plus est imparable.
  }
coach-saves = { $game ->
    [fangqi] Ce coup pare un carré.
   *[other] Ce coup pare une prise de { coach-pieces }.
  }
coach-moves-again = { $amount ->
    [one] Ce coup fait rejouer.
   *[other] Ce coup fait rejouer { $amount } fois de suite.
  }
coach-hint = { $coloured ->
    [yes] Indice : jouez { $name } ({ $notation }).
   *[no] Indice : jouez { $notation }.
  }
threats-told = { CAPITALISED(coach-side) } { $count ->
    [0] ne { $you ->
        [yes] pouvez
       *[no] peut
      } { $game ->
        [fangqi] former aucun carré au prochain tour.
       *[other] rien prendre au prochain tour.
      }
   *[other] { $you ->
        [yes] pourriez
       *[no] pourrait
      } { $game ->
        [fangqi] former un carré en
       *[other] prendre
      } { $entries }{ $more ->
        [0] .
       *[other] { " " }; et { $more } de plus.
      }
  }
threats-hole = { $game ->
    [kalah] en case
   *[other] au trou
  } { $spot }
threats-entry = { $amount } { threats-hole }, en semant { $played }
threats-entry-shift = { $spot }, depuis { $from }
threats-warning = Attention : { coach-side } { $you ->
    [yes] pourriez
   *[no] pourrait
  } { $game ->
    [fangqi] alors former un carré en { $spot }.
   *[other] alors prendre { $amount } { threats-hole }.
  }
threats-turn-goes-on = L'adversaire ne jouerait pas ensuite.
coach-extent = { $extent ->
    [margin] { " " }de { coach-pieces }
    [moves] { " " }en { $amount } { $amount ->
        [one] coup
       *[other] coups
      } au plus
   *[none] { "" }
  }
coach-prospect = { $standing ->
    [win] { coach-side } gagne{ coach-s }{ coach-extent }
    [loss] { coach-side } { $you ->
        [yes] perdez
       *[no] perd
      }{ coach-extent }
    [draw] { coach-side } { $you ->
        [yes] faites
       *[no] fait
      } nulle
    [ahead] { coach-side } { $you ->
        [yes] menez
       *[no] mène
      } d'environ { coach-pieces }
    [behind] { coach-side } { coach-have } environ { coach-pieces } de retard
   *[even] le jeu est à peu près égal
  }
coach-better = { $own ->
    [yes] { $played }
   *[no] { $played } (coup { INITIAL($mover) ->
        [vowel] d'{ $mover }
       *[other] de { $mover }
      })
  }
coach-outlook = { $used_as ->
    [label] { coach-prospect }
    [after] Après { $played }, { coach-prospect }.
    [best] { $own ->
        [yes] En jeu parfait, { $played } { $standing ->
            [win] gagne{ coach-extent }.
            [loss] perd{ coach-extent }.
           *[draw] fait nulle.
          }
       *[no] En jeu parfait, après { coach-better }, { coach-prospect }.
      }
    [estimate] Selon le coach, après { coach-better }, { coach-prospect }.
    [proved] En jeu parfait, { coach-prospect }.
   *[sentence] { CAPITALISED(coach-prospect) }.
  }
coach-estimate = environ { $score } { $game ->
    [fangqi] pions
   *[other] graines
  } pour { coach-side }
theme-win-missed = un gain manqué
advice-win-missed = Vers la fin, essayez chaque coup pour voir s'il termine la partie.
idea-win-missed = { $amount ->
    [0] Après { $played }, rien n'est gagné.
   *[other] Après { $played }, c'est gagné.
  }
theme-loss-allowed = un gain offert
advice-loss-allowed = Vers la fin, vérifiez à chaque coup si l'adversaire peut terminer la partie.
idea-loss-allowed = { $amount ->
    [0] Après { $played }, { coach-rival } ne { $other_you ->
        [yes] pouvez
       *[no] peut
      } pas gagner aussitôt.
   *[other] { $over ->
        [yes] Après { $played }, c'est perdu.
       *[no] Après { $played }, { coach-rival } { $other_you ->
            [yes] gagnez
           *[no] gagne
          } aussitôt avec { $answer }.
      }
  }
theme-capture-missed = une prise manquée
advice-capture-missed = { $game ->
    [kalah] Regardez en face de vos cases vides, puis cherchez un semis qui y finit.
   *[other] Repérez les trous à 1 ou 2 graines, puis un semis qui y finit.
  }
idea-capture-missed = Avec { $played }, { coach-side } { $you ->
    [yes] prenez
   *[no] prend
  } { coach-pieces }.
theme-capture-allowed = des graines laissées en prise
advice-capture-allowed = { $game ->
    [kalah] Avant de semer, voyez quels semis adverses finiraient dans une case vide.
   *[other] Avant de semer, voyez quels semis adverses finiraient sur un 1 ou un 2.
  }
idea-capture-allowed = Après { $played }, { coach-rival } { $amount ->
    [0] ne { $other_you ->
        [yes] pouvez
       *[no] peut
      } rien prendre.
   *[other] { $other_you ->
        [yes] pouvez
       *[no] peut
      } prendre { coach-pieces } avec { $answer }.
  }
theme-square-missed = un carré manqué
advice-square-missed = Regardez chacun de vos L, et tout pion qui peut atteindre son quatrième coin.
idea-square-missed = Avec { $played }, { coach-side } forme{ coach-s } un carré.
theme-square-allowed = un carré concédé
advice-square-allowed = Avant chaque coup, repérez les L adverses, et bloquez-les ou cassez-les.
idea-square-allowed = Après { $played }, { coach-rival } { $amount ->
    [0] ne { $other_you ->
        [yes] pouvez
       *[no] peut
      } pas en former.
   *[other] { $other_you ->
        [yes] pouvez
       *[no] peut
      } en former un en { $spot }.
  }
theme-extra-move-missed = un coup bonus manqué
advice-extra-move-missed = À chaque coup, cherchez une case qui finit dans votre grenier.
idea-extra-move-missed = Avec { $played }, { coach-side } rejoue{ coach-s }{ $amount ->
    [one] .
   *[other] { " " }{ $amount } fois.
  }
theme-extra-move-order = des coups bonus mal enchaînés
advice-extra-move-order = Commencez par le coup bonus le plus proche du grenier, puis recomptez.
idea-extra-move-order = { idea-extra-move-missed }
theme-extra-move-allowed = des coups bonus offerts
advice-extra-move-allowed = Repérez les cases adverses qui finissent au grenier : une graine fausse leur compte.
idea-extra-move-allowed = Après { $played }, { coach-rival } { $amount ->
    [0] ne { $other_you ->
        [yes] pouvez
       *[no] peut
      } pas rejouer.
    [one] { $other_you ->
        [yes] pouvez
       *[no] peut
      } rejouer avec { $answer }.
   *[other] { $other_you ->
        [yes] pouvez
       *[no] peut
      } rejouer { $amount } fois avec { $answer }.
  }
theme-trap-missed = un piège manqué
advice-trap-missed = { $game ->
    [fangqi] Cherchez un coin à votre portée que l'adversaire ne peut pas bloquer.
   *[other] Cherchez un coup qui crée deux menaces : une seule pourra être parée.
  }
idea-trap-missed = { $game ->
    [fangqi] Après { $played }, { $you ->
        [yes] votre carré
       *[no] le carré { INITIAL($name) ->
            [vowel] d'{ $name }
           *[other] de { $name }
          }
      } est imparable.
   *[other] Après { $played }, { coach-side } { $you ->
        [yes] prendrez
       *[no] prendra
      } au moins { $amount } au tour suivant, quoi qu'il arrive.
  }
theme-trap-allowed = un piège non vu
advice-trap-allowed = { $game ->
    [fangqi] Gardez un pion aligné sur le coin libre de chaque L que l'adversaire peut faire.
   *[other] Laissez peu de graines en prise : un coup pare une menace, rarement deux.
  }
idea-trap-allowed = { $amount ->
    [0] Après { $played }, ce piège n'existe pas.
   *[other] Après { $played }, { coach-rival } { $other_you ->
        [yes] pouvez
       *[no] peut
      } jouer { $answer }, et { $game ->
        [fangqi] le carré est imparable.
       *[other] une prise de { $amount } ou plus est imparable.
      }
  }
theme-double-threat-missed = une double menace manquée
advice-double-threat-missed = Cherchez un pion qui fait deux L : un seul pourra être bloqué.
idea-double-threat-missed = { idea-trap-missed }
theme-double-threat-allowed = une double menace offerte
advice-double-threat-allowed = Face à trois pions alignés, bloquez au milieu pour éviter le T.
idea-double-threat-allowed = { $amount ->
    [0] Après { $played }, il n'y en a pas.
   *[other] { idea-trap-allowed }
  }
theme-reopen-missed = un carré resté fermé
advice-reopen-missed = Ouvrez votre carré si aucun pion adverse n'atteint la brèche, et refermez pour prendre.
idea-reopen-missed = { idea-trap-missed }
theme-reopen-allowed = un va-et-vient concédé
advice-reopen-allowed = Cassez les carrés adverses, ou gardez un pion prêt à entrer dans la brèche.
idea-reopen-allowed = { idea-trap-allowed }
theme-threat-missed = une menace manquée
advice-threat-missed = S'il n'y a rien à prendre, menacez : l'adversaire devra y consacrer un coup.
idea-threat-missed = Après { $played }, { coach-side } menace{ coach-s } de prendre { coach-pieces }.
theme-three-missed = un L manqué
advice-three-missed = Ajoutez un pion à une paire : chaque L est un futur carré.
idea-three-missed = Après { $played }, { coach-side } { coach-have } { coach-threes }.
theme-three-allowed = un L laissé intact
advice-three-allowed = Bouchez ou cassez à temps les L et les carrés adverses.
idea-three-allowed = Après { $played }, { coach-rival } { coach-rival-have } { coach-threes }.
theme-pit-exposed = une case pleine face à une vide
advice-pit-exposed = Si votre case pleine fait face à une vide, semez-la ou remplissez l'autre.
idea-pit-exposed = { $amount ->
    [0] Après { $played }, rien n'est face à une case vide.
   *[other] Après { $played }, la case { $spot } { coach-whose } a { coach-pieces } face à une vide.
  }
theme-weak-holes = des 1 et des 2 exposés
advice-weak-holes = Videz vos 1 et vos 2, ou montez-les à 3, avant qu'ils deviennent des cibles.
idea-weak-holes = Après { $played }, { $ring ->
    [yes] le plateau a { coach-weak-holes }.
   *[no] { coach-side } { coach-have } { coach-weak-holes }.
  }
theme-targets-missed = trop peu de cibles
advice-targets-missed = Laissez des 1 et des 2 en face, et ne les remplissez que pour prendre.
idea-targets-missed = Après { $played }, il y a { coach-rivals } { coach-weak-holes } à viser.
theme-big-hole-spent = un krou joué trop tôt
advice-big-hole-spent = Faites grossir votre krou jusqu'à ce que son second tour finisse sur des 1 et des 2.
idea-big-hole-spent = Après { $played }, le plus gros trou { coach-whose } a { coach-pieces }.
theme-big-hole-allowed = un krou adverse nourri
advice-big-hole-allowed = Avant d'ajouter une graine au gros trou adverse, comptez où finirait son second tour.
idea-big-hole-allowed = Après { $played }, le plus gros trou { coach-rivals } a { coach-pieces }.
theme-feeding = des graines cédées
advice-feeding = Gardez vos graines : chacune qui passe en face donne plus de jeu à l'adversaire.
idea-feeding = { $amount ->
    [0] Avec { $played }, rien ne passe en face.
   *[other] Avec { $played }, { coach-side } { $you ->
        [yes] semez
       *[no] sème
      } { coach-pieces } { coach-rivals }.
  }
theme-spare-moves = le manque de coups d'attente
advice-spare-moves = Gardez les petits coups qui restent chez vous : qui en a le plus peut attendre.
idea-spare-moves = Après { $played }, { coach-side } { coach-have } { $amount ->
    [one] { $amount } coup qui reste
   *[other] { $amount } coups qui restent
  } dans { $you ->
    [yes] votre
   *[no] son
  } camp.
theme-pairs-missed = trop peu de paires
advice-pairs-missed = Posez vos pions côte à côte, là où ils partagent des carrés sans pion adverse.
idea-pairs-missed = Après { $played }, { coach-side } { coach-have } { coach-pairs }.
theme-pairs-allowed = des paires concédées
advice-pairs-allowed = Posez tôt un pion près des paires adverses, là où il bloque deux carrés à la fois.
idea-pairs-allowed = Après { $played }, { coach-rival } { coach-rival-have } { coach-pairs }.
theme-centre = un pion loin du centre
advice-centre = Évitez les bords et les coins : près du centre, un pion entre dans plus de carrés.
idea-centre = { $amount ->
    [0] Avec { $played }, le pion est au centre.
    [one] Avec { $played }, le pion en est à 1 pas.
   *[other] Avec { $played }, le pion est à { $amount } pas du centre.
  }
theme-blocked-stones = des pions bloqués
advice-blocked-stones = Laissez du jeu à vos pions : un pion immobilisé ne construit ni ne bloque rien.
idea-blocked-stones = Après { $played }, { coach-side } { coach-have } { $amount } { $amount ->
    [one] pion mobile
   *[other] pions mobiles
  }.
theme-endgame = la finale
advice-endgame = { $game ->
    [fangqi] Comptez les coups qui restent à chacun, et ceux que vous pouvez supprimer.
   *[other] Comptez qui sera à court de coups en premier, et ce qui restera alors.
  }
theme-calculation = le calcul
advice-calculation = Calculez plus loin : prévoyez la riposte, puis ce que vous pourrez prendre.
