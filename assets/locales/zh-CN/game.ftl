ready-invitation = 按任意方向开始
ready-drag = 朝任意方向拖动开始
ready-twist = { $name }：{ $about }
ready-start = 选方向出发
ready-spoken = { $game }。按任意方向开始。

goal-foods = 吃掉 { $apples } 个苹果。
goal-all = 吃光所有苹果。
goal-exit = 到达出口。
goal-survive = 坚持 { $time }。每个苹果都能缩短时间。
goal-length = 让长度正好为 { $length }。
goal-outscore = 抢在对手之前吃掉 { $apples } 个苹果。
goal-boss = 打败首领。箭头是它的路线，红格是它的攻击范围。
goal-then-exit = 然后到达出口。

pieces = 关卡元件
piece-next-food = 下一个苹果
    .about = 在冒险中，虚线圆圈会预告它的位置。
piece-exits = 出口
    .about = 达成目标后，黑白格会亮起，走上去即可过关。
piece-enemies = 对手和首领
    .about = 遇到对手，要比它吃得多。遇到首领，先耗光它的体力条，再咬它发光的尾巴。
piece-numbers = 数字
    .about = 按顺序吃。还没轮到的裹着硬壳，撞上会致命。
piece-doors = 门
    .about = 集齐同色的钥匙就会打开。
piece-arrows = 箭头
    .about = 会让你顺着它走。千万别逆行。
piece-patrols = 甲虫
    .about = 沿固定路线爬行，碰到你的身体会折返。
piece-switches = 开关
    .about = 从上面经过，所有闸门开的变关，关的变开。
piece-plates = 压力板
    .about = 压住时切换闸门，一松开就复原。
piece-crates = 箱子
    .about = 可以推，但别往墙上推。
piece-hurdles = 跨栏
    .about = 你会一跃而过，还能借此越过自己的身体。
piece-poison = 毒蘑菇
    .about = 吃了会缩短三格。

panel-own-best = 你的最佳：{ $score }
panel-steps = 步数
panel-stars-within = { $steps } 步内得 { $stars } 星
panel-one-star = 过关即得 1 星
panel-next-apple = 下一个苹果
panel-time-left = 剩余时间
panel-length = 长度
panel-rival = 对手
panel-bites = 咬中
panel-exit-open = 出口开了！
panel-too-long = 长了 { $by } 格
panel-split = 吃到 { $apples } 个
panel-split-best = 最佳 { $time }
panel-split-sooner = { $time } −{ $seconds }.{ $tenths }
panel-split-later = { $time } +{ $seconds }.{ $tenths }

meal-points = +{ $points }
meal-poison = 呸！

pause-title = 已暂停
pause-resume = 继续
pause-leave = 离开

crash-edge = 你撞上了边界
    .other = 它撞上了边界。
crash-wall = 你撞墙了
    .other = 它撞墙了。
crash-itself = 你咬到了自己
    .other = 它咬到了自己。
crash-rival = 你撞上了别的蛇
    .other = 它撞上了别的蛇。
crash-guard = 你撞上了尖刺
    .other = 它撞上了尖刺。
crash-crate = 你撞上了卡住的箱子
    .other = 它撞上了卡住的箱子。
crash-statue = 你撞上了石像
    .other = 它撞上了石像。
crash-mine = 你被地雷炸到了
    .other = 它被地雷炸到了。
crash-hedge = 你撞上了树篱
    .other = 它撞上了树篱。
crash-door = 你撞上了锁着的门
    .other = 它撞上了锁着的门。
crash-gate = 你撞上了闸门
    .other = 它撞上了闸门。
crash-arrow = 你逆着箭头走了
    .other = 它逆着箭头走了。
crash-patrol = 你撞上了甲虫
    .other = 它撞上了甲虫。
crash-enemy = 你撞上了敌方蛇
    .other = 它撞上了敌方蛇。

results = 结果
results-goal = 目标达成！
results-lost = 被对手抢先了
results-full = 你填满了场地！
results-score = 得分 { $score }
results-place = 排行榜第 { $place } 名
results-figures = 长度 { $length } · { $time }
results-practice = 指定了随机种子，不计入排行榜。
results-no-score = 吃一个苹果就能上榜。
results-first = 本榜的第一个成绩！
results-over-best = 新纪录，多了 { $points } 分！
results-under-best = 离最佳成绩还差 { $points } 分
results-equals-best = 追平最佳成绩
results-short-of-goal = 离目标还差 { $apples } 个苹果
results-sign = 留下名字
results-level = 过关！
results-steps = { $steps } 步
results-next-star = 少走 { $steps } 步就能多得一颗星。
results-next-level = 下一关

race-about = 那条半透明的蛇是影子。它碰不到你，分数超过它就行。
race-ghost = 目标分数
race-ghost-of = 超越 { $name }
race-ahead = 领先 { $points } 分
race-behind = 落后 { $points } 分
race-level = 与影子持平
race-won = { $points ->
    [0] 你步数更少，赢了影子！
   *[other] 你赢了影子 { $points } 分！
}
race-lost = { $points ->
    [0] 影子步数更少，赢了你
   *[other] 影子赢了你 { $points } 分
}
race-drawn = 与影子不分胜负

checking = 正在校验回放

viewer-replay = 回放
viewer-replay-by = { $name } 的回放
viewer-play = 播放
viewer-again = 重播
viewer-lost = 被对手抢先了。
viewer-seek = 调整进度
viewer-step = 第 { $step } 步
viewer-step-back = 上一步
viewer-step-on = 下一步
viewer-rate = { $rate }×
viewer-half-rate = ½×
viewer-path = 显示路线
viewer-goal = 用 { $steps } 步达成了目标。
viewer-won = 它用 { $steps } 步填满了场地。
viewer-unfinished = 这局只玩到这里。
viewer-autopilot-won = 完美的一局！自动驾驶用 { $steps } 步填满了场地。
viewer-autopilot-gave-up = 自动驾驶找不到通往食物的路，只好放弃了。
