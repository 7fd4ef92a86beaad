solve-game-over = 对局已结束，无需求解。
solve-no-memory = 系统无法分配这么多内存；请减小 --memory。
solve-thousands-separator = ,
solve-resuming = 从检查点继续，此前已搜索 { $nodes } 个节点。
solve-progress = { $seconds } 秒，{ $nodes } 节点：{ $stage }
solve-progress-margin =
    { $seconds } 秒，{ $nodes } 节点：分差{ $exact ->
        [yes] 恰为 { $lower }
       *[no] 在 { $lower } 至 { $upper } 之间
    }，{ $stage }
solve-stage-starting = 正在启动
solve-stage-table = 正在生成 { $seeds } 颗种子的残局库
solve-stage-testing = 检验 { $margin }
solve-stage-testing-pit = 检验 { $pit } 号坑的 { $margin }
solve-stage-line = 正在找最佳下法的第 { $number } 步
solve-stage-layer =
    已完成 { $percent }%，{ $stones } 子的{ $drops ->
        [yes] 下子
       *[no] 走子
    }局面
solve-small-table = 这些内存只够容纳 { $seeds } 颗种子的残局库，搜索会慢上几倍甚至更多。
solve-more-memory = --memory { $megabytes } 可容纳 { $seeds } 颗。
solve-more-memory-lacking = --memory { $megabytes } 可容纳 { $seeds } 颗，但这里只有 { $usable } MB 可用。
solve-margin =
    { $side }{ $verdict ->
        [win] 胜 { $margin } 颗。
        [loss] 负 { $margin } 颗。
       *[draw] 可下和。
    }最佳着法：{ $best }
solve-plies =
    { $side }{ $verdict ->
        [win] 在 { $plies } 步后获胜。
        [loss] 在 { $plies } 步后告负。
       *[draw] 可下和。
    }最佳着法：{ $best }
solve-best-move = 最佳着法：{ $best }
solve-best-play = 最佳下法：{ $moves }
solve-draw-rules = 本局下一步可能因局面重复或久未吃子而结束。着法考虑了这一点，评分则没有。
solve-finished =
    已完成，用时 { $seconds } 秒，搜索了 { $nodes } 个节点{ $resumed ->
        [yes] ，另有 { $earlier } 个来自检查点。
       *[no] 。
    }
solve-move-margin =
    { $verdict ->
        [win] 胜 { $margin } 颗
        [loss] 负 { $margin } 颗
       *[draw] 和
    }
solve-move-plies =
    { $verdict ->
        [win] { $plies } 步后胜
        [loss] { $plies } 步后负
       *[draw] 和
    }
solve-move-bounds =
    { $exact ->
        [yes] 恰为 { $lower }
       *[no] 在 { $lower } 至 { $upper } 之间
    }
solve-stopped =
    已停止，用时 { $seconds } 秒，搜索了 { $nodes } 个节点{ $resumed ->
        [yes] ，另有 { $earlier } 个来自检查点。
       *[no] 。
    }
solve-no-bounds = 尚未证明{ $side }的分差范围（{ $stage }）。
solve-bounds =
    目前已证明：{ $side }的最终分差{ $exact ->
        [yes] 恰为 { $lower }。
       *[no] 在 { $lower } 至 { $upper } 之间。
    }
solve-no-progress = 时间全花在重新生成残局库上了，请多给些时间。
solve-can-resume = 再运行同一命令，即可从检查点继续。
solve-line-only-kalah = --line 只适用于播棋（Kalah），因为其他棋的最佳着法可能循环不止。
solve-line-number = 第 { $number } 行
solve-ending = { $verdict ->
    [win] { $side }胜。最佳着法：{ $best }
    [loss] { $side }负。最佳着法：{ $best }
    [draw] { $side }可和。最佳着法：{ $best }
    [safe] { $side }至少可和；因局面可能重复，能否取胜未定。最稳妥的着法：{ $best }
    [no-win] { $side }无法取胜；因局面可能重复，能否守和未定。最稳妥的着法：{ $best }
   *[open] 因局面可能重复，胜负未定：未能证明{ $side }的结果。最稳妥的着法：{ $best }
  }
solve-played-out = 若一方得子过半后仍继续下完，{ $side }的分差{ $margin }。
solve-might-get-more = 走 { $best }，分差{ $margin }；走 { $other } 可能得到更多。
solve-move-ending = { $verdict ->
    [win] 胜，分差{ $margin }
    [loss] 负，分差{ $margin }
    [draw] 和
    [safe] 和或胜，分差{ $margin }
    [no-win] 和或负，分差{ $margin }
   *[open] 未定，分差{ $margin }
  }
solve-not-reached = 尚未求解到这个局面就已停止。
