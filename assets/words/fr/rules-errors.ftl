rules-error-in-position = Position { $text } : { $cause }
rules-error-in-line = Coup { $number }, { $text } : { $cause }
rules-error-with-legal-moves = { $cause } Coups légaux : { $legal }
rules-error-unknown-rules = Règles inconnues { $text } : utilisez { $known }.
rules-error-unknown-option = Les règles { $preset } n'ont pas d'option { $text } : utilisez { $known }.
rules-error-bad-option-word = L'option { $option } ne peut pas valoir { $text } : utilisez { $known }.
rules-error-bad-option-number = L'option { $option } ne peut pas valoir { $text } : choisissez de { $min } à { $max }.
rules-error-bad-option-even = L'option { $option } ne peut pas valoir { $text } : choisissez un nombre pair de { $min } à { $max }.
rules-error-bad-option-limit = L'option { $option } ne peut pas valoir { $text } : choisissez de { $min } à { $max }, ou off.
rules-error-option-twice = L'option { $option } figure deux fois : n'en gardez qu'une.
rules-error-special-needs-colours = L'option special doit valoir 0 à une couleur : les graines spéciales demandent colours=2.
rules-error-rows-shape = Donnez les deux rangées, les greniers et le trait, comme '{ $example }'.
rules-error-ring-shape = Donnez les trous, les prises des deux camps et le trait, comme '{ $example }'.
rules-error-dashed-shape = Donnez douze trous, les prises des deux camps et le trait, comme '{ $example }'.
rules-error-grid-shape = Donnez les rangées, le trait et la phase, comme '{ $example }'.
rules-error-row-length = La rangée { $row } a { $count } { $count ->
    [one] valeur
   *[other] valeurs
  }, et ces règles en demandent { $needed }.
rules-error-hole-count = Elle a { $count } { $count ->
    [one] trou
   *[other] trous
  }, et ces règles en demandent { $needed }.
rules-error-rank-count = Elle a { $count } { $count ->
    [one] rangée
   *[other] rangées
  }, et ces règles en demandent { $needed }.
rules-error-rank-length = La rangée { $rank } a { $count } { $count ->
    [one] point
   *[other] points
  }, et ces règles en demandent { $needed }.
rules-error-bad-turn = Le trait est { $first } ou { $second }, pas { $text }.
rules-error-bad-hole = { $text } n'est pas un trou : écrivez par exemple 3r3b1{ $third }, ou 0.
rules-error-bad-count = { $text } n'est pas un nombre de graines : choisissez de 0 à { $max }.
rules-error-bad-point = Un point est . w ou b, pas { $text }.
rules-error-bad-phase = La phase est drop, shift ou remove, pas { $text }.
rules-error-bad-counted-phase = La phase est drop, shift ou remove:N,M (les retraits dus au camp au trait, au moins 1, puis à l'autre), pas { $text }.
rules-error-too-many-seeds = Elle a { $count } graines, pour un maximum de { $max }.
rules-error-too-many-special = Elle a { $count } { $count ->
    [one] graine spéciale
   *[other] graines spéciales
  }, et ces règles en permettent { $max }.
rules-error-miscounted = Elle a { $count } { $count ->
    [one] graine
   *[other] graines
  }, et non { $needed }, et la partie n'est finie que pour cela.
rules-error-text-after-turn = Rien ne peut suivre le trait.
rules-error-bad-unplaced = Seul +N, les graines spéciales à placer, peut suivre le trait.
rules-error-nothing-to-remove = La phase est remove, mais l'adversaire n'a aucun pion à retirer.
rules-error-drop-on-full-board = La phase ne peut pas être drop sur un plateau plein.
rules-error-code-length = Un code de partie a { $needed } chiffres hexadécimaux, pas { $count }.
rules-error-code-pits = Un code de partie vaut pour { $needed } cases, et ces règles en ont { $count }.
rules-error-code-digits = Un code de partie n'a que les chiffres 0-9 et a-f.
rules-error-already-over = Dans cette position, la partie est déjà finie.
rules-error-not-a-pit = Indiquez un numéro de case, de 1 à { $max }.
rules-error-not-a-hole-number = Indiquez un numéro de trou.
rules-error-not-a-hole-letter = Indiquez la lettre ou le numéro d'un trou.
rules-error-not-a-placing = Une spéciale se place par S et un numéro de trou, comme S7.
rules-error-not-a-coloured-sowing = Un coup : un trou, R (rouge) ou B (noir) d'abord, et la place de la spéciale : 5R, 5R2.
rules-error-not-a-ring-sowing = Indiquez un trou, puis R, B, TR ou TB : 3R, 14B, 4TR.
rules-error-not-a-drop = Indiquez un point, comme b3, ou b3xc4 pour prendre aussi.
rules-error-not-a-removal = Tapez x suivi d'un point, comme xc4.
rules-error-not-a-shift = Indiquez deux points, comme a1-a4, ou a1-a4xc4 pour prendre.
rules-error-no-such-hole = Il n'y a pas de trou { $number } : ils vont de 1 à { $max }.
rules-error-no-such-letter = Il n'y a pas de trou { $number } : ils vont de A à F et de a à f.
rules-error-off-board = { $point } est hors du plateau, qui va de a1 à { $last }.
rules-error-ambiguous = Précisez lequel de ces coups : { $moves }.
rules-error-misplaced-number = { $text } est mal placé : les numéros se suivent, et chacun précède un coup.
rules-error-captures-none = Il ne prend rien : corrigez son compte, ou l'erreur qui y a mené.
rules-error-captures-other = Il prend { $count } : corrigez son compte, ou l'erreur qui y a mené.
rules-error-game-over = La partie est finie : aucun coup n'est légal.
rules-error-empty-pit = La case { $pit } est vide.
rules-error-opponents-pit = Cette case est à l'adversaire.
rules-error-empty-hole = Le trou { $hole } est vide.
rules-error-opponents-hole = Le trou { $hole } est à l'adversaire.
rules-error-no-such-seed = Le trou { $hole } n'a pas de graine { $colour ->
    [red] rouge
    [black] noire
    [blue] bleue
    [special] spéciale
   *[transparent] transparente
  }.
rules-error-bad-order = Au trou { $hole }, la place de la spéciale va de 1 à { $max }.
rules-error-no-special-left = Il n'y a plus de spéciale à placer.
rules-error-special-first = Il faut d'abord placer les spéciales.
rules-error-must-feed = L'adversaire n'a plus de graines : il faut le nourrir.
rules-error-would-starve = Cela affamerait votre adversaire.
rules-error-takes-one-each = Un coup ne prend qu'un pion : tout autre pion dû est un coup à part.
rules-error-takes-only-one = Un coup ne prend qu'un pion, même s'il forme plusieurs carrés.
rules-error-not-straight = Un pion va tout droit, sur sa rangée ou sa colonne.
rules-error-one-step-only = Un pion avance d'un point à la fois.
rules-error-in-the-way = Un pion barre la route vers { $point }.
rules-error-own-stone = Le pion { $point } est à vous.
rules-error-no-stone-to-take = Aucun pion à prendre en { $point }.
rules-error-protected = Le pion { $point } est protégé par son carré : prenez-en un hors carré.
rules-error-takes-later = Pas de prise avant que le plateau soit plein.
rules-error-takes-only-by-square = Seul un coup qui forme un carré prend un pion.
rules-error-remove-first = Il faut d'abord retirer un pion adverse.
rules-error-shifts-later = Rien ne bouge avant que le plateau soit plein.
rules-error-hemmed-in = Le pion { $point } est enfermé.
rules-error-opponents-stone = Le pion { $point } est à l'adversaire.
rules-error-no-own-stone = Vous n'avez pas de pion en { $point }.
rules-error-occupied = { $point } est déjà occupé.
rules-error-oware-unsolvable = À l'awalé, seules les finales d'abapa peuvent être résolues, sur 12 trous et sans limite de coups sans prise ; essayez analyze.
rules-error-left-open = Aucun résultat n'est prouvé, car le jeu peut tourner en rond jusqu'à ce qu'une position revienne.
rules-error-too-many-points = Le Fangqi se résout jusqu'à { $max } points, comme fangqi,rows=4,cols=4, et ce plateau en a { $count }.
rules-error-too-many-positions = { $seeds } graines dans { $pits } cases font plus de 10^19 positions, trop pour résoudre ; essayez moins de cases ou de graines, ou une position plus avancée.
rules-error-too-little-memory = La résolution demande --memory { $needed } ou plus, et { $allowed } Mo sont disponibles.
rules-error-no-endgame = Il y a { $seeds } graines sur le plateau, et la mémoire allouée ne suffit que pour les finales de { $max } graines au plus.
