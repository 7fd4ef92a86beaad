rules-error-in-position = 局面 { $text }：{ $cause }
rules-error-in-line = 第 { $number } 步，{ $text }：{ $cause }
rules-error-with-legal-moves = { $cause }合法着法：{ $legal }
rules-error-unknown-rules = 无法识别规则 { $text }：请用 { $known }。
rules-error-unknown-option = 规则 { $preset } 没有选项 { $text }：请用 { $known }。
rules-error-bad-option-word = 选项 { $option } 不能是 { $text }：请用 { $known }。
rules-error-bad-option-number = 选项 { $option } 不能是 { $text }：请用 { $min } 至 { $max }。
rules-error-bad-option-even = 选项 { $option } 不能是 { $text }：请用 { $min } 至 { $max } 的偶数。
rules-error-bad-option-limit = 选项 { $option } 不能是 { $text }：请用 { $min } 至 { $max }，或 off。
rules-error-option-twice = 选项 { $option } 出现了两次：请只留一个。
rules-error-special-needs-colours = 单色时选项 special 必须是 0：特殊种子需要 colours=2。
rules-error-rows-shape = 请给出两排、两个仓和该走的一方，如“{ $example }”。
rules-error-ring-shape = 请给出各洞、双方吃子数和该走的一方，如“{ $example }”。
rules-error-dashed-shape = 请给出十二个洞、双方吃子数和该走的一方，如“{ $example }”。
rules-error-grid-shape = 请给出各行、该走的一方和阶段，如“{ $example }”。
rules-error-row-length = 第 { $row } 排有 { $count } 项，而这套规则需要 { $needed } 项。
rules-error-hole-count = 局面里有 { $count } 个洞，而这套规则需要 { $needed } 个。
rules-error-rank-count = 局面里有 { $count } 行，而这套规则需要 { $needed } 行。
rules-error-rank-length = 第 { $rank } 行有 { $count } 个点，而这套规则需要 { $needed } 个。
rules-error-bad-turn = 该走的一方应是 { $first } 或 { $second }，不能是 { $text }。
rules-error-bad-hole = { $text } 不是洞的写法：请写成 3r3b1{ $third } 或 0。
rules-error-bad-count = { $text } 不是种子数：请用 0 至 { $max }。
rules-error-bad-point = 点应写作 .、w 或 b，不能是 { $text }。
rules-error-bad-phase = 阶段应是 drop、shift 或 remove，不能是 { $text }。
rules-error-bad-counted-phase = 阶段应是 drop、shift 或 remove:N,M（该走的一方待提的子数，至少为 1；以及另一方的），不能是 { $text }。
rules-error-too-many-seeds = 局面里有 { $count } 颗种子，而最多只允许 { $max } 颗。
rules-error-too-many-special = 局面里有 { $count } 颗特殊种子，而这套规则只允许 { $max } 颗。
rules-error-miscounted = 局面里有 { $count } 颗种子，而不是 { $needed } 颗，导致对局直接结束。
rules-error-text-after-turn = 该走的一方之后不能再有内容。
rules-error-bad-unplaced = 该走的一方之后只能跟 +N，即待放的特殊种子数。
rules-error-nothing-to-remove = 阶段是 remove，但对方无子可提。
rules-error-drop-on-full-board = 满盘时阶段不能是 drop。
rules-error-code-length = 对局代码应有 { $needed } 位十六进制数字，而不是 { $count } 位。
rules-error-code-pits = 对局代码只适用于 { $needed } 个坑，而这套规则有 { $count } 个。
rules-error-code-digits = 对局代码只能含 0-9 和 a-f。
rules-error-already-over = 在这个局面下，对局已经结束。
rules-error-not-a-pit = 请输入坑的编号（1 至 { $max }）。
rules-error-not-a-hole-number = 请输入洞的编号。
rules-error-not-a-hole-letter = 请输入洞的字母或编号。
rules-error-not-a-placing = 放特殊种子要写 S 加洞的编号，如 S7。
rules-error-not-a-coloured-sowing = 请输入洞号、先播的颜色 R 或 B，有特殊种子再加其次序：5R、5R2。
rules-error-not-a-ring-sowing = 请输入洞号加 R、B、TR 或 TB：3R、14B、4TR。
rules-error-not-a-drop = 下子写一个点，如 b3；同时吃子则写 b3xc4。
rules-error-not-a-removal = 提子写 x 加一个点，如 xc4。
rules-error-not-a-shift = 走子写两个点，如 a1-a4；同时吃子则写 a1-a4xc4。
rules-error-no-such-hole = 没有 { $number } 号洞：编号是 1 至 { $max }。
rules-error-no-such-letter = 没有 { $number } 号洞：编号是 A 至 F 和 a 至 f。
rules-error-off-board = { $point } 不在棋盘上，棋盘从 a1 到 { $last }。
rules-error-ambiguous = 请指明是哪一步：{ $moves }。
rules-error-misplaced-number = { $text } 位置不对：步数编号应逐一递增，并写在着法之前。
rules-error-captures-none = 这步没有吃子：请改正吃子数，或此前的笔误。
rules-error-captures-other = 这步吃 { $count } 颗：请改正吃子数，或此前的笔误。
rules-error-game-over = 对局已结束，不能再走。
rules-error-empty-pit = { $pit } 号坑是空的。
rules-error-opponents-pit = 那是对方的坑。
rules-error-empty-hole = { $hole } 号洞是空的。
rules-error-opponents-hole = { $hole } 号洞是对方的。
rules-error-no-such-seed =
    { $hole } 号洞没有{ $colour ->
        [red] 红
        [black] 黑
        [blue] 蓝
        [special] 特殊
       *[transparent] 透明
    }种子。
rules-error-bad-order = { $hole } 号洞特殊种子的次序应是 1 至 { $max }。
rules-error-no-special-left = 没有待放的特殊种子了。
rules-error-special-first = 必须先放特殊种子。
rules-error-must-feed = 对方没有种子了，你必须播一些过去。
rules-error-would-starve = 这样会让对方断粮。
rules-error-takes-one-each = 一步只能吃一子：其余该提的子要另走一步。
rules-error-takes-only-one = 不论成几个方，一步都只能吃一子。
rules-error-not-straight = 棋子只能沿所在的行或列直走。
rules-error-one-step-only = 棋子每次只能走一格。
rules-error-in-the-way = 去 { $point } 的路上有棋子挡着。
rules-error-own-stone = { $point } 上是你自己的棋子。
rules-error-no-stone-to-take = { $point } 上无子可吃。
rules-error-protected = { $point } 的棋子在方中，还有散子时不能吃它。
rules-error-takes-later = 满盘之前不能吃子。
rules-error-takes-only-by-square = 只有成方的一步才能吃子。
rules-error-remove-first = 必须先提一枚敌子。
rules-error-shifts-later = 满盘之前不能走子。
rules-error-hemmed-in = { $point } 的棋子被困住了。
rules-error-opponents-stone = { $point } 上是对方的棋子。
rules-error-no-own-stone = { $point } 上没有你的棋子。
rules-error-occupied = { $point } 上已有棋子。
rules-error-oware-unsolvable = 西非播棋只能求解 abapa 的残局（12 个洞，且不限制连续无吃子的步数）；请试试 analyze。
rules-error-left-open = 未能证明结果：双方可能一直绕圈，直到某个局面重现。
rules-error-too-many-points = 方棋最多能求解 { $max } 个点，如 fangqi,rows=4,cols=4，而这个棋盘有 { $count } 个。
rules-error-too-many-positions = { $pits } 个坑、{ $seeds } 颗种子的局面超过 10^19 种，无法求解；请减少坑或种子，或换一个靠后的局面。
rules-error-too-little-memory = 求解至少需要 --memory { $needed }，而可用的只有 { $allowed } MB。
rules-error-no-endgame = 盘上有 { $seeds } 颗种子，而当前内存最多只能求解 { $max } 颗种子的残局。
