solve-no-solution = 此题无解
solve-limit = 搜索到 { $positions } 个局面的上限仍未找到解法，但不一定无解
solve-cancelled = 搜索已取消
solve-not-a-puzzle = 这不是谜题，谜题需要写上“goal: puzzle”

notice-thing-puzzles = 谜题进度
notice-puzzles-unreadable = { $error }。谜题进度不会保存。
notice-puzzles-rescued = 谜题存档已损坏。Copperhead 找回了 { $count } 条记录，原文件保留为 { $kept }。

puzzles = 谜题
puzzles-total = { $par ->
    [0] 已解开 { $solved }/{ $count }
   *[other] 已解开 { $solved }/{ $count }，{ $par } 题最优
}
puzzles-title = { $number }. { $name }
puzzles-begun = 进行中
puzzles-solved = 已解开
puzzles-at-par = 最优解

puzzle = 谜题
puzzle-number = 第 { $number }/{ $count } 题
puzzle-par = 最优 { $par } 步
puzzle-par-and-best = 最优 { $par } 步，纪录 { $best } 步
puzzle-step = 走一步
puzzle-go-there = 走到此处
puzzle-undo = 撤销
puzzle-redo = 重做
puzzle-hint = 提示
help-undo = 谜题：撤销
help-redo = 谜题：重做
help-hint = 谜题：提示
puzzle-stuck = 卡住了。撤销或重新开始吧。
puzzle-thinking = 思考中……
puzzle-thinking-long = 思考中…… { $percent }%
puzzle-go = { $steps ->
    [1] 向{ $way }。这是最后一步。
   *[other] 向{ $way }。还剩 { $steps } 步。
}
puzzle-go-over-par = { $steps ->
    [1] 向{ $way }。这是最后一步，比最优多 { $over } 步。
   *[other] 向{ $way }。还剩 { $steps } 步，比最优多 { $over } 步。
}
puzzle-go-back = 此路不通，请撤销 { $steps } 步。
puzzle-unsolvable = 这道谜题无解。
puzzle-too-large = 从这里开始的走法太多，算不过来了。

puzzle-solved = 解开了！
puzzle-at-par = 最优解！
puzzle-shortest = 没有比这更短的走法了。
puzzle-over-par = 比最优的 { $par } 步多了 { $steps } 步
puzzle-all-solved = { $count } 道谜题全部解开！
puzzle-next = 下一题

puzzle-spoken = 谜题：{ $name }。每按一次方向走一步。按 Backspace 撤销，按 H 获取提示。
puzzle-row = 第 { $row } 行：{ $cells }
puzzle-place = 第 { $row } 行，第 { $column } 列。{ $around }
puzzle-beside = { $way }边是{ $thing }
puzzle-refused = 走不通。{ $beside }

thing-on = { $under }上的{ $over }
thing-floor = 空地
thing-wall = 墙
thing-head = 蛇头
thing-body = 蛇身
thing-tail = 蛇尾
thing-apple = 苹果
thing-spiked = 带刺苹果
thing-husk = { $number } 号硬壳
thing-poison = 毒蘑菇
thing-crate = 箱子
thing-mark = 标记
thing-key = { $number } 号钥匙
thing-door = { $number } 号门
thing-portal = { $number } 号传送门
thing-arrow = 向{ $way }箭头
thing-hurdle = 跨栏
thing-plate = 压力板
thing-switch = 开关
thing-shut-gate = 关着的闸门
thing-open-gate = 开着的闸门
thing-exit = 出口
thing-obstacle = 障碍物
thing-item = 物品

level-one-step-at-a-time = 一步一步来
    .hint = 你不动，什么都不会动。吃光苹果，再从出口离开。
level-last-things-last = 先来后到
    .hint = 蛇不能后退，但你可以：想撤销几次都行。
level-full-house = 客满
    .hint = 吃东西的时候，尾巴会留在原地。
level-room-to-turn = 回旋余地
    .hint = 头可以紧跟在尾巴后面。
level-fire-doors = 防火门
    .hint = 钥匙能打开同色的门。看清楚再进去。
level-elbow-room = 闪转腾挪
    .hint = 谁会给一个空柜子上锁呢？
level-by-the-numbers = 按部就班
    .hint = 按顺序吃。还没轮到的，都和墙一样硬。
level-back-stairs = 走后门
    .hint = 正门进得去，未必出得来。
level-wrong-way = 禁止逆行
    .hint = 箭头会让蛇头转向，也不能逆着进入。
level-the-scenic-route = 舍近求远
    .hint = 头动了，尾巴才会动。
level-bitter-medicine = 良药苦口
    .hint = 毒蘑菇会让你缩短三格，但至少会留下两格。
level-whirlpool = 漩涡
    .hint = 有毒的，未必对你有害。
level-no-pulling = 只推不拉
    .hint = 把箱子推到标记上，它就会变成苹果。
level-uncorked = 拔瓶塞
    .hint = 没有标记的箱子，只会挡路。
level-mind-your-tail = 当心尾巴
    .hint = 箱子和你的头一样，可以进入刚空出来的格子。
level-removals = 乔迁之喜
    .hint = 哪个箱子推到哪个标记都行。
level-a-long-reach = 鞭长可及
    .hint = 只要身体还有一节压在压力板上，闸门就不会复原。
level-dawdle = 磨洋工
    .hint = 这道闸门是开着的，除非有东西压住压力板。
level-foot-in-the-door = 插一脚
    .hint = 闸门从来不会夹到蛇。
level-paperweight = 镇纸
    .hint = 箱子和蛇一样重，还比蛇更有耐心。
level-side-entrance = 旁门左道
    .hint = 朝哪个方向进传送门，就朝哪个方向出来。
level-special-delivery = 特快专递
    .hint = 能走传送门的不只是蛇。
level-airlock = 气闸
    .hint = 开关会切换所有闸门，所以这两道不可能同时开着。真的吗？
level-the-last-door = 最后一扇门
    .hint = 这里的一切你都见过。
