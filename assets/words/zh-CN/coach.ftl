coach-side =
    { $you ->
        [yes] 你
       *[no] { $name }
    }
coach-whose = { coach-side }的
coach-s = { "" }
coach-have = 有
coach-rival =
    { $other_you ->
        [yes] 你
       *[no] { $other }
    }
coach-rivals = { coach-rival }的
coach-rival-have = 有
coach-pieces =
    { $amount } { $game ->
        [fangqi] 枚棋子
       *[other] 颗种子
    }
coach-weak-holes =
    { $amount ->
        [0] 没有
       *[other] 有 { $amount } 个
    }{ $ring ->
        [yes] 只有一两颗
       *[no]
            { $coloured ->
                [yes] 某色只有一两颗
               *[no] 只有一两颗
            }
    }的洞
coach-threes =
    { $amount ->
        [0] 没有
       *[other] 有 { $amount } 个
    }方或未被堵的拐角
coach-pairs =
    { $amount ->
        [0] 没有
       *[other] 有 { $amount } 个
    }起码占了两角、没被堵的方
coach-turn = { $first }（再 { $rest }）
coach-headline = { $theme }。
coach-better-move = “{ $best }”更好。
coach-better-move-exists = 有更好的着法。
coach-takeaway =
    { coach-side }最大的问题是“{ $theme }”，{ $count ->
        [1] 在第 { $number } 步。
       *[other] 共 { $count } 次，第 { $number } 步最严重。
    }
coach-habit = 要改的习惯：{ $theme }，最近 { $of } 局中有 { $games } 局如此。
coach-habit-gone = 习惯改掉了：连续 { $games } 局没再出现“{ $theme }”。
coach-wins =
    { $is_later ->
        [yes] 这回合就能赢棋。
       *[no] 这步直接赢棋。
    }
coach-takes =
    { $game ->
        [fangqi] 这步能成方。
       *[other]
            { $is_later ->
                [yes] 这回合能吃到
               *[no] 这步能吃
            } { coach-pieces }。
    }
coach-traps =
    { $game ->
        [fangqi] 无论对方怎么应，都挡不住成方。
       *[other] 对方无论怎么应，至少要丢 { $amount } 颗。
    }
coach-saves =
    { $game ->
        [fangqi] 这步能阻止成方。
       *[other] 这步能保住 { coach-pieces }。
    }
coach-moves-again =
    { $amount ->
        [1] 这步能再走一次。
       *[other] 由此可连走 { $amount } 次。
    }
coach-hint =
    { $coloured ->
        [yes] 提示：{ $name }，即 { $notation }。
       *[no] 提示：走 { $notation }。
    }
threats-told =
    { $count ->
        [0]
            { coach-side }下回合{ $game ->
                [fangqi] 无法成方。
               *[other] 吃不到子。
            }
       *[other]
            { coach-side }{ $game ->
                [fangqi] 可成方之处：
               *[other] 可以吃：
            }{ $entries }{ $more ->
                [0] 。
               *[other] ；另有 { $more } 处。
            }
    }
threats-hole =
    { $spot } 号{ $game ->
        [kalah] 坑
       *[other] 洞
    }
threats-entry = { threats-hole }的 { $amount } 颗（播 { $played }）
threats-entry-shift = { $spot }（从 { $from }）
threats-warning =
    小心：{ coach-side }接着{ $game ->
        [fangqi] 可在 { $spot } 成方。
       *[other] 可在 { threats-hole }吃 { $amount } 颗。
    }
threats-turn-goes-on = 下一步还轮不到对方。
coach-extent =
    { $extent ->
        [margin] { " " }{ coach-pieces }
        [moves] （{ $amount } 步内）
       *[none] { "" }
    }
coach-prospect =
    { $standing ->
        [win] { coach-side }胜{ coach-extent }
        [loss] { coach-side }负{ coach-extent }
        [draw] { coach-side }可下和
        [ahead] { coach-side }领先约 { coach-pieces }
        [behind] { coach-side }落后约 { coach-pieces }
       *[even] 大致均势
    }
coach-better =
    { $own ->
        [yes] “{ $played }”
       *[no] { $mover }走“{ $played }”
    }
coach-outlook =
    { $used_as ->
        [label] { coach-prospect }
        [after] “{ $played }”后，{ coach-prospect }。
        [best]
            { $own ->
                [yes]
                    按最佳下法，“{ $played }”{ $standing ->
                        [win] 胜{ coach-extent }。
                        [loss] 负{ coach-extent }。
                       *[draw] 成和。
                    }
               *[no] 按最佳下法，{ coach-better }后，{ coach-prospect }。
            }
        [estimate] 据教练估计，{ coach-better }后，{ coach-prospect }。
        [proved] 按最佳下法，{ coach-prospect }。
       *[sentence] { coach-prospect }。
    }
coach-estimate =
    { coach-side }约 { $score } { $game ->
        [fangqi] 枚棋子
       *[other] 颗种子
    }
theme-win-missed = 错失胜机
advice-win-missed = 临近终局时，每种着法都试一试，看能否直接取胜。
idea-win-missed =
    “{ $played }”后，{ $amount ->
        [0] 还没有赢。
       *[other] 就赢了。
    }
theme-loss-allowed = 漏看杀着
advice-loss-allowed = 临近终局时，每走一步都想想对方能否直接取胜。
idea-loss-allowed =
    “{ $played }”后，{ $amount ->
        [0] { coach-rival }无法立即取胜。
       *[other]
            { $over ->
                [yes] 就输了。
               *[no] { coach-rival }走“{ $answer }”即胜。
            }
    }
theme-capture-missed = 错过吃子
advice-capture-missed =
    { $game ->
        [kalah] 看看你的空坑对面有什么，再数数哪个坑能停在那里。
       *[other] 找找能吃的一两颗的洞，再数数哪个洞能停在那里。
    }
idea-capture-missed = 走“{ $played }”，{ coach-side }吃 { coach-pieces }。
theme-capture-allowed = 白送种子
advice-capture-allowed =
    播种前，先数数对方{ $game ->
        [kalah] 哪些坑能停在空坑里。
       *[other] 哪些洞能停在只有一两颗的洞里。
    }
idea-capture-allowed =
    “{ $played }”后，{ coach-rival }{ $amount ->
        [0] 吃不到子。
       *[other] 走“{ $answer }”可吃 { coach-pieces }。
    }
theme-square-missed = 错过成方
advice-square-missed = 逐个看你的拐角，再找哪枚棋子能补上第四个角。
idea-square-missed = 走“{ $played }”，{ coach-side }就成方。
theme-square-allowed = 放任对方成方
advice-square-allowed = 每步之前，先找出对方的拐角，堵住或拆掉它。
idea-square-allowed =
    “{ $played }”后，{ coach-rival }{ $amount ->
        [0] 无法成方。
       *[other] 可在 { $spot } 成方。
    }
theme-extra-move-missed = 错过连走
advice-extra-move-missed = 每步之前，先找找能停在你仓里的坑。
idea-extra-move-missed = 走“{ $played }”，{ coach-side }可连走 { $amount } 次。
theme-extra-move-order = 连走次序有误
advice-extra-move-order = 能停在你仓里的坑，先试离仓最近的，然后再看一遍。
idea-extra-move-order = { idea-extra-move-missed }
theme-extra-move-allowed = 让对方连走
advice-extra-move-allowed = 看看对方哪些坑能停在仓里：多一颗种子就能打乱它。
idea-extra-move-allowed =
    “{ $played }”后，{ coach-rival }{ $amount ->
        [0] 无法连走。
       *[other] 走“{ $answer }”可连走 { $amount } 次。
    }
theme-trap-missed = 错过设套
advice-trap-missed =
    { $game ->
        [fangqi] 找一个你走得到、对方却堵不住的角。
       *[other] 找一步造成两个威胁的棋，让对方顾此失彼。
    }
idea-trap-missed =
    “{ $played }”后，无论对方怎么应，{ coach-side }{ $game ->
        [fangqi] 都能成方。
       *[other] 下回合都至少能吃 { $amount } 颗。
    }
theme-trap-allowed = 落入陷阱
advice-trap-allowed =
    { $game ->
        [fangqi] 对方可能做出的每个拐角，都留一枚棋子对准它的空角。
       *[other] 少留能被吃的种子：一步能解一个威胁，却很难解两个。
    }
idea-trap-allowed =
    “{ $played }”后，{ $amount ->
        [0] 就没有这个陷阱。
       *[other]
            { coach-rival }可走“{ $answer }”，{ $game ->
                [fangqi] 成方就挡不住了。
               *[other] 再怎么应也至少要丢 { $amount } 颗。
            }
    }
theme-double-threat-missed = 错过双重威胁
advice-double-threat-missed = 争取一子做出两个拐角：对方只能堵住一个。
idea-double-threat-missed = { idea-trap-missed }
theme-double-threat-allowed = 放任双重威胁
advice-double-threat-allowed = 三子连成一线时就堵它的中间，别等它摆成丁字。
idea-double-threat-allowed =
    { $amount ->
        [0] “{ $played }”后就没有双重威胁了。
       *[other] { idea-trap-allowed }
    }
theme-reopen-missed = 该开方而未开
advice-reopen-missed = 趁敌子走不到缺口时把方打开，再合上就能吃子。
idea-reopen-missed = { idea-trap-missed }
theme-reopen-allowed = 放任对方反复成方
advice-reopen-allowed = 拆掉对方的方，或留一枚棋子随时占住缺口。
idea-reopen-allowed = { idea-trap-allowed }
theme-threat-missed = 错过制造威胁
advice-threat-missed = 无子可吃时就制造威胁：对方只得花一步来应。
idea-threat-missed = “{ $played }”后，{ coach-side }威胁要吃 { coach-pieces }。
theme-three-missed = 错过拐角
advice-three-missed = 给并排的两子添上第三子：每个拐角都有望成方。
idea-three-missed = “{ $played }”后，{ coach-side }{ coach-threes }。
theme-three-allowed = 让对方成拐角
advice-three-allowed = 趁来得及，堵住或拆掉对方的拐角和方。
idea-three-allowed = “{ $played }”后，{ coach-rival }{ coach-threes }。
theme-pit-exposed = 种子正对空坑
advice-pit-exposed = 种子多的坑正对空坑时，要么播走，要么填上那个空坑。
idea-pit-exposed =
    “{ $played }”后，{ $amount ->
        [0] 没有种子正对空坑。
       *[other] { coach-whose } { $spot } 号坑有 { coach-pieces }正对空坑。
    }
theme-weak-holes = 留下一两颗的洞
advice-weak-holes = 只有一两颗的洞，要趁早播空或补到三颗，别让它成为目标。
idea-weak-holes =
    “{ $played }”后，{ $ring ->
        [yes] 盘上
       *[no] { coach-side }
    }{ coach-weak-holes }。
theme-targets-missed = 目标太少
advice-targets-missed = 在对方那排留下一两颗的洞，不能吃就别去填。
idea-targets-missed = “{ $played }”后，{ coach-rival }那排{ coach-weak-holes }可作目标。
theme-big-hole-spent = 大洞播得太早
advice-big-hole-spent = 攒一个大洞，等第二圈能停在一两颗的洞上再播。
idea-big-hole-spent = “{ $played }”后，{ coach-side }最大的洞有 { coach-pieces }。
theme-big-hole-allowed = 喂大对方的洞
advice-big-hole-allowed = 往对方的大洞添种子之前，先数数它第二圈会停在哪里。
idea-big-hole-allowed = “{ $played }”后，{ coach-rival }最大的洞有 { coach-pieces }。
theme-feeding = 给对方送种子
advice-feeding = 把种子留在己方：每送过去一颗，对方就多一分余地。
idea-feeding =
    走“{ $played }”，{ $amount ->
        [0] 没有种子过界。
       *[other] { coach-side }会给{ coach-rival }送去 { coach-pieces }。
    }
theme-spare-moves = 闲着耗尽
advice-spare-moves = 留着不过界的小步：谁的闲着多，谁就等得起。
idea-spare-moves =
    “{ $played }”后，{ coach-side }{ $amount ->
        [0] 没有
       *[other] 还有 { $amount } 步
    }不过界的闲着。
theme-pairs-missed = 并子太少
advice-pairs-missed = 把棋子并排下在一起，避开有敌子的方格。
idea-pairs-missed = “{ $played }”后，{ coach-side }{ coach-pairs }。
theme-pairs-allowed = 放任对方并子
advice-pairs-allowed = 及早在对方的并子旁下子，一子破坏两个方。
idea-pairs-allowed = “{ $played }”后，{ coach-rival }{ coach-pairs }。
theme-centre = 棋子远离中心
advice-centre = 少下边角：越靠近中心，成方的机会越多。
idea-centre =
    走“{ $played }”，棋子{ $amount ->
        [0] 正在中心。
       *[other] 离中心 { $amount } 步。
    }
theme-blocked-stones = 棋子被困
advice-blocked-stones = 在棋子旁留出空点：走不动的棋子既不能成方，也不能堵方。
idea-blocked-stones = “{ $played }”后，{ coach-side }有 { $amount } 枚棋子能走。
theme-endgame = 残局
advice-endgame =
    { $game ->
        [fangqi] 数数双方各剩几步可走，其中哪些你能堵掉。
       *[other] 算算谁先无棋可走，那时盘上还剩什么。
    }
theme-calculation = 算路
advice-calculation = 别只看第一步，想想对方怎么应，再看你能吃什么。
